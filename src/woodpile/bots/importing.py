"""Importing users' code, whose modules may have the names of each other, or of libraries."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from pathlib import Path
from types import ModuleType

from woodpile.files import user_path

#: The top-level modules that came from a user's folder, and which folder.
_homes: dict[str, Path] = {}


def import_users(name: str, folder: Path) -> ModuleType:
    """Imports a module, or a file by its path. `folder` is looked in first."""
    is_path = name.endswith(".py") or os.sep in name
    path = (folder / user_path(name.removesuffix(".py") + ".py")).absolute()
    if is_path and not path.is_file():
        raise ModuleNotFoundError(name=name)
    folder = path.parent
    _forget_namesakes(folder)
    before = set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        importlib.invalidate_caches()
        return _from_file(path) if path.is_file() else importlib.import_module(name)
    finally:
        _homes.update({new: folder for new in set(sys.modules) - before if _has(folder, new)})
        # The module may import its neighbours later, but they must not shadow what Woodpile imports.
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:
            sys.path.append(str(folder))


def _has(folder: Path, name: str) -> bool:
    return (folder / f"{name}.py").is_file() or (folder / name / "__init__.py").is_file()


def _forget_namesakes(folder: Path) -> None:
    """Code that has imported them keeps them, but code in `folder` will get its own."""
    stale = {name for name, home in _homes.items() if home != folder and _has(folder, name)}
    for name in list(sys.modules):
        if name.partition(".")[0] in stale:
            del sys.modules[name]
            _homes.pop(name, None)


def _from_file(path: Path) -> ModuleType:
    name = path.stem.replace(".", "_")
    while name in sys.modules:
        if getattr(sys.modules[name], "__file__", None) == str(path):
            return sys.modules[name]
        name += "_"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module
