"""Telling sets of rules apart in a report."""

from __future__ import annotations

from collections.abc import Sequence

from woodpile.lab.reports import document
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.words import listing, tr


def are_one_game(games: Sequence[Game]) -> bool:
    return len({game.name for game in games}) == 1


def title_of(games: Sequence[Game]) -> str:
    return listing(list(dict.fromkeys(game.title for game in games)))


def labels_of(games: Sequence[Game]) -> list[str]:
    """Each set by its game, if they have several, and by the options in which that game's sets differ."""
    labels = []
    for game in games:
        alike = [other.options for other in games if other.name == game.name]
        own = {n: value for n, value in game.options.items() if any(each[n] != value for each in alike)}
        title = "" if are_one_game(games) else game.title
        labels.append(f"{title} {document.settings(own)}".strip() or tr("the same rules"))
    return labels


def rules_lines(games: Sequence[Game], labels: Sequence[str]) -> list[str]:
    """The options in common, and the others of each set whose label does not give them."""
    if not are_one_game(games):
        return [
            tr("Rules of {label}: {options}", label=label, options=document.settings_of(game))
            for label, game in zip(labels, games, strict=True)
            if document.settings_of(game)
        ]
    shown = [definition_of(game).to_show(game.options) for game in games]
    shared = {
        name: value
        for name, value in games[0].options.items()
        if any(name in each for each in shown) and all(game.options[name] == value for game in games)
    }
    lines = [tr("Rules in common: {options}", options=document.settings(shared))] if shared else []
    return lines + [
        tr("Rules of {label}: {options}", label=label, options=own)
        for label, own in zip(labels, labels_of(games), strict=True)
        if len(set(games)) > 1 and set(own.split()) != set(label.split())
    ]
