"""What lets a match in the terminal be saved, and go on later as if it had never stopped."""

from __future__ import annotations

from pathlib import Path

from woodpile import bots
from woodpile.cli.opponents import Opponents
from woodpile.cli.terminal import new_console
from woodpile.errors import WoodpileError
from woodpile.files import has_content
from woodpile.table import Match
from woodpile.table.internals import set_up
from woodpile.table.match import Setup
from woodpile.table.turns import rewound
from woodpile.words import tr
from woodpile.words.typed import find_name, printable, quoted

#: Thinking its earlier moves over again would take this bot minutes.
_TOO_SLOW_TO_CATCH_UP = "master"


def check_new(path: Path, own: Path | None) -> None:
    """Refuses to save over any file but the match's `own`."""
    if path != own and has_content(path):
        raise WoodpileError(
            tr("{path} exists. Choose another name, or go on with it by --resume.", path=printable(str(path)))
        )


def recorded_bot(name: str | None) -> str | None:
    """The bot that a record names. A file may come from anybody, so this must be one of Woodpile's own."""
    if name is not None and bots.own_address(name):
        message = tr(
            "The record’s bot is {name}, but a file may not choose code to run. Name a bot with --bot.",
            name=quoted(name),
        )
        raise WoodpileError(message)
    return name


def opponents_for(match: Match, seat: int, name: str | None, seed: int | None) -> Opponents:
    """The bots that play all seats but `seat`. From now on, the match's record keeps them and the seed."""
    if name is None and match.deals:
        note = tr("The record names no bots. These are {name}; --bot chooses others.", name=bots.DEFAULT)
        new_console().print(note)
    name = bots.DEFAULT if name is None else name
    opponents = Opponents(name, match.game.seats, seed)
    set_up(match, Setup(None if find_name(name, [bots.DEFAULT]) else name, seed))
    level = None if bots.own_address(name) else bots.level(name.partition(":")[0])
    if seed is not None and level != _TOO_SLOW_TO_CATCH_UP:
        _catch_up(opponents, match, seat)
    return opponents


def _catch_up(opponents: Opponents, match: Match, seat: int) -> None:
    """Shows the bots their turns so far, which brings their random numbers to where they were."""
    for deal in match.deals:
        replay = rewound(deal, 0)
        for move in deal.history:
            if (turn := replay.turn) is not None and turn >= 0 and turn != seat:
                opponents.ask(replay.view(turn))
            replay.play(move)
