"""The bots that a page may choose: Woodpile's own, and those that the server was started with.

A page and the database know a bot only by its name in this list. That name is looked up and never read as
`module:Class`, so nothing that is sent or stored can make the server import a module.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count

from woodpile import bots
from woodpile.bots.playing import checked
from woodpile.errors import WoodpileError
from woodpile.table import Game
from woodpile.table.picture import Data
from woodpile.words import tr
from woodpile.words.typed import find_name, quoted

#: The database has room for 40 characters, which leaves some for a number.
_LONGEST_NAME = 32


def title(name: str) -> str:
    return tr(bots.LEVELS[name].title) if name in bots.LEVELS else name


class Opponents:
    def __init__(self, specs: Iterable[str] = ()) -> None:
        """`specs` come from the host's command line. Each bot is made once, so that a fault shows at once."""
        #: The host's bots by their names, which give away no path or setting.
        self.hosted: dict[str, str] = {}
        for spec in map(checked, specs):
            if spec not in bots.LEVELS and spec not in self.hosted.values():
                self.hosted[self._free_name(spec)] = spec

    def _free_name(self, spec: str) -> str:
        where = bots.own_address(spec)
        stem = where.name if where else bots.LEVELS[bots.level(spec.partition(":")[0])].title
        names = (stem[:_LONGEST_NAME] + (f" {number}" if number > 1 else "") for number in count(1))
        return next(name for name in names if not find_name(name, [*bots.LEVELS, *self.hosted]))

    def offer(self) -> list[Data]:
        texts = {name: tr(level.text) for name, level in bots.LEVELS.items()}
        texts |= dict.fromkeys(self.hosted, tr("A bot that the host of this server has added."))
        return [{"name": name, "title": title(name), "text": text} for name, text in texts.items()]

    def choose(self, typed: str, game: Game) -> str:
        """The name of the bot that a page asks for."""
        name = find_name(typed, self.hosted)
        if name is None:
            return bots.level(typed)
        bots.caveats([self.hosted[name]], [game])  # refuses weights that are for another game
        return name

    def spec(self, name: str) -> str:
        """What `bots.bot` makes a table's bot from."""
        if name not in bots.LEVELS and name not in self.hosted:
            message = tr(
                "This table’s bot, {name}, is not on the server now. The match goes on once the host "
                "adds it again with --bot.",
                name=quoted(name),
            )
            raise WoodpileError(message)
        return self.hosted.get(name, name)


#: What a server offers if it was given no bots.
SHIPPED = Opponents()
