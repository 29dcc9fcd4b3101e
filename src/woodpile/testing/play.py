"""What holds of the play of every deal: its pieces, its chips, its moves and its record."""

from __future__ import annotations

import copy
import json
import math
import pickle
import re
from collections import Counter
from random import Random

from woodpile.engine.state import CHANCE
from woodpile.errors import WoodpileError
from woodpile.native import COMPILED
from woodpile.table import POT, Deal
from woodpile.table.internals import dealt_of, legal_steps, rules_of, state_of, steps_of, story_of
from woodpile.table.records import format_record, parse_record
from woodpile.testing.cases import Check, finished, positions, require, restarted, snapshot, walk

_NO_MOVES = ["", "resign the match", "play 99-99", None, 3]


def every_move_is_told(deal: Deal, rng: Random) -> None:
    finished(deal, rng)
    told = [event.move for event in story_of(deal) if event.move is not None]
    require(told == deal.history, "Every move needs exactly one event that is given it as its move.", deal)


def pieces_are_conserved(deal: Deal, rng: Random) -> None:
    rules = rules_of(deal.game)
    pack = Counter(rules.pack.codes(list(rules.pieces)))
    require(Counter(" ".join([*deal.hands, deal.stock]).split()) == pack, "The deal is not the whole pack.")
    for _ in positions(deal, rng):
        for seat in {0, rng.randrange(deal.game.seats)}:
            view = deal.view(seat)
            held = rules.pack.codes(state_of(deal).hands.pieces(seat))
            problem = f"Seat {seat} holds {sorted(held)}, but the events leave it {sorted(view.hand)}."
            require(Counter(view.hand) == Counter(held), problem, deal)
            shown = json.loads(view.to_json())
            require(Counter(shown["seen"]) <= pack, f"Seat {seat} has seen more than is in the pack.", deal)
            # Dice and badges only picture pieces, and hold none.
            places = [zone for zone in shown["zones"] if zone["kind"] not in ("dice", "badge")]
            lying = sum(len(zone["pieces"]) for zone in places)
            problem = f"The table shows {lying} of the {pack.total()} pieces. Every place needs a zone."
            require(lying == pack.total(), problem, deal)
    seen = Counter(json.loads(deal.view(None).to_json())["seen"])
    require(seen == pack, "A finished deal must show every piece.", deal)


def payoffs_balance_and_equal_the_payments(deal: Deal, rng: Random) -> None:
    finished(deal, rng)
    chips: Counter[int | str] = Counter()
    for payment in deal.payments:
        whole = payment.amount > 0 and payment.payer != payment.payee and payment.reason
        require(whole, f"A payment needs an amount above 0, two parties and a reason: {payment}.", deal)
        worked_out = math.prod(value for value, _why in payment.steps)
        require(worked_out == payment.amount, f"The working does not give the amount: {payment}.", deal)
        chips[payment.payer] -= payment.amount
        chips[payment.payee] += payment.amount
    paid = [chips[seat] for seat in range(deal.game.seats)]
    require(paid == deal.payoffs, f"The payments come to {paid}, but the payoffs are {deal.payoffs}.", deal)
    pot = deal.next_carry - deal.carry if rules_of(deal.game).has_pot else 0
    require(sum(deal.payoffs) == -pot == -chips[POT], "What the pot gains must be what the seats lose.", deal)
    require(deal.next_dealer in (None, *range(deal.game.seats)), "The next dealer is no seat.", deal)


