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
    page.get_by_text("6 differences are real").wait_for()
    assert page.locator(".findings .real").count() == 6
    # The dealer gains, so that point lies right of the line at zero, and the next seat's left of it.
    plot = page.locator(".plot").first.bounding_box()
    dealer, following = (page.locator(".point").nth(n).bounding_box()["x"] for n in (0, 1))
    assert following < plot["x"] + plot["width"] / 2 < dealer
    visitor.assert_accessible()
