"""Deals under random options, and what the checks do with them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from woodpile.engine.list_options import ListOption
from woodpile.engine.options import Option
from woodpile.errors import OptionError
from woodpile.native import COMPILED
from woodpile.rulebook import definition
from woodpile.table import Deal, Game, load
from woodpile.table.internals import rules_of

Check = Callable[[Deal, Random], None]

#: A deal that has not ended after so many moves is taken never to end.
MOST_MOVES = 50_000
#: The costly checks look at so many positions of a deal.
_MOST_POSITIONS = 40 if COMPILED else 8
#: So often a set of options is drawn again, if its values cannot go together.
_TRIES = 200


@dataclass(frozen=True)
class Case:
    game: Game
    seed: int
    dealer: int = 0
    carry: int = 0

    def deal(self) -> Deal:
        return self.game.deal(seed=self.seed, dealer=self.dealer, carry=self.carry)

    def rng(self) -> Random:
        return Random(self.seed)

    def __str__(self) -> str:
        return f"{self.game!r}.deal(seed={self.seed}, dealer={self.dealer}, carry={self.carry})"


def require(holds: object, problem: str, deal: Deal | None = None) -> None:
    """Like `assert`, but it works under `python -O` too, and it gives the moves that led to the problem."""
    if not holds:
        moves = "" if deal is None else "; ".join(map(str, deal.history)) or "none"
        raise AssertionError(f"{problem}\nThe moves so far: {moves}." if moves else problem)


def _values(option: Option, rng: Random) -> Iterator[object]:
    """An option's values in a random order, again and again. Of very many, most are among the smallest."""
    values = option.values()
    while isinstance(option, ListOption):
        yield from rng.sample([option.default, option.draw(rng)], 2)
    while True:
        few = values if len(values) <= 8 else [values[0], *rng.choices(values[:32], k=6), rng.choice(values)]
        yield from rng.sample(few, len(few))


def _games(name: str, rng: Random) -> Iterator[Game]:
    """The game under random options. No option repeats a value before it has had all its others."""
    values = {key: _values(option, rng) for key, option in definition(name).options.items()}
    refused = 0
    while True:
        try:
            game = load(name, **{key: next(each) for key, each in values.items()})  # type: ignore[arg-type]
        except OptionError:
            refused += 1
            if refused < _TRIES:
                continue
            game = load(name)
        refused = 0
        yield game


def random_cases(name: str, many: int, seed: object) -> Iterator[Case]:
    """So many starts. The first has the default options, and the others random ones."""
    rng = Random(f"{name} {seed}")
    games = _games(name, rng)
    for number in range(many):
        game = next(games) if number else load(name)
        carry = rng.randrange(10) if rules_of(game).carries else 0
        yield Case(game, rng.getrandbits(32), rng.randrange(game.seats), carry)


def walk(deal: Deal, rng: Random) -> Iterator[Deal]:
    """Plays the deal at random, and yields it before every move and at its end."""
    for made in count():
        yield deal
        if deal.over:
            return
        require(made < MOST_MOVES, f"The deal has not ended after {MOST_MOVES} moves. Is finish() called?")
        moves = deal.legal_moves()
        require(moves, "The deal is not over, but offer() gives no move.", None if moves else deal)
        deal.play(rng.choice(moves))


def finished(deal: Deal, rng: Random) -> Deal:
    for _ in walk(deal, rng):
        pass
    return deal


def positions(deal: Deal, rng: Random, most: int = _MOST_POSITIONS) -> Iterator[Deal]:
    """Like `walk`, but of a long deal it yields only the start, the end and random points between."""
    seed = rng.getrandbits(32)
    length = sum(1 for _ in walk(deal.copy(), Random(seed)))
    chosen = {0, length - 1, *rng.sample(range(length), min(most, length))}
    return (position for number, position in enumerate(walk(deal, Random(seed))) if number in chosen)


def restarted(deal: Deal) -> Deal:
    """The same start, waiting for every move, even those of chance."""
    return deal.game.deal(hands=deal.hands, stock=deal.stock, dealer=deal.dealer, carry=deal.carry)


def snapshot(deal: Deal) -> tuple[object, ...]:
    """A deal as it can be observed, by a spectator and by one seat after another."""
    views = [deal.view(seat).to_json() for seat in [None, len(deal.history) % deal.game.seats]]
    moves = [str(move) for move in deal.history]
    return deal.hands, deal.stock, deal.dealer, deal.carry, moves, deal.turn, deal.payments, views
