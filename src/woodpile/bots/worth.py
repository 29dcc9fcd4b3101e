"""What `master` says of a move."""

from __future__ import annotations

from dataclasses import dataclass

from woodpile.table import Move


@dataclass(frozen=True)
class Worth:
    """What a `move` is worth: the seat's `chips` at the end of the deal, give or take `margin` (95%).

    `loss` is how far it is behind the best move. It is measured on the same deals, so that its
    `loss_margin` is mostly much the smaller. A figure that was not `searched` is the network's guess: its
    margins are not known, and are given as 0.
    """

    move: Move
    chips: float
    margin: float
    loss: float
    loss_margin: float
    searched: bool = True
