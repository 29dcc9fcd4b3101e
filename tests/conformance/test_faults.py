"""The suite can fail: each of these games has one fault that authors make, and `check_game` names it."""

import random

import pytest

import woodpile
from tests.bare_game import BARE, PACK, HighCardRules, HighCardState
from tests.conformance.twins import ByTheRules
from woodpile import authoring as wp
from woodpile.engine.sight import Sight
from woodpile.table.internals import sight_of, story_of
from woodpile.testing import cases, secrets


class PublishesASecret(HighCardState):
    def public(self):
        return {"best": min(self.hands.pieces(1), default=0)}


class ShowsWhatNoEventTells(HighCardState):
    def open(self):
        super().open()
        self.show(self.hands.pieces(1)[0])


class TellsWithoutShowing(HighCardState):
    def open(self):
        super().open()
        self.tell.news(1, "{who} holds {n} Jokers.", n=self.hands.count(1, 0))


class ForgetsToReset(HighCardState):
    def open(self):
        self.trick = getattr(self, "trick", [])


class KeepsItsPiece(HighCardState):
    def apply(self, move):
        seat = self.turn
        super().apply(move)
        if self.told and self.hands.pieces(seat):
            self.tell.transfer(
                seat, self.hands.pieces(seat)[:1], "", source=wp.hand_of(seat), target="bin", audience=seat
            )


class TellsNothing(HighCardState):
    def apply(self, move):
        self.finish(0)


class OffersNothing(HighCardState):
    def offer(self):
        pass


class NeverEnds(HighCardState):
    def apply(self, move):
        self.turn = self.after(self.turn)


class RollsItsOwnDice(HighCardState):
    def finish(self, winner):
        self.ledger.charge(random.randrange(1, 10**6), wp.Reason("for luck"))
        self.ledger.pay(0, 1)
        super().finish(winner)


class Crashes(HighCardState):
    def refusal(self, move):
        return {}[move.verb]


def game_of(state):
    class Rules(HighCardRules):
        def new_state(self, told):
            return state(self, told)

    return wp.Definition(title="Faulty", pack=PACK, rules=Rules)


def test_a_sound_game_passes(register):
    assert woodpile.testing.check_game(register(BARE).name, deals=2) is None


@pytest.mark.parametrize(
    ("state", "complaint"),
    [
        (PublishesASecret, r"numbers from public\(\) differ"),
        (ShowsWhatNoEventTells, r"facts given to show\(\) differ"),
        (TellsWithoutShowing, r"pass that fact to show\(\)"),
        (ForgetsToReset, r"Does open\(\) reset every field"),
        (KeepsItsPiece, "but the events leave it"),
        (TellsNothing, "exactly one event"),
        (OffersNothing, r"offer\(\) gives no move"),
        (NeverEnds, "has not ended"),
        (RollsItsOwnDice, "The payments come to"),
        (Crashes, "KeyError: 'play'"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_fault_is_named_with_the_deal_that_shows_it(register, state, complaint):
    register(game_of(state))
    with pytest.raises(AssertionError, match=complaint) as failure:
        woodpile.testing.check_game("faulty", deals=3)
    assert "woodpile.load('faulty').deal(seed=" in str(failure.value)


def test_a_game_with_secrets_fails_if_no_twin_is_found(monkeypatch):
    monkeypatch.setattr(secrets, "twin", lambda *arguments: None)
    with pytest.raises(AssertionError, match="No twin was found"):
        secrets.twins_look_alike(woodpile.load("tien-gow").deal(seed=1), random.Random(1))


@pytest.mark.parametrize("leaked", [{"deal", "down"}, {"down"}], ids=["hands", "downs"])
def test_a_view_that_leaks_fails_the_twin_test(leaked):
    class Leaky:
        """A deal whose views have the true events of some kinds."""

        def __init__(self, deal):
            self.deal = deal

        def view(self, seat):
            fields = list(sight_of(self.deal.view(seat)).__reduce__()[1])
            pairs = zip(story_of(self.deal), fields[4], strict=True)
            fields[4] = [true if true.kind in leaked else fair for true, fair in pairs]
            return woodpile.View(self.deal.game, Sight(*fields))

    deal, rng = woodpile.load("tien-gow").deal(seed=1), random.Random(1)
    for _ in zip(range(14), cases.walk(deal, rng), strict=False):
        pass
    pair = [deal, secrets.twin(deal, ByTheRules(0), rng)]
    assert len({str(secrets.fingerprint(each.view(0))) for each in pair}) == 1
    assert len({str(secrets.fingerprint(Leaky(each).view(0))) for each in pair}) == 2


def test_an_unknown_game_is_a_mistake_and_no_failure():
    with pytest.raises(woodpile.OptionError, match="no game called"):
        woodpile.testing.check_game("no-such-game")
