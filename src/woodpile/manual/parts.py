"""The parts of a rule page that come from the code, or from replaying the game's worked deal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from woodpile.engine.options import Choice, Option, spell
from woodpile.rulebook import definition
from woodpile.table import Game, Match, picture
from woodpile.table.internals import definition_of, rules_of, sight_of
from woodpile.table.match import default_names
from woodpile.table.records import read_record
from woodpile.words import signed, tr


def make(game: Game, name: str, argument: str | None) -> str:
    """The Markdown for `{{name argument}}`."""
    if name == "moves" and argument:
        first, _, last = argument.partition("-")
        return _moves(_example(game), int(first), int(last or first))
    if name in ("hands", "payments"):
        return (_hands if name == "hands" else _payments)(_example(game))
    return {"ranking": _ranking, "options": _options, "sources": _sources}[name](game)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows])


def _span(codes: Iterable[str]) -> str:
    return f"`{' '.join(codes)}`"


def _ranking(game: Game) -> str:
    about = picture.of_game(game)
    lists = []
    for suit in about["suits"]:
        ranked = tr("**{suit}**, from high to low:", suit=suit["name"])
        lines = [ranked if len(suit["ranks"]) > 1 else f"**{suit['name']}**:", ""]
        for place, rank in enumerate(suit["ranks"], 1):
            pieces = [about["pieces"][code] for code in rank]
            names = dict.fromkeys(f"{piece['name']} {piece['native']}".strip() for piece in pieces)
            lines.append(f"{place}. {_span(rank)} {' = '.join(names)}")
        lists.append("\n".join(lines))
    return "\n\n".join(lists)


def _option_row(game: Game, option: Option) -> list[str]:
    text = tr(option.text)
    if isinstance(option, Choice):
        text += "".join(f" `{spell(value)}`: {tr(meaning)}" for value, meaning in option.choices.items())
    elif not isinstance(option.default, bool):
        text += f" ({option.spell_values()})"
    keys = ", ".join(source.key for source in option.sources)
    if keys and option.partly_reconstructed:
        text += " " + tr("Part of this is reconstructed, as the rules above show.")
    value = spell(option.default)
    if game.options[option.name] != option.default:
        value = tr("{default}; **here {value}**", default=value, value=spell(game.options[option.name]))
    return [f"`{option.name}`", value, f"{text} [attested: {keys}]" if keys else f"{text} [reconstructed]"]


def _options(game: Game) -> str:
    declared = definition_of(game)
    heads = [tr("Option"), tr("Default"), tr("What it does")]
    text = _table(heads, (_option_row(game, option) for option in declared.options.values()))
    if declared.presets:
        text += "\n\n" + tr("Presets set several options at once:") + "\n"
    for preset in declared.presets.values():
        settings = ", ".join(f"`{name}` {spell(value)}" for name, value in preset.options.items())
        text += f"\n- `{preset.name}`: {tr(preset.text)} ({settings})"
    return text


def _sources(game: Game) -> str:
    return "\n".join(
        f"- {f'[{tr(source.name)}]({source.url})' if source.url else tr(source.name)}: {tr(source.detail)}."
        for source in definition_of(game).sources.values()
    )


def _example(game: Game) -> Match:
    return read_record(definition(game.name).required_file("example.toml"))


def _name(match: Match, seat: int | str) -> str:
    """The worked deals use the default names, and so are translated with them."""
    return tr("The pot") if isinstance(seat, str) else default_names(match.game.seats)[seat]


def _hands(match: Match) -> str:
    rows = [
        [_name(match, seat), _span(hand.split())] for seat, hand in enumerate(match.deals[0].hands) if hand
    ]
    return _table([tr("Player"), tr("Hand")], rows)


def _moves(match: Match, first: int, last: int) -> str:
    """Moves `first` to `last`, counted from 1, with a seat's run of one verb on one line."""
    rules = rules_of(match.game)
    events = [event for event in sight_of(match.deals[0].view(None)).events if event.move is not None]
    lines = []
    for event in picture.joined(rules, events[first - 1 : last]):
        pieces = _span(rules.pack.codes(event.kinds)) if event.kinds else ""
        told = picture.sentence(rules, event, _name(match, event.seat))
        # Once a deal is over its secret words are known, but its sentences still keep them.
        secret = event.move is not None and rules.book.verbs[event.move.verb].veil
        lines.append(f"- {pieces} {told} ({event.move})" if secret else f"- {pieces} {told}")
    return "\n".join(lines)


def _payments(match: Match) -> str:
    deal = match.deals[0]
    rows = [[_name(match, p.payer), _name(match, p.payee), str(p.amount), p.reason] for p in deal.payments]
    totals = tr(", ").join(f"{_name(match, seat)} {signed(chips)}" for seat, chips in enumerate(deal.payoffs))
    heads = [tr("From"), tr("To"), tr("Chips"), tr("Why")]
    return _table(heads, rows) + "\n\n" + tr("In all: {totals}.", totals=totals)
