"""Pieces, events and results for the terminal, drawn from the same data as in the browser."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from woodpile.art import STYLES
from woodpile.art.ink import Sketch
from woodpile.engine.options import spell
from woodpile.table import Game, picture
from woodpile.table.picture import Data
from woodpile.words import signed, tr
from woodpile.words.typed import printable

ACCENT = "#e3b566"


def new_console() -> Console:
    """A console on which text is only ever text."""
    return Console(markup=False, highlight=False, emoji=False)


def grid(*heads: str, numbers: Sequence[int] = ()) -> Table:
    """A plain table. The columns at the places `numbers` are aligned right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, header_style="bold")
    for place, head in enumerate(heads):
        table.add_column(head, justify="right" if place in numbers else "left", overflow="fold")
    return table


def heading(game: Game) -> Text:
    options = tr(", ").join(f"{name} {spell(value)}" for name, value in game.options.items())
    return Text.assemble((f"{game.title} {game._definition.native}", "bold"), "\n", (options, "dim"))


def _inked(sketch: Sketch) -> Text:
    lines = (Text.assemble(*[(text, f"{ink} on {paper}") for text, ink, paper in line]) for line in sketch)
    return Text("\n").join(lines)


class Drawing:
    """Draws one game for players of these `names`."""

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self.about = picture.of_game(game)
        self.names = [printable(name) for name in names]
        self._style = STYLES[self.about["art"]]

    def pieces(self, codes: Iterable[str | None]) -> Text:
        return Text(" ").join(
            Text("[ ? ]", "dim") if c is None else _inked(self._style.badge(c)) for c in codes
        )

    def told(self, told: Data) -> str:
        """A sentence with its seat's name put in."""
        text: str = told["text"]
        return text if told["seat"] is None else text.replace("{who}", self.names[told["seat"]])

    def event(self, event: Data, seat: int | None = None) -> Text:
        """One line of the story. With `seat`, what others put face down stays so."""
        veiled = seat is not None and event["seat"] != seat
        codes = [None if veiled and piece["down"] else piece["code"] for piece in event["pieces"]]
        style = {"trick": "bold", "note": ACCENT, "down": "dim"}.get(event["kind"], "")
        line = Text.assemble("  ", (self.told(event), style), "  " if codes else "", self.pieces(codes))
        return line + "\n" if event["kind"] == "trick" else line

    def seats(self, view: Data, totals: Sequence[int]) -> Text:
        """One line for each seat: its chips, and what its zones say."""
        width = max(Text(name).cell_len for name in self.names)
        lines = []
        for seat, name in enumerate(self.names):
            labels = [
                z["label"]
                for z in reversed(view["zones"])
                if z["seat"] == seat and z["kind"] in ("pile", "badge")
            ]
            line = Text(f"  {name}", "bold" if seat == view["seat"] else "")
            line.pad_right(width + 2 - line.cell_len)
            lines.append(
                line + f" {signed(totals[seat] + view['chips'][seat]):>5}   " + tr(", ").join(labels)
            )
        return Text("\n").join(lines)

    def hand(self, view: Data, width: int) -> RenderableType:
        """The seat's own pieces standing in a row, with those that are lifted marked."""
        zone = next(z for z in view["zones"] if z["kind"] == "hand" and z["seat"] == view["seat"])
        codes = [piece["code"] for piece in zone["pieces"]]
        across = max(1, (width - 2) // 8)
        rows: list[RenderableType] = []
        for start in range(0, len(codes), across):
            row = Table.grid(padding=(0, 1))
            shown = codes[start : start + across]
            for _code in shown:
                row.add_column(justify="center", width=7)
            row.add_row(*[_inked(self._style.sketch(code)) for code in shown])
            row.add_row(
                *[Text(f"▲ {c}", f"bold {ACCENT}") if c in view["lifted"] else Text(c, "bold") for c in shown]
            )
            row.add_row(*[Text(self.about["pieces"][code]["name"], "dim") for code in shown])
            rows.append(row)
        notes = [
            Text.assemble("  ", self.pieces(note["pieces"]), f" {note['label']}") for note in view["notes"]
        ]
        return Group(*rows, *notes)

    def ranking(self, view: Data) -> RenderableType:
        columns = []
        for suit in self.about["suits"]:
            column = grid(suit["name"], "", tr("Unseen"), numbers=[2])
            for rank in suit["ranks"]:
                pieces = [self.about["pieces"][code] for code in rank]
                unseen = sum(piece["copies"] for piece in pieces) - sum(
                    view["seen"].get(code, 0) for code in rank
                )
                name = tr(", ").join(dict.fromkeys(piece["name"] for piece in pieces))
                column.add_row(self.pieces(rank), name, str(unseen or "✓"), style="" if unseen else "dim")
            columns.append(column)
        return Columns(columns, padding=(1, 4))

    def recall(self, view: Data) -> RenderableType:
        table = grid(tr("The last trick"), "", "")
        for turn in view["recall"]:
            pieces = self.pieces(piece["code"] for piece in turn["pieces"])
            down = any(piece["down"] for piece in turn["pieces"])
            table.add_row(
                self.names[turn["seat"]],
                pieces,
                tr("won") if turn["won"] else tr("face down") if down else "",
            )
        return table if view["recall"] else Text(tr("No trick has been played yet."))

    def hands(self, hands: Sequence[Sequence[str]]) -> Table:
        table = grid(tr("Player"), tr("Hand as dealt"))
        for name, hand in zip(self.names, hands, strict=True):
            table.add_row(name, self.pieces(hand))
        return table

    def payments(self, view: Data) -> RenderableType:
        table = grid(tr("From"), tr("To"), tr("Chips"), tr("Why"), numbers=[2])
        for payment in view["payments"]:
            payer = self.names[payment["payer"]]
            if payment["debtor"] != payment["payer"]:
                payer = tr("{payer}, for {debtor}", payer=payer, debtor=self.names[payment["debtor"]])
            table.add_row(payer, self.names[payment["payee"]], str(payment["amount"]), payment["reason"])
        return table if view["payments"] else Text(tr("Nobody pays."))

    def scores(self, chips: Sequence[int]) -> str:
        return tr(", ").join(
            f"{name} {signed(amount)}" for name, amount in zip(self.names, chips, strict=True)
        )

    def result(self, view: Data) -> RenderableType:
        verdict = Text(self.told(view["result"]), f"bold {ACCENT}")
        return Group(
            verdict,
            "",
            self.payments(view),
            "",
            tr("This deal: {scores}.", scores=self.scores(view["chips"])),
        )
