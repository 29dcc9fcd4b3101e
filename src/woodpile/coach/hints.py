"""Hints: a seat's best turns, each with its worth and a reason. They are made from a view alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot

from woodpile.bots.master import Master
from woodpile.coach.reasons import Reasons
from woodpile.errors import WoodpileError
from woodpile.table import Move, View, checks
from woodpile.table.turns import is_forced, notation, owed
from woodpile.words import tr

_SHOWN = 3


@dataclass(frozen=True)
class Hint:
    """One way to make a turn: `move` is its notation, which may put several pieces down.

    `chips` is the payoff of the deal to be expected from it, and `loss` how far that is behind the best turn.
    Each has its margin of error, at 95%.
    """

    move: str
    name: str
    pieces: tuple[str, ...]
    chips: float
    margin: float
    loss: float
    loss_margin: float
    reason: str


@dataclass(frozen=True)
class Weighed:
    """A `Hint` without its words."""

    turn: tuple[Move, ...]
    chips: float
    margin: float
    loss: float
    loss_margin: float

    def is_turn(self, turn: Sequence[Move]) -> bool:
        return sorted(map(str, turn)) == sorted(map(str, self.turn))

    def told(self, reasons: Reasons) -> Hint:
        turn = self.turn
        pieces = tuple(code for move in turn for code in move.pieces)
        figures = (self.chips, self.margin, self.loss, self.loss_margin)
        chips, margin, loss, loss_margin = (round(figure, 2) for figure in figures)
        return Hint(
            notation(turn), reasons.name(turn), pieces, chips, margin, loss, loss_margin, reasons.reason(turn)
        )


def weigh(view: View, seed: int, playouts: int, also: Sequence[Move] = ()) -> list[Weighed]:
    """The seat's turns from the best, `also` among them.

    Downs that go together are weighed one after another: the best first piece, then each second one with it.
    """
    master = Master(seed=seed, playouts=max(1, playouts // owed(view)))
    distinct: list[Weighed] = []
    for each in sorted(_weigh(view, master, also), key=lambda each: each.loss):
        if not any(other.is_turn(each.turn) for other in distinct):
            distinct.append(each)
    return distinct


def _weigh(view: View, master: Master, also: Sequence[Move]) -> list[Weighed]:
    worths = master.appraise(view, also=list(also[:1]))
    firsts = [Weighed((w.move,), w.chips, w.margin, w.loss, w.loss_margin) for w in worths]
    if owed(view) == 1:
        return firsts
    downs = [first for first in firsts if view.game._rules.book.repeats(first.turn[0])]
    found = [first for first in firsts if first not in downs]
    for first in downs:
        wanted = first.is_turn(also[:1])
        if wanted or first is downs[0]:
            # A seat learns nothing from its own down, so any sample gives the view that it would have.
            sample = view.sample(0)
            sample.play(first.turn[0])
            found += [
                _joined(first, rest)
                for rest in _rest(sample.view(view.seat), master, also[1:] if wanted else ())
            ]
    return found


def _rest(view: View, master: Master, also: Sequence[Move]) -> list[Weighed]:
    if not is_forced(view):
        return _weigh(view, master, also)
    by_piece = {move.pieces[0]: move for move in view.legal_moves()}
    return [Weighed(tuple(by_piece[code] for code in view.hand[: owed(view)]), 0, 0, 0, 0)]


def _joined(first: Weighed, rest: Weighed) -> Weighed:
    return replace(
        first,
        turn=first.turn + rest.turn,
        chips=first.chips - rest.loss,
        loss=first.loss + rest.loss,
        loss_margin=hypot(first.loss_margin, rest.loss_margin),
    )


def hints(view: View, *, playouts: int | None = None, seed: int = 0) -> list[Hint]:
    """The best few turns of the seat to move, the best first. The same view gives the same hints."""
    if not isinstance(view, View):
        raise WoodpileError(tr("Hints are made from a View: give deal.view(deal.turn)."))
    if not view.legal_moves():
        raise WoodpileError(tr("There is a hint only when it is your turn."))
    weighed = weigh(view, checks.seed(seed), Master(0, playouts).playouts(view))
    reasons = Reasons(view)
    return [each.told(reasons) for each in weighed[:_SHOWN]]
