"""What each game's rules as written let a seat see.

`woodpile.testing` believes a game's events. These witnesses do not, so they also catch an event that has
too wide an audience.
"""

import random
from functools import cache

from tests.conformance.cases import short
from tests.support import walk
from woodpile.table.internals import state_of
from woodpile.testing import twins
from woodpile.testing.cases import restarted


class ByTheRules(twins.Witness):
    """A seat sees whose turn it is, its own hand, and every move but the others' `hidden` ones."""

    hidden = ("down", "charity", "shuffle")

    def hides(self, deal, move):
        return move.verb in self.hidden and not deal.game.options.get("open_discards")

    def misses(self, deal):
        again, missed = restarted(deal), []
        for move in deal.history:
            missed.append(again.turn != self.seat and self.hides(deal, move))
            again.play(move)
        return missed

    def sees_now(self, deal):
        hand = self.seat >= 0 and state_of(deal).hands.pieces(self.seat)
        return deal.turn, hand, self.is_shown(deal, state_of(deal), deal.stock.split())

    def is_shown(self, deal, state, stock):
        """What the seat has just seen besides, that no move spells out."""

    def has_seen(self, deal):
        pass


class Folk(ByTheRules):
    def hides(self, deal, move):
        return state_of(deal).bidding if move.verb in ("in", "out", "bid") else super().hides(deal, move)


class Culin(ByTheRules):
    hidden = ("discard", "shuffle")

    def is_shown(self, deal, state, stock):
        return deal.game.options["eye"] and stock[:1]


class NauTinKau(ByTheRules):
    def is_shown(self, deal, state, stock):
        return stock[: len(deal.history)]


class LuanChuo(ByTheRules):
    def is_shown(self, deal, state, stock):
        hands, facts = [hand.split() for hand in deal.hands], []
        talon = [str(move) for move in deal.history[:3]] if stock else []
        if "take" in talon:
            taker = (deal.dealer + talon.index("take")) % 3
            hands[taker] += stock
            facts += stock if taker == self.seat else []
        if not stock or "take" in talon or len(talon) == 3:
            facts += [sorted(code for code in hand if code in ("4-2", "2-1")) for hand in hands]
        return facts


class Bagchen(ByTheRules):
    def is_shown(self, deal, state, stock):
        return state.shown, state.size == 0 and state.singles and state.hands.pieces(state.leader)


class MovingMice(ByTheRules):
    def is_shown(self, deal, state, stock):
        if self.seat < 0 or state.round <= 1 or state.size:
            return None
        # A pile is a ring, so the tiles that were last picked up lie just before its oldest.
        picked_up = [state.piles.tile(self.seat, place) for place in range(-state.left, 0) if state.round > 2]
        return stock[self.seat * 8 : self.seat * 8 + 8] + picked_up


class Bat(ByTheRules):
    """Bets are open, and a draw shows only that a card was taken: a seat sees no card but its own."""

    def is_shown(self, deal, state, stock):
        """The seat's cards in the order in which they came, worked out from the stock and the moves."""
        seats = deal.game.seats
        if len(deal.history) < seats - 1:
            return []
        takers = [(deal.dealer + place) % seats for place in range(1, seats + 1)]
        turn = 0
        for move in deal.history[seats - 1 :]:
            if move.verb == "draw":
                takers.append(takers[turn])
            turn += move.verb == "stand"
        return [card for card, taker in zip(stock, takers, strict=False) if taker == self.seat]


class Madiao(ByTheRules):
    def is_shown(self, deal, state, stock):
        """The upcard. A winning hand ends the deal, and so shows in whose turn it is."""
        return stock[-1]


WITNESSES = {
    "bat": Bat,
    "folk-tien-gow": Folk,
    "ho-hpai-culin": Culin,
    "nau-tin-kau": NauTinKau,
    "luan-chuo": LuanChuo,
    "bagchen": Bagchen,
    "moving-mice": MovingMice,
    "madiao": Madiao,
}


def witness_of(name):
    return WITNESSES.get(name, ByTheRules)


def twin(deal, seat, rng, tries=30):
    return twins.twin(deal, witness_of(deal.game.name)(seat), rng, tries)


@cache
def midway_twins(name, movers=False):
    """A few seats, each with a deal and its twin. With `movers`, each is the seat to move."""
    rng, found = random.Random(1), []
    deal = short(name).deal(seed=1)
    for number, _ in enumerate(walk(deal, 1)):
        if number in (2, 7, 13) and not deal.over:
            seat = deal.turn if movers else number % deal.game.seats
            if other := twin(deal, seat, rng, 10):
                found.append((seat, (deal.copy(), other)))
    assert found
    return found
