"""Handing a record to the sampler, which does far better than a climb where pieces change places."""

from __future__ import annotations

from random import Random

from woodpile.engine import rng as dice
from woodpile.engine.pack import HIDDEN, Kinds
from woodpile.engine.sampling.sampler import Sampler
from woodpile.engine.secrecy import Secrecy
from woodpile.engine.sight import Sight
from woodpile.engine.story import EVERYONE, NO_SEAT, Event, hand_of, places_after
from woodpile.errors import WoodpileError
from woodpile.lab.fitting.case import Case
from woodpile.lab.fitting.clues import Guess
from woodpile.lab.fitting.course import Follower, Turn

#: The sampler's own measure of effort has so many units to a step.
_UNITS = 30
#: A sample costs about as much as so many replays, and so many are drawn from each chain.
_REPLAYS = 60
_CHAIN = 8


def sight_of_course(case: Case, secrecy: Secrecy, course: list[Turn], dealt: list[int]) -> Sight:
    """What a spectator who knew the record's hands and moves would see. Any playable `dealt` will do."""
    told = Case(case.rules.new_state(True), case.clues, case.start, case.known, case.effort)
    state, trail = told.state, list[int]()
    Follower(told, secrecy).follow(dealt, course, [], watch=lambda _: trail.append(state.outlook()))
    moves = (step for step in case.steps if not step.midway)
    events: list[Event] = []
    for event in state.story:
        if event.target and not event.sources:
            places = case.hand_places(event.seat) if event.seat >= 0 else None
            known = case.known[places.start : places.stop] if places else case.known[-len(event.kinds) :]
            events.append(event.altered(tuple(known[: len(event.kinds)]), event.audience, None))
        elif (
            event.move is not None
            and HIDDEN not in next(moves).sighting.readings[0].kinds
            and event.move.kinds
        ):
            events.append(event)
        else:
            events.append(event.seen_by(NO_SEAT, case.rules.book))
    return Sight(
        NO_SEAT, *case.start, state.turn, events, [*trail, state.outlook()], {}, [], [], [], None, []
    )


def last_move_in(events: list[Event]) -> int:
    return max(place for place, event in enumerate(events) if event.move is not None)


def _add_showing(events: list[Event], seat: int, kinds: Kinds) -> bool:
    """Has the last mover show these pieces first. Returns whether the hand can have had them."""
    last, hand = last_move_in(events), hand_of(seat)
    events.insert(last, Event("show", seat, "", kinds, (hand,), hand, audience=EVERYONE))
    try:
        places_after(events[: last + 1])
    except ValueError:
        return False
    return True


def sample(case: Case, secrecy: Secrecy, course: list[Turn], rng: Random, effort: int) -> Guess | None:
    """A deal that makes every step of a `course`. More are drawn until one is a witness."""
    sight = sight_of_course(case, secrecy, course, case.shuffled(rng))
    if case.clues.held_last and not _add_showing(sight.events, course[-1].seat, case.clues.held_last):
        return None
    limit, guess = case.effort.spent + effort, None
    while (left := limit - case.effort.spent) > 0:
        sampler = Sampler(case.rules, sight, dice.Random(rng.getrandbits(60)), left * _UNITS)
        for _ in range(_CHAIN):
            try:
                sampler.draw(case.state)
            except WoodpileError:
                case.effort.spent += left
                return guess
            # The sampler does not say what it spent, so this is what samples of that size usually take.
            size = len(case.steps) + len(case.known)
            case.effort.spent += size * max(_REPLAYS, size // 2)
            guess = Guess(list(sampler.dealt), list(sampler.steps))
            if case.is_witness(guess) or case.effort.spent > limit:
                return guess
    return guess
