from tests.browser.visitor import PHONE

RECORD = 'game = "xian-pai"\ntitle = "<b>Tea</b>"\n[[deals]]\nmoves = "play 1-1; down ?"'


def test_finding_the_rules_on_a_phone(visit, server):
    visitor = visit(server, **PHONE)
    page = visitor.page
    page.goto(f"{server.url}/lab")
    visitor.press("Find the rules")
    page.get_by_text("Choose a record, or type one.").wait_for()

    file = {"name": "clip.toml", "mimeType": "text/plain", "buffer": RECORD.encode("utf-16")}
    page.get_by_label("Records").set_input_files(file)
    visitor.press("Find the rules")
    page.get_by_text("Settled: must_beat=off.").wait_for()
    assert page.get_by_text("clip.toml: <b>Tea</b>; one deal").is_visible()
    assert page.get_by_text("clip.toml, line 4").is_visible()
    visitor.assert_accessible()

    page.get_by_label("Or type one").fill(RECORD.replace("down ?", "play 1-1"))
    visitor.press("Find the rules")
    page.get_by_text("No set of rules fits.").wait_for()
    assert page.get_by_text("The typed record, line 4").is_visible()
