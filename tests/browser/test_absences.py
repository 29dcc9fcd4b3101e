"""Friends on phones who come late, go away, lose the line, or are still reading the last result."""

import re

from playwright.sync_api import expect

from tests.browser.test_friends import mover, sit_down
from tests.browser.visitor import PHONE
from tests.server.client import Player


def two_friends(visit, server, **wanted):
    ann, bo = (visit(server, reduced_motion="reduce", **PHONE) for _ in range(2))
    ann.open_table("tien-gow", kind="friends", name="Ann", bot="random", preset="simple", **wanted)
    sit_down(bo, ann.page.url, "Bo")
    return ann, bo


def leave_with_a_move_unsent(person):
    """Makes a move while offline, and goes to another page. Returns the table's address."""
    address, page = person.page.url, person.page
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("trying again")
    person.play()
    expect(page.locator(".prompt")).to_contain_text("Your move is waiting to be sent")
    expect(page.get_by_role("alert")).to_contain_text("when you next open this table")
    person.assert_accessible()
    page.goto("about:blank")
    page.context.set_offline(False)
    person.problems[:] = [
        each for each in person.problems if not re.search("WebSocket|DISCONNECTED|storage", each, re.I)
    ]
    return address


def test_a_guest_plays_on_without_the_host_who_keeps_her_bot_in_the_rematch(visit, server):
    ann, bo = two_friends(visit, server, deals=1)
    expect(bo.page.locator(".onward")).to_have_text("Ann will start the match.")
    ann.page.goto(server.url)
    expect(bo.page.locator(".onward")).to_contain_text("Ann is away.")
    bo.assert_accessible()
    bo.press("Start the match")
    expect(bo.page.locator(".strip")).to_contain_text("Ann is away.")
    bo.assert_accessible()
    bo.press("Let a bot play")
    bo.finish_deal()
    first = bo.page.url
    bo.press("Rematch")
    expect(bo.page).not_to_have_url(first)
    assert bo.wait()
    ann.page.goto(bo.page.url)
    ann.press("Take my seat back")


def test_a_move_made_offline_outlasts_the_page_and_one_that_is_too_late_is_reported(visit, server):
    ann, bo = two_friends(visit, server)
    ann.press("Start the match")
    ann.wait()
    address = leave_with_a_move_unsent(ann)
    ann.page.goto(f"{server.url}/my-games")
    expect(ann.page.locator(".flag")).to_have_text("Resume to send your move")
    ann.assert_accessible()
    assert bo.table["view"]["history"] == []
    ann.page.goto(address)
    bo.wait()
    assert len(bo.table["view"]["history"]) == 1

    leave_with_a_move_unsent(bo)
    ann.press("Let a bot play")
    ann.page.wait_for_selector(".actions button, .result")
    bo.page.goto(address)
    expect(bo.page.get_by_role("alert")).to_contain_text("was not made")
    expect(bo.page.locator(".strip")).to_contain_text("Take my seat back")
    strip, notice = (bo.page.locator(part).bounding_box() for part in (".strip", ".notice"))
    assert round(notice["y"]) >= round(strip["y"] + strip["height"])
    bo.assert_accessible()
    assert bo.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('unsent'))") == []


def test_an_undo_is_shown_over_the_last_result_and_its_refusal_by_a_move_is_told(visit, server):
    people = ann, bo = two_friends(visit, server, deals=2)
    ann.press("Start the match")
    while person := mover(people):
        person.play()
    # Whichever of the two is first to move in the next deal goes on, and the other keeps the result.
    quick, slow = (bo, ann) if ann.table["view"]["result"]["next_dealer"] == 1 else (ann, bo)
    quick.press("Next deal")
    quick.page.wait_for_selector(".actions button")
    quick.play()
    expect(slow.page.locator(".strip")).to_have_text("The next deal has begun, and it is your turn.")
    quick.press("Undo")
    expect(slow.page.locator(".strip")).to_contain_text("would like to take back a move")
    expect(slow.page.locator(".result")).to_be_visible()
    slow.assert_accessible()
    slow.press("Refuse")
    expect(quick.page.get_by_role("alert")).to_have_text("Your move stands.")

    quick.press("Undo")
    slow.press("Next deal")
    expect(slow.page.get_by_role("button", name="Agree")).to_be_visible()
    slow.page.wait_for_selector(".actions button")
    slow.play()
    told = f"{'Ann' if slow is ann else 'Bo'} played on, so your move stands."
    expect(quick.page.get_by_role("alert")).to_have_text(told)
    quick.assert_accessible()


def test_the_result_names_the_bot_whose_seat_a_latecomer_is_waiting_for(visit, server):
    host, late = Player(server), visit(server, reduced_motion="reduce", **PHONE)
    table = host.open_table(kind="friends", name="Ann", deals=2)
    with host.at(table) as line:
        line.do("start")
        late.page.goto(f"{server.url}/table/{table}")
        late.press("Join in")
        late.page.get_by_label("Your name").fill("Jo")
        late.press("Sit down")
        expect(late.page.locator(".strip")).to_have_text("You will be dealt in at the next deal.")
        late.press("People")
        expect(late.page.locator(".seats li").nth(1)).to_contain_text(re.compile("^Jo.*in place of South"))
        late.assert_accessible()
        late.press("Close")
        line.finish_deal()
    expect(late.page.locator(".standings h3").nth(1)).to_contain_text("South")
    expect(late.page.locator(".result")).not_to_contain_text("Jo")
    late.assert_accessible()
    late.press("Next deal")
    expect(late.page.locator(".held")).to_have_count(8)
