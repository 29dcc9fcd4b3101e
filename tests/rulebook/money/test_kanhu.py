"""The Kanhu family, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played

KINDS = [f"{rank}{suit}" for suit in "csm" for rank in range(1, 10)] + ["WF", "RF", "OT"]
COPIES = {"kanhu": 1, "kanhu-60": 2, "cha-kau-tsz": 2, "kanhu-120": 4}
SPECIALS = ["1c 1s 9m", "2c 2s 8m", "3c 3s 7m", "9m WF RF"]


def start(*hands, game="kanhu-60", **options):
    """A deal for three. Hands are as long as the longest given, at least five, and filled with low Coins."""
    hands = [hand.split() for hand in (*hands, "", "", "")[:3]]
    size = max(5, *map(len, hands))
    rest = [code for code in KINDS for _ in range(COPIES[game])]
    for code in (code for hand in hands for code in hand):
        rest.remove(code)
    for hand in hands:
        hand += [rest.pop(0) for _ in range(size - len(hand))]
    loaded = woodpile.load(game, players=3, hand=size, **options)
    return loaded.deal(hands=list(map(" ".join, hands)), stock=" ".join(rest))


def plays(deal):
    return {move[5:] for move in legal(deal) if move.startswith("play")}


def verbs(deal):
    return {move.verb for move in deal.legal_moves()}


@pytest.mark.parametrize(
    ("game", "players", "hand", "singles", "sets", "runs", "specials", "scoring"),
    [
        ("kanhu", 3, 10, "ranked", "plain", "ranked", True, "most-tricks"),
        ("kanhu-60", 4, 15, "ranked", "plain", "ranked", True, "most-tricks"),
        ("cha-kau-tsz", 4, 14, "suit", "long", "any-suit", False, "shortfall"),
        ("kanhu-120", 4, 20, "ranked", "long", "ranked", True, "most-tricks"),
    ],
)
def test_the_defaults_and_the_packs(game, players, hand, singles, sets, runs, specials, scoring):
    loaded = woodpile.load(game)
    assert loaded.options == {
        "players": players,
        "hand": hand,
        "singles": singles,
        "sets": sets,
        "runs": runs,
        "specials": specials,
        "special_pay": 1,
        "must_beat": False,
        "one_or_three": False,
        "scoring": scoring,
        "special_plays": "1c 1s 9m; 2c 2s 8m; 3c 3s 7m; 9m WF RF",
    }
    deal = loaded.deal(1, dealer=1)
    assert [len(each.split()) for each in deal.hands] == [hand] * players and deal.turn == 1
    assert sorted(" ".join([*deal.hands, deal.stock]).split()) == sorted(KINDS * COPIES[game])


@pytest.mark.parametrize(
    ("options", "hand"), [({"players": 2}, 15), ({"players": 3}, 14), ({"players": 2, "hand": 14}, 14)]
)
def test_two_players_of_cha_kau_tsz_get_fifteen_cards(options, hand):
    assert woodpile.load("cha-kau-tsz", **options).options["hand"] == hand


@pytest.mark.parametrize(
    ("game", "option", "low", "high"),
    [
        ("kanhu", "players", 2, 3),
        ("kanhu-60", "players", 2, 4),
        ("cha-kau-tsz", "players", 2, 4),
        ("kanhu-120", "players", 3, 6),
        ("kanhu-120", "hand", 5, 30),
        ("kanhu", "special_pay", 0, 10),
    ],
)
def test_the_range_of_a_number(game, option, low, high):
    for value in (low, high):
        assert woodpile.load(game, **{option: value}).options[option] == value
    for value in (low - 1, high + 1):
        with pytest.raises(woodpile.OptionError, match=option):
            woodpile.load(game, **{option: value})


@pytest.mark.parametrize(
    ("game", "players", "most"),
    [("kanhu", 3, 10), ("kanhu", 2, 15), ("kanhu-60", 3, 20), ("cha-kau-tsz", 4, 15), ("kanhu-120", 5, 24)],
)
def test_the_hands_must_fit_in_the_pack(game, players, most):
    assert woodpile.load(game, players=players, hand=most).deal(1).stock == ""
    with pytest.raises(woodpile.OptionError, match=f"{30 * COPIES[game]} cards.*{most} or less"):
        woodpile.load(game, players=players, hand=most + 1)


def test_the_ming_preset_changes_only_one_or_three():
    assert woodpile.load("kanhu", preset="ming") == woodpile.load("kanhu", one_or_three=True)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("rf wf 9M", "9m WF RF"),
        ("9 myriads, white flower and red flower", "9m WF RF"),
        ("九萬 WF RF", "9m WF RF"),
        ("m9", "9m"),
        ("play Old Thousand", "OT"),
        ("三索", "3s"),
    ],
)
def test_how_people_type_cards(typed, expected):
    assert str(played(start("3s 9m WF RF OT"), typed).history[0]) == f"play {expected}"


@pytest.mark.parametrize("code", ["4t", "LI"])
def test_the_hakka_packs_own_cards_are_unknown(code):
    with pytest.raises(woodpile.NotationError, match="not a piece of this game"):
        start().play(f"play {code}")


@pytest.mark.parametrize(
    ("hand", "options", "expected"),
    [
        ("4c 4c 4s 4m 9s", {}, ["4c 4s 4m"]),
        ("4c 4c 4s 4m 9s", {"sets": "long"}, ["4c 4s 4m", "4c 4c 4s 4m"]),
        ("4c 4c 4s 4m 9s", {"sets": "long", "one_or_three": True}, ["4c 4s 4m"]),
        ("4c 4c 4s 4s OT", {"sets": "long"}, []),
        ("1c 1s WF RF OT", {}, ["WF RF OT"]),
        ("1c 1s WF RF OT", {"sets": "long"}, []),
        ("1c 1s 1m WF WF", {}, ["1c 1s 1m"]),
        ("1c 1s 1m WF WF", {"sets": "long"}, ["1c 1s 1m", "1c 1s 1m WF", "1c 1s 1m WF WF"]),
        ("2c 2s 2m WF OT", {"sets": "long"}, ["2c 2s 2m"]),
        ("6c 7c 8c 9c 1s", {}, ["6c 7c 8c", "7c 8c 9c", "6c 7c 8c 9c"]),
        ("6c 7c 8c 9c 1s", {"one_or_three": True}, ["6c 7c 8c", "7c 8c 9c"]),
        ("8c 9c 1c 2c 5s", {}, []),
        ("1c 1s 9m WF RF", {}, ["1c 1s 9m", "9m WF RF"]),
        ("1c 1s 9m WF RF", {"specials": False}, []),
    ],
)
def test_what_may_be_led(hand, options, expected):
    assert plays(start(hand, **options)) == {*hand.split(), *expected}


def test_a_set_has_at_most_nine_cards_only_in_the_largest_pack():
    ones = "1c 1c 1s 1s 1m 1m WF WF RF RF OT OT"
    for game, longest in [("cha-kau-tsz", 12), ("kanhu-120", 9)]:
        assert max(len(play.split()) for play in plays(start(ones, game=game))) == longest


@pytest.mark.parametrize(
    ("lead", "hand", "options", "expected"),
    [
        ("5s", "9c 4s 5s 6s 1m WF", {}, ["6s", "1m"]),
        ("5s", "9c 4s 5s 6s 1m WF", {"singles": "suit"}, ["6s"]),
        ("1c", "1c WF RF OT OT", {}, []),
        ("4c 4s 4m", "3c 3s 3m 4c 4s 4m 6c 6s 6m 7s 8s", {}, ["6c 6s 6m"]),
        ("1c 1s 1m", "8c 8s 8m 9c 9s 9m", {}, ["9c 9s 9m"]),
        ("WF RF OT", "1c 1s 1m 5c 5s 5m", {}, ["1c 1s 1m", "5c 5s 5m"]),
        ("4c 4c 4s 4m", "5c 5s 5m 5m 6c 6s 6m", {"sets": "long"}, ["5c 5s 5m 5m"]),
        ("1c 1s 1m OT", "8c 8s 8s 8m 9c 9c 9s 9m", {"sets": "long"}, ["9c 9c 9s 9m"]),
        ("2c 2c 2s 2m", "1c 1s 1m WF OT", {"sets": "long"}, []),
        ("3s 4s 5s", "7c 8c 9c 3s 4s 5s 6s 1m 2m 3m", {}, ["4s 5s 6s", "1m 2m 3m"]),
        ("3s 4s 5s", "7c 8c 9c 3s 4s 5s 6s 3m 4m 5m", {"runs": "any-suit"}, ["7c 8c 9c", "4s 5s 6s"]),
        ("1c 2c 3c", "9c 9s 9m 5s 5m", {}, []),
        ("1c 2c 3c 4c", "5s 6s 7s 9m WF RF", {}, []),
        ("4c 4c 4s 4m", "2c 2s 8m 9m WF RF", {"sets": "long"}, []),
        ("4c 4s 4m", "2c 2s 8m 9m WF RF", {"specials": False}, []),
        ("2c 2s 8m", "2c 2s 8m 9c 9s 9m WF RF", {}, []),
    ],
)
def test_what_beats_a_lead(lead, hand, options, expected):
    assert plays(played(start(lead, hand, **options), f"play {lead}")) == set(expected)


@pytest.mark.parametrize("special", SPECIALS)
@pytest.mark.parametrize("lead", ["1c 1s 1m", "9c 9s 9m", "7m 8m 9m", "WF RF OT"])
def test_a_special_beats_any_set_or_run_of_three(lead, special):
    assert plays(played(start(lead, f"{special} 5s 5m"), f"play {lead}")) == {special}


def test_1s_that_were_not_led_fall_to_any_higher_set():
    deal = played(start("WF RF OT", "1c 1s 1m", "2c 2s 2m"), "play WF RF OT; play 1c 1s 1m")
    assert plays(deal) == {"2c 2s 2m"}


@pytest.mark.parametrize(("must_beat", "expected"), [(False, {"play", "down"}), (True, {"play"})])
@pytest.mark.parametrize(("lead", "hand"), [("5s", "6s"), ("9c 9s 9m", "2c 2s 8m")])
def test_must_beat_includes_specials(lead, hand, must_beat, expected):
    assert verbs(played(start(lead, hand, must_beat=must_beat), f"play {lead}")) == expected


@pytest.mark.parametrize(("singles", "expected"), [("ranked", {"6s", "1m"}), ("suit", {"6s"})])
def test_a_led_honour_must_be_covered_and_the_cover_is_then_the_lead(singles, expected):
    deal = played(start("OT", "1c 5s 9m WF RF", "9c 4s 6s 1m WF", singles=singles), "play OT")
    assert legal(deal) == ["play 1c", "play 5s", "play 9m"]
    assert plays(played(deal, "play 5s")) == expected and "down" in verbs(deal)


@pytest.mark.parametrize(("last", "move", "winner"), [("1c", "play 1c", 2), ("RF", "down RF", 0)])
def test_the_duty_to_cover_passes_on_and_an_uncovered_honour_wins(last, move, winner):
    deal = start("OT", "WF WF WF WF RF", f"RF OT OT OT {last}", game="kanhu-120")
    assert verbs(played(deal, "play OT")) == {"down"}
    assert verbs(played(deal, "down WF")) == {move.split()[0]}
    assert played(deal, move).turn == winner


@pytest.mark.parametrize("pay", [0, 1, 10])
@pytest.mark.parametrize(
    ("trick", "winner"),
    [("play 2c 2s 8m; down 9m WF RF; down 5s 5s 7s", 0), ("play 4c 4s 4m; play 9m WF RF; down 5s 5s 7s", 1)],
)
def test_a_special_that_wins_collects_at_once_whether_led_or_not(trick, winner, pay):
    deal = played(start("2c 2s 8m 4c 4s 4m", "9m WF RF", "5s 5s 7s", special_pay=pay), trick)
    expected = [(seat, winner, pay) for seat in range(3) if seat != winner and pay]
    assert sorted((p.payer, p.payee, p.amount) for p in deal.payments) == expected and deal.turn == winner


HANDS = ("4s 5s 6s 1c 2c", "3c 4c 5c 7c 8c", "1s 2s 8s 9s 9c")
# The tricks go 3, 0, 2, and seat 2 takes the last.
UNEQUAL = "play 4s 5s 6s; down 3c 4c 5c; down 1s 2s 8s; play 1c; down 7c; play 9c; play 9s; down 2c; down 8c"
# The tricks go 2, 2, 1. Seat 1 takes its second after seat 0, and seat 2 takes the last.
EQUAL = """play 4s; down 3c; down 1s; play 5s; down 4c; down 2s; play 1c; play 7c; down 8s
    play 5c; down 9s; down 6s; play 8c; play 9c; down 2c"""


@pytest.mark.parametrize(
    ("moves", "scoring", "payoffs", "winner"),
    [
        (UNEQUAL, "most-tricks", [2, -1, -1], 0),
        (UNEQUAL, "last-trick", [-1, -1, 2], 2),
        (UNEQUAL, "shortfall", [3 + 1, -3, -1], 0),
        (EQUAL, "most-tricks", [-1, 2, -1], 1),
        (EQUAL, "shortfall", [0, 1, -1], 1),
    ],
)
@pytest.mark.parametrize("game", COPIES)
def test_who_wins_what_is_paid_and_who_deals_next(game, moves, scoring, payoffs, winner):
    deal = played(start(*HANDS, game=game, scoring=scoring), moves)
    assert (deal.payoffs, deal.next_dealer) == (payoffs, 1 if game == "cha-kau-tsz" else winner)


@pytest.mark.parametrize(
    ("lead", "refused", "options", "reason"),
    [
        ("", "play 4c 4s", {}, "A set needs one rank in all three suits"),
        ("", "play 4c 4c 4s 4m", {}, "a set is three cards, one of each suit"),
        ("", "play WF RF OT", {"sets": "long"}, "honours only join a set of 1s"),
        ("", "play 4c 5c 6c 7c", {"one_or_three": True}, "one card or three"),
        ("", "play 9m WF RF", {"specials": False}, "Specials are off"),
        ("4c 4s 4m", "play 2c 2s 8m", {"specials": False}, "Specials are off"),
        ("5s", "play 9c", {}, "higher suit|being lower"),
        ("5s", "play 5s", {}, "an equal play does not beat"),
        ("5s", "play 8m", {"singles": "suit"}, "falls only to a higher"),
        ("5s", "play WF", {}, "single honour beats nothing"),
        ("5s", "down WF", {"must_beat": True}, "who can beat the trick must"),
        ("OT", "down WF", {}, "must be covered with a suit card"),
        ("1c 1s 1m", "play 2c 2s 2m", {}, "1s that was led falls to no set but 9s"),
        ("4c 4s 4m", "play 2c 2s 2m", {}, "being lower"),
        ("4c 4s 4m", "play 2m 3m 4m", {}, "set falls only to a set"),
        ("4c 5c 6c", "play 2c 2s 2m", {}, "run falls only to one as long"),
        ("4c 5c 6c", "play 2m 3m 4m", {"runs": "any-suit"}, "starts higher|being lower"),
        ("9m WF RF", "play 2c 2s 8m", {}, "Nothing beats a special|an equal play does not beat"),
    ],
)
def test_a_refusal_names_its_rule(lead, refused, options, reason):
    hands = "1c 1s 1m 4c 4c 4s 4m 5c 6c 7c 5s 9m WF RF OT", "2c 2s 2m 3m 4m 8m 9c 5s WF"
    deal = played(start(*hands, **options), lead)
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        deal.play(refused)


def test_the_refusal_of_a_set_of_ten_names_the_limit():
    ten = "4c 4c 4c 4c 4s 4s 4s 4m 4m 4m"
    with pytest.raises(woodpile.IllegalMoveError, match=r"nine|\b9\b"):
        start(ten, game="kanhu-120").play(f"play {ten}")
