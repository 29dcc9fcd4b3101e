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


#: Objects whose keys are data, such as the codes of pieces, and so are not names of the format.
_KEYED_BY_DATA = {"pieces", "seen", "marks", "meanings", "options", "presets"}


def key_paths(data, path=""):
    """Every key in JSON data, as a path such as ".zones[].pieces[].code"."""
    if isinstance(data, list):
        return {found for item in data for found in key_paths(item, f"{path}[]")}
    if not isinstance(data, dict):
        return set()
    keyed_by_data, paths = path.rpartition(".")[2] in _KEYED_BY_DATA, set()
    for key, value in data.items():
        inner = f"{path}.{'*' if keyed_by_data else key}"
        paths |= {inner, *key_paths(value, inner)}
    return paths


def missing(today, released):
    """The released names that are gone."""
    return sorted(set(released) - set(today))
