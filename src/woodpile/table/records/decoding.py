"""From a file's bytes to its text, whatever the editor that saved it."""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Callable

from woodpile.errors import RecordError
from woodpile.words import tr
from woodpile.words.typed import quoted

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_DECLARATION = re.compile(
    rb"\A(?:[^\r\n]*(?:\r\n|\r|\n))??[ \t]*#[^\r\n]*?coding[ \t]*[:=][ \t]*([-\w.]{1,30})"
)
_WORD = re.compile(r"[^\s\x00-@\[-`{-\x7f‘’“”„«»–—…·°×§©€£¡¿、。，：；！？（）「」【】]+")
#: Enough to judge an encoding by.
_SAMPLE = 2000


def _script(word: str, name: str) -> bool:
    return all(c.isascii() or (c.isalpha() and unicodedata.name(c, "").startswith(name)) for c in word)


def _cased_as_a_word(word: str) -> bool:
    return word.islower() or word.isupper() or word.istitle()


def _latin(word: str) -> bool:
    """Accented letters stand among plain ones, and not three in a row."""
    mixed = len(word) == 1 or any(c.isascii() for c in word)
    accents_fit = not re.search(r"[^\x00-\x7f]{3}", word) and not re.search(r"[a-zß-ÿ][À-Þ]", word)
    return _script(word, "LATIN") and mixed and accents_fit


def _cyrillic(word: str) -> bool:
    return _script(word, "CYRILLIC") and not any(c.isascii() for c in word) and _cased_as_a_word(word)


def _common(encoding: str, first: bytes, last: bytes) -> Callable[[str], bool]:
    """A test that a word is made of the everyday characters, which `encoding` has from `first` to `last`."""
    return lambda word: all(first <= c.encode(encoding, "replace") <= last for c in word)


#: Older encodings, each with a test of whether a word that is not all ASCII looks right in it.
_OLDER: dict[str, Callable[[str], bool]] = {
    "cp1252": _latin,
    "cp1251": _cyrillic,
    "gb18030": _common("gbk", b"\x81\x40", b"\xfe\xfe"),
    "cp950": _common("cp950", b"\xa4\x40", b"\xc6\x7e"),
    "cp949": _common("cp949", b"\xb0\xa1", b"\xc8\xfe"),
    "cp932": _common("cp932", b"\x82\x9f", b"\x98\x72"),
}


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise RecordError(
            tr("The file is damaged: it is not all {encoding} text.", encoding=encoding)
        ) from None
    except LookupError:
        raise RecordError(tr("The file names an unknown encoding, {name}.", name=quoted(encoding))) from None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 without a mark, which shows in where the zero bytes of ASCII characters fall."""
    zeros = [data[place:4000:4].count(0) * 3 > len(data[place:4000:4]) > 0 for place in range(4)]
    return {
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
    }.get((zeros[0], zeros[1], zeros[2], zeros[3]))


def decodings(data: bytes) -> list[tuple[str, str, bool]]:
    """The ways to read `data`: each one's encoding, its text, and whether that text looks right.

    A Unicode file, and one that declares its encoding, has exactly one.
    """
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _wide_encoding(data)
    if encoding is not None:
        return [(encoding, _strictly(data, encoding), True)]
    try:
        return [("utf-8", data.decode("utf-8"), True)]
    except UnicodeError:
        pass
    if declared := _DECLARATION.match(data[:1000]):
        encoding = declared[1].decode("ascii")
        return [(encoding, _strictly(data, encoding), True)]
    found = []
    for encoding, looks_right in _OLDER.items():
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        lines = [line for line in text.splitlines() if not line.isascii()][:_SAMPLE]
        words = [word for line in lines for word in _WORD.findall(line[:_SAMPLE]) if not word.isascii()]
        found.append((encoding, text, all(map(looks_right, words[:_SAMPLE]))))
    if not found or b"\0" in data:
        raise RecordError(tr("This is not a text file, or its encoding is unknown. Save it as UTF-8."))
    return found
