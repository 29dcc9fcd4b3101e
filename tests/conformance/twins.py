"""Twins: two deals that differ only in what one seat has not seen.

They are made from the rules as written, by changing the start and the hidden moves and replaying.
Neither a view nor `sample` takes part, since those are what twins test.
"""

import pickle

import woodpile
from tests.support import restarted


def is_hidden(game, move):
    return move.verb == "down"


def _variant(deal, seat, rng):
    """Swaps two pieces outside the seat's hand, then replays. `None` if a move that was seen will not fit."""
    places = [hand.split() for hand in [*deal.hands, deal.stock]]
    spots = [(place, n) for number, place in enumerate(places) if number != seat for n in range(len(place))]
    (a, i), (b, j) = rng.sample(spots, 2)
    a[i], b[j] = b[j], a[i]
    *hands, stock = map(" ".join, places)
    other = deal.game.deal(hands=hands, stock=stock, dealer=deal.dealer, carry=deal.carry)
    real = restarted(deal)
    for move in deal.history:
        if other.turn != real.turn:
            return None
        substitute = move
        if real.turn != seat and is_hidden(deal.game, move) and move not in other.legal_moves():
            alike = [m for m in other.legal_moves() if m.verb == move.verb and m.pieces[0] in (a[i], b[j])]
            substitute = rng.choice(alike or [move])
        try:
            other.play(substitute)
        except woodpile.WoodpileError:
            return None
        real.play(move)
    return other if other.turn == deal.turn else None


def twin(deal, seat, rng, tries=30):
    """A twin of an unfinished deal, or `None` if none turns up."""
    other = deal
    for _ in range(tries):
        other = _variant(other, seat, rng) or other
    return (
        None if (other.hands, other.stock, other.history) == (deal.hands, deal.stock, deal.history) else other
    )


def fingerprint(view):
    """Everything that can be had from a view."""
    samples = [view.sample(seed) for seed in (1, 2)]
    chosen = [woodpile.bot(name, seed=5).choose(view) for name in ("random", "rollout") if view.legal_moves()]
    stored = pickle.loads(pickle.dumps(view)).to_json()
    drawn = [(sample.hands, sample.stock, sample.history) for sample in samples]
    return view.to_json(), stored, view.hand, view.history, view.legal_moves(), drawn, chosen
