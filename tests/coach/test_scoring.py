"""Amounts are worked out from the rules."""

import pytest

import woodpile
from woodpile.coach.scoring import Scoresheet


def settle(game, options=None, names=None, **answers):
    sheet = Scoresheet(woodpile.load(game, **(options or {})), names)
    for question in sheet.asked():
        assert sheet.answer(question, answers.pop(question.name, None)), question.name
    assert not answers
    return sheet.settle()


TIEN_GOW = {"dealer": "East", "winner": "South", "tricks": "2 3 3 0"}
SWEEP = {"dealer": 0, "winner": 0, "tricks": "East 8"}
BAGCHEN = {"winner": 3, "tricks": "1 7 2 6"}
TIGERS = {"dealer": 0, "winner": 1}
MADIAO = {"dealer": 0, "tricks": "2 3 3 0", "tops": "1 1 1 0", "hundred": 1, "won": "trick"}
FOUR = {"players": 4}
TWELVE = "1c 9c 9s 9m 1t 8t 9t LI 2c 3c 4c 5c"


@pytest.mark.parametrize(
    ("game", "options", "answers", "payoffs"),
    [
        ("tien-gow", {}, TIEN_GOW, [-4, 10, -1, -5]),
        ("tien-gow", {}, TIEN_GOW | {"tricks": "3 West, 2 East, 3 South"}, [-4, 10, -1, -5]),
        # The Supreme collects 4, 2 and 2, and doubles the 4, 1 and 5.
        ("tien-gow", {}, TIEN_GOW | {"ending": "supreme"}, [-12, 28, -4, -12]),
        ("tien-gow", {}, TIEN_GOW | {"ending": "Little Three"}, [-8, 20, -2, -10]),
        ("tien-gow", {}, TIEN_GOW | {"ending": "capture", "captured": "West"}, [0, 10, -10, 0]),
        # A quartet collects 8 from each, and all eight make 5 × 2 × 2.
        ("tien-gow", {}, SWEEP | {"quartets": "East"}, [84, -28, -28, -28]),
        ("tien-gow", {"earned_sweep": True}, SWEEP | {"beatable": "no"}, [30, -10, -10, -10]),
        ("tien-gow", {"earned_sweep": True}, SWEEP | {"beatable": "yes"}, [60, -20, -20, -20]),
        ("tien-gow", {"one_red": True}, {"dealer": 0, "winner": 1, "ending": "one-red"}, [-20, 40, -10, -10]),
        ("bagchen", {}, BAGCHEN | {"jump": 3}, [-30, 6, -24, 48]),
        ("bagchen", {}, {"winner": 0, "tricks": "East 16"}, [36, -12, -12, -12]),
        ("six-tigers", {"tariff": "pang"}, TIGERS | {"tricks": 10, "vulnerable": 2}, [0, 20, -20]),
        # All eight reds make 30, and the dreamer's 1 matches three of the cards.
        (
            "six-tigers",
            FOUR | {"red_bonus": True},
            TIGERS | {"cards": TWELVE, "dream": "1s"},
            [-33, 60, 6, -33],
        ),
        ("six-tigers", FOUR, TIGERS | {"ending": "five-tigers", "dream": "5c"}, [-3, 6, 0, -3]),
        ("ho-hpai", {}, {"tiles": "2-1 2-2 3-2 4-2 5-2 6-2", "winner": 0}, [15, -5, -5, -5]),
        ("tok", {}, {"tiles": "21 22 32 42 52 62", "winner": 0, "taken": "yes", "carry": 8}, [6, -1, -1, -8]),
        ("tok", {}, {"tiles": "21 22 32 42 52 62", "winner": 0, "carry": 8}, [32, -8, -8, -8]),
        ("luan-chuo", {}, {"winner": 2, "cards": 18, "threes": 1, "fours": 1}, [-12, -12, 24]),
        # The rule page's deal, and then with 2 for each long player and nothing for a long player's Hundred.
        ("madiao", {}, MADIAO | {"fined": 0}, [-10, 13, 1, -4]),
        ("madiao", {"preset": "wikipedia"}, MADIAO, [0, 2, 2, -4]),
        ("madiao", {}, {"dealer": 0, "ending": "four-tops", "winner": 2, "hundred": 3}, [-8, -8, 16, 0]),
    ],
)
def test_payments(game, options, answers, payoffs):
    assert settle(game, options, **answers)["payoffs"] == payoffs


