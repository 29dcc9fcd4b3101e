"""Scoring real deals on a phone."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def pick(page, question, label):
    page.get_by_role("group", name=question, exact=True).get_by_label(label, exact=True).tap()


def totals(page):
    return page.locator(".running-totals .chips b")


def test_an_evening_of_tien_gow(server, visit):
    visitor = visit(server, **PHONE)
    page = visitor.page
    page.goto(f"{server.url}/score/tien-gow?banker=rising")
    visitor.press("Players")
    page.get_by_label("Player 1").fill("<b>Mei</b>")
    visitor.press("Save")
    pick(page, "Who was the banker?", "<b>Mei</b>")
    pick(page, "Who won the last trick?", "<b>Mei</b>")
    page.get_by_label("Tricks won: <b>Mei</b>", exact=True).fill("5")
    visitor.press("Tricks won: West: one more")
    expect(page.locator(".bar")).to_contain_text("The tricks add up to 6, but a deal has 8.")
    expect(page.get_by_role("button", name="Add to the totals")).to_be_disabled()
    page.get_by_label("Tricks won: North", exact=True).fill("2")
    # The banker doubles 5, 3 and 2.
    expect(page.locator(".outcome .chips b")).to_have_text(["+20", "−10", "−6", "−4"])
    expect(page.locator(".payments li").first).to_contain_text("5 for taking no trick ×2 for the banker")
    visitor.press("Add to the totals")

    # The evening outlives the page, and the bank and its run pass on: now the factor is 3.
    # They also outlive a server that is busy at the third request, which takes up the stored rules.
    busy = iter([False, False, True])
    page.route(
        "**/api/score",
        lambda route: (
            route.fulfill(status=429, json={"error": "Too many."}) if next(busy, False) else route.continue_()
        ),
    )
    page.goto(f"{server.url}/score")
    expect(page.get_by_role("alert")).to_have_text("Too many.")
    assert "status of 429" in visitor.problems.pop()
    page.unroute("**/api/score")
    visitor.press("Try again")
    pick(page, "Who won the last trick?", "South")
    page.get_by_label("Tricks won: South", exact=True).fill("8")
    expect(page.locator(".outcome .chips b")).to_have_text(["−30", "+50", "−10", "−10"])
    visitor.press("Add to the totals")
    expect(totals(page)).to_have_text(["−10", "+40", "−16", "−14"])
    page.get_by_text("Deals so far: 2").tap()
    visitor.press("Take back the last deal")
    expect(totals(page)).to_have_text(["+20", "−10", "−6", "−4"])


def test_a_hand_of_ho_hpai_is_picked_by_its_pictures(server, visit):
    visitor = visit(server, **PHONE)
    page = visitor.page
    page.goto(f"{server.url}/score/ho-hpai")
    for tile in ["Axe 6-5", "Seven 4-3", "Little Three 2-1", "Heaven 6-6", "Plum 5-5", "Red Ten 6-4"]:
        visitor.press(tile)
    expect(page.locator(".outcome h2")).to_contain_text("Not a win. Speed is a classical triplet")
    visitor.press("Take back Red Ten 6-4")
    expect(page.get_by_role("button", name="Seven 4-3", exact=True)).to_be_disabled()  # the set has one
    visitor.press("Man 4-4")
    expect(page.locator(".outcome h2")).to_have_text("A winning hand, worth 1.")
    visitor.press("House rules")
    page.get_by_label("Plain win").fill("2")
    visitor.press("Save")
    expect(page.locator(".tools")).to_contain_text("Plain win: 2")
    pick(page, "Whose hand is it?", "West")
    expect(page.locator(".outcome .chips b")).to_have_text(["−2", "−2", "+6", "−2"])
    visitor.assert_accessible()


def test_a_shared_link_keeps_its_rules_whatever_other_sites_add(server, visit):
    page = visit(server).page
    with page.expect_request(lambda sent: "rising" in (sent.post_data or "")) as sent:
        page.goto(f"{server.url}/score/tien-gow?fbclid=IwAR0x&banker=rising&utm_source=news")
    assert sent.value.post_data_json["options"] == {"banker": "rising"} and sent.value.response().ok
