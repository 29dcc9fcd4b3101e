"""Madiao, rule by rule. Every expected amount is worked out from the rules, in chips: two to a stake."""

import re

import pytest

import woodpile
from tests.support import legal, played, read, seen
from woodpile.rulebook import definition
from woodpile.table.records import format_record

SUITS = [
    "MM TM HM 9t 8t 7t 6t 5t 4t 3t 2t",
    "9m 8m 7m 6m 5m 4m 3m 2m 1m",
    "9s 8s 7s 6s 5s 4s 3s 2s 1s",
    "ZC HC 1c 2c 3c 4c 5c 6c 7c 8c 9c",
]
#: The pack with its suits mixed, and with the cards that earn nothing first.
FILLING = (
    "4t 2m 2s 8c 5t 3m 4s 7c 6t 4m 5s 6c 7t 5m 6s 5c 8t 6m 7s 4c 9t 7m 3s 2c "
    "3t 3c 1c 1m 8m 8s HC TM 2t 1s 9c 9m 9s ZC MM HM"
)
TOPS, BOTTOMS = "MM 9m 9s ZC", "2t 1m 1s 9c"


def start(*hands, upcard="3c", under="", dealer=0, **options):
    """A deal whose hands begin as given, and are filled in seat order. A 3 gives the banker the lead."""
    hands = [hand.split() for hand in (*hands, "", "", "", "")[:4]]
    given = [upcard, under, *(code for hand in hands for code in hand)]
    rest = [code for code in FILLING.split() if code not in given]
    for hand in hands:
        hand += [rest.pop(0) for _ in range(8 - len(hand))]
    stock = " ".join([*rest, under, upcard])
    game = woodpile.load("madiao", **options)
    return game.deal(hands=list(map(" ".join, hands)), stock=stock, dealer=dealer)


def won_with(*winning, held=("", "", "", ""), **how):
    """A finished deal in which each seat wins tricks with just the cards given, and also holds those `held`.

    The lead passes by a low card of the suit, which is added to the leader's hand. All else goes down.
    """
    tricks = [(seat, card) for seat, cards in enumerate(winning) for card in cards.split()]
    # Nobody may win a first trick in the eighth, so those with most tricks come last.
    tricks.sort(key=lambda trick: len(winning[trick[0]].split()))
    hands = [[*cards.split(), *more.split()] for cards, more in zip(winning, held, strict=True)]
    taken = {how.get("upcard", "3c"), how.get("under"), *(card for hand in hands for card in hand)}
    how = {"preset": "simple", "under_card": "under" in how} | how
    leader, plays = start(**how).turn, []
    for seat, card in tricks:
        plays.append({seat: card})
        if seat != leader:
            [suit] = [suit.split() for suit in SUITS if card in suit.split()]
            low = next(each for each in reversed(suit) if each not in taken)
            taken.add(low)
            hands[leader].append(low)
            plays[-1][leader], leader = low, seat
    deal = start(*map(" ".join, hands), **how)
    needed = {card for trick in plays for card in trick.values()}
    for trick in plays:
        for _ in range(4):
            spare = [card for card in deal.view(deal.turn).hand if card not in needed]
            deal.play(f"play {trick[deal.turn]}" if deal.turn in trick else f"down {spare[0]}")
    assert deal.over
    return deal


def with_tricks(*counts, **how):
    """A finished deal with so many tricks for each seat, and no merit but that of all eight."""
    plain = iter(["7t", "7m", "7s", "1c", "8t", "6m", "6s", "2c"])
    return won_with(*(" ".join(next(plain) for _ in range(count)) for count in counts), **how)


def chips_for(deal, words):
    """What each seat gains by the payments whose reasons have these words."""
    chips = [0] * 4
    for payment in deal.payments:
        if words in payment.reason:
            chips[payment.payer] -= payment.amount
            chips[payment.payee] += payment.amount
    return chips


def refusal(deal, move):
    with pytest.raises(woodpile.IllegalMoveError) as refused:
        deal.play(move)
    return str(refused.value)


def test_the_defaults_and_presets():
    default = {"tricks": "shared", "hundred": "par", "melds": True, "redeal": True, "under_card": True}
    assert woodpile.load("madiao").options == default
    off = dict.fromkeys(["melds", "redeal", "under_card"], False)
    assert woodpile.load("madiao", "simple").options == default | off
    assert woodpile.load("madiao", "wikipedia").options == default | {
        "tricks": "flat",
        "hundred": "exactly-two",
    }


