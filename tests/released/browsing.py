"""A browser, for the storage that the release's pages wrote."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.released.processes import COOKIE, SECONDS
from tools.browser import MISSING, find


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = find(playwright)
        if path is None:
            pytest.skip(MISSING)
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser


@contextmanager
def page_of(browser, person, storage):
    """A page with a person's cookie and this `localStorage`. None of its scripts may fail."""
    items = [{"name": key, "value": value} for key, value in storage.items()]
    state = {"cookies": [], "origins": [{"origin": person.address, "localStorage": items}]}
    errors = []
    with browser.new_context(
        base_url=person.address, storage_state=state, reduced_motion="reduce"
    ) as context:
        context.set_default_timeout(SECONDS * 1000)
        context.add_cookies([{"name": COOKIE, "value": person.cookie, "url": person.address}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert errors == []


def storage_of(page):
    return page.evaluate("({...localStorage})")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def choice(page, question, label):
    return page.get_by_role("group", name=question, exact=True).get_by_label(label, exact=True)
