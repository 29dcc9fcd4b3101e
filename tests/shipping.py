"""Changes to Tien Gow such as a later release might make, each until the test ends."""

import shutil
from contextlib import contextmanager
from unittest.mock import patch

from tests.released.stored import DATA
from woodpile.bots import versions
from woodpile.rulebook import definition

FIRST_WEIGHTS = definition("tien-gow").folder / "weights" / "1.npz"
#: Weights that the first release trained for a moment, and that play quite unlike the shipped ones.
OTHER_WEIGHTS = DATA / "weights" / "tien-gow.npz"


@contextmanager
def shipping(folder, *files):
    """Makes these files Tien Gow's weights of the versions 1, 2 and so on."""
    shutil.rmtree(folder / "weights", ignore_errors=True)
    (folder / "weights").mkdir()
    for version, file in enumerate(files, 1):
        shutil.copy(file, folder / "weights" / f"{version}.npz")
    try:
        with patch.object(definition("tien-gow"), "folder", folder):
            versions._files.cache_clear()
            yield
    finally:
        versions._files.cache_clear()
