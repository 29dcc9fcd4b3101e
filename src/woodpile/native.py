"""Chooses between the compiled rules and their Python source, and mends what compiling loses."""

from __future__ import annotations

import os
import sys
from functools import cache
from importlib import machinery
from pathlib import Path
from typing import TYPE_CHECKING

from woodpile.words import tr

if TYPE_CHECKING:
    import ast

_ROOT = Path(__file__).parent
_ASKED_FOR_SOURCE = os.environ.get("WOODPILE_INTERPRETED", "") not in ("", "0")

#: Whether the rules run as machine code.
COMPILED = not _ASKED_FOR_SOURCE and any(
    (_ROOT / "engine" / f"state{suffix}").exists() for suffix in machinery.EXTENSION_SUFFIXES
)


def _source_finder(folder: str) -> machinery.FileFinder:
    if not Path(folder).is_relative_to(_ROOT):
        raise ImportError(folder)
    return machinery.FileFinder(folder, (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES))


def in_worker() -> bool:
    """Whether another process started this one, and has already given any notice that is due."""
    multiprocessing = sys.modules.get("multiprocessing")
    return multiprocessing is not None and multiprocessing.current_process().name != "MainProcess"


if _ASKED_FOR_SOURCE:
    sys.path_hooks.insert(0, _source_finder)
elif not COMPILED and not in_worker():
    import logging

    logging.getLogger("woodpile").warning(
        tr(
            "Woodpile was installed without a working C compiler, so its rules run slowly. "
            "Everything works; for full speed, install a C compiler and then Woodpile again."
        )
    )


def _source_of(cls: type) -> ast.ClassDef:
    import ast

    path = _ROOT.parent.joinpath(*cls.__module__.split(".")).with_suffix(".py")
    module = ast.parse(path.read_text(encoding="utf-8"))
    return next(n for n in module.body if isinstance(n, ast.ClassDef) and n.name == cls.__name__)


@cache
def final_methods(cls: type) -> frozenset[str]:
    """The methods that a class of the engine marks `@final`. Compiling drops the marks."""
    import ast

    methods = [member for member in _source_of(cls).body if isinstance(member, ast.FunctionDef)]
    return frozenset(each.name for each in methods if "final" in map(ast.unparse, each.decorator_list))


class _SourceDocs:
    """A `__doc__` that is read from a class's source file when somebody asks for it."""

    def __get__(self, instance: object, owner: type) -> str:
        import ast
        import textwrap

        node = _source_of(owner)
        parts = [ast.get_docstring(node) or ""]
        for member in node.body:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
                arguments = ", ".join(argument.arg for argument in member.args.args[1:])
                heading = member.name if member.decorator_list else f"{member.name}({arguments})"
                parts.append(f"{heading}\n{textwrap.indent(ast.get_docstring(member) or '', '    ')}")
        return "\n\n".join(parts)


def restore_docs(*classes: type) -> None:
    """Makes `help()` work on compiled classes, from which mypyc drops every docstring."""
    if COMPILED:
        for cls in classes:
            cls.__doc__ = _SourceDocs()  # type: ignore[assignment]
