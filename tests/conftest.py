import os

import pytest
from hypothesis import HealthCheck, settings

# Tests read English, whatever the machine's language.
os.environ["WOODPILE_LANG"] = "en"

import woodpile
from tests import effort

settings.register_profile(
    "seeded",
    derandomize=not effort.SEED,
    database=None,
    deadline=None,
    print_blob=True,
    max_examples=effort.EXAMPLES,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

pytest_plugins = ["tests.browser.fixtures", "tests.servers", "tests.time_limit"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report


@pytest.fixture
def register(monkeypatch):
    """Gives a function that adds a game until the test ends, and returns it loaded."""
    monkeypatch.setattr("woodpile.rulebook.registry._registered", {})

    def add(definition):
        woodpile.register(definition)
        return woodpile.load(definition.name)

    return add
