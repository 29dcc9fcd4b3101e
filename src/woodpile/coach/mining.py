"""Finding puzzles in the bots' own play, and grading them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from math import log2

from woodpile import bots
from woodpile.bots.playing import legal_choice
from woodpile.bots.solver import Solution, TooLargeError, check_solvable, reaching, solve
from woodpile.coach.puzzles import Puzzle, careless_worth, defend, soundest
from woodpile.engine.rng import derive
from woodpile.table import CHANCE, Deal, Game, Move
from woodpile.table.turns import midway, rewound

#: At each turn of its main line, a puzzle is solved within so many positions, so that answers come at once.
LIMIT = 250_000
#: The positions that are spent on finding out whether there is a win at all.
_GLANCE = 20_000
#: The chips by which the best move must be ahead of the next.
_LEAST_GAP = 2
#: What a position gains in difficulty if a wrong move looks better, and if the bot went wrong in it.
_TEMPTING = 1.5
_MISSED = 1.0
#: And for each doubling of the proof's size.
_DEPTH = 0.25


def difficulty(deal: Deal, solution: Solution, played: Move) -> float | None:
    """In bits: each counts as much as halving the chance that blind guesses find the whole main line.

    It is `None` for what is not worth solving: a position whose best move plays no piece or is not clearly
    ahead, or whose point does not lie at least two turns further on.
    """
    seat, chips, key = solution.seat, solution.value, solution.best[0]
    if not key.pieces or any(
        chips - value < _LEAST_GAP for move, value in solution.moves.items() if move != key
    ):
        return None
    looks = {move: careless_worth(deal, seat, move) for move in solution.moves}
    bits = _TEMPTING * (max(looks.values()) > looks[key]) + _MISSED * (played != key)
    deal, turns = deal.copy(), 0
    while not deal.over:
        best = solve(deal, limit=LIMIT).best if turns else [key]
        turns += not midway(deal)
        bits += log2(len(deal.legal_moves()) / len(best))
        deal.play(soundest(deal, seat, best))
        defend(deal, seat, chips)
    return bits + _DEPTH * log2(solution.nodes) if turns >= 3 else None


def _candidates(deal: Deal) -> Iterator[Puzzle]:
    """The puzzles in a finished deal, found by going back from its end for as long as the solver can."""
    history = deal.history
    start = (tuple(deal.hands), deal.stock, deal.dealer, deal.carry)
    position = rewound(deal, len(history))
    for length in reversed(range(len(history))):
        position.undo()
        seat, legal = position.turn, position.legal_moves()
        if seat is None or seat == CHANCE or len(legal) == 1 or midway(position):
            continue
        if not any(move.pieces for move in legal):
            continue
        try:
            if not reaching(position, seat, 1, _GLANCE):
                continue
            solution = solve(position, limit=LIMIT)
            bits = difficulty(position, solution, history[length])
        except TooLargeError:
            return
        if bits is not None:
            moves = tuple(map(str, history[:length]))
            yield Puzzle(deal.game, *start, moves, seat, solution.value, round(bits, 1))


def _self_play(game: Game, bot: str, seed: int, number: int) -> Deal:
    deal = game.deal(derive(seed, f"puzzle {number}"), dealer=number % game.seats)
    player = bots.bot(bot, derive(seed, f"puzzle bot {number}"))
    while (turn := deal.turn) is not None:
        legal = deal.legal_moves()
        deal.play(legal[0] if len(legal) == 1 else legal_choice(deal.view(turn), player, bot))
    return deal


def mine(game: Game, bot: str, seed: int) -> Iterator[Puzzle | None]:
    """For one deal of self-play after another, its hardest puzzle, or `None`."""
    check_solvable(game)
    deals = (_self_play(game, bot, seed, number) for number in count())
    return (max(_candidates(deal), key=lambda puzzle: puzzle.difficulty, default=None) for deal in deals)
