"""Having any bot play: checking it before a run, and its moves during one."""

from __future__ import annotations

from collections.abc import Iterable

from woodpile import bots
from woodpile.bots import own
from woodpile.bots.given import Given
from woodpile.errors import WoodpileError
from woodpile.table import Deal, Move, View
from woodpile.words import tr
from woodpile.words.typed import find_name, quoted


def checked(spec: object) -> str:
    """A bot's name as reports give it, once such a bot has been made. `bots.bot` makes more from it."""
    if isinstance(spec, Given):
        name: str = spec
    elif isinstance(spec, str):
        name = find_name(spec, bots.LEVELS) or spec.strip()
    elif callable(spec) or own.is_bot(spec):
        name = Given(spec)
    else:
        message = tr(
            "A bot is a name such as “expert” or module:Class, or a class or an object that has the method "
            "choose(view), not {value}.",
            value=quoted(spec),
        )
        raise WoodpileError(message)
    bots.bot(name, seed=0)
    return name


def all_checked(specs: Iterable[object]) -> list[str]:
    """The same for the bots of one report, in which different objects get different names."""
    sources: dict[str, object] = {}
    names = []
    for name in map(checked, specs):
        while isinstance(name, Given) and sources.setdefault(name, name.source) is not name.source:
            name = Given(name.source, name.number + 1)
        names.append(name)
    return names


def make_move(deal: Deal, bot: bots.Bot, name: str) -> None:
    """Has the bot move for the seat whose turn it is. If it cannot, this raises a `BotError`."""
    _play(deal, _ask(bot, name, deal.view(deal.turn)), name)


def legal_choice(view: View, bot: bots.Bot, name: str) -> Move:
    """The same for a caller who has only the view. Of several moves in one text, this is the first."""
    chosen = _ask(bot, name, view)
    legal = {str(move): move for move in view.legal_moves()}
    if isinstance(chosen, (Move, str)) and str(chosen) in legal:
        return legal[str(chosen)]
    # Only a deal can read a move, or say what is wrong with it.
    imagined = view.sample(0)
    made = len(imagined.history)
    _play(imagined, chosen, name)
    return imagined.history[made]


def _ask(bot: bots.Bot, name: str, view: View) -> object:
    try:
        return bot.choose(view)
    except (Exception, SystemExit) as error:
        if isinstance(error, WoodpileError) and bots.level_of(name):
            raise
        raise own.failure(name, error) from error


def _play(deal: Deal, move: object, name: str) -> None:
    try:
        deal.play(move)
    except WoodpileError as error:
        message = tr(
            "The bot {name} chose {move}, which is not legal: {reason}",
            name=quoted(name),
            move=quoted(move),
            reason=error,
        )
        raise own.BotError(message) from None
