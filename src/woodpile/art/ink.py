"""What the drawings share."""

from __future__ import annotations

#: A drawing in characters: lines of runs of text, each run with its colour and its background.
Sketch = list[list[tuple[str, str, str]]]


def document(width: int, height: int, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>\n'


def line(path: str, colour: str, width: float, fill: str = "none") -> str:
    """A stroked path. Its ends and corners are round inside `rounded`."""
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width:g}"/>'


def shape(path: str, colour: str) -> str:
    """A filled path, in which a figure inside another is a hole."""
    return f'<path d="{path}" fill="{colour}" fill-rule="evenodd"/>'


def rounded(body: str) -> str:
    return f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g>'


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """`body` with its origin at (x, y), turned clockwise by `turn` degrees."""
    steps = f"translate({x:g} {y:g})"
    steps += f" scale({scale:g})" if scale != 1 else ""
    steps += f" rotate({turn:g})" if turn else ""
    return f'<g transform="{steps}">{body}</g>'
