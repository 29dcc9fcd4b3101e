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
from woodpile.bots.versions import weights_file
from woodpile.encoding.batch import Batch, check_has_choices
from woodpile.encoding.layout import Bits, layout
from woodpile.engine.options import setting
from woodpile.engine.rng import derive
from woodpile.errors import OptionError, WoodpileError, missing_extra
from woodpile.lab.training.experience import Gatherer
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.words import tr
from woodpile.words.typed import printable, quoted

if TYPE_CHECKING:
    from woodpile.lab.training.learner import Learner

_TABLES, _STEPS = 256, 64
#: The moves that are played between two updates in self-play, and the most such rounds in a stage.
ROUND = _TABLES * _STEPS
_ROUNDS = 64
#: Of the tables of a stage, half have the standard rules, and half have so many sets of random options.
_VARIANTS = 8
#: How likely each option is to be drawn afresh.
_CHANGE = 0.4


@dataclass(frozen=True)
class Plan:
    """`game` alone is played if the rules are `fixed`. With `against`, the other seats are `expert`'s."""

    game: Game
    fixed: bool
    moves: int
    width: int
    seed: int
    against: bool = False

    def command(self) -> str:
        words = ["woodpile train", self.game.name]
        if self.fixed:
            words += [
                f"--set {setting(name, value)}"
                for name, value in definition_of(self.game).to_store(self.game.options).items()
            ]
        words += ["--against-expert"] * self.against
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


def _learner(plan: Plan) -> Learner:
    try:
        from woodpile.lab.training.learner import Learner
    except ModuleNotFoundError as error:
        raise missing_extra("train") from error
    return Learner(
        plan.game, plan.width, plan.moves, np.random.default_rng(derive(plan.seed, "first weights"))
    )


def _rival(game: Game) -> Policy:
    path = weights_file(game)
    if path is None:
        raise WoodpileError(tr("{game} has no trained expert to play against yet.", game=game.title))
    return Policy(network.read(path), game, extras=True)


def checkpoint_of(output: Path) -> Path:
    return output.with_name(f"{output.name}.checkpoint")


class Run:
    """Goes on from the checkpoint beside `output`, if there is one.

    Each stage starts new tables from the seed and its number, so stopping changes nothing in the result.
    """

    def __init__(self, plan: Plan, output: Path) -> None:
        check_has_choices(plan.game)
        self._plan, self._output = plan, output
        self._rival = _rival(plan.game) if plan.against else None
        self._learner = _learner(plan)
        #: Against a rival a round is longer, so that the learner has as many moves of its own in it.
        self._steps = _STEPS * (plan.game.seats if plan.against else 1)
        self._round = _TABLES * self._steps
        self._all_rounds = -(-plan.moves // self._round)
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

    def _gatherer(self, rng: np.random.Generator) -> Gatherer:
        plan, games = self._plan, [self._plan.game]
        if not plan.fixed:
            games = games * _VARIANTS + [random_options(plan.game, rng) for _ in range(_VARIANTS)]
        batch = Batch(
            games, _TABLES, derive(plan.seed, f"training {self._rounds}"), skip_forced=True, extras=True
        )
        return Gatherer(batch, len(games), self._rival, rng)

    def train(self) -> Iterator[Progress]:
        """Trains to the end, and then replaces the checkpoint with the weights."""
        while True:
            rng = np.random.default_rng(derive(self._plan.seed, f"stage {self._rounds}"))
            gatherer, first = self._gatherer(rng), self._rounds
            while self._rounds < min(first + _ROUNDS, self._all_rounds):
                experience, order = gatherer.gather(self._learner.judge, self._steps)
                self._learner.learn(experience, order, self._rounds / self._all_rounds)
                self._rounds += 1
                chips = gatherer.chips / max(1, gatherer.deals)
                yield Progress(self._rounds * self._round, self._deals + gatherer.deals, chips)
            self._deals += gatherer.deals
            if self._rounds == self._all_rounds:
                break
            self._save()
        choices = max(1, (self._rounds - first) * self._round // max(_TABLES, gatherer.deals))
        self._network(experience.observations, choices).save(self._output)
        checkpoint_of(self._output).unlink()

    def _network(self, examples: Bits, choices: int) -> Network:
        plan = self._plan
        used = layout(plan.game, extras=True)
        identity = (plan.game.name, used.stamp, plan.command(), plan.seed)
        stamp = Stamp(*identity, self._rounds * self._round, self._deals, choices)
        made = network.quantised(self._learner.policy(), examples, stamp)
        if used != standard_layout(plan.game):
            made.trained_on = shape_of(plan.game, used)
        return made
