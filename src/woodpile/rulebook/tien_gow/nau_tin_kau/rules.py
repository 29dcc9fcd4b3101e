"""The play of Nau Tin Kau."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import Verb
from woodpile.engine.plays import PlayTable, singles
from woodpile.engine.state import NONE, Rules, State
from woodpile.engine.story import EVERYONE, STOCK, played_by, won_by
from woodpile.rulebook.common.tiles import TILES, red_pips
from woodpile.words import mark, markn

TABLE: Final = PlayTable(TILES, singles(TILES), playable=False)
DRAW: Final = TABLE.book.add(Verb("draw", mark("Draw")))
_FEWER: Final = Reason(*markn("for one red pip fewer", "for {n} red pips fewer"))

COUNTERS: Final = Counters()
BEATEN: Final = COUNTERS.add("beaten")


@mypyc_attr(allow_interpreted_subclasses=True)
class NauRules(Rules):
    def __init__(self, options: Options) -> None:
        super().__init__(TABLE, [0, 0])
        self.has_tricks = True
        counted = [piece.code != "6-6" or bool(options["red_double_six"]) for piece in TILES.pieces]
        self.red_pips: Final = vec[i64](
            [red_pips(p.code) * c for p, c in zip(TILES.pieces, counted, strict=True)]
        )

    def new_state(self, told: bool) -> State:
        return NauState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class NauState(State):
    def __init__(self, rules: NauRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.drawn: i64 = 0
        self.reds: Final = bits.zeros(2)

    def open(self) -> None:
        self.drawn = self.reds[0] = self.reds[1] = 0

    def offer(self) -> None:
        self.choices.add(DRAW)

    def apply(self, move: i64) -> None:
        seat, tile = self.turn, self.dealt[self.drawn]
        self.drawn += 1
        leads = self.drawn % 2 == 1
        beats = not leads and TABLE.beats(tile, self.dealt[self.drawn - 2])
        if self.told:
            kind, text = "lead" if leads or beats else "down", mark("{who} drew {pieces}.")
            tiles, spelled = (int(tile),), self.spell(move)
            self.tell.draw(
                seat,
                tiles,
                text,
                source=STOCK,
                target=played_by(seat),
                audience=EVERYONE,
                move=spelled,
                kind=kind,
            )
        if not beats:
            self.turn = 1 - seat
        else:
            self.tick(BEATEN)
        if not leads:
            self._take(self.turn)

    def _take(self, seat: i64) -> None:
        reds = (
            self.house.red_pips[self.dealt[self.drawn - 1]] + self.house.red_pips[self.dealt[self.drawn - 2]]
        )
        self.reds[seat] += reds
        if self.told:
            text = mark("{who} took both. Red pips: {n}.")
            played = (played_by(0), played_by(1))
            self.tell.gather(seat, text, sources=played, target=won_by(seat), n=reds)
        if self.drawn == len(self.dealt):
            winner: i64 = NONE
            for each in range(self.seats):
                ahead = self.reds[each] - self.reds[1 - each]
                if ahead > 0:
                    winner = each
                    self.ledger.collect(winner, self.everyone(), ahead, _FEWER, ahead)
            self.finish(winner)

    def public(self) -> dict[str, int]:
        facts = {"size": int(self.drawn % 2), "holder": int(1 - self.turn)}
        return facts | {f"reds{seat}": int(self.reds[seat]) for seat in range(self.seats)}
