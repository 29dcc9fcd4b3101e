"""Deals as a camera sees them, and the check that `woodpile fit` never rules out the true rules."""

from __future__ import annotations

import json
from collections.abc import Sequence
from random import Random

from woodpile.engine.story import EVERYONE
from woodpile.lab.fitting.inquiry import Inquiry
from woodpile.table import Deal
from woodpile.table.internals import definition_of, rules_of, state_of, story_of
from woodpile.table.records.partial import parse_partial
from woodpile.testing.cases import Check, finished, require, restarted

#: The steps that the check may spend on one deal. Proofs come first, and need far fewer.
_CAP = 60_000


def seen_moves(deal: Deal) -> list[str]:
    """The moves as a spectator saw them, without the hands that are shown once a deal is over."""
    book = rules_of(deal.game).book
    return [
        str(event.move if event.audience == EVERYONE else book.veiled(event.move))
        for event in story_of(deal)
        if event.move is not None
    ]


def _turned_up(deal: Deal) -> list[str]:
    """The record's line for the stock, if some of it lay face up before the first move."""
    start, stock = restarted(deal), deal.stock.split()
    seen = {} if start.over else json.loads(start.view(None).to_json())["seen"]
    shown = [code if seen.get(code) == stock.count(code) else "?" for code in stock]
    return [f"stock = {json.dumps(' '.join(shown))}"] if set(shown) - {"?"} else []


def _laid_down(deal: Deal) -> list[str]:
    """The record's line for what a win or a claim laid face up. The other hands stay unseen."""
    secrecy, state = definition_of(deal.game).secrecy, state_of(deal)
    if secrecy is None or not secrecy.lays_down or not secrecy.pays_by_unseen(state):
        return []
    return [f"shown = {json.dumps(state.rules.pack.spell(secrecy.laid_down(state)))}"]


def filmed(deals: Sequence[Deal], named: bool = True) -> str:
    """A partial record of a match's deals: no options and no hands, but all that a spectator saw.

    If it is `named`, it has the players' names, and so says how many they are.
    """
    game = deals[0].game
    lines = [f"game = {json.dumps(game.name)}"]
    if named:
        lines.append(f"names = {json.dumps([f'P{seat}' for seat in range(game.seats)])}")
    for deal in deals:
        lines += ["", "[[deals]]", f"dealer = {deal.dealer}"]
        if deal is deals[0] and deal.carry:
            lines.append(f"carry = {deal.carry}")
        lines += ['hands = "?"', *_turned_up(deal), 'moves = """', *seen_moves(deal), '"""']
        if deal.over:
            lines += [*_laid_down(deal), f"payoffs = {deal.payoffs}"]
    return "\n".join(lines) + "\n"


def the_true_rules_are_never_ruled_out(deal: Deal, rng: Random) -> None:
    """This is the test of a game's `Secrecy`: a false promise lets `fit` refute a deal that was played."""
    record = parse_partial(filmed([finished(deal, rng)]).encode(), "the film")
    known = {name: [value] for name, value in deal.game.options.items()}
    misfit = Inquiry([record], known, _CAP).run().misfit
    if misfit is not None:
        problem = "The game's Secrecy promises too much: by it, what a spectator saw could not have happened."
        require(False, f"{problem} {misfit.fault.reason}", deal)


CHECKS: list[Check] = [the_true_rules_are_never_ruled_out]
