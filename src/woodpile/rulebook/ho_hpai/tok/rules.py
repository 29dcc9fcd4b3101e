"""The rules of Tok, which is played as Ho-Hpai is, but has its own values, a pot and its own payments."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import POT, Reason
from woodpile.engine.state import NONE, State
from woodpile.rulebook.ho_hpai.classic.rules import COUNTERS, HoHpaiRules, HoHpaiState
from woodpile.rulebook.ho_hpai.shared.options import straight_values
from woodpile.rulebook.ho_hpai.shared.values import Values
from woodpile.words import mark

#: Thomas Son's table for beginners: what a triplet is worth, and what a Full Dragon is.
TRIPLET_VALUE: Final = 1
FULL_DRAGON_VALUE: Final = 2

TOK_COUNTERS: Final = Counters(after=COUNTERS)
POT_TAKEN: Final = TOK_COUNTERS.add("pot_taken")

_AS_ANTE: Final = Reason(mark("as the ante"))
_FOR_DISCARD: Final = Reason(mark("for discarding the tile that won"))
_FOR_OWN_WIN: Final = Reason(mark("for a win without another’s discard"))


def _together(options: Options, first: int, second: int) -> int:
    """Two triplets' values are added together; or, counting by the hand, only the greater counts."""
    return first + second if options["count"] == "triplet" else max(first, second)


@mypyc_attr(allow_interpreted_subclasses=True)
class TokRules(HoHpaiRules):
    """Tok under one set of options. What is left in the pot is carried to the next deal."""

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.has_pot = self.carries = True
        self.ante: Final[i64] = int(options["ante"])

    def hand_values(self, options: Options) -> Values:
        plain = _together(options, TRIPLET_VALUE, TRIPLET_VALUE)
        return Values(
            straights=straight_values(options),
            military_dragons=int(options["military_dragons"]),
            two_full_dragons=_together(options, FULL_DRAGON_VALUE, FULL_DRAGON_VALUE),
            two_like_dragons=plain,
            one_full_dragon=_together(options, FULL_DRAGON_VALUE, TRIPLET_VALUE),
            plain=plain,
        )

    def new_state(self, told: bool) -> State:
        return TokState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class TokState(HoHpaiState):
    """A deal of Tok."""

    def __init__(self, rules: TokRules, told: bool) -> None:
        super().__init__(rules, told)
        self.ante: Final = rules.ante
        self.pot: i64 = 0

    def open(self) -> None:
        """Each player puts the ante into the pot at every deal."""
        super().open()
        self.pot = self.carry + self.seats * self.ante
        if self.ante > 0:
            self.ledger.collect(POT, self.everyone(), self.ante, _AS_ANTE)

    def pay_winner(self, winner: i64, worth: i64) -> None:
        """A taken tile’s discarder alone pays for a win on it. All pay for any other, which takes the pot."""
        if self.taken != NONE:
            self.charge_discarder(winner, worth)
        else:
            super().pay_winner(winner, worth)
            self.take_pot(winner)

    def charge_discarder(self, winner: i64, worth: i64) -> None:
        """The discarder pays the hand's worth once."""
        self.ledger.charge(worth, _FOR_DISCARD)
        self.ledger.pay(self.discarder, winner)

    def take_pot(self, winner: i64) -> None:
        if self.pot > 0:
            self.ledger.charge(self.pot, _FOR_OWN_WIN)
            self.ledger.pay(POT, winner)
            self.pot = 0
            self.tick(POT_TAKEN)

    def finish(self, winner: i64) -> None:
        """A pot that nobody took stays for the next deal."""
        super().finish(winner)
        self.next_carry = self.pot

    def public(self) -> dict[str, int]:
        return super().public() | {"pot": int(self.pot)}
