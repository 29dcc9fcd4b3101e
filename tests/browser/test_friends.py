import json
import re
from itertools import count

from playwright.sync_api import expect

import woodpile
from tests.browser.visitor import PHONE

NAMES = ["Ann", "<img src=x> {who}", "阿明"]


def sit_down(person, link, name):
    person.page.goto(link)
    person.page.get_by_label("Your name").fill(name)
    person.press("Sit down")
    expect(person.page.get_by_label("Your name")).to_be_hidden()


def mover(people):
    """The one whose page offers a move, or `None` once all show the result."""
    for _ in range(3000):
        if all(person.page.locator(".result").count() for person in people):
            return None
        for person in people:
            if person.page.locator(".actions button").count():
                return person
        people[0].page.wait_for_timeout(20)
    raise AssertionError("nobody is to move")


def test_three_browsers_play_a_match_and_one_goes_offline(visit, server, more_browsers):
    people = ann, bo, cy = (
        visit(server),
        visit(server, more_browsers[0], **PHONE),
        visit(server, more_browsers[1]),
    )
    ann.press(ann.page.get_by_role("button", name="With friends").first)
    ann.page.get_by_label("Your name").fill(NAMES[0])
    ann.page.get_by_label("Simple").check()
    ann.page.get_by_label("Opponents").select_option("random")
    ann.page.get_by_label("Deals", exact=True).fill("2")
    ann.press("Open the table")
    link = ann.page.get_by_label("The link", exact=True).input_value()
    sit_down(bo, link, NAMES[1])
    sit_down(cy, link, NAMES[2])
    expect(ann.page.locator(".seats bdi")).to_have_text([*NAMES, "North"])
    bo.assert_accessible()
    ann.press("Start the match")

    # An undo waits for both the others.
    assert mover(people) is ann
    dealt = ann.hand()
    ann.play()
    expect(bo.page).to_have_title(re.compile("^● Your turn"))
    expect(ann.page).to_have_title("Tien Gow · Woodpile")
    expect(cy.page.locator(".prompt")).to_have_text(f"Waiting for {NAMES[1]}.")
    ann.press("Undo")
    bo.press("Agree")
    expect(ann.page.locator(".strip")).to_contain_text(f"Waiting for {NAMES[2]} to agree")
    cy.press("Agree")
    assert mover([ann]) is ann and ann.hand() == dealt
    ann.play()

    # Bo moves while offline. The move is kept, and made once when the line is back.
    assert mover([bo]) is bo
    held = len(bo.hand())
    bo.page.context.set_offline(True)
    expect(bo.page.get_by_role("alert")).to_contain_text("trying again")
    before = ann.table["version"]
    bo.play()
    expect(ann.page.locator(".strip")).to_contain_text(f"{NAMES[1]} is away.", timeout=60_000)
    assert ann.table["version"] == before
    bo.page.context.set_offline(False)
    assert mover([cy]) is cy and cy.table["version"] == before + 1
    expect(bo.page.locator(".held")).not_to_have_count(held)
    expect(ann.page.locator(".remark")).to_have_text(["Random"])

    # Bo misses some play, in which a bot has the seat, and then takes it back.
    bo.page.context.set_offline(True)
    ann.press("People")
    ann.press(ann.page.locator(".seats li").nth(1).get_by_role("button", name="Let a bot play"))
    ann.press("Close")
    for _ in range(2):
        mover([ann, cy]).play()
    bo.page.context.set_offline(False)
    bo.press("Take my seat back")
    bo.problems[:] = [problem for problem in bo.problems if not re.search("WebSocket|DISCONNECTED", problem)]
    while person := mover(people):
        person.play()

    # Ann deals, and the others keep the result until they have read it.
    ann.press("Next deal")
    for person in (bo, cy):
        expect(person.page.locator(".strip")).to_have_text(
            re.compile(r"^The next deal has begun(, and it is your turn)?\.$")
        )
        person.press("Next deal")
    for person in people:
        expect(person.page.locator(".progress")).to_have_text("Deal 2 of 2")
    while person := mover(people):
        person.play()

    with cy.page.expect_download() as download:
        cy.press(cy.page.get_by_role("link", name="Download record"))
    match = woodpile.read_record(download.value.path())
    assert match.over and match.names == [*NAMES, "North"]
    for person in people:
        shown = person.page.locator(".standings .total").all_inner_texts()
        assert [int(text.replace("−", "-")) for text in shown] == match.totals
    cy.press("Rematch")
    bo.press("Join the rematch")
    expect(bo.page.locator(".held")).to_have_count(8)
    assert bo.page.url == cy.page.url != link


