"""What is past a limit is refused when a game is defined, and what is within the limits is right.

The expected values are worked out here from lists of pieces, with none of the engine's sets of bits.
"""

import random
from collections import Counter
from itertools import product
from math import comb

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

import woodpile
from tests.bare_game import BARE
from tests.crowded_games import TricksState
from tests.support import finished, read, snapshot, walk
from woodpile import authoring as wp
from woodpile.app import lobby
from woodpile.app.table_state import Seat, TableState
from woodpile.bots import solve
from woodpile.coach.hints import hints
from woodpile.lab import arena
from woodpile.lab.counting import odds
from woodpile.rl import Batch, layout, openspiel_game, pettingzoo_env
from woodpile.table.records.writer import format_record

SEATS = 8


def pack_of(kinds, copies=4):
    """Pieces with the longest codes allowed, listed from high to low."""
    return wp.Pack([wp.Piece(f"piece{kind:03}", f"Number {kind}", copies=copies) for kind in range(kinds)])


def tricks(pack, sizes, **more):
    """A game of tricks in which two, three or four alike beat as many of a lower kind."""
    ladders = {size: wp.Ladder("Higher sets win.") for size in range(2, pack.pieces[0].copies + 1)}
    sets = [
        wp.Play((kind,) * n, "{n} of {piece}", ladders[n], -kind)
        for kind in range(pack.size)
        for n in ladders
    ]
    table = wp.PlayTable(pack, wp.singles(pack) + sets)

    class Rules(wp.TrickRules):
        def new_state(self, told):
            return TricksState(self, told)

    sorts = [wp.Sort(f"set{n}", f"{n} alike", lambda play, n=n: len(play.kinds) == n) for n in ladders]
    more = {"stats": wp.Stats(sorts=sorts)} | more
    return wp.Definition(title="Sets", pack=pack, rules=lambda _options: Rules(table, sizes), **more)


def with_counters(count):
    counters = wp.Counters()
    return [counters.add(f"counter{n}") for n in range(count)]


@pytest.mark.parametrize(
    ("define", "within", "past", "limit"),
    [
        (lambda n: pack_of(3, n), 4, 5, "1 to 4 copies of the piece piece000, not 5"),
        (lambda n: pack_of(3, n), 1, 0, "1 to 4 copies"),
        (pack_of, 60, 61, "1 to 60 kinds of piece, not 61"),
        (pack_of, 1, 0, "1 to 60 kinds"),
        (lambda n: tricks(pack_of(9), [1] * n), 8, 9, "2 to 8 seats, not 9"),
        (lambda n: tricks(pack_of(9), [1] * n), 2, 1, "2 to 8 seats"),
        (lambda n: BARE.variant(options=[wp.players(3, 2, n)]), 5, 9, "2 to 8 seats, not 9"),
        (lambda n: BARE.variant(options=[wp.players(3, 2, 4).widened(2, n)]), 5, 9, "2 to 8 seats, not 9"),
        (lambda n: tricks(pack_of(3), [n, n]), 6, 7, r"Hands of \[7, 7\] cannot be dealt from 12 pieces"),
        (lambda n: wp.Rules(wp.PlayTable(pack_of(1, 3)), [1, 1], [n]), 3, 4, "0 to 3 copies"),
        (lambda n: tricks(pack_of(9), [3, n, 3]), 3, 2, r"Hands of \[3, 2, 3\] cannot play tricks"),
        (with_counters, 48, 49, "at most 48 counters"),
        (lambda n: wp.Number("stake", 1, "Stake", "", (), 0, n), 100_000, 100_001, "0 to 100,000"),
        (lambda n: wp.Piece("x" * n, "X"), 8, 9, "1 to 8 letters"),
    ],
)
def test_a_limit_is_named_when_the_game_is_defined(define, within, past, limit):
    define(within)
    with pytest.raises(wp.DefinitionError, match=limit):
        define(past)


