"""Tables of seven and eight, with tricks and with rows."""

import pytest
from playwright.sync_api import expect

from tests import crowded_games
from tests.browser.layout import assert_laid_out
from tests.browser.visitor import DESKTOP, PHONE
from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowded")
    with Server(folder, crowded_games.installed(folder)) as running:
        yield running


def names(seats):
    return ["You", *(f"Player {n}" for n in range(2, seats + 1))]


@pytest.mark.parametrize(
    ("game", "seats", "device"),
    [
        ("crowded-tricks", 8, PHONE),
        ("crowded-rows", 7, PHONE),
        ("crowded-rows", 8, DESKTOP),
        ("crowded-rows", 3, PHONE),
    ],
    ids=["tricks-8-phone", "rows-7-phone", "rows-8-desktop", "rows-3-phone"],
)
def test_a_whole_deal_from_the_house_rules(visit, server, game, seats, device):
    person = visit(server, **device)
    page = person.page
    card = page.locator("li", has_text=game.replace("-", " "))
    person.press(card.get_by_role("button", name="House rules"))
    page.get_by_role("dialog").get_by_label("Players").fill(str(seats))
    page.get_by_label("Opponents").select_option("random")
    person.press("Start the match")
    person.wait()
    person.assert_accessible()
    called = names(seats) if seats > 4 else ["You", "South", "West"]
    while person.wait():
        assert_laid_out(page, called)
        person.move()

    # Every other seat pays the winner one chip.
    winner = person.table["view"]["result"]["seat"]
    expect(page.locator("#verdict")).to_have_text(f"{called[winner]} won the deal.")
    chips = [f"+{seats - 1}" if seat == winner else "−1" for seat in range(seats)]
    expect(page.locator(".change")).to_have_text(chips)
    expect(page.locator(".standings h3")).to_contain_text(called)
    expect(page.locator(".payments .amount")).to_have_text(["1"])
    expect(page.locator(".payments")).to_contain_text("Everyone else pays" if seats > 3 else "each pay")
    person.assert_accessible()


def test_a_friend_takes_the_eighth_seat(visit, server):
    host, friend = visit(server), visit(server, **PHONE)
    host.open_table("crowded-tricks", kind="friends", name="Ann", bot="random")
    friend.page.goto(host.page.url)
    expect(friend.page.locator(".seats li")).to_have_count(8)
    friend.assert_accessible()
    friend.press(friend.page.locator(".seats li").last.get_by_role("button"))
    friend.page.get_by_label("Your name").fill("Bo")
    friend.page.get_by_label("Your name").press("Enter")
    expect(host.page.locator(".seats li").last).to_contain_text("Bo")
    host.press("Start the match")
    host.wait()
    host.play()
    friend.wait()
    assert friend.table["view"]["seat"] == 7
    assert_laid_out(friend.page, ["You", "Ann", *names(7)[1:]])
