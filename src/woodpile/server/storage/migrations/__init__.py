"""Alembic migrations, which `store.Store` runs when it opens a database."""
