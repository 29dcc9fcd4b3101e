"""The bots of an experiment: Woodpile's own, and users' as `module:Class`."""

from __future__ import annotations

import inspect
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType

from woodpile import bots
from woodpile.engine.rng import derive
from woodpile.errors import WoodpileError
from woodpile.lab.importing import import_users
from woodpile.lab.tally import Players
from woodpile.table import Deal, Game
from woodpile.table.deal import resume
from woodpile.table.internals import steps_of
from woodpile.words import tr
from woodpile.words.typed import did_you_mean, find_name, printable, quoted


def _failure(spec: str, error: BaseException) -> WoodpileError:
    """What a bot raised, with the last line that led to it in the bot's own folder, not in a library."""
    problem = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    ours = str(Path(__file__).parents[1])
    frames = [
        (Path(frame.filename), frame.lineno)
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(ours + os.sep) and "importlib" not in frame.filename
    ]
    if own := [(path, line) for path, line in frames if path.parent == frames[0][0].parent]:
        problem += f" ({own[-1][0].name}:{own[-1][1]})"
    return WoodpileError(
        tr("The bot {name} failed with {problem}", name=quoted(spec), problem=printable(problem))
    )


def _is_users(spec: str) -> bool:
    module, _, name = spec.rpartition(":")
    return bool(module) and name.isidentifier() and not find_name(spec.partition(":")[0], bots.LEVELS)


def names_in_script(specs: Sequence[str]) -> list[str]:
    """The classes of the running script or notebook that are among these bots."""
    return [name for module, _, name in (spec.rpartition(":") for spec in specs) if module == "__main__"]


@cache
def _users_module(spec: str, folder: Path) -> ModuleType:
    module_name = spec.rpartition(":")[0]
    try:
        return import_users(module_name, folder)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            message = tr("There is no module {name}, in its folder or installed.", name=quoted(module_name))
            raise WoodpileError(message) from None
        raise _failure(spec, error) from error


def _users_maker(spec: str) -> Callable[..., bots.Bot]:
    """The class is looked up each time, since a notebook may have defined it again."""
    module_name, _, name = spec.rpartition(":")
    module = sys.modules["__main__"] if module_name == "__main__" else _users_module(spec, Path.cwd())
    made: Callable[..., bots.Bot] | None = getattr(module, name, None)
    if not callable(made):
        message = tr(
            "The module {module} has no class {name}.", module=quoted(module_name), name=quoted(name)
        )
        raise WoodpileError(message + did_you_mean(name, [n for n, v in vars(module).items() if callable(v)]))
    return made


@lru_cache(maxsize=64)
def _takes_seed(maker: Callable[..., bots.Bot]) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except ValueError:  # a built-in class has no signature
        return False


def new_bot(spec: str, seed: int) -> bots.Bot:
    if not _is_users(spec):
        return bots.bot(spec, seed=seed)
    maker = _users_maker(spec)
    try:
        # Thirty-two bits are what every generator accepts.
        made = maker(seed=seed % 2**32) if _takes_seed(maker) else maker()
    except (Exception, SystemExit) as error:
        raise _failure(spec, error) from error
    if not callable(getattr(made, "choose", None)):
        raise WoodpileError(tr("The bot {name} has no method choose(view).", name=quoted(spec)))
    return made


def checked(spec: object) -> str:
    """A bot's name as reports give it, once such a bot has been made."""
    if not isinstance(spec, str):
        message = tr(
            "A bot is given by its name, as text: “expert”, or module:Class for your own, not {value}.",
            value=quoted(spec),
        )
        raise WoodpileError(message)
    if spec.endswith(".npz") and "=" not in spec:
        raise WoodpileError(tr("To play by a file of weights, name the bot as expert:weights=FILE."))
    if "." in spec and ":" not in spec:
        raise WoodpileError(
            tr(
                "There is no bot called {name}. Name your own as module:Class or FILE.py:Class.",
                name=quoted(spec),
            )
        )
    name = find_name(spec, bots.LEVELS) or spec.strip()
    new_bot(name, 0)
    return name


def for_seats(specs: str | Sequence[str], seats: int) -> list[str]:
    """A checked name for each seat, from one for all or one for each."""
    if not isinstance(specs, (list, tuple)):
        return [checked(specs)] * seats
    if len(specs) != seats:
        raise WoodpileError(tr("Name one bot, or one for each of the {n} seats.", n=seats))
    return [checked(spec) for spec in specs]


def table_of(game: Game, specs: Sequence[str], seed: int, block: int, paired: bool = False) -> Players:
    """Bots for one block, seeded by their seats. If `paired`, each deal has new ones."""
    seated: list[bots.Bot] = []

    def play(dealt: list[int], dealer: int, carry: int, number: int) -> list[int]:
        if paired or not seated:
            purpose = f"bot {block} deal {number}" if number else f"bot {block}"
            seated[:] = [new_bot(spec, derive(seed, f"{purpose} {seat}")) for seat, spec in enumerate(specs)]
        deal = resume(game, dealt, dealer, carry, (derive(seed, f"block {block}"), number), [])
        while (seat := deal.turn) is not None:
            _move(deal, seat, seated[seat], specs[seat])
        return steps_of(deal)

    return play


def _move(deal: Deal, seat: int, bot: bots.Bot, spec: str) -> None:
    view = deal.view(seat)
    try:
        move = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise _failure(spec, error) from error
    try:
        deal.play(move)
    except WoodpileError as error:
        message = tr(
            "The bot {name} chose {move}, which is not legal: {reason}",
            name=quoted(spec),
            move=quoted(move),
            reason=error,
        )
        raise WoodpileError(message) from None
