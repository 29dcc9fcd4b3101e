"""Twins: two deals that differ only in what one seat has not seen.

A twin is made by changing the start and the hidden moves, and replaying. Neither a view nor `sample` takes
part, since those are what twins test.
"""

from __future__ import annotations

from random import Random

from woodpile.engine.moves import Move
from woodpile.engine.story import EVERYONE, NO_SEAT
from woodpile.table import Deal
from woodpile.table.internals import legal_steps, make_step, rules_of, state_of, story_of
from woodpile.testing.cases import restarted


class Witness:
    """What one seat, or with `None` a spectator, can tell of a deal. This one believes the game's events."""

    def __init__(self, seat: int | None) -> None:
        self.seat = NO_SEAT if seat is None else seat

    def misses(self, deal: Deal) -> list[bool]:
        """For each move so far, whether the seat did not see which it was."""
        events = [event for event in story_of(deal) if event.move is not None]
        return [event.audience not in (EVERYONE, self.seat) for event in events]

    def sees_now(self, deal: Deal) -> object:
        """What twins must share at every move, besides the moves that the seat sees."""
        return deal.turn

    def has_seen(self, deal: Deal) -> object:
        """What twins must share at the end."""
        book = rules_of(deal.game).book
        return [event.seen_by(self.seat, book).fields() for event in story_of(deal)]


def twin(deal: Deal, witness: Witness, rng: Random, tries: int = 30) -> Deal | None:
    """A twin of an unfinished deal, or `None` if none turns up."""
    real, course = restarted(deal), []
    for move in deal.history:
        course.append(witness.sees_now(real))
        real.play(move)
    ending = witness.sees_now(real), witness.has_seen(real)
    missed, other = witness.misses(deal), deal
    for _ in range(tries):
        changed = _changed(other, witness, missed, course, rng)
        if changed and (witness.sees_now(changed), witness.has_seen(changed)) == ending:
            other = changed
    same = (other.hands, other.stock, other.history) == (deal.hands, deal.stock, deal.history)
    return None if same else other


def _changed(
    deal: Deal, witness: Witness, missed: list[bool], course: list[object], rng: Random
) -> Deal | None:
    """Swaps two pieces outside the seat's hand, or changes a hidden move. `None` if the seat could tell."""
    places = [hand.split() for hand in [*deal.hands, deal.stock]]
    spots = [
        (place, n) for owner, place in enumerate(places) if owner != witness.seat for n in range(len(place))
    ]
    hidden = [index for index, miss in enumerate(missed) if miss]
    changed = rng.choice(hidden) if hidden and rng.random() < 0.3 else None
    if changed is None and len(spots) > 1:
        (a, i), (b, j) = rng.sample(spots, 2)
        a[i], b[j] = b[j], a[i]
    *hands, stock = map(" ".join, places)
    other = deal.game.deal(hands=hands, stock=stock, dealer=deal.dealer, carry=deal.carry)
    for index, move in enumerate(deal.history):
        if witness.sees_now(other) != course[index] or not _follow(
            other, move, missed[index], index == changed, rng
        ):
            return None
    return other


def _follow(deal: Deal, move: Move, hidden: bool, change: bool, rng: Random) -> bool:
    """Makes `move`, or if it is `hidden` perhaps one that looks like it. Returns whether there was one."""
    book, state = rules_of(deal.game).book, state_of(deal)
    for step in book.steps(move):
        legal = legal_steps(deal)
        if hidden and (change or not legal.has(step)):
            looks = book.veiled(book.moves[step])
            alike = [each.number for each in state.spell_all(legal) if book.veiled(each) == looks]
            step = rng.choice(alike or [step])
        if not legal.has(step):
            return False
        make_step(deal, step)
    return not state.midway and (hidden or deal.history[-1] == move)
