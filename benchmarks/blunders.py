"""How often the review flags moves that the solver proves wrong, and moves that it proves right.

    python benchmarks/blunders.py [--deals 200] [--seed 1] [--playouts N]

In an ending of the bots' own play, the pieces that the player has not seen are laid out in every possible
way, and each layout is solved. A blunder is worse than one other move in all of them; a proven move is among
the best in all of them. The review itself never uses the solver.
"""

from __future__ import annotations

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count, islice

import woodpile
from woodpile import bots
from woodpile.bots.solver import TooLargeError, solve
from woodpile.coach.review import judge
from woodpile.engine.trick import DOWN
from woodpile.table import Deal, Game, Move
from woodpile.table.deal import resume
from woodpile.table.turns import owed, rewound, turns_of

#: In these, what comes next depends on the hands and the open play, and not on who put down what.
GAMES = ("tien-gow", "six-tigers", "kanhu", "folk-tien-gow")
MOST_LAYOUTS = 6000
_MOST_NODES = 3000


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
        rules, history = deal.game._rules, deal.history
        self._others = [seat for seat in range(rules.seats) if seat != deal.turn]
        movers = [seat for seat, moves in turns_of(deal) for _ in moves]
        #: The places in the history of each other seat's downs.
        self._downs = {
            seat: [n for n, move in enumerate(history) if movers[n] == seat and move.verb == DOWN.word]
            for seat in self._others
        }
        hands = {seat: list(deal._state.hands.pieces(seat)) for seat in self._others}
        hidden = {seat: hands[seat] + [history[n].kinds[0] for n in self._downs[seat]] for seat in hands}
        self._shown = [
            list((Counter(rules.pack.kinds(hand)) - Counter(hidden.get(seat, []))).elements())
            for seat, hand in enumerate(deal.hands)
        ]
        self._pool = sorted([*rules.pack.kinds(deal.stock), *(k for kinds in hidden.values() for k in kinds)])
        self._sizes = [len(hand) for hand in hands.values()]

    def shares(self) -> Iterator[list[list[int]]]:
        return _shares(self._pool, self._sizes)

    def deal(self, share: list[list[int]]) -> Deal:
        real, rest = self._deal, list(share[-1])
        first_down, seats = real.game._rules.book.first(DOWN.word), real.game.seats
        steps, hands = [move.number for move in real.history], [list(shown) for shown in self._shown]
        for seat, hand in zip(self._others, share, strict=False):
            hands[seat] += hand
            for place in self._downs[seat]:
                hands[seat].append(rest.pop())
                steps[place] = first_down + hands[seat][-1]
        dealt = [kind for place in range(seats) for kind in hands[(real.dealer + place) % seats]]
        return resume(real.game, dealt + rest, real.dealer, real.carry, None, steps)


def prove(deal: Deal, rng: random.Random) -> tuple[list[Move], list[Move]]:
    """The blunders and the proven moves of a position; none, if it has too many layouts to try."""
    layouts, moves = Layouts(deal), deal.legal_moves()
    shares = list(islice(layouts.shares(), MOST_LAYOUTS + 1))
    if len(shares) > MOST_LAYOUTS:
        return [], []
    rng.shuffle(shares)
    worse = [(move, other) for move in moves for other in moves if other != move]
    best = moves
    for share in shares:
        try:
            solution = solve(layouts.deal(share), limit=_MOST_NODES)
        except TooLargeError:
            return [], []
        worse = [(move, other) for move, other in worse if solution.moves[move] < solution.moves[other]]
        best = [move for move in best if solution.moves[move] == solution.value]
        if not worse and not best:
            break
    return list(dict.fromkeys(move for move, _ in worse)), best


@dataclass
class Tally:
    blunders: int = 0
    caught: int = 0
    #: Of the blunders, those that were made with a single piece left, and so are the easiest.
    at_the_last: int = 0
    proven: int = 0
    accused: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))


def _flagged(position: Deal, move: Move, playouts: int | None) -> bool:
    deal = position.copy()
    deal.play(move)
    return judge(deal, len(position.history), playouts).mistake


def trial(game: Game, seed: int, playouts: int | None) -> Tally:
    """Plants a blunder at the first point of one deal that has one. Every proven move up to it is tried."""
    deal, bot, rng = game.deal(seed), bots.bot("expert", seed), random.Random(seed)
    while (turn := deal.turn) is not None:
        deal.play(bot.choose(deal.view(turn)))
    tally = Tally()
    for seat, moves in turns_of(deal):
        position = rewound(deal, moves.start)
        view = position.view(seat)
        if len(view.hand) > 3 or len(view.legal_moves()) == 1 or owed(view) > 1:
            continue
        blunders, proven = prove(position, rng)
        tally.proven += len(proven)
        tally.accused += sum(_flagged(position, move, playouts) for move in proven)
        if blunders:
            tally.blunders, tally.at_the_last = 1, int(len(view.hand) == 1)
            tally.caught = int(_flagged(position, rng.choice(blunders), playouts))
            break
    return tally


def measure(name: str, blunders: int, seed: int, playouts: int | None = None) -> Tally:
    """Tries deals until so many have had a blunder planted."""
    game, total = woodpile.load(name), Tally()
    for number in count():
        if total.blunders >= blunders:
            break
        total += trial(game, seed * 1_000_000 + number, playouts)
    return total


def _row(name: str, tally: Tally) -> str:
    caught = f"{tally.caught} ({tally.caught / tally.blunders:.1%})"
    accused = f"{tally.accused} ({tally.accused / max(1, tally.proven):.1%})"
    return f"| {name} | {tally.blunders} | {tally.at_the_last} | {caught} | {tally.proven} | {accused} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=200, help="with a blunder each, shared among the games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--playouts", type=int, help="by default, those of a review")
    given = parser.parse_args()
    print("| Game | Blunders | With one piece left | Flagged | Proven moves | Flagged |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    total = Tally()
    for name in GAMES:
        tally = measure(name, max(1, given.deals // len(GAMES)), given.seed, given.playouts)
        total += tally
        print(_row(f"`{name}`", tally), flush=True)
    print(_row("All", total))
    print(f"\n{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
