"""Giving deals, views and matches the methods by which `print` and notebooks show them.

Their classes lie in a layer below the art, so the methods are set from here. Each loads the drawing code
only when it is first called.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from woodpile.table import Deal, Match, View

#: For each class, its methods and the functions of `showing` that they call.
_METHODS = {
    Deal: {"__str__": "text", "_repr_svg_": "picture"},
    View: {"__str__": "text", "_repr_svg_": "picture"},
    Match: {"__str__": "match_text", "_repr_html_": "match_html"},
}


def _method(function: str) -> Callable[[object], str]:
    def show(self: object) -> str:
        shown: str = getattr(import_module("woodpile.diagrams.showing"), function)(self)
        return shown

    return show


def add_methods() -> None:
    for cls, methods in _METHODS.items():
        for name, function in methods.items():
            setattr(cls, name, _method(function))
