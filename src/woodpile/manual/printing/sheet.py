"""The reference sheet: ranking, combinations, play and payments, as large as one page allows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from woodpile.engine.options import spell
from woodpile.manual.printing.paper import INK, RED, RULE, SOFT, TINT, Paper, Type
from woodpile.table import Game, picture
from woodpile.table.picture import Data
from woodpile.words import listing, tr

_MARGIN: Final = 13.0
#: The sizes to try, from the largest.
_SCALES: Final = [1.24 - 0.04 * step for step in range(16)]

_Draw = Callable[[float, float], None]


@dataclass
class _Box:
    """Things to draw, each at its place from the box's top left corner."""

    width: float = 0
    height: float = 0
    parts: list[tuple[float, float, _Draw]] = field(default_factory=list)

    def add(self, box: _Box, x: float, y: float) -> None:
        self.parts.append((x, y, box.draw))
        self.width, self.height = max(self.width, x + box.width), max(self.height, y + box.height)

    def draw(self, x: float, y: float) -> None:
        for across, down, draw in self.parts:
            draw(x + across, y + down)


def _stack(boxes: Sequence[_Box], gap: float, centred: bool = False) -> _Box:
    whole, widest = _Box(), max(box.width for box in boxes)
    for box in boxes:
        if box.height:
            whole.add(box, (widest - box.width) / 2 if centred else 0, whole.height + gap * bool(whole.parts))
    return whole


def _flow(boxes: Sequence[_Box], gap: float, width: float = float("inf"), leading: float = 0) -> _Box:
    """Side by side, going on in a new row at `width`."""
    whole, x, y = _Box(), 0.0, 0.0
    for box in boxes:
        if x and x + box.width > width + 0.01:
            x, y = 0, whole.height + leading
        whole.add(box, x, y)
        x += box.width + gap
    return whole


