"""The games as OpenSpiel's. Importing this module registers them, and `load` any that came later.

Chance picks the dealer where a die does, and then deals the pack piece by piece; such an outcome is a seat
or a kind of piece. All later actions, chance's too, are the numbers of the game's `layout`.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pyspiel

from woodpile import rulebook
from woodpile.encoding.layout import layout
from woodpile.engine.definition import Definition
from woodpile.engine.options import Number, Value, spell
from woodpile.engine.state import CHANCE
from woodpile.errors import WoodpileError
from woodpile.rl.recall import Recall
from woodpile.rl.texts import all_seen, illegal, whole_deal
from woodpile.rulebook import definition
from woodpile.table import Deal, Game
from woodpile.table.deal import resume
from woodpile.table.internals import dealt_of, definition_of, legal_steps, make_step, rules_of, steps_of
from woodpile.words import tr

#: A bound on any payoff, and a loose one.
_MOST_CHIPS = 100_000.0
#: A parameter with this value takes the default that goes with the others.
_DEPENDS = -1
#: This parameter asks for the information state tensor, which `rl_environment` prefers to the observation.
_TENSOR = "information_tensor"
#: Where an option limits a deal's rounds or turns, the tensor has room for at most so many times the events.
_MOST_ROUNDS_KEPT = 4


def _parameter(declared: Definition, name: str, value: Value) -> Value:
    """OpenSpiel wants each parameter to have one type, and cannot read an empty one."""
    types = {type(each) for each in declared.options[name].values()}
    return value if types in ({bool}, {int}) else spell(value)


@cache
def _game_type(declared: Definition, tensor: bool) -> Any:
    defaults = {name: _parameter(declared, name, option.default) for name, option in declared.options.items()}
    players = declared.options.get("players")
    standard = Game(declared, {})
    seats = [standard.seats] if players is None else list(map(int, players.values()))
    if declared.dependent_defaults is not None:
        numbers = [name for name, option in declared.options.items() if isinstance(option, Number)]
        defaults |= {name: _DEPENDS for name in numbers if name != "players"}
    sorts = pyspiel.GameType
    return sorts(
        short_name="woodpile_" + declared.name.replace("-", "_"),
        long_name=f"Woodpile: {declared.title}",
        dynamics=sorts.Dynamics.SEQUENTIAL,
        chance_mode=sorts.ChanceMode.EXPLICIT_STOCHASTIC,
        information=sorts.Information.IMPERFECT_INFORMATION,
        utility=sorts.Utility.GENERAL_SUM if rules_of(standard).has_pot else sorts.Utility.ZERO_SUM,
        reward_model=sorts.RewardModel.TERMINAL,
        max_num_players=max(seats),
        min_num_players=min(seats),
        provides_information_state_string=True,
        provides_information_state_tensor=tensor,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults | {_TENSOR: False},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Each game registers a subclass with its own `declared`."""

    declared: Definition

    def __init__(self, params: dict[str, Value] | None = None) -> None:
        params = dict(params or {})
        self.has_tensor = bool(params.pop(_TENSOR, False))
        game = Game(self.declared, {name: value for name, value in params.items() if value != _DEPENDS})
        rules = rules_of(game)
        # No piece takes more than four moves to play, once in each round or turn that an option allows.
        limit = max(
            [1] + [v for name, v in game.options.items() if name.startswith("max_") and isinstance(v, int)]
        )
        moves = 4 * len(rules.pieces) + 32
        info = pyspiel.GameInfo(
            num_distinct_actions=len(rules.book.moves),
            max_chance_outcomes=max(len(rules.book.moves), rules.pack.size, game.seats),
            num_players=game.seats,
            min_utility=-_MOST_CHIPS,
            max_utility=_MOST_CHIPS,
            utility_sum=None if rules.has_pot else 0.0,
            max_game_length=moves * limit,
        )
        params |= {_TENSOR: True} if self.has_tensor else {}
        super().__init__(_game_type(self.declared, self.has_tensor), info, params)
        self._event_rows = moves * min(limit, _MOST_ROUNDS_KEPT)
        self.woodpile_game = game

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Any = None
    ) -> _Observer | _RecallingObserver | None:
        """The only observer is that of one seat. For any other, OpenSpiel expects `None`."""
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        own = iig_obs_type is None or (
            iig_obs_type.public_info and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params:
            raise WoodpileError(tr("The observer has no parameters."))
        if not own:
            return None
        if iig_obs_type is None or not iig_obs_type.perfect_recall:
            return _Observer(self.woodpile_game)
        return _RecallingObserver(Recall(self.woodpile_game, self._event_rows) if self.has_tensor else None)

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self.woodpile_game, self.has_tensor)


