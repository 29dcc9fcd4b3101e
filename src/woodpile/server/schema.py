"""The database's tables. A change here needs a new file in `migrations/versions`."""

from __future__ import annotations

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(40), nullable=False),
    Column("options", JSON, nullable=False),
    Column("length", Integer, nullable=False),
    # Goes up by one with every change, so that a change made on an old state is refused.
    Column("version", Integer, nullable=False),
    # The latest deal's number, and the seats' chips before it: no earlier deal is needed to play on.
    Column("deal", Integer, nullable=False),
    Column("totals", JSON, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("updated", Float, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", String(40)),
    # The hash of the token in the player's cookie.
    Column("player", String(64), index=True),
)

deals = Table(
    "deals",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("dealer", Integer, nullable=False),
    Column("carry", Integer, nullable=False),
    Column("hands", JSON, nullable=False),
    Column("stock", Text, nullable=False),
    # The seed of the chance moves still to come, so that neither an undo nor a restart rolls again.
    Column("luck", String(40), nullable=False),
    Column("moves", JSON, nullable=False),
    Column("finished", Boolean, nullable=False),
)
