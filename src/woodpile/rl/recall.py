"""All that a seat has seen, in order, as numbers: OpenSpiel's information state tensor."""

from __future__ import annotations

from hashlib import blake2b
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from woodpile.encoding.layout import layout, places_of
from woodpile.engine.pack import HIDDEN, Kinds
from woodpile.engine.story import NO_SEAT, Event
from woodpile.rl.texts import all_seen
from woodpile.table import Game, View
from woodpile.table.internals import rules_of, sight_of

_EVENT_KINDS = ("deal", "lead", "beat", "down", "trick", "fetch", "discard", "clear", "say", "note")
_DIGEST_BITS = 64


class Recall:
    """Writes a view into `tensor`, of which `parts` are windows. It reads nothing but the view.

    The part `events` has `rows` rows, each cut into `columns`. Where a deal has more events than that, the
    part `overflow` has a digest of them all, so that two courses of play still differ.
    """

    def __init__(self, game: Game, rows: int) -> None:
        rules = rules_of(game)
        self._layout = layout(game)
        verbs = [word for verb in rules.book.verbs.values() for word in (verb.word, verb.veil) if word]
        suffixes = sorted({suffix for each in rules.book.suffixes.values() for suffix in each if suffix})
        self._verbs = list(dict.fromkeys(verbs + [move.verb for move in rules.book.moves]))
        self._suffixes = suffixes
        widths = {
            "seat": game.seats + 1,
            "kind": len(_EVENT_KINDS) + 1,
            "verb": len(self._verbs),
            "suffix": len(suffixes),
            "pieces": rules.pack.size + 1,
        }
        self.columns = places_of(widths)
        width = sum(widths.values())
        sizes = {
            "seat": game.seats,
            "observation": self._layout.size,
            "events": rows * width,
            "overflow": _DIGEST_BITS,
        }
        self.tensor = np.zeros(sum(sizes.values()), np.float32)
        self.parts = {name: self.tensor[place] for name, place in places_of(sizes).items()}
        self.parts["events"] = self.parts["events"].reshape(rows, width)

    def write(self, seat: int, view: View | None) -> None:
        """There is no view while the pack is being dealt."""
        self.tensor[:] = 0
        self.parts["seat"][seat] = 1
        if view is None:
            return
        self.parts["observation"][:] = self._layout.observe(view)
        rows = iter(self.parts["events"])
        for event in sight_of(view).events:
            named = event.move.kinds if event.move is not None and event.move.kinds else event.kinds
            for number, run in enumerate(_runs(named)):
                if (row := next(rows, None)) is None:
                    digest = blake2b(all_seen(view).encode(), digest_size=_DIGEST_BITS // 8).digest()
                    self.parts["overflow"][:] = np.unpackbits(np.frombuffer(digest, np.uint8))
                    return
                if number == 0:
                    self._describe(event, row)
                pieces = row[self.columns["pieces"]]
                for kind in run:
                    pieces[-1 if kind == HIDDEN else kind] += 1

    def _describe(self, event: Event, row: NDArray[np.float32]) -> None:
        row[self.columns["seat"]][-1 if event.seat == NO_SEAT else event.seat] = 1
        row[self.columns["kind"]][_EVENT_KINDS.index(event.kind) if event.kind in _EVENT_KINDS else -1] = 1
        if event.move is not None:
            row[self.columns["verb"]][self._verbs.index(event.move.verb)] = 1
            if event.move.suffix:
                row[self.columns["suffix"]][self._suffixes.index(event.move.suffix)] = 1


def _runs(kinds: Kinds) -> list[Kinds]:
    """The pieces, cut wherever they leave the pack's order. Counts of each run then keep their order."""
    cuts = [place for place in range(1, len(kinds)) if kinds[place] < kinds[place - 1]]
    return [kinds[start:stop] for start, stop in pairwise([0, *cuts, len(kinds)])]
