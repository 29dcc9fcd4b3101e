"""Judging the end of a deal by trying all that its few deciding pieces can have been.

They are the hand that won or claimed, as far as it was not shown, and any that were set aside.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice, permutations
from random import Random

from woodpile.engine.pack import HIDDEN, Kinds
from woodpile.engine.secrecy import Secrecy
from woodpile.engine.state import OVER
from woodpile.engine.story import hand_of, places_after
from woodpile.lab.fitting.case import Case
from woodpile.lab.fitting.clues import Fault, too_few
from woodpile.lab.fitting.course import ANY, Follower, Turn, set_hand
from woodpile.lab.fitting.exhaustion import selections
from woodpile.lab.fitting.holdings import Holdings
from woodpile.lab.fitting.sampling import last_move_in, sight_of_course
from woodpile.words import tr, trn

#: No more endings than this are tried.
_MOST_ENDINGS = 600


def showdown(follower: Follower, dealt: list[int], course: list[Turn], rng: Random) -> Fault | None:
    """The latest fault of a `course`, if it has one whatever the deciding pieces were."""
    case, last, faults = follower.case, len(course) - 1, []
    seat, move, _ = course[last]
    follower.follow(dealt, course, [], stop=last)
    by_hand = move != ANY and follower.secrecy.needs_unseen(case.state, move)
    known = _last_hand(follower, dealt, course) if by_hand else ()
    if isinstance(known, Fault):
        return known
    endings = list(islice(_endings(follower, dealt, course, known), _MOST_ENDINGS + 1))
    if len(endings) > _MOST_ENDINGS:
        return None
    for hand, pack in endings:
        if case.begin(pack).turn == OVER:
            return None
        follower.follow(pack, course, [], stop=last if by_hand else None)
        if by_hand:
            set_hand(case.state, seat, hand)
            if not case.state.legal().has(move):
                faults.append(case.refused(last))
                continue
            case.state.apply(move)
        fault = case.clues.ending(case.state) or _against_holdings(follower, pack, course, rng)
        if fault is None:
            return None
        faults.append(fault)
    return max(faults, key=lambda fault: fault.place, default=None)


def _against_holdings(follower: Follower, dealt: list[int], course: list[Turn], rng: Random) -> Fault | None:
    """Why no hands allow the `course`, once the pieces that `dealt` sets aside are out of them."""
    case, secrecy = follower.case, follower.secrecy
    aside = secrecy.set_aside(case.rules)
    if not aside or not secrecy.spent:
        return None
    known = [int(dealt[place]) if place in aside else kind for place, kind in enumerate(case.known)]
    holdings = Holdings(
        Follower(Case(case.state, case.clues, case.start, known, case.effort), secrecy), course
    )
    return holdings.fault or holdings.contradiction(dealt, rng)


def unplayed(case: Case, secrecy: Secrecy) -> Fault | None:
    """The latest fault of a deal with no moves, if it has one whoever was dealt the pieces shown."""
    clues, pack, faults = case.clues, Counter(case.rules.pieces), []
    if clues.shown is None or not clues.shown.value or HIDDEN in clues.shown.value:
        return None
    shown, aside = clues.shown.value, secrecy.set_aside(case.rules)
    for kind in Counter(shown) - pack:
        return clues.misshown(too_few(case.rules, kind))
    for seat in range(case.rules.seats):
        places = [place for place in case.hand_places(seat) if place not in aside][: len(shown)]
        if len(places) < len(shown):
            continue
        for kinds in permutations((pack - Counter(shown)).elements(), len(aside)):
            put = dict(zip([*places, *aside], shown + kinds, strict=True))
            if all(case.known[place] in (HIDDEN, put[place]) for place in aside):
                rest = (pack - Counter(put.values())).elements()
                dealt = [put[place] if place in put else next(rest) for place in range(pack.total())]
                fault = clues.ending(case.begin(dealt))
                if fault is None:
                    return None
                faults.append(fault)
    return max(faults, key=lambda fault: fault.place, default=None)


def _last_hand(follower: Follower, dealt: list[int], course: list[Turn]) -> Kinds | Fault:
    """The pieces that decide the last move, which is about to be made, with `HIDDEN` for the unknown."""
    case, clues = follower.case, follower.case.clues
    size = len(case.state.hands.pieces(course[-1].seat))
    if clues.shown is None:
        return _filled(_traced(follower, dealt, course), size)
    shown, seen = clues.shown.value, Counter(kind for kind in clues.shown.value if kind != HIDDEN)
    if len(shown) > size or (len(shown) < size and follower.secrecy.lays_down_all):
        return clues.misshown(
            trn(
                "One piece is written as shown, but the hand has {size}.",
                "{n} pieces are written as shown, but the hand has {size}.",
                len(shown),
                size=size,
            )
        )
    for kind in seen - Counter(case.rules.pieces):
        return clues.misshown(too_few(case.rules, kind))
    if not follower.secrecy.lays_down_all:
        return shown
    traced = _traced(follower, dealt, course)
    if (seen | traced).total() > size:
        pieces = case.rules.pack.spell(sorted((traced - seen).elements()))
        return clues.misshown(tr("The hand must also have had {pieces}, which is not shown.", pieces=pieces))
    return _filled(seen | traced, size)


def _filled(known: Counter[int], size: int) -> Kinds:
    return (*known.elements(), *[HIDDEN] * (size - known.total()))


def _traced(follower: Follower, dealt: list[int], course: list[Turn]) -> Counter[int]:
    """The pieces that the last mover is known to have been dealt or taken, and to have kept."""
    events = sight_of_course(follower.case, follower.secrecy, course, dealt).events
    try:
        hand = places_after(events[: last_move_in(events)])[hand_of(course[-1].seat)]
    except ValueError:
        # A piece left a hand that cannot have had it, so the story is no guide.
        return Counter()
    return Counter(kind for kind, _ in hand if kind != HIDDEN)


def _endings(
    follower: Follower, dealt: list[int], course: list[Turn], hand: Kinds
) -> Iterator[tuple[Kinds, list[int]]]:
    """Each way to complete the `hand`, with each dealt pack that differs in the pieces that are set aside."""
    case = follower.case
    aside, pack = follower.secrecy.set_aside(case.rules), Counter(case.rules.pieces)
    unknown = [place for place in aside if case.known[place] == HIDDEN]
    # The pieces of the last move are still in a hand that decides it.
    steps = zip(case.steps, course[:-1] if hand else course, strict=False)
    spent = Counter(kind for step, turn in steps if follower.is_spent(step) for kind in turn.kinds)
    known = tuple(kind for kind in hand if kind != HIDDEN)
    for rest in selections(sorted((pack - spent - Counter(known)).elements()), len(hand) - len(known)):
        elsewhere = (spent + Counter(known + rest)) | Counter(case.known)
        for kinds in permutations((pack - elsewhere).elements(), len(unknown)):
            put = {place: case.known[place] for place in aside} | dict(zip(unknown, kinds, strict=True))
            yield known + rest, [put.get(place, kind) for place, kind in enumerate(dealt)]
