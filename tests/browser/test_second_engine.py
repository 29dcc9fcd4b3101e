"""The other browser tests use Chromium. This one plays a deal in Firefox, at a phone's size."""

import pytest

from tests.browser.firefox import firefox

READY = '.actions button:not([aria-disabled="true"], :disabled)'
OPEN_TABLE = (
    """import("/static/lib/api.js").then(({ask}) => ask("tables", {game: "tien-gow", bot: "random"}))"""
)
CHIPS = """fetch("/api/tables/%s/review/1").then((answer) => answer.json())"""


@pytest.mark.browser
def test_a_deal_is_played_in_firefox(server, tmp_path):
    with firefox(tmp_path) as browser:
        browser.resize(360, 640)
        browser.goto(server.url)
        browser.wait_for("main button")
        browser.evaluate("localStorage.setItem('woodpile-pace', 'instant')")
        table = browser.evaluate(OPEN_TABLE)["id"]
        browser.goto(f"{server.url}/table/{table}")
        browser.wait_for(".actions button")
        assert browser.count(".held") == 8
        assert browser.evaluate("document.documentElement.scrollWidth") <= 360
        while not browser.count(".result"):
            # Any one tile may be led, and any tiles may go down.
            while not browser.count(READY):
                browser.click('.held[aria-pressed="false"]')
            browser.click(READY)
            browser.wait_for(".actions button, .result")
        deal = browser.evaluate(CHIPS % table)
        assert sum(len(move.split()) - 1 for move in deal["moves"]) >= 28 and any(deal["payoffs"])
        shown = browser.evaluate("document.querySelector('.result').innerText").replace("−", "-")
        assert all(f"{chips:+d}" in shown for chips in deal["payoffs"] if chips)
        assert browser.problems == []
