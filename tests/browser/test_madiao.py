"""What is particular to Madiao's table, on a small phone."""

from playwright.sync_api import expect

from tests.browser.test_learning import go_on, take_step
from tests.browser.visitor import PHONE
from woodpile.coach.lessons import course


def test_a_deal_shows_the_upcard_par_and_the_cards_that_pay(server, visit):
    """The lesson on merits plays the rule page's deal."""
    first, *middle, last = next(each for each in course("madiao").lessons if each.name == "merits").steps
    person = visit(server, **PHONE)
    page = person.page
    page.goto(f"{server.url}/learn/madiao/merits")
    you = page.get_by_role("region", name="You", exact=True)
    take_step(person, first)
    expect(page.locator(".commons").get_by_role("img", name="Myriad Myriad")).to_be_visible()
    expect(you).to_contain_text("0 of 2 tricks")
    for step in middle:
        go_on(person)
        take_step(person, step)
    expect(you).to_contain_text("3 tricks, long")
    expect(you.locator(".zone-badge.lit")).to_contain_text("Hundred, 1 top")
    person.assert_accessible()
    go_on(person)
    person.wait()
    # Three seats have won with tops by now, and those must not push the hand under the buttons.
    card, button = (page.locator(each).first.bounding_box() for each in (".held", ".actions button"))
    assert card["y"] + card["height"] <= button["y"]
    take_step(person, last)
    expect(page.locator(".change")).to_have_text(["+13", "+1", "−4", "−10"])
    expect(page.locator(".showdown")).to_contain_text("Under card")
