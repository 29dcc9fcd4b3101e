"""A row for each move, tables with friends, and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("seed", sa.String(40), nullable=False),
    )
    op.create_table(
        "moves",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("request", sa.String(32)),
        sa.Column("at", sa.Float, nullable=False),
    )
    op.create_index("ix_moves_request", "moves", ["table_id", "request"], unique=True)

    op.add_column("tables", sa.Column("kind", sa.String(16), nullable=False, server_default="bots"))
    op.add_column("tables", sa.Column("bot", sa.String(40), nullable=False, server_default="rollout"))
    op.add_column("tables", sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("tables", sa.Column("started", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("tables", sa.Column("settled", sa.Integer, nullable=False, server_default="1"))
    op.add_column("tables", sa.Column("proposal", sa.JSON))
    op.add_column("tables", sa.Column("rematch", sa.String(32)))
    op.add_column("tables", sa.Column("challenge", sa.String(32)))
    op.create_index("ix_tables_challenge", "tables", ["challenge"])
    op.create_index("ix_tables_updated", "tables", ["updated"])
    op.execute(
        "UPDATE tables SET settled = version,"
        " bot = coalesce((SELECT max(seats.bot) FROM seats WHERE seats.table_id = tables.id), bot)"
    )

    op.add_column("seats", sa.Column("since", sa.Integer, nullable=False, server_default="1"))
    op.add_column("seats", sa.Column("has_left", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("transfer", sa.String(64)))
    op.add_column("deals", sa.Column("payoffs", sa.JSON))
