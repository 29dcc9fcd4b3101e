"""What a page does when its calculation has to wait."""

import re

from playwright.sync_api import expect

from tests.coach.endings import THROWN_AWAY, record


def test_a_hint_that_is_put_off_is_asked_for_again_and_called_off_by_closing_it(visit, server):
    person, asked = visit(server), []
    page = person.page

    def busy_at_first(route):
        asked.append(route)
        if len(asked) == 1:
            route.fulfill(status=429, headers={"Retry-After": "0.01"}, json={"error": "Too many."})

    page.route("**/hints", busy_at_first)
    person.sit(bot="random")
    person.press("Hint")
    while len(asked) < 2:
        assert "Too many." not in page.locator("dialog").inner_text()
        page.wait_for_timeout(20)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/hints")) as hung_up:
        page.keyboard.press("Escape")
    assert hung_up.value == asked[1].request
    person.problems[:] = [each for each in person.problems if "429" not in each]


def test_a_hint_shows_a_guess_until_the_search_comes_in(visit, server):
    person, held = visit(server), []
    page = person.page
    page.route("**/hints", lambda route: held.append(route))
    person.sit()
    person.press("Hint")
    expect(page.locator("dialog .hint-head")).to_contain_text(["A first guess"] * 3)
    assert "Details" not in page.locator("dialog").inner_text()
    person.assert_accessible()
    held[0].continue_()
    expect(page.locator("dialog .hint-head").first).to_contain_text("Best ·", timeout=60_000)
    expect(page.locator("dialog .guessed, dialog progress")).to_have_count(0)


def test_a_review_draws_its_whole_graph_before_any_turn_is_judged(visit, server):
    person, held = visit(server, reduced_motion="reduce"), []
    page = person.page
    page.route("**/review/turn", lambda route: held.append(route))
    page.goto(f"{server.url}/review")
    text = record(THROWN_AWAY, ["Mei", "You", "West", "North"])
    page.set_input_files("input", {"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode()})
    person.press("Review deal 1")
    # The line has two points for each of the six turns, and for the end.
    expect(page.locator(".plot .guess")).to_have_attribute("d", re.compile(r"^M([^L]+L){13}[^L]+$"))
    page.get_by_label("Turns made").fill("21")
    expect(page.locator(".comment .hint-head")).to_have_text("Played: not judged yet")
    assert page.locator(".mistaken").count() == 0 and not page.locator(".plot .drops").get_attribute("d")
    page.unroute("**/review/turn")
    expect(page.locator(".mistaken")).to_contain_text("about 12 chips", timeout=60_000)
    expect(page.locator(".plot .guess")).to_have_attribute("d", "")