class _Course:
    """The actions so far, and the deal that they make once the pack is dealt. OpenSpiel copies this."""

    def __init__(self, game: Game, actions: list[int]) -> None:
        self.game = game
        self.actions = list(actions)
        #: How many actions come before the pack's pieces, and before the play.
        self.first_piece = int(rules_of(game).die_picks_dealer)
        self.first_step = self.first_piece + len(rules_of(game).pieces)
        self.deal: Deal | None = None
        self._begin()

    def _begin(self) -> None:
        if len(self.actions) >= self.first_step:
            dealer = self.actions[0] if self.first_piece else 0
            dealt, steps = self.actions[self.first_piece : self.first_step], self.actions[self.first_step :]
            self.deal = resume(self.game, dealt, dealer, 0, None, steps)

    def ways(self) -> Counter[int]:
        """Each legal action, with the number of ways in which chance makes it."""
        rules = rules_of(self.game)
        if self.deal is not None:
            return Counter(move.number for move in legal_steps(self.deal).among(rules.book.moves))
        if len(self.actions) < self.first_piece:
            return Counter(range(rules.seats))
        return Counter(dict(enumerate(rules.copies))) - Counter(self.actions[self.first_piece :])

    def add(self, action: int) -> None:
        if action not in self.ways():
            raise illegal(action)
        self.actions.append(action)
        if self.deal is None:
            self._begin()
        else:
            make_step(self.deal, action)

    def __deepcopy__(self, _memo: object) -> _Course:
        """The game never changes, and loading it again would be most of the cost of cloning a state."""
        return _Course(self.game, self.actions)

    def __reduce__(self) -> tuple[object, ...]:
        return _Course, (self.game, self.actions)


class SpielState(pyspiel.State):  # type: ignore[misc]
    has_tensor = False

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        if game.has_tensor:
            self.has_tensor = True
        self.course = _Course(game.woodpile_game, [])

    @property
    def deal(self) -> Deal | None:
        """The deal, with all its secrets, once the pack is dealt."""
        return self.course.deal

    def current_player(self) -> int:
        turn = CHANCE if self.deal is None else self.deal.turn
        if turn is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if turn == CHANCE else turn

    def is_terminal(self) -> bool:
        return self.deal is not None and self.deal.over

    def returns(self) -> list[float]:
        if self.deal is None or not self.deal.over:
            return [0.0] * self.course.game.seats
        return [float(chips) for chips in self.deal.payoffs]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        ways = self.course.ways()
        total = ways.total()
        return [(action, count / total) for action, count in sorted(ways.items())]

    def _legal_actions(self, _player: int) -> list[int]:
        return sorted(self.course.ways())

    def _apply_action(self, action: int) -> None:
        self.course.add(action)

    def _action_to_string(self, player: int, action: int) -> str:
        course = self.course
        if player != pyspiel.PlayerId.CHANCE or course.deal is not None:
            return layout(course.game).actions[action]
        if len(course.actions) < course.first_piece:
            return f"dealer {action}"
        return f"deal {rules_of(course.game).pack.spell([action])}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that looks the same to `player`, with all else drawn afresh."""
        course, seed = self.course, int(sampler() * 2**53)
        actions = course.actions[: course.first_piece]
        if course.deal is not None:
            sample = course.deal.view(player).sample(seed)
            # A sample goes on to make any chance move that is due, which here is still to come.
            actions += [*dealt_of(sample), *steps_of(sample)[: len(steps_of(course.deal))]]
        state, rng = _replayed(self.get_game(), actions), random.Random(seed)
        # Nobody sees the pieces of a deal or a shuffle that is under way.
        for _ in range(len(course.actions) - len(actions)):
            state.apply_action(rng.choice(list(state.course.ways().elements())))
        return state

    def __str__(self) -> str:
        text = "dealing" if self.deal is None else whole_deal(self.deal)
        return f"{text}\nactions: {self.course.actions}"

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (load(self.course.game, self.has_tensor), self.course.actions)


def _replayed(game: SpielGame, actions: list[int]) -> SpielState:
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


class _Observer:
    """While the pack is being dealt, a seat sees nothing."""

    def __init__(self, game: Game) -> None:
        self._layout = layout(game)
        self.tensor = np.zeros(self._layout.size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = 0 if state.deal is None else self._layout.observe(state.deal.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        if state.deal is None:
            return f"seat {player} dealing"
        return f"seat {player} {np.packbits(self._layout.observe(state.deal.view(player))).tobytes().hex()}"


class _RecallingObserver:
    """A seat's information state. Without a `recall`, that is only a string."""

    def __init__(self, recall: Recall | None) -> None:
        self._recall = recall
        self.tensor = None if recall is None else recall.tensor
        self.dict = {} if recall is None else recall.parts

    def set_from(self, state: SpielState, player: int) -> None:
        if self._recall is not None:
            self._recall.write(player, None if state.deal is None else state.deal.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        return f"seat {player} dealing" if state.deal is None else all_seen(state.deal.view(player))


@cache
def _register(declared: Definition) -> type[SpielGame]:
    made = type(SpielGame.__name__, (SpielGame,), {"declared": declared})
    pyspiel.register_game(_game_type(declared, False), made)
    return made


for _name in rulebook.names():
    _register(definition(_name))


def load(game: Game, tensor: bool = False) -> SpielGame:
    declared = definition_of(game)
    options = {name: _parameter(declared, name, value) for name, value in game.options.items()}
    return _register(declared)(options | {_TENSOR: tensor})
