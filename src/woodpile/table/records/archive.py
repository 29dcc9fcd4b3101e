"""Reading a zip of records, such as a challenge's download, as one series of deals."""

from __future__ import annotations

import io
import logging
import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Sequence

from woodpile.errors import RecordError
from woodpile.table.match import Match
from woodpile.table.records import limits
from woodpile.table.records.document import ZIP_START, record_bytes
from woodpile.table.records.reader import parse_record
from woodpile.words import tr
from woodpile.words.typed import printable, quoted

#: What `zipfile` raises for an archive that is damaged, encrypted, or packed in a way that it does not know.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)

_LOG = logging.getLogger("woodpile")


class SeparateMatches(Match):
    """The deals of several matches, to be looked at in a row. Each match is settled alone."""

    def __init__(self, matches: Sequence[Match]) -> None:
        super().__init__(matches[0].game, None, sum(match.length for match in matches), matches[-1].names)
        self._matches = list(matches)
        self._deal_notes = notes = dict[int, str]()
        for match in matches:
            for number, deal in enumerate(match.deals, 1):
                self._deals.append(deal)
                self._deal_names[len(self._deals)] = match.names_in(number)
                notes[len(self._deals)] = match._deal_notes.get(number, "")

    @property
    def over(self) -> bool:
        return all(match.over for match in self._matches)

    @property
    def totals(self) -> list[int]:
        return [sum(chips) for chips in zip(*[match.totals for match in self._matches], strict=True)]


def read_deals(path: str | os.PathLike[str]) -> Match:
    """The deals of a record, or of a zip of records, to replay or review."""
    return parse_deals(record_bytes(path), printable(str(path)))


def parse_deals(
    data: bytes, name: str, notify: Callable[[str], None] = _LOG.warning, most_bytes: int = limits.MOST_BYTES
) -> Match:
    """As `parse_record`, but `data` may also be a zip that unpacks to at most `most_bytes`."""
    if not data.startswith(ZIP_START):
        return parse_record(data, name, notify)
    try:
        files = _unpacked(data, most_bytes)
    except RecordError as error:
        raise RecordError(tr("{where}: {problem}", where=name, problem=error)) from None
    matches = [parse_record(text, tr(", ").join([name, quoted(inner)]), notify) for inner, text in files]
    if any(match.game != matches[0].game for match in matches):
        problem = tr("The records in this zip have different rules. Unpack it, and open one at a time.")
        raise RecordError(tr("{where}: {problem}", where=name, problem=problem))
    return SeparateMatches(matches)


def _is_record(member: zipfile.ZipInfo) -> bool:
    """macOS adds a hidden file beside each one that it packs."""
    name = member.filename.rpartition("/")[2]
    return name.lower().endswith(".toml") and not name.startswith(".")


def _natural_order(member: zipfile.ZipInfo) -> str:
    """Puts deal 2 before deal 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), member.filename)


def _unpacked(data: bytes, most_bytes: int) -> list[tuple[str, bytes]]:
    """The name and the bytes of each record in a zip."""
    limits.check_size(len(data))
    files, room = [], most_bytes
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in sorted(filter(_is_record, archive.infolist()), key=_natural_order):
                with archive.open(member) as file:
                    text = file.read(room + 1)
                files.append((member.filename, text))
                if (room := room - len(text)) < 0:
                    break
    except _UNREADABLE:
        raise RecordError(tr("This zip is damaged, or has a password.")) from None
    if room < 0:
        message = tr(
            "This zip holds more than {n:,} KB of records. Unpack it, and open one at a time.",
            n=most_bytes // 1024,
        )
        raise RecordError(message)
    if not files:
        raise RecordError(tr("This zip holds no record, which is a file whose name ends in .toml."))
    return files
