"""A game's promise of how little depends on the pieces that nobody has seen.

Rules are code, and code may look at any hand at any time. So one deal in which a record goes wrong shows
nothing about the millions of others, unless the game says what they all have in common.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any


class Secrecy:
    """Promises three things, but for the exceptions that a subclass makes. The conformance suite tests them.

    1. The moves alone decide whose turn it is, when the deal ends, who deals next, and what is paid.
    2. A seat's move names only pieces that it holds. Its other pieces may forbid the move, as under a duty
       to follow suit, but are never what allows it. No other unseen piece has a say.
    3. For the verbs that are `blind`, none of this depends on which piece the move has.

    The pieces of the verbs that are `spent` leave the hand for good, and payments may then also depend on
    who was dealt them. Give none if hands can gain pieces, or lose them otherwise. That promises instead
    that a hand's other pieces do not forbid a move either.
    """

    #: Whether what is `laid_down` is always a whole hand.
    lays_down_all = False

    def __init__(self, spent: Collection[str] = ("play", "down"), blind: Collection[str] = ("down",)) -> None:
        self.spent = frozenset(spent)
        self.blind = frozenset(blind)

    def may_end_unplayed(self, rules: Any) -> bool:
        """Whether some hands end a deal before its first move."""
        return False

    def needs_unseen(self, state: Any, move: int) -> bool:
        """Whether unseen pieces have more say in allowing `move` now than is promised, as for a claim."""
        return False

    def pays_by_unseen(self, state: Any) -> bool:
        """Whether the payments of a finished deal may depend on pieces that no move has named."""
        return False

    def ends_by_own_hand(self, rules: Any) -> bool:
        """Whether the pieces meant by `pays_by_unseen` are no more than two lots.

        They are those `set_aside` and, if the last move `needs_unseen`, the hand that alone decides it.
        """
        return False

    def set_aside(self, rules: Any) -> Sequence[int]:
        """The places in a dealt pack whose pieces are never played, but have a say in the payments."""
        return ()

    def laid_down(self, state: Any) -> Sequence[int]:
        """The pieces that were laid face up to end a finished deal, though no move names them.

        There are none unless it `pays_by_unseen`. They come from the hand that made the last move, and a
        hand of just these would have made it to the same effect. A piece that would be laid down beside them
        would be so from any larger hand too. If they end a deal before its first move, all that matters is
        who was dealt them, and what was `set_aside`.
        """
        return ()

    @property
    def lays_down(self) -> bool:
        """Whether any deal of the game has pieces that are `laid_down`."""
        return type(self).laid_down is not Secrecy.laid_down

    def holds_at(self, state: Any) -> bool:
        """Whether the promises still hold at this point. Nothing is proved from the first at which not."""
        return True
