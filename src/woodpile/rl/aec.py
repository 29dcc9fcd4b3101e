"""A game as a PettingZoo environment."""

from __future__ import annotations

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from woodpile.encoding.layout import Bits, layout
from woodpile.engine.rng import derive
from woodpile.errors import IllegalMoveError, WoodpileError
from woodpile.rl.texts import illegal, whole_deal
from woodpile.table import Deal, Game, checks
from woodpile.table.internals import give_luck
from woodpile.words import tr
from woodpile.words.typed import quoted


class Environment(AECEnv):  # type: ignore[misc]
    """The agent `player_n` has seat n. Rewards are the deal's payoffs, and come at its end."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "woodpile_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise WoodpileError(tr("render_mode must be None, “ansi” or “human”."))
        self.game = game
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        shape = layout(game)
        sizes = {"observation": shape.size, "action_mask": len(shape.actions)}
        self.observation_spaces = {
            agent: spaces.Dict({name: spaces.Box(0, 1, (size,), np.int8) for name, size in sizes.items()})
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(len(shape.actions)) for agent in self.possible_agents}
        self._deal: Deal | None = None
        self._seed: int | None = None
        self._episode = 0

    @property
    def deal(self) -> Deal:
        """The deal in play, with all its secrets."""
        if self._deal is None:
            raise WoodpileError(tr("Call reset() first."))
        return self._deal

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals again. A `seed` fixes this deal and all later ones.

        Until one is given, each deal is drawn afresh, so that copies of an environment deal different hands.

        `options` may have a `dealer` and a `carry`, or else a `deal` to go on from.
        """
        if seed is not None:
            self._seed, self._episode = checks.seed(seed), 0
        self._deal = self._next_deal(options or {})
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._deal.turn or 0]

    def _next_deal(self, options: dict[str, Any]) -> Deal:
        given = options.get("deal")
        while True:
            seed = derive(checks.seed(self._seed), f"episode {self._episode}")
            self._episode += 1
            if given is None:
                deal = self.game.deal(seed, dealer=options.get("dealer", 0), carry=options.get("carry", 0))
            elif isinstance(given, Deal) and given.game == self.game and not given.over:
                deal = given.copy()
                give_luck(deal, (seed, 0))
            else:
                raise WoodpileError(tr("The deal must be an unfinished one of this game and these options."))
            if not deal.over:
                return deal

    def observe(self, agent: str) -> dict[str, Bits]:
        view, shape = self.deal.view(self.possible_agents.index(agent)), layout(self.game)
        return {"observation": shape.observe(view), "action_mask": shape.mask(view)}

    def step(self, action: int | None) -> None:
        """Raises `IllegalMoveError`, and changes nothing, unless the action is legal."""
        deal = self.deal
        if deal.over:
            self._was_dead_step(action)
            return
        if np.asarray(action, object).ndim or np.asarray(action).dtype.kind not in "iu":
            raise IllegalMoveError(tr("An action is a move’s number, not {value}.", value=quoted(action)))
        move = next((move for move in deal.legal_moves() if move.number == action), None)
        if move is None:
            raise illegal(action)
        deal.play(move)
        if deal.turn is None:
            self.rewards = dict(zip(self.agents, deal.payoffs, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[deal.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The deal with every hand open."""
        if self.render_mode == "human":
            print(whole_deal(self.deal))
        return whole_deal(self.deal) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
