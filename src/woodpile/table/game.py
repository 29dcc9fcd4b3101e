"""A game under one set of options."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from woodpile import rulebook
from woodpile.engine.definition import MOST_CARRY, Definition
from woodpile.engine.observing.observer import Frame, Observer
from woodpile.engine.options import Value
from woodpile.errors import WoodpileError
from woodpile.rulebook import definition
from woodpile.table import checks, dealing
from woodpile.table.deal import Deal, Luck, resume
from woodpile.table.match import Match
from woodpile.words import tr


def games() -> list[str]:
    """The names of all the games."""
    return rulebook.names()


def load(name: str, /, preset: str | None = None, **options: object) -> Game:
    """A game by its name. Options that are not given come from the `preset`, or else are the defaults.

    >>> load("tien-gow", preset="simple", banker="rising").options["bonuses"]
    False
    """
    return Game(name, options, preset)


@lru_cache(maxsize=512)
def _frame(game: Game, extras: bool) -> Frame:
    return game._definition.frame(game._options, extras)


class Game:
    """A game with a value for each of its options. It never changes. `woodpile.load` makes one."""

    def __init__(
        self, name: str | Definition, options: Mapping[str, object], preset: str | None = None
    ) -> None:
        self._definition = name if isinstance(name, Definition) else definition(name)
        self._options = self._definition.resolve(preset, options)
        self._presenter = self._definition.build(self._options)
        self._rules = self._presenter.rules
        self._hash = hash((self.name, *self._options.items()))

    @property
    def name(self) -> str:
        """The name that `woodpile.load` takes."""
        return self._definition.name

    @property
    def title(self) -> str:
        """The name to show to people."""
        return tr(self._definition.title)

    @property
    def options(self) -> dict[str, Value]:
        """Every option's value."""
        return dict(self._options)

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._rules.seats

    @property
    def match_length(self) -> int:
        """The deals in a match, unless another number is asked for."""
        return self._definition.match_length

    def deal(
        self,
        seed: int | None = None,
        *,
        hands: Sequence[str] | None = None,
        stock: str = "",
        dealer: int = 0,
        carry: int = 0,
    ) -> Deal:
        """A new deal.

        With no `hands`, the pack is shuffled and the deal makes its own chance moves: by `seed`, or with
        none from the operating system's randomness. With `hands`, one for each seat, and `stock`, the rest
        of the pack from the top, it waits for the caller to make the chance moves, unless given a `seed`.
        """
        return self._deal(None if seed is None else checks.seed(seed), 0, hands, stock, dealer, carry)

    def match(
        self, seed: int | None = None, deals: int | None = None, *, names: Sequence[str] | None = None
    ) -> Match:
        """A match of `deals` deals, by default `match_length`. `names` are the players', for its record."""
        return Match(self, seed, self.match_length if deals is None else deals, names)

    def _deal(
        self, seed: int | None, number: int, hands: object, stock: object, dealer: object, carry: object
    ) -> Deal:
        """The deal of this `number` in the match of `seed`."""
        rules = self._rules
        dealer = checks.number("dealer", dealer, 0, rules.seats - 1)
        carry = checks.number("carry", carry, 0, MOST_CARRY)
        if carry and not rules.carries:
            raise WoodpileError(
                tr("Under these rules nothing is carried from deal to deal, so carry must be 0.")
            )
        if hands is not None:
            dealt = dealing.given(rules, hands, stock, dealer)
        elif stock:
            raise WoodpileError(tr("A stock can be given only together with the hands."))
        elif seed is None:
            dealt, seed = dealing.shuffled_by_system(rules), checks.seed(None)
        else:
            dealt = dealing.shuffled(rules, seed, number)
        return resume(self, dealt, dealer, carry, None if seed is None else (seed, number), [])

    def _observer(self, told: bool = False, extras: bool = False) -> Observer:
        """A new state, with what follows it."""
        make = self._definition.observer
        return make(self._rules.new_state(told or getattr(make, "reads_story", False)), _frame(self, extras))

    def _resume(self, dealt: list[int], dealer: int, carry: int, luck: Luck, steps: list[int]) -> Deal:
        return resume(self, dealt, dealer, carry, luck, steps)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Game)
            and self._definition is other._definition
            and self._options == other._options
        )

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        declared = self._definition.options
        changed = [
            f", {name}={value!r}" for name, value in self._options.items() if value != declared[name].default
        ]
        return f"woodpile.load({self.name!r}{''.join(changed)})"

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self.name, self._options)