@pytest.mark.parametrize(
    ("stats", "refusal"),
    [
        (wp.Stats([wp.Topic("a", "A", 48)]), "at most 48 counters"),
        (wp.Stats([wp.Topic("a", "A", 3), wp.Topic("b", "B", 3)]), "a and b count the same"),
        (
            wp.Stats([wp.Topic("a", "A", moves=[1, 2]), wp.Topic("b", "B", moves=[2])]),
            "a and b count the same",
        ),
        (wp.Stats(sorts=[wp.Sort(name, "A", lambda _play: True) for name in "ab"]), "a and b count the same"),
        (wp.Stats([wp.Topic("a", "A", 3), wp.Topic("a", "B", 4)]), "a name of its own, unlike .a."),
        (wp.Stats([wp.Topic("draws", "A", 3)]), "a name of its own, unlike .draws."),
    ],
)
def test_topics_that_the_lab_would_miscount_are_refused(register, stats, refusal):
    with pytest.raises(wp.DefinitionError, match=refusal):
        register(BARE.variant(stats=stats))


@pytest.mark.parametrize("name", woodpile.games())
def test_the_shipped_games_pass_the_checks_of_outside_ones(name):
    wp.definition(name).try_each_option()


class Model:
    """A deal of `tricks`, in plain lists."""

    def __init__(self, deal):
        self.hands = [Counter(hand.split()) for hand in deal.hands]
        self.turn = self.holder = deal.dealer
        self.best, self.owed, self.answered = [], 0, 0
        self.face_up = [Counter() for _ in self.hands]
        self.downs = [Counter() for _ in self.hands]

    def legal(self):
        hand = +self.hands[self.turn]
        sets = [[code] * n for code, held in hand.items() for n in range(1, held + 1)]
        if self.best:
            sets = [
                each for each in sets if not self.owed and len(each) == len(self.best) and each < self.best
            ]
        return sorted([f"play {' '.join(each)}" for each in sets] + [f"down {c}" for c in hand if self.best])

    def play(self, move):
        self.hands[self.turn].subtract(move.pieces)
        (self.face_up if move.verb == "play" else self.downs)[self.turn].update(move.pieces)
        if move.verb == "play":
            self.best, self.holder = list(move.pieces), self.turn
        else:
            self.owed = (self.owed or len(self.best)) - 1
        if not self.owed:
            self.answered += 1
            self.turn = (self.turn + 1) % len(self.hands)
        if self.answered == len(self.hands):
            self.turn, self.best, self.answered = self.holder, [], 0


def bag(pack, pieces):
    return [int(pieces[piece.code] > n) for n in range(4) for piece in pack.pieces]


def trick_observer(state, frame):
    return wp.TrickObserver(state, frame, state.rules.sizes[0])


@pytest.mark.parametrize(("kinds", "hand"), [(31, 15), (33, 6), (60, 20)])
@pytest.mark.parametrize("observer", [wp.StoryObserver, trick_observer])
def test_moves_observations_and_batches_of_eight_seats_and_a_large_pack(register, kinds, hand, observer):
    pack = pack_of(kinds)
    game, rng = register(tricks(pack, [hand] * SEATS, observer=observer)), random.Random(kinds)
    deal, shape = game.deal(kinds, dealer=7), layout(game)
    model, batch = Model(deal), Batch(game, 1, deals=[deal])
    assert len(shape.actions) == 5 * kinds
    while not deal.over:
        seat, view = model.turn, deal.view(deal.turn)
        assert deal.turn == batch.seats[0] == seat
        assert sorted(map(str, deal.legal_moves())) == model.legal()
        assert sorted(shape.actions[n] for n in np.flatnonzero(batch.masks[0])) == model.legal()
        unseen = Counter({piece.code: 4 for piece in pack.pieces})
        unseen -= sum(model.face_up, model.hands[seat] + model.downs[seat])
        places = [(seat + place) % SEATS for place in range(SEATS)]
        expected = {
            "hand": bag(pack, model.hands[seat]),
            "unseen": bag(pack, unseen),
            "played": [bit for other in places for bit in bag(pack, model.face_up[other])],
            "dealer": [int(other == 7) for other in places],
        }
        seen = shape.observe(view)
        assert {name: seen[shape.fields[name]].tolist() for name in expected} == expected
        assert np.array_equal(batch.observations[0], seen)
        move = max(rng.choices(deal.legal_moves(), k=5), key=lambda move: len(move.pieces))
        rewards, done = batch.step([move.number])
        deal.play(move)
        model.play(move)
    assert done[0] and rewards[0].tolist() == deal.payoffs
    assert deal.payoffs == [7 if seat == model.holder else -1 for seat in range(SEATS)]


