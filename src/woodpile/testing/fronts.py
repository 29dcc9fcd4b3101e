"""A game works wherever it is offered: at the table, on its page, in a batch and in the lab."""

from __future__ import annotations

import json
import re
from random import Random

import numpy as np
from pydantic import ConfigDict, TypeAdapter

from woodpile.encoding.batch import Batch
from woodpile.lab import simulate
from woodpile.manual import rule_page_html
from woodpile.table import Deal, picture
from woodpile.table.view_json import GameJson, ViewJson
from woodpile.testing.cases import Check, positions, require

# A list lets the configuration be given from outside, and it then holds for every TypedDict within.
_EXACTLY = ConfigDict(strict=True, extra="forbid")
VIEWS = TypeAdapter(list[ViewJson], config=_EXACTLY)
_GAMES = TypeAdapter(list[GameJson], config=_EXACTLY)


def views_have_their_types(deal: Deal, rng: Random) -> None:
    _GAMES.validate_json(json.dumps([picture.of_game(deal.game)]))
    for _ in positions(deal, rng):
        sent = [deal.view(seat).to_json() for seat in (None, *range(deal.game.seats))]
        for view in VIEWS.validate_json(f"[{','.join(sent)}]"):
            require(bool(view["result"]) == deal.over, "Only a finished deal has a result.", deal)


def the_rule_page_can_be_made(deal: Deal, rng: Random) -> None:
    unread = re.search(r"\{\{.*?\}\}|\[attested|\[reconstructed", rule_page_html(deal.game, "/art"))
    require(not unread, f"The rule page has markup that was not understood: {unread and unread[0]}")


def a_batch_shows_what_the_deal_does(deal: Deal, rng: Random) -> None:
    """A batch keeps no story, so this also shows that the rules do not depend on whether a state is told."""
    for _ in positions(deal, rng, 8):
        if deal.over:
            break
        view, batch = deal.view(deal.turn), Batch(deal.game, 1, deals=[deal])
        same = np.array_equal(batch.observations[0], batch.layout.observe(view))
        require(same, "A batch and a view give different observations.", deal)
        require(np.array_equal(batch.masks[0], batch.layout.mask(view)), "A batch has other moves.", deal)


def the_lab_can_count_it(deal: Deal, rng: Random) -> None:
    seed = rng.getrandbits(32)
    first, second = (simulate(deal.game, deals=4, seed=seed) for _ in range(2))
    same = (first.moves, first.mean_payoffs) == (second.moves, second.mean_payoffs)
    require(same, "One seed gives two different simulations. Do the rules use random?")


CHECKS: list[Check] = [
    views_have_their_types,
    the_rule_page_can_be_made,
    a_batch_shows_what_the_deal_does,
    the_lab_can_count_it,
]
