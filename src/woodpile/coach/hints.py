"""Hints: a seat's best turns, each with its worth and a reason. They are made from a view alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import hypot

from woodpile.bots.master import Master
from woodpile.bots.worth import Worth
from woodpile.coach.reasons import Reasons
from woodpile.errors import WoodpileError
from woodpile.table import Move, View, checks
from woodpile.table.internals import rules_of
from woodpile.table.turns import is_forced, notation, owed
from woodpile.words import tr

_SHOWN = 3
#: The seed of a hint's samples, unless another is asked for.
SEED = 0
#: A turn with no choice, of which a review has many, gets so small a part of the playouts.
_FORCED = 8

#: `Master.appraise` or `Master.guess`.
Worths = Callable[[View, Iterable[Move]], list[Worth]]


@dataclass(frozen=True)
class Hint:
    """One way to make a turn: `move` is its notation, which may put several pieces down.

    `chips` is the payoff of the deal to be expected from it, and `loss` how far that is behind the best turn.
    Each has its margin of error, at 95%. A hint that was not `searched` is the network's first guess: its
    margins are not known, and are given as 0.
    """

    move: str
    name: str
    pieces: tuple[str, ...]
    chips: float
    margin: float
    loss: float
    loss_margin: float
    reason: str
    searched: bool = True


@dataclass(frozen=True)
class Weighed:
    """A `Hint` without its words."""

    turn: tuple[Move, ...]
    chips: float
    margin: float
    loss: float
    loss_margin: float
    searched: bool = True

    def told(self, reasons: Reasons) -> Hint:
        turn = self.turn
        pieces = tuple(code for move in turn for code in move.pieces)
        figures = (self.chips, self.margin, self.loss, self.loss_margin)
        chips, margin, loss, loss_margin = (round(figure, 2) for figure in figures)
        name, reason = reasons.name(turn), reasons.reason(turn)
        return Hint(notation(turn), name, pieces, chips, margin, loss, loss_margin, reason, self.searched)


class Appraiser:
    """Weighs the turns of the seat to move. Hints and reviews both read it, so that their figures agree.

    Downs that go together are weighed one after another: the best first piece, then each second one with it.
    """

    def __init__(self, view: View, worths: Worths, midway: bool = False) -> None:
        self._view, self._worths = view, worths
        self._later: dict[Move, Appraiser] = {}
        if midway and is_forced(view):  # of later downs only the loss counts, and here there can be none
            self._firsts = [Weighed((move,), 0, 0, 0, 0) for move in view.legal_moves()]
        else:
            self._firsts = self._appraised()

    @classmethod
    def of(cls, view: View, seed: int, playouts: int, search: bool = True) -> Appraiser:
        """With about so many playouts for the whole turn, unless it is not to `search` and can guess."""
        master = Master(seed, max(1, playouts // owed(view) // (_FORCED if is_forced(view) else 1)))
        return cls(view, master.appraise if search else master.guess)

    def ranked(self) -> list[Weighed]:
        """The turns that are worth a thought, from the best."""
        book = rules_of(self._view.game).book
        downs = [first for first in self._firsts if book.repeats(first.turn[0])]
        if not downs or owed(self._view) == 1:
            return self._firsts
        whole = [_joined(downs[0], rest) for rest in self._after(downs[0]).ranked()]
        return sorted(whole + [each for each in self._firsts if each not in downs], key=lambda w: w.loss)

    def weigh(self, turn: Sequence[Move]) -> Weighed:
        """Any legal turn, in whatever order its pieces went down. One that is `ranked` is given as there."""
        rest = list(turn)
        firsts = [each for each in self._firsts if each.turn[0] in rest]
        first = next(each for each in firsts or self._appraised(rest[0]) if each.turn[0] in rest)
        rest.remove(first.turn[0])
        return _joined(first, self._after(first).weigh(rest)) if rest else first

    def _appraised(self, *also: Move) -> list[Weighed]:
        worths = self._worths(self._view, also)
        return [Weighed((w.move,), w.chips, w.margin, w.loss, w.loss_margin, w.searched) for w in worths]

    def _after(self, down: Weighed) -> Appraiser:
        move = down.turn[0]
        if move not in self._later:
            # A seat learns nothing from its own down, so any sample gives the view that it would have.
            sample = self._view.sample(0)
            sample.play(move)
            self._later[move] = Appraiser(sample.view(self._view.seat), self._worths, midway=True)
        return self._later[move]


def _joined(first: Weighed, rest: Weighed) -> Weighed:
    return replace(
        first,
        turn=first.turn + rest.turn,
        chips=first.chips - rest.loss,
        loss=first.loss + rest.loss,
        loss_margin=hypot(first.loss_margin, rest.loss_margin),
    )


def budget(view: View, playouts: int | None, search: bool) -> int:
    """The playouts for a turn. Working that out may take some, so it is left undone where none are needed."""
    master = Master(0, playouts)
    return master.playouts(view) if search or not master.can_guess(view.game) else 1


def hints(view: View, *, playouts: int | None = None, seed: int = SEED, search: bool = True) -> list[Hint]:
    """The best few turns of the seat to move, the best first. The same view gives the same hints.

    Without `search` they come at once, from the network alone, if the game has one that knows their worth.
    """
    if not isinstance(view, View):
        raise WoodpileError(tr("Hints are made from a View: give deal.view(deal.turn)."))
    if not view.legal_moves():
        raise WoodpileError(tr("There is a hint only when it is your turn."))
    appraiser = Appraiser.of(view, checks.seed(seed), budget(view, playouts, search), search)
    reasons = Reasons(view)
    return [each.told(reasons) for each in appraiser.ranked()[:_SHOWN]]
