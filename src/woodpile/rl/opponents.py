"""The moves of a batch's opponents, for many tables at a time."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field
from typing import Protocol, cast

from woodpile import bots
from woodpile.bots.expert import Expert
from woodpile.bots.given import Given
from woodpile.bots.network import Network
from woodpile.bots.playing import checked, legal_choice
from woodpile.bots.policy import fitted
from woodpile.encoding.tables import Table
from woodpile.engine.rng import derive
from woodpile.table import Deal, Game
from woodpile.table.deal import resume
from woodpile.table.internals import make_step


class Opponents(Protocol):
    def choose(self, tables: list[Table]) -> list[int]:
        """An action for the seat to move at each table."""


def opponents_for(name: str, games: list[Game]) -> Opponents:
    """`name` is a checked one, and `games` has each table's game."""
    if name == "random":
        return _AtRandom()
    bots.warn_if_slow([name], games[0])
    if bots.level_of(name) == "expert":
        expert = cast("Expert", bots.bot(name, 0))
        policies = {game: policy for game in set(games) if (policy := expert.policy(game))}
        if len(policies) == len(set(games)):
            return _ByNetwork({game: policy.network for game, policy in policies.items()}, games)
    return _ByViews(name, games)


class _AtRandom:
    def choose(self, tables: list[Table]) -> list[int]:
        return [table.state.random_move(table.rng) for table in tables]


class _ByNetwork:
    """`expert`'s moves, straight from each table's observer."""

    def __init__(self, networks: dict[Game, Network], games: list[Game]) -> None:
        self._recipe = networks, games
        evaluators = {game: fitted(network, game).evaluator() for game, network in networks.items()}
        self._evaluators = [evaluators[game] for game in games]

    def __reduce__(self) -> tuple[object, ...]:
        return _ByNetwork, self._recipe

    def choose(self, tables: list[Table]) -> list[int]:
        actions = []
        for table in tables:
            evaluator = self._evaluators[table.index]
            evaluator.look(table.observer)
            actions.append(evaluator.best())
        return actions


@dataclass
class _Followed:
    """A table's deal of this `number`, after so many `steps`, and the bots that have moved in it."""

    number: int
    deal: Deal
    steps: int
    seated: dict[int, bots.Bot] = field(default_factory=dict)


class _ByViews:
    """Any bot's moves. A batch has no views, so each table's deal is followed in a `Deal` that has."""

    def __init__(self, name: str, games: list[Game]) -> None:
        self._name = name
        self._games = games
        self._followed: dict[int, _Followed] = {}

    def choose(self, tables: list[Table]) -> list[int]:
        return [self._choose(table) for table in tables]

    def _choose(self, table: Table) -> int:
        followed, seat = self._follow(table), table.state.turn
        if seat not in followed.seated:
            # The seed is drawn from a copy, so that the table's dice are left as they were.
            followed.seated[seat] = bots.bot(self._name, derive(copy(table.rng).bits(), f"opponent {seat}"))
        return legal_choice(followed.deal.view(seat), followed.seated[seat], self._name).number

    def _follow(self, table: Table) -> _Followed:
        followed = self._followed.get(table.index)
        if followed is None or followed.number != table.begun:
            dealt, dealer, carry, _steps = table.position()
            deal = resume(self._games[table.index], dealt, dealer, carry, None, [])
            followed = self._followed[table.index] = _Followed(table.begun, deal, 0)
        for step in table.steps[followed.steps :]:
            make_step(followed.deal, step)
        followed.steps = len(table.steps)
        return followed

    def __getstate__(self) -> tuple[object, list[Game], dict[int, _Followed]]:
        return self._name.source if isinstance(self._name, Given) else self._name, self._games, self._followed

    def __setstate__(self, state: tuple[object, list[Game], dict[int, _Followed]]) -> None:
        source, self._games, self._followed = state
        self._name = checked(source)
