"""The twin test on the wire.

Two databases hold the same table, but for what one person has not seen. The same things are done at both, and
all that the server sends that person must be the same, byte for byte, frames' headers included.
"""

import random
import re
from contextlib import ExitStack

import pytest
from websockets.client import ClientProtocol

import woodpile
from tests.conformance.twins import twin
from tests.server.client import Player
from tests.support import restarted
from woodpile.app import table_messages
from woodpile.app.table_state import Seat, TableState
from woodpile.app.tokens import hashed
from woodpile.table.internals import rules_of


@pytest.fixture(scope="module")
def servers(tmp_path_factory, serving):
    folder = tmp_path_factory.mktemp("twins")
    with serving(folder / "a.db") as a, serving(folder / "b.db") as b:
        yield a, b


@pytest.fixture
def tapped(monkeypatch):
    """Has each client keep the bytes that it reads from its socket."""
    receive = ClientProtocol.receive_data

    def keep(protocol, data):
        protocol.bytes = getattr(protocol, "bytes", b"") + data
        receive(protocol, data)

    monkeypatch.setattr(ClientProtocol, "receive_data", keep)


def twins(game, seat, rng):
    """Two deals with a few turns made."""
    # A deal of Che Ma Gu ends with its last bet.
    moves = game.seats - 2 if game.name == "che-ma-gu" else game.seats + 2
    while True:
        deal = game.deal(seed=rng.getrandbits(32))
        for _ in range(moves):
            if not deal.over:
                deal.play(rng.choice(deal.legal_moves()))
        if not deal.over and (other := twin(deal, seat, rng)):
            return deal, other


def transcript(server, table_id, deal, seat, luck):
    """All that `seat`, or a watcher, is sent while people come, play, undo, drop out and come back."""
    game, tokens = deal.game, [f"token-{n}" for n in range(deal.game.seats)]
    seats = tuple(Seat(f"Player {n}", player=hashed(token)) for n, token in enumerate(tokens))
    # The tables' seeds differ, and are secret, but must give the same opening throw, which is public.
    start = restarted(deal)
    script = list(deal.history)
    while start.turn == woodpile.CHANCE:
        start.play(script.pop(0))
    dealt = game.deal(luck, hands=deal.hands, stock=deal.stock, dealer=deal.dealer)
    while dealt.history != start.history:
        luck += 2
        dealt = game.deal(luck, hands=deal.hands, stock=deal.stock, dealer=deal.dealer)
    table = TableState.new("friends", game, seats[0], "random", 2, False)
    server.store.create(table._replace(id=table_id, seats=seats, deal=dealt, luck=luck))

    players = [Player(server, token) for token in [*tokens, "watcher"]]
    me = game.seats if seat is None else seat
    sent = []
    with ExitStack() as stack:
        lines = [stack.enter_context(player.at(table_id)) for player in players]

        def do(who, kind, **more):
            answer = lines[who].ask(kind, id=f"r{len(sent)}", **more)
            sent.append(b"")
            for line in lines:
                line.reach(answer.get("version", 0))
            return answer

        def look():
            paths = [
                f"/api/tables/{table_id}{path}" for path in ("", "/record", "/deals/1", "/record?deal=1")
            ]
            for path in [*paths, f"/table/{table_id}", "/api/tables", "/api/my-games"]:
                response = players[me].http.get(path)
                # Only the clock may differ.
                body = re.sub(rb'"touched":[\d.]+', b"", response.content)
                headers = [
                    pair for pair in response.headers.raw if pair[0] not in (b"date", b"content-length")
                ]
                sent.append(repr((response.status_code, headers)).encode() + body)

        def reconnect():
            lines[me].socket.close()
            sent.append(lines[me].socket.protocol.bytes.partition(b"\r\n\r\n")[2])
            for line in lines:
                if line is not lines[me] and seat is not None:
                    line.until(lambda table: table["away"] == [seat])
            lines[me] = stack.enter_context(players[me].at(table_id))

        look()
        do(0, "start")
        for move in script:
            mover = lines[0].table["view"]["turn"]
            assert do(mover, "move", move=str(move))["type"] == "table"
        reconnect()
        # A refusal must not tell whether somebody else holds a piece.
        for piece in rules_of(game).pack.pieces[:6]:
            do(me, "check", move=f"play {piece.code}")
            do(me, "move", move=f"play {piece.code}", version=1)
        look()
        do(mover, "undo")
        reconnect()
        for other in lines[0].table["undo"]["awaited"]:
            do(other, "agree")
        assert len(lines[me].table["view"]["history"]) < len(deal.history)
        lines[me].send("sync", version=1, id="sync")
        lines[me].receive()
        reconnect()
        reconnect()
    return sent


def transcripts(servers, name, seat, number):
    rng = random.Random(f"{name} {seat}")
    table_id = f"{rng.getrandbits(56):014x}{number:02x}"
    pair = twins(woodpile.load(name), seat, rng)
    return [transcript(servers[n], table_id, deal, seat, n) for n, deal in enumerate(pair)]


@pytest.mark.parametrize("name", woodpile.games())
def test_twins_sound_the_same(servers, tapped, name):
    """The games take turns at being heard from each seat and by a watcher."""
    ears = [None, *range(woodpile.load(name).seats)]
    ours, theirs = transcripts(servers, name, ears[woodpile.games().index(name) % len(ears)], 0)
    assert ours == theirs and b"".join(ours).count(b'"zones"') > 8


@pytest.mark.parametrize(
    "leak",
    [
        lambda table: table.deal.hands[1],
        lambda table: table.luck,
        lambda table: table.proposal and table.luck,
    ],
    ids=["a hand", "the luck", "only during an undo"],
)
def test_a_server_that_leaks_is_caught(servers, tapped, monkeypatch, request, leak):
    honest = table_messages.shared_part
    monkeypatch.setattr(
        table_messages, "shared_part", lambda table, away: f'{honest(table, away)}, "x": "{leak(table)}"'
    )
    ours, theirs = transcripts(servers, "tien-gow", 0, len(request.node.name))
    assert ours != theirs
