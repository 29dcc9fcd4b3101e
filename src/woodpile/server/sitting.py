"""A match at a table, as a value: each change gives a new one, to be saved before anybody sees it."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace

from woodpile.errors import WoodpileError
from woodpile.table import Deal, Game, Move, checks
from woodpile.table.match import closes_match, default_names, next_dealer, shares
from woodpile.table.turns import last_turn_start, take_back_turn
from woodpile.words import tr


@dataclass(frozen=True)
class Seat:
    """A bot's seat, or that of the person whose token has the hash `player`."""

    name: str
    bot: str | None = None
    player: str | None = None


@dataclass(frozen=True)
class Sitting:
    """`deal` is the match's latest, its `number` counted from 1. `earlier` has the chips before it."""

    id: str
    game: Game
    seats: tuple[Seat, ...]
    length: int
    version: int
    number: int
    earlier: list[int]
    deal: Deal
    luck: int

    @staticmethod
    def against_bots(game: Game, player: str, bot: str, length: int) -> Sitting:
        names = default_names(game.seats)
        seats = (Seat(names[0], player=player), *(Seat(name, bot=bot) for name in names[1:]))
        return Sitting(
            secrets.token_hex(8),
            game,
            seats,
            length,
            1,
            1,
            [0] * game.seats,
            *_fresh(game, next_dealer(game, None, None, 0), 0),
        )

    @property
    def over(self) -> bool:
        return closes_match(self.deal, self.number, self.length)

    @property
    def totals(self) -> list[int]:
        """The chips of the finished deals."""
        if not self.deal.over:
            return self.earlier
        parts = [self.earlier, self.deal.payoffs, *([shares(self.deal)] if self.over else [])]
        return [sum(chips) for chips in zip(*parts, strict=True)]

    def seat_of(self, player: str | None) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if player and seat.player == player), None)

    def after_move(self, seat: int, move: Move | str) -> Sitting:
        if self.deal.turn not in (seat, None):
            raise WoodpileError(tr("It is not your turn."))
        deal = self.deal.copy()
        deal.play(move)
        return replace(self, deal=deal, version=self.version + 1)

    def can_undo(self, seat: int) -> bool:
        return not self.deal.over and last_turn_start(self.deal, seat) is not None

    def after_undo(self, seat: int) -> Sitting:
        if self.deal.over:
            raise WoodpileError(tr("The deal is over and all hands have been shown, so it stands."))
        deal = self.deal.copy()
        take_back_turn(deal, seat)
        return replace(self, deal=deal, version=self.version + 1)

    def after_next_deal(self) -> Sitting:
        if self.over:
            raise WoodpileError(tr("The match is over."))
        deal, luck = _fresh(
            self.game, next_dealer(self.game, self.deal, None, self.number), self.deal.next_carry
        )
        changes = replace(self, number=self.number + 1, earlier=self.totals, deal=deal, luck=luck)
        return replace(changes, version=self.version + 1)


def _fresh(game: Game, dealer: int, carry: int) -> tuple[Deal, int]:
    """A deal shuffled by the operating system, and the seed of its chance moves."""
    shuffled, luck = game.deal(dealer=dealer, carry=carry), checks.seed(None)
    return game.deal(luck, hands=shuffled.hands, stock=shuffled.stock, dealer=dealer, carry=carry), luck
