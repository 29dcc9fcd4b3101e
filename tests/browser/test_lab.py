from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_comparing_two_sets_of_rules_on_a_phone(visit, server):
    visitor = visit(server, **PHONE)
    page = visitor.page
    page.goto(f"{server.url}/lab")
    page.get_by_label("Bots").select_option("random")
    page.get_by_label("Seed").fill("1")
    visitor.press("Compare")
    page.get_by_text("no difference was found").wait_for()
    assert page.locator(".findings .real").count() == 0

    page.get_by_label("The banker’s factor: B").select_option("streak")
    visitor.press("Compare")
    page.get_by_text("set to streak, the dealer makes").wait_for()
    assert page.locator(".findings .real:visible").count() == 6 and page.locator(".plot").first.is_hidden()
    visitor.press(page.get_by_text("The statistics"))
    # The dealer gains, so that point lies right of the line at zero, and the next seat's left of it.
    plot = page.locator(".plot").first.bounding_box()
    dealer, following = (page.locator(".point").nth(n).bounding_box()["x"] for n in (0, 1))
    assert following < plot["x"] + plot["width"] / 2 < dealer
    visitor.assert_accessible()


def test_a_result_has_an_address_and_goes_stale(visit, server):
    visitor = visit(server)
    page = visitor.page
    page.goto(f"{server.url}/lab?game=tien-gow&b.banker=streak&bot=random&deals=800")
    verdict, stale = page.locator(".verdict"), page.get_by_text("The form has changed")
    expect(verdict).to_contain_text("set to streak")
    first, address = page.locator(".findings").inner_text(), page.url
    assert (
        not address.endswith("seed=")
        and page.get_by_label("The banker’s factor: B").input_value() == "streak"
    )

    page.get_by_label("Deals").fill("16")
    expect(stale).to_be_visible()
    visitor.assert_accessible()
    page.get_by_label("Deals").fill("800")
    expect(stale).to_be_hidden()
    page.get_by_label("Game").select_option("ho-hpai")
    expect(stale).to_be_visible()
    page.get_by_label("Sok: B").select_option("off")
    visitor.press("Compare")
    expect(verdict).to_contain_text("Without sok, ")
    assert "game=ho-hpai&b.sok=off" in page.url and stale.is_hidden()

    page.go_back()
    expect(verdict).to_contain_text("set to streak")
    assert page.get_by_label("Game").input_value() == "tien-gow" and stale.is_hidden()
    other = visit(server).page
    other.goto(address)
    other.locator(".verdict").wait_for()
    assert other.locator(".findings").inner_text() == first
