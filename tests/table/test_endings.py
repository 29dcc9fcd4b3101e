"""A result says why the deal ended."""

import pytest

import woodpile
from tests.coach.endings import LAST_TRICK, after
from tests.support import finished, played, seen
from woodpile.rulebook import definition
from woodpile.table.picture import verdict


def result_of(deal):
    return seen(deal, 0)["result"]


def endings(name, deals, **options):
    game = woodpile.load(name, **options)
    return (finished(game.deal(seed=seed), seed) for seed in range(deals))


@pytest.mark.parametrize("name", woodpile.games())
def test_every_win_is_explained_and_shown_and_no_payment_is_of_nothing(name):
    example = woodpile.read_record(definition(name).folder / "example.toml").deals[0]
    for deal in [example, *endings(name, 6)]:
        view = seen(deal, 0)
        result = view["result"]
        assert [each["amount"] for each in view["payments"]] == [each.amount for each in deal.payments]
        if result["seat"] is None:
            assert result["winners"] == []
        else:
            assert result["seat"] in result["winners"] and result["explanation"].endswith(".")


def test_the_last_trick_is_the_picture_of_tien_gow():
    result = result_of(after(LAST_TRICK + "; play 6-3; down 6-4; down 5-1"))
    assert result["showdown"] == [{"label": "The last trick: Nine", "pieces": ["6-3"]}]
    assert "only trick" in result["explanation"]


@pytest.mark.parametrize(
    ("count", "words"),
    [
        ("triplet", "Five Sons counts 1 and Full Dragon 2, so the hand is worth 3."),
        ("hand", "The six tiles make two triplets, which together are worth 2."),
    ],
)
def test_tok_shows_the_sum_behind_a_value(count, words):
    hands = ["1-1 1-1 5-1 6-2 5-4 3-1", "6-6 6-6 5-5 5-5 4-4", "4-4 3-3 3-3 2-2 2-2"]
    stock = "3-1 6-5 6-5 6-4 6-4 6-1 6-1 5-1 6-3 5-3 5-2 4-3 4-2 4-1 3-2 2-1"
    deal = woodpile.load("tok", players=3, count=count).deal(hands=hands, stock=stock)
    assert result_of(played(deal, "win"))["explanation"] == words


def test_a_draw_of_ho_hpai_names_the_empty_stock_or_the_limit():
    for limit, words in [(200, "The stock was empty"), (10, "The limit of 10 discards")]:
        deal = woodpile.load("ho-hpai", max_turns=limit, reshuffle=False).deal(seed=1)
        while not deal.over:
            deal.play(next(move for move in deal.legal_moves() if move.verb not in ("take", "win")))
        assert result_of(deal)["explanation"].startswith(words)


def test_a_claim_counts_its_old_cards():
    expert = woodpile.bot("expert", 1)
    for seed in range(100):
        deal = woodpile.load("six-tigers").deal(seed=seed)
        while not deal.over:
            view = deal.view(deal.turn)
            marks, held = seen(deal, deal.turn)["marks"], deal.turn
            deal.play(expert.choose(view))
        if deal.history and deal.history[-1].verb == "claim" and len(marks) > 1:
            assert f"{len(marks)} old cards" in result_of(deal)["explanation"]
            assert result_of(deal)["winners"] == [held]
            return
    pytest.fail("Nobody claimed.")


def test_both_winners_of_xian_pai_are_named():
    deal = next(deal for deal in endings("xian-pai", 200) if len(result_of(deal)["winners"]) == 2)
    tricks = [
        int(zone["label"].split()[0]) for zone in seen(deal, 0)["zones"] if zone["name"].startswith("won")
    ]
    names = ["Ann", "Bo", "Cy"]
    first, second = (name for name, taken in zip(names, tricks, strict=True) if taken >= 3)
    assert verdict(result_of(deal), names) == f"{first} and {second} won the deal."


def test_luan_chuo_gives_no_loser_a_bonus_and_no_winner_more_than_all():
    for deal in endings("luan-chuo", 20):
        zones, winner = seen(deal, 0)["zones"], result_of(deal)["seat"]
        assert {zone["seat"] for zone in zones if zone["name"] == "factor"} <= {winner}
        assert all(
            zone["label"].endswith(("card won", "cards won"))
            for zone in zones
            if zone["name"].startswith("won")
        )
