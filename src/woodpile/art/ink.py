"""What the drawings share."""

from __future__ import annotations

#: A drawing in characters: lines of runs of text, each run with its colour and its background.
Sketch = list[list[tuple[str, str, str]]]


def document(width: int, height: int, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>\n'
