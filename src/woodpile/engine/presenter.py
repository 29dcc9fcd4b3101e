"""How a game looks: its table as zones, and its words. A presenter is given only a `Sight`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from woodpile.engine.pack import Kinds
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE, Rules
from woodpile.engine.story import hand_of
from woodpile.words import mark, tr


@final
class Zone:
    """A part of the table that belongs to a seat, or to `NO_SEAT`.

    A "hand", "row" or "pile" shows the pieces of the place `name`. A pile is stacked `depth` high.
    A "badge" shows its `label`, and `hint` explains it. A zone that is `lit` draws the eye.
    """

    def __init__(
        self,
        kind: str,
        name: str,
        seat: int,
        label: str = "",
        hint: str = "",
        lit: bool = False,
        depth: int = 1,
    ) -> None:
        self.kind: Final = kind
        self.name: Final = name
        self.seat: Final = seat
        self.label: Final = label
        self.hint: Final = hint
        self.lit: Final = lit
        self.depth: Final = depth


@final
class Group:
    """Pieces with a label: a combination in a hand, or a line of the chart."""

    def __init__(self, label: str, kinds: Kinds) -> None:
        self.label: Final = label
        self.kinds: Final = kinds


@final
class Offer:
    """A button for the legal moves of one verb. A verb that repeats takes `count` pieces at once."""

    def __init__(self, verb: str, label: str, count: int = 0) -> None:
        self.verb: Final = verb
        self.label: Final = label
        self.count: Final = count


class Presenter:
    """The table of a game. In its sentences, `{who}` is left for the front end to fill with a name."""

    def __init__(self, rules: Rules) -> None:
        self.rules: Final = rules

    def zones(self, sight: Sight) -> list[Zone]:
        zones = [Zone("hand", hand_of(seat), seat) for seat in range(self.rules.seats)]
        return [*zones, self.dealer_badge(sight)]

    def dealer_badge(self, sight: Sight) -> Zone:
        return Zone("badge", "dealer", sight.dealer, tr("Dealer"), tr("The dealer acts first."), lit=True)

    def prompt(self, sight: Sight) -> str:
        """What the seat to move has to decide."""
        return tr("Your turn.")

    def offers(self, sight: Sight) -> list[Offer]:
        verbs = {move.verb: self.rules.book.verbs[move.verb] for move in sight.legal}
        return [Offer(word, tr(verb.label)) for word, verb in verbs.items()]

    def lifted(self, sight: Sight) -> list[int]:
        """The kinds to raise from the hand, as those worth a look now."""
        return []

    def notes(self, sight: Sight, hand: list[int]) -> list[Group]:
        """What the seat's hand holds that is worth pointing out."""
        return []

    def recall(self, sight: Sight) -> list[tuple[int, Kinds, str]]:
        """The last trick, as each seat's pieces and whether they "won", were "up" or went "down"."""
        return []

    def combinations(self) -> list[tuple[str, list[Group]]]:
        """The chart's part on combinations: each sort's rule, and its members from high to low."""
        return []

    def verdict(self, sight: Sight, winner: int) -> str:
        """How the deal ended. `{who}` is the winner."""
        return mark("Nobody won this deal.") if winner == NONE else mark("{who} won the deal.")

    def plays_within(self, hand: list[int], allowed: list[int]) -> list[Group]:
        """The combinations among the plays `allowed` that `hand` holds, less those inside a larger one."""
        table = self.rules.table
        held = [kinds for n in allowed if len(kinds := table.plays[n].kinds) > 1 and _within(kinds, hand)]
        largest = [kinds for kinds in held if not any(o != kinds and _within(kinds, o) for o in held)]
        return [Group(table.describe(kinds), kinds) for kinds in sorted(largest)]


def _within(kinds: Sequence[int], others: Sequence[int]) -> bool:
    return all(others.count(kind) >= kinds.count(kind) for kind in kinds)
