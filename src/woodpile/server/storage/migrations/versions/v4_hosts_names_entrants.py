"""Each table's host, the names of the bots that latecomers replaced, and who has entered each challenge.

In a challenge at Tok, the pot that each deal leaves is now shared out, as it always was in the record.
"""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_WINDS = ("East", "South", "West", "North")


def upgrade() -> None:
    op.add_column("tables", sa.Column("host", sa.Integer))
    op.execute(
        "UPDATE tables SET host = (SELECT min(seat) FROM seats"
        " WHERE table_id = tables.id AND player IS NOT NULL AND NOT has_left)"
    )
    op.add_column("seats", sa.Column("bot_name", sa.Text))
    _name_replaced_bots()
    op.create_table(
        "entrants",
        sa.Column("challenge", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), nullable=False),
        sa.Column("name", sa.String(64)),
    )
    op.create_index("ix_entrants_table_id", "entrants", ["table_id"])
    op.create_index("ix_entrants_name", "entrants", ["challenge", "name"], unique=True)
    op.execute(
        "INSERT INTO entrants (challenge, player, table_id)"
        " SELECT challenge, player, min(id) FROM tables JOIN seats ON table_id = id"
        " WHERE challenge IS NOT NULL AND player IS NOT NULL GROUP BY challenge, player"
    )
    _share_pots()


def _name_replaced_bots() -> None:
    winds = " ".join(f"WHEN {seat} THEN '{name}'" for seat, name in enumerate(_WINDS))
    op.execute(
        "UPDATE seats SET bot_name = CASE"
        " WHEN (SELECT count(*) FROM seats AS others WHERE others.table_id = seats.table_id) > 4"
        f" THEN 'Player ' || CAST(seat + 1 AS TEXT) ELSE CASE seat {winds} END END WHERE since > 1"
    )


def _share_pots() -> None:
    tables = sa.table(
        "tables", *map(sa.column, ["id", "game", "challenge", "deal"]), sa.column("totals", sa.JSON)
    )
    deals = sa.table(
        "deals", *map(sa.column, ["table_id", "number", "finished"]), sa.column("payoffs", sa.JSON)
    )
    connection = op.get_bind()
    attempts = sa.select(tables).where(tables.c.game == "tok", tables.c.challenge.is_not(None))
    for table in connection.execute(attempts).all():
        seats, own = len(table.totals), deals.c.table_id == table.id
        totals = [0] * seats
        for deal in connection.execute(sa.select(deals).where(own, deals.c.finished)).all():
            # Odd chips go to the lowest seats.
            each, odd = divmod(-sum(deal.payoffs), seats)
            chips = [payoff + each + (seat < odd) for seat, payoff in enumerate(deal.payoffs)]
            connection.execute(deals.update().where(own, deals.c.number == deal.number).values(payoffs=chips))
            if deal.number < table.deal:
                totals = [sum(pair) for pair in zip(totals, chips, strict=True)]
        connection.execute(tables.update().where(tables.c.id == table.id).values(totals=totals))