def listed_moves_play_and_all_others_are_refused(deal: Deal, rng: Random) -> None:
    book = rules_of(deal.game).book
    for _ in positions(deal, rng):
        listed = deal.legal_moves()
        require(len(set(listed)) == len(listed), "A move is offered twice.", deal)
        for move in listed if COMPILED else listed[:: 1 + len(listed) // 3]:
            other = deal.copy()
            other.play(rng.choice([move, str(move)]))
            require(other.history[len(deal.history)] == move, f"“{move}” makes another move.", deal)
        before = snapshot(deal)
        others = [move for move in book.moves if move not in listed]
        for wrong in [*rng.sample(others, min(len(others), 25)), *_invented(deal, rng), *_NO_MOVES]:
            _require_refusal(deal, wrong)
        same = snapshot(deal) == before and deal.legal_moves() == listed
        require(same, "A refusal changed the deal.", deal)


def _invented(deal: Deal, rng: Random) -> list[str]:
    """Plays of two and of three pieces from the hand that are not legal, nor several legal moves at once."""
    verb = rules_of(deal.game).book.verbs.get("play")
    held = [] if deal.over or verb is None or verb.repeats else deal.view(deal.turn).hand
    legal = [sorted(str(move).split()) for move in deal.legal_moves()]
    plays = [["play", *rng.sample(held, size)] for size in (2, 3) if len(held) >= size]
    return [" ".join(words) for words in plays if sorted(words) not in legal]


def _require_refusal(deal: Deal, move: object) -> None:
    try:
        deal.play(move)
    except WoodpileError as error:
        reason = str(error)
        require(re.search(r"\w{2}", reason), f"“{move}” is refused without a reason.", deal)
        require(not re.search(r"\{\w*\}", reason), f"A refusal has a blank to fill in: {reason}", deal)
    else:
        require(False, f"“{move}” was played, though it was not among the legal moves.", deal)


def a_state_can_be_used_again(deal: Deal, rng: Random) -> None:
    """Simulations play deal after deal on one state, and start it again in the middle of one too."""
    rules = rules_of(deal.game)
    other = finished(deal.game.deal(seed=rng.getrandbits(32)), rng)
    state, earlier = rules.new_state(False), steps_of(other)
    state.begin(dealt_of(other), other.dealer, other.carry)
    for step in earlier[: rng.choice([len(earlier), rng.randrange(len(earlier) + 1)])]:
        state.apply(step)
    state.begin(dealt_of(deal), deal.dealer, deal.carry)
    problem = "A state that has played before plays differently. Does open() reset every field?"
    made = 0
    for _ in walk(deal, rng):
        if len(deal.history) > 200 and not deal.over:
            continue
        steps = steps_of(deal)
        for step in steps[made:]:
            require(state.legal().has(step), problem, deal)
            state.apply(step)
        made = len(steps)
        require(state.spell_all(state.legal()) == state_of(deal).spell_all(legal_steps(deal)), problem, deal)
    require(state.ledger.chips() == deal.payoffs, problem, deal)


def undo_goes_back_through_every_position(deal: Deal, rng: Random) -> None:
    seed, start = rng.getrandbits(32), len(deal.history)
    before = {len(deal.history): (snapshot(deal), deal.legal_moves()) for _ in positions(deal, Random(seed))}
    moves = deal.history
    while len(deal.history) > start:
        deal.undo()
        if len(deal.history) in before:
            same = (snapshot(deal), deal.legal_moves()) == before.pop(len(deal.history))
            require(same, "Undo gives another position. Does open() reset every field?", deal)
    require(list(before) == [len(moves)] or start == len(moves), "Undo skipped a position.")
    for _ in positions(deal, Random(seed)):
        pass
    require(deal.history == moves, "After an undo the same choices give another deal.", deal)


def copies_are_equal_and_independent(deal: Deal, rng: Random) -> None:
    problem = "A copy plays differently. Do the rules keep anything outside their state, or use random?"
    for _ in positions(deal, rng, 6):
        before, seed = snapshot(deal), rng.getrandbits(32)
        copies = [deal.copy(), copy.copy(deal), copy.deepcopy(deal), pickle.loads(pickle.dumps(deal))]
        require(all(snapshot(other) == before for other in copies), problem, deal)
        require(len({tuple(finished(other, Random(seed)).history) for other in copies}) == 1, problem, deal)
        require(snapshot(deal) == before, "Playing on in a copy changed the deal.", deal)
        view = deal.view(deal.turn)
        for stored in (copy.deepcopy(view), pickle.loads(pickle.dumps(view))):
            same = (stored.to_json(), stored.legal_moves()) == (view.to_json(), view.legal_moves())
            require(same, "A copy of a view looks different.", deal)


def deals_do_not_affect_each_other(deal: Deal, rng: Random) -> None:
    seed = rng.getrandbits(32)
    together = [deal, deal.game.deal(seed=seed)]
    alone = [snapshot(finished(each.copy(), Random(seed))) for each in together]
    walks = [walk(each, Random(seed)) for each in together]
    while [each for steps in walks if (each := next(steps, None))]:
        pass
    problem = "Two deals affect each other. Do the rules keep anything outside their state?"
    require([snapshot(each) for each in together] == alone, problem)


def given_hands_replay_the_same(deal: Deal, rng: Random) -> None:
    finished(deal, rng)
    again = restarted(deal)
    for move in deal.history:
        outcomes = dict(again.chance_outcomes())
        if outcomes:
            fair = again.turn == CHANCE and move in outcomes and math.isclose(sum(outcomes.values()), 1)
            require(fair, "The chances of the outcomes do not add up to 1.", again)
        again.play(move)
    require(snapshot(again) == snapshot(deal), "The same hands and moves give another deal.", deal)


def records_read_back(deal: Deal, rng: Random) -> None:
    finished(deal, rng)
    match = deal.game.match(deals=3)
    entered = match.next_deal(hands=deal.hands, stock=deal.stock, dealer=deal.dealer, carry=deal.carry)
    moves = deal.history
    points = {0, len(moves), *rng.choices(range(len(moves) + 1), k=12 if COMPILED else 2)}
    for point in sorted(points):
        for move in moves[len(entered.history) : point]:
            entered.play(move)
        text = format_record(match)
        read = parse_record(text.encode(), "record")
        same = (read.game, read.length, read.totals) == (match.game, 3, match.totals)
        same = same and snapshot(read.deals[0]) == snapshot(entered) and format_record(read) == text
        require(same, f"This record reads back as another match:\n{text}")


CHECKS: list[Check] = [
    every_move_is_told,
    pieces_are_conserved,
    payoffs_balance_and_equal_the_payments,
    a_state_can_be_used_again,
    listed_moves_play_and_all_others_are_refused,
    undo_goes_back_through_every_position,
    copies_are_equal_and_independent,
    deals_do_not_affect_each_other,
    given_hands_replay_the_same,
    records_read_back,
]
