"""One seat's knowledge of a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from woodpile.engine.moves import Move
from woodpile.engine.rng import Random, derive
from woodpile.engine.sampling.sampler import Sampler
from woodpile.engine.sight import Sight
from woodpile.engine.state import OVER
from woodpile.engine.story import NO_SEAT
from woodpile.table import checks, picture
from woodpile.table.painter import Painter

if TYPE_CHECKING:
    from woodpile.table.deal import Deal
    from woodpile.table.game import Game


class View:
    """What one seat, or a spectator, had seen of a deal when `Deal.view` was called.

    It has no link to the deal and never changes. Once a deal is over, its views show everything.
    """

    __slots__ = ("_sight", "game")

    def __init__(self, game: Game, sight: Sight) -> None:
        self.game = game
        self._sight = sight

    @property
    def seat(self) -> int | None:
        """Whose view this is; `None` for a spectator."""
        return None if self._sight.seat == NO_SEAT else self._sight.seat

    @property
    def turn(self) -> int | None:
        """The seat to move, `woodpile.CHANCE`, or `None` once the deal is over."""
        return None if self.over else self._sight.turn

    @property
    def over(self) -> bool:
        """Whether the deal has ended."""
        return self._sight.turn == OVER

    @property
    def dealer(self) -> int:
        """The dealer's seat."""
        return self._sight.dealer

    @property
    def carry(self) -> int:
        """What this deal brought from the one before."""
        return self._sight.carry

    @property
    def hand(self) -> list[str]:
        """The pieces that the seat holds now, by suit and rank."""
        pack = self.game._rules.pack
        return pack.codes(picture.own_hand(pack, self._sight))

    @property
    def history(self) -> list[Move]:
        """The moves so far, with "?" for each piece that the seat did not see."""
        return [event.move for event in self._sight.events if event.move is not None]

    def legal_moves(self) -> list[Move]:
        """The seat's legal moves; none unless it is to move."""
        return list(self._sight.legal)

    def to_json(self) -> str:
        """Exactly what the browser is sent about the deal."""
        return Painter(self.game).paint(self._sight)

    def sample(self, seed: int | None = None) -> Deal:
        """A playable deal that looks the same from this seat, with the unseen pieces dealt at random.

        It has its own start and history, which replay legally, and makes its own chance moves.
        """
        seed = checks.seed(seed)
        rules, sight = self.game._rules, self._sight
        sampler = Sampler(rules, sight, Random(derive(seed, "sample")))
        sampler.draw(rules.new_state(False))
        luck = (derive(seed, "sample luck"), 0)
        return self.game._resume(list(sampler.dealt), sight.dealer, sight.carry, luck, list(sampler.steps))

    def __repr__(self) -> str:
        return f"<View of {self.game.name} from seat {self.seat}: {len(self.history)} moves>"

    def __reduce__(self) -> tuple[object, ...]:
        return View, (self.game, self._sight)
