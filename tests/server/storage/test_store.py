import random
import time
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import woodpile
from tests.bare_game import BARE, NAME
from tests.server.client import Player
from tests.support import finished, read, snapshot
from woodpile.app.errors import NotFoundError, OutOfDateError
from woodpile.app.table_state import Challenge, Seat, TableState
from woodpile.app.tokens import hashed
from woodpile.authoring import players
from woodpile.rulebook import registry
from woodpile.server.storage import schema
from woodpile.server.storage.database import _engine, migrations
from woodpile.server.storage.store import Change, Store, StoreError

DAY = 24 * 3600
TABLE = "0123456789abcdef"


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


def new_table(store, kind="bots", name="tien-gow", challenge=None):
    table = TableState.new(
        kind, woodpile.load(name), Seat("Ann", player="ann"), "random", 3, False, challenge
    )
    store.create(table, challenge)
    return table


def advance(store, table, rng):
    deal = table.deal
    after = (
        table.after_next_deal() if deal.over else table.after_move(deal.turn, rng.choice(deal.legal_moves()))
    )
    after = after._replace(version=table.version + 1)
    store.save([Change(table, after)])
    return after


def write_first_release(database, deals):
    """A match as revision 1 stored it."""
    engine, config = _engine(database), migrations()
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "1")
        old = sa.MetaData()
        old.reflect(connection)
        game = deals[0].game
        table = {
            "id": TABLE,
            "game": game.name,
            "options": game.options,
            "length": 2,
            "version": 41,
            "deal": 2,
        }
        table |= {"totals": deals[0].payoffs, "over": False, "updated": 1e9}
        connection.execute(old.tables["tables"].insert(), table)
        for seat, name in enumerate(["East", "South", "West", "North"]):
            holder = {"bot": "random"} if seat else {"player": hashed("token")}
            connection.execute(
                old.tables["seats"].insert(), {"table_id": TABLE, "seat": seat, "name": name, **holder}
            )
        for number, deal in enumerate(deals, 1):
            row = {
                "table_id": TABLE,
                "number": number,
                "dealer": deal.dealer,
                "carry": deal.carry,
                "luck": "5",
            }
            row |= {
                "hands": deal.hands,
                "stock": "",
                "moves": list(map(str, deal.history)),
                "finished": deal.over,
            }
            connection.execute(old.tables["deals"].insert(), row)
    engine.dispose()


def test_a_match_stored_by_the_first_release_plays_on(database, serving, tmp_path):
    match = woodpile.load("tien-gow").match(seed=4, deals=2)
    first, second = finished(match.next_deal()), match.next_deal()
    while len(second.history) < 6 or second.turn != 0:
        second.play(second.legal_moves()[0])
    write_first_release(database, [first, second])
    with serving(database) as server:
        player = Player(server, "token")
        listed = {"id": TABLE, "title": "Tien Gow", "number": 2, "length": 2, "chips": first.payoffs[0]}
        assert player.get("tables") == [listed | {"started": True}]
        assert (
            player.get(f"tables/{TABLE}").items() >= {"bot": "random", "kind": "bots", "hints": True}.items()
        )
        assert snapshot(server.store.finished_deal(server.store.load(TABLE), 1)) == snapshot(first)
        with player.at(TABLE) as line:
            assert line.table["version"] == 41 and line.heard[0].endswith(second.view(0).to_json() + "}")
            assert "moved on" in line.ask("move", move=line.first_move, version=40)["text"]
            line.finish_deal()
        deals = read(tmp_path, player.http.get(f"/api/tables/{TABLE}/record").content).deals
        assert deals[0].history == first.history and deals[1].history[: len(second.history)] == second.history
        with server.store.database.transaction() as connection:
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_challenges_stored_by_revision_2_have_the_first_weights(database):
    engine, config = _engine(database), migrations()
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "2")
        connection.execute(sa.text(f"INSERT INTO challenges VALUES ('{TABLE}', '{2**70}')"))
    engine.dispose()
    with closing(Store(database)) as store:
        host, stored = Seat("Ann", player="ann"), Challenge(TABLE, 2**70, 1)
        attempt = TableState.new("challenge", woodpile.load("tien-gow"), host, "expert", 3, False, stored)
        store.create(attempt)
        assert store.load(attempt.id).challenge == stored


@pytest.mark.parametrize("weights", [None, 2])
def test_a_challenge_is_read_back_with_its_weights(store, weights):
    table = new_table(store, "challenge", challenge=Challenge(TABLE, 5, weights))
    assert store.load(table.id).challenge == (TABLE, 5, weights)


def test_a_newer_database_is_refused(database, store):
    with store.database.transaction(writes=True) as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StoreError, match="newer Woodpile"):
        Store(database)


def test_sqlite_waits_for_the_disk(tmp_path):
    with closing(Store(str(tmp_path / "a.db"))) as store, store.database.transaction() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
    assert settings == ["wal", 2]


@pytest.mark.parametrize("name", woodpile.games())
def test_a_table_is_read_back_as_it_was_saved(tmp_path, name):
    rng = random.Random(name)
    with closing(Store(str(tmp_path / "a.db"))) as store:
        table = known = new_table(store, name=name)
        while table.version < 70 and not table.over:
            table = advance(store, table, rng)
            if rng.random() < 0.1 or table.deal.over:
                known = store.latest(known)
                for found in (known, store.load(table.id)):
                    assert found._replace(deal=None) == table._replace(deal=None)
                    assert snapshot(found.deal) == snapshot(table.deal)


def test_the_database_takes_one_of_two_changes_to_a_version(store):
    table = new_table(store)
    first = advance(store, table, random.Random(1))
    with pytest.raises(OutOfDateError):
        advance(store, table, random.Random(2))
    assert store.load(table.id).deal.history == first.deal.history


def test_a_move_is_one_insert(tmp_path):
    statements = []
    with closing(Store(str(tmp_path / "a.db"))) as store:
        table = new_table(store)
        sa.event.listen(
            store.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2])
        )
        advance(store, table, random.Random(1))
    assert [statement.split(" (")[0] for statement in statements] == ["BEGIN IMMEDIATE", "INSERT INTO moves"]


def test_old_tables_expire(store, monkeypatch):
    now = time.time()
    with monkeypatch.context() as past:
        past.setattr(time, "time", lambda: now - 40 * DAY)
        unstarted, idle, revived = new_table(store, "friends"), new_table(store), new_table(store)
        attempt = new_table(store, "challenge", challenge=Challenge(TABLE, 1, 1))
        advance(store, idle, random.Random(1))
    advance(store, revived, random.Random(1))
    tables = [unstarted, idle, attempt, revived, new_table(store, "friends")]
    assert store.expire(now - 30 * DAY, None) == 1
    assert [store.load(table.id) is None for table in tables] == [True, False, False, False, False]
    assert store.expire(now - 30 * DAY, now - 39 * DAY) == 2
    assert [store.load(table.id) is None for table in tables] == [True, True, True, False, False]
    with store.database.transaction() as connection:
        assert connection.execute(schema.challenges.select()).all() == []


def test_a_table_whose_game_is_removed_or_changed_takes_no_other_table_down(store, register):
    register(BARE.variant(options=[players(3, 2, 4)]))
    outside, ours = new_table(store, name=NAME), new_table(store)
    player = ours.seats[0].player
    assert len(store.tables_of(player, False, 5)) == 2
    for change in (lambda: register(BARE), registry._registered.clear):
        change()
        assert [table.id for table, _ in store.tables_of(player, False, 5)] == [ours.id]
        with pytest.raises(NotFoundError, match=f"{NAME}, has been removed or changed"):
            store.load(outside.id)
