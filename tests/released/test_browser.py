"""Today's pages read all that the release's pages kept in the browser.

`make_browser.py` has what the person did. Every figure here can be seen in `data/browser/storage.json`.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.released import protocol
from tests.released.browsing import choice, chromium, page_of, press
from tests.released.processes import SECONDS
from tests.released.stored import DATA, stored

pytestmark = pytest.mark.browser

WORLD = stored("server/world.json")
PATIENTLY = {"timeout": SECONDS * 1000}


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with protocol.serving_a_copy(DATA / "server" / "woodpile.db", WORLD, folder) as people:
        yield people


@pytest.fixture(scope="module")
def page(people):
    with chromium() as browser, page_of(browser, people["Ann"], stored("browser/storage.json")) as page:
        yield page


def test_the_settings_and_the_name_are_kept(page):
    page.goto(f"/table/{WORLD['tables']['friends']}")
    press(page, "Menu")
    assert page.get_by_label("Instant").is_checked()
    assert page.get_by_label("Make it for me").is_checked()
    page.goto("/")
    page.get_by_role("button", name="With friends").first.click()
    assert page.get_by_label("Your name").input_value() == "Zoë 阿明"


def test_lessons_go_on_from_where_they_were_left(page):
    page.goto("/learn")
    done = page.get_by_role("link", name="(done)").get_attribute("href")
    assert done.endswith("/learn/tien-gow/ranking")
    page.get_by_role("link", name="Continue Tien Gow").click()
    page.wait_for_url("**/learn/tien-gow/tricks")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "2", **PATIENTLY)


def test_puzzles_stay_solved(page):
    page.goto("/puzzles")
    solved = page.get_by_role("link", name=re.compile(r"^Puzzle \d+, solved"))
    expect(solved).to_have_count(2, **PATIENTLY)
    labels = [link.get_attribute("aria-label") for link in solved.all()]
    assert labels == ["Puzzle 1, solved", "Puzzle 2, solved with help"]


def test_a_mistake_waits_to_be_tried_again(page):
    page.goto("/puzzles")
    mistake = page.get_by_role("listitem").filter(has_text="Put down: Nine")
    assert "12.0" in mistake.inner_text()
    mistake.get_by_role("button", name="Try again").click()
    # The player has the Nine again, as the only tile left.
    expect(page.locator(".held")).to_have_attribute("data-code", "6-3", **PATIENTLY)


def test_an_evening_keeps_its_game_names_rules_and_totals(page):
    page.goto("/score")
    page.wait_for_url("**/score/tien-gow")
    totals = [
        re.compile(rf"^{each}$") for each in (r"Mei 梅\s*\+50", r"South\s*−10", r"West\s*−21", r"North\s*−19")
    ]
    expect(page.locator(".running-totals .chips li")).to_have_text(totals, **PATIENTLY)
    # Mei has won twice as the banker, so under the rising bank the 5 for no trick is paid four times over.
    choice(page, "Who won the last trick?", "South").check()
    page.get_by_label("Tricks won: South", exact=True).fill("8")
    expect(page.locator(".outcome .chips b")).to_have_text(["−40", "+60", "−10", "−10"], **PATIENTLY)
