"""The games on offer, as data from which the front page and its house-rules form are made."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from woodpile import bots
from woodpile.app.opponents import SHIPPED, Opponents
from woodpile.app.option_forms import of_option
from woodpile.art import style_of
from woodpile.bots.versions import lacks_weights, no_weights_notice
from woodpile.errors import WoodpileError
from woodpile.rulebook import definition
from woodpile.table import Game, games, load, picture
from woodpile.table.internals import definition_of, rules_of
from woodpile.table.notes import Notes
from woodpile.table.picture import Data
from woodpile.words import tr
from woodpile.words.typed import by_title, did_you_mean, find_name, printable

#: The longest match that the browser offers.
LONGEST_MATCH = 1000
LONGEST_CHALLENGE = 100


@lru_cache(maxsize=256)
def _warn_once(message: str) -> None:
    logging.getLogger("woodpile").warning(printable(message))


#: How alike a key and an option's name must be, from 0 to 1, for the key to count as a slip of the pen.
_SLIP = 0.85


def list_games(names: Iterable[str], entry: Callable[[str], Data]) -> list[Data]:
    """The `entry` of each of these games. One that fails is left out, with a warning."""
    entries = []
    for name in names:
        try:
            entries.append(entry(name))
        except Exception as error:  # an outside game's own code runs here, and may raise anything
            problem = error if isinstance(error, WoodpileError) else f"{type(error).__name__}: {error}"
            _warn_once(tr("{game} is left out of a list. {problem}", game=name, problem=problem))
    return entries


def rules_in_query(name: str, query: Mapping[str, str]) -> dict[str, str]:
    """The preset and the options in a `query`, without what other sites add to links, such as `fbclid`.

    A key that is very nearly an option's name is kept, so that the slip is refused and not overlooked.
    """
    options = definition(name).options
    titles = {key: option.title for key, option in options.items()}
    return {
        key: value
        for key, value in query.items()
        if key not in Notes._fields
        and (find_name(by_title(key, titles), options) or did_you_mean(key, [*options, "preset"], _SLIP))
    }


def game_from_query(name: str, query: Mapping[str, str]) -> Game:
    """The game of an address such as `/rules/tok?ante=7`. The query may also give a `preset`."""
    options = rules_in_query(name, query)
    preset = options.pop("preset", None)
    return Game(name, options, preset)


def about(game: Game) -> Data:
    """What a table needs to know of its game. Only one whose bots have no weights gets a `bots_note`."""
    declared = definition_of(game).options
    changed = [
        [tr(declared[name].title), declared[name].in_words(value)]
        for name, value in game.options.items()
        if value != declared[name].default
    ]
    note = {"bots_note": no_weights_notice(game)} if lacks_weights(game) else {}
    return {
        **picture.of_game(game),
        "ratio": style_of(rules_of(game).pack).ratio,
        "house_rules": changed,
        **note,
    }


def _entry(name: str) -> Data:
    game = load(name)
    declared = definition_of(game)
    return {
        "about": about(game),
        "family": tr(declared.family.title),
        "advice": tr(declared.family.advice),
        "difficulty": declared.difficulty,
        "evidence": declared.evidence and declared.evidence.to_json(),
        "players": declared.options["players"].values() if "players" in declared.options else [game.seats],
        "country": tr(declared.country),
        "summary": tr(declared.description),
        "showcase": declared.showcase.split(),
        "match_length": game.match_length,
        "options": [of_option(option, bool(declared.sources)) for option in declared.options.values()],
        "presets": [
            {
                "name": preset.name,
                "title": tr(preset.title),
                "text": tr(preset.text),
                "options": preset.options,
            }
            for preset in declared.presets.values()
        ],
    }


def offer(opponents: Opponents = SHIPPED) -> Data:
    """The games, the bots and the longest match that a new table may have."""
    return {
        "games": list_games(games(), _entry),
        "bots": opponents.offer(),
        "default_bot": bots.DEFAULT,
        "longest_match": LONGEST_MATCH,
        "longest_challenge": LONGEST_CHALLENGE,
    }
