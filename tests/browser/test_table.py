import re

import pytest
from playwright.sync_api import expect

import woodpile
from tests.browser.visitor import DESKTOP, PHONE
from tests.servers import Server
from tests.words.pseudo import environment, untranslated

both_sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


@both_sizes
def test_a_whole_deal_from_the_front_page(visit, server, device):
    person = visit(server, pace="fast", **device)
    page = person.page
    page.get_by_role("button", name="Play Tien Gow").first.wait_for()
    person.assert_accessible()
    person.press(page.get_by_role("button", name="Play Tien Gow").first)
    person.wait()
    assert len(person.hand()) == 8
    person.assert_accessible()
    person.move()
    person.assert_accessible()
    for tool in ["Last trick", "Menu", *(["Ranking"] if device is PHONE else [])]:
        person.press(tool)
        person.assert_accessible()
        person.press("Close")
    person.finish_deal()
    person.assert_accessible()

    with page.expect_download() as download:
        person.press(page.get_by_role("link", name="Download record"))
    deal = woodpile.read_record(download.value.path()).deals[0]
    assert [int(text.replace("−", "-")) for text in page.locator(".change").all_inner_texts()] == deal.payoffs
    assert page.locator(".scores img").count() == 32
    listed = page.locator(".payments").inner_text()
    assert all(why in listed for payment in deal.payments for _, why in payment.steps)
    person.press("Next deal")
    expect(page.locator(".progress")).to_have_text("Deal 2 of 8")


@both_sizes
def test_house_rules_and_their_page(visit, server, device):
    person = visit(server, **device)
    page = person.page
    person.press(page.get_by_role("button", name="House rules").first)
    page.get_by_label("Hong Kong").check()
    page.get_by_role("switch", name="Mixed plays").uncheck()
    expect(page.get_by_text("Your own house rules.")).to_be_visible()
    page.get_by_label("Deals", exact=True).fill("1")
    person.assert_accessible()
    rules = page.get_by_role("link", name="Read these rules").get_attribute("href")
    person.press("Start the match")
    person.finish_deal()
    assert person.table["view"]["options"] == woodpile.load("tien-gow", "hong-kong", mixed=False).options
    expect(page.get_by_text("The match is over")).to_be_visible()
    page.goto(server.url + rules)
    expect(page.get_by_text("here streak")).to_be_visible()
    person.assert_accessible()


def test_a_deal_by_keyboard_alone(visit, server):
    person = visit(server)
    page = person.page
    page.wait_for_selector(".hero")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    while person.wait():
        page.keyboard.press("Escape")
        while not page.locator(".actions .primary").count():
            page.keyboard.press("ArrowLeft")
            page.keyboard.press("Space")
        page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("won the trick")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".progress")).to_have_text("Deal 2 of 8")


def test_the_hand_sorts_marks_lifts_and_says_why(visit, server):
    person = visit(server)
    page = person.page
    while not (person.sit() and person.table["view"]["notes"]):
        pass
    order = [piece.code for piece in woodpile.load("tien-gow")._rules.pack.pieces]
    assert person.hand() == sorted(person.hand(), key=order.index)
    assert page.locator(".side .chart-suits .mine").count() == 8
    assert page.locator(".note").count() == len(person.table["view"]["notes"])
    person.pick(person.hand()[:5])
    expect(page.locator(".why")).to_contain_text("are no combination")
    expect(page.locator(".actions button")).to_be_disabled()
    while not person.table["view"]["lifted"]:
        if not person.move():
            person.sit()
    view = person.table["view"]
    beating = {code for move in view["legal"] if move["verb"] == "play" for code in move["pieces"]}
    assert (
        set(page.locator(".held.lifted").evaluate_all("all => all.map(piece => piece.dataset.code)"))
        == beating
    )
    assert page.locator(".side .chart-suits .seen").count() == sum(view["seen"].values()) - len(person.hand())


def test_undo_reload_and_restart(visit, own_server):
    person = visit(own_server)
    page = person.page
    person.sit()
    dealt = person.hand()
    person.move()
    person.press("Undo")
    expect(page.locator(".held")).to_have_count(8)
    person.wait()
    assert person.hand() == dealt
    person.move()
    hand, table = person.hand(), page.locator(".board").inner_text()
    page.goto(own_server.url)
    page.get_by_role("link", name=re.compile("Deal 1 of 8")).click()
    person.wait()
    assert (person.hand(), page.locator(".board").inner_text()) == (hand, table)

    own_server.kill()
    expect(page.get_by_role("alert")).to_contain_text("trying again")
    own_server.start()
    person.wait()
    person.problems[:] = [problem for problem in person.problems if "WebSocket connection" not in problem]
    assert person.hand() == hand
    person.finish_deal()


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_pieces_fly_unless_motion_is_reduced(visit, server, motion, flies):
    person = visit(server, pace="fast", reduced_motion=motion)
    person.sit()
    person.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...all) {
            window.flew = true;
            return animate.apply(this, all);
        };
    }""")
    person.move()
    assert person.page.evaluate("Boolean(window.flew)") == flies


def test_every_word_on_the_pages_comes_from_the_catalogue(visit, tmp_path):
    words = """() => [
        document.body.textContent,
        ...[...document.querySelectorAll('[aria-label]')].map(each => each.ariaLabel),
    ]"""
    with Server(tmp_path, environment(tmp_path)) as server:
        person = visit(server, locale="eo")
        page = person.page
        page.wait_for_selector(".hero")
        texts = page.evaluate(words)
        person.sit()
        person.move()
        page.locator(".tools button").last.click()
        texts += page.evaluate(words)
        page.keyboard.press("Escape")
        person.finish_deal()
        texts += page.evaluate(words)
    # The browser joins lists itself, in English where it lacks the language.
    assert untranslated(" ".join(texts)) <= {"Woodpile", "and", "kaj"}
