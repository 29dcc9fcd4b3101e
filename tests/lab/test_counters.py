"""What the lab counts, against what the same deals tell players: their moves, events and payments."""

from collections import Counter
from itertools import pairwise

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import woodpile
from tests.support import finished, played
from woodpile.lab import tally
from woodpile.lab.measures import measures, new_runner, topics
from woodpile.rulebook import definition
from woodpile.table.internals import dealt_of, rules_of, sight_of, steps_of


def counted(game, play, block=0, deals=1):
    """The lab's totals for a block whose deals `play` finishes, and those deals."""
    made = []

    def players(dealt, dealer, carry, number):
        made.append(play(woodpile.Deal(game, vec[i64](dealt), dealer, carry, (block, number))))
        return steps_of(made[-1])

    runner = new_runner(game, 1, False)
    runner.run(block, deals, players)
    return {measure.name: runner.row[measure.column] for measure in measures(game)}, made


def told(words):
    return lambda deal: sum(words in event.text for event in sight_of(deal.view(None)).events)


def paid(words):
    def test(deal):
        return any(
            words in step.reason.say(step.n) for entry in deal._tell().ledger.entries for step in entry.steps
        )

    return test


def moved(start):
    return lambda deal: sum(str(move).startswith(start) for move in deal.history)


def winners_hand(deal):
    return deal.view(deal._state.winner).hand if moved("win")(deal) else []


def needs(option):
    def test(deal):
        other = rules_of(woodpile.load(deal.game.name, **deal.game.options | {option: False}))
        hand = winners_hand(deal)
        return bool(hand) and not other.scale.worth_of(other.pack.kinds(" ".join(hand)))

    return test


def early_deaths(deal):
    tricks = [event for event in sight_of(deal.view(None)).events if event.kind == "trick"]
    return 4 - len({event.seat for event in tricks[:-1]}) if tricks and tricks[-1].n == 1 else 0


def tied(deal):
    tricks = Counter()
    for event in sight_of(deal.view(None)).events:
        tricks[event.seat] += event.n * (event.kind == "trick")
    return list(tricks.values()).count(max(tricks.values())) > 1


def mixed_pairs(deal):
    civil = {"6-6", "1-1", "4-4", "3-1"}
    return sum(
        len(set(move.pieces)) == len(move.pieces) == 2 and move.pieces[0] in civil for move in deal.history
    )


CASES = [
    (
        "tien-gow",
        {"preset": "hong-kong"},
        1200,
        {
            "early_death": early_deaths,
            "collection": told("collected for"),
            "last_trick_doubles": paid("for a last trick won"),
            "sweep": paid("for all eight"),
            "unearned_sweep": told("do not double"),
            "one_red": told("one red pip"),
            "banker_run": paid("for the banker, after"),
            "loser_paid": paid("over four"),
            "supreme": moved("play 4-2 2-1"),
        },
    ),
    (
        "folk-tien-gow",
        {"bidding": True, "pass_fee": 1},
        60,
        {
            "nobody_in": lambda deal: not moved("in")(deal),
            "lone_bidder": paid("only bidder"),
            "stayed_out": paid("staying out"),
            "dealer_out": lambda deal: str(deal.history[0]) == "out" and moved("in")(deal) > 1,
        },
    ),
    (
        "xian-pai",
        {},
        300,
        {
            "cover": moved("cover"),
            "lift": moved("lift"),
            "cover_stands": lambda deal: str(deal.history[-1]) == "decline",
            "lift_fee": lambda deal: sum("lift" in str(payment) for payment in deal.payments),
            "six_tricks": paid("with 6 tricks"),
            "seven_tricks": paid("with 7 tricks"),
            "eight_tricks": paid("with 8 tricks"),
        },
    ),
    (
        "folk-tien-gow",
        {"pack": "thirty", "scoring": "most-tricks", "bidding": False},
        40,
        {"tie_broken": tied, "mixed_pair": mixed_pairs},
    ),
    (
        "kanhu",
        {"must_beat": True},
        20,
        {"had_to_beat": lambda deal: told("beat it")(deal) + told("covered")(deal)},
    ),
    ("moving-mice", {}, 10, {"new_round": told("Round")}),
    (
        "bagchen",
        {},
        200,
        {
            "charity": moved("charity"),
            "accept": moved("accept"),
            "jump_broken": told("broke off"),
            "jump": paid("for a jump"),
            "passport": told("earned a passport"),
            "hand_shown": told("showed the hand"),
            "four_chiefs": told("four Chiefs"),
        },
    ),
    (
        "tok",
        {"split": True, "max_turns": 60},
        100,
        {
            "needs_sok": needs("sok"),
            "needs_split": needs("split"),
            "reshuffle": moved("shuffle"),
            "won_on_discard": paid("for discarding"),
            "pot_taken": paid("without another’s discard"),
            "turn_limit": lambda deal: moved("discard")(deal) == 60,
        },
    ),
    (
        "six-tigers",
        {"red_bonus": True, "players": 4},
        300,
        {
            "claim": moved("claim"),
            "all_pass": lambda deal: moved("pass")(deal) == 3,
            "red_bonus": paid("among the winning cards"),
            "dreamer_paid": paid("dreamer’s rank"),
        },
    ),
    (
        "madiao",
        {},
        600,
        {
            "winning_hand": told("winning hand"),
            "redeal": moved("redeal"),
            "live_hundred": paid("for the live Hundred"),
            "knock": paid("knock"),
            "under_card": paid("under card"),
        },
    ),
    ("kanhu", {}, 200, {"special_collects": told("for the special"), "tie_broken": tied}),
    (
        "luan-chuo",
        {"target": 22},
        200,
        {"ran_out": told("no cards left"), "multiplied": paid("threes and fours")},
    ),
]