def test_forty_cards_make_four_hands_and_a_stock_of_eight():
    deal = woodpile.load("madiao").deal(1)
    assert [len(cards.split()) for cards in [*deal.hands, deal.stock]] == [8] * 5
    assert sorted(" ".join([*deal.hands, deal.stock]).split()) == sorted(" ".join(SUITS).split())


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("hm", "HM"),
        ("Hundred", "HM"),
        ("hundred myriad", "HM"),
        ("百老", "HM"),
        ("Myriad Myriad", "MM"),
        ("万万", "MM"),
        ("zero cash", "ZC"),
        ("半文", "HC"),
        ("0c", "ZC"),
        ("½c", "HC"),
        ("1/2c", "HC"),
        ("9 tens", "9t"),
    ],
)
def test_how_people_type_cards(typed, code):
    deal = played(start("HM MM ZC HC 9t", redeal=False), f"play {typed}")
    assert str(deal.history[-1]) == f"play {code}"


# Before the play


@pytest.mark.parametrize(
    ("upcards", "place"),
    [
        ("3c 3s 3m 3t 7c 7s 7m 7t", 0),
        ("4c 4s 4m 4t 8c 8s 8m 8t", 1),
        ("1c 1s 1m 5c 5s 5m 5t 9c 9s 9m 9t ZC HC HM TM MM", 2),
        ("2c 2s 2m 2t 6c 6s 6m 6t", 3),
    ],
)
@pytest.mark.parametrize("dealer", [0, 3])
def test_the_upcard_names_the_first_leader(upcards, place, dealer):
    for upcard in upcards.split():
        deal = start(upcard=upcard, dealer=dealer, melds=False)
        assert deal.turn == dealer
        assert played(deal, "keep; keep; keep; keep").turn == (dealer + place) % 4


@pytest.mark.parametrize(
    ("hand", "chips"),
    [
        (f"{TOPS} {BOTTOMS}", 16),
        ("MM TM 2t 9m 1m 9s ZC 9c", 12),
        ("MM TM HM 9m 1m 9s ZC 9c", 14),
        (TOPS, 8),
        (f"{TOPS} HM", 10),
        ("1s 2s 3s 4s 5s 6s 7s 8s", 8),
        ("HM 3t 4t 5t 6t 7t 8t 9t", 10),
    ],
)
def test_a_winning_hand_is_paid_by_all_and_takes_the_bank(hand, chips):
    deal = start("", "", hand)
    assert (deal.over, deal.history, deal.next_dealer) == (True, [], 2)
    assert deal.payoffs == [-chips, -chips, 3 * chips, -chips]
    assert not start("", "", hand, melds=False).over


def test_the_holder_of_the_hundred_pays_no_winning_hand_but_the_four_bottoms():
    assert start("HM", "", TOPS).payoffs == [0, -8, 16, -8]
    for hands in (["HM", "", BOTTOMS], ["", "", f"{BOTTOMS} HM"]):
        deal = start(*hands)
        assert (deal.payoffs, deal.next_dealer) == ([-2, -2, 6, -2], None)


def test_after_the_four_bottoms_a_match_draws_the_banker_and_a_record_must_name_it(tmp_path):
    bottoms, drawn = start("", "", BOTTOMS), set()
    for seed in range(20):
        match = woodpile.load("madiao").match(seed=seed, deals=2)
        match.next_deal(hands=bottoms.hands, stock=bottoms.stock)
        drawn.add(match.next_deal().dealer)
    assert drawn == {0, 1, 2, 3}
    record = format_record(match)
    assert read(tmp_path, record).deals[1].dealer == match.deals[1].dealer
    with pytest.raises(woodpile.RecordError, match="must name its dealer"):
        read(tmp_path, re.sub(r"(?m)^dealer = .*$", "", record))


def test_of_two_winning_hands_the_dearer_wins_and_of_equals_the_first_from_the_banker():
    assert start(BOTTOMS, "", TOPS).payoffs == [-8, -8, 24, -8]
    suit = "1s 2s 3s 4s 5s 6s 7s 8s"
    assert [start(suit, "", TOPS, dealer=dealer).next_dealer for dealer in range(4)] == [0, 2, 2, 0]
    assert start(suit, "", f"{TOPS} HM").next_dealer == 2


def test_five_of_a_suit_allow_a_redeal_and_everyone_is_asked():
    deal = start("1s 2s 3s 4s 2m 3m 4t 8c", "ZC HC 1c 2c 4c", dealer=0)
    assert legal(deal) == ["keep"]
    assert "five or more" in refusal(deal, "redeal")
    assert "keep their hand" in refusal(deal, "play 1s")
    assert legal(played(deal, "keep")) == ["keep", "redeal"]
    kept = played(deal.copy(), "keep; keep; keep")
    assert "Everyone has kept" in refusal(kept, "redeal")
    deal.play("redeal")
    assert (deal.over, deal.payoffs, deal.next_dealer) == (True, [0] * 4, 0)


