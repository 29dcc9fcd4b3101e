import pydoc
import random

import numpy as np
import pytest

import woodpile
from tests.support import finished, python

GAME = woodpile.load("tien-gow")
HANDS = GAME.deal(seed=1).hands


def test_options_are_read_as_people_type_them():
    typed = {"Early-Death": "OFF", "bonuses": "no", "one red": "yes", "earnedSweep": 1, "BANKER": " Rising "}
    meant = {
        "early_death": False,
        "bonuses": False,
        "one_red": True,
        "earned_sweep": True,
        "banker": "rising",
    }
    assert woodpile.load("Tien_Gow", **typed) == woodpile.load("tien-gow", **meant)


def test_an_option_overrides_its_preset():
    assert woodpile.load("tien-gow", preset="Hong Kong", banker="none").options["banker"] == "none"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: woodpile.load("tein-gow"), "Did you mean “tien-gow”"),
        (lambda: woodpile.load(None), "no game called"),
        (lambda: woodpile.load("tien-gow", preset="simpel"), "Did you mean “simple”"),
        (lambda: woodpile.load("tien-gow", bonus=True), "Did you mean “bonuses”"),
        (lambda: woodpile.load("tien-gow", banker="risin"), "Did you mean “rising”"),
        (lambda: woodpile.load("tien-gow", mixed=2), "must be on or off"),
        (lambda: woodpile.load("tien-gow", mixed=None), "must be on or off"),
        (lambda: woodpile.load("tien-gow", **{"one_red": True, "one-red": False}), "twice"),
        (lambda: GAME.deal(seed="x"), "seed must be a whole number"),
        (lambda: GAME.deal(seed=1.5), "seed must be a whole number"),
        (lambda: GAME.deal(dealer=4), "dealer must be a whole number from 0 to 3"),
        (lambda: GAME.deal(dealer=True), "dealer must be"),
        (lambda: GAME.deal(carry=1), "carry must be 0"),
        (lambda: woodpile.load("tien-gow", banker="rising").deal(carry=2**70), "carry must be"),
        (lambda: GAME.deal(hands=HANDS[:3]), "each of the 4 seats"),
        (lambda: GAME.deal(hands=HANDS[0]), "must be a list"),
        (lambda: GAME.deal(hands=[HANDS[0][4:], *HANDS[1:]]), "seat 0 has 7 pieces"),
        (lambda: GAME.deal(hands=[HANDS[0]] * 4), "not the pack"),
        (lambda: GAME.deal(hands=["nine " * 8, *HANDS[1:]]), "not the pack"),
        (lambda: GAME.deal(hands=["nine", *HANDS[1:]]), "Write 6-3 or 5-4"),
        (lambda: GAME.deal(hands=[1, 2, 3, 4]), "must be text"),
        (lambda: GAME.deal(hands=HANDS, stock="6-6"), "stock has 1 piece"),
        (lambda: GAME.deal(stock="6-6"), "together with the hands"),
        (lambda: GAME.deal().view(4), "seat must be"),
        (lambda: GAME.deal().view(woodpile.CHANCE), "seat must be"),
        (lambda: GAME.deal().payoffs, "not over"),
        (lambda: GAME.match(deals=0), "deals must be"),
        (lambda: GAME.match(names=["A"]), "one name"),
        (lambda: woodpile.bot("rolout"), "Did you mean “rollout”"),
        (lambda: woodpile.bot("random").choose(GAME.deal().view(1)), "no move to make"),
        (lambda: woodpile.bot("random").choose(GAME.deal()), "chooses from a View"),
    ],
)
def test_bad_arguments_name_their_cause(call, message):
    with pytest.raises(woodpile.WoodpileError, match=message):
        call()


def test_what_is_returned_cannot_change_a_deal():
    deal = GAME.deal(seed=1)
    for returned in (deal.hands, deal.legal_moves(), deal.view(0).legal_moves(), GAME.options):
        returned.clear()
    deal.history.append(None)
    assert deal.hands == HANDS and deal.history == [] and deal.view(0).legal_moves() and GAME.options


def test_a_view_stays_as_it_was():
    deal = GAME.deal(seed=1)
    view = deal.view(0)
    before = view.to_json()
    finished(deal)
    assert view.to_json() == before


def test_unseeded_deals_differ_and_leave_the_global_generator_alone():
    state = random.getstate()
    assert len({tuple(GAME.deal().hands) for _ in range(5)}) == 5
    woodpile.simulate(GAME, deals=1, bots="rollout" if woodpile.COMPILED else "random")
    assert random.getstate() == state


def test_a_match_passes_on_the_dealer_and_the_carry():
    match = woodpile.load("tien-gow", banker="streak").match(seed=1, deals=12)
    dealer, run = 0, 0
    while not match.over:
        deal = match.next_deal()
        assert (deal.dealer, deal.carry) == (dealer, run)
        with pytest.raises(woodpile.WoodpileError, match="is not over"):
            match.next_deal()
        finished(deal)
        dealer, run = deal.next_dealer, run + 1 if deal.next_dealer == dealer else 1
    assert len({tuple(deal.hands) for deal in match.deals}) == 12
    assert match.totals == [sum(deal.payoffs[seat] for deal in match.deals) for seat in range(4)]
    with pytest.raises(woodpile.WoodpileError, match="match is over"):
        match.next_deal()


@pytest.mark.parametrize(("thing", "words"), [(woodpile.Deal, "Takes back"), (woodpile.Move, "its notation")])
def test_help_works_on_compiled_classes(thing, words):
    assert words in pydoc.render_doc(thing)


def test_games_stays_a_function_though_a_package_has_its_name():
    assert [woodpile.load(name).name for name in woodpile.games()] == woodpile.games()


def test_importing_loads_no_heavy_library():
    loaded = python("import sys, woodpile; print(*sys.modules)").decode().split()
    assert not {
        "fastapi",
        "pydantic",
        "sqlalchemy",
        "uvicorn",
        "numpy",
        "rich",
        "typer",
        "markdown_it",
    } & set(loaded)


def test_options_may_come_from_numpy():
    game = woodpile.load("ho-hpai", players=np.int64(3), sok=np.False_, reshuffle=np.int8(1))
    assert game == woodpile.load("ho-hpai", players=3, sok=False, reshuffle=True)
