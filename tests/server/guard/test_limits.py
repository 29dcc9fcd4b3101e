"""How much one client may ask of the server."""

import multiprocessing
import os
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import Player
from woodpile.server.guard.limits import ConcurrencyLimit, LimitError, RateLimit


def test_an_allowance_can_be_spent_at_once_and_comes_back_evenly():
    now = 0
    allowance = RateLimit(6, "{n} a minute", lambda: now)
    for _ in range(6):
        allowance.take("ann")
    allowance.take("bo")
    for now, left in [(0, 0), (9, 0), (10, 1), (45, 3), (1000, 6)]:  # noqa: B007
        for _ in range(left):
            allowance.take("ann")
        with pytest.raises(LimitError, match="6 a minute"):
            allowance.take("ann")


def test_a_client_past_a_limit_is_refused_and_another_is_not(inner):
    limits, player, other = inner.state["limits"], Player(inner), {"X-Forwarded-For": "192.168.1.7"}
    table = player.open_table()
    for allowance, method, path, text in [
        (limits.tables, "POST", "tables", "300 tables a minute"),
        (limits.records, "GET", f"tables/{table}/record", "300 records a minute"),
        (limits.requests, "GET", f"tables/{table}", "6,000 requests a minute"),
    ]:
        allowance.charge("127.0.0.1", 10_000)
        response = player.http.request(method, f"/api/{path}", json={"game": "tien-gow"})
        assert response.status_code == 429 and text in response.json()["error"]
        assert player.http.request(
            method, f"/api/{path}", json={"game": "tien-gow"}, headers=other
        ).is_success


def test_the_limits_of_a_socket(inner):
    limits, player = inner.state["limits"], Player(inner)
    limits.connections = ConcurrencyLimit(1, "{n} at once")
    limits.messages = lambda: RateLimit(3, "{n} messages", lambda: 0)
    table = player.open_table()
    with player.at(table) as line:
        with player.at(table) as second:
            assert second.table == {"type": "refused", "text": "1 at once"}
        for _ in range(3):
            line.ask("next")
        assert line.ask("move", move=line.first_move)["text"] == "3 messages"
        line.socket.send(" " * (16 * 1024 + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            line.receive()
    assert inner.store.load(table).version == 1


def test_bots_outlive_their_workers(inner):
    player, others = Player(inner), set(multiprocessing.active_children())
    with player.at(player.open_table(bot="rollout")) as line:
        while not (workers := set(multiprocessing.active_children()) - others):
            line.do("next") if line.wait_for_turn()["result"] else line.move()
        for worker in workers:
            os.kill(worker.pid, signal.SIGKILL)
        line.finish_deal()


def test_lessons_scores_puzzles_and_rule_pages_count_against_a_clients_allowance(inner):
    http, other = Player(inner).http, {"X-Forwarded-For": "192.168.1.7"}
    inner.state["limits"].requests.charge("127.0.0.1", 100_000)
    for path, body in [
        ("/api/lessons", None),
        ("/api/lessons/tien-gow/tricks/step", {}),
        ("/api/lessons/tien-gow/tricks/answer", {"answer": "down 6-1"}),
        ("/api/score", {"game": "tok"}),
        ("/score/tok", None),
        ("/api/puzzles/tien-gow/1", None),
        ("/rules/tok", None),
    ]:
        method = "GET" if body is None else "POST"
        refused = http.request(method, path, json=body)
        assert refused.status_code == 429 and "6,000" in refused.text
        assert http.request(method, path, json=body, headers=other).is_success
