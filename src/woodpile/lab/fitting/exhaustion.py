"""Trying every deal, where there are few. This needs no promise, and so proves things of any game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import factorial, prod

from woodpile.engine.pack import HIDDEN, Kinds
from woodpile.engine.state import NONE
from woodpile.lab.fitting.case import Case
from woodpile.lab.fitting.clues import Fault, Guess, Start

#: No more deals than this are tried, nor more steps made.
_MOST_DEALS = 3000
_MOST_EFFORT = 300_000


def selections(pieces: list[int], size: int) -> Iterator[Kinds]:
    """Each distinct way to take so many of the `pieces`, which are in order."""
    if size == 0:
        yield ()
        return
    for place in range(len(pieces) - size + 1):
        if place == 0 or pieces[place] != pieces[place - 1]:
            for rest in selections(pieces[place + 1 :], size - 1):
                yield pieces[place], *rest


def _groups(case: Case) -> list[list[int]]:
    """The unknown places of the dealt pack, in groups within which the order means nothing."""
    hands = [case.hand_places(seat) for seat in range(case.rules.seats)]
    stock = [[place] for place in range(case.rules.stock_start(), len(case.known))]
    groups = [[place for place in places if case.known[place] == HIDDEN] for places in [*hands, *stock]]
    return [group for group in groups if group]


def _deals(dealt: list[int], groups: list[list[int]], pieces: list[int]) -> Iterator[list[int]]:
    if not groups:
        yield list(dealt)
        return
    for chosen in selections(pieces, len(groups[0])):
        for place, kind in zip(groups[0], chosen, strict=True):
            dealt[place] = kind
        yield from _deals(dealt, groups[1:], sorted((Counter(pieces) - Counter(chosen)).elements()))


def _is_too_large(case: Case, groups: list[list[int]]) -> bool:
    """Identical pieces make the deals fewer, but by no more than the ways to order them."""
    alike = [*map(len, groups), *Counter(case.unseen).values()]
    return factorial(len(case.unseen)) > _MOST_DEALS * prod(map(factorial, alike))


def exhaust(case: Case) -> Fault | dict[Start, Guess] | None:
    """The fault of the deal that gets furthest, or a witness for each ending; `None` if there are too many.

    Of a deal that nothing follows, one witness is enough.
    """
    groups = _groups(case)
    if _is_too_large(case, groups):
        return None
    limit = case.effort.spent + _MOST_EFFORT
    witnesses: dict[Start, Guess] = {}
    furthest: Fault | None = None
    for dealt in _deals(list(case.known), groups, case.unseen):
        branches: list[list[int]] = [[]]
        while branches:
            if case.effort.spent > limit:
                return None
            made = branches.pop()
            fault = _play_on(case, dealt, made, branches)
            if fault is None:
                witnesses.setdefault(case.handed_on(), Guess(dealt, made))
                if case.clues.following is None:
                    return witnesses
            elif furthest is None or fault.place > furthest.place:
                furthest = fault
    return witnesses or furthest


def _play_on(case: Case, dealt: list[int], made: list[int], branches: list[list[int]]) -> Fault | None:
    """Makes the steps that are `made` and adds the rest. Wherever there is a choice, the others are kept."""
    state, before = case.begin(dealt), NONE
    for index, step in enumerate(case.steps):
        if index == len(made):
            if fault := case.clues.out_of_turn(index, state.turn, before):
                return fault
            numbers = case.legal(step)
            if not numbers:
                return case.refused(index)
            branches += [[*made, number] for number in numbers[1:]]
            made.append(numbers[0])
        before = state.turn
        case.effort.spent += 1
        state.apply(made[index])
        if state.midway != step.midway:
            return case.clues.wrong_length(index)
    return case.clues.ending(state)
