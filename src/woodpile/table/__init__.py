"""The public objects: games, matches, deals, moves and views."""

from __future__ import annotations

from woodpile.engine.moves import Move
from woodpile.engine.state import CHANCE
from woodpile.native import restore_docs
from woodpile.table.deal import Deal
from woodpile.table.game import Game, games, load
from woodpile.table.match import Match
from woodpile.table.payment import POT, Payment
from woodpile.table.view import View

restore_docs(Deal, Move)

__all__ = ["CHANCE", "POT", "Deal", "Game", "Match", "Move", "Payment", "View", "games", "load"]
