"""The compiled half of `master`'s inference: Metropolis chains over the deals that fit a sight.

A chain holds one account of where every piece went (see `Flow`), and proposes trades. The account's weight
is the chance that the network gives to the others' moves, which NumPy works out for all chains at once.
"""

from __future__ import annotations

from math import exp, log
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.encoding.rows import Rows
from woodpile.engine import bits
from woodpile.engine.observing.observer import Observer
from woodpile.engine.rng import Random
from woodpile.engine.sampling.sampler import Sampler
from woodpile.engine.sight import Sight
from woodpile.engine.state import State, turn_in

#: Only so many of the others' latest moves are weighed.
MOST_WEIGHED: Final = 48
#: Trades that are tried in search of one that changes the weight. Those that do not are simply made.
_TRIES: Final = 48
_MOST_REPLAYS: Final = 8


@final
class Account:
    """A deal that fits the sight. Each weighed move has a digest of its position, and its log chance."""

    def __init__(self, legs: int, pieces: int, steps: int) -> None:
        self.legs: Final = bits.zeros(legs)
        self.dealt: Final = bits.zeros(pieces)
        self.steps: Final = bits.zeros(steps)
        self.digests: Final = bits.zeros(MOST_WEIGHED)
        self.chances: Final = [0.0] * MOST_WEIGHED
        #: In how many ways the weighed moves could take their pieces from among identical ones. Each way is
        #: an account of its own, so they share the moves' chance.
        self.log_ways = 0.0

    def log_weight(self) -> float:
        total = -self.log_ways
        for chance in self.chances:
            total += chance
        return total


@final
class Chains:
    """After `__init__` and each `propose`, `rows` and `moves` wait for `settle` to give their log chances."""

    def __init__(self, observer: Observer, sight: Sight, count: int, rows: Rows, rng: Random) -> None:
        self._observer: Final = observer
        self._sight: Final = sight
        self._rng: Final = rng
        self._sampler: Final = Sampler(observer.state.rules, sight, rng)
        self.rows: Final = rows
        self.moves: Final = bits.zeros(rows.most)
        #: For each row, its chain times `MOST_WEIGHED`, plus its place among the weighed moves.
        self._slots: Final = bits.zeros(rows.most)
        turns = [int(turn_in(outlook)) for outlook in sight.trail[:-1]]
        others = [step for step, turn in enumerate(turns) if turn >= 0 and turn != sight.seat]
        self._weighed: Final = vec[i64](others[-MOST_WEIGHED:])
        self.accounts: Final[list[Account]] = []
        self._proposals: Final[list[Account]] = []
        self._started = False
        rows.keep(0)
        for chain in range(count):
            self._sampler.draw(observer.state)
            sizes = (len(self._sampler.flow().kind), len(self._sampler.dealt), len(self._sampler.steps))
            self.accounts.append(Account(sizes[0], sizes[1], sizes[2]))
            self._proposals.append(Account(sizes[0], sizes[1], sizes[2]))
            self._examine(chain)

    def propose(self) -> None:
        flow, state = self._sampler.flow(), self._observer.state
        self.rows.keep(0)
        for chain in range(len(self.accounts)):
            flow.restore(self.accounts[chain].legs)
            replays: i64 = 0
            changed = False
            for _try in range(_TRIES):
                if not flow.try_trade(self._rng):
                    continue
                if not self._sampler.fits(state):
                    flow.retract()
                elif self._examine(chain):
                    changed = True
                    break
                else:
                    self._accept(chain)
                replays += 1
                if replays == _MOST_REPLAYS:
                    break
            if not changed:
                self._proposals[chain].log_ways = -1.0

    def _accept(self, chain: int) -> None:
        self.accounts[chain], self._proposals[chain] = self._proposals[chain], self.accounts[chain]

    def _examine(self, chain: int) -> bool:
        """Makes the sampler's deal the chain's proposal. Returns whether its weight may be another."""
        sampler, observer = self._sampler, self._observer
        account, proposal = self.accounts[chain], self._proposals[chain]
        sampler.flow().save(proposal.legs)
        for index in range(len(sampler.dealt)):
            proposal.dealt[index] = sampler.dealt[index]
        observer.begin(proposal.dealt, self._sight.dealer, self._sight.carry)
        before = self.rows.count
        ways = 1.0
        slot: i64 = 0
        for step in range(i64(len(sampler.steps))):
            move = sampler.steps[step]
            proposal.steps[step] = move
            if slot < len(self._weighed) and self._weighed[slot] == step:
                ways *= _ways(observer.state, move)
                self._weigh(chain, slot, move)
                slot += 1
            observer.apply(move)
        proposal.log_ways = log(ways)
        return self.rows.count > before or proposal.log_weight() != account.log_weight()

    def _weigh(self, chain: int, slot: i64, move: i64) -> None:
        account, proposal, rows = self.accounts[chain], self._proposals[chain], self.rows
        proposal.digests[slot] = 0
        proposal.chances[slot] = 0.0
        if self._observer.state.legal().count > 1:
            rows.add(self._observer)
            proposal.digests[slot] = rows.digest(move)
            if proposal.digests[slot] == account.digests[slot]:
                proposal.chances[slot] = account.chances[slot]
                rows.keep(rows.count - 1)
            else:
                self.moves[rows.count - 1] = move
                self._slots[rows.count - 1] = chain * MOST_WEIGHED + slot

    def settle(self, chances: list[float], heat: float) -> None:
        """Accepts or drops each proposal. More `heat` than 1 accepts worse ones, to leave the start."""
        for row, chance in enumerate(chances):
            slot: int = self._slots[row]
            self._proposals[slot // MOST_WEIGHED].chances[slot % MOST_WEIGHED] = chance
        for chain, proposal in enumerate(self._proposals):
            if proposal.log_ways >= 0:
                gain = min(0.0, proposal.log_weight() - self.accounts[chain].log_weight())
                if not self._started or int(self._rng.bits()) < exp(gain / heat) * 4294967296.0:
                    self._accept(chain)
        self._started = True


def _ways(state: State, move: i64) -> int:
    ways, earlier, repeats = 1, -1, 0
    for kind in state.spell(move).kinds:
        repeats = repeats + 1 if kind == earlier else 0
        earlier = kind
        ways *= max(1, int(state.hands.count(state.turn, kind)) - repeats)
    return ways
