"""Bất, rule by rule. Every expected amount is worked out from the rules, beside it."""

import random

import pytest

import woodpile
from tests.conformance.twins import twin
from tests.support import legal, played, seen
from woodpile.coach.hints import hints
from woodpile.coach.scoring import Scoresheet
from woodpile.encoding.layout import layout
from woodpile.lab.counting import odds, outs
from woodpile.manual import rule_page_html
from woodpile.table import picture
from woodpile.testing.secrets import fingerprint

#: From the weakest.
CARDS = ["CC", "TT", *(f"{n}{suit}" for suit in "csmt" for n in range(1, 10) if (n, suit) != (1, "t")), "OC"]


def start(top="", players=3, dealer=0, **options):
    rest = [card for card in CARDS if card not in top.split()]
    game = woodpile.load("bat", players=players, **options)
    return game.deal(hands=[""] * players, stock=" ".join([top, *rest]), dealer=dealer)


def shown(*hands, **options):
    """A finished deal in which the seats drew these hands. Seat 0 banks, and seat n bets n."""
    in_turn = [hand.split() for hand in [*hands[1:], hands[0]]]
    top = [hand[0] for hand in in_turn] + [card for hand in in_turn for card in hand[1:]]
    deal = start(" ".join(top), len(hands), max_bet=10, **options)
    played(deal, ";".join(f"bet {seat}" for seat in range(1, len(hands))))
    return played(deal, "".join("draw;" * (len(hand) - 1) + "stand;" for hand in in_turn))


def test_hands_start_empty_and_all_but_the_banker_bet_in_turn():
    deal = start(players=4, dealer=2, max_bet=2)
    for seat in (3, 0, 1):
        assert [deal.view(each).hand for each in range(4)] == [[]] * 4
        assert (deal.turn, legal(deal)) == (seat, ["bet 1", "bet 2"])
        deal.play("bet 2")
    # The first cards go round from the seat after the banker.
    assert [deal.view(seat).hand for seat in (3, 0, 1, 2)] == [["CC"], ["TT"], ["1c"], ["2c"]]
    assert (deal.turn, legal(deal)) == (3, ["draw", "stand"])


@pytest.mark.parametrize(
    ("second", "moves"), [("2s", ["draw", "stand"]), ("3s", ["stand"]), ("4s", ["stand"])]
)
def test_with_ten_or_more_one_may_only_stand(second, moves):
    assert legal(played(start(f"7m 1c {second}", 2), "bet 1; draw")) == moves


def test_the_banker_acts_last_even_if_everyone_is_over():
    deal = played(start("9c 9s 2c 9m 9t"), "bet 1; bet 1; draw; stand; draw; stand")
    assert (deal.turn, legal(deal)) == (0, ["draw", "stand"])


@pytest.mark.parametrize(
    ("bankers", "players", "chips", "why"),
    [
        ("9t", "7m 3c", 1, "won with exactly ten"),
        ("9c OC", "5c 6c", -1, "won with exactly ten"),
        ("5t 2t", "8c", 1, "won by one point"),
        ("CC TT OC", "1m", -1, "won by 2 points"),
        ("6s 9s", "CC", 1, "lost by going over ten, with 15"),
        ("2c", "2t 9t", -1, "lost by going over ten, with 11"),
        ("7m", "2t 5c", 1, "won by the strongest card, at 7 points each"),
        ("8c OC", "9t", -1, "won by the strongest card, at 9 points each"),
        ("CC", "TT", 1, "won by the strongest card, at one point each"),
        ("1c", "TT", -1, "won by the strongest card, at one point each"),
    ],
)
def test_who_wins_a_bet_and_why(bankers, players, chips, why):
    deal = shown(bankers, players)
    assert deal.payoffs == [-chips, chips]
    assert [payment.reason for payment in deal.payments] == [f"1 staked, and {why}"]


@pytest.mark.parametrize(
    ("options", "payoffs", "label"),
    [
        ({}, [0, 0], "Bet 1 returned: both over"),
        ({"both_over": "banker"}, [1, -1], "Bet 1"),
        ({"both_over": "banker", "only_ten": True}, [0, 0], "Bet 1 returned: neither has ten"),
    ],
)
def test_both_over(options, payoffs, label):
    deal = shown("9c 9s", "2c 9m", **options)
    assert deal.payoffs == payoffs
    assert [zone["label"] for zone in seen(deal, 1)["zones"] if zone["kind"] == "counters"] == [label]
    assert seen(deal, 1)["result"]["seat"] == (0 if any(payoffs) else None)


