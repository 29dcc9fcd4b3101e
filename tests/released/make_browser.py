"""The part of `make_data.py` that uses the release's pages, and stores what they kept in the browser."""

import re

from tests.released.browsing import choice, chromium, page_of, press, storage_of
from tests.released.make_games import write_json
from tests.released.make_server import people_of
from woodpile.coach.lessons import course
from woodpile.coach.puzzle_books import book
from woodpile.coach.puzzles import answer, best_turn

#: South throws away the Nine that would have won the last trick.
MISTAKEN_RECORD = """
game = "tien-gow"
preset = "simple"
names = ["Mei", "You", "West", "North"]
options = { banker = "none" }
[[deals]]
hands = [
  "6-6 6-6 1-1 1-1 4-4 4-4 3-1 4-2",
  "3-1 5-5 5-5 3-3 3-3 2-2 2-2 6-3",
  "6-5 6-5 6-4 6-4 5-4 6-2 5-3 5-2",
  "6-1 6-1 5-1 5-1 4-3 4-1 3-2 2-1",
]
moves = '''
play 6-6; down 3-1; down 5-4; down 4-3
play 1-1 1-1; down 5-5 5-5; down 6-2 5-3; down 4-1 3-2
play 4-4 4-4; down 3-3 3-3; down 5-2 6-5; down 2-1 6-1
play 3-1; down 2-2; down 6-5; down 6-1
play 6-6; down 2-2; down 6-4; down 5-1
play 4-2; down 6-3; down 6-4; down 5-1
'''
""".replace("; ", "\n")


def _make_move(page, move):
    verb, *pieces = move.split()
    page.wait_for_selector(".actions button")
    while (picked := page.locator('.held[aria-pressed="true"]')).count():
        picked.first.click()
    for code in pieces:
        page.locator(f'.held[data-code="{code}"][aria-pressed="false"]').first.click()
    page.locator(".actions button").nth(-1 if verb == "down" else 0).click()


def _choose_settings(page, world):
    page.goto(f"/table/{world['tables']['friends']}")
    press(page, "Menu")
    page.get_by_label("Instant").check()
    page.get_by_label("Make it for me").check()
    page.goto("/")
    page.get_by_role("button", name="With friends").first.click()
    page.get_by_label("Your name").fill("Zoë 阿明")


def _take_lessons(page):
    """The whole of the first lesson, and two steps of the second."""
    first, second = course("tien-gow").lessons[:2]
    page.goto(f"/learn/tien-gow/{first.name}")
    for step in [*first.steps, *second.steps[:2]]:
        page.locator(".teaching", has_text=max(re.split(r"\*\*|`", step.text), key=len).strip()).wait_for()
        if step.choices:
            page.locator(f'.choice[data-pieces="{step.answers[0]}"]').click()
        elif step.answers:
            _make_move(page, step.answers[0])
        page.locator(".controls .primary").click()
    page.locator('progress[value="2"] ~ .teaching').wait_for()


def _solve(page, number, helped):
    puzzle = book("tien-gow")[number - 1]
    deal = puzzle.deal()
    page.goto(f"/puzzles/tien-gow/{number}")
    while not deal.over:
        move = best_turn(deal, puzzle.seat)
        if helped:
            press(page, "Show me")
        else:
            _make_move(page, move)
        for each in [move, *answer(deal, puzzle.seat, move).replies]:
            deal.play(each)
    page.locator(".outcome", has_text="Solved").wait_for()


def _review_a_mistake(page):
    page.goto("/review")
    file = {"name": "evening.toml", "mimeType": "text/plain", "buffer": MISTAKEN_RECORD.encode()}
    page.set_input_files("input", file)
    press(page, "Review deal 1")
    page.wait_for_selector(".summary dl")


def _score_an_evening(page):
    page.goto("/score/tien-gow?banker=rising")
    press(page, "Players")
    page.get_by_label("Player 1").fill("Mei 梅")
    press(page, "Save")
    choice(page, "Who was the banker?", "Mei 梅").check()
    for number, tricks in enumerate([{"Mei 梅": 5, "West": 1, "North": 2}, {"Mei 梅": 4, "South": 4}], 1):
        choice(page, "Who won the last trick?", "Mei 梅").check()
        for name, count in tricks.items():
            page.get_by_label(f"Tricks won: {name}", exact=True).fill(str(count))
        page.wait_for_selector(".bar .settled")
        press(page, "Add to the totals")
        page.get_by_text(f"Deals so far: {number}").wait_for()


def browser(folder):
    with people_of(folder.parent) as (world, people), chromium() as launched:
        with page_of(launched, people["Ann"], {}) as page:
            _choose_settings(page, world)
            _take_lessons(page)
            _solve(page, 1, helped=False)
            _solve(page, 2, helped=True)
            _review_a_mistake(page)
            _score_an_evening(page)
            storage = dict(sorted(storage_of(page).items()))
        write_json(folder / "storage.json", storage)
