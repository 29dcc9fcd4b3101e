"""Reading the data that the release wrote, and comparing with it."""

import json
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


@cache
def stored(name):
    """The contents of a JSON file under `data/`."""
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def known_part(today, released):
    """`today` without the keys that were added since `released`, at any depth, so that `==` compares them."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: known_part(today[key], released[key]) for key in released if key in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return [known_part(*pair) for pair in zip(today, released, strict=True)]
    return today
