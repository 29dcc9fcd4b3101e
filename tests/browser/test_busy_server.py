"""What a page does when its calculation has to wait."""


def test_a_hint_that_is_put_off_is_asked_for_again_and_called_off_by_closing_it(visit, server):
    person, asked = visit(server), []
    page = person.page

    def busy_at_first(route):
        asked.append(route)
        if len(asked) == 1:
            route.fulfill(status=429, headers={"Retry-After": "0.01"}, json={"error": "Too many."})

    page.route("**/hints", busy_at_first)
    person.sit(bot="random")
    person.press("Hint")
    while len(asked) < 2:
        assert "Too many." not in page.locator("dialog").inner_text()
        page.wait_for_timeout(20)
    with page.expect_event("requestfailed") as hung_up:
        page.keyboard.press("Escape")
    assert hung_up.value == asked[1].request
    person.problems[:] = [each for each in person.problems if "429" not in each]