def test_with_only_ten_a_bet_is_settled_only_if_one_of_the_two_has_ten():
    assert shown("5c", "9c", "8c 7c", "6c 4c", only_ten=True).payoffs == [-3, 0, 0, 3]
    assert shown("5m 5s", "9c", "8c 7c", "6t 4c", only_ten=True).payoffs == [1 + 2 - 3, -1, -2, 3]


@pytest.mark.parametrize(
    ("hands", "banker"),
    [
        (["2c", "9c", "9s 9m"], 0),
        (["2c", "9c 1c", "8s 2s"], 2),
        (["2c", "9c OC", "8t 2t"], 1),
        (["4m 6m", "9c 1c", "8s 2s"], 0),
        (["4m 6m", "7m 3c", "8s 2s"], 1),
    ],
)
def test_the_best_ten_banks_next_or_else_the_banker_stays(hands, banker):
    assert shown(*hands).next_dealer == banker


def test_the_first_from_the_banker_on_of_those_who_gained_most_is_named():
    # Seats 2 and 0 each win 1 from the banker in seat 1.
    deal = played(start("9c 9s 2c", dealer=1), "bet 1; bet 1; stand; stand; stand")
    assert (deal.payoffs, seen(deal, 0)["result"]["seat"]) == ([1, -2, 1], 2)


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"max_bet": 7}, "from 1 to 7", "the banker wins."),
        ({"both_over": "banker"}, "If both are over, the banker wins.", "If both are over, nobody pays."),
        ({"only_ten": True}, "Any other bet is returned", "Eight is more than seven"),
    ],
)
def test_the_page_follows_the_rules_in_force(options, said, unsaid):
    page = rule_page_html(woodpile.load("bat", **options), "/art")
    assert said in page and unsaid not in page


def test_the_longest_hand_fits_the_table():
    deal = shown("9t", "CC TT 1c 1s 1m OC 3c 9c")
    assert len(deal.view(1).hand) == picture.of_game(deal.game)["widest_hand"] == 8


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "draw", "Bet first"),
        ("", "stand", "Bet first"),
        ("", "bet 4", "from 1 to 3"),
        ("", "bet 0", "as in “bet 1”"),
        ("bet 1", "bet 2", "cannot change"),
        ("bet 1; draw", "draw", "You have 12 points"),
    ],
)
def test_refusals_name_their_rule(moves, move, reason):
    with pytest.raises(woodpile.WoodpileError, match=reason):
        played(start("7m 1c 5s", 2), moves).play(move)


def eight_seats(second_card):
    """Seat 1 has drawn one card to a 7, and stood."""
    deal = start(f"7m 2c 3c 4c 5c 6c 7c 8c {second_card}", 8)
    return played(deal, "bet 1; bet 2; bet 3; bet 1; bet 2; bet 3; bet 1; draw; stand")


@pytest.mark.parametrize("seat", [None, 0, 2, 7])
def test_nobody_else_can_tell_a_ten_from_a_hand_that_is_over_or_under(seat):
    ten, over, under = (fingerprint(eight_seats(card).view(seat)) for card in ("3s", "9s", "OC"))
    assert ten == over == under


def test_everyone_sees_the_bets_and_how_many_cards_each_holds():
    deal = eight_seats("3s")
    zones = seen(deal, 5)["zones"]
    assert [zone["depth"] for zone in zones if zone["kind"] == "counters"] == [1, 2, 3, 1, 2, 3, 1]
    hands = [[piece["code"] for piece in zone["pieces"]] for zone in zones if zone["kind"] == "hand"]
    assert hands == [[None], [None, None], [None], [None], [None], ["5c"], [None], [None]]
    assert sorted(deal.view(1).hand) == ["3s", "7m"]


@pytest.mark.parametrize(
    "moves", ["", "bet 3; bet 1", "bet 2;" * 7, "bet 2;" * 7 + "draw; stand;" * 6 + "draw"]
)
def test_twins_of_eight_seats_look_alike_before_the_bets_and_after_the_draws(moves):
    deal = played(start(players=8), moves)
    other = twin(deal, deal.turn, random.Random(1))
    assert other.stock != deal.stock
    assert fingerprint(other.view(deal.turn)) == fingerprint(deal.view(deal.turn))


