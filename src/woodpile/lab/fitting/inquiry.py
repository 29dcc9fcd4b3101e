"""Going through the sets of options, until each value is possible or ruled out, or the effort is spent."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from math import prod
from operator import eq, itemgetter
from random import Random
from typing import NamedTuple

from woodpile.engine.definition import Definition, Options
from woodpile.engine.list_options import ListOption
from woodpile.engine.options import Value
from woodpile.lab.fitting.case import CapReachedError, Case, Effort
from woodpile.lab.fitting.clues import Guess
from woodpile.lab.fitting.judging import Judge, Refutation
from woodpile.table.records.document import placed
from woodpile.table.records.partial import PartialRecord
from woodpile.words import tr

#: An option with more values than this is searched only among candidates that the user gives.
MOST_VALUES = 10
#: Of more sets of options than this, only some are tried, and nothing can be ruled out.
MOST_SETS = 250_000
_SOME_SETS = 20_000
#: The steps that one search for one deal may take, round by round.
_ROUNDS = (3_000, 12_000, 50_000, 200_000, 400_000, 400_000)
#: Searches stop once those that failed have taken so many steps, and so many more for each deal.
_IN_VAIN = 2_000_000
_IN_VAIN_PER_DEAL = 100_000
#: Thorough proofs stop after so many steps for each deal.
_PROVING_PER_DEAL = 6_000_000

#: For each option that is searched, in order, the place of a value among its candidates.
_Choice = tuple[int, ...]
_Lateness = tuple[tuple[int, ...], bool, int]


class Finding(NamedTuple):
    """What is known of one option's candidates."""

    possible: list[Value]
    ruled_out: list[tuple[Value, Refutation]]
    undecided: list[Value]


@dataclass(frozen=True)
class Outcome:
    """`assumed` are the options that stayed at their defaults. The `example` is a set that fits, if one was
    found, and `witnesses` are its deals, by file. `unrefuted` is a set that neither fits nor fails, as
    far as is known. `cut_short` is whether some sets were never tried.
    """

    declared: Definition
    records: Sequence[PartialRecord]
    findings: dict[str, Finding]
    assumed: list[str]
    misfit: Refutation | None
    example: Options | None
    witnesses: list[list[tuple[Case, Guess]]]
    unrefuted: Options | None
    cut_short: bool


def candidates_for(
    declared: Definition, records: Sequence[PartialRecord], asked: Mapping[str, Sequence[Value]]
) -> dict[str, list[Value]]:
    """The values to try, for each option that does not stay at its default."""
    candidates = {}
    for name, option in declared.options.items():
        given = [record.options[name].value for record in records if name in record.options]
        few = not isinstance(option, ListOption) and len(option.values()) <= MOST_VALUES
        values = [*given, *asked.get(name, ())] or (option.values() if few else [])
        if values:
            # True equals 1, and an option may have both.
            candidates[name] = list({(type(value), value): value for value in values}.values())
    return candidates


