import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from woodpile.bots import LEVELS
from woodpile.coach.lessons import course
from woodpile.server.learning import GENTLE_BOT


@pytest.fixture
def learner(visit, server):
    return visit(server, reduced_motion="reduce", **PHONE)


def make_move(person, move):
    """Makes a move, given in notation, by the hand and its buttons."""
    verb, *pieces = move.split()
    person.page.wait_for_selector(".actions button")
    person.pick(pieces)
    person.press(person.page.locator(".actions button").nth(-1 if verb == "down" else 0))


def take_step(person, step):
    """Answers a step rightly, and leaves the way on to be pressed."""
    page = person.page
    expect(page.locator(".teaching")).to_contain_text(max(re.split(r"\*\*|`", step.text), key=len).strip())
    if step.choices:
        person.press(page.locator(f'.choice[data-pieces="{step.answers[0]}"]'))
    elif step.answers:
        make_move(person, step.answers[0])
    page.wait_for_selector(".controls .primary")


def go_on(person):
    person.press(person.page.locator(".controls .primary"))


def test_a_newcomer_finishes_the_tien_gow_course_and_sits_down_to_play(learner, server):
    person, page = learner, learner.page
    person.press(page.get_by_role("link", name="Learn Tien Gow in ten minutes"))
    # A drill, and a deal's result.
    checked = {("ranking", 2), ("last-trick", 1)}
    for lesson in course("tien-gow").lessons:
        for number, step in enumerate(lesson.steps):
            take_step(person, step)
            if (lesson.name, number) in checked:
                person.assert_accessible()
            go_on(person)
    expect(page.get_by_role("heading", name="You can play Tien Gow.")).to_be_visible()
    person.assert_accessible()
    person.press("Play Tien Gow")
    person.wait()
    assert len(person.hand()) == 8
    assert {player["bot"] for player in person.table["players"]} == {None, LEVELS[GENTLE_BOT].title}

    page.goto(f"{server.url}/learn")
    expect(page.get_by_role("link", name="Go through Tien Gow again")).to_be_visible()
    expect(page.locator(".done")).to_have_count(5)
    assert page.locator(".course").count() == 6 and page.locator(".course ul a").count() == 10
    person.assert_accessible()


def test_wrong_tries_are_explained_and_the_place_is_remembered(learner, server):
    person, page = learner, learner.page
    page.goto(f"{server.url}/learn/tien-gow/tricks")
    person.wait()
    dealt = person.hand()
    make_move(person, "down 1-1")
    expect(page.locator(".objection")).to_contain_text("Earth is your best civil tile")
    assert person.hand() == dealt
    person.assert_accessible()

    make_move(person, "down 6-1")
    expect(page.locator(".outcome")).to_contain_text("West takes the trick")
    expect(page.locator(".zone-trick img")).to_have_count(4)
    page.reload()
    expect(page.locator(".teaching")).to_contain_text("West leads Bench")
    person.wait()
    assert "6-1" not in person.hand() and "5-1" in person.hand()

    person.pick(["6-3"])
    expect(page.locator(".why")).to_contain_text("A civil tile falls only to a higher civil tile.")
    make_move(person, "down 5-1")
    person.press("Show me")
    expect(page.locator(".outcome")).to_contain_text("the trick is yours")
    person.press("Again")
    expect(page.locator('.held[data-code="1-1"]')).to_be_visible()

    # Progress from an edition of the lesson that had other moves.
    page.evaluate("""localStorage['woodpile-lesson-tien-gow/tricks'] = '{"answers": ["down 6-6"]}'""")
    page.reload()
    expect(page.locator(".teaching")).to_contain_text("one player leads a tile")
    person.problems[:] = [problem for problem in person.problems if "status of 400" not in problem]
