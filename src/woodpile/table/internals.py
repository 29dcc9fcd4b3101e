"""What Woodpile's other packages may ask of a game, a deal and a view, beyond their public members.

Only `woodpile.table` touches the private attributes of these classes, and ruff checks that. Users get no
promise about this module.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.choices import Choices
from woodpile.engine.definition import Definition
from woodpile.engine.observing.observer import Observer
from woodpile.engine.presenter import Presenter
from woodpile.engine.sight import Sight
from woodpile.engine.state import Rules, State
from woodpile.engine.story import Event
from woodpile.table.deal import Deal, Luck
from woodpile.table.game import Game
from woodpile.table.match import Match, Setup
from woodpile.table.view import View


def definition_of(game: Game) -> Definition:
    """What the game declares about itself, whatever its options."""
    return game._definition


def rules_of(game: Game) -> Rules:
    return game._rules


def presenter_of(game: Game) -> Presenter:
    return game._presenter


def new_observer(game: Game, extras: bool = False) -> Observer:
    """An observer with a new state of its own, on which to call `begin`. See `Frame` for `extras`."""
    return game._observer(extras=extras)


def sight_of(view: View) -> Sight:
    return view._sight


def dealt_of(deal: Deal) -> vec[i64]:
    """The whole pack in the order in which it was dealt. It must not be changed."""
    return deal._dealt


def steps_of(deal: Deal) -> list[int]:
    """The move numbers that bring a state from the deal's start to its present position."""
    return deal._steps(0, len(deal._moves))


def state_of(deal: Deal) -> State:
    """The deal's present position, with its secrets. It must not be changed."""
    return deal._state


def story_of(deal: Deal) -> list[Event]:
    """Every event so far, with its secrets."""
    return deal._tell().story


def legal_steps(deal: Deal) -> Choices:
    """The steps that may come next. Unlike `legal_moves`, these include the single pieces of a shuffle."""
    return deal._legal()


def make_step(deal: Deal, step: int) -> None:
    """Makes one of the `legal_steps`, without checking it."""
    deal._step(step)


def give_luck(deal: Deal, luck: Luck) -> None:
    """Has a deal make its own chance moves from now on, by this luck."""
    deal._take_luck(luck)


def has_luck(deal: Deal) -> bool:
    """Whether the deal makes its own chance moves. One that was read from a record waits for them."""
    return deal._luck is not None


def successor(deal: Deal) -> Deal:
    """A copy that takes over the story so far, for a caller who goes on with the copy alone."""
    return deal._successor()


def joined_matches(game: Game, deals: Sequence[Deal], firsts: Iterable[int] = ()) -> Match:
    """These deals as one record. Those at the places `firsts`, counted from 0, each begin another match."""
    match = game.match(deals=len(deals))
    match._deals, match._fresh = list(deals), frozenset(place for place in firsts if place < len(deals))
    return match


def setup_of(match: Match) -> Setup:
    return match._setup


def deal_note(match: Match, number: int) -> str:
    """What the match's record says about its deal of this `number`, counted from 1."""
    return match._deal_notes.get(number, "")


def set_up(match: Match, setup: Setup) -> None:
    """Has the match's record keep this until the match is over. The deals to come follow its seed."""
    match._setup, match._seed = setup, setup.seed