def test_a_sample_never_has_a_seat_draw_with_ten_or_more():
    deal = played(start("CC 9t TT 1c 1s 1m OC 2c", 2), "bet 1;" + "draw;" * 6 + "stand")
    for seed in range(5):
        stock = deal.view(0).sample(seed).stock.split()
        # The player's first six cards lay first, and third to seventh.
        assert sum(int(card[0]) if card[0].isdigit() else 1 for card in [stock[0], *stock[2:7]]) < 10


def test_the_observation_has_the_bets_the_hands_sizes_and_the_seats_own_total():
    deal = played(start("7m 6s 4c 2c"), "bet 3; bet 1; draw; stand")
    shape = layout(deal.game)
    row = shape.observe(deal.view(2))

    def amounts(name, parts):
        return row[shape.fields[name]].reshape(parts, -1).sum(axis=1).tolist()

    assert amounts("bets", 8) == [1, 0, 3, 0, 0, 0, 0, 0]
    assert amounts("held", 8) == [1, 1, 2, 0, 0, 0, 0, 0]
    assert (amounts("total", 1), amounts("strongest", 1)) == ([6], [CARDS.index("6s") + 1])
    assert amounts("staked", 3) == [1, 3, 0]


def test_the_table_and_the_hints_count_what_a_draw_could_do():
    deal = played(start("7m 1c", 2), "bet 1")
    # Over: the four suits' 4s to 9s, less the 7 in hand. Ten: four 3s. Under: four 2s and six cards of 1.
    assert seen(deal, 1)["offers"][0]["hint"] == "23 of 37 unseen cards take you over."
    reasons = {hint.move: hint.reason for hint in hints(deal.view(1), playouts=48)}
    assert reasons["draw"] == "Of the unseen cards, 4 make ten, 10 leave you under, and 23 take you over."
    assert "7 Myriads is your strongest" in reasons["stand"]


def test_the_expert_draws_to_a_low_card_and_stands_on_a_high_one_unless_only_ten_wins():
    def choice(card, **options):
        return str(woodpile.bot("expert").choose(played(start(card, 5, **options), "bet 1;" * 4).view(1)))

    assert [choice(card) for card in ("OC", "4m", "8s", "9t")] == ["draw", "draw", "stand", "stand"]
    assert choice("8s", only_ten=True) == "draw"


def test_the_novice_errs_where_the_choice_is_close():
    view = played(start("6m", 5), "bet 1;" * 4).view(1)
    assert {str(woodpile.bot("novice", seed).choose(view)) for seed in range(20)} == {"draw", "stand"}


def test_odds():
    game = woodpile.load("bat")
    tables = {table.name: [(row.ways, row.of) for row in table.rows] for table in odds(game)}
    assert tables["first"] == [(6, 38)] + [(4, 38)] * 8
    assert tables["ten"] == [(ways, 37) for ways in (4, 4, 4, 4, 3, 4, 4, 4, 6)]
    assert tables["over"] == [(ways, 37) for ways in (0, 4, 8, 12, 16, 19, 23, 27, 31)]
    (draw,) = outs(game, "7m", seen="3c 9t")
    assert [(row.name, row.ways, row.of) for row in draw.rows] == [
        ("under", 10, 35),
        ("ten", 3, 35),
        ("over", 22, 35),
    ]
    with pytest.raises(woodpile.WoodpileError, match="10 points"):
        outs(game, "7m 3c")


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"bets": "1 1 1"}, "East is the banker, and so does not bet"),
        ({"bets": "0 0 1"}, "South needs a bet"),
        ({"points": "7 0 3"}, "South holds a card"),
        ({"points": "7 7 3", "stronger": "West"}, "West is not a player with the banker’s points"),
        ({"points": "10 10 10", "stronger": "South West", "best": "East"}, "East cannot have the best ten"),
    ],
)
def test_the_scorer_refuses_what_no_deal_could_give(changes, complaint):
    sheet = Scoresheet(woodpile.load("bat", players=3))
    answers = {"dealer": "East", "bets": "0 1 2", "points": "7 8 3"} | changes
    for question in sheet.asked():
        assert sheet.answer(question, answers[question.name])
    with pytest.raises(woodpile.WoodpileError, match=complaint):
        sheet.settle()


def test_the_lab_counts_what_came_up():
    found = woodpile.simulate(woodpile.load("bat", players=2), 300, seed=1).measures
    assert (
        0 < found["both_over"].mean == found["nobody_paid"].mean == found["draws"].mean < found["over"].mean
    )
    assert 0 < found["bank_passed"].mean < found["ten"].mean
