"""A challenge's bots stay as they were when it began, whatever weights a later release brings."""

from contextlib import closing

import pytest

import woodpile
from tests.shipping import FIRST_WEIGHTS, OTHER_WEIGHTS, shipping
from woodpile.app import challenges
from woodpile.app.bot_turns import BotTurn
from woodpile.app.tables import NewTable, open_table
from woodpile.server.storage.store import Store


@pytest.fixture
def store(tmp_path, monkeypatch):
    """A store whose challenges all have the same deals."""
    monkeypatch.setattr("woodpile.table.checks.seed", lambda seed: 7 if seed is None else seed)
    with closing(Store(str(tmp_path / "woodpile.db"))) as opened:
        yield opened


def opened(store, bot="expert", kind="challenge"):
    wanted = NewTable(game="tien-gow", kind=kind, name="Ann", bot=bot, deals=2)
    return store.load(open_table(store, wanted, "ann")["id"])


def entered(store, table):
    return store.load(challenges.enter(store, table.challenge.id, challenges.Entry(name="Bo"), "bo")["id"])


def moves_at(table):
    """Every move of the match, in which the person always makes the first legal one."""
    made = []
    while not table.over:
        if table.deal.over:
            table = table.after_next_deal()
        if table.bot_to_move:
            turn = BotTurn(table)
            while not turn.finished:
                turn.play(woodpile.bot(turn.bot, turn.seed()).choose(turn.view()))
            table = turn.apply(table)
        else:
            table = table.after_move(0, table.deal.legal_moves()[0])
        made.append(str(table.deal.history[-1]))
    return made


@pytest.mark.parametrize("before", [[FIRST_WEIGHTS], []], ids=["version 1", "no weights"])
@pytest.mark.parametrize("bot", ["expert", "novice"])
def test_new_weights_change_only_the_challenges_that_begin_after_them(store, tmp_path, bot, before):
    with shipping(tmp_path, *before):
        anns = opened(store, bot)
        anns_moves = moves_at(anns)
    with shipping(tmp_path, FIRST_WEIGHTS, OTHER_WEIGHTS):
        assert moves_at(entered(store, anns)) == anns_moves
        later = opened(store, bot)
        assert later.challenge.weights == 2 and later.deal.hands == anns.deal.hands
        assert moves_at(later) != anns_moves


@pytest.mark.parametrize(
    ("kind", "level", "asked"),
    [
        ("challenge", "master", "master:version=1"),
        ("challenge", "rollout", "rollout"),
        ("challenge", "random", "random"),
        ("bots", "master", "master"),
    ],
)
def test_only_a_challenges_networks_are_held_to_a_version(store, tmp_path, kind, level, asked):
    with shipping(tmp_path, FIRST_WEIGHTS):
        table = opened(store, level, kind)
    while not table.bot_to_move:
        table = table.after_move(0, table.deal.legal_moves()[0])
    assert BotTurn(table).bot == asked


def test_a_game_that_needs_no_weights_keeps_its_expert_in_a_challenge(store):
    wanted = NewTable(game="che-ma-gu", kind="challenge", name="Ann", bot="expert", deals=2)
    assert BotTurn(store.load(open_table(store, wanted, "ann")["id"])).bot == "expert"
