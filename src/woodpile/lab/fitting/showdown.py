"""Judging a win or a claim by the hand that made it, where the record tells nearly all of that hand."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from random import Random

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.pack import HIDDEN
from woodpile.engine.story import hand_of, places_after
from woodpile.lab.fitting.clues import Fault
from woodpile.lab.fitting.course import Follower, Turn, set_hand
from woodpile.lab.fitting.exhaustion import selections
from woodpile.lab.fitting.sampling import sight_of_course

#: No more hands than this are tried.
_MOST_HANDS = 600


def _last_hands(follower: Follower, course: list[Turn], rng: Random) -> list[list[int]]:
    """Every hand with which the last move can have been made; none if they are too many to try."""
    events = sight_of_course(follower.case, follower.secrecy, course, rng).events
    last = max(place for place, event in enumerate(events) if event.move is not None)
    try:
        hand = [kind for kind, _ in places_after(events[:last])[hand_of(course[-1].seat)]]
    except ValueError:
        # A piece left a hand that cannot have had it, so the story is no guide.
        return []
    known = [kind for kind in hand if kind != HIDDEN]
    others = sorted((Counter(follower.case.rules.pieces) - Counter(known)).elements())
    hands = [[*known, *rest] for rest in islice(selections(others, len(hand) - len(known)), _MOST_HANDS + 1)]
    return hands if len(hands) <= _MOST_HANDS else []


def showdown(follower: Follower, dealt: vec[i64], course: list[Turn], rng: Random) -> Fault | None:
    """The latest fault of a `course`, if every hand that its last mover can have held has one."""
    case, last, faults = follower.case, len(course) - 1, []
    for hand in _last_hands(follower, course, rng):
        follower.follow(dealt, course, [], stop=last)
        set_hand(case.state, course[last].seat, hand)
        if not case.state.legal().has(course[last].move):
            faults.append(case.refused(last))
            continue
        case.state.apply(course[last].move)
        fault = case.clues.ending(case.state)
        if fault is None:
            return None
        faults.append(fault)
    return max(faults, key=lambda fault: fault.place, default=None)
