"""What the first release, commit c08f214, promised its users. Every later commit must keep it.

`data/` was written by that release (see `make_data.py`) and is never made again or edited. If a test here
fails, the change has broken somebody's files or programs, so mend the change.

These tests use only what a user can: the names in docs/api.md, the `woodpile` command, and a real server.
Sentences may be reworded and names may be added, so the tests allow both.
"""

import pytest

from tests.released.stored import DATA, stored


@pytest.fixture(params=sorted(path.stem for path in (DATA / "games").iterdir()))
def name(request):
    """Each of the release's games in turn."""
    return request.param


@pytest.fixture
def pinned(name):
    return stored(f"games/{name}.json")
