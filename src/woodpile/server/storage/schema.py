"""The database's tables. A change here needs a new file in `migrations/versions`."""

from __future__ import annotations

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()

challenges = Table(
    "challenges",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seed", String(40), nullable=False),
    # The version of the bots' weights, or null if the game had none when the challenge began.
    Column("weights", Integer),
)

# With its seats and its latest deal, this is a table as it was at `version`. Later moves are in `moves` only.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(40), nullable=False),
    Column("options", JSON, nullable=False),
    Column("length", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    # The latest deal's number, and the seats' chips before it: no earlier deal is needed to play on.
    Column("deal", Integer, nullable=False),
    Column("totals", JSON, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("updated", Float, nullable=False, index=True),
    Column("kind", String(16), nullable=False, server_default="bots"),
    Column("bot", String(40), nullable=False, server_default="rollout"),
    Column("hints", Boolean, nullable=False, server_default=true()),
    Column("started", Boolean, nullable=False, server_default=true()),
    # The latest version that changed the deal.
    Column("settled", Integer, nullable=False, server_default="1"),
    Column("proposal", JSON),
    Column("rematch", String(32)),
    Column("challenge", String(32), index=True),
    Column("host", Integer),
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
    Column("since", Integer, nullable=False, server_default="1"),
    Column("has_left", Boolean, nullable=False, server_default=false()),
    Column("transfer", String(64)),
    # The name of the bot that had the seat before the deal `since`.
    Column("bot_name", Text),
)

# Every player who holds an attempt at a challenge, or did before its seat was moved to another device.
entrants = Table(
    "entrants",
    metadata,
    Column("challenge", String(32), primary_key=True),
    Column("player", String(64), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    # For the player who began the attempt, a hash of the folded name, so that no two attempts get one name.
    Column("name", String(64)),
    Index("ix_entrants_name", "challenge", "name", unique=True),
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
    # With each seat's share of a pot that no later deal takes over. Only those of challenges are read.
    Column("payoffs", JSON),
)

# A row for every change to a table, numbered by the version that it makes. The key is the arbiter: of two
# changes to the same version, whichever servers made them, the database takes one.
moves = Table(
    "moves",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    # The moves made, one a line. Any other change, and a deal's last move, also rewrites the rows above.
    Column("text", Text, nullable=False),
    # A hash of who asked and of the id that they gave, so that a request sent again is recognised.
    Column("request", String(32)),
    Column("at", Float, nullable=False),
    Index("ix_moves_request", "table_id", "request", unique=True),
)
