"""Several bots against each other: a `Duel` for each pairing, all on the same shuffles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from woodpile.bots.playing import checked
from woodpile.errors import WoodpileError
from woodpile.lab import running
from woodpile.lab.duel import Duel, Standing
from woodpile.lab.sums import Sums
from woodpile.table import Game
from woodpile.words import tr
from woodpile.words.typed import quoted


def _distinct(typed: Sequence[str]) -> list[str]:
    bots = [checked(bot) for bot in typed]
    for place, bot in enumerate(bots):
        if bot in bots[:place]:
            raise WoodpileError(tr("The bot {name} is given twice.", name=quoted(bot)))
    return bots


@dataclass(frozen=True)
class Tournament(running.Experiment[list[Standing]]):
    """A block is that block of every duel, and `deals` are those of one duel."""

    duels: tuple[Duel, ...]

    @classmethod
    def plan(
        cls, game: Game, challengers: Sequence[str], tables: Sequence[str], deals: int, seed: int
    ) -> Tournament:
        """Each challenger meets a table of each of `tables` but itself, where it would only break even."""
        opponents = _distinct(tables)
        duels = tuple(
            Duel.plan(game, challenger, against, deals, seed)
            for challenger in _distinct(challengers)
            for against in opponents
            if against != challenger
        )
        return cls(duels[0].seed, duels[0].deals, duels[0].block_length, duels)

    def participants(self) -> tuple[list[Game], list[str]]:
        bots = [bot for duel in self.duels for bot in (duel.challenger, duel.against)]
        return [self.duels[0].game], list(dict.fromkeys(bots))

    def play(self, blocks: range) -> list[Sums]:
        return [sums for duel in self.duels for sums in duel.play(blocks)]

    def result(self, sums: list[Sums]) -> list[Standing]:
        each = len(sums) // len(self.duels)
        return [duel.result(sums[n * each : (n + 1) * each]) for n, duel in enumerate(self.duels)]
