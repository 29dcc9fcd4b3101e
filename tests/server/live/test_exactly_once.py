"""An acknowledged move is never lost and never applied twice."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.client import Party, Player
from tests.servers import Server
from tests.support import read
from woodpile.server.storage.store import StoreError

FAULT_RUN = Path(__file__).parents[3] / "benchmarks" / "faults.py"


def test_a_short_fault_run():
    command = [sys.executable, FAULT_RUN, "--kills", "3", "--seed", "1", "--deals", "1"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    # Python prints this from a worker whose server was killed before it had told the worker what to run.
    orphan = r"Traceback .*\n(  .*\n)*?.*pickle\.load\(from_parent\)\n.*\nEOFError: .*\n"
    assert (done.returncode, re.sub(orphan, "", done.stderr)) == (0, ""), done.stdout + done.stderr
    tally = {
        name: int(number) for name, number in (line.rsplit(None, 1) for line in done.stdout.splitlines())
    }
    assert tally["kills"] == 3 and tally["moves lost"] == 0
    assert min(tally["moves acknowledged"], tally["messages dropped"], tally["messages repeated"]) > 10


def test_a_request_sent_again_is_acknowledged_and_not_applied(server):
    with Party([server] * 2, game="nau-tin-kau") as party:
        first, second = party.lines
        request = first.send("move", move="draw")
        second.reach(first.answer(request)["version"])
        first.reach(second.do("move", move="draw", id=request["id"])["version"])
        assert first.table["view"]["history"] == ["draw", "draw"], "ids are each player's own"
        # It is the first player's turn again, so only the id stands in the way of the second of these.
        for again in (request, request | {"version": first.table["version"]}):
            with party.players[0].at(party.id) as line:
                line.socket.send(json.dumps(again))
                assert line.answer(request)["view"]["history"] == ["draw", "draw"]


def test_a_request_needs_no_id(server):
    player = Player(server)
    with player.at(player.open_table()) as line:
        move = line.first_move
        line.socket.send(json.dumps({"type": "move", "version": line.table["version"], "move": move}))
        assert line.receive()["view"]["history"] == [move]


def race(lines):
    """Sends a different move on each of one player's lines at once. One must be made and the rest refused."""
    moves = [move["move"] for move in lines[0].table["view"]["legal"]]
    requests = [line.send("move", move=move) for line, move in zip(lines, moves, strict=False)]
    answers = [line.answer(request) for line, request in zip(lines, requests, strict=True)]
    (made,) = [r["move"] for r, answer in zip(requests, answers, strict=True) if answer["type"] == "table"]
    assert sum("moved on" in answer.get("text", "") for answer in answers) == len(lines) - 1
    version = requests[0]["version"] + 1
    assert [line.reach(version)["view"]["history"][-1] for line in lines] == [made] * len(lines)


def test_of_moves_sent_at_once_one_is_made_and_the_others_are_refused(server):
    with Party([server] * 4) as party:
        race([party.lines[0], party.join(party.players[0]), party.join(party.players[0])])


def test_somebody_sitting_down_makes_no_move_stale(server):
    with Party([server] * 2) as party:
        party.join(Player(server)).do("sit", name="Ann")
        assert party.lines[0].do("move", move=party.lines[0].first_move)["players"][2]["joining"] == "Ann"


def test_a_client_that_missed_a_message_catches_up_by_asking(server):
    with Party([server] * 2) as party:
        party.move()
        line = party.lines[1]
        line.send("sync")
        assert line.receive() == {"type": "presence", "away": []}
        line.send("sync", version=line.table["version"] - 1)
        assert len(line.receive()["view"]["history"]) == 1


def test_a_move_that_cannot_be_saved_is_not_made_and_no_other_table_suffers(inner, tmp_path):
    with Party([inner] * 2) as broken, Party([inner] * 2) as sound, Party([inner] * 2) as slow:
        lines = [party.lines[0] for party in (slow, broken, sound)]
        with closing(sqlite3.connect(tmp_path / "inner.db", isolation_level=None)) as database:
            # While the first move waits for this lock, the other two gather for one commit.
            database.execute("BEGIN IMMEDIATE")
            database.execute(
                f"CREATE TRIGGER full BEFORE INSERT ON moves WHEN new.table_id = '{broken.id}'"
                " BEGIN SELECT RAISE(ABORT, 'disk full'); END"
            )
            requests = [line.send("move", move=line.first_move) for line in lines]
            for party in (slow, broken, sound):
                party.lines[1].ask("check", move="")
                assert party.lines[1].table["view"]["history"] == [], "nothing is told before the commit"
            database.execute("COMMIT")
            answers = [line.answer(request) for line, request in zip(lines, requests, strict=True)]
            assert [answer["type"] for answer in answers] == ["table", "refused", "table"]
            assert "disk full" in answers[1]["text"] and inner.store.load(broken.id).deal.history == []
            database.execute("DROP TRIGGER full")
        assert broken.do(0, "move", move=requests[1]["move"])["view"]["history"] == [requests[1]["move"]]


def test_a_commit_that_is_made_but_not_confirmed_is_acknowledged(inner, monkeypatch):
    save = inner.store.save

    def save_and_lose_the_answer(changes):
        save(changes)
        raise StoreError("the connection was lost")

    with Party([inner] * 2) as party:
        monkeypatch.setattr(inner.store, "save", save_and_lose_the_answer)
        move = party.lines[0].first_move
        assert party.do(0, "move", move=move)["view"]["history"] == [move]


@pytest.fixture
def pair(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path, None, "--database", url) as a, Server(tmp_path, None, "--database", url) as b:
        yield a, b


def test_two_servers_on_postgresql_share_a_table(pair, postgres, tmp_path):
    a, b = pair
    with Party([a, b, a], deals=2) as party:
        for line in party.lines:
            line.until(lambda table: table["away"] == [])
        assert "is at the table" in party.lines[0].ask("cover", seat=1)["text"]
        elsewhere = party.join(Player(b, party.players[0].token))
        race([party.lines[0], elsewhere])
        party.do(0, "undo")
        party.do(1, "agree")
        assert party.do(2, "agree")["view"]["history"] == []

        # A request that one server applied is known to the other.
        request = party.lines[0].send("move", move=party.lines[0].first_move)
        party.lines[0].answer(request)
        elsewhere.socket.send(json.dumps(request))
        assert elsewhere.answer(request)["view"]["history"] == [request["move"]]

        # Both lose every connection to the database, and find it and each other again.
        postgres.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'test%'")
        party.finish_deal()
        party.do(1, "next")

        party.lines[1].socket.close()
        party.lines[0].until(lambda table: table["away"] == [1])
        b.kill()
        party.lines[1] = party.join(Player(a, party.players[1].token))
        party.finish_deal()
        totals = [line.table["totals"] for line in party.lines]
    match = read(tmp_path, party.players[0].http.get(f"/api/tables/{party.id}/record").content)
    assert match.over and totals == [match.totals] * 3