@pytest.mark.parametrize(("name", "options", "deals", "oracles"), CASES, ids=[case[0] for case in CASES])
def test_counts_agree_with_what_the_players_are_told(name, options, deals, oracles):
    seeds = iter(range(deals))
    found, made = counted(
        woodpile.load(name, **options), lambda deal: finished(deal, next(seeds)), deals=deals
    )
    for topic, oracle in oracles.items():
        times = [int(oracle(deal)) for deal in made]
        assert found[topic] == sum(map(bool, times)) > 0, topic
        assert found.get(f"{topic}.times", found[topic]) == sum(times), topic
    assert found["moves"] == sum(len(deal.history) for deal in made)
    assert found["stakes"] == sum(chips for deal in made for chips in deal.payoffs if chips > 0)


def test_a_dealer_is_drawn_where_the_deal_before_leaves_it_to_a_lot():
    def hurried(deal):
        while not deal.over:
            deal.play(deal.legal_moves()[-1])
        return deal

    # About one deal in 200 has the four bottoms.
    _, made = counted(woodpile.load("madiao"), hurried, deals=2000)
    drawn = [deal.dealer for last, deal in pairwise(made) if last.next_dealer is None]
    assert len(set(drawn)) > 1 and set(drawn) <= {0, 1, 2, 3}


@pytest.mark.parametrize(("players", "row"), [(4, 32 - 24), (3, 24 - 18)])
def test_culins_row_brings_discards_back_only_if_the_players_divide_it(players, row):
    def never_wins(deal):
        while not deal.over:
            deal.play(next(move for move in deal.legal_moves() if move.verb != "win"))
        return deal

    for eye in (False, True):
        found, _ = counted(woodpile.load("ho-hpai-culin", players=players, eye=eye), never_wins)
        fresh = row - eye
        own = 40 - fresh if fresh % players == 0 else 0
        draws = [found[f"drew_{whose}.times"] for whose in ("fresh", "own", "others")]
        assert draws == [fresh, own, 40 - fresh - own]


def test_a_barred_tile_counts_only_if_it_would_have_beaten():
    hands = ["6-6 6-6 1-1 1-1 4-4 4-4 3-1 6-5", "3-1 5-5 5-5 3-3 3-3 2-2 2-2 6-5"]
    hands += ["6-4 6-4 6-1 6-1 5-1 5-1 6-3 5-4", "6-2 5-3 5-2 4-3 4-2 4-1 3-2 2-1"]
    deal = woodpile.load("tien-gow").deal(hands=hands)
    columns = [hand.split() for hand in hands]
    columns[1].reverse()
    for tiles in zip(*columns, strict=True):
        played(deal, "play {}; down {}; down {}; down {}".format(*tiles))
    state = rules_of(deal.game).new_state(False)
    state.begin(dealt_of(deal), 0, 0)
    for move in deal.history:
        state.watch(move.number)
        state.apply(move.number)
    ticks = {topic.name: state.ticks[topic.counter] for topic in definition("tien-gow").stats.topics}
    # Of the three last tiles, only 3-1 is a higher civil tile than 6-5.
    assert (ticks["early_death"], ticks["death_denies"]) == (3, 1)


def test_both_winners_of_xian_pai_have_won():
    found = woodpile.simulate("xian-pai", 400, seed=1).measures
    wins = sum(found[f"seat{seat}.wins"].mean for seat in range(3))
    assert found["two_winners"].mean > 0
    assert wins == pytest.approx(1 - found["draws"].mean + found["two_winners"].mean)


@pytest.mark.parametrize("name", woodpile.games())
def test_topics_are_well_formed(name):
    game = woodpile.load(name)
    listed = topics(game)
    moves = [move for topic in listed for move in topic.moves]
    counters = [topic.counter for topic in listed if topic.counter >= 0]
    for each in (moves, counters, [m.name for m in measures(game)], [m.title for m in measures(game)]):
        assert len(each) == len(set(each))
    if definition(name).stats.sorts:
        plays = rules_of(game).table.plays
        assert {number for number, play in enumerate(plays) if len(play.kinds) > 1} <= set(moves)
    runner = new_runner(game, 1, False)
    runner.run(0, 500 if woodpile.COMPILED else 10, None)
    for number, topic in enumerate(listed):
        first = tally.topic_column(number)
        assert topic.repeats or runner.row[first + tally.DEALS] == runner.row[first + tally.TIMES], topic.name
