"""Woodpile's speed against OpenSpiel's C++ Oh Hell, a game of the same size as Tien Gow.

All figures are CPU time on one core. The contestants take turns, round after round, so that both feel the
same load on the machine; a ratio is the median of the rounds' ratios.
"""

from __future__ import annotations

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python import rl_environment

import woodpile
from woodpile.rl import Batch

ROUNDS = 21
OH_HELL = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=8)")
TIEN_GOW = woodpile.load("tien-gow")
LOOP_DEALS = 2000
BATCH = 50
ROLLOUTS = 2000

#: Does some work for a round's number, and returns how much a second.
Contestant = Callable[[int], float]


def rate(work: Callable[[], int]) -> float:
    start = time.process_time()
    count = work()
    return count / (time.process_time() - start)


def dealt_oh_hell(rng: random.Random) -> Any:
    state = OH_HELL.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def loop_rate(deal: Callable[[], Any], play: Callable[[Any], int], time_dealing: bool) -> float:
    """Decisions a second over `LOOP_DEALS` deals, which are dealt a few at a time."""
    moves, seconds = 0, 0.0
    for _ in range(LOOP_DEALS // BATCH):
        start = time.process_time()
        deals = [deal() for _ in range(BATCH)]
        if not time_dealing:
            start = time.process_time()
        moves += sum(map(play, deals))
        seconds += time.process_time() - start
    return moves / seconds


def woodpile_loop(seed: int, time_dealing: bool) -> float:
    rng = random.Random(seed)
    choose = rng.choice

    def play(deal: woodpile.Deal) -> int:
        moves = 0
        while not deal.over:
            deal.play(choose(deal.legal_moves()))
            moves += 1
        return moves

    return loop_rate(lambda: TIEN_GOW.deal(seed=rng.getrandbits(32)), play, time_dealing)


def openspiel_loop(seed: int, time_dealing: bool) -> float:
    rng = random.Random(seed)
    choose = rng.choice

    def play(state: Any) -> int:
        moves = 0
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            moves += 1
        return moves

    return loop_rate(lambda: dealt_oh_hell(rng), play, time_dealing)


def woodpile_deals(seed: int) -> float:
    return rate(lambda: woodpile.simulate(TIEN_GOW, deals=50_000, seed=seed, workers=1).deals)


def openspiel_playouts(seed: int) -> float:
    """Each of the bot's two simulations calls the evaluator once, which plays out `ROLLOUTS` times in C++."""
    state = dealt_oh_hell(random.Random(seed))
    bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1), 2.0, 2)
    steps = 4

    def work() -> int:
        for _ in range(steps):
            bot.step(state)
        return steps * 2 * ROLLOUTS

    return rate(work)


def batch_steps(seed: int, size: int = 256) -> float:
    """Only `step` is timed, on both sides: choosing the actions is the learner's work."""
    batch, rng = Batch(TIEN_GOW, size, seed), np.random.default_rng(seed)
    steps, seconds = max(100, 400 * 256 // size), 0.0
    for _ in range(steps):
        actions = (rng.random(batch.masks.shape, np.float32) + batch.masks).argmax(axis=1)
        start = time.process_time()
        batch.step(actions)
        seconds += time.process_time() - start
    return steps * batch.size / seconds


large_batch_steps = partial(batch_steps, size=4096)


def tables_made(size: int) -> Contestant:
    return lambda seed: rate(lambda: Batch(TIEN_GOW, size, seed).size)


def environment_steps(seed: int) -> float:
    environment, rng = rl_environment.Environment(OH_HELL), random.Random(seed)
    environment.seed(seed)
    steps, seconds, seen = 640, 0.0, environment.reset()
    for _ in range(steps):
        action = rng.choice(seen.observations["legal_actions"][seen.current_player()])
        start = time.process_time()
        seen = environment.step([action])
        if seen.last():
            seen = environment.reset()
        seconds += time.process_time() - start
    return steps / seconds


def moves_of(name: str) -> Contestant:
    game = woodpile.load(name)
    deals = 1_000_000 * 100 // woodpile.simulate(game, deals=100, seed=0).moves
    return lambda seed: rate(lambda: woodpile.simulate(game, deals=deals, seed=seed).moves)


def loads_of(setup: str, statement: str) -> Contestant:
    """Only the main thread is timed, since NumPy's starts others that spin."""
    code = f"import time\n{setup}\nstart = time.thread_time()\n{statement}\nprint(time.thread_time() - start)"
    return lambda _round: 1 / float(subprocess.check_output([sys.executable, "-c", code]))


def contest(
    title: str, ours: Contestant, theirs: Contestant, target: float | None, rounds: int = ROUNDS
) -> bool:
    pairs = [(ours(number), theirs(number)) for number in range(rounds)]
    ratio = statistics.median(a / b for a, b in pairs)
    a, b = (statistics.median(column) for column in zip(*pairs, strict=True))
    met = target is None or ratio >= target
    verdict = "" if target is None else f"{target:>7g}×  {'met' if met else 'MISSED'}"
    print(f"{title:<34}{a:>12,.0f}{b:>12,.0f}{ratio:>8.2f}×{verdict}")
    return met


def heading(title: str, ours: str, theirs: str) -> None:
    print(f"\n{title:<34}{ours:>12}{theirs:>12}{'ratio':>9}{'target':>8}")


def main() -> int:
    if not woodpile.COMPILED:
        print("The rules are not compiled, so there is nothing to measure.", file=sys.stderr)
        return 1
    heading("a second", "Tien Gow", "Oh Hell")
    met = [
        contest(
            "decisions from a Python loop",
            partial(woodpile_loop, time_dealing=True),
            partial(openspiel_loop, time_dealing=True),
            2,
        ),
        contest(
            "  the same, dealing not timed",
            partial(woodpile_loop, time_dealing=False),
            partial(openspiel_loop, time_dealing=False),
            None,
        ),
        contest("whole random deals", woodpile_deals, openspiel_playouts, 2),
        contest("steps with observations and masks", batch_steps, environment_steps, 300),
        contest("  the same, with 4,096 tables", large_batch_steps, environment_steps, 400, 11),
    ]
    heading("a second, in a batch", "large", "small")
    met.append(contest("steps of 4,096 tables and of 256", large_batch_steps, batch_steps, 0.7, 11))
    met.append(contest("tables made, 65,536 and 4,096", tables_made(65_536), tables_made(4096), 0.67, 5))
    heading("random moves a second", "the game", "Tien Gow")
    # A deal of Che Ma Gu is all dealing and scoring, with three moves, so it has no target.
    targets = {name: None if name == "che-ma-gu" else 0.2 for name in woodpile.games()[1:]}
    met += [
        contest(name, moves_of(name), moves_of(TIEN_GOW.name), least, 7) for name, least in targets.items()
    ]
    heading("loads a second, in a new process", "the game", "NumPy")
    numpy = loads_of("", "import numpy")
    met += [
        contest(name, loads_of("import woodpile", f"woodpile.load({name!r})"), numpy, 1, 3)
        for name in woodpile.games()
    ]
    contest("import woodpile", loads_of("", "import woodpile"), numpy, None, 7)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
