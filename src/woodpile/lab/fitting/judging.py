"""Judging one set of options by all the files. What is learnt about a deal serves for the next set too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from woodpile.engine.definition import Definition, Options
from woodpile.engine.options import setting
from woodpile.engine.plays import PlayTable
from woodpile.engine.state import NONE, Rules, State
from woodpile.errors import OptionError
from woodpile.lab.fitting.case import Case, Effort, remember
from woodpile.lab.fitting.climbing import Climb
from woodpile.lab.fitting.clues import Clues, Fault, Guess, Part, Start, wrong_names
from woodpile.lab.fitting.exhaustion import exhaust
from woodpile.lab.fitting.proof import Proof, never_made
from woodpile.lab.fitting.sampling import sample
from woodpile.table.match import default_names
from woodpile.table.records.partial import PartialDeal, PartialRecord
from woodpile.words import tr

#: What it costs, in steps, to make the rules for a set of options, to take up a deal, and to read a move.
_BUILDING = 40
_TAKING_UP = 10
_READING = 60
#: The steps that may be spent on a deal in which the rules themselves refuse a move.
_EXPLAINING = 10_000
#: The most steps that the sampler is given at once.
_MOST_SAMPLING = 6_000_000


class Refutation(NamedTuple):
    """Proof that a set of options does not fit: the place of the `file` and the `deal` in it, from 0."""

    file: int
    deal: int
    fault: Fault

    @property
    def place(self) -> tuple[int, ...]:
        return self.file, self.deal, *self.fault.place


@dataclass
class _Lore:
    """What has been learnt of one deal from one start, for all rules with the same pack and hands."""

    known: list[int] | Fault
    #: Deals that made every step under some rules, those that agreed with it all, and the last climb's best.
    guesses: list[Guess] = field(default_factory=list)
    witnesses: list[Guess] = field(default_factory=list)
    furthest: list[Guess] = field(default_factory=list)
    #: The effort that the sampler was last given, while there was no guess.
    sampling: int = 0


class Judge:
    """Refutes or confirms sets of options, each with a value for every option of the `declared` game."""

    def __init__(self, declared: Definition, records: Sequence[PartialRecord], effort: Effort) -> None:
        self._declared = declared
        self._records = records
        self._effort = effort
        #: The effort of the searches that found nothing.
        self.in_vain = 0
        self._rng = Random(0)
        self._clues: dict[tuple[PartialDeal, PlayTable, int], Clues] = {}
        self._lore: dict[tuple[object, ...], _Lore] = {}
        self._never: dict[tuple[object, ...], Fault | None] = {}
        self._built: tuple[Options, State] | None = None

    # The rules, and the deals as they read under them

    def _state(self, options: Options) -> State:
        """Raises `OptionError` if the options cannot go together."""
        if self._built is None or self._built[0] is not options:
            self._effort.start(_BUILDING)
            rules = self._declared.rules(options)
            self._effort.spent += len(rules.table.plays)
            self._built = options, rules.new_state(False)
        return self._built[1]

    def clues(self, record: PartialRecord, rules: Rules) -> Iterator[Clues]:
        return (self._read(record, place, rules.table, rules.seats) for place in range(len(record.deals)))

    def _read(self, record: PartialRecord, place: int, table: PlayTable, seats: int) -> Clues:
        deal = record.deals[place]
        if (deal, table, seats) not in self._clues:
            names = record.names.value if record.names else default_names(seats)
            following = next((d for d in record.deals[place + 1 : place + 2] if not d.new_match), None)
            self._clues[deal, table, seats] = Clues(deal, following, table, names, self._declared.secrecy)
            self._effort.spent += _READING * (len(deal.moves) + len(table.plays) // 8)
        return self._clues[deal, table, seats]

    def can_read(self, refutation: Refutation) -> bool:
        """Whether words that mean nothing under some rules mean something under others that were tried."""
        record = self._records[refutation.file]
        for table, seats in dict.fromkeys(key[1:] for key in self._clues):
            if record.names is None or len(record.names.value) == seats:
                unread = self._read(record, refutation.deal, table, seats).unread
                if unread is None or unread.place[:2] > refutation.fault.place[:2]:
                    return True
        return False

    def _lore_of(self, rules: Rules, clues: Clues, start: Start) -> _Lore:
        key = clues, start, *rules.copies, *rules.sizes
        if key not in self._lore:
            self._lore[key] = _Lore(clues.lay_out(rules, start.dealer))
        self._effort.start(_TAKING_UP)
        return self._lore[key]

    def _never_made(self, rules: Rules, clues: Clues) -> Fault | None:
        key = clues, *rules.copies, *rules.allowed
        if key not in self._never:
            self._never[key] = never_made(rules, clues)
        return self._never[key]

    @staticmethod
    def _starts(rules: Rules, clues: Clues, handed_on: set[Start] | None, first: bool) -> list[Start] | None:
        """All the starts that a deal can have, after any of those `handed_on`; `None` if they are endless."""
        deal = clues.deal
        first = first or deal.new_match
        if handed_on is None or first:
            if not first and deal.carry is None and rules.carries:
                return None
            dealer = 0 if first and deal.dealer is None else NONE
            handed_on = {Start(dealer, deal.carry.value if deal.carry else 0)}
        if clues.dealer is not None:
            return sorted({Start(clues.dealer, carry) for _, carry in handed_on})
        seats = range(rules.seats)
        return sorted({Start(s, carry) for dealer, carry in handed_on for s in seats if dealer in (NONE, s)})

    # Proving that a set does not fit

    def refute(self, options: Options, thorough: bool) -> Refutation | None:
        """A `thorough` proof also tries every deal where there are few, and looks for the earliest line."""
        for file, record in enumerate(self._records):
            fault = self._against_settings(record, options, options.get("players"))
            if fault is None:
                try:
                    state = self._state(options)
                except OptionError as error:
                    lines = [given.line for given in (record.names, *record.options.values()) if given]
                    return Refutation(
                        file, -1, Fault(Part.SETTINGS, max([record.line, *lines]), 1, str(error))
                    )
                fault = self._against_settings(record, options, state.seats)
            if fault is not None:
                return Refutation(file, -1, fault)
            handed_on: set[Start] | None = None
            for place, clues in enumerate(self.clues(record, state.rules)):
                found = self._refute_deal(
                    state, clues, self._starts(state.rules, clues, handed_on, not place), thorough
                )
                if isinstance(found, Fault):
                    return Refutation(file, place, found)
                handed_on = found
        return None

    @staticmethod
    def _against_settings(record: PartialRecord, options: Options, seats: object) -> Fault | None:
        faults = [
            Fault(Part.SETTINGS, line, 0, tr("The file gives {setting}.", setting=setting(name, value)))
            for name, (value, line) in record.options.items()
            if options[name] != value
        ]
        if record.names is not None and seats not in (None, len(record.names.value)):
            faults.append(Fault(Part.SETTINGS, record.names.line, 0, wrong_names(record.names.value, seats)))
        return min(faults, default=None)

    def _refute_deal(
        self, state: State, clues: Clues, starts: list[Start] | None, thorough: bool
    ) -> Fault | set[Start] | None:
        """The fault by which every deal has failed, or else all that one could hand on, if that is known."""
        rules, carry = state.rules, clues.deal.carry
        if clues.unread is not None and clues.unread.part == Part.START:
            return clues.unread
        if carry is not None and carry.value and not rules.carries:
            reason = tr("Under these rules nothing is carried from deal to deal, so carry must be 0.")
            return Fault(Part.START, carry.line, 0, reason)
        plain = self._never_made(rules, clues) or clues.unread
        if starts is None:
            return plain
        found = [self._refute_from(state, clues, start, plain, thorough) for start in starts]
        faults = [each for each in found if isinstance(each, Fault)]
        if len(faults) == len(found):
            return max(faults, key=lambda fault: fault.place)
        return None if None in found else {s for each in found if isinstance(each, set) for s in each}

    def _refute_from(
        self, state: State, clues: Clues, start: Start, plain: Fault | None, thorough: bool
    ) -> Fault | set[Start] | None:
        """`plain` is a fault that needs no deal to show it. The rules' own words are preferred to it."""
        lore, secrecy = self._lore_of(state.rules, clues, start), self._declared.secrecy
        if isinstance(lore.known, Fault):
            return lore.known
        if plain is not None and not thorough:
            return plain
        case = Case(state, clues, start, lore.known, self._effort)
        tried = exhaust(case) if thorough else None
        if isinstance(tried, dict):
            for witness in tried.values():
                remember(lore.witnesses, witness)
            return set(tried)
        found = tried or (
            None if secrecy is None else Proof(case, secrecy, lore.guesses, self._rng, thorough).run()
        )
        if plain is not None and not (isinstance(found, Fault) and found.place <= plain.place):
            is_move = plain.part == Part.MOVES and not plain.unreadable
            return (is_move and Climb(case, self._rng).refusal(plain.step, _EXPLAINING)) or plain
        return found

    # Showing that it does

    def confirm(self, options: Options, effort: int) -> list[list[tuple[Case, Guess]]] | None:
        """A witness for every deal of every file, if one is known or found within `effort` for each."""
        state, found = self._state(options), []
        for record in self._records:
            #: For each start of the next deal, the witnesses that lead to it.
            paths: dict[Start, list[tuple[Case, Guess]]] = {}
            for place, clues in enumerate(self.clues(record, state.rules)):
                before, paths = paths, {}
                for handed_on, path in before.items() or [(None, [])]:
                    for start in self._starts(state.rules, clues, handed_on and {handed_on}, not place) or []:
                        for case, witness in self._witnesses(state, clues, start, effort * (not paths)):
                            paths.setdefault(case.handed_on(), [*path, (case, witness)])
                if not paths:
                    return None
            found.append(next(iter(paths.values()), []))
        return found

    def _witnesses(
        self, state: State, clues: Clues, start: Start, effort: int
    ) -> Iterator[tuple[Case, Guess]]:
        """The state is at the end of each as it is given. Several may hand on different starts."""
        lore = self._lore_of(state.rules, clues, start)
        if isinstance(lore.known, Fault):
            return
        case, any_known = Case(state, clues, start, lore.known, self._effort), False
        for guess in [*lore.witnesses, *lore.guesses]:
            if case.is_witness(guess):
                any_known = True
                if not any(guess is witness for witness in lore.witnesses):
                    remember(lore.witnesses, guess)
                yield case, guess
                if clues.following is None:
                    return
        if not any_known and effort and (witness := self._search(case, lore, effort)):
            remember(lore.witnesses, witness)
            if case.is_witness(witness):
                yield case, witness

    def _search(self, case: Case, lore: _Lore, effort: int) -> Guess | None:
        before = self._effort.spent
        self._sample(case, lore, effort // 2)
        climb = Climb(case, self._rng)
        witness = climb.run([*lore.furthest, *lore.witnesses[:2], *lore.guesses[:1]], effort)
        lore.furthest = [] if climb.furthest is None else [climb.furthest]
        if witness is None:
            self.in_vain += self._effort.spent - before
        return witness

    def _sample(self, case: Case, lore: _Lore, effort: int) -> None:
        """A long deal is hard under any rules, so each time that no sample is found the effort grows."""
        secrecy = self._declared.secrecy
        if secrecy is None or secrecy.spent:
            return
        proof = Proof(case, secrecy, [], self._rng, thorough=False)
        proof.run()
        if proof.course is not None:
            if not lore.guesses:
                effort = lore.sampling = min(max(effort, 4 * lore.sampling), _MOST_SAMPLING)
            if guess := sample(case, secrecy, proof.course, self._rng, self._effort.within_cap(effort)):
                remember(lore.guesses, guess)
