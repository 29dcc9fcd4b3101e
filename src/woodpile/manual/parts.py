"""The parts of a rule page that come from the code, or from replaying the game's worked deal."""

from __future__ import annotations

import re
from collections.abc import Callable

from woodpile.engine.options import Choice, Option, spell
from woodpile.errors import WoodpileError
from woodpile.manual import markdown
from woodpile.manual.game_files import read_bytes
from woodpile.manual.markdown import escaped
from woodpile.table import Game, Match, picture
from woodpile.table.internals import definition_of, rules_of, sight_of
from woodpile.table.match import default_names
from woodpile.table.records import parse_record
from woodpile.words import mark, signed, tr
from woodpile.words.typed import pick_name, quoted

_EXAMPLE = "example.toml"


def make(game: Game, name: str, argument: str) -> str:
    """The Markdown for `{{name argument}}`."""
    makers: dict[str, Callable[[Game], str]] = {
        "ranking": ranking,
        "options": options,
        "sources": sources,
        "hands": _hands,
        "moves": lambda game: _moves(game, argument),
        "payments": _payments,
    }
    missing, known = mark("There is no part called {name}."), mark("The parts are {names}.")
    name = pick_name(name, makers, WoodpileError, missing, known)
    if argument and name != "moves":
        raise WoodpileError(tr("The part {name} takes nothing after its name.", name=name))
    return makers[name](game)


def ranking(game: Game) -> str:
    about = picture.of_game(game)
    lists = []
    for suit in about["suits"]:
        name = escaped(suit["name"])
        ranked = tr("**{suit}**, from high to low:", suit=name)
        lines = [ranked if len(suit["ranks"]) > 1 else f"**{name}**:", ""]
        for place, rank in enumerate(suit["ranks"], 1):
            pieces = [about["pieces"][code] for code in rank]
            names = dict.fromkeys(f"{piece['name']} {piece['native']}".strip() for piece in pieces)
            lines.append(f"{place}. {markdown.pieces(rank)} {escaped(' = '.join(names))}")
        lists.append("\n".join(lines))
    return "\n\n".join(lists)


def _option_row(game: Game, option: Option) -> list[str]:
    text = escaped(tr(option.text))
    if isinstance(option, Choice):
        text += "".join(
            f" `{spell(value)}`: {escaped(tr(meaning))}" for value, meaning in option.choices.items()
        )
    elif not isinstance(option.default, bool):
        text += f" ({option.spell_values()})"
    keys = ", ".join(source.key for source in option.sources)
    if keys and option.partly_reconstructed:
        text += " " + tr("Part of this is reconstructed, as the rules above show.")
    value, here = (escaped(spell(each)) for each in (option.default, game.options[option.name]))
    if here != value:
        value = tr("{default}; **here {value}**", default=value, value=here)
    if keys:
        text += f" [attested: {keys}]"
    elif definition_of(game).sources:  # without any, the game is its author's own and nothing is graded
        text += " [reconstructed]"
    return [f"`{option.name}`", value, text]


def options(game: Game) -> str:
    declared = definition_of(game)
    if not declared.options:
        return tr("This game has no options.")
    heads = [tr("Option"), tr("Default"), tr("What it does")]
    text = markdown.table(heads, (_option_row(game, option) for option in declared.options.values()))
    if declared.presets:
        text += "\n\n" + tr("Presets set several options at once:") + "\n"
    for preset in declared.presets.values():
        settings = ", ".join(f"`{name}` {spell(value)}" for name, value in preset.options.items())
        text += f"\n- `{preset.name}`: {escaped(tr(preset.text))} ({settings})"
    return text


def sources(game: Game) -> str:
    lines = []
    for source in definition_of(game).sources.values():
        name, detail = escaped(tr(source.name)), escaped(tr(source.detail))
        link = f"[{name}]({source.url.replace(' ', '%20')})" if source.url else name
        lines.append(f"- {link}: {detail}." if detail else f"- {link}")
    return "\n".join(lines) or tr("This game names no sources.")


def _example(game: Game) -> Match:
    """The record whose first deal the page works through."""
    match = parse_record(read_bytes(definition_of(game), _EXAMPLE), _EXAMPLE)
    if match.game.name != game.name or not match.deals:
        raise WoodpileError(
            tr("{file} must be a record of {game}, with a deal.", file=_EXAMPLE, game=game.name)
        )
    return match


def _name(match: Match, seat: int | str) -> str:
    """The worked deals use the default names, and so are translated with them."""
    return tr("The pot") if isinstance(seat, str) else default_names(match.game.seats)[seat]


def _hands(game: Game) -> str:
    match = _example(game)
    rows = [
        [_name(match, seat), markdown.pieces(hand.split())]
        for seat, hand in enumerate(match.deals[0].hands)
        if hand
    ]
    return markdown.table([tr("Player"), tr("Hand")], rows)


def _moves(game: Game, numbers: str) -> str:
    """The moves of these `numbers`, as in "5" or "1-4", with a seat's run of one verb on one line."""
    match = _example(game)
    rules = rules_of(match.game)
    events = [event for event in sight_of(match.deals[0].view(None)).events if event.move is not None]
    found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", numbers)
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= first <= last <= len(events):
        message = tr(
            "The part moves takes a number or a range within 1-{n}, the moves of {file}, not {text}.",
            n=len(events),
            file=_EXAMPLE,
            text=quoted(numbers),
        )
        raise WoodpileError(message)
    lines = []
    for event in picture.joined(rules, events[first - 1 : last]):
        pieces = markdown.pieces(rules.pack.codes(event.kinds)) if event.kinds else ""
        told = escaped(picture.sentence(rules, event, _name(match, event.seat)))
        # Once a deal is over its secret words are known, but its sentences still keep them.
        secret = event.move is not None and rules.book.verbs[event.move.verb].veil
        lines.append(f"- {pieces} {told} ({event.move})" if secret else f"- {pieces} {told}")
    return "\n".join(lines)


def _payments(game: Game) -> str:
    match = _example(game)
    deal = match.deals[0]
    if not deal.over:
        raise WoodpileError(tr("The deal in {file} is unfinished, so it has no payments.", file=_EXAMPLE))
    rows = [
        [_name(match, p.payer), _name(match, p.payee), str(p.amount), escaped(p.reason)]
        for p in deal.payments
    ]
    totals = tr(", ").join(f"{_name(match, seat)} {signed(chips)}" for seat, chips in enumerate(deal.payoffs))
    heads = [tr("From"), tr("To"), tr("Chips"), tr("Why")]
    return markdown.table(heads, rows) + "\n\n" + tr("In all: {totals}.", totals=totals)
