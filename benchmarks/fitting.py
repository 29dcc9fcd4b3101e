"""How well `woodpile fit` finds the rules of deals that a camera saw.

    python benchmarks/fitting.py [--deals 50] [--matches 40] [--timed 8] [--seed 1] [GAME ...]

`expert` plays each deal under random values of all the options that `fit` searches. The record keeps the
players' names, the dealer, the moves as a spectator saw them, what a winner laid down, and the payoffs.
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from bisect import bisect
from collections import Counter
from collections.abc import Sequence

import woodpile
from woodpile.errors import OptionError
from woodpile.lab.fitting.inquiry import Inquiry, Outcome, candidates_for
from woodpile.rulebook import definition
from woodpile.table import Deal, Game
from woodpile.table.records.partial import parse_partial
from woodpile.testing.camera import filmed

GAMES = ("folk-tien-gow", "tien-gow", "six-tigers", "ho-hpai")
#: The deals of a match in which the folk pack and scoring are looked for.
LONGEST = 30


def random_rules(name: str, rng: random.Random, **fixed: object) -> Game:
    candidates = candidates_for(definition(name), [], {})
    while True:
        try:
            return Game(name, {option: rng.choice(values) for option, values in candidates.items()} | fixed)
        except OptionError:
            continue


def played(game: Game, deals: int, rng: random.Random, bot: str = "expert") -> list[Deal]:
    match, player = game.match(rng.getrandbits(32), deals), woodpile.bot(bot, seed=rng.getrandbits(32))
    while not match.over:
        deal = match.next_deal()
        while deal.turn is not None:
            deal.play(player.choose(deal.view(deal.turn)))
    return match.deals


def fitted(deals: Sequence[Deal]) -> Outcome:
    return Inquiry([parse_partial(filmed(deals).encode(), "film")], {}).run()


def verdicts(name: str, deals: int, seed: int, bot: str = "expert") -> Counter[str]:
    """What became of the true values and of the others, over so many single deals."""
    rng, counts = random.Random(f"{name} {seed}"), Counter[str]()
    for _ in range(deals):
        game = random_rules(name, rng)
        for option, finding in fitted(played(game, 1, rng, bot)).findings.items():
            sorts = {
                "possible": finding.possible,
                "ruled out": [value for value, _ in finding.ruled_out],
                "undecided": finding.undecided,
            }
            for sort, values in sorts.items():
                counts.update(f"{'true' if v == game.options[option] else 'other'} {sort}" for v in values)
    return counts


def deals_to_settle(matches: int, seed: int) -> dict[tuple[str, object], list[int]]:
    """For each folk pack and scoring, the deal by which all others were ruled out; past `LONGEST` if none."""
    rng, found = random.Random(seed), dict[tuple[str, object], list[int]]()
    for _ in range(matches):
        game = random_rules("folk-tien-gow", rng, players=3, bidding=False, civil_beats=False)
        outcome = fitted(played(game, LONGEST, rng))
        starts = [deal.line for deal in outcome.records[0].deals]
        for option in ("pack", "scoring"):
            possible, ruled_out, undecided = outcome.findings[option]
            last = max(bisect(starts, refutation.fault.line) for _, refutation in ruled_out)
            settled = len(possible) == 1 and not undecided
            found.setdefault((option, game.options[option]), []).append(
                max(last, 1) if settled else LONGEST + 1
            )
    return found


def ten_to_one(name: str, matches: int, seed: int) -> tuple[float, float]:
    """The CPU seconds for one deal and for ten, as means over matches and their first deals."""
    rng, seconds = random.Random(f"{name} {seed}"), [0.0, 0.0]
    for _ in range(matches):
        deals = played(random_rules(name, rng), 10, rng)
        for place, some in enumerate((deals[:1], deals)):
            start = time.process_time()
            fitted(some)
            seconds[place] += (time.process_time() - start) / matches
    return seconds[0], seconds[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--deals", type=int, default=50, help="single deals of each game")
    parser.add_argument("--matches", type=int, default=40, help="matches to find the folk rules in")
    parser.add_argument("--timed", type=int, default=8, help="matches of each game to time")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for name in given.games:
        counts = verdicts(name, given.deals, given.seed)
        print(name, ", ".join(f"{sort} {count}" for sort, count in sorted(counts.items())), flush=True)
        if given.timed:
            one, ten = ten_to_one(name, given.timed, given.seed)
            print(f"  one deal {one:.2f} s, ten {ten:.2f} s: {ten / one:.1f} times", flush=True)
    for (option, value), deals in sorted(deals_to_settle(given.matches, given.seed).items()):
        print(
            f"{option}={value}: median {statistics.median(deals)}, most {max(deals)}, of {len(deals)} matches"
        )


if __name__ == "__main__":
    main()
