"""Reading what people type, and quoting it back safely."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from woodpile.words import listing, template, tr

_LONGEST_QUOTE = 40
# Controls that steer a terminal or turn the rest of a line round. Joiners stay: scripts need them.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character == "−":
        return "-"
    if category == "Nd":
        return str(unicodedata.decimal(character))
    return "" if category == "Cf" else character


def fold(text: str) -> str:
    """`text` in lower case with plain digits, hyphens and single spaces, and nothing invisible."""
    if not text.isascii():
        # Turkish keyboards capitalise i as İ, and lower I as ı.
        text = unicodedata.normalize("NFKC", text).replace("İ", "i").replace("ı", "i")
        text = "".join(map(_fold_character, text))
    return " ".join(text.casefold().split())


def fold_name(text: str) -> str:
    """The form in which names are compared: `Early-Death`, `early death` and `earlyDeath` are one."""
    plain = fold(text)
    if not plain.isascii():
        # Tone marks and accents, as in "Tiān Jiǔ", come apart from their letters.
        plain = unicodedata.normalize("NFD", plain)
    return re.sub("[-_ '’\u0300-\u036f]", "", plain)


def whole_number(value: object) -> int | None:
    """`value` as an integer if it is one, or spells one; otherwise `None`."""
    if isinstance(value, str):
        found = re.fullmatch(r"([-+]?) ?(\d{1,30})", fold(value))
        return int(found[1] + found[2]) if found else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    return int(value.__index__())


def printable(text: str) -> str:
    """`text` with its control characters spelled out."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode("ascii"), text)


def quoted(value: object) -> str:
    """A user's text or value, made short and harmless for an error message."""
    huge = isinstance(value, int) and value.bit_length() > 4 * _LONGEST_QUOTE
    text = "…" if huge else str(value)
    if "\n" in text and not isinstance(value, (str, Exception)):
        text = repr(value)  # a deal, for one, prints as a whole table
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return f"“{printable(text)}”"


def find_name(typed: object, names: Iterable[str]) -> str | None:
    """The one of `names` that `typed` spells, if any."""
    wanted = fold_name(typed) if isinstance(typed, str) else None
    return next((name for name in names if fold_name(name) == wanted), None)


def by_title(typed: object, titles: Mapping[str, str]) -> object:
    """The name whose marked title `typed` spells, in English or translated. A name goes before any title.

    If it spells no title, this returns `typed` as it is.
    """
    if find_name(typed, titles):
        return typed
    found = (name for name, title in titles.items() if title and find_name(typed, (title, template(title))))
    return next(found, typed)


def did_you_mean(typed: object, names: Iterable[str], cutoff: float = 0.65) -> str:
    """A sentence, with a space before it, that offers the nearest of `names`; empty if none is near."""
    import difflib

    if not isinstance(typed, str):
        return ""
    by_form = {fold_name(name): name for name in names}
    near = difflib.get_close_matches(fold_name(typed[:_LONGEST_QUOTE]), by_form, n=1, cutoff=cutoff)
    return " " + tr("Did you mean {name}?", name=quoted(by_form[near[0]])) if near else ""


def pick_name(
    typed: object, names: Collection[str], error: type[Exception], missing: str, known: str, **values: object
) -> str:
    """The one of `names` that `typed` spells. If there is none, this raises `error`.

    Its message is `missing`, in which `{name}` is what was typed. Then it offers the nearest name, or else
    lists them all as the `{names}` of `known`. Neither sentence is translated yet.
    """
    name = find_name(typed, names)
    if name is None:
        listed = " " + tr(known, names=listing(list(names))) if names else ""
        raise error(tr(missing, name=quoted(typed), **values) + (did_you_mean(typed, names) or listed))
    return name
