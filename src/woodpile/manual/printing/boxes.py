"""Laying things out before they are drawn, so that a page can be measured."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

_Draw = Callable[[float, float], None]


@dataclass
class Box:
    """Things to draw, each at its place from the box's top left corner."""

    width: float = 0
    height: float = 0
    parts: list[tuple[float, float, _Draw]] = field(default_factory=list)

    def add(self, box: Box, x: float, y: float) -> None:
        self.parts.append((x, y, box.draw))
        self.width, self.height = max(self.width, x + box.width), max(self.height, y + box.height)

    def draw(self, x: float, y: float) -> None:
        for across, down, draw in self.parts:
            draw(x + across, y + down)


def stack(boxes: Sequence[Box], gap: float, centred: bool = False) -> Box:
    whole, widest = Box(), max(box.width for box in boxes)
    for box in boxes:
        if box.height:
            whole.add(box, (widest - box.width) / 2 if centred else 0, whole.height + gap * bool(whole.parts))
    return whole


def flow(boxes: Sequence[Box], gap: float, width: float = float("inf"), leading: float = 0) -> Box:
    """Side by side, going on in a new row at `width`."""
    whole, x, y = Box(), 0.0, 0.0
    for box in boxes:
        if x and x + box.width > width + 0.01:
            x, y = 0, whole.height + leading
        whole.add(box, x, y)
        x += box.width + gap
    return whole
