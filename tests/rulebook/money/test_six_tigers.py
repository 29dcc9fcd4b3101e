"""Six Tigers, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played

SUIT_CARDS = [f"{rank}{suit}" for rank in range(1, 10) for suit in "csmt"]


def start(*hands, dealer=0, **options):
    """A deal in which the hands begin as given, and are filled in seat order with the lowest ranks left."""
    game = woodpile.load("six-tigers", **options)
    hands = [hand.split() for hand in (*hands, "", "", "", "")[: game.seats]]
    given = [code for hand in hands for code in hand]
    rest = [code for code in SUIT_CARDS + ["LI"] * (game.seats - 3) if code not in given]
    for seat, hand in enumerate(hands):
        size = 1 if game.seats == 4 and seat == (dealer + 2) % 4 else 12
        hand += [rest.pop(0) for _ in range(size - len(hand))]
    return game.deal(hands=list(map(" ".join, hands)), dealer=dealer)


def cards(suit, ranks="123456789"):
    return " ".join(rank + suit for rank in ranks)


def plays(deal):
    return [move[5:] for move in legal(deal) if move.startswith("play")]


def singles(deal):
    return {play for play in plays(deal) if " " not in play}


def unbeaten(deal, *leads, keep=""):
    """A trick for each lead, to which the others put down cards that no lead, nor `keep`, names."""
    needed = " ".join([*leads, keep]).split()
    for lead in leads:
        deal.play(f"play {lead}")
        for _ in range(2):
            spare = sorted(deal.view(deal.turn).hand, key=lambda code: code in needed)
            deal.play(f"down {' '.join(spare[: len(lead.split())])}")
    return deal


def test_the_defaults():
    expected = {"players": 3, "tariff": "tsoi", "red_bonus": False, "five_tigers": 8, "must_beat": True}
    assert woodpile.load("six-tigers").options == expected | {"tariff_values": ""}


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 5}, {"five_tigers": 7}, {"tariff": "sung"}])
def test_a_value_outside_the_rules_is_refused(options):
    with pytest.raises(woodpile.OptionError, match=next(iter(options))):
        woodpile.load("six-tigers", **options)


@pytest.mark.parametrize(
    ("players", "dealer", "sizes"), [(3, 0, [12, 12, 12]), (4, 0, [12, 12, 1, 12]), (4, 3, [12, 1, 12, 12])]
)
def test_the_whole_pack_is_dealt_and_the_dreamer_sits_opposite_the_master(players, dealer, sizes):
    deal = woodpile.load("six-tigers", players=players).deal(1, dealer=dealer)
    assert [len(hand.split()) for hand in deal.hands] == sizes and deal.turn == dealer
    assert sorted(" ".join(deal.hands).split()) == sorted(SUIT_CARDS + ["LI"] * (players - 3))


@pytest.mark.parametrize(
    "typed",
    ["4c 4s 4m", "4M, 4S, 4C", "c4 s4 m4", "4 coins, 4 strings and 4 myriads", "四錢四索四萬", "4線 4索 4貫"],
)
def test_how_people_type_cards(typed):
    assert str(played(start("4c 4s 4m"), f"play {typed}").history[0]) == "play 4c 4s 4m"


@pytest.mark.parametrize(
    ("typed", "code"), [("li", "LI"), ("extra ace", "LI"), ("1 ten", "1t"), ("一拾", "1t")]
)
def test_how_people_type_the_tens_and_the_extra_ace(typed, code):
    deal = played(start("5t", "LI 1t", players=4, must_beat=False), f"play 5t; down {typed}")
    assert str(deal.history[1]) == f"down {code}"


# The opening


@pytest.mark.parametrize(("players", "asked"), [(3, [1, 2]), (4, [1, 3])])
def test_if_all_pass_the_deal_is_void_and_the_next_seat_deals(players, asked):
    deal = played(start(players=players), "pass")
    for seat in asked:
        assert (deal.turn, legal(deal)) == (seat, ["call", "pass"])
        deal.play("pass")
    assert (deal.payoffs, deal.next_dealer) == ([0] * players, 1)


@pytest.mark.parametrize("moves", ["pass; call", "pass; pass; call"])
def test_after_a_call_the_master_must_start_and_never_leads_four(moves):
    deal = start(cards("t") + " 2c 2s 2m")
    assert {"pass", "claim", "play 2c 2s 2m 2t", "play " + cards("t")} <= set(legal(deal))
    played(deal, moves)
    assert deal.turn == 0 and "pass" not in legal(deal) and "claim" in legal(deal)
    assert max(len(play.split()) for play in plays(deal)) == 3
    assert max(len(play.split()) for play in plays(unbeaten(deal, "7t 8t 9t"))) == 3


def test_a_master_who_passed_may_still_follow_with_four():
    deal = start("2t 6c 6s 6m 6t", "9t 5c 5s 5m 5t", must_beat=False)
    played(deal, "pass; call; play 2t; play 9t; down 9c; play 5c 5s 5m 5t; down 9s 9m 8c 8s")
    assert plays(deal) == ["6c 6s 6m 6t"]


# Leading


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("9t 8t 6t 2t 5m 2c 3c 4c 5c 2s 3s 4s", "6t 2t"),
        ("9t 8t 1t 9m 7m 1m 2c 3c 4c 2s 3s 4s", "7m 1m"),
        ("9t 9m 8m 7m 1s 1c 2c 3c 4c 5c 6c 7c", "1s"),
        ("9t 9m 8m 7m 9s 1c 2c 3c 4c 5c 6c 9c", "2c 3c 4c 5c 6c"),
        ("9t 8t 7t 1t 9m 8m 7m 9s 8s 9c 8c 1c", "9t 8t 7t 1t 9m 8m 7m 9s 8s 9c 8c 1c"),
    ],
)
def test_a_single_comes_from_the_highest_suit_that_is_not_all_old(hand, expected):
    assert singles(start(hand)) == set(expected.split())


def test_any_set_or_run_may_be_led_but_the_extra_ace_joins_none_and_1_does_not_follow_9():
    deal = start("1c 2c 8c 9c 1s 9s 9m 6t 7t 8t 9t LI", players=4)
    sets = ["9c 9s 9m", "9c 9s 9t", "9c 9m 9t", "9s 9m 9t", "9c 9s 9m 9t"]
    assert set(plays(deal)) - singles(deal) == {*sets, "6t 7t 8t", "7t 8t 9t", "6t 7t 8t 9t"}


@pytest.mark.parametrize(("answer", "expected"), [("play 8t", "2m"), ("down 8t", "6t")])
def test_only_cards_played_face_up_make_others_old(answer, expected):
    # The 6t is old only if the 8t has been seen.
    deal = start("9t 7t 6t 2m 9c 9s 9m 1c 2c 3c 4c 5c", "8t 5s 5m 5t", "8c 8s 8m 7c", must_beat=False)
    played(deal, f"play 7t; {answer}; down 7c")
    if deal.turn == 1:
        played(deal, "play 5s 5m 5t; down 8c 8s 8m; play 9c 9s 9m")
    assert singles(deal) == {expected}


def test_a_card_that_its_holder_put_down_makes_none_old():
    deal = start("2t 3t 4t 5t", "9m 8m 9t " + cards("c"), must_beat=False)
    played(deal, "play 2t 3t 4t; down 9m 1c 2c; down 9s 8s 7s; play 5t; play 9t; down 8t")
    assert singles(deal) == {"8m"}


@pytest.mark.parametrize(
    ("opening", "more"), [("", ""), ("pass; pass; call", ""), ("pass; call", "9m 1c 1t")]
)
def test_only_the_vulnerable_player_may_also_lead_old_singles(opening, more):
    deal = start("2t", "9t 1t 9m 5m 1c 2c 3c 4c 5c 6c 2s 3s", must_beat=False)
    assert singles(played(deal, f"{opening}; play 2t; play 9t; down 9c")) == {"5m", *more.split()}


# Following


@pytest.mark.parametrize(
    ("lead", "hand", "expected"),
    [
        ("5t", "9t 6t 4t 1t 9m 9s 9c 1c 2c 3c 4c 5c", ["6t", "9t"]),
        ("4c 4s 4m", "5c 5s 5t 3c 3s 3m 7t 8t 9t 1c 1s 1m", ["5c 5s 5t"]),
        ("4c 4s 4m 4t", "5c 5s 5t 6c 6s 6m 6t 3c 3s 3m 3t 9t", ["6c 6s 6m 6t"]),
        ("1c 1s 1m", "2c 2s 2m 8c 8s 8m 9c 9s 9t 5c 5s 5m", ["9c 9s 9t"]),
        ("1c 1s 1m 1t", "8c 8s 8m 8t 9c 9s 9m 9t 2c 2s 2m 2t", ["9c 9s 9m 9t"]),
        ("2s 3s 4s", "7c 8c 9c 5s 6s 7s 1m 2m 3m 9m 9t 1c", ["1m 2m 3m", "5s 6s 7s"]),
        ("5m 6m 7m 8m", "1m 2m 3m 4m 1t 2t 3t 4t 7t 8t 9t 9c", ["1t 2t 3t 4t"]),
    ],
)
def test_what_beats_a_lead(lead, hand, expected):
    assert plays(played(start(lead, hand), f"play {lead}")) == expected


def test_a_higher_suit_does_not_beat_a_single():
    deal = start("9c " + cards("s", "23") + " " + cards("t"), "9s " + cards("m"))
    assert plays(played(deal, "play 2s")) == ["9s"]


@pytest.mark.parametrize("lead", ["1c", "1t", "LI"])
def test_nothing_beats_an_ace_that_is_always_old(lead):
    deal = start(cards("m") + " 1c 1t LI", "2c 9c 2t 9t", players=4)
    assert plays(played(deal, f"play {lead}")) == []


@pytest.mark.parametrize(("must_beat", "verbs"), [(True, {"play"}), (False, {"play", "down"})])
def test_must_beat(must_beat, verbs):
    deal = played(start("5t", "6t", must_beat=must_beat), "play 5t")
    assert {move.verb for move in deal.legal_moves()} == verbs


@pytest.mark.parametrize(
    ("moves", "refused", "reason"),
    [
        ("", "play 2c", "highest suit that has a card that is not old"),
        ("", "play 9t", "old card may be led alone only by a player who is vulnerable"),
        ("", "play 2c 3c", "three or four cards of one rank, or a run of three or more"),
        ("", "down 2c", "leader must play face up"),
        ("", "claim", "tricks and your old cards must together make six"),
        ("pass", "play 6t", "call.*pass"),
        ("pass; call", "pass", "Only the Master may pass, and only before the first lead"),
        ("pass; call", "play 2c 3c 4c 5c", "Master who passed may not lead four"),
        ("play 5t", "down 6t", "who can beat the trick must"),
        ("play 5t", "play 2t", "being lower"),
        ("play 5t", "play 8m", "falls only to a higher"),
        ("play 1c 1s 1m", "play 8c 8s 8m", "1s that was led falls to no set but 9s"),
        ("play 2c 3c 4c", "play 8c 8s 8m", "run falls only to one as long"),
        ("play 2c 3c 4c", "play 8c", "exactly 3"),
    ],
)
def test_a_refusal_names_its_rule(moves, refused, reason):
    deal = played(start("1c 2c 3c 4c 5c 1s 3s 5s 1m 3m 5t 9t", "2t 6t 8c 8s 8m"), moves)
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        deal.play(refused)


# Winning and paying


def with_old(count):
    """Twelve cards of which exactly `count`, at least five, are old."""
    old = f"{cards('t', '98765432')} 9m 8m 7m 6m".split()[:count]
    return " ".join(old + cards("s", "1234567").split()[: 12 - count])


@pytest.mark.parametrize(
    ("tariff", "amounts"),
    [
        ("tsoi", [1, 2, 3, 4, 5, 6, 7]),
        ("pang", [1, 2, 3, 4, 10, 12, 21]),
        ("doubling", [1, 2, 4, 8, 16, 32, 128]),
    ],
)
def test_a_claim_counts_every_old_card_and_is_paid_by_the_tariff(tariff, amounts):
    for tricks, amount in enumerate(amounts, 6):
        deal = played(start(with_old(tricks), tariff=tariff), "claim")
        assert (deal.payoffs, deal.next_dealer) == ([2 * amount, -amount, -amount], 0)


def test_five_old_cards_do_not_make_a_claim():
    assert "claim" not in legal(start(with_old(5)))


def test_tricks_and_old_cards_add_up_and_both_are_winning_cards():
    deal = unbeaten(start("9c 9s 9m 9t 8t 1t 2c 3c 4c 2s 3s 4s", red_bonus=True), "9c 9s 9m")
    # 3 tricks and 3 old cards pay 1, and all six are red.
    assert played(deal, "claim").payoffs == [14, -7, -7]


def test_six_tricks_need_not_be_claimed_and_need_no_old_card():
    deal = unbeaten(start(cards("t", "456789") + " 2c 3c 4c 2s 3s 4s"), cards("t", "456789"))
    assert plays(deal) and played(deal, "claim").payoffs == [2, -1, -1]


def test_of_two_with_six_tricks_the_later_wins_and_the_seat_after_the_master_deals():
    six = "123456"
    deal = start(f"{cards('t', six)} {cards('c', six)}", "", cards("m", six), must_beat=False)
    unbeaten(deal, cards("t", six), keep=cards("m", six))
    played(deal, f"play {cards('c', six)}; down {' '.join(deal.view(1).hand)}; play {cards('m', six)}")
    assert (deal.payoffs, deal.next_dealer) == ([-1, -1, 2], 1)


def test_if_nobody_has_six_tricks_the_deal_is_drawn():
    deal = start(
        "1t 2t 3t 4t 1c 2c 3c 4c 9c 9s 9m 9t",
        "1s 2s 3s 4s 5s 6s 7s 8s 5c 6c 7c 8c",
        "1m 2m 3m 4m 5m 6m 7m 8m 5t 6t 7t 8t",
        must_beat=False,
    )
    played(deal, "play 1t 2t 3t 4t; down 5c 6c 7c 8c; down 5t 6t 7t 8t")
    played(deal, "play 1c 2c 3c 4c; play 1s 2s 3s 4s; down 1m 2m 3m 4m")
    played(deal, "play 5s 6s 7s 8s; play 5m 6m 7m 8m; down 9c 9s 9m 9t")
    assert (deal.payoffs, deal.next_dealer) == ([0, 0, 0], 1)


ALL_REDS = "9c 9s 9m 9t 8t 1c 1t LI"


@pytest.mark.parametrize(
    ("rest", "options", "amount"),
    [
        ("7t 6t 5t 4t", {"red_bonus": True}, (7 + 8) * 2),
        ("7t 6t 5t 4t", {"red_bonus": True, "tariff": "pang"}, (21 + 8) * 2),
        ("7t 6t 5t 2c", {"red_bonus": True}, 6 + 8),
        ("7t 6t 5t 4t", {}, 7),
    ],
)
def test_the_red_bonus_doubles_only_with_twelve_tricks_and_all_eight(rest, options, amount):
    deal = played(start(f"{ALL_REDS} {rest}", "", "3c", players=4, **options), "claim")
    assert deal.payoffs == [2 * amount, -amount, 0, -amount]


def test_twelve_tricks_with_seven_reds_are_not_doubled():
    deal = played(start("9c 9s 9m 1c " + cards("t", "13456789"), red_bonus=True), "claim")
    assert deal.payoffs == [28, -14, -14]  # 7 + 7


@pytest.mark.parametrize(
    ("dream", "tariff", "base", "dreamt"),
    [
        ("2m", "tsoi", 5, 0),
        ("7c", "tsoi", 5, 1),
        ("8c", "tsoi", 5, 3),
        ("1s", "tsoi", 5, 2),  # 1c and LI
        ("7c", "doubling", 16, 1),
        ("1s", "doubling", 16, 2),
        ("8c", "doubling", 16, 4),
    ],
)
def test_the_dreamer_is_paid_for_winning_cards_of_the_same_rank(dream, tariff, base, dreamt):
    # Ten old cards; the 2s are not among the winning cards.
    deal = start("9c 9s 9m 9t 8s 8m 8t 7t 1c LI 2c 2s", "", dream, players=4, tariff=tariff)
    assert played(deal, "claim").payoffs == [2 * base, -base - dreamt, 2 * dreamt, -base - dreamt]


@pytest.mark.parametrize(("tariff", "dreamt"), [("tsoi", 4), ("doubling", 8)])
def test_a_dreamer_with_the_extra_ace_is_paid_for_1s(tariff, dreamt):
    deal = start("1c 1s 1m 1t 9c 9s 3c 3s 3m 5c 5s 5m", "", "LI", players=4, tariff=tariff)
    played(unbeaten(deal, "1c 1s 1m 1t", keep="8c 8s"), "claim")
    assert deal.payoffs == [2, -1 - dreamt, 2 * dreamt, -1 - dreamt]


@pytest.mark.parametrize(("opening", "expected"), [("call", [2, -4, 2, 0]), ("pass; call", [2, 0, 2, -4])])
def test_a_vulnerable_loser_pays_the_winner_and_the_dreamer_for_both(opening, expected):
    # Six tricks pay 1, and the 9t pays the dreamer 1.
    assert played(start(with_old(6), "", "9c", players=4), f"pass; {opening}; claim").payoffs == expected


def test_a_vulnerable_winner_is_paid_as_usual():
    deal = start("2t", "9t 8t 7t 6t 5t 4t " + cards("s", "123456"))
    assert played(deal, "pass; call; play 2t; play 4t; down 9c; claim").payoffs == [-1, 2, -1]


@pytest.mark.parametrize(
    ("options", "amount"),
    [({}, 3), ({"five_tigers": 6}, 1), ({"tariff": "doubling"}, 4), ({"red_bonus": True}, 3 + 3)],
)
def test_five_tigers_win_without_a_move(options, amount):
    # The 9s are not winning cards, so they count neither as reds nor for the dreamer.
    deal = start("", "", "9c", "1c 1s 1m 1t LI 9s 9m", players=4, **options)
    assert (deal.history, deal.payoffs, deal.next_dealer) == ([], [-amount, -amount, 0, 2 * amount], 1)


def test_four_1s_are_not_five_tigers():
    assert not start("1c 1s 1m 1t").over and not start("1c 1s 1m 1t", "LI", players=4).over
