"""A bot that the host added with `serve --bot`, in the browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.servers import Server

BOTS = Path(__file__).parents[1] / "lab" / "bots_of_a_user.py"


def test_it_is_chosen_under_house_rules_and_plays_a_deal(visit, tmp_path):
    with Server(tmp_path, None, "--bot", f"{BOTS}:Nth:place=-1") as server:
        visitor = visit(server, **PHONE)
        page = visitor.page
        visitor.press("House rules: Folk Tien Gow")
        page.get_by_label("Opponents").select_option("Nth")
        expect(page.get_by_role("dialog")).to_contain_text("A bot that the host of this server has added.")
        visitor.press("Start the match")
        visitor.finish_deal()
        assert {player["bot"] for player in visitor.table["players"]} == {None, "Nth"}
        page.close()
