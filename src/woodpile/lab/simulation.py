"""Many deals of one game, under one set of rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from woodpile.bots import Spec, warn_if_slow
from woodpile.lab import players, recording, running, tally
from woodpile.lab.measures import measures, new_runner
from woodpile.lab.report import Report
from woodpile.lab.sums import Played, Sums
from woodpile.table import Game, checks, load


@dataclass(frozen=True)
class Simulation(running.Experiment[Report]):
    """A block is a match. If it `keeps` its deals, they come with its sums."""

    game: Game
    bots: list[str]
    keeps: bool = False

    @classmethod
    def plan(
        cls,
        game: Game | str,
        deals: int,
        bots: Spec | Sequence[Spec],
        seed: int | None,
        match_length: int | None,
    ) -> Simulation:
        game = game if isinstance(game, Game) else load(game)
        plan = cls(
            checks.seed(seed),
            checks.number("deals", deals, 1, running.MOST_DEALS),
            running.match_length(match_length, game.match_length),
            game,
            players.for_seats(bots, game.seats),
        )
        warn_if_slow(plan.bots, game)
        return plan

    def participants(self) -> tuple[list[Game], list[str]]:
        return [self.game], self.bots

    def play(self, blocks: range) -> list[Sums]:
        runner = new_runner(self.game, self.seed, paired=False)
        row, at_random = runner.row, set(self.bots) == {"random"}
        total = tally.Tally(len(row))
        kept: list[Played] = []
        for block in blocks:
            deals = self.deals_in(block)
            seated = None if at_random else players.table_of(self.game, self.bots, self.seed, block)
            if self.keeps:
                seated = recording.keeping(kept, seated, self.game, self.seed, block)
            runner.run(block, deals, seated)
            total.add(row, deals)
        return [Sums.of(total, kept)]

    def result(self, sums: list[Sums]) -> Report:
        (total,) = sums
        measured = measures(self.game)
        found = {measure.name: measure.estimate(total) for measure in measured}
        seated, from_dealer = (
            [
                found[measure.name]
                for measure in measured
                if measure.group == group and measure.unit == "chips"
            ]
            for group in ("seats", "from_dealer")
        )
        return Report(
            game=self.game,
            bots=self.bots,
            seed=self.seed,
            match_length=self.block_length,
            deals=total.deals,
            matches=total.total(tally.MATCHES),
            moves=total.total(tally.MOVES),
            mean_payoffs=[chips.mean for chips in seated],
            intervals=[(chips.low, chips.high) for chips in seated],
            mean_payoffs_from_dealer=[chips.mean for chips in from_dealer],
            intervals_from_dealer=[(chips.low, chips.high) for chips in from_dealer],
            measures=found,
        )


def simulate(
    game: Game | str,
    deals: int = 1000,
    bots: Spec | Sequence[Spec] = "random",
    seed: int | None = None,
    workers: int = 1,
    match_length: int | None = None,
    *,
    cluster: str | None = None,
) -> Report:
    """Has bots play `deals` deals, in matches of `match_length` (by default the game's), and reports.

    `bots` is one bot, or one for each seat. The same `seed` gives the same report with any number of
    `workers`, which are processes, and on the Dask `cluster` at that address; with no seed, the report has
    the one that was drawn.
    """
    return Simulation.plan(game, deals, bots, seed, match_length).run(workers, cluster)
