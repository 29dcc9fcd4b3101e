"""One bot against a table of another, on duplicate deals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from woodpile.bots import DEFAULT, Spec, caveats, warn_if_slow
from woodpile.bots.playing import all_checked
from woodpile.engine.lending import lent
from woodpile.lab import players, running, tally
from woodpile.lab.measures import Measure, of_seat, place_title
from woodpile.lab.result import Reportable
from woodpile.lab.sums import Estimate, Sums
from woodpile.table import Game, checks, load
from woodpile.table.internals import rules_of
from woodpile.words import tr

if TYPE_CHECKING:
    from woodpile.lab.reports.document import Document


@dataclass(frozen=True)
class Standing(Reportable):
    """The result of `arena`, over `sets` shuffles that made `deals` deals.

    `measures` has the challenger's figures by name, as `(mean, low, high)`: "challenger.chips" and
    "challenger.wins", and the same for "dealer", "dealer+1" and so on, by where it sat.
    """

    game: Game
    challenger: str
    against: str
    seed: int
    deals: int
    sets: int
    measures: dict[str, Estimate]

    @property
    def chips(self) -> Estimate:
        """The challenger's chips a deal."""
        return self.measures["challenger.chips"]

    @property
    def caveats(self) -> list[str]:
        """A sentence for each bot that was not trained on the rules that it played, or has no weights."""
        return caveats([self.challenger, self.against], [self.game])

    def _document(self, chosen: Sequence[str]) -> Document:
        from woodpile.lab.reports.results import of_standing

        return of_standing(self, self.deals, chosen)


def challenger_measures(game: Game) -> list[Measure]:
    """The first two are over a whole set, and the others over one deal of it."""
    found = of_seat("challenger", "deal", tr("In every seat"), 0, 1)
    for place in range(game.seats):
        name = f"dealer+{place}" if place else "dealer"
        found += of_seat(name, "from_dealer", place_title(place), 2 * place, 2 * place + 1)
    return found


@dataclass(frozen=True)
class Duel(running.Experiment[Standing]):
    """A block is a set: one shuffle, played once with the challenger in each seat."""

    game: Game
    challenger: str
    against: str

    @classmethod
    def plan(cls, game: Game | str, challenger: Spec, against: Spec, deals: int, seed: int | None) -> Duel:
        game = game if isinstance(game, Game) else load(game)
        sets = -(-checks.number("deals", deals, 1, running.MOST_DEALS) // game.seats)
        bots = all_checked([challenger, against])
        warn_if_slow(bots, game)
        return cls(checks.seed(seed), sets * game.seats, game.seats, game, *bots)

    def participants(self) -> tuple[list[Game], list[str]]:
        return [self.game], [self.challenger, self.against]

    def play(self, blocks: range) -> list[Sums]:
        seats = self.game.seats
        runner = tally.Runner(
            rules_of(self.game), self.seed, [], [-1] * len(rules_of(self.game).book.moves), True
        )
        whole, by_place = tally.Tally(2), tally.Tally(2 * seats)
        for block in blocks:
            row, places = lent([0] * 2), lent([0] * 2 * seats)
            for place in range(seats):
                runner.run(block, 1, self._table(block, place))
                first = tally.seat_column(0, place)
                for index, column in enumerate((tally.CHIPS_FROM_DEALER, tally.WINS_FROM_DEALER)):
                    places[2 * place + index] = runner.row[first + column]
                    row[index] += runner.row[first + column]
            whole.add(row, seats)
            by_place.add(places, 1)
        return [Sums.of(whole), Sums.of(by_place)]

    def _table(self, block: int, place: int) -> tally.Players:
        """The challenger sits so many places after the dealer, whom a die may pick."""

        def play(dealt: list[int], dealer: int, carry: int, number: int) -> list[int]:
            specs = [self.against] * self.game.seats
            specs[(dealer + place) % self.game.seats] = self.challenger
            return players.table_of(self.game, specs, self.seed, block)(dealt, dealer, carry, number)

        return play

    def result(self, sums: list[Sums]) -> Standing:
        whole, by_place = sums
        found = {
            measure.name: measure.estimate(whole if measure.group == "deal" else by_place)
            for measure in challenger_measures(self.game)
        }
        return Standing(self.game, self.challenger, self.against, self.seed, whole.deals, whole.blocks, found)


def arena(
    game: Game | str,
    challenger: Spec,
    against: Spec = DEFAULT,
    deals: int = 1000,
    seed: int | None = None,
    workers: int = 1,
    *,
    cluster: str | None = None,
) -> Standing:
    """Plays one bot against a table of another. Each shuffle is played with the challenger in every seat.

    `deals` is rounded up to whole sets. A bot is given as for `woodpile.bot`: a name, a class or an instance.
    """
    return Duel.plan(game, challenger, against, deals, seed).run(workers, cluster)
