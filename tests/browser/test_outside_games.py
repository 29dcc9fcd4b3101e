"""An installed game that has only a pack, rules and a title, in the browser."""

import pytest
from playwright.sync_api import expect

from tests.bare_game import NAME, TITLE, installed
from tests.browser.layout import faults_at
from tests.browser.visitor import DESKTOP, PHONE
from tests.servers import Server


@pytest.fixture(scope="module")
def outside_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    with Server(folder, installed(folder, "tests.bare_game:BARE")) as running:
        yield running


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_it_is_read_played_and_reviewed_and_its_words_stay_text(visit, outside_server, device):
    visitor = visit(outside_server, **device)
    page = visitor.page
    visitor.press(page.get_by_role("link", name=f"How to play: {TITLE}"))
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    visitor.assert_accessible()

    page.go_back()
    visitor.press(f"House rules: {TITLE}")
    expect(page.get_by_role("dialog")).to_contain_text("play as rollout")
    visitor.press("Start the match")
    visitor.wait()
    visitor.assert_accessible()
    visitor.press("Hint")
    expect(page.get_by_role("dialog")).to_contain_text("Play: ")
    page.keyboard.press("Escape")
    visitor.finish_deal()
    expect(page.locator(".result")).to_contain_text("for a <u>trick</u> | *won*")

    page.goto(f"{page.url}/review/1")
    expect(page.locator("main")).to_contain_text("Play: ")
    assert page.locator("u").count() == 0


def test_your_own_seat_leaves_room_for_your_part_of_a_trick_on_a_phone(visit, outside_server):
    visitor = visit(outside_server, **PHONE)
    visitor.sit(NAME, bot="random")
    assert faults_at(visitor.page, **PHONE["viewport"]) == []


def test_a_table_and_a_challenge_say_that_the_bots_play_as_rollout(visit, outside_server):
    visitor = visit(outside_server)
    visitor.sit(NAME, kind="challenge", name="Ann", deals=1)
    visitor.press("Menu")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("play as rollout")
    visitor.page.keyboard.press("Escape")
    visitor.finish_deal()
    challenge = visitor.ask(f"tables/{visitor.page.url.rpartition('/')[2]}")["challenge"]
    visitor.page.goto(f"{outside_server.url}/challenge/{challenge}")
    expect(visitor.page.locator("main")).to_contain_text("play as rollout")


def test_the_other_pages_leave_it_out(visit, outside_server):
    visitor = visit(outside_server)
    for path, ready in [("learn", ".course"), ("puzzles", ".course"), ("score", "select"), ("lab", "select")]:
        visitor.page.goto(f"{outside_server.url}/{path}")
        visitor.page.wait_for_selector(ready)
        assert "tien-gow" in visitor.page.content() and NAME not in visitor.page.content()
