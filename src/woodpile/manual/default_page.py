"""The rule page of a game that has no `page.md`, made from what its definition declares."""

from __future__ import annotations

from woodpile.manual import markdown, parts
from woodpile.manual.markdown import escaped
from woodpile.table import Game, picture
from woodpile.table.internals import definition_of, rules_of
from woodpile.words import listing, tr


def default_page(game: Game) -> str:
    declared = definition_of(game)
    title = f"{game.title} ({declared.native})" if declared.native else game.title
    missing = tr(
        "This game comes with no written rules, so this page has only what its program declares. The table"
        " shows the moves that you may make, and explains each payment."
    )
    blocks = [f"# {escaped(title)}", escaped(tr(declared.description)), missing]
    summary = declared.summary(rules_of(game)) if declared.summary else None
    sections = {
        tr("The deal"): _deal(game),
        tr("The pieces"): parts.ranking(game),
        tr("Combinations"): _combinations(game),
        tr("Play"): "\n\n".join(map(escaped, summary.play)) if summary else _moves(game),
        tr("Payments"): "\n\n".join(map(escaped, summary.pay)) if summary else "",
        tr("House rules"): parts.options(game) if declared.options else "",
        tr("Sources"): parts.sources(game) if declared.sources else "",
    }
    blocks += [f"## {heading}\n\n{text}" for heading, text in sections.items() if text]
    return "\n\n".join(filter(None, blocks))


def _deal(game: Game) -> str:
    rules = rules_of(game)
    sizes = [int(size) for size in rules.sizes]
    hands = listing([str(size) for size in (sizes if len(set(sizes)) > 1 else sizes[:1])])
    facts = [
        (tr("Players"), str(game.seats)),
        (tr("Pieces"), str(len(rules.pieces))),
        (tr("In the hands, from the dealer on") if len(set(sizes)) > 1 else tr("In each hand"), hands),
        (tr("Left in the stock"), str(len(rules.pieces) - sum(sizes))),
        (tr("Deals in a match"), str(game.match_length)),
    ]
    return "\n".join(f"- {tr('{label}: {value}', label=label, value=value)}" for label, value in facts)


def _combinations(game: Game) -> str:
    blocks = []
    for sort in picture.of_game(game)["combinations"]:
        members = [
            f"- {markdown.pieces(each['pieces'])} {escaped(each['label'])}" for each in sort["members"]
        ]
        blocks += [escaped(sort["rule"]), "\n".join(members)]
    return "\n\n".join(filter(None, blocks))


def _moves(game: Game) -> str:
    verbs = [f"**{word}**" for word, verb in rules_of(game).book.verbs.items() if not verb.chance]
    return tr("The moves are written with these words: {verbs}.", verbs=listing(verbs)) if verbs else ""
