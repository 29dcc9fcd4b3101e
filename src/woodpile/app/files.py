"""An answer that is a file instead of JSON."""

from __future__ import annotations

from typing import NamedTuple


class Download(NamedTuple):
    """A file for the browser to save under `name`."""

    name: str
    media_type: str
    content: bytes
