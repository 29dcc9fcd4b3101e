"""What holds of every deal of every game."""

import copy
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woodpile
from tests.conformance.cases import deals, every_game, seeds
from tests.support import finished, legal, restarted, seen, snapshot, walk
from woodpile.table.internals import rules_of
from woodpile.table.records import format_record, parse_record


@every_game
@given(data=st.data(), seed=seeds)
def test_pieces_are_conserved(name, data, seed):
    deal = data.draw(deals(name))
    rules = rules_of(deal.game)
    pack = Counter(rules.pack.codes(list(rules.pieces)))
    assert Counter(" ".join([*deal.hands, deal.stock]).split()) == pack
    for _ in walk(deal, seed):
        for seat in {0, len(deal.history) % deal.game.seats}:
            view = seen(deal, seat)
            assert Counter(view["seen"]) <= pack
            assert (
                sum(len(zone["pieces"]) for zone in view["zones"] if zone["kind"] != "dice") == pack.total()
            )
            assert Counter(deal.view(seat).hand) == Counter(rules.pack.codes(deal._state.hands.pieces(seat)))
    assert Counter(seen(deal, None)["seen"]) == pack


@every_game
@given(data=st.data(), seed=seeds)
def test_payoffs_balance_and_equal_the_payments(name, data, seed):
    deal = finished(data.draw(deals(name)), seed)
    chips = Counter()
    for payment in deal.payments:
        assert payment.amount > 0 and payment.payer != payment.payee and payment.reason
        worked_out = 1
        for value, _why in payment.steps:
            worked_out *= value
        assert worked_out == payment.amount
        chips[payment.payer] -= payment.amount
        chips[payment.payee] += payment.amount
    assert [chips[seat] for seat in range(deal.game.seats)] == deal.payoffs
    pot = deal.next_carry - deal.carry if rules_of(deal.game).has_pot else 0
    assert sum(deal.payoffs) == -pot == -chips[woodpile.POT]


@every_game
@given(data=st.data(), seed=seeds)
def test_listed_moves_play_and_all_others_are_refused(name, data, seed):
    deal = data.draw(deals(name))
    rng = random.Random(seed)
    book = rules_of(deal.game).book
    for _ in walk(deal, seed):
        listed = deal.legal_moves()
        assert len(set(listed)) == len(listed) and bool(listed) != deal.over
        for move in listed if woodpile.COMPILED else listed[:: 1 + len(listed) // 3]:
            other = deal.copy()
            other.play(rng.choice([move, str(move)]))
            assert other.history[len(deal.history)] == move
        before = snapshot(deal)
        others = [move for move in book.moves if move not in listed]
        held = [] if deal.over else deal.view(deal.turn).hand
        invented = [f"play {' '.join(rng.sample(held, size))}" for size in (2, 3) if len(held) >= size]
        unlisted = [
            text for text in invented if sorted(text.split()) not in [sorted(str(m).split()) for m in listed]
        ]
        for move in [
            *rng.sample(others, min(len(others), 25)),
            *unlisted,
            "",
            "resign",
            "play 9-9",
            None,
            3,
        ]:
            with pytest.raises(woodpile.WoodpileError, match=r"\w{2}") as refusal:
                deal.play(move)
            assert "{" not in str(refusal.value)
        assert snapshot(deal) == before and deal.legal_moves() == listed


@every_game
@given(data=st.data(), seed=seeds)
def test_undo_goes_back_through_every_position(name, data, seed):
    deal = data.draw(deals(name))
    positions = [(snapshot(deal), legal(deal)) for _ in walk(deal, seed)]
    moves = deal.history
    for position in reversed(positions[:-1]):
        deal.undo()
        assert (snapshot(deal), legal(deal)) == position
    with pytest.raises(woodpile.WoodpileError, match="no move"):
        deal.undo()
    assert finished(deal, seed).history == moves, "undo must not roll again"


@every_game
@given(data=st.data(), seed=seeds)
def test_copies_are_equal_and_independent(name, data, seed):
    deal = data.draw(deals(name))
    for _ in walk(deal, seed):
        before = snapshot(deal)
        copies = [deal.copy(), copy.copy(deal), copy.deepcopy(deal), pickle.loads(pickle.dumps(deal))]
        assert snapshot(copies[len(deal.history) % 4]) == before
        assert len({tuple(finished(other, seed).history) for other in copies}) == 1
        assert snapshot(deal) == before
        view = deal.view(deal.turn)
        for other in (copy.deepcopy(view), pickle.loads(pickle.dumps(view))):
            assert (other.to_json(), other.legal_moves()) == (view.to_json(), view.legal_moves())


@every_game
@given(data=st.data(), seed=seeds)
def test_records_round_trip_at_every_move(name, data, seed):
    source = finished(data.draw(deals(name)), seed)
    match = source.game.match(deals=3)
    deal = match.next_deal(hands=source.hands, stock=source.stock, dealer=source.dealer, carry=source.carry)
    for move in [None, *source.history]:
        if move is not None:
            deal.play(move)
        text = format_record(match)
        again = parse_record(text.encode(), "test")
        assert (again.game, again.length, again.totals) == (match.game, 3, match.totals)
        assert again.deals[0].history == deal.history and format_record(again) == text
    assert snapshot(again.deals[0]) == snapshot(source)


@every_game
@given(data=st.data(), seed=seeds)
def test_interleaved_deals_do_not_affect_each_other(name, data, seed):
    first = data.draw(deals(name))
    together = [first, first.game.deal(seed=seed), data.draw(deals(name))]
    alone = [snapshot(finished(deal.copy(), seed)) for deal in together]
    walks = [walk(deal, seed) for deal in together]
    while [deal.view(deal.turn).sample(1) for steps in walks if (deal := next(steps, None))]:
        pass
    assert [snapshot(deal) for deal in together] == alone


@every_game
@given(data=st.data(), seed=seeds)
def test_a_deal_with_given_hands_replays_the_same(name, data, seed):
    source = finished(data.draw(deals(name)), seed)
    deal = restarted(source)
    for move in source.history:
        outcomes = deal.chance_outcomes()
        assert bool(outcomes) <= (deal.turn == woodpile.CHANCE)
        if outcomes:
            assert sum(odds for _, odds in outcomes) == pytest.approx(1) and move in dict(outcomes)
        deal.play(move)
    assert snapshot(deal) == snapshot(source)
