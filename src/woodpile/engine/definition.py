"""What a game declares about itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, final

from woodpile.engine.observing.observer import Frame, Observer
from woodpile.engine.options import Option, Preset, Source, Value
from woodpile.engine.presenter import Presenter
from woodpile.errors import OptionError
from woodpile.words import listing, mark, tr
from woodpile.words.typed import did_you_mean, find_name, quoted

if TYPE_CHECKING:
    from pathlib import Path

    from woodpile.engine.pack import Pack
    from woodpile.engine.scoring import Scorer
    from woodpile.engine.state import Rules
    from woodpile.engine.stats import Stats
    from woodpile.engine.summary import Summary

Options = Mapping[str, Value]

#: Far above any real carry, and low enough that no payment can overflow.
MOST_CARRY: Final = 10**9


@final
class Family:
    """Games that are shown together. `advice` says which of them to try first, and why."""

    def __init__(self, title: str, advice: str) -> None:
        self.title: Final = title
        self.advice: Final = advice


@final
class Definition:
    """One game. Its rule page, worked deal, lessons, puzzles and weights lie in its `folder`.

    `rules` makes its `Rules` from a value for every option. It raises `OptionError` for options that
    cannot go together. `showcase` is a few pieces to stand for the game.
    `observer` follows one of its states for the bots and the environments.
    `difficulty` is from 1 to 3. `dependent_defaults` gives the defaults that depend on other options.
    From the game's rules, `scorer` makes what settles a real deal, and `summary` its printed sheet.
    """

    def __init__(
        self,
        *,
        name: str,
        title: str,
        native: str,
        family: Family,
        difficulty: int,
        country: str,
        description: str,
        showcase: str,
        options: Sequence[Option],
        sources: Sequence[Source],
        pack: Pack,
        rules: Callable[[Options], Rules],
        presenter: Callable[[Any], Presenter],
        stats: Stats,
        folder: Path,
        observer: Callable[[Any, Frame], Observer] = Observer,
        presets: Sequence[Preset] = (),
        match_length: int = 8,
        dependent_defaults: Callable[[Options], Options] | None = None,
        scorer: Callable[[Any], Scorer] | None = None,
        summary: Callable[[Any], Summary] | None = None,
    ) -> None:
        self.name: Final = name
        self.title: Final = title
        self.native: Final = native
        self.family: Final = family
        self.difficulty: Final = difficulty
        self.dependent_defaults: Final = dependent_defaults
        self.country: Final = country
        self.description: Final = description
        self.showcase: Final = showcase
        self.options: Final = {option.name: option for option in options}
        self.sources: Final = {source.key: source for source in sources}
        self.pack: Final = pack
        self.rules: Final = rules
        self.presenter: Final = presenter
        self.stats: Final = stats
        self.folder: Final = folder
        self.observer: Final = observer
        self.presets: Final = {preset.name: preset for preset in presets}
        #: The preset that every game has, besides its own.
        self.standard: Final = Preset(
            "standard",
            mark("Standard"),
            mark("Every option at its default."),
            {option.name: option.default for option in options},
        )
        self.match_length: Final = match_length
        self.scorer: Final = scorer
        self.summary: Final = summary

    def option(self, typed: object) -> Option:
        name = find_name(typed, self.options)
        if name is None:
            message = tr("{game} has no option {name}.", game=self.name, name=quoted(typed))
            known = " " + tr("Its options are {names}.", names=listing(list(self.options)))
            raise OptionError(message + (did_you_mean(typed, self.options) or known))
        return self.options[name]

    def preset(self, typed: object) -> Preset:
        presets = {self.standard.name: self.standard} | self.presets
        name = find_name(typed, presets)
        if name is None:
            message = tr("{game} has no preset {name}.", game=self.name, name=quoted(typed))
            known = " " + tr("Its presets are {names}.", names=listing(list(presets)))
            raise OptionError(message + (did_you_mean(typed, presets) or (known if self.presets else "")))
        return presets[name]

    def frame(self, options: Options, seats: int) -> Frame:
        """What an observer needs to know of these options, under which there are so many `seats`."""
        members = width = 0
        for name, option in self.options.items():
            code, size = option.as_bits(options[name])
            members |= code << width
            width += size
        players = self.options.get("players")
        return Frame(seats if players is None else int(players.values()[-1]), members, width)

    def read(self, typed: Iterable[tuple[str, object]]) -> dict[str, Value]:
        """Options and their values, from names and values as people type them."""
        chosen: dict[str, Value] = {}
        for name, given in typed:
            option = self.option(name)
            value = option.read(given)
            if chosen.setdefault(option.name, value) != value:
                raise OptionError(
                    tr("The option {name} is given twice, with different values.", name=option.name)
                )
        return chosen

    def resolve(
        self, preset: object, typed: Mapping[str, object], under: Options | None = None
    ) -> dict[str, Value]:
        """A value for every option: the one typed, or else the preset's, that in `under`, or the default."""
        defaults = dict(self.standard.options)
        chosen = dict(under or {})
        if preset is not None:
            found = self.preset(preset)
            # The standard preset leaves its values to the defaults, since some depend on what is typed.
            chosen = {} if found is self.standard else chosen | found.options
        chosen |= self.read(typed.items())
        if self.dependent_defaults is not None:
            defaults |= self.dependent_defaults(defaults | chosen)
        return defaults | chosen
