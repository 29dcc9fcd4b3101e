"""A training run, in stages that each end with a checkpoint."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from woodpile.bots import network
from woodpile.bots.network import Network, Stamp
from woodpile.bots.policy import Policy, shape_of, standard_layout
from woodpile.bots.versions import all_versions, weights_file
from woodpile.encoding.batch import Batch, check_has_choices
from woodpile.encoding.layout import Bits, layout
from woodpile.engine.options import setting
from woodpile.engine.rng import derive
from woodpile.errors import OptionError, WoodpileError, missing_extra
from woodpile.lab.training.experience import Gatherer
from woodpile.lab.training.gentleness import as_gentle_as
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.words import tr
from woodpile.words.typed import printable, quoted

if TYPE_CHECKING:
    from woodpile.lab.training.learner import Learner

#: So many tables of a stage have the standard rules, and so many more each have a set of random options.
_STANDARD, _VARIANTS = 16, 8
#: The choices that are made between two spells of learning, and the most such rounds in a stage.
ROUND = (_STANDARD + _VARIANTS) * 1024
_ROUNDS = 40
#: How likely each option is to be drawn afresh.
_CHANGE = 0.4


@dataclass(frozen=True)
class Plan:
    """`game` alone is played if the rules are `fixed`. With `against`, the other seats are `expert`'s.

    The network starts as the version `elder` of the game's weights, if that is given. Its play changes at
    `pace` percent of the usual rate.
    """

    game: Game
    fixed: bool
    moves: int
    width: int
    seed: int
    against: bool = False
    elder: int | None = None
    pace: int = 100

    def command(self) -> str:
        words = ["woodpile train", self.game.name]
        if self.fixed:
            words += [
                f"--set {setting(name, value)}"
                for name, value in definition_of(self.game).to_store(self.game.options).items()
            ]
        words += ["--against-expert"] * self.against
        words += [f"--from-version {self.elder}"] * (self.elder is not None)
        words += [f"--pace {self.pace}"] * (self.pace != 100)
        return " ".join([*words, f"--moves {self.moves} --width {self.width} --seed {self.seed}"])


@dataclass(frozen=True)
class Progress:
    """The moves and deals so far. `chips` is what the learner lately won in a deal against `expert`."""

    moves: int
    deals: int
    chips: float


def random_options(game: Game, rng: np.random.Generator) -> Game:
    """The game under some of its first options, which all have one layout."""
    while True:
        options = {}
        for name, option in definition_of(game).options.items():
            if option.first is not None and rng.random() < _CHANGE:
                values = option.first.values()
                options[name] = values[rng.integers(len(values))]
        try:
            return Game(definition_of(game), options)
        except OptionError:
            continue


def shipped(game: Game, version: int | None) -> Network:
    path = weights_file(game, version)
    if path is None:
        raise WoodpileError(tr("{game} has no trained expert yet.", game=game.title))
    return network.read(path)


def _rivals(plan: Plan) -> list[Network | None]:
    """Who has the other seats at each table, in turn, if the learner has not."""
    if plan.against:
        return [shipped(plan.game, None)]
    earlier = [version for version in all_versions(plan.game) if version <= (plan.elder or 0)]
    return [None, *(shipped(plan.game, version) for version in earlier)]


def _learner(plan: Plan, elder: Network | None) -> Learner:
    try:
        from woodpile.lab.training.learner import Learner
    except ModuleNotFoundError as error:
        raise missing_extra("train") from error
    rng = np.random.default_rng(derive(plan.seed, "first weights"))
    start = None if elder is None else Policy(elder, plan.game, extras=True)
    return Learner(plan.game, plan.width, plan.moves, plan.pace / 100, start, rng)


def _examples(games: list[Game], rng: np.random.Generator) -> Bits:
    """Some observations from random play."""
    batch, seen = Batch(games, len(games), int(rng.integers(1 << 62)), skip_forced=True, extras=True), []
    for _ in range(48):
        seen.append(batch.observations.copy())
        batch.step((rng.random(batch.masks.shape) + batch.masks).argmax(axis=1))
    return np.concatenate(seen)


def checkpoint_of(output: Path) -> Path:
    return output.with_name(f"{output.name}.checkpoint")


class Run:
    """Goes on from the checkpoint beside `output`, if there is one.

    Each stage starts new tables from the seed and its number, so stopping changes nothing in the result.
    """

    def __init__(self, plan: Plan, output: Path) -> None:
        check_has_choices(plan.game)
        self._plan, self._output = plan, output
        elder = self._elder = None if plan.elder is None else shipped(plan.game, plan.elder)
        self._rivals = _rivals(plan)
        self._learner = _learner(plan, elder)
        self._all_rounds = -(-plan.moves // ROUND)
        self._rounds = self._deals = 0
        if not (checkpoint_of(output).exists() and self._resume()):
            self._save()

    def _identity(self) -> str:
        return f"{self._plan.command()} {layout(self._plan.game, extras=True).stamp}"

    def _save(self) -> None:
        facts = network.json_array([self._identity(), self._rounds, self._deals])
        arrays = {str(number): array for number, array in enumerate(self._learner.arrays())}
        network.write_arrays(checkpoint_of(self._output), arrays | {"facts": facts})

    def _resume(self) -> bool:
        """Returns false if the checkpoint is of a run that had learned nothing yet."""
        path = checkpoint_of(self._output)
        arrays = network.read_arrays(path, 8 * network.MOST_BYTES)
        try:
            identity, self._rounds, self._deals = json.loads(arrays.pop("facts").tobytes())
            if self._rounds == 0:
                return False
            if identity == self._identity():
                self._learner.restore([arrays[str(number)] for number in range(len(arrays))])
                return True
            command = printable(str(identity).rpartition(" ")[0])
        except (KeyError, TypeError, ValueError) as error:
            raise network.not_weights(path) from error
        raise WoodpileError(
            tr(
                "{file} is the checkpoint of another run. Delete it, choose another output, or finish that "
                "run with: {command}",
                command=command,
                file=quoted(str(path)),
            )
        )

    def _games(self, rng: np.random.Generator) -> list[Game]:
        plan = self._plan
        variants = [plan.game if plan.fixed else random_options(plan.game, rng) for _ in range(_VARIANTS)]
        return [plan.game] * _STANDARD + variants

    def train(self) -> Iterator[Progress]:
        """Trains to the end, and then replaces the checkpoint with the weights."""
        while True:
            key = derive(self._plan.seed, f"stage {self._rounds}")
            rng = np.random.default_rng(key)
            games = self._games(rng)
            gatherer, examples = Gatherer(games, self._rivals, key), _examples(games, rng)
            for _ in range(min(_ROUNDS, self._all_rounds - self._rounds)):
                experience = gatherer.gather(self._network(examples, 1), ROUND)
                self._learner.learn(experience, self._rounds / self._all_rounds, rng)
                self._rounds += 1
                yield Progress(self._rounds * ROUND, self._deals + gatherer.deals, gatherer.chips)
            self._deals += gatherer.deals
            if self._rounds == self._all_rounds:
                break
            self._save()
        made = self._network(np.concatenate([examples, experience.observations]), gatherer.length)
        (made if self._elder is None else as_gentle_as(self._elder, made, self._plan.game)).save(self._output)
        checkpoint_of(self._output).unlink()

    def _network(self, examples: Bits, choices: int) -> Network:
        plan = self._plan
        used = layout(plan.game, extras=True)
        identity = (plan.game.name, used.stamp, plan.command(), plan.seed)
        stamp = Stamp(*identity, self._rounds * ROUND, self._deals, choices)
        made = network.quantised(self._learner.layers(), examples, stamp)
        if used != standard_layout(plan.game):
            made.trained_on = shape_of(plan.game, used)
        return made
