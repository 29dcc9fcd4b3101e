"""The games on offer, as data from which the front page and its house-rules form are made."""

from __future__ import annotations

from collections.abc import Mapping

from woodpile import bots
from woodpile.art import style_of
from woodpile.engine.options import Choice, Option, spell
from woodpile.table import Game, games, load, picture
from woodpile.table.internals import definition_of, rules_of
from woodpile.table.picture import Data
from woodpile.words import tr

#: The longest match that the browser offers.
LONGEST_MATCH = 1000
LONGEST_CHALLENGE = 100


def game_from_query(name: str, query: Mapping[str, str]) -> Game:
    """The game of an address such as `/rules/tok?ante=7`. The query may also give a `preset`."""
    options = dict(query)
    preset = options.pop("preset", None)
    return Game(name, options, preset)


def about(game: Game) -> Data:
    """What a table needs to know of its game."""
    declared = definition_of(game).options
    changed = [
        [tr(declared[name].title), spell(value)]
        for name, value in game.options.items()
        if value != declared[name].default
    ]
    return {**picture.of_game(game), "ratio": style_of(rules_of(game).pack).ratio, "house_rules": changed}


def _option(option: Option) -> Data:
    meanings = option.choices if isinstance(option, Choice) else {}
    values = option.values()
    sources = "; ".join(tr(source.name) for source in option.sources)
    grade = tr("attested: {sources}", sources=sources) if sources else tr("reconstructed")
    return {
        "name": option.name,
        "title": tr(option.title),
        "text": tr(option.text),
        "default": option.default,
        "values": values if isinstance(option, Choice) else [values[0], values[-1]],
        "choices": isinstance(option, Choice),
        "meanings": {spell(value): tr(meaning) for value, meaning in meanings.items()},
        "grade": tr("{grade}; in part reconstructed", grade=grade)
        if sources and option.partly_reconstructed
        else grade,
    }


def _entry(game: Game) -> Data:
    declared = definition_of(game)
    return {
        "about": about(game),
        "family": tr(declared.family.title),
        "advice": tr(declared.family.advice),
        "difficulty": declared.difficulty,
        "players": declared.options["players"].values() if "players" in declared.options else [game.seats],
        "country": tr(declared.country),
        "summary": tr(declared.description),
        "showcase": declared.showcase.split(),
        "match_length": game.match_length,
        "options": [_option(option) for option in declared.options.values()],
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


def offer() -> Data:
    """The games, the bots and the longest match that a new table may have."""
    return {
        "games": [_entry(load(name)) for name in games()],
        "bots": [
            {"name": name, "title": tr(bot.title), "text": tr(bot.text)} for name, bot in bots.LEVELS.items()
        ],
        "default_bot": bots.DEFAULT,
        "longest_match": LONGEST_MATCH,
        "longest_challenge": LONGEST_CHALLENGE,
    }
