"""Rows of text as a table: in plain columns, in Markdown and in HTML. What they hold stays text in each."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from html import escape

from rich.cells import cell_len

Rows = Sequence[Sequence[str]]

#: An underscore within a word is no markup, and the names of options are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])")


def _padded(rows: Rows, numbers: Collection[int], least: int = 0) -> list[list[str]]:
    """The columns at the places `numbers` are aligned right."""
    widths = [max(least, *map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        [
            gap + cell if place in numbers else cell + gap
            for place, cell in enumerate(row)
            for gap in [" " * (widths[place] - cell_len(cell))]
        ]
        for row in rows
    ]


def as_text(heads: Sequence[str], rows: Rows, numbers: Collection[int]) -> str:
    return "\n".join("  ".join(row).rstrip() for row in _padded([heads, *rows], numbers))


def markdown_text(text: str) -> str:
    """One line, which Markdown shows as it is."""
    text = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)])(?= |$)", r"\1\\\2", text)


def as_markdown(heads: Sequence[str], rows: Rows, numbers: Collection[int], strong: Collection[int]) -> str:
    """The rows at the places `strong` have their first cell in bold."""
    cells = [[markdown_text(cell) for cell in row] for row in [heads, *rows]]
    for place in strong:
        cells[place + 1][0] = f"**{cells[place + 1][0]}**"
    top, *body = _padded(cells, numbers, 3)
    line = ["-" * (cell_len(head) - 1) + (":" if n in numbers else "-") for n, head in enumerate(top)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [top, line, *body])


def as_html(heads: Sequence[str], rows: Rows, numbers: Collection[int], strong: Collection[int]) -> str:
    def line(row: Sequence[str], tag: str, bold: bool = False) -> str:
        sides = ["right" if place in numbers else "left" for place in range(len(row))]
        texts = [f"<b>{escape(cell)}</b>" if bold else escape(cell) for cell in row]
        cells = (f'<{tag} style="text-align: {s}">{t}</{tag}>' for s, t in zip(sides, texts, strict=True))
        return f"<tr>{''.join(cells)}</tr>"

    body = "\n".join(line(row, "td", place in strong) for place, row in enumerate(rows))
    return f"<table><thead>{line(heads, 'th')}</thead>\n<tbody>{body}</tbody></table>"