def test_without_the_redeal_nobody_is_asked():
    deal = start("1s 2s 3s 4s 5s", redeal=False)
    assert {move.verb for move in deal.legal_moves()} == {"play"}
    assert "no redeal" in refusal(deal, "redeal")


# The play


@pytest.mark.parametrize("suit", SUITS)
def test_only_a_higher_card_of_the_suit_beats_and_nobody_has_to(suit):
    ranked = suit.split()
    others = [top for top in TOPS.split() if top not in ranked]
    for higher, led, lower in zip(ranked, ranked[1:], ranked[2:], strict=False):
        deal = start(
            led, " ".join([higher, lower, *others]), upcard="3t" if "c" in suit else "3c", preset="simple"
        )
        moves = legal(played(deal, f"play {led}"))
        beats = [card for card in deal.view(1).hand if card in ranked[: ranked.index(led)]]
        assert higher in beats
        assert moves == sorted(
            [*(f"play {card}" for card in beats), *(f"down {c}" for c in deal.view(1).hand)]
        )


def test_refusals_name_their_rules():
    deal = start("4c 5c 6c", "8c 9m", redeal=False)
    assert "no combinations" in refusal(deal, "play 4c 5c 6c")
    deal.play("play 4c")
    assert "Coins rank backwards" in refusal(deal, "play 8c")
    assert "own suit" in refusal(deal, "play 9m")


def test_a_player_with_no_trick_may_win_the_seventh_but_not_the_eighth():
    deal = start("2t 3t 4t 5t 6t 7t 2s 3s", "8s 9s", preset="simple")
    for rank in range(2, 8):
        deal.play(f"play {rank}t")
        for _ in range(3):
            deal.play(next(f"down {card}" for card in deal.view(deal.turn).hand if card not in ("8s", "9s")))
    assert "play 8s" in legal(played(deal, "play 2s"))
    deal.play("down 8s")
    for _ in range(2):
        deal.play(f"down {deal.view(deal.turn).hand[0]}")
    assert legal(played(deal, "play 3s")) == ["down 9s"]
    assert "won no trick" in refusal(deal, "play 9s")


# Payments


@pytest.mark.parametrize(
    ("splits", "chips"),
    [
        ("8000 7100 6110 5111", [6, -2, -2, -2]),
        ("6200 5210 4211", [4, 0, -2, -2]),
        ("4220 3221", [2, 0, 0, -2]),
        ("5300 4400 4310 3311", [2, 2, -2, -2]),
        ("3320", [1, 1, 0, -2]),
        ("2222", [0, 0, 0, 0]),
    ],
)
@pytest.mark.parametrize("dealer", range(4))
def test_the_long_players_share_what_the_short_ones_lose_whoever_banks(splits, chips, dealer):
    for split in splits.split():
        # Seat 0 leads, whoever banks.
        deal = with_tricks(*map(int, split), dealer=dealer, upcard=["3c", "6c", "5c", "4c"][dealer])
        assert chips_for(deal, "for being") == chips
        assert all(dealer in (payment.payer, payment.payee) for payment in deal.payments)
        assert deal.payoffs == chips or split == "8000"


@pytest.mark.parametrize(
    ("tricks", "chips"),
    [((1, 5, 1, 1), [2, 2, -2, -2]), ((0, 3, 3, 2), [-4, 2, 2, 0]), ((4, 2, 2, 0), [2, 0, 0, -2])],
)
def test_flat_payment_is_one_stake_with_the_banker_either_way(tricks, chips):
    assert with_tricks(*tricks, tricks="flat").payoffs == chips


def test_all_eight_tricks():
    assert chips_for(with_tricks(8, 0, 0, 0), "all eight") == [48, -16, -16, -16]
    assert chips_for(with_tricks(0, 8, 0, 0, upcard="4c"), "all eight") == [-16, 16, 0, 0]


def test_a_top_is_paid_if_it_won_a_trick_for_a_player_who_is_not_short():
    assert won_with("7t 7m", "9m 9s", "7s 1c", "8t 2c").payoffs == [-4, 4, 0, 0]
    assert won_with("ZC 7m", "6m 6s", "7s 1c", "8t 2c").payoffs == [6, -2, -2, -2]
    assert chips_for(won_with("7t 7m 6m", "9s", "7s 1c", "8t 2c"), "top") == [0] * 4
    assert with_tricks(2, 2, 2, 2, held=("", "9m 9s", "", "")).payoffs == [0] * 4


@pytest.mark.parametrize(("upcard", "chips"), [("9s", [-2, 2, 0, 0]), ("9m", [0] * 4)])
def test_a_top_as_the_upcard_makes_the_second_of_its_suit_a_top(upcard, chips):
    assert won_with("7t 7m", "8s 6m", "7s 1c", "8t 2c", upcard=upcard).payoffs == chips