@pytest.fixture
def largest(register):
    """Eight hands of three from 240 pieces."""
    return register(tricks(pack_of(60), [3] * SEATS))


def test_samples_look_the_same_and_place_each_unseen_piece_fairly(register):
    game = register(tricks(pack_of(60), [15] * SEATS))
    deal = game.deal(1)
    for position in walk(deal, 1):
        if len(position.history) % 20 == 0 and not deal.over:
            sample = deal.view(7).sample(1)
            assert sample.view(7).to_json() == deal.view(7).to_json() and sample.hands != deal.hands
    view = game.deal(1).view(0)
    held = Counter(code for seed in range(300) for code in view.sample(seed).hands[7].split())
    # Seat 7 has 15 of the 225 unseen pieces, so each copy is there in one sample of 15.
    expected = {f"piece{kind:03}": 20 * (4 - view.hand.count(f"piece{kind:03}")) for kind in range(60)}
    assert all(abs(held[code] - mean) <= 4 * mean**0.5 for code, mean in expected.items())


def test_odds_of_the_largest_pack(largest):
    ways = {row.name: (row.ways, row.of) for table in odds(largest, each=True) for row in table.rows}
    hands = comb(240, 3)
    assert ways["set2"] == (hands - comb(60, 3) * 4**3, hands) and ways["set3"] == (60 * 4, hands)
    assert ways["piece059 piece059"] == (comb(4, 2) * 236 + 4, hands) and "set4" not in ways


@pytest.mark.slow_interpreted
def test_the_labs_figures_for_eight_seats(register):
    # With one piece each, seven can only answer. The dealer's is the best play unless somebody beats it.
    report = woodpile.simulate(register(tricks(pack_of(60), [1] * SEATS)), 20_000, "random", 1)
    # A seat holds one of the 4k higher pieces with the chance 4k/239, and then plays it half the time.
    keeps = sum(
        comb(4 * k, n) * comb(239 - 4 * k, 7 - n) / comb(239, 7) / 2**n
        for k, n in product(range(60), range(8))
    )
    assert report.measures["dealer.wins"].mean == pytest.approx(keeps / 60, abs=0.012)
    assert report.measures["moves"].mean == SEATS and report.measures["stakes"].mean == 7
    for who in [*(f"seat{n}" for n in range(SEATS)), "dealer+7"]:
        wins = report.measures[f"{who}.wins"].mean
        assert wins > 0.05 and report.measures[f"{who}.chips"].mean == pytest.approx(8 * wins - 1)


def test_the_lab_counts_the_plays_of_the_last_kinds(register):
    class State(TricksState):
        def watch(self, move):
            if len(self.spell(move).kinds) == 2:
                self.tick(47)

    class Rules(wp.TrickRules):
        def new_state(self, told):
            return State(self, told)

    plain = tricks(pack_of(60), [6] * SEATS)
    stats = wp.Stats([wp.Topic("pairs", "Pairs", 47, repeats=True)], plain.stats.sorts)
    game = register(plain.variant(rules=lambda _: Rules(plain.rules({}).table, [6] * SEATS), stats=stats))
    measures = woodpile.simulate(game, 200, "random", 1).measures
    assert measures["set2.times"] == measures["pairs.times"] and measures["pairs.times"].mean > 0