def test_the_page_gets_over_a_lost_request_a_lost_answer_and_repeats(visit, server):
    person = visit(server)
    page, moves, acknowledged = person.page, count(), []

    def meddle(route):
        far = route.connect_to_server()

        def up(text):
            if json.loads(text)["type"] != "move" or next(moves) > 0:
                far.send(text)

        def down(text):
            person._hear(text)
            if ack := json.loads(text).get("ack"):
                acknowledged.append(ack)
            if not ack or len(acknowledged) > 1:
                route.send(text)
                route.send(text)

        route.on_message(up)
        far.on_message(down)

    page.route_web_socket(re.compile("/socket"), meddle)
    person.sit("nau-tin-kau")
    person.move()
    for _ in range(300):
        if len(acknowledged) < 2:
            page.wait_for_timeout(100)
    drawn = [event for event in person.table["view"]["events"] if event["to"] == "played0"]
    assert len(drawn) == 1 and acknowledged[0] == acknowledged[1]
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.get_by_role("button", name="Draw")).to_be_visible()


def test_a_challenge_its_replay_and_my_games(visit, server):
    ann, bo = visit(server), visit(server, **PHONE)
    ann.press("House rules: Nau Tin Kau")
    ann.page.get_by_label("A challenge").check()
    ann.page.get_by_label("Your name").fill(NAMES[1])
    ann.page.get_by_label("Deals", exact=True).fill("1")
    ann.press("Start the challenge")
    ann.finish_deal()
    score = ann.page.locator(".change").first.inner_text()
    ann.press("Compare and share")
    bo.page.goto(ann.page.get_by_label("The link", exact=True).input_value())
    bo.page.get_by_label("Your name").fill("Bo")
    expect(bo.page.locator(".comparison")).to_have_count(0)
    bo.press("Play these deals")
    bo.finish_deal()
    bo.press("Compare and share")
    # Nau Tin Kau has no choices, so the same deal gives the same score.
    expect(bo.page.locator(".comparison tbody td")).to_have_text([score, score])
    expect(bo.page.locator(".comparison thead th")).to_have_text(["You", NAMES[1]])
    bo.assert_accessible()
    bo.press(bo.page.locator(".comparison a").last)
    bo.press("Forward")
    expect(bo.page.get_by_text("Move 1 of 32")).to_be_visible()
    bo.page.get_by_label("Moves made").fill("32")
    expect(bo.page.locator(".change").first).to_have_text(score)

    ann.sit()
    ann.page.goto(f"{server.url}/my-games")
    expect(ann.page.locator(".match h3")).to_have_text(["Tien Gow", "Nau Tin Kau"])
    ann.assert_accessible()
    ann.press(ann.page.get_by_role("button", name="Remove").first)
    ann.press("Remove it")
    expect(ann.page.get_by_text("No match is open.")).to_be_visible()


def test_a_seat_moves_to_another_device(visit, server):
    desk, phone = visit(server), visit(server, **PHONE)
    desk.sit()
    held = desk.hand()
    desk.press("Menu")
    desk.press("Move to another device")
    phone.page.goto(desk.page.get_by_label("The link", exact=True).input_value())
    phone.press("Play here")
    phone.wait()
    assert phone.hand() == held and "#" not in phone.page.url
    expect(desk.page.locator(".prompt")).to_contain_text("You are watching.")
    assert desk.hand() == []


def test_one_who_sits_down_in_the_last_deal_plays_in_the_rematch(visit, server):
    host, late = visit(server, reduced_motion="reduce"), visit(server, reduced_motion="reduce")
    host.open_table("tien-gow", kind="friends", name="Mei", deals=1, bot="random")
    host.press("Start the match")
    late.page.goto(host.page.url)
    late.press("Join in")
    late.page.get_by_label("Your name").fill("Jo")
    late.press("Sit down")
    expect(late.page.locator(".strip")).to_contain_text("This is the last deal.")
    host.finish_deal()
    host.press("Rematch")
    late.press("Join the rematch")
    expect(late.page.locator(".held")).to_have_count(8)
