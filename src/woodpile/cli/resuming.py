"""What lets a match in the terminal be saved, and go on later as if it had never stopped."""

from __future__ import annotations

from pathlib import Path

from woodpile import bots
from woodpile.cli.terminal import new_console
from woodpile.errors import WoodpileError
from woodpile.files import has_content
from woodpile.table import Match
from woodpile.table.internals import set_up
from woodpile.table.match import Setup
from woodpile.table.turns import rewound
from woodpile.words import tr
from woodpile.words.typed import find_name, printable

#: Thinking its earlier moves over again would take this bot minutes.
_TOO_SLOW_TO_CATCH_UP = "master"


def check_new(path: Path, own: Path | None) -> None:
    """Refuses to save over any file but the match's `own`."""
    if path != own and has_content(path):
        raise WoodpileError(
            tr("{path} exists. Choose another name, or go on with it by --resume.", path=printable(str(path)))
        )


def opponent_for(match: Match, seat: int, name: str | None, seed: int | None) -> bots.Bot:
    """The bot that plays all seats but `seat`. From now on, the match's record keeps it and the seed.

    The `name` may come from a file, so it must only ever choose among Woodpile's own bots.
    """
    if name is None and match.deals:
        note = tr("The record names no bots. These are {name}; --bot chooses others.", name=bots.DEFAULT)
        new_console().print(note)
    name = bots.DEFAULT if name is None else name
    bot = bots.bot(name, seed)
    set_up(match, Setup(None if find_name(name, [bots.DEFAULT]) else name, seed))
    if seed is not None and bots.level(name.partition(":")[0]) != _TOO_SLOW_TO_CATCH_UP:
        _catch_up(bot, match, seat)
    return bot


def _catch_up(bot: bots.Bot, match: Match, seat: int) -> None:
    """Shows the bot its turns so far, which brings its random numbers to where they were."""
    for deal in match.deals:
        replay = rewound(deal, 0)
        for move in deal.history:
            if (turn := replay.turn) is not None and turn >= 0 and turn != seat:
                bot.choose(replay.view(turn))
            replay.play(move)
