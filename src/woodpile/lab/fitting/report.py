"""An outcome in words, for the terminal and the lab's page alike."""

from __future__ import annotations

from typing import NamedTuple

from woodpile.engine.list_options import PieceList
from woodpile.engine.options import Value, setting, spell
from woodpile.lab.fitting.inquiry import Outcome
from woodpile.lab.fitting.judging import Refutation
from woodpile.table.records.partial import PartialRecord
from woodpile.words import listing, tr, trn
from woodpile.words.typed import printable


class Row(NamedTuple):
    """One option that was searched. It is `settled` if all its values but one are ruled out."""

    name: str
    title: str
    possible: list[str]
    ruled_out: list[str]
    undecided: list[str]
    settled: bool


class Reason(NamedTuple):
    """The `settings` that one line rules out for one reason."""

    settings: list[str]
    where: str
    reason: str


class Words(NamedTuple):
    """`about` has a line for each file, and the `verdict` sums up. Nothing else is said after a `misfit`."""

    title: str
    about: list[str]
    verdict: list[str]
    misfit: Reason | None
    rows: list[Row]
    reasons: list[Reason]
    notes: list[str]


def in_words(outcome: Outcome) -> Words:
    title, about = tr(outcome.declared.title), [_about(record) for record in outcome.records]
    if outcome.misfit is not None:
        misfit = Reason([], _where(outcome, outcome.misfit), outcome.misfit.fault.reason)
        advice = tr(
            "Check the record up to that line. If it is right, they played by a rule that is not here."
        )
        return Words(
            title, about, [tr("No set of rules fits.")], misfit, [], [], [advice, *_assumed(outcome)]
        )
    rows = _rows(outcome)
    return Words(title, about, _verdict(outcome, rows), None, rows, _reasons(outcome), _notes(outcome, rows))


def _about(record: PartialRecord) -> str:
    notes = [" ".join(text.split()) for text in record.notes[:3] if text]
    deals = trn("one deal", "{n:,} deals", len(record.deals)) if record.deals else tr("house rules")
    return tr("{where}: {problem}", where=record.name, problem=printable(tr("; ").join([*notes, deals])))


def _where(outcome: Outcome, refutation: Refutation) -> str:
    return tr(", ").join([outcome.records[refutation.file].name, tr("line {n}", n=refutation.fault.line)])


def _spelled(values: list[Value]) -> list[str]:
    return [spell(value) for value in values]


def _replaced(outcome: Outcome) -> set[str]:
    """The options that mean nothing, since all the rules that are left have a list of pieces instead."""
    return {
        option.replaces
        for name, finding in outcome.findings.items()
        if isinstance(option := outcome.declared.options[name], PieceList)
        and all(finding.possible + finding.undecided)
    }


def _rows(outcome: Outcome) -> list[Row]:
    """An option that had only one candidate was given, and is no finding."""
    rows, replaced = [], _replaced(outcome)
    for name, (possible, ruled_out, undecided) in outcome.findings.items():
        if len(possible) + len(ruled_out) + len(undecided) > 1 and name not in replaced:
            title, settled = tr(outcome.declared.options[name].title), len(possible) == 1 and not undecided
            lost = _spelled([value for value, _ in ruled_out])
            rows.append(Row(name, title, _spelled(possible), lost, _spelled(undecided), settled))
    return rows


def _verdict(outcome: Outcome, rows: list[Row]) -> list[str]:
    if outcome.example is None:
        return [tr("No rules were found that fit, but it is not proved that none do.")]
    settled = [setting(row.name, outcome.example[row.name]) for row in rows if row.settled]
    still_open = [row.name for row in rows if not row.settled]
    verdict = [tr("Settled: {settings}.", settings=listing(settled))] if settled else []
    verdict += [tr("Still open: {options}.", options=listing(still_open))] if still_open else []
    return verdict or [tr("The rules that were given fit.")]


def _reasons(outcome: Outcome) -> list[Reason]:
    settings: dict[Refutation, list[str]] = {}
    for name, finding in outcome.findings.items():
        for value, refutation in finding.ruled_out:
            settings.setdefault(refutation, []).append(setting(name, value))
    return [Reason(settings[each], _where(outcome, each), each.fault.reason) for each in sorted(settings)]


def _assumed(outcome: Outcome) -> list[str]:
    if not outcome.assumed:
        return []
    return [
        tr("Not searched, and taken to be at their defaults: {options}.", options=listing(outcome.assumed))
    ]


def _notes(outcome: Outcome, rows: list[Row]) -> list[str]:
    notes = []
    if outcome.example is not None and rows:
        example = " ".join(setting(row.name, outcome.example[row.name]) for row in rows)
        notes.append(tr("One set of rules that fits: {settings}", settings=example))
    if any(row.undecided for row in rows):
        notes.append(tr("Undecided means that no deal was found that fits, and no proof that none does."))
    if outcome.cut_short:
        notes.append(
            tr(
                "Not every set of rules could be tried, so nothing is ruled out. Give the players’ names, "
                "and the options that you know."
            )
        )
    given = [
        setting(name, values[0])
        for name, finding in outcome.findings.items()
        if not finding.ruled_out and len(values := finding.possible + finding.undecided) == 1
    ]
    if given:
        notes.append(tr("Taken as known: {settings}", settings=" ".join(given)))
    return notes + _assumed(outcome)
