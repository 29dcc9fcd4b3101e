"""The common trick: a lead, then each other player beats it or puts as many pieces face down."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.moves import UNLISTED, Move, Verb
from woodpile.engine.plays import PLAY, PlayTable
from woodpile.engine.state import NONE, Rules, State
from woodpile.engine.story import Event, hand_of
from woodpile.words import mark, tr, trn

DOWN: Final = Verb("down", mark("Put down"), repeats=True)


def played_by(seat: int) -> str:
    """The place of a seat's pieces in the trick."""
    return f"played{seat}"


def won_by(seat: int) -> str:
    """The place of the tricks that a seat has won."""
    return f"won{seat}"


class TrickRules(Rules):
    """Rules for a game of tricks. `leads` are the numbers of the plays that its options allow.

    The table's book must have had `add_each(DOWN)`.
    """

    def __init__(
        self,
        table: PlayTable,
        sizes: Sequence[int],
        leads: Sequence[int],
        copies: Sequence[int] | None = None,
    ) -> None:
        super().__init__(table, sizes, copies)
        self.leads: Final = table.select(leads)
        self.first_down: Final = table.book.find(DOWN.word, (0,)).number


class TrickState(State):
    """A deal of tricks. A game says how it ends in `settle`, and may extend the other hooks."""

    def __init__(self, rules: TrickRules, told: bool) -> None:
        super().__init__(rules, told)
        self.table: Final = rules.table
        self.leads: Final = rules.leads
        self.first_down: Final = rules.first_down
        #: Tricks won by each seat: a trick of k pieces each counts k.
        self.tricks: Final = bits.zeros(rules.seats)
        #: Pieces in each hand before this trick.
        self.left: i64 = 0
        self.leader: i64 = 0
        #: The play that was led, and how many pieces it has. `NONE` and 0 before the lead.
        self.lead: i64 = NONE
        self.size: i64 = 0
        #: The best play so far, and its seat.
        self.best: i64 = NONE
        self.holder: i64 = 0
        #: Pieces that the seat to move has already put down in this trick.
        self.downed: i64 = 0

    # Hooks

    def may_beat(self) -> bool:
        """Whether the seat to move may beat the trick, if it has the pieces."""
        return True

    def why_barred(self) -> str:
        """The rule by which `may_beat` is false."""
        raise NotImplementedError

    def why_no_play(self, move: Move) -> str:
        """Why pieces from the hand are no play under these options."""
        raise NotImplementedError

    def won(self) -> None:
        """Called when `holder` has won a trick, which `tricks` and `left` already count."""

    def settle(self) -> None:
        """Makes the final payments and finishes the deal. The last trick's fields are still set."""
        raise NotImplementedError

    # Playing

    def open(self) -> None:
        for seat in range(self.seats):
            self.tricks[seat] = 0
        self.left = self.rules.sizes[0]
        self.start_trick(self.dealer)

    def start_trick(self, leader: i64) -> None:
        self.turn = self.leader = leader
        self.lead = self.best = NONE
        self.size = self.downed = 0

    def offer(self) -> None:
        if self.size == 0:
            self.offer_plays(self.leads, 0)
            return
        if self.downed == 0 and self.may_beat():
            self.offer_plays(self.table.beaters, self.best * self.table.words)
        self.choices.add_bits(self.first_down, self.hands.held(self.turn))

    def apply(self, move: i64) -> None:
        seat = self.turn
        if self.told:
            self._tell_of(self.rules.book.moves[move])
        if move >= self.first_down:
            self.hands.remove(seat, move - self.first_down)
            self.downed += 1
            if self.downed < self.size:
                return
            self.downed = 0
        else:
            for index in range(self.table.starts[move], self.table.starts[move + 1]):
                self.hands.remove(seat, self.table.pieces[index])
            if self.size == 0:
                self.lead = move
                self.size = self.table.size(move)
            self.best = move
            self.holder = seat
        self.turn = self.after(seat)
        if self.turn == self.leader:
            self._close_trick()

    def _close_trick(self) -> None:
        self.tricks[self.holder] += self.size
        self.left -= self.size
        if self.told:
            self._tell_of_trick()
        self.won()
        if self.left == 0:
            self.settle()
        else:
            self.start_trick(self.holder)

    # Telling

    def _tell_of(self, move: Move) -> None:
        seat = int(self.turn)
        hand, played = (hand_of(seat),), played_by(seat)
        if move.verb == DOWN.word:
            text = mark("{who} put down {pieces}.")
            self.story.append(Event("down", seat, text, move.kinds, hand, played, seat, move))
        elif self.size == 0:
            text = mark("{who} led {pieces}.")
            self.story.append(Event("lead", seat, text, move.kinds, hand, played, move=move))
        else:
            text = mark("{who} beat it with {pieces}.")
            self.story.append(Event("beat", seat, text, move.kinds, hand, played, move=move))

    def _tell_of_trick(self) -> None:
        seat = int(self.holder)
        played = tuple([played_by((self.leader + step) % self.seats) for step in range(self.seats)])
        text = (
            mark("{who} won the trick.") if self.size == 1 else mark("{who} won the trick, which counts {n}.")
        )
        self.story.append(Event("trick", seat, text, (), played, won_by(seat), n=self.size))

    def public(self) -> dict[str, int]:
        facts = {f"tricks{seat}": int(self.tricks[seat]) for seat in range(self.seats)}
        facts["left"] = self.left
        facts["best"] = self.best
        facts["holder"] = self.holder
        facts["owed"] = self.size - self.downed
        facts["downed"] = self.downed
        return facts

    def refusal(self, move: Move) -> str:
        if move.verb != DOWN.word and move.verb != PLAY.word:
            return super().refusal(move)
        if move.verb == DOWN.word and self.size == 0:
            return tr("The leader must play face up; only those who follow may put pieces down.")
        for kind in move.kinds:
            if self.hands.count(self.turn, kind) < move.kinds.count(kind):
                missing = self.rules.pack.name(kind), self.rules.pack.pieces[kind].code
                if self.hands.count(self.turn, kind) == 0:
                    return tr("There is no {piece} ({code}) in the hand.", piece=missing[0], code=missing[1])
                return tr("The hand has too few of {piece} ({code}).", piece=missing[0], code=missing[1])
        if self.size == 0:
            return self.why_no_play(move)
        if self.downed > 0:
            return tr("Once one piece is put down, the rest must go down too.")
        return self._why_no_beat(move) if self.may_beat() else self.why_barred()

    def _why_no_beat(self, move: Move) -> str:
        best = self.table.plays[self.best]
        mine, theirs = self.table.describe(move.kinds), self.table.describe(best.kinds)
        if len(move.kinds) != self.size:
            return trn(
                "One piece was led, so everyone plays or puts down exactly one.",
                "{n} pieces were led, so everyone plays or puts down exactly {n}.",
                self.size,
            )
        if move.number == UNLISTED or self.table.plays[move.number].ladder is not best.ladder:
            return tr(
                "{mine} cannot beat {theirs}. {rule}", mine=mine, theirs=theirs, rule=tr(best.ladder.rule)
            )
        if self.table.plays[move.number].rank == best.rank:
            return tr(
                "{mine} only equals {theirs}, and an equal play does not beat.", mine=mine, theirs=theirs
            )
        return tr("{mine} ranks below {theirs}, so it does not beat it.", mine=mine, theirs=theirs)
