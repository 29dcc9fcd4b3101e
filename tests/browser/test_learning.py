import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from woodpile.coach.lessons import course


def wait_for_words(person, selector, words):
    person.page.locator(selector, has_text=words).wait_for()


def make_move(person, move):
    """Makes a move, given in notation, by the hand and its buttons."""
    verb, *pieces = move.split()
    person.wait()
    person.pick(pieces)
    person.press(person.page.locator(".actions button").nth(-1 if verb == "down" else 0))


def go_on(person):
    person.press(person.page.locator(".controls .primary"))


def take_step(person, step):
    """Answers a step rightly, and leaves the way on to be pressed."""
    wait_for_words(person, ".teaching", max(re.split(r"\*\*|`", step.text), key=len).strip())
    if step.choices:
        person.press(person.page.locator(f'.choice[data-pieces="{step.answers[0]}"]'))
    elif step.answers:
        make_move(person, step.answers[0])
    person.page.wait_for_selector(".controls .primary")


def miss_the_point_then_leave_and_return(person):
    person.wait()
    dealt = person.hand()
    make_move(person, "down 1-1")
    wait_for_words(person, ".objection", "Earth is your best civil tile")
    assert person.hand() == dealt
    person.assert_accessible()
    make_move(person, "down 6-1")
    wait_for_words(person, ".outcome", "West takes the trick")
    expect(person.page.locator(".zone-trick img")).to_have_count(4)
    person.page.reload()


def try_an_illegal_move_then_ask_to_be_shown(person):
    wait_for_words(person, ".teaching", "West leads Bench")
    person.wait()
    assert "6-1" not in person.hand() and "5-1" in person.hand()
    person.pick(["6-3"])
    wait_for_words(person, ".why", "A civil tile falls only to a higher civil tile.")
    make_move(person, "down 5-1")
    person.press("Show me")
    wait_for_words(person, ".outcome", "the trick is yours")
    go_on(person)


#: The steps at which the learner strays.
DETOURS = {
    ("tricks", 0): miss_the_point_then_leave_and_return,
    ("tricks", 1): try_an_illegal_move_then_ask_to_be_shown,
}


def test_a_newcomer_finishes_the_tien_gow_course_and_sits_down_to_play(visit, server):
    person = visit(server, reduced_motion="reduce", **PHONE)
    page = person.page
    person.press(page.get_by_role("link", name="Learn Tien Gow in ten minutes"))
    page.wait_for_selector(".exhibit")
    # Progress from an edition of a lesson that had other moves: the server refuses it, and it starts afresh.
    page.evaluate("""localStorage['woodpile-lesson-tien-gow/endings'] = '{"answers": ["down 4-4"]}'""")
    for lesson in course("tien-gow").lessons:
        for number, step in enumerate(lesson.steps):
            if detour := DETOURS.get((lesson.name, number)):
                detour(person)
                continue
            take_step(person, step)
            if (lesson.name, number) in [("ranking", 2), ("last-trick", 1)]:  # a drill, and a deal's result
                person.assert_accessible()
            go_on(person)
    assert "status of 400" in person.problems.pop()

    wait_for_words(person, "h2", "You can play Tien Gow.")
    person.assert_accessible()
    person.press("Play Tien Gow")
    person.wait()
    assert len(person.hand()) == 8
    assert {player["bot"] for player in person.table["players"]} == {None, "Novice"}

    page.goto(f"{server.url}/learn")
    page.get_by_role("link", name="Go through Tien Gow again").wait_for()
    assert [page.locator(part).count() for part in (".done", ".course", ".course ul a")] == [5, 6, 10]
    person.assert_accessible()
