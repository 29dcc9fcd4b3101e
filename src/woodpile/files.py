"""Finding, reading and writing the files that users name."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from woodpile.errors import WoodpileError
from woodpile.words import mark, tr
from woodpile.words.typed import printable


def user_path(typed: str | os.PathLike[str]) -> Path:
    """The path that a user means. As in a shell, `~` is the home folder, and an unknown `~name` is a name."""
    # `Path.expanduser` would raise an error for an unknown user.
    return Path(os.path.expanduser(os.fspath(typed)))  # noqa: PTH111


def read_file(path: str | os.PathLike[str], most_bytes: int) -> bytes:
    """A file's bytes. It stops one byte past `most_bytes`, which shows that the file is longer."""
    with _reported(mark("Cannot read {path}: {problem}."), path), user_path(path).open("rb") as file:
        return file.read(most_bytes + 1)


def has_content(path: Path) -> bool:
    """Whether there is a file that is not empty, so that writing to `path` would lose something."""
    with _reported(mark("Cannot write {path}: {problem}."), path):
        return path.is_file() and path.stat().st_size > 0


def check_writable(path: Path) -> None:
    """Refuses a file that `write_file` could not make, before a long run is spent on it."""
    # Unlike the methods of `Path`, these answer "no" for a name that the system refuses.
    exists, is_file, is_folder = os.path.exists, os.path.isfile, os.path.isdir
    if exists(path) and not is_file(path):
        allowed = not is_folder(path) and os.access(path, os.W_OK)
    else:
        allowed = is_folder(path.parent) and os.access(path.parent, os.W_OK)
    if not allowed:
        raise WoodpileError(tr("{path} cannot be written: check its folder.", path=printable(str(path))))


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """Replaces a file whole or not at all, even if the power fails. Links and permissions are kept."""
    with _reported(mark("Cannot write {path}: {problem}."), path):
        target = user_path(path)
        if target.exists() and not target.is_file():
            # A pipe or a device cannot be replaced, and a folder gets the system's own complaint.
            target.write_bytes(data)
            return
        target = target.resolve()
        draft = target.with_name(f".woodpile-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _reported(sentence: str, path: object) -> Iterator[None]:
    """Turns the system's refusal, or a path that is no path, into a `WoodpileError` that says `sentence`."""
    try:
        yield
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        problem = error.strerror if isinstance(error, OSError) else error
        raise WoodpileError(tr(sentence, path=printable(str(path)), problem=problem)) from None
