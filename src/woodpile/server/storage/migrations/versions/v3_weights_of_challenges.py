"""The version of the bots' weights that each challenge is played with."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("challenges", sa.Column("weights", sa.Integer))
    op.execute("UPDATE challenges SET weights = 1")