@pytest.mark.parametrize(
    ("game", "tiles", "verdict", "labels"),
    [
        ("ho-hpai", "6-3 5-4 2-1 6-2 5-3 4-1", "A winning hand, worth 5.", ["Full Dragon", "Full Dragon"]),
        ("tok", "6-3 5-4 2-1 6-2 5-3 4-1", "A winning hand, worth 6.", ["Full Dragon", "Full Dragon"]),
        ("ho-hpai", "1-1 4-4 4-1 2-2 5-2 5-5", "A winning hand, worth 1.", ["Split", "Split"]),
        ("tok", "1-1 4-4 4-1 2-2 5-2 5-5", "Not a win. Split is off", ["Split: does not count"] * 2),
        (
            "ho-hpai",
            "6-6 5-5 4-4 1-1 2-1 5-3",
            "Not a win. A winning hand is two",
            ["Big Dragon", "No triplet"],
        ),
    ],
)
def test_hands_are_judged_without_a_winner(game, tiles, verdict, labels):
    result = settle(game, tiles=tiles)
    assert result["verdict"].startswith(verdict) and result["payoffs"] is None
    assert sorted(group["label"] for group in result["showdown"]) == labels


@pytest.mark.parametrize(
    ("game", "options", "answers", "reason"),
    [
        ("tien-gow", {}, TIEN_GOW | {"tricks": "2 3 3 1"}, "add up to 9, but a deal has 8"),
        ("tien-gow", {}, TIEN_GOW | {"tricks": "2 3 3"}, "a number for each of East, South, West, North"),
        ("tien-gow", {}, TIEN_GOW | {"tricks": "-2 3 3 0"}, "from 0 to 8, not “-2”"),
        ("tien-gow", {}, TIEN_GOW | {"tricks": "2.5 3 3 0"}, "not “2.5”"),
        ("tien-gow", {}, TIEN_GOW | {"tricks": "South 4 South 4"}, "South is named twice"),
        ("tien-gow", {}, TIEN_GOW | {"tricks": "2 " * 2000}, "at most 2,000 characters"),
        ("tien-gow", {}, TIEN_GOW | {"tricks": {"East": 8}}, "is not a player"),
        ("tien-gow", {}, TIEN_GOW | {"winner": "North"}, "tricks of North come to at least 1, not 0"),
        ("tien-gow", {}, TIEN_GOW | {"winner": "Suoth"}, "Did you mean “South”"),
        ("tien-gow", {}, TIEN_GOW | {"winner": "4"}, "number from 0 to 3"),
        ("tien-gow", {}, TIEN_GOW | {"ending": "quartet"}, "at least 4, not 3"),
        ("tien-gow", {}, TIEN_GOW | {"ending": "supreme", "supreme": 0}, "one Little Three"),
        ("tien-gow", {}, TIEN_GOW | {"ending": "capture", "captured": 1}, "cannot both lead"),
        (
            "tien-gow",
            {},
            TIEN_GOW | {"ending": "capture", "captured": 3},
            "North must have won the one before",
        ),
        ("tien-gow", {}, TIEN_GOW | {"tricks": "7 1 0 0"}, "Early death"),
        ("tien-gow", {"mixed": False}, TIEN_GOW | {"ending": "quartet"}, "ending must be plain"),
        ("bagchen", {}, BAGCHEN | {"jump": 4, "points": "South 3"}, "add up to 7"),
        ("bagchen", {}, BAGCHEN | {"points": "East 3"}, "East come to at least 2"),
        ("bagchen", {}, BAGCHEN | {"points": "South 1 except West"}, "West ended with fewer than six"),
        ("bagchen", {}, BAGCHEN | {"points": "South"}, "points must be like"),
        ("six-tigers", {}, TIGERS | {"tricks": 5}, "from 6 to 12"),
        ("six-tigers", {}, TIGERS | {"tricks": 6, "vulnerable": 0}, "Master cannot call"),
        ("six-tigers", {"red_bonus": True}, TIGERS | {"cards": TWELVE}, "Extra Ace .* is left out"),
        ("six-tigers", FOUR, TIGERS | {"cards": TWELVE, "dream": "9c"}, "both a winning card and"),
        ("six-tigers", FOUR, TIGERS | {"winner": 2, "cards": TWELVE, "dream": "2s"}, "West .* the dreamer"),
        ("ho-hpai", {}, {"tiles": "6-6 6-6 6-6 1-1 1-1 2-2"}, "only 2 of Heaven"),
        ("ho-hpai", {}, {"tiles": "2-1 2-1 6-6 1-1 1-1 2-2"}, "only one Little Three"),
        ("ho-hpai", {}, {"tiles": "6-6 6-6 1-1 1-1 2-2"}, "needs 6 pieces, not 5"),
        ("kanhu", {}, {"winner": 0, "tricks": "3 4 3"}, "South has more tricks than East"),
        ("folk-tien-gow", {"bidding": True}, {"dealer": 0, "bidders": "0 1", "winner": 2}, "West stayed out"),
        ("folk-tien-gow", FOUR | {"resting": True}, {"dealer": 0, "winner": 3}, "North .* rests"),
        ("luan-chuo", {}, {"winner": 0, "cards": 16, "fours": 5}, "make 20 cards"),
        ("madiao", {}, MADIAO | {"tops": "2 1 2 0"}, "only four tops, not 5"),
        ("madiao", {}, MADIAO | {"tops": "1 1 1 1"}, "North come to at least 1, not 0"),
        ("madiao", {}, MADIAO | {"tops": "0 3 0 0"}, "South come to at least 4, not 3"),
        ("madiao", {}, MADIAO | {"tops": "2 1 1 0", "fined": 3}, "under card cannot be one"),
        ("madiao", {}, MADIAO | {"won": "zero-cash"}, "count them among those of South"),
        ("nau-tin-kau", {}, {}, "no scorer for Nau Tin Kau. These have one: tien-gow"),
    ],
)
def test_what_cannot_be_true_is_refused(game, options, answers, reason):
    with pytest.raises(woodpile.WoodpileError, match=reason):
        settle(game, options, **answers)


