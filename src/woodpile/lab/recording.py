"""Keeping the deals of a simulation, and saving them as a record."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from woodpile.engine.lending import lent
from woodpile.engine.rng import Random, derive
from woodpile.engine.state import OVER
from woodpile.files import write_file
from woodpile.lab.sums import Played
from woodpile.lab.tally import Players
from woodpile.table import Game
from woodpile.table.deal import resume
from woodpile.table.internals import joined_matches, rules_of
from woodpile.table.notes import Notes
from woodpile.table.records import format_record, limits


def _at_random(game: Game, seed: int, block: int) -> Players:
    """The moves that a `Runner` makes when it has no players, which it is too quick to keep."""
    state, dice = rules_of(game).new_state(False), Random(derive(seed, "play"))
    dice.select(block, 0)

    def play(dealt: list[int], dealer: int, carry: int, _number: int) -> list[int]:
        state.begin(lent(dealt), dealer, carry)
        steps = []
        while state.turn != OVER:
            steps.append(int(state.random_move(dice)))
            state.apply(steps[-1])
        return steps

    return play


def keeping(kept: list[Played], players: Players | None, game: Game, seed: int, block: int) -> Players:
    """The `players` of a block, or its random play, with each deal added to `kept`."""
    chosen = players or _at_random(game, seed, block)

    def play(dealt: list[int], dealer: int, carry: int, number: int) -> list[int]:
        steps = chosen(dealt, dealer, carry, number)
        kept.append(Played(dealt, dealer, carry, number, steps))
        return steps

    return play


def save(game: Game, kept: Sequence[Played], path: Path, notes: Notes) -> int:
    """Writes as many of the deals as a record has room for, and returns how many that is."""
    deals = [resume(game, each.dealt, each.dealer, each.carry, None, each.steps) for each in kept]
    firsts = {n for n in range(1, len(kept)) if kept[n].number == 0 or deals[n - 1].ends_match}

    def written() -> bytes:
        match = joined_matches(game, deals, firsts)
        match.notes = notes
        return format_record(match).encode()

    while len(data := written()) > limits.MOST_BYTES:
        del deals[len(deals) * limits.MOST_BYTES // len(data) :]
    write_file(path, data)
    return len(deals)
