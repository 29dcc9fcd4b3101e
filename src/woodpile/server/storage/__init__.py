"""The database: its schema, its migrations, and how changes are committed."""