NAMES = ["Ann", "Ann Lee", "小明", "No"]


@pytest.mark.parametrize(
    "typed",
    [
        "2,3,3,0",
        "2-3-3-0",
        "2/3/3/0",
        "[2, 3, 3, 0]",
        "２，３，３，０",
        "ann lee 3, ANN:2; 小明3",
        [2, 3, 3, 0],
    ],
)
def test_numbers_are_read_as_people_type_them(typed):
    result = settle("tien-gow", names=NAMES, dealer="ann", winner="Ann L", tricks=typed)
    assert result["payoffs"] == [-4, 10, -1, -5]


@pytest.mark.parametrize(
    "typed", ["East 1 except South; South 2", "e 1 but s, s 2", "0 1 1; 1 2", [[0, 1, 1], [1, 2]]]
)
def test_points_are_too(typed):
    # The final payments are 5, −1 and 4.
    assert settle("bagchen", **BAGCHEN, points=typed)["payoffs"] == [-5, 7, -7, 5]


def test_names():
    assert settle("ho-hpai", names=NAMES, tiles="21 22 32 42 52 62", winner="no")["payoffs"][3] == 15
    with pytest.raises(woodpile.WoodpileError, match="could mean Ann or Ann Lee"):
        settle("bagchen", names=NAMES, winner="an")
    with pytest.raises(woodpile.WoodpileError, match="Two players are called"):
        settle("bagchen", names=["South", "", "", ""])
