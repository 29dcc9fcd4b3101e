"""The reports of `simulate`, `arena` and `odds`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from woodpile.engine.stats import Count, Counts
from woodpile.lab.duel import Standing, challenger_measures
from woodpile.lab.measures import Measure, Unit, measures
from woodpile.lab.report import Report
from woodpile.lab.reports import document
from woodpile.lab.reports.document import Document, Panel, Table
from woodpile.lab.reports.numerals import chance, spelled
from woodpile.lab.sums import Estimate
from woodpile.table import Game
from woodpile.table.picture import Data
from woodpile.words import tr, trn
from woodpile.words.typed import printable

Found = Mapping[str, Estimate]


def _table(title: str, first: str, second: str, measured: Sequence[Measure], found: Found) -> list[Table]:
    """A row for each subject, with its one or two measures side by side."""
    rows: dict[str, list[str]] = {}
    for measure in measured:
        row = rows.setdefault(measure.subject, [document.starred(measure.subject, measure)])
        row += spelled(found[measure.name], measure.unit)
    heads = ["", first, tr("95% interval"), second, tr("95% interval")][
        : max(map(len, rows.values()), default=0)
    ]
    return (
        [Table(title, heads, [row + [""] * (len(heads) - len(row)) for row in rows.values()])] if rows else []
    )


def _panel(title: str, unit: Unit, measured: Sequence[Measure], found: Found) -> list[Panel]:
    chosen = [measure for measure in measured if measure.unit == unit]
    labels = [document.starred(measure.subject, measure) for measure in chosen]
    return [Panel(title, unit, labels, [("", [found[measure.name] for measure in chosen])])] if chosen else []


def _listed(measured: Sequence[Measure], found: Found) -> list[Data]:
    return [document.described(measure) | document.numbers(found[measure.name]) for measure in measured]


def _facts(game: Game, seed: int, deals: int, asked: int) -> Data:
    return {
        "game": game.name,
        "options": game.options,
        "seed": seed,
        "deals": deals,
        "partial": deals < asked,
    }


def of_report(report: Report, asked: int) -> Document:
    game, found = report.game, report.measures
    measured = measures(game)
    from_dealer, seats, whole, rules, played = (
        [measure for measure in measured if measure.group == group]
        for group in ("from_dealer", "seats", "deal", "rules", "combinations")
    )
    never = [m for m in rules + played if m.unit == "share" and not found[m.name].mean]
    rules, played = ([m for m in each if found[m.name].mean] for each in (rules, played))
    chips, won, share, times = tr("Chips a deal"), tr("Deals won"), tr("Deals"), tr("Times a deal")
    tables = [
        *_table(tr("Seats, from the dealer"), chips, won, from_dealer, found),
        *_table(tr("Seats, as they sit"), chips, won, seats, found),
        *_table(tr("The deal"), tr("Mean"), "", whole, found),
        *_table(tr("Hands, bonuses and rules"), share, times, rules, found),
        *_table(tr("Combinations played"), share, times, played, found),
    ]
    notes = []
    if never:
        most = spelled(found[never[0].name], "share")[1]
        titles = "; ".join(document.starred(measure.title, measure) for measure in never)
        notes.append(tr("Never seen ({interval} of deals): {titles}.", interval=most, titles=titles))
    facts = _facts(game, report.seed, report.deals, asked) | {"bots": report.bots}
    listed = _listed(measured, found)
    flat = facts | {"options": document.settings_of(game), "bots": " ".join(report.bots)}
    totals = {"match_length": report.match_length, "matches": report.matches, "moves": report.moves}
    return Document(
        game.title,
        [
            document.rules_line(game),
            document.bots_line(report.bots),
            document.deals_line(report.deals, report.match_length, report.seed),
        ],
        tables,
        notes + document.star_note(measured) + document.cautions(report.bots, [game], report.deals, asked),
        facts | totals | {"caveats": report.caveats, "measures": listed},
        [entry | flat for entry in listed],
        [
            *_panel(chips, "chips", from_dealer, found),
            *_panel(won, "share", [*from_dealer, *whole], found),
            *_panel(tr("Deals in which it comes up"), "share", rules + played, found),
        ],
    )


def _verdict(standing: Standing) -> str:
    mean, interval = spelled(standing.chips, "chips")
    names = {"one": printable(standing.challenger), "other": printable(standing.against)}
    result = tr(
        "{one} makes {mean} chips a deal against {other} (95%: {interval}).",
        mean=mean,
        interval=interval,
        **names,
    )
    _mean, low, high = standing.chips
    # With no spread at all, as when a few sets happen to agree, the interval shows nothing.
    if low < high and (low > 0 or high < 0):
        return result + " " + (tr("It is the stronger.") if low > 0 else tr("It is the weaker."))
    return result + " " + tr("These deals do not show which is stronger.")


def of_standing(standing: Standing, asked: int) -> Document:
    game, found = standing.game, standing.measures
    measured = challenger_measures(game)
    chips, won = tr("Chips a deal"), tr("Deals won")
    bots = {"challenger": standing.challenger, "against": standing.against}
    facts = _facts(game, standing.seed, standing.deals, asked) | bots | {"sets": standing.sets}
    listed = _listed(measured, found)
    return Document(
        game.title,
        [
            document.rules_line(game),
            tr(
                "Bots: one {challenger} at a table of {against}", **{k: printable(v) for k, v in bots.items()}
            ),
            trn(
                "{deals:,} deals: one shuffle, with the challenger in every seat, seed {seed}",
                "{deals:,} deals: {n:,} shuffles, with the challenger in every seat, seed {seed}",
                standing.sets,
                deals=standing.deals,
                seed=standing.seed,
            ),
        ],
        _table(tr("The challenger"), chips, won, measured, found),
        [
            _verdict(standing),
            *standing.caveats,
            *document.cautions([], [game], standing.deals, asked),
        ],
        facts
        | {
            "chips": document.numbers(standing.chips),
            "caveats": standing.caveats,
            "measures": listed,
        },
        [entry | facts | {"options": document.settings_of(game)} for entry in listed],
        [*_panel(chips, "chips", measured, found), *_panel(won, "share", measured, found)],
    )


def _label(row: Count) -> str:
    title = row.title if row.worth is None else tr("{what} (pays {n})", what=row.title, n=row.worth)
    return title if row.ways else tr("{what}: impossible", what=title)


def of_odds(game: Game, counted: Sequence[Counts], about: Sequence[str] = ()) -> Document:
    tables, panels, listed = [], [], []
    for counts in counted:
        heads = ["", tr("Ways"), tr("Chance"), "", tr("Points")]
        width = len(heads) - all(row.worth is None for row in counts.rows)
        rows = [
            [row.title, f"{row.ways:,}", *chance(row.ways, row.of), str(row.worth or "")][:width]
            for row in counts.rows
        ]
        title = tr("{title} ({n:,} in all)", title=counts.title, n=counts.rows[-1].of)
        tables.append(Table(title, heads[:width], rows))
        chances = [Estimate(*[row.ways / row.of] * 3) for row in counts.rows]
        panels.append(Panel(counts.title, "share", list(map(_label, counts.rows)), [("", chances)], True))
        listed += [
            {"table": counts.name} | row._asdict() | {"chance": row.ways / row.of} for row in counts.rows
        ]
    facts: Data = {"game": game.name, "options": game.options}
    return Document(
        game.title,
        [document.rules_line(game), *about],
        tables,
        [tr("These are exact counts, with identical pieces told apart.")],
        facts | {"odds": listed},
        [entry | facts | {"options": document.settings_of(game)} for entry in listed],
        panels,
    )
