"""One deal, with all its secrets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import rng
from woodpile.engine.choices import Choices
from woodpile.engine.moves import Move
from woodpile.engine.observing.observer import Observer
from woodpile.engine.pack import Kinds
from woodpile.engine.sight import look
from woodpile.engine.state import CHANCE, NONE, OVER, Rules, State
from woodpile.engine.story import NO_SEAT
from woodpile.errors import IllegalMoveError, NotationError, WoodpileError
from woodpile.table import checks
from woodpile.table.notation import read_moves
from woodpile.table.payment import Payment, itemise
from woodpile.table.view import View
from woodpile.words import tr, trn
from woodpile.words.typed import quoted

if TYPE_CHECKING:
    from woodpile.table.game import Game

#: What decides a deal's chance moves: a seed, and the deal's number among those of that seed.
Luck = tuple[int, int]


@final
class Deal:
    """One deal of a game. `Game.deal` and `Match.next_deal` make them.

    A deal knows every hand, so players and bots are given only a `view` of it. `game`, `dealer` and
    `carry` are those that it started with. It can be pickled and copied at any point.
    """

    def __init__(self, game: Game, dealt: vec[i64], dealer: int, carry: int, luck: Luck | None) -> None:
        rules: Rules = game._rules
        self.game: Final = game
        self.dealer: Final = dealer
        self.carry: Final = carry
        self._rules: Final = rules
        self._dealt: Final = dealt
        #: With `None`, the caller makes the chance moves.
        self._luck = luck
        self._moves: Final[list[Move]] = []
        #: The pieces so far of an ordered move that is being made.
        self._partial: Kinds = ()
        self._state: Final = rules.new_state(False)
        #: Whether the state's `choices` are from before its last move.
        self._stale = True
        #: A second state that keeps the story and the ledger. It catches up only when they are wanted.
        self._told: Observer | None = None
        self._told_moves = 0
        self._state.begin(dealt, dealer, carry)
        self._make_chance_moves()

    @property
    def turn(self) -> int | None:
        """The seat to move, `woodpile.CHANCE`, or `None` once the deal is over."""
        return None if self._state.turn == OVER else int(self._state.turn)

    @property
    def over(self) -> bool:
        """Whether the deal has ended."""
        return self._state.turn == OVER

    @property
    def hands(self) -> list[str]:
        """Each seat's hand as it was dealt."""
        rules = self._rules
        hands: list[str] = []
        for seat in range(rules.seats):
            start = rules.hand_start(seat, self.dealer)
            hand = self._dealt[start : start + rules.hand_size(seat, self.dealer)]
            hands.append(rules.pack.spell(sorted([int(kind) for kind in hand])))
        return hands

    @property
    def stock(self) -> str:
        """The pieces that were not dealt, top first."""
        return self._rules.pack.spell([int(kind) for kind in self._dealt[self._rules.stock_start() :]])

    @property
    def history(self) -> list[Move]:
        """The moves so far, those of chance included."""
        return list(self._moves)

    def legal_moves(self) -> list[Move]:
        """Each distinct legal move once. There are none when the deal is over, or waits for a shuffle."""
        legal = self._state.spell_all(self._legal())
        if self._state.turn != CHANCE:
            return legal
        return [] if self._rules.book.verbs[legal[0].verb].ordered else list(dict.fromkeys(legal))

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        """The throws or tosses that chance may make now, with their probabilities. A shuffle is
        not listed.
        """
        if self._state.turn != CHANCE:
            return []
        ways = self._state.spell_all(self._legal())
        return [(move, ways.count(move) / len(ways)) for move in self.legal_moves()]

    def play(self, move: object) -> None:
        """Makes a move, given as a `Move` or as text.

        Raises a `WoodpileError` that names the rule if it cannot be made, and then changes nothing.
        """
        state = self._state
        if (
            isinstance(move, Move)
            and state.turn >= 0
            and self._legal().has(move.number)
            and state.spell(move.number) is move
        ):
            self._make(move)
        elif isinstance(move, (Move, str)):
            self._play_text(str(move))
        else:
            raise NotationError(tr("A move is a Move or its text, not {value}.", value=quoted(move)))

    def undo(self) -> None:
        """Takes back the caller's last move, and any chance moves that the deal made after it."""
        verbs = self._rules.book.verbs
        length = len(self._moves) - 1
        while length >= 0 and self._luck is not None and verbs[self._moves[length].verb].chance:
            length -= 1
        if length < 0:
            raise WoodpileError(tr("There is no move to take back."))
        self._replay(self._steps(0, length))

    def copy(self) -> Deal:
        """An independent deal at the same point, which will have the same luck."""
        return resume(
            self.game,
            list(self._dealt),
            self.dealer,
            self.carry,
            self._luck,
            self._steps(0, len(self._moves)),
        )

    def _successor(self) -> Deal:
        """A copy that takes over the story so far, for a caller who goes on with the copy alone."""
        deal = self.copy()
        deal._told, deal._told_moves, self._told = self._told, self._told_moves, None
        return deal

    def view(self, seat: object) -> View:
        """What a seat has seen of the deal so far; `None` gives a spectator's view."""
        if seat is None:
            return View(self.game, look(self._follow(), NO_SEAT))
        if not (type(seat) is int and 0 <= seat < int(self._rules.seats)):
            seat = checks.number("seat", seat, 0, self._rules.seats - 1)
        return View(self.game, look(self._follow(), seat))

    @property
    def payments(self) -> list[Payment]:
        """Who has paid whom so far, how much and why."""
        return [itemise(entry) for entry in self._tell().ledger.entries if entry.amount != 0]

    @property
    def payoffs(self) -> list[int]:
        """Each seat's chips won or lost, once the deal is over."""
        return self._ended().ledger.chips()

    @property
    def next_dealer(self) -> int | None:
        """Who deals next, once the deal is over; `None` where a die decides."""
        seat = self._ended().next_dealer
        return None if seat == NONE else int(seat)

    @property
    def next_carry(self) -> int:
        """What the next deal brings from this one, once it is over."""
        return self._ended().next_carry

    @property
    def ends_match(self) -> bool:
        """Whether the deal is over in a way that ends its match early."""
        return self._state.turn == OVER and self._state.ends_match

    def _ended(self) -> State:
        if self._state.turn != OVER:
            raise WoodpileError(tr("The deal is not over yet."))
        return self._state

    def _legal(self) -> Choices:
        if self._stale:
            self._state.legal()
            self._stale = False
        return self._state.choices

    def _make(self, move: Move) -> None:
        """Makes a legal move of one step."""
        self._state.apply(move.number)
        self._moves.append(move)
        self._stale = True
        if self._state.turn == CHANCE:
            self._make_chance_moves()

    def _play_text(self, text: str) -> None:
        if self.over:
            raise IllegalMoveError(tr("The deal is over."))
        book = self._rules.book
        exact = book.by_text.get(text)
        if exact is not None and self._legal().has(exact.number) and not book.verbs[exact.verb].ordered:
            self._make(exact)
            return
        seat = self._state.turn
        length = len(self._moves)
        try:
            for made, move in enumerate(read_moves(self, text)):
                if self._state.turn != seat:
                    raise IllegalMoveError(
                        trn(
                            "Too many: this turn takes only one.", "Too many: this turn takes only {n}.", made
                        )
                    )
                self._play_read(move)
        except WoodpileError:
            if len(self._moves) != length or self._state.midway:
                self._replay(self._steps(0, length))
            raise

    def _play_read(self, move: Move) -> None:
        book = self._rules.book
        if not book.verbs[move.verb].ordered:
            legal = self.legal_moves()
            if move not in legal:
                raise IllegalMoveError(self._state.refusal(move))
            self._make(legal[legal.index(move)])
            return
        refusal = IllegalMoveError(self._state.refusal(move))
        for index, step in enumerate(book.steps(move)):
            if not self._legal().has(step) or self._state.midway != (index > 0):
                raise refusal
            self._step(step)
        if self._state.midway:
            raise refusal

    def _step(self, step: i64) -> None:
        """Makes a legal step, and enters its move in the history once that is whole."""
        move = self._state.spell(step)
        self._state.apply(step)
        self._stale = True
        if self._state.midway or self._partial:
            self._partial += move.kinds
            if self._state.midway:
                return
            move = self._rules.book.find(move.verb, self._partial)
            self._partial = ()
        self._moves.append(move)

    def _make_chance_moves(self) -> None:
        while self._state.turn == CHANCE and self._luck is not None:
            dice = rng.Random(rng.derive(self._luck[0], "luck"))
            dice.select(self._luck[1], len(self._moves))
            self._step(self._state.random_move(dice))
            while self._state.midway:
                self._step(self._state.random_move(dice))

    def _take_luck(self, luck: Luck) -> None:
        """Has a deal that waited for its chance moves make them itself from now on."""
        self._luck = luck
        self._make_chance_moves()

    def _steps(self, start: int, stop: int) -> list[int]:
        """The steps of this part of the history."""
        return [step for move in self._moves[start:stop] for step in self._rules.book.steps(move)]

    def _replay(self, steps: list[int]) -> None:
        """Starts again and makes `steps`, which are legal, without checking them."""
        self._moves.clear()
        self._partial = ()
        self._state.begin(self._dealt, self.dealer, self.carry)
        self._stale = True
        self._told = None
        for step in steps:
            self._step(step)
        self._make_chance_moves()

    def _tell(self) -> State:
        return self._follow().state

    def _follow(self) -> Observer:
        told = self._told
        if told is None:
            told = self._told = self.game._observer(told=True, extras=True)
            told.begin(self._dealt, self.dealer, self.carry)
            self._told_moves = 0
        elif self._told_moves == len(self._moves):
            return told
        for step in self._steps(self._told_moves, len(self._moves)):
            told.state.trail.append(told.state.outlook())
            told.apply(step)
        self._told_moves = len(self._moves)
        return told

    def __repr__(self) -> str:
        state = "over" if self.over else f"turn={self.turn}"
        return f"<Deal of {self.game.name}: {len(self._moves)} moves, {state}>"

    def __reduce__(self) -> tuple[object, ...]:
        start = (self.game, [int(kind) for kind in self._dealt], self.dealer, self.carry, self._luck)
        return resume, (*start, self._steps(0, len(self._moves)))


def resume(
    game: Game, dealt: list[int], dealer: int, carry: int, luck: Luck | None, steps: list[int]
) -> Deal:
    """The deal that has reached the end of `steps`, which are known to be legal."""
    deal = Deal(game, vec[i64](dealt), dealer, carry, None)
    for step in steps:
        deal._step(step)
    if luck is not None:
        deal._take_luck(luck)
    return deal
