"""How often the review flags moves that the solver proves wrong, and moves that it proves right.

    python benchmarks/blunders.py [--deals 200] [--seed 1] [--playouts N]

In an ending of the bots' own play, the pieces that the player has not seen are laid out in every possible
way, and each layout is solved. A blunder is worse than one other move in all of them; a proven move is among
the best in all of them. The review finds mistakes without the solver, and asks it only before it accuses.
"""

from __future__ import annotations

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations
from typing import TypeVar

import woodpile
from woodpile import bots
from woodpile.bots.solver import Solution, solve
from woodpile.coach.review import judge
from woodpile.engine.trick.state import DOWN
from woodpile.table import Deal, Game, Move
from woodpile.table.deal import resume
from woodpile.table.internals import rules_of
from woodpile.table.turns import midway, owed, turns_of

#: In these, what comes next depends on the hands and the open play, and not on who put down what.
GAMES = ("tien-gow", "ancient-tiles", "folk-tien-gow", "xian-pai")
MOST_LAYOUTS = 3000
#: Layouts that are tried at random first, since a few of them refute most claims.
_SCREENING = 12

T = TypeVar("T")


def _shares(pool: list[int], sizes: Sequence[int]) -> Iterator[list[list[int]]]:
    """Every different way to draw hands of these sizes from a sorted pool. What is left comes last."""
    if not sizes:
        yield [pool]
        return
    for hand in dict.fromkeys(combinations(pool, sizes[0])):
        rest = list(pool)
        for kind in hand:
            rest.remove(kind)
        for others in _shares(rest, sizes[1:]):
            yield [list(hand), *others]


class Layouts:
    """Every deal that the seat to move could be facing. Some that the play so far rules out are among them,
    which only makes a proof harder.
    """

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        rules, history = rules_of(deal.game), deal.history
        self._others = [seat for seat in range(rules.seats) if seat != deal.turn]
        movers = [seat for seat, moves in turns_of(deal) for _ in moves]
        #: The places in the history of each other seat's downs.
        self._downs = {
            seat: [n for n, move in enumerate(history) if movers[n] == seat and move.verb == DOWN.word]
            for seat in self._others
        }
        hands = {seat: list(rules.pack.kinds(" ".join(deal.view(seat).hand))) for seat in self._others}
        hidden = {seat: hands[seat] + [history[n].kinds[0] for n in self._downs[seat]] for seat in hands}
        self._shown = [
            list((Counter(rules.pack.kinds(hand)) - Counter(hidden.get(seat, []))).elements())
            for seat, hand in enumerate(deal.hands)
        ]
        self._pool = sorted([*rules.pack.kinds(deal.stock), *(k for kinds in hidden.values() for k in kinds)])
        self._sizes = [len(hand) for hand in hands.values()]

    def shares(self) -> Iterator[list[list[int]]]:
        return _shares(self._pool, self._sizes)

    def random_share(self, rng: random.Random) -> list[list[int]]:
        pool = rng.sample(self._pool, len(self._pool))
        return [*([pool.pop() for _ in range(size)] for size in self._sizes), pool]

    def deal(self, share: list[list[int]]) -> Deal:
        real, rest = self._deal, list(share[-1])
        first_down, seats = rules_of(real.game).book.first(DOWN.word), real.game.seats
        steps, hands = [move.number for move in real.history], [list(shown) for shown in self._shown]
        for seat, hand in zip(self._others, share, strict=False):
            hands[seat] += hand
            for place in self._downs[seat]:
                hands[seat].append(rest.pop())
                steps[place] = first_down + hands[seat][-1]
        dealt = [kind for place in range(seats) for kind in hands[(real.dealer + place) % seats]]
        return resume(real.game, dealt + rest, real.dealer, real.carry, None, steps)


def _prove(deal: Deal, claims: list[T], holds: Callable[[T, Solution], bool], rng: random.Random) -> list[T]:
    """The claims that hold in every layout; none, if there are too many layouts to try."""
    layouts = Layouts(deal)

    def surviving(claims: list[T], shares: Iterable[list[list[int]]]) -> list[T]:
        for share in shares:
            solution = solve(layouts.deal(share))
            if not (claims := [claim for claim in claims if holds(claim, solution)]):
                break
        return claims

    claims = surviving(claims, (layouts.random_share(rng) for _ in range(_SCREENING)))
    shares = list(islice(layouts.shares(), MOST_LAYOUTS + 1)) if claims else []
    rng.shuffle(shares)
    return surviving(claims, shares) if len(shares) <= MOST_LAYOUTS else []


def proven_blunders(deal: Deal, rng: random.Random) -> list[Move]:
    pairs = list(permutations(deal.legal_moves(), 2))
    worse = _prove(deal, pairs, lambda pair, found: found.moves[pair[0]] < found.moves[pair[1]], rng)
    return list(dict.fromkeys(move for move, _ in worse))


def proven_best(deal: Deal, rng: random.Random) -> list[Move]:
    return _prove(deal, deal.legal_moves(), lambda move, found: move in found.best, rng)


@dataclass
class Tally:
    blunders: int = 0
    caught: int = 0
    proven: int = 0
    accused: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))


def _flagged(position: Deal, move: Move, playouts: int | None) -> bool:
    deal = position.copy()
    deal.play(move)
    return judge(deal, len(position.history), playouts).mistake


def _endings(game: Game, seed: int) -> list[Deal]:
    """The positions of one deal in which a player with two pieces left has to choose one move."""
    deal, bot = game.deal(seed), bots.bot("expert", seed)
    endings = []
    while (turn := deal.turn) is not None:
        view = deal.view(turn)
        if len(view.hand) == 2 and len(view.legal_moves()) > 1 and owed(view) == 1 and not midway(deal):
            endings.append(deal.copy())
        deal.play(bot.choose(view))
    return endings


def measure(name: str, wanted: int, seed: int, playouts: int | None = None) -> Tally:
    """Plays deals until so many have had a blunder planted, and so many have had their proven moves tried."""
    game, rng, tally, tried = woodpile.load(name), random.Random(seed), Tally(), 0
    while min(tally.blunders, tried) < wanted:
        endings = _endings(game, rng.getrandbits(64))
        rng.shuffle(endings)
        for ending in endings if tally.blunders < wanted else []:
            if blunders := proven_blunders(ending, rng):
                tally.blunders += 1
                tally.caught += _flagged(ending, rng.choice(blunders), playouts)
                break
        for ending in endings if tried < wanted else []:
            if best := proven_best(ending, rng):
                tried += 1
                tally.proven += len(best)
                tally.accused += sum(_flagged(ending, move, playouts) for move in best)
                break
    return tally


def _row(name: str, tally: Tally) -> str:
    caught = f"{tally.caught} ({tally.caught / tally.blunders:.1%})"
    accused = f"{tally.accused} ({tally.accused / max(1, tally.proven):.1%})"
    return f"| {name} | {tally.blunders} | {caught} | {tally.proven} | {accused} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=200, help="with a blunder each, shared among the games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--playouts", type=int, help="by default, those of a review")
    given = parser.parse_args()
    print("| Game | Blunders | Flagged | Proven moves | Flagged |")
    print("| --- | ---: | ---: | ---: | ---: |")
    total = Tally()
    for name in GAMES:
        tally = measure(name, max(1, given.deals // len(GAMES)), given.seed, given.playouts)
        total += tally
        print(_row(f"`{name}`", tally), flush=True)
    print(_row("All", total))
    print(f"\n{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