class Inquiry:
    """`asked` has candidates for some options. All work ends after about `cap` steps, if that is given."""

    def __init__(
        self,
        records: Sequence[PartialRecord],
        asked: Mapping[str, Sequence[Value]],
        cap: int | None = None,
    ) -> None:
        self._declared = declared = records[0].declared
        for record in records:
            if record.declared is not declared:
                problem = tr(
                    "This is a record of {theirs}, and {file} is one of {ours}. Fit one game at a time.",
                    theirs=record.declared.name,
                    file=records[0].name,
                    ours=declared.name,
                )
                raise placed(record.name, None, record.line, problem)
        self._records = records
        self._candidates = candidates_for(declared, records, asked)
        #: The set that is tried first: the defaults, as far as they are candidates.
        self._usual = tuple(
            values.index(default) if (default := declared.options[name].default) in values else 0
            for name, values in self._candidates.items()
        )
        self._sets = prod(map(len, self._candidates.values()))
        self._deals = max(1, sum(len(record.deals) for record in records))
        self.effort = Effort(cap)
        self._judge = Judge(declared, records, self.effort)
        self._possible: list[set[int]] = [set() for _ in self._candidates]
        self._refuted: dict[_Choice, Refutation] = {}
        #: The sets that are neither refuted nor shown to fit, and those whose refutation is thorough.
        self._open: list[_Choice] = []
        self._thorough: set[_Choice] = set()
        self._example: _Choice | None = None
        self._witnesses: list[list[tuple[Case, Guess]]] = []
        self._proving = _PROVING_PER_DEAL * self._deals
        self._cut_short = True
        self._one_is_enough = False

    def run(self, one_is_enough: bool = False) -> Outcome:
        """With `one_is_enough`, it stops at the first set that fits."""
        self._one_is_enough = one_is_enough
        with suppress(CapReachedError):
            self._sift()
            self._prove()
            self._search()
        self._open = [choice for choice in self._open if choice not in self._refuted]
        return self._outcome()

    # The sets

    def _options(self, choice: _Choice) -> Options:
        chosen = zip(self._candidates.items(), choice, strict=True)
        return self._declared.complete({name: values[place] for (name, values), place in chosen})

    def _choices(self) -> Iterator[_Choice]:
        sizes = [len(values) for values in self._candidates.values()]
        orders = [
            [*range(usual, size), *range(usual)] for usual, size in zip(self._usual, sizes, strict=True)
        ]
        if self._sets <= MOST_SETS:
            yield from product(*orders)
            return
        rng = Random(0)
        for number in range(_SOME_SETS):
            # The first sets are near the defaults, and the last are anywhere.
            yield tuple(
                rng.choice(order) if rng.random() * _SOME_SETS < 4 * number else order[0] for order in orders
            )

    def _would_tell(self, choice: _Choice) -> bool:
        """Whether a set has a value that is not yet known to be possible."""
        if self._example is None:
            return True
        return not self._one_is_enough and not all(map(set.__contains__, self._possible, choice))

    def _confirm(self, choice: _Choice, options: Options, effort: int) -> bool:
        witnesses = self._judge.confirm(options, effort)
        if witnesses is None:
            return False
        for possible, place in zip(self._possible, choice, strict=True):
            possible.add(place)
        if self._example is None:
            self._example, self._witnesses = choice, witnesses
        return True

    # The three stages

    def _sift(self) -> None:
        """Settles each set that a quick proof, or a deal that is already at hand, can settle."""
        for choice in self._choices():
            if self._one_is_enough and self._example is not None:
                return
            if self._would_tell(choice):
                options = self._options(choice)
                if refutation := self._judge.refute(options, thorough=False):
                    self._refuted[choice] = refutation
                elif not self._confirm(choice, options, effort=0):
                    self._open.append(choice)
        self._cut_short = self._sets > MOST_SETS

    def _refute_thoroughly(self, choice: _Choice, options: Options) -> None:
        self._thorough.add(choice)
        if self._proving > 0:
            before, refutation = self.effort.spent, None
            with suppress(CapReachedError):
                refutation = self._judge.refute(options, thorough=True)
            self._proving -= self.effort.spent - before
            if refutation and (
                choice not in self._refuted or refutation.place <= self._refuted[choice].place
            ):
                self._refuted[choice] = refutation

    def _prove(self) -> None:
        for choice in filter(self._would_tell, self._open):
            options = self._options(choice)
            self._refute_thoroughly(choice, options)
            if choice not in self._refuted:
                self._confirm(choice, options, effort=0)

    def _search(self) -> None:
        most = _IN_VAIN + _IN_VAIN_PER_DEAL * self._deals
        unrefuted = [choice for choice in self._open if choice not in self._refuted]
        for effort in _ROUNDS:
            for choice in filter(self._would_tell, unrefuted):
                if self._judge.in_vain > most:
                    return
                self._confirm(choice, self._options(choice), effort)

    # What follows

    def _lateness(self, choice: _Choice) -> _Lateness:
        """Of sets that fall at one place, the one that is most like a set that fits gives the best reason."""
        refutation = self._refuted[choice]
        return (
            refutation.place,
            not refutation.fault.unreadable,
            sum(map(eq, choice, self._example or self._usual)),
        )

    def _last_to_fall(self, ranked: Iterable[tuple[_Lateness, _Choice]]) -> Refutation:
        """The latest refutation among some sets, which come latest first as quick proofs `ranked` them."""
        last: _Choice | None = None
        for at_most, choice in ranked:
            if last is not None and self._lateness(last) >= at_most:
                break
            if choice not in self._thorough:
                self._refute_thoroughly(choice, self._options(choice))
            last = choice if last is None else max(last, choice, key=self._lateness)
        assert last is not None
        return self._refuted[last]

    def _misfit(self, ranked: list[tuple[_Lateness, _Choice]]) -> Refutation | None:
        """Words that no rules can read are an error, and not a finding."""
        if self._example is not None or self._open or self._cut_short:
            return None
        misfit = self._last_to_fall(ranked)
        record, fault = self._records[misfit.file], misfit.fault
        if fault.unreadable and not self._judge.can_read(misfit):
            raise placed(record.name, misfit.deal + 1, fault.line, fault.reason)
        return misfit

    def _outcome(self) -> Outcome:
        ranked = [(self._lateness(choice), choice) for choice in self._refuted]
        ranked.sort(key=itemgetter(0), reverse=True)
        misfit, findings = self._misfit(ranked), {}
        for column, (name, values) in enumerate(self._candidates.items()):
            unrefuted = {choice[column] for choice in self._open}
            finding = findings[name] = Finding([], [], [])
            for place, value in enumerate(values):
                if place in self._possible[column]:
                    finding.possible.append(value)
                elif place in unrefuted or self._cut_short or self._one_is_enough:
                    finding.undecided.append(value)
                else:
                    having = (entry for entry in ranked if entry[1][column] == place)
                    finding.ruled_out.append((value, self._last_to_fall(having)))
        example = None if self._example is None else self._options(self._example)
        assumed = [name for name in self._declared.options if name not in self._candidates]
        return Outcome(
            self._declared,
            self._records,
            findings,
            assumed,
            misfit,
            example,
            self._witnesses,
            self._options(self._open[0]) if self._open else None,
            self._cut_short,
        )
