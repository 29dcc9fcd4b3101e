"""Handing a record to the sampler, which does far better than a climb where pieces change places."""

from __future__ import annotations

from random import Random

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import rng as dice
from woodpile.engine.pack import HIDDEN
from woodpile.engine.sampling.sampler import Sampler
from woodpile.engine.secrecy import Secrecy
from woodpile.engine.sight import Sight
from woodpile.engine.story import NO_SEAT, Event
from woodpile.errors import WoodpileError
from woodpile.lab.fitting.case import Case
from woodpile.lab.fitting.clues import Guess
from woodpile.lab.fitting.course import Follower, Turn

#: The sampler's own measure of effort has so many units to a step.
_UNITS = 30
#: A sample costs about as much as so many replays, and so many are drawn from each chain.
_REPLAYS = 60
_CHAIN = 8


def sight_of_course(case: Case, secrecy: Secrecy, course: list[Turn], rng: Random) -> Sight:
    """What a spectator who knew all that the record says would have seen."""
    told = Case(case.rules.new_state(True), case.clues, case.start, case.known, case.effort)
    state, trail = told.state, list[int]()
    Follower(told, secrecy).follow(
        case.shuffled(rng), course, [], watch=lambda _: trail.append(state.outlook())
    )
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


def sample(case: Case, secrecy: Secrecy, course: list[Turn], rng: Random, effort: int) -> Guess | None:
    """A deal that makes every step of a `course`. More are drawn until one is a witness."""
    sight, limit, guess = sight_of_course(case, secrecy, course, rng), case.effort.spent + effort, None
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
            guess = Guess(vec[i64](list(sampler.dealt)), list(sampler.steps))
            if case.is_witness(guess) or case.effort.spent > limit:
                return guess
    return guess
