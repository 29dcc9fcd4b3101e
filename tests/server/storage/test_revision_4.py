"""Revision 4 works out hosts, bots' names, entrants and shared pots for the tables stored before it."""

from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command

import woodpile
from woodpile.app import challenges
from woodpile.app.errors import OutOfDateError
from woodpile.app.table_state import Seat, TableState
from woodpile.server.storage.database import _engine, migrations
from woodpile.server.storage.store import Change, Store

FRIENDS, CROWD, ATTEMPT, CHALLENGE = (digit * 16 for digit in "abcd")


def write_table(connection, old, table_id, game, seats, payoffs=(), **more):
    """A table whose finished deals had these `payoffs`, and whose latest has just been dealt."""
    totals = [sum(each[seat] for each in payoffs) for seat in range(game.seats)]
    table = {"id": table_id, "game": game.name, "options": game.options, "length": 5, "version": 9}
    table |= {"deal": len(payoffs) + 1, "totals": totals, "over": False, "updated": 1e9}
    connection.execute(old["tables"].insert(), table | more)
    for n in range(game.seats):
        seat = seats.get(n, {"name": f"Bot {n}", "bot": "random"})
        connection.execute(old["seats"].insert(), {"table_id": table_id, "seat": n, **seat})
    deal = game.deal(1)
    start = {"dealer": 0, "carry": 0, "hands": deal.hands, "stock": deal.stock, "luck": "5", "moves": []}
    for number, paid in enumerate([*payoffs, None], 1):
        row = {"table_id": table_id, "number": number, "finished": bool(paid), "payoffs": paid}
        connection.execute(old["deals"].insert(), row | start)


@pytest.fixture
def store(database):
    engine, config, old = _engine(database), migrations(), sa.MetaData()
    ann, late = {"name": "Ann", "player": "ann"}, {"name": "Bo", "player": "bo", "since": 2}
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "2")
        old.reflect(connection)
        friends = {0: ann | {"has_left": True}, 2: late}
        write_table(connection, old.tables, FRIENDS, woodpile.load("tien-gow"), friends, kind="friends")
        crowd = woodpile.load("kanhu-120", players=5)
        write_table(connection, old.tables, CROWD, crowd, {0: ann, 4: late}, kind="friends")
        connection.execute(old.tables["challenges"].insert(), {"id": CHALLENGE, "seed": "1"})
        # A drawn deal, a win on a taken tile, which leaves the pot too, and a win that takes it.
        payoffs = [[-1, -1, -1], [2, -4, -1], [8, -4, -4]]
        tok = woodpile.load("tok", players=3)
        write_table(
            connection, old.tables, ATTEMPT, tok, {0: ann}, payoffs, kind="challenge", challenge=CHALLENGE
        )
    engine.dispose()
    with closing(Store(database)) as opened:
        yield opened


def test_the_tables_of_revision_2_open_whole(store):
    friends, crowd, attempt = map(store.load, [FRIENDS, CROWD, ATTEMPT])
    assert [friends.host, crowd.host, attempt.host] == [2, 0, 0]
    assert [friends.names_in(1)[2], friends.names_in(2)[2], crowd.names_in(1)[4]] == [
        "West",
        "Bo",
        "Player 5",
    ]
    assert store.scores(CHALLENGE, 5, None) == {ATTEMPT: ("Ann", [0, 3, 8])}
    assert attempt.totals == [11, -7, -4]
    assert store.entered(CHALLENGE, "ann") == ATTEMPT and store.entered(CHALLENGE, "bo") is None
    with pytest.raises(woodpile.WoodpileError, match="already"):
        challenges.enter(store, CHALLENGE, challenges.Entry(name="ann"), "bo")


def test_the_database_refuses_a_second_attempt_or_name_that_slips_past_the_checks(store):
    first = store.load(ATTEMPT)

    def attempt(name, player):
        table = TableState.new(
            "challenge", first.game, Seat(name, player=player), "random", 5, False, first.challenge
        )
        store.create(table)
        return table

    second = attempt("Bo", "bo")
    for name, player in [("BO", "cy"), ("Cy", "bo")]:
        with pytest.raises(OutOfDateError):
            attempt(name, player)
    with pytest.raises(OutOfDateError):
        store.save([Change(second, second.with_seat(0, Seat("Bo", player="ann"))._replace(version=2))])
