"""The half of `thinking.py` that runs in each checkout: it appraises the positions that it reads, as JSON."""

from __future__ import annotations

import json
import sys
import time

import woodpile


def view_of(name: str, seed: int, moves: list[str]) -> woodpile.View:
    deal = woodpile.load(name).deal(seed=seed)
    for move in moves:
        deal.play(move)
    assert deal.turn is not None
    return deal.view(deal.turn)


def main() -> None:
    from woodpile.bots.master import Master

    for line in sys.stdin:
        position, seed = json.loads(line)
        view, master = view_of(*position), Master(seed)
        master.scores(view)  # reads the weights
        start = time.process_time()
        worths = master.appraise(view)
        seconds = time.process_time() - start
        print(json.dumps([seconds, {str(w.move): (w.loss, w.loss_margin) for w in worths}]), flush=True)


if __name__ == "__main__":
    main()