def test_bots_hints_and_the_solver_at_the_eighth_seat(largest):
    hands = [f"piece05{n} piece04{n} piece03{n}" for n in range(7)] + ["piece001 piece058 piece059"]
    stock = Counter({f"piece{kind:03}": 4 for kind in range(60)}) - Counter(" ".join(hands).split())
    deal = largest.deal(hands=hands, stock=" ".join(stock.elements()), dealer=7)
    deal.play("play piece059")
    for n in range(7):
        deal.play(f"down piece03{n}")
    deal.play("play piece058")
    for n in range(6):
        deal.play(f"down piece04{n}")
    # Whether or not the seventh seat takes this trick, the eighth has the best piece for the last.
    assert solve(deal, 7).value == 7 and set(solve(deal).moves.values()) == {-1}
    deal.play("play piece046")
    deal.play("play piece056")
    view = deal.view(7)
    assert [str(move) for move in view.legal_moves()] == ["play piece001", "down piece001"]
    assert hints(view, playouts=32)[0].move == "play piece001"
    for name in ("rollout", "expert"):
        assert str(woodpile.bot(name, 1).choose(view)) == "play piece001"
    assert arena(largest, "random", "random", 16, 1).chips == (0, 0, 0)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_and_openspiel_at_the_limits(largest):
    env = pettingzoo_env(largest)
    api_test(env, num_cycles=5)
    assert env.possible_agents == [f"player_{seat}" for seat in range(SEATS)]
    game = openspiel_game(largest)
    assert (game.num_players(), game.num_distinct_actions()) == (SEATS, 300)
    assert game.new_initial_state().chance_outcomes() == [(kind, 4 / 240) for kind in range(60)]
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_the_longest_stock_is_saved_read_and_dealt_at_a_table(largest, tmp_path):
    match = largest.match(1, 1)
    deal = finished(match.next_deal())
    assert len(deal.stock.split()) == 216
    again = read(tmp_path, format_record(match))
    assert snapshot(again.deals[0]) == snapshot(deal)
    assert again.names == [f"Player {n}" for n in range(1, 9)]


def test_a_stock_may_be_longer_than_anything_that_people_type(register, tmp_path):
    game = register(tricks(pack_of(60), [1, 1]))
    match = game.match(1, 1)
    assert len(finished(match.next_deal()).stock) > 2000
    assert read(tmp_path, format_record(match)).deals[0].stock == match.deals[0].stock
    assert len(TableState.new("bots", game, Seat("Ann"), "random", 1, False).deal.stock) > 2000


def test_codes_that_look_like_other_pieces_names_are_read_as_written(register, tmp_path):
    pieces = [wp.Piece("a", "b", copies=2), wp.Piece("b", "Bee", copies=2), wp.Piece("a-b", "Both", copies=2)]
    match = register(tricks(wp.Pack(pieces), [3, 3])).match(1, 8)
    while not match.over:
        finished(match.next_deal())
    assert format_record(read(tmp_path, format_record(match))) == format_record(match)


@pytest.mark.parametrize(("kinds", "copies"), [(1, 4), (2, 2), (3, 2), (4, 1)])
def test_a_tiny_pack(register, tmp_path, kinds, copies):
    game = register(tricks(pack_of(kinds, copies), [2, 2]))
    match = game.match(1, 1)
    deal = match.next_deal()
    with pytest.raises(
        woodpile.NotationError, match=r"not a piece of this game\. Write a piece like piece00"
    ):
        deal.play("play x")
    assert lobby.about(game)["name"] == "sets" and odds(game) and hints(deal.view(0), playouts=16)
    model = Model(deal)
    while not deal.over:
        assert sorted(map(str, deal.legal_moves())) == model.legal()
        move = woodpile.bot("rollout", 1).choose(deal.view(deal.turn))
        deal.play(move)
        model.play(move)
    assert read(tmp_path, format_record(match)).totals == deal.payoffs
    assert Batch(game, 2, 1).masks.any(axis=1).all()


def test_a_game_in_which_nobody_ever_has_a_choice_is_refused_where_one_is_needed(register):
    class Rules(BARE.rules):
        def __init__(self, _options):
            wp.Rules.__init__(self, BARE.rules({}).table, [1, 1])

    game = register(BARE.variant(rules=Rules))
    assert Batch(game, 2, 1).masks.sum() == 2
    with pytest.raises(woodpile.WoodpileError, match="no choices"):
        Batch(game, 2, 1, skip_forced=True)
