"""A table played through the application's own functions, with no socket and no database."""

import json

import pytest

import woodpile
from woodpile.app import table_messages
from woodpile.app.bot_turns import BotTurn
from woodpile.app.errors import OutOfDateError
from woodpile.app.table_requests import apply, read_request, why_refused
from woodpile.app.table_state import Seat, TableState
from woodpile.table.painter import Painter


@pytest.fixture
def table():
    game = woodpile.load("tien-gow")
    new = TableState.new("bots", game, Seat("Ann", player="ann"), "random", 1, True)
    return new._replace(deal=game.deal(seed=1))


def asked(table, kind, player="ann", **more):
    request = read_request(json.dumps({"type": kind, "version": table.version, **more}))
    return apply(table, player, request, set)._replace(version=table.version + 1)


def thought_out(table):
    turn = BotTurn(table)
    while not turn.finished:
        turn.play(woodpile.bot(turn.bot, turn.seed()).choose(turn.view()))
    return turn


def test_a_person_and_three_bots_finish_a_match(table):
    while not table.over:
        if table.bot_to_move:
            table = thought_out(table).apply(table)._replace(version=table.version + 1)
        else:
            table = asked(table, "move", move=str(table.deal.legal_moves()[0]))
    shared = table_messages.shared_part(table, [])
    sent = json.loads(table_messages.table(table, shared, "ann", Painter(table.game), "r1"))
    assert (sent["over"], sent["ack"], sent["totals"]) == (True, "r1", table.deal.payoffs)
    assert sent["view"] == json.loads(table.deal.view(0).to_json())


def test_a_bots_turn_is_dropped_if_the_move_before_it_was_taken_back(table):
    table = asked(table, "move", move=str(table.deal.legal_moves()[0]))
    turn = thought_out(table)
    with pytest.raises(OutOfDateError):
        turn.apply(asked(table, "undo"))


def test_a_move_is_checked_without_being_made_and_a_watcher_has_none(table):
    legal = str(table.deal.legal_moves()[0])
    assert why_refused(table, "ann", legal) == "" and not table.deal.history
    assert "dance" in why_refused(table, "ann", "dance")
    with pytest.raises(woodpile.WoodpileError, match="only watching"):
        asked(table, "move", "bo", move=legal)
