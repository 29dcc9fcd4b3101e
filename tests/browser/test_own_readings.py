"""Lists and tables in the house-rules form, and passing a variant on."""

from playwright.sync_api import expect

import woodpile
from tests.browser.visitor import PHONE

PACK = "6-6 6-6 1-1 4-4 5-5 5-1 6-3 5-4"
TITLE = "<b>Eight</b> tiles & *two*"


def open_form(visitor, title):
    visitor.press(f"House rules: {title}")
    expect(visitor.page.locator(".setting.list").first).to_be_hidden()
    visitor.press(visitor.page.get_by_text("Your own readings"))


def test_a_pack_is_built_by_tapping_and_played_by_another_from_the_link(visit, server, more_browsers):
    author = visit(server, **PHONE)
    page = author.page
    open_form(author, "Folk Tien Gow")
    for code in reversed(PACK.split()):
        author.press(page.locator(f'.piece-tray [data-code="{code}"][aria-pressed="false"]').first)
    expect(page.get_by_text("Chosen: 8 of 32")).to_be_visible()
    page.get_by_label("Bidding", exact=True).check()
    page.get_by_label("Bid by").select_option("tile")
    author.press(page.get_by_text("Share, save or open rules"))
    page.get_by_label("Title").fill(TITLE)
    author.press("Get a link")
    expect(page.locator(".passing-on .problem")).to_contain_text("deal out evenly")
    assert "400" in author.problems.pop()
    page.get_by_label("Players").fill("2")
    author.press("Get a link")
    link = page.get_by_label("The link", exact=True).input_value()
    author.assert_accessible()

    friend = visit(server, more_browsers[0])
    friend.page.goto(link)
    expect(friend.page.locator("blockquote strong")).to_have_text(TITLE)
    expect(friend.page.get_by_text("you lay one tile from it face down")).to_be_visible()
    friend.assert_accessible()
    friend.press(friend.page.get_by_role("link", name="Play by these rules"))
    expect(friend.page.get_by_role("heading", name=TITLE)).to_be_visible()
    friend.press("Start the match")
    friend.wait()
    wanted = woodpile.load("folk-tien-gow", players=2, tiles=PACK, bidding=True, bid_by="tile")
    assert friend.table["view"]["options"] == wanted.options
    friend.finish_deal()


def test_values_are_typed_into_grids_saved_as_a_file_and_opened_again(visit, server, tmp_path):
    visitor = visit(server, **PHONE)
    page = visitor.page
    open_form(visitor, "Tok")
    page.get_by_label("2s", exact=True).fill("11")
    page.get_by_label("Full Dragon + Speed").fill("9")
    visitor.assert_accessible()
    visitor.press(page.get_by_text("Share, save or open rules"))
    page.get_by_label("Note").fill("First line\nSecond line")
    with page.expect_download() as saving:
        visitor.press("Save as a file")
    saving.value.save_as(tmp_path / "tok.toml")
    saved = woodpile.read_record(tmp_path / "tok.toml")
    assert saved.game == woodpile.load(
        "tok", straight_values="3 11 4 4 3 3", pair_values="speed+full-dragon=9"
    )
    assert saved.notes.note == "First line\nSecond line"

    page.reload()
    visitor.press("House rules: Kanhu")
    page.locator("input[type=file]").set_input_files(tmp_path / "tok.toml")
    expect(page.get_by_label("Full Dragon + Speed")).to_have_value("9")
    expect(page.get_by_label("2s", exact=True)).to_be_visible()


def test_the_lab_compares_specials_that_are_tapped(visit, server):
    visitor = visit(server)
    page = visitor.page
    page.goto(f"{server.url}/lab")
    page.get_by_label("Game", exact=True).select_option("kanhu")
    visitor.press(page.get_by_text("Your own readings"))
    visitor.press("Edit Special plays: B")
    visitor.press(page.get_by_role("button", name="Remove").first)
    for code in ("6m", "4c", "4s"):
        visitor.press(page.locator(f'.piece-tray [data-code="{code}"]'))
    visitor.assert_accessible()
    visitor.press("Save")
    page.get_by_label("Deals").fill("6")
    visitor.press("Compare")
    expect(page.locator(".findings")).to_contain_text("2c 2s 8m; 3c 3s 7m; 4c 4s 6m; 9m WF RF")
