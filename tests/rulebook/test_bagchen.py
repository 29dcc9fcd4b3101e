"""Bagchen, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played, seen

SKY = "5-1 6-1 6-4 6-5 2-2 3-3 5-5 3-1 4-4 1-1 6-6"
EARTH = "2-1 3-2 4-1 4-2 4-3 5-2 5-3 6-2 5-4 6-3"
PACK = f"{SKY} {SKY} {EARTH} " * 2


def start(*hands, dice="3-3", dealer=0, openings=False, **options):
    """A deal after its dice. The hands begin as given, and what is left is dealt round to fill them."""
    hands = [hand.split() for hand in (*hands, "", "", "", "")[:4]]
    rest = sorted(PACK.split())
    for code in (code for hand in hands for code in hand):
        rest.remove(code)
    while rest:
        for hand in hands:
            if len(hand) < 16:
                hand.append(rest.pop())
    game = woodpile.load("bagchen", openings=openings, **options)
    deal = game.deal(hands=list(map(" ".join, hands)), dealer=dealer)
    return played(deal, f"dice {dice}" if dice else "")


def plays(deal):
    return [move[5:] for move in legal(deal) if move.startswith("play")]


def unopposed(deal, *leads, keep=""):
    """Each lead wins. The others put down their lowest tiles, sparing those of `keep`."""
    order = f"{SKY} {EARTH}".split()
    for lead in leads:
        deal.play(f"play {lead}")
        for _ in range(3):
            hand = sorted(deal.view(deal.turn).hand, key=lambda code: (code in keep, order.index(code)))
            deal.play(f"down {' '.join(hand[: len(lead.split())])}")
    return deal


def four(code):
    return " ".join([code] * 4)


def ledger(deal):
    return [(p.payer, p.payee, p.amount) for p in deal.payments]


def test_defaults_and_presets():
    standard = {
        "partners": False,
        "jump_factor": 2,
        "passport_leads": True,
        "charity": True,
        "openings": True,
    }
    simple = standard | {"passport_leads": False, "charity": False, "openings": False}
    assert woodpile.load("bagchen").options == standard
    assert woodpile.load("bagchen", "simple").options == simple
    assert woodpile.load("bagchen", "pairs").options == simple | {"partners": True}


@pytest.mark.parametrize("factor", [1, 7])
def test_the_jump_factor_is_from_2_to_6(factor):
    with pytest.raises(woodpile.OptionError, match="jump_factor"):
        woodpile.load("bagchen", jump_factor=factor)


def test_a_deal_starts_with_two_fair_dice():
    odds = {str(move): round(p * 36, 9) for move, p in start(dice="").chance_outcomes()}
    assert odds == {f"dice {a}-{b}": 1 if a == b else 2 for a in range(1, 7) for b in range(1, a + 1)}


@pytest.mark.parametrize(
    ("dice", "lead", "answer", "beats"),
    [
        ("3-3", "6-5", "2-2", True),
        ("3-3", "2-2", "5-5", False),
        ("3-3", "5-1", "6-5", False),
        ("3-3", "2-1", "6-6", False),
        ("3-3", "4-1", "4-2", True),
        ("3-3", "6-5", "3-3", False),
        ("3-3", "3-3", "6-6", False),
        ("6-2", "5-2", "5-3", False),
        ("6-2", "5-3", "6-3", False),
        ("4-2", "2-1", "6-3", False),
        ("3-3", "6-1 6-1 6-1", "2-2 2-2 2-2", True),
        ("3-3", "6-1 6-1", "5-5 2-2", False),
        ("3-3", "4-1 3-2", "4-2 4-2", True),
        ("3-3", "5-2 4-3 4-3", "6-2 6-2 5-3", True),
        ("3-3", "1-1 1-1 6-2", "6-6 6-6 5-4", True),
        ("3-3", "1-1 1-1 6-2", "6-6 6-3 5-4", False),
        ("6-3", "1-1 6-2", "6-6 5-4", False),
        ("3-3", f"{four('1-1')} 6-2 6-2 5-3 5-3", f"{four('6-6')} 6-3 6-3 5-4 5-4", True),
        ("3-3", "4-2 2-1", "6-3 5-4", False),
        ("3-3", "4-1 2-1", "4-3 4-2", True),
        ("3-3", "4-1 2-1", "5-2 4-2", False),
        ("5-2", "4-1 2-1", "4-3 4-2", False),
        ("3-3", "4-3 4-2", "6-3 5-4", False),
        ("3-3", "4-1 4-1 2-1 2-1", "4-3 4-3 4-2 4-2", True),
        ("3-3", "4-3 4-2 4-1 2-1", "6-3 6-3 5-4 5-4", False),
    ],
)
def test_what_beats_a_lead(dice, lead, answer, beats):
    assert (answer in plays(played(start(lead, answer, dice=dice), f"play {lead}"))) == beats


@pytest.mark.parametrize(
    ("dice", "lead", "points"),
    [
        ("3-3", "3-3", 1),
        ("3-3", four("3-3"), 4),
        ("6-2", "6-2 5-3 5-3", 3),
        ("3-3", "4-2 2-1", 1),
        ("3-3", "4-3 4-2 4-1 2-1", 0),
        ("2-1", "4-2 4-2", 2),
        ("2-1", "4-2 2-1", 2 + 1),
        ("4-2", "4-2 2-1 2-1", 3 + 1),
        ("4-2", "4-2 4-2 2-1 2-1", 4 + 2),
    ],
)
def test_everyone_pays_for_each_point_led(dice, lead, points):
    deal = unopposed(start(f"{lead} 6-6", dice=dice), lead, "6-6")
    assert ledger(deal) == [(seat, 0, points) for seat in (1, 2, 3) if points]


@pytest.mark.parametrize(("second", "payers"), [("1-1", [0, 2, 3]), ("1-1 1-1", [2, 3])])
def test_six_tricks_are_a_passport_that_pays_for_no_points(second, payers):
    deal = start(f"{four('6-6')} 1-1 1-1 5-1", "4-4 4-4 3-3", "6-1", "6-1", passport_leads=False)
    unopposed(deal, four("6-6"), second, keep="4-4 3-3")
    played(deal, "play 5-1; play 4-4")
    for _ in range(2):
        deal.play(legal(deal)[0])
    assert ledger(unopposed(deal, "3-3", "4-4")) == [(seat, 1, 1) for seat in payers]


TWELVE = (four("6-6"), four("1-1"), four("4-4"))


@pytest.mark.parametrize(
    ("last", "options", "each"),
    [
        (["3-1 3-1 3-1 3-1"], {}, 6 * 2),
        (["3-3 3-3", "4-2 2-1"], {}, 6 * 2 * (2 * 3)),
        (["3-3 3-3", "4-2 2-1"], {"jump_factor": 5}, 6 * 2 * (5 * 3)),
        (["3-3 3-3", "6-3", "3-3"], {}, 2 + 6 * 2 * (2 * 1)),
        (["3-3 3-3 3-3", "6-3"], {}, 3 + 6 * 2),
    ],
)
def test_the_jump_and_all_sixteen_tricks(last, options, each):
    deal = unopposed(start(" ".join([*TWELVE, *last]), **options), *TWELVE, *last)
    assert (deal.payoffs, deal.ends_match, deal.next_dealer) == ([3 * each, -each, -each, -each], True, 0)


@pytest.mark.parametrize(
    ("last", "options", "payoffs"),
    [
        ("5-5 5-5", {}, [6, 6, -6, -6]),  # the winner nets 2 + 4 tricks
        ("3-3 3-3", {}, [24, 24, -24, -24]),  # a jump of two points: × 4
        ("5-5 5-5", {"partners": True}, [0, 0, 0, 0]),
    ],
)
def test_the_winner_pays_for_tricks_over_six(last, options, payoffs):
    hands = " ".join([*TWELVE, "5-1 5-1 6-1 6-1"]), f"3-1 3-1 {last} 6-3 6-3 5-4 5-4 6-2 6-2 5-3 5-3 5-2 5-2"
    deal = start(hands[0], f"{hands[1]} 4-3 4-3", passport_leads=False, **options)
    unopposed(deal, *TWELVE, keep=f"3-1 {last}")
    played(deal, "play 5-1 5-1; play 3-1 3-1")
    for _ in range(4):
        deal.play(legal(deal)[0])
    unopposed(deal, last)
    assert (deal.payoffs, deal.ends_match, deal.next_dealer) == (payoffs, False, 1)


def test_each_partner_has_the_sum_of_the_pairs_results():
    leads = [*TWELVE, "3-3 3-3 3-3", "6-3"]
    # Alone the results would be 45, −15, −15 and −15.
    assert unopposed(start(" ".join(leads), partners=True), *leads).payoffs == [30, -30, 30, -30]


SOME = "5-1 5-1 5-1 6-6 6-6 6-6 3-3 3-3 3-3 2-1 2-1 6-3 6-3 5-1 6-6 3-3"


@pytest.mark.parametrize(
    ("suit", "beaters"),
    [("", ["2-1", "5-1", "6-3", "6-6"]), ("sky", ["5-1", "6-6"]), ("earth", ["2-1", "6-3"])],
)
def test_any_tile_of_the_suit_but_a_point_tile_beats_a_charity(suit, beaters):
    assert plays(played(start("1-1", SOME), f"charity 1-1 {suit}")) == beaters


def test_play_goes_on_from_the_tile_that_beat_a_charity():
    deal = played(start("1-1", "4-1", SOME), "charity 1-1; play 4-1")
    assert plays(deal) == ["6-3"]


def test_a_charity_is_hidden_has_no_points_and_wins_if_all_go_down():
    deals = [start("3-3 6-6 1-1", "5-1", "5-1", "5-1") for _ in range(2)]
    for deal, tile in zip(deals, ("3-3", "1-1"), strict=True):
        played(deal, f"charity {tile} earth; down 5-1; down 5-1; down 5-1")
    assert seen(deals[0], 1) == seen(deals[1], 1)
    assert unopposed(deals[0], "6-6").payments == []


def passport(hand, **options):
    """Seat 0 on lead with these eight tiles, after winning eight tricks with people."""
    return unopposed(start(f"{four('6-4')} {four('6-5')} {hand}", **options), four("6-4"), four("6-5"))


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("6-6 3-3 5-5 5-5 5-1 5-1 4-1 2-1", ["3-3", "5-5 5-5", "6-6"]),
        ("6-3 1-1 6-2 4-2 2-1 5-2 5-2 6-1", ["1-1 6-2", "4-2 2-1", "6-3"]),
        ("6-3 5-4 6-2 5-3 5-3 6-1 5-1 2-2", ["5-4", "6-2 5-3 5-3", "6-3", "6-3 5-4"]),
        ("4-4 3-1 5-1 5-1 4-1 2-1 5-2 5-2", ["4-1 2-1", "5-1 5-1"]),
        ("4-4 3-1 5-5 2-2 6-1 5-1 5-2 4-3", ["5-2 4-3"]),
        ("1-1 3-1 5-5 2-2 6-1 6-2 5-2 4-3", ["1-1 6-2", "5-2 4-3"]),
    ],
    ids=[
        "points, a chief, a high sky set",
        "mixed ministers, mother and son",
        "what the rest of the pack cannot beat",
        "no chief: specials and any sky set",
        "no other lead: earth sets",
        "only mixed ministers: earth sets",
    ],
)
def test_what_a_passport_may_lead(hand, expected):
    assert legal(passport(hand)) == [f"play {lead}" for lead in expected]


def test_a_chief_that_is_a_point_tile_is_no_chief():
    assert plays(passport("6-6 4-4 3-1 5-5 2-2 6-1 5-1 5-1", dice="6-6")) == ["5-1 5-1", "6-6"]


@pytest.mark.parametrize(
    ("rest", "allowed"), [("3-3 3-3 3-3", True), ("3-3 4-2 2-1", True), ("3-3 4-2 4-2", False)]
)
def test_a_passport_may_lead_what_leaves_only_points(rest, allowed):
    deal = unopposed(passport(f"{four('2-2')} 5-1 {rest}"), four("2-2"))
    assert ("5-1" in plays(deal)) == allowed


def test_chiefs_played_face_up_make_a_minister_unbeatable():
    deal = passport(f"{four('6-6')} 1-1 6-1 5-1 2-1")
    assert plays(unopposed(deal, four("6-6"))) == ["1-1"]


def test_chiefs_put_down_do_not():
    deal = start(f"{four('6-4')} {four('6-5')} 1-1 6-3 6-1 5-1 2-2 5-5 3-1 4-4", four("6-6"))
    unopposed(deal, four("6-4"), four("6-5"), keep=SKY.replace("6-6", ""))
    assert "6-6" not in deal.view(1).hand and plays(deal) == ["6-3"]


STUCK = "4-4 3-1 5-5 2-2 6-1 5-1 5-2 3-2"


@pytest.mark.parametrize(
    ("dice", "leads"), [("6-2", ["3-2", "5-2"]), ("3-3", ["2-2", "3-1", "4-4", "5-1", "5-5", "6-1"])]
)
def test_with_no_lead_the_hand_is_shown_and_the_dice_name_a_suit(dice, leads):
    deal = passport(STUCK)
    assert deal.turn == woodpile.CHANCE
    assert sorted(deal.view(1).sample(1).view(0).hand) == sorted(STUCK.split())
    assert plays(played(deal, f"dice {dice}")) == leads


def test_a_shown_hand_of_one_suit_needs_no_dice():
    deal = unopposed(passport(f"{four('2-2')} 4-4 3-1 6-1 5-1"), four("2-2"))
    assert plays(deal) == ["3-1", "4-4", "5-1", "6-1"]


def test_without_passport_leads_anything_but_a_charity_is_led():
    assert legal(passport(STUCK, passport_leads=False)) == sorted(f"play {code}" for code in STUCK.split())


LOW = " ".join(map(four, ("6-5", "6-4", "6-1")))
NO_HIGH = f"{LOW} 5-1 5-1 5-1 4-4"


def test_a_hand_with_no_high_tile_may_ask_for_a_redeal():
    deal = start("", "", NO_HIGH, dealer=1, openings=True)
    assert (deal.turn, legal(deal)) == (2, ["keep", "redeal"])
    assert played(deal.copy(), "keep").turn == 1
    assert (played(deal, "redeal").payoffs, deal.next_dealer) == ([0, 0, 0, 0], 1)


@pytest.mark.parametrize("hands", [("", NO_HIGH), ("", "")])
def test_everyone_is_told_that_a_player_is_asked_to_redeal(hands):
    """The dealer moves first in either case, so the turn alone does not tell."""
    deal = start(*hands, dealer=1, openings=True)
    assert deal.turn == 1
    assert ("had no high tile" in deal.view(None).to_json()) == (NO_HIGH in hands)


@pytest.mark.parametrize(
    ("dice", "tile", "asked"),
    [("3-3", "5-3", False), ("6-2", "5-3", True), ("6-3", "4-3", False), ("1-1", "4-4", False)],
)
def test_the_high_tiles_skip_a_rank_of_point_tiles(dice, tile, asked):
    deal = start(f"{LOW} 5-1 5-1 5-1 {tile}", dice=dice, openings=True)
    assert ("redeal" in legal(deal)) == asked


@pytest.mark.parametrize(("dice", "shown"), [("3-3", True), ("6-6", False)])
def test_four_chiefs_are_shown_unless_they_are_point_tiles(dice, shown):
    view = start("", four("6-6"), dice=dice, openings=True).view(0)
    assert all(view.sample(seed).view(1).hand.count("6-6") == 4 for seed in range(5)) == shown


def seeking(moves="", dice="3-3"):
    hands = f"{LOW} 6-6 3-3 6-2 4-2", "6-6 4-2", "6-6 2-1 2-1 5-5", "6-6"
    return played(start(*hands, dice=dice, openings=True), moves)


@pytest.mark.parametrize(
    ("moves", "turn", "expected"),
    [
        ("", 0, ["pass", "seek 4-2"]),
        ("seek 4-2", 1, ["pass"]),
        ("seek 4-2; pass", 2, ["accept", "pass"]),
        ("seek 4-2; pass; pass; pass", 1, ["pass", "seek 4-2"]),
        ("pass; pass; pass", 3, ["pass"]),
        ("seek 4-2; pass; accept", woodpile.CHANCE, ["toss 0", "toss 2"]),
        (
            "seek 4-2; pass; accept; toss 0",
            woodpile.CHANCE,
            ["dice 5-3", "dice 6-1", "dice 6-2", "dice 6-4", "dice 6-5", "dice 6-6"],
        ),
    ],
)
def test_the_steps_of_seeking(moves, turn, expected):
    deal = seeking(moves)
    assert (deal.turn, legal(deal)) == (turn, expected)


@pytest.mark.parametrize(
    ("luck", "lost", "gained"),
    [
        ("toss 0; dice 6-1", "6-1", "2-1"),
        ("toss 0; dice 5-3", "6-2", "2-1"),
        ("toss 2; dice 5-5", "4-2", "5-5"),
    ],
)
def test_the_toss_gives_both_tiles_and_the_dice_one_in_return(luck, lost, gained):
    deal = seeking(f"seek 4-2; pass; accept; {luck}")
    assert sorted([*deal.view(0).hand, lost]) == sorted([*deal.hands[0].split(), gained])
    assert (deal.turn, len(deal.view(2).hand)) == (1, 16)


@pytest.mark.parametrize(("moves", "dice"), [("pass; pass; pass; pass", "3-3"), ("", "2-1")])
def test_play_starts_after_one_turn_each_or_at_once_if_mother_and_son_are_points(moves, dice):
    assert "play 6-6" in legal(seeking(moves, dice))


MANY = "6-6 1-1 6-2 5-5 2-2 3-3 4-2 4-2 2-1 2-1 4-1 3-2"


@pytest.mark.parametrize(
    ("position", "refused", "reason"),
    [
        (lambda: start(MANY), "play 5-5 2-2", "no combination"),
        (lambda: start(MANY), "play 3-2 2-1", "no combination"),
        (lambda: start(MANY), "play 4-2 4-2 2-1 2-1", "no combination"),
        (lambda: start(MANY, dice="5-3"), "play 1-1 6-2", "point tile never joins"),
        (lambda: start(MANY, charity=False), "charity 6-6", "Charity is off"),
        (lambda: played(start("5-1", MANY), "play 5-1"), "play 3-3", "point tile beats nothing"),
        (lambda: played(start("3-3", MANY), "play 3-3"), "play 6-6", "Nothing beats a lead with points"),
        (lambda: played(start("2-2", MANY), "play 2-2"), "play 5-5", "equal play does not beat"),
        (lambda: played(start("5-1", MANY), "charity 5-1 earth"), "play 6-6", "suit that was named"),
        (lambda: played(start("5-1", MANY), "play 5-1"), "charity 6-6", "“play” or “down”"),
        (lambda: passport(f"{four('6-6')} 1-1 6-1 5-1 2-1"), "play 5-1", "With a passport"),
        (
            lambda: passport(f"{four('6-6')} 1-1 6-1 5-1 2-1"),
            "charity 5-1",
            "passport may not lead a charity",
        ),
        (lambda: played(passport(STUCK), "dice 6-2"), "play 4-4", "suit that the dice named"),
        (seeking, "seek 6-6", "Only a mother or a son"),
        (lambda: seeking("seek 4-2"), "accept", "must hold Son"),
        (lambda: seeking("seek 4-2; pass; accept"), "toss 1", "between the seeker and"),
        (lambda: seeking("seek 4-2; pass; accept; toss 0"), "dice 3-3", "no mother, son or point tile"),
    ],
)
def test_a_refusal_names_its_rule(position, refused, reason):
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        position().play(refused)
