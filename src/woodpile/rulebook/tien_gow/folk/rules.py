"""The play of the village game of Tien Gow."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import UNLISTED, Move, Verb
from woodpile.engine.plays import Play
from woodpile.engine.state import NONE, State
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.errors import OptionError
from woodpile.rulebook.common.payments import LAST_TRICK, MOST_TRICKS
from woodpile.rulebook.common.tiles import NINES, TILES, copies_without
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.packs import LEFT_OUT
from woodpile.rulebook.tien_gow.shared.plays import is_mixed, runs, table_with
from woodpile.words import mark, markn, tr

_RUNS: Final = runs()
TABLE: Final = table_with(_RUNS)
IN: Final = TABLE.book.add(Verb("in", mark("In"), veil="bid"))
OUT: Final = TABLE.book.add(Verb("out", mark("Out"), veil="bid"))

#: What the very last trick counts, over the 1 of any other, when scoring by points.
_LAST_BONUS: Final = 4
_ONLY_BIDDER: Final = Reason(mark("for being the only bidder"))
_PASS_FEE: Final = Reason(mark("for staying out"))
_POINTS: Final = Reason(*markn("for being one point behind", "for being {n} points behind"))

COUNTERS: Final = Counters(after=TRICK_COUNTERS)
NOBODY_IN: Final = COUNTERS.add("nobody_in")
LONE_BIDDER: Final = COUNTERS.add("lone_bidder")
STAYED_OUT: Final = COUNTERS.add("stayed_out")
DEALER_OUT: Final = COUNTERS.add("dealer_out")


@mypyc_attr(allow_interpreted_subclasses=True)
class FolkRules(TrickRules):
    def __init__(self, options: Options) -> None:
        thirty, resting, seats = (
            options["pack"] == "thirty",
            bool(options["resting"]),
            int(options["players"]),
        )
        copies = copies_without(LEFT_OUT[str(options["pack"])])
        active = seats - resting
        hand = sum(copies) // active
        if resting and seats == 3:
            raise OptionError(tr("With resting on, one of four players sits out, so players must be 4."))
        if thirty and active == 4:
            raise OptionError(
                tr("The pack thirty cannot be dealt out to four. Play with three, or with resting on.")
            )
        if options["scoring"] == "classic" and hand != 8:
            raise OptionError(
                tr("The classic scoring needs hands of eight tiles, and these have {n}.", n=hand)
            )
        with_runs = not thirty if options["runs"] == "auto" else bool(options["runs"])

        def allowed(play: Play) -> bool:
            return with_runs if play in _RUNS else thirty or not is_mixed(play)

        super().__init__(TABLE, [hand] * active + [0] * resting, TABLE.where(allowed), copies)
        self.mixed: Final = thirty
        self.runs: Final = with_runs
        self.resting: Final = resting
        self.bidding: Final = bool(options["bidding"])
        self.bid_stake: Final[i64] = int(options["bid_stake"])
        self.pass_fee: Final[i64] = int(options["pass_fee"])
        self.scoring: Final = str(options["scoring"])

    def new_state(self, told: bool) -> State:
        return FolkState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class FolkState(TrickState):
    def __init__(self, rules: FolkRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.bank: Final = payments.Bank(self.ledger, payments.DOUBLE)
        self.bidding = False
        #: The seats that were dealt a hand, and those of them that said `in`, as bits.
        self.dealt_in: i64 = 0
        self.bidders: i64 = 0

    def open(self) -> None:
        super().open()
        one: i64 = 1
        self.dealt_in = self.everyone()
        if self.house.resting:
            self.dealt_in ^= one << ((self.dealer + 3) % 4)
        self.seat_players(self.dealt_in)
        self.bidding = self.house.bidding
        self.bidders = 0

    def offer(self) -> None:
        if self.bidding:
            self.choices.add_bits(IN, 3)
        else:
            super().offer()

    def apply(self, move: i64) -> None:
        if not self.bidding:
            super().apply(move)
            return
        one: i64 = 1
        seat = self.turn
        if self.told:
            self.say(move, mark("{who} made a bid."), audience=seat)
        if move == IN:
            self.bidders |= one << seat
        self.turn = self.following[seat]
        if self.turn == self.dealer:
            self._close_bidding()

    def _close_bidding(self) -> None:
        self.bidding = False
        if self.told:
            self._show_bids()
        if self.bidders == 0:
            self.tick(NOBODY_IN)
            self._end(NONE)
            return
        self.seat_players(self.bidders)
        first = self.following[(self.dealer + self.seats - 1) % self.seats]
        if self.following[first] == first:
            self.ledger.collect(first, self.dealt_in, 1, _ONLY_BIDDER)
            self.tick(LONE_BIDDER)
            self._end(first)
        else:
            self.start_trick(first)

    def _show_bids(self) -> None:
        for bid in self.tell.reveal_calls():
            is_in = bits.contains(self.bidders, bid.seat)
            self.tell.news(bid.seat, mark("{who} bid in.") if is_in else mark("{who} stayed out."))

    def settle(self) -> None:
        scoring = self.house.scoring
        stake: i64 = 1
        if self.house.bidding:
            stake = self.house.bid_stake
        winner = self.most_tricks() if scoring == "most-tricks" else self.holder
        if scoring == "classic":
            self.bank.banker = self.dealer
            self.bank.players = self.players
            self.bank.stake = stake
            self.bank.settle(winner, self.tricks, None, False, NONE)
        else:
            for payer in range(self.seats):
                for payee in range(self.seats):
                    if self.plays(payer) and self.plays(payee) and self._charge(payer, payee, winner):
                        self.ledger.times(stake, payments.STAKE)
                        self.ledger.pay(payer, payee)
        if self.house.pass_fee > 0:
            self.ledger.collect(winner, self.dealt_in & ~self.players, self.house.pass_fee, _PASS_FEE)
        self._end(winner)

    def _charge(self, payer: i64, payee: i64, winner: i64) -> bool:
        """Charges what one player owes another, and returns whether that is anything."""
        if self.house.scoring != "points":
            self.ledger.charge(1, MOST_TRICKS if self.house.scoring == "most-tricks" else LAST_TRICK)
            return payee == winner and payer != winner
        behind = self._points(payee) - self._points(payer)
        self.ledger.charge(behind, _POINTS, behind)
        return behind > 0

    def _points(self, seat: i64) -> i64:
        if seat == self.holder:
            return self.tricks[seat] + _LAST_BONUS
        return self.tricks[seat]

    def _end(self, winner: i64) -> None:
        self.finish(winner)
        if self.house.resting:
            self.next_dealer = self.after(self.dealer)

    def review(self) -> None:
        if self.left > 0:
            return
        if self.house.scoring == "most-tricks":
            self.review_tie()
        if self.players != self.dealt_in:
            self.tick(STAYED_OUT)
        if not self.plays(self.dealer):
            self.tick(DEALER_OUT)

    def public(self) -> dict[str, int]:
        return super().public() | {"bidding": int(self.bidding), "dealt_in": int(self.dealt_in)}

    def refusal(self, move: Move) -> str:
        return self.other_phase(move) if self.bidding else super().refusal(move)

    def why_no_beat(self, move: Move) -> str:
        if not self.house.mixed and self.best == TABLE.number(NINES):
            return tr("With 24 tiles, nothing beats Both Nines.")
        return super().why_no_beat(move)

    def why_no_lead(self, move: Move) -> str:
        if move.number == UNLISTED:
            return tr(
                "{tiles} are no combination. The chart shows those that there are.",
                tiles=TILES.names(move.kinds),
            )
        if TABLE.plays[move.number] in _RUNS:
            return tr("Runs are off in these house rules.")
        return tr("There are no mixed plays with 24 tiles.")