class _Layout:
    """The sheet at one `scale`."""

    def __init__(self, pdf: Paper, game: Game, about: Data, scale: float) -> None:
        self.pdf, self.game, self.about, self.scale = pdf, game, about, scale
        self.width = pdf.w - 2 * _MARGIN
        self.body = Type("Times", "", 9.6 * scale)
        self.caption = Type("Helvetica", "", 6.4 * scale, SOFT)
        self.label = Type("Helvetica", "B", 7.4 * scale)
        self.piece_width = scale * (7.6 if pdf.style.ratio < 3 else 6.8)

    def text(self, type_: Type, text: str, width: float, centred: bool = False) -> _Box:
        lines = [
            _Box(self.pdf.measure(type_, line), type_.leading, [(0, 0, partial(self.pdf.put, type_, line))])
            for line in self.pdf.lines(type_, text, width)
        ]
        return _stack(lines, 0, centred) if lines else _Box()

    def line(self, width: float) -> _Box:
        return _Box(width, 0.2, [(0, 0, lambda x, y: self.pdf.stroke(x, y, x + width, y, RULE))])

    def pieces(self, codes: Sequence[str], caption: str, room: float) -> _Box:
        """Pieces over a caption, which may be as wide as they are, or as `room`."""
        width = self.piece_width
        draws = [partial(self.pdf.piece, code, width=width) for code in codes]
        row = _flow([_Box(width, width * self.pdf.style.ratio, [(0, 0, draw)]) for draw in draws], 0.45)
        words = self.text(self.caption, caption, max(row.width, room * self.scale), centred=True)
        return _stack([row, words], 0.9, centred=True)

    def section(self, title: str, content: _Box, width: float, note: str = "") -> _Box:
        name = self.text(Type("Helvetica", "B", 8.2 * self.scale, RED), title.upper(), width)
        aside = self.text(Type("Helvetica", "", 7.6 * self.scale, SOFT), note, width - name.width - 3)
        head = _Box()
        head.add(name, 0, 0)
        head.add(aside, name.width + 3, 0.2)
        return _stack([_stack([head, self.line(width)], 0.7), content], 2.2 * self.scale)

    def header(self) -> _Box:
        game, declared = self.game, self.game._definition
        changed = [
            f"{tr(declared.options[name].title)}: {spell(value)}"
            for name, value in game.options.items()
            if value != declared.options[name].default and name != "players"
        ]
        facts = [tr(declared.country), tr("{n} players", n=game.seats), *(changed or [tr("Standard rules")])]
        return _stack(
            [
                self.text(Type("Times", "B", 27, INK), game.title, self.width),
                self.text(Type("Times", "I", 11.5), tr(declared.summary), self.width),
                self.text(Type("Helvetica", "", 8, SOFT), " · ".join(facts), self.width),
            ],
            0.6,
        )

    def ranking(self) -> _Box:
        suits = []
        for suit in self.about["suits"]:
            # A card that is named by its number needs no caption.
            names = [
                [name for code in rank if not (name := self.about["pieces"][code]["name"])[0].isdigit()]
                for rank in suit["ranks"]
            ]
            ranks = [
                self.pieces(rank, listing(list(dict.fromkeys(named))), 11.5)
                for rank, named in zip(suit["ranks"], names, strict=True)
            ]
            row = _flow(ranks, (3.6 if any(names) else 0.8) * self.scale, self.width, 2)
            suits.append(_stack([self.text(self.label, suit["name"], self.width), row], 1))
        content = _flow(suits, 6 * self.scale, self.width, 2.4 * self.scale)
        return self.section(tr("Ranking"), content, self.width, self.about["chart_note"])

    def combinations(self) -> _Box:
        sorts = []
        for sort in self.about["combinations"]:
            members = [self.pieces(each["pieces"], each["label"], 16) for each in sort["members"]]
            row = _flow(members, 3.2 * self.scale, self.width, 2)
            rule = self.text(
                self.body._replace(size=8.6 * self.scale), sort["rule"], max(row.width, 38 * self.scale)
            )
            sorts.append(_stack([row, rule], 0.8))
        content = _flow(sorts, 7 * self.scale, self.width, 3 * self.scale)
        return self.section(tr("Combinations"), content, self.width) if sorts else _Box()

    def points(self, sentences: Sequence[str], width: float) -> _Box:
        dot = self.text(self.body._replace(colour=RED), "•", width)
        return _stack([_flow([dot, self.text(self.body, each, width - 3.2)], 1.6) for each in sentences], 0.9)

    def table(self, rows: Sequence[Sequence[object]], width: float) -> _Box:
        if not rows:
            return _Box()
        pdf, plain = self.pdf, self.label._replace(style="", size=min(self.label.size, 8))
        first = max(pdf.measure(plain, str(row[0])) for row in rows) + 3
        step, height = (width - first) / (len(rows[0]) - 1), plain.leading + 2

        def draw(x: float, y: float) -> None:
            pdf.set_fill_color(*TINT)
            pdf.rect(x, y, width, height, style="F")
            for number, (name, *figures) in enumerate(rows):
                top, type_ = y + number * height, plain._replace(style="B") if number else plain
                pdf.put(plain, str(name), x + 1.5, top + 1)
                for place, figure in enumerate(figures):
                    pdf.put(
                        type_, str(figure).replace("-", "−"), x + first + (place + 0.5) * step, top + 1, 0.5
                    )
                pdf.stroke(x, top + height, x + width, top + height, RULE)

        return _Box(width, height * len(rows), [(0, 0, draw)])

    def crib(self) -> _Box:
        if self.game._definition.crib is None:
            return _Box()
        crib, gap = self.game._definition.crib(self.game._rules), 8
        width = (self.width - gap) / 2
        pay = _stack([self.points(crib.pay, width), self.table(crib.table, width)], 2.2)
        play = self.points(crib.play, width)
        return _flow([self.section(tr("Play"), play, width), self.section(tr("Payments"), pay, width)], gap)

    def page(self) -> _Box:
        return _stack([self.header(), self.ranking(), self.combinations(), self.crib()], 4.6 * self.scale)


def add_sheet(pdf: Paper, game: Game) -> None:
    pdf.add_page()
    about, foot = picture.of_game(game), pdf.h - _MARGIN
    for scale in _SCALES:
        page = _Layout(pdf, game, about, scale).page()
        if _MARGIN + page.height <= foot - 1:
            break
    page.draw(_MARGIN, _MARGIN - 2)
    note = tr(
        "Woodpile. For the full rules, and which are attested or reconstructed: woodpile rules {game}",
        game=game.name,
    )
    pdf.put(Type("Helvetica", "", 6.5, SOFT), note, _MARGIN, foot)