@pytest.mark.parametrize("hundred", ["par", "exactly-two"])
def test_the_hundred_short_idle_and_live_at_par(hundred):
    held = ("", "HM", "", "")
    assert chips_for(with_tricks(3, 1, 2, 2, held=held, hundred=hundred), "Hundred") == [-2, 2, 0, 0]
    lone = won_with("7t 7m 6m", "HM", "7s 1c", "8t 2c", hundred=hundred)
    assert chips_for(lone, "Hundred") == [-2, 2, 0, 0]
    assert with_tricks(2, 2, 2, 2, held=held, hundred=hundred).payoffs == [-4, 4, 0, 0]
    assert chips_for(with_tricks(2, 3, 2, 1, held=held, hundred=hundred), "Hundred") == [-4, 4, 0, 0]
    # Live: 6 from the banker, and a knock of 2 at each of the others.
    live = won_with("7t 7m", "HM 6m", "7s 1c", "8t 2c", hundred=hundred)
    assert (live.payoffs, live.next_dealer) == ([-6, 10, -2, -2], 1)
    # The banker's is paid by all three, does not knock, and keeps the bank.
    bankers = won_with("HM 6m", "7t 7m", "7s 1c", "8t 2c", hundred=hundred)
    assert (bankers.payoffs, bankers.next_dealer) == ([18, -6, -6, -6], 0)


@pytest.mark.parametrize(
    ("hundred", "others", "bankers", "next_dealer"),
    [("par", [-6, 10, -2, -2], [18, -6, -6, -6], 0), ("exactly-two", [0] * 4, [0] * 4, 1)],
)
def test_a_long_players_hundred_is_live_on_one_reading_only(hundred, others, bankers, next_dealer):
    assert chips_for(won_with("7t 7m", "HM 6m 2c", "7s 1c", "8t", hundred=hundred), "Hundred") == others
    deal = won_with("HM 6m 2c", "7t 7m", "7s 1c", "8t", hundred=hundred)
    assert (chips_for(deal, "Hundred"), deal.next_dealer) == (bankers, next_dealer)


def test_the_three_great_tens_and_zero_cash():
    assert chips_for(won_with("7m 6m", "MM TM HM", "7s 1c", "2c"), "great Tens") == [-6, 6, 0, 0]
    assert chips_for(won_with("7m 6m", "MM TM HM ZC", "7s 1c", ""), "great Tens") == [-8, 8, 0, 0]
    assert chips_for(won_with("7m 6m", "MM HM ZC", "TM 1c", "2c"), "great Tens") == [0] * 4
    # A promoted Thousand does not stand in for Myriad Myriad here.
    promoted = won_with("7m 6m", "TM HM 9t", "7s 1c", "2c", upcard="MM")
    assert chips_for(promoted, "great Tens") == [0] * 4


def test_a_second_is_fined_only_if_it_went_face_up_and_its_top_is_the_under_card():
    winning = ("7t 7m", "8s 6m", "7s 1c", "8t 2c")
    assert won_with(*winning, under="9s").payoffs == [2, -6, 2, 2]
    assert won_with(*winning, under="9m").payoffs == [0] * 4
    assert won_with(*winning, under="9s", under_card=False).payoffs == [0] * 4
    assert with_tricks(2, 2, 2, 2, held=("", "8s", "", ""), under="9s").payoffs == [0] * 4


def test_the_bank_passes_to_the_next_seat_whoever_gains():
    assert with_tricks(1, 1, 5, 1).next_dealer == with_tricks(5, 1, 1, 1).next_dealer == 1


def test_the_worked_deal():
    deal = woodpile.read_record(definition("madiao").folder / "example.toml").deals[0]
    assert chips_for(deal, "for being") == [0, 1, 1, -2]
    assert chips_for(deal, "knock") == [0, 4, -2, -2]
    assert chips_for(deal, "under card") == [-6, 2, 2, 2]
    assert (deal.payoffs, deal.next_dealer) == ([-10, 13, 1, -4], 1)


# The table


def test_the_table_marks_the_tops_of_this_deal_and_the_hundred():
    assert seen(start("MM HM 8s 8m", upcard="9s"), 0)["marks"] == {"MM": "top", "8s": "top", "HM": "100"}


def test_everyone_sees_the_upcard_but_nobody_the_rest_of_the_stock():
    deal = start(upcard="9s", under="ZC")
    hidden = deal.stock.split()[:-1]
    for seat in (0, 1, None):
        shown = deal.view(seat).to_json()
        assert '"9s"' in shown and not [card for card in hidden if f'"{card}"' in shown]
