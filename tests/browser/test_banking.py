"""The banking games, between a banker at a desk and a player on a phone. Bots fill the other seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import assert_laid_out
from tests.browser.visitor import PHONE
from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("banking")) as running:
        yield running


def seated(visit, server, game, **options):
    """Ann banks. Bo has the last seat, and is to bet."""
    ann, bo = visit(server), visit(server, **PHONE)
    ann.open_table(game, kind="friends", name="Ann", options=options, hints=True)
    bo.page.goto(ann.page.url)
    bo.press(bo.page.locator(".seats li").last.get_by_role("button"))
    bo.page.get_by_label("Your name").fill("Bo")
    bo.page.get_by_label("Your name").press("Enter")
    expect(ann.page.locator(".seats li").last).to_contain_text("Bo")
    ann.press("Start the match")
    bo.wait()
    return ann, bo


def test_a_deal_of_bat_with_eight_seats_on_a_phone(visit, server):
    ann, bo = seated(visit, server, "bat", players=8, max_bet=10)
    page, called = bo.page, ["You", "Ann", *(f"Player {n}" for n in range(2, 8))]
    expect(page.locator(".held, .zone-hand .piece")).to_have_count(0)
    expect(page.locator(".actions button")).to_have_text([f"Bet {n}" for n in range(1, 11)])
    assert_laid_out(page, called)
    bo.assert_accessible()
    bo.press("Bet 10")

    expect(page.locator(".actions")).to_contain_text("Stand")
    expect(page.locator('.seat[aria-label="You"] .counters i')).to_have_count(10)
    expect(page.locator(".held")).to_have_count(1)
    bo.press(page.locator(".actions button").first)
    expect(page.locator(".held")).to_have_count(2)
    assert_laid_out(page, called)
    bo.assert_accessible()
    # The banker sees that Bo has two cards, and no card of anyone else's.
    expect(ann.page.locator('.seat[aria-label="Bo"] .zone-hand .piece')).to_have_count(2)
    expect(ann.page.locator(".zone-hand .known")).to_have_count(0)
    bo.press("Stand")
    ann.press("Stand")

    expect(page.locator(".result")).to_be_visible()
    view = bo.table["view"]
    points = [sum(int(c[0]) if c[0].isdigit() else 1 for c in hand) for hand in view["result"]["hands"]]
    if points[7] != points[0]:  # the banker has one card, and so is not over
        expect(page.locator(".change").last).to_have_text("+10" if points[0] < points[7] <= 10 else "−10")
    # Bets that were won or lost in the same way share a line.
    lines = {(each["payee"], each["amount"], each["reason"]) for each in view["payments"]}
    assert len(view["payments"]) == 7
    expect(page.locator(".payments li")).to_have_count(len(lines))
    bo.assert_accessible()


def test_a_deal_of_che_ma_gu_by_its_hint(visit, server):
    _ann, bo = seated(visit, server, "che-ma-gu")
    page = bo.page
    bo.press("Hint")
    expect(page.locator(".hint").first).to_contain_text("the banker also wins the ties")
    bo.press("Play this: Bet 1")
    expect(page.locator(".hands .piece")).to_have_count(20)
    # The bots bet 1 too.
    assert [each["amount"] for each in bo.table["view"]["payments"]] == [1] * 3
    assert set(page.locator(".payments .amount").all_inner_texts()) == {"1"}
    bo.assert_accessible()
