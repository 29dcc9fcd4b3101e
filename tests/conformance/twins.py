"""Twins: two deals that differ only in what one seat has not seen.

They are made from the rules as written, by changing the start and the hidden moves and replaying.
Neither a view nor `sample` takes part, since those are what twins test.
"""

import pickle
import random
from functools import cache

import woodpile
from tests.conformance.cases import short
from tests.support import restarted, walk
from woodpile.table.internals import sight_of


def is_hidden(deal, move):
    """Whether the other seats do not see this move's pieces, or the bid itself, in `deal` as it stands."""
    if move.verb in ("in", "out"):
        return deal._state.bidding
    if move.verb == "discard":
        return deal.game.name == "ho-hpai-culin"
    return move.verb in ("down", "charity", "shuffle") and not deal.game.options.get("open_discards")


def witnessed(deal, seat):
    """What the seat has just seen that no move spells out."""
    name, state, stock = deal.game.name, deal._state, deal.stock.split()
    facts = [deal.turn, seat is not None and state.hands.pieces(seat)]
    if name == "nau-tin-kau":
        facts += stock[: len(deal.history)]
    elif name == "ho-hpai-culin" and deal.game.options["eye"]:
        facts += stock[:1]
    elif name == "luan-chuo":
        hands = [hand.split() for hand in deal.hands]
        talon = [str(move) for move in deal.history[:3]] if stock else []
        if "take" in talon:
            taker = (deal.dealer + talon.index("take")) % 3
            hands[taker] += stock
            facts += stock if taker == seat else []
        if not stock or "take" in talon or len(talon) == 3:
            facts += [sorted(code for code in hand if code in ("4-2", "2-1")) for hand in hands]
    elif name == "bagchen":
        facts += [state.shown, state.size == 0 and state.singles and state.hands.pieces(state.leader)]
    elif name == "moving-mice" and seat is not None and state.round > 1 and state.size == 0:
        # A pile is a ring, so the tiles that were last picked up lie just before its oldest.
        picked_up = [state.piles.tile(seat, place) for place in range(-state.left, 0) if state.round > 2]
        facts += stock[seat * 8 : seat * 8 + 8] + picked_up
    return facts


def _other_move(deal, move, rng):
    """A legal move that looks like `move` to those who do not see it."""
    if move.verb == "shuffle":
        return f"shuffle {' '.join(rng.sample(move.pieces, len(move.pieces)))}"
    verbs = ("in", "out") if move.verb in ("in", "out") else (move.verb,)
    return rng.choice(
        [m for m in deal.legal_moves() if m.verb in verbs and m.suffix == move.suffix] or [move]
    )


def _variant(deal, seat, rng):
    """Swaps two pieces outside the seat's hand, or changes a hidden move. `None` if the seat could tell."""
    places = [hand.split() for hand in [*deal.hands, deal.stock]]
    changed = rng.randrange(2 * len(deal.history) + 1)
    if changed >= len(deal.history):
        spots = [
            (place, n) for number, place in enumerate(places) if number != seat for n in range(len(place))
        ]
        (a, i), (b, j) = rng.sample(spots, 2)
        a[i], b[j] = b[j], a[i]
    *hands, stock = map(" ".join, places)
    other = deal.game.deal(hands=hands, stock=stock, dealer=deal.dealer, carry=deal.carry)
    real = restarted(deal)
    for index, move in enumerate(deal.history):
        if witnessed(other, seat) != witnessed(real, seat):
            return None
        free = real.turn != seat and is_hidden(deal, move)
        differs = index == changed or (move.verb != "shuffle" and move not in other.legal_moves())
        try:
            other.play(_other_move(other, move, rng) if free and differs else move)
        except woodpile.WoodpileError:
            return None
        real.play(move)
    return other if witnessed(other, seat) == witnessed(real, seat) else None


def twin(deal, seat, rng, tries=30):
    """A twin of an unfinished deal, or `None` if none turns up."""
    other = deal
    for _ in range(tries):
        other = _variant(other, seat, rng) or other
    return (
        None if (other.hands, other.stock, other.history) == (deal.hands, deal.stock, deal.history) else other
    )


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


def fingerprint(view):
    """Everything that can be had from a view."""
    samples = [view.sample(seed) for seed in (1, 2)]
    bots = ["random", "novice", "expert"]
    if woodpile.COMPILED or view.game.name == "tien-gow":
        bots += ["rollout", "master:playouts=48"]
    chosen = [woodpile.bot(name, seed=5).choose(view) for name in bots if view.legal_moves()]
    stored = pickle.loads(pickle.dumps(view)).to_json()
    drawn = [(sample.hands, sample.stock, sample.history) for sample in samples]
    return (
        view.to_json(),
        stored,
        view.hand,
        view.history,
        view.legal_moves(),
        drawn,
        chosen,
        sight_of(view).observation,
    )
