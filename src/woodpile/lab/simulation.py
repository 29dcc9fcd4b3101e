"""Playing many deals, on one core or several."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.bots import bot, level
from woodpile.engine.rng import derive
from woodpile.errors import WoodpileError
from woodpile.lab.report import Report, summarise
from woodpile.lab.tally import Players, Runner, Tally
from woodpile.table import Deal, Game, checks, load
from woodpile.words import tr

#: Blocks are numbered below 2**32.
_MOST_DEALS = 4 * 10**9
#: Compiled loops ignore Ctrl-C, and a match is one such loop.
_LONGEST_MATCH = 100_000
_MOST_WORKERS = 256
_SHARES_PER_WORKER = 4


@dataclass(frozen=True)
class _Plan:
    """A simulation, cut into numbered blocks of `match_length` deals that can be played anywhere."""

    game: Game
    bots: list[str]
    seed: int
    deals: int
    match_length: int

    def play(self, blocks: range) -> Tally:
        runner = Runner(self.game._rules, self.seed)
        all_random = set(self.bots) == {"random"}
        for block in blocks:
            deals = min(self.match_length, self.deals - block * self.match_length)
            runner.run(block, deals, None if all_random else self._players(block))
        return runner.tally

    def _players(self, block: int) -> Players:
        bots = [bot(name, derive(self.seed, f"bot {block} {seat}")) for seat, name in enumerate(self.bots)]

        def play(dealt: list[int], dealer: int, carry: int, number: int) -> list[int]:
            deal = Deal(
                self.game, vec[i64](dealt), dealer, carry, (derive(self.seed, f"block {block}"), number)
            )
            while (seat := deal.turn) is not None:
                deal.play(bots[seat].choose(deal.view(seat)))
            return deal._steps(0, len(deal.history))

        return play


def simulate(
    game: Game | str,
    deals: int = 1000,
    bots: str | Sequence[str] = "random",
    seed: int | None = None,
    workers: int = 1,
    match_length: int | None = None,
) -> Report:
    """Has bots play `deals` deals, in matches of `match_length` (by default the game's), and reports.

    `bots` is one name, or one for each seat. The same `seed` gives the same report with any number of
    `workers`, which are processes; with no seed, the report has the one that was drawn.
    """
    if not isinstance(game, Game):
        game = load(game)
    names = list(bots) if isinstance(bots, (list, tuple)) else [bots] * game.seats
    if len(names) != game.seats:
        raise WoodpileError(tr("Name one bot, or one for each of the {n} seats.", n=game.seats))
    plan = _Plan(
        game,
        [level(name) for name in names],
        checks.seed(seed),
        checks.number("deals", deals, 1, _MOST_DEALS),
        checks.number(
            "match_length", game.match_length if match_length is None else match_length, 1, _LONGEST_MATCH
        ),
    )
    blocks = range(-(-plan.deals // plan.match_length))
    workers = min(checks.number("workers", workers, 1, _MOST_WORKERS), len(blocks))
    tally = plan.play(blocks) if workers == 1 else _in_parallel(plan, blocks, workers)
    return summarise(tally, game, plan.bots, plan.seed, plan.match_length)


def _in_parallel(plan: _Plan, blocks: range, workers: int) -> Tally:
    import multiprocessing
    import signal

    shares = workers * _SHARES_PER_WORKER
    total = Tally(plan.game.seats)
    # Ctrl-C is for this process alone: leaving the block ends the workers.
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for tally in pool.imap_unordered(plan.play, [blocks[start::shares] for start in range(shares)]):
            total.add(tally)
    return total
