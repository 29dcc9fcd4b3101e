"""`woodpile.lab.fit`, and its answer as plain data."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from woodpile.engine.definition import Definition
from woodpile.engine.options import Value
from woodpile.errors import OptionError, WoodpileError
from woodpile.lab.fitting.inquiry import Finding, Inquiry, Outcome
from woodpile.lab.fitting.judging import Refutation
from woodpile.table.picture import Data
from woodpile.table.records.document import record_bytes
from woodpile.table.records.partial import PartialRecord, parse_partial
from woodpile.words import tr
from woodpile.words.typed import printable, quoted

Path = str | os.PathLike[str]


def fit(paths: Path | Iterable[Path], candidates: Mapping[str, Iterable[object]] | None = None) -> Data:
    """Which values of a game's options agree with these records, as `woodpile fit --json` prints it.

    The records may be partial. `candidates` has a list of the values to try, for any options.
    """
    records = read_all(paths)
    if not isinstance(candidates or {}, Mapping):
        raise OptionError(tr("The candidates must be a dict with a list of values for each option."))
    pairs = []
    for name, values in (candidates or {}).items():
        is_list = isinstance(values, Iterable) and not isinstance(values, (str, Mapping))
        pairs += [(name, value) for value in (values if is_list else [values])]
    return as_data(Inquiry(records, read_candidates(records[0].declared, pairs)).run())


def read_all(paths: Path | Iterable[Path]) -> list[PartialRecord]:
    listed = list(paths) if isinstance(paths, Iterable) and not isinstance(paths, (str, bytes)) else [paths]
    if not listed:
        raise WoodpileError(tr("There must be at least one record to fit."))
    records = []
    for path in listed:
        if not isinstance(path, (str, os.PathLike)):
            raise WoodpileError(tr("A record is named by its path, not by {value}.", value=quoted(path)))
        records.append(parse_partial(record_bytes(path), printable(str(path))))
    return records


def read_candidates(declared: Definition, pairs: Iterable[tuple[str, object]]) -> dict[str, list[Value]]:
    """The values to try for each option, from names and values as people type them."""
    candidates: dict[str, list[Value]] = {}
    for name, typed in pairs:
        option = declared.option(name)
        candidates.setdefault(option.name, []).append(option.read(typed))
    return candidates


def as_data(outcome: Outcome) -> Data:
    def where(refutation: Refutation) -> Data:
        file, fault = outcome.records[refutation.file].name, refutation.fault
        return {"file": file, "line": fault.line, "reason": fault.reason}

    options = {}
    for name in outcome.declared.options:
        finding = outcome.findings.get(name) or _assumed(outcome, name)
        options[name] = {
            "possible": finding.possible,
            "ruled_out": [{"value": value, **where(refutation)} for value, refutation in finding.ruled_out],
            "undecided": finding.undecided,
        }
    return {
        "game": outcome.declared.name,
        "misfit": None if outcome.misfit is None else where(outcome.misfit),
        "options": options,
        "assumed": outcome.assumed,
        "example": outcome.example,
    }


def _assumed(outcome: Outcome, name: str) -> Finding:
    """The default of an option that was not searched shares the fate of all the rules."""
    if outcome.example is not None:
        return Finding([outcome.example[name]], [], [])
    default = outcome.declared.options[name].default
    return (
        Finding([], [], [default]) if outcome.misfit is None else Finding([], [(default, outcome.misfit)], [])
    )
