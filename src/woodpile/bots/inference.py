"""Guessing the unseen pieces from how the others played: Metropolis chains over the deals that fit a sight.

A chain holds one account of where every piece went (see `Flow`), and proposes trades. The account's weight is
the chance that the network gives to the others' moves.

A player with another hand would have put other pieces face down. A trade alone would keep the old ones, look
absurd, and be refused, so that the chains would hardly move late in a deal. So those moves are drawn afresh
from the network, as in configurational-bias Monte Carlo: such a move then counts by the chance of all the
pieces among which it was drawn.
"""

from __future__ import annotations

from math import log, pow, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.bots.evaluator import Evaluator, folded, uniform
from woodpile.engine import bits
from woodpile.engine.observing.observer import Observer
from woodpile.engine.rng import Random
from woodpile.engine.sampling.sampler import Sampler
from woodpile.engine.sampling.tracing import NO_LEG
from woodpile.engine.sight import Sight
from woodpile.engine.state import State, turn_in

#: Only so many of the others' latest moves are weighed.
MOST_WEIGHED: Final = 48
#: The others are taken to move at random so often, which keeps one odd move from ruling the truth out.
UNIFORM: Final = 0.03
#: See `_beyond_slack`.
_SLACK: Final = 10.0
#: An ending is small if so few pieces are unseen.
_FEW: Final = 8
#: Where hidden moves are drawn afresh, only this share of the trades that merely reorder them is kept.
_REORDERING: Final = 0.1
#: The burn-in begins with so many single trades, and then cools from this heat in so many stages.
_PROBES: Final = 24
_FIRST_HEAT: Final = 2.0
_STAGES: Final = 8
#: It may then grow by half, so many times.
_EXTENSIONS: Final = 5


@final
class Account:
    """A deal that fits the sight. Each weighed move has a digest of its position, and its chance.

    Identical pieces make different accounts, so they share a move's chance. A hidden move also has the
    `mass` of all that it could have been, given what was seen later.
    """

    def __init__(self, legs: int, pieces: int, steps: int) -> None:
        self.legs: Final = bits.zeros(legs)
        self.dealt: Final = bits.zeros(pieces)
        self.steps: Final = bits.zeros(steps)
        self.digests: Final = bits.zeros(MOST_WEIGHED)
        self.chances: Final = [1.0] * MOST_WEIGHED
        self.masses: Final = [1.0] * MOST_WEIGHED

    def fit(self) -> float:
        """The log of the chance of all the weighed moves."""
        return sum([log(chance) for chance in self.chances], 0.0)


@final
class Chains:
    """So many independent chains. Each starts from a uniform sample."""

    def __init__(
        self, observer: Observer, evaluator: Evaluator, sight: Sight, count: int, rng: Random
    ) -> None:
        self._observer: Final = observer
        self._evaluator: Final = evaluator
        self._sight: Final = sight
        self._rng: Final = rng
        turns = [int(turn_in(outlook)) for outlook in sight.trail[:-1]]
        others = [step for step, turn in enumerate(turns) if turn >= 0 and turn != sight.seat]
        self._weighed: Final = vec[i64](others[-MOST_WEIGHED:])
        sampler = Sampler(observer.state.rules, sight, rng)
        sampler.draw(observer.state)
        self._sampler: Final = sampler
        self._flow: Final = sampler.flow()
        self._idle: Final = sampler.idle_legs()
        self._groups: Final = sampler.groups()
        hidden = [step for step in others if sampler.step_legs[step] != NO_LEG]
        self._redraws: Final = len(hidden) > 0 and self._flow.is_plain()
        loose = self._flow.loose()
        #: In a small ending, all the unseen pieces. Half the steps then deal them afresh, since the few deals
        #: that explain the moves may be several trades apart.
        self._few: Final = loose if len(loose) <= _FEW and self._flow.is_plain() else bits.zeros(0)
        self._alternatives: Final = bits.zeros(len(self._flow.kind))
        #: For each seat, a digest of all its hands and moves so far in a replay.
        self._histories: Final = bits.zeros(observer.state.seats)
        self.accounts: Final[list[Account]] = []
        #: Most trades are impossible or idle. A *step* is so many proposals, which come to about one replay,
        #: and each tries so many trades.
        self._proposals: i64 = 1
        self._trades: i64 = 1
        self._replays: i64 = 0
        self._accepted: i64 = 0
        self.steps_a_sample: i64 = 3
        self._proposal = self._new_account()
        for chain in range(count):
            if chain > 0:
                sampler.redraw(observer.state)
            self.accounts.append(self._new_account())
            self._examine(self.accounts[chain], 0.0)
            self._accept(chain)

    def _new_account(self) -> Account:
        return Account(len(self._flow.kind), len(self._sampler.dealt), len(self._sampler.steps))

    def _accept(self, chain: int) -> None:
        self._flow.save(self._proposal.legs)
        self.accounts[chain], self._proposal = self._proposal, self.accounts[chain]

    def burn_in(self, steps: i64) -> None:
        """Takes each chain so many steps from its start, and more while the chains still find better deals.

        At first they accept worse ones, to get away.
        """
        count: i64 = len(self.accounts)
        for chain in range(count):
            self._walk(chain, _PROBES, _FIRST_HEAT)
        self._proposals = _PROBES * count // max(self._replays, i64(4))
        for stage in range(_STAGES):
            self._replays = self._accepted = 0
            for chain in range(count):
                heat = max(1.0, _FIRST_HEAT - 1.5 * (_FIRST_HEAT - 1) * stage / _STAGES)
                self._walk(chain, steps // _STAGES, heat)
        for _extension in range(_EXTENSIONS):
            steps += steps // 2
            if not self._is_climbing(steps // 3):
                break
        # Several trades at once go further for one replay, but only where most single ones are accepted.
        if 2 * self._accepted > self._replays:
            self._trades = 2 * self._proposals
            self._proposals = 1

    def _is_climbing(self, steps: i64) -> bool:
        """Walks on. Returns whether the deals came to explain the moves better, by over a standard error."""
        total = squares = 0.0
        for chain in range(len(self.accounts)):
            before = self.accounts[chain].fit()
            self._walk(chain, steps, 1.0)
            gain = self.accounts[chain].fit() - before
            total += gain
            squares += gain * gain
        return total > sqrt(squares)

    def _walk(self, chain: int, steps: i64, heat: float) -> None:
        """More `heat` than 1 accepts worse deals."""
        if len(self._weighed) == 0:
            return
        flow = self._flow
        flow.restore(self.accounts[chain].legs)
        for _proposal in range(steps * self._proposals):
            leaps = len(self._few) > 0 and self._rng.below(2 * self._proposals) == 0
            if leaps or self._trades > 1:
                flow.save(self.accounts[chain].legs)
            if leaps:
                flow.redeal(self._few, self._rng)
            elif not self._trade():
                continue
            elif self._trades == 1:  # idle trades since the last replay are kept whatever comes of this one
                flow.retract()
                flow.save(self.accounts[chain].legs)
                flow.retract()
            self._replays += 1
            fits = self._redraws or self._sampler.fits(self._observer.state)
            if fits and self._examine(self.accounts[chain], heat):
                self._accepted += 1
                self._accept(chain)
            else:
                flow.restore(self.accounts[chain].legs)
        flow.save(self.accounts[chain].legs)

    def _trade(self) -> bool:
        """Returns whether the deal is now another."""
        flow, changed = self._flow, False
        for _trade in range(self._trades):
            if flow.try_trade(self._rng):
                a, b = flow.traded_a, flow.traded_b
                if self._groups[a] == self._groups[b] or (
                    self._redraws and not flow.is_dealt(a) and uniform(self._rng) >= _REORDERING
                ):
                    flow.retract()
                else:
                    changed = True
        return changed

    def next_sample(self, chain: int) -> Account:
        """The chain's next deal, with the untouched stock shuffled. It is good until the next call."""
        self._walk(chain, self.steps_a_sample, 1.0)
        account, sample, sampler = self.accounts[chain], self._proposal, self._sampler
        if len(self._weighed) == 0:
            sampler.redraw(self._observer.state)
        elif len(self._idle) > 1:
            self._flow.restore(account.legs)
            self._flow.redeal(self._idle, self._rng)
            if not sampler.fits(self._observer.state):
                return account
        else:
            return account
        for index in range(len(sample.dealt)):
            sample.dealt[index] = sampler.dealt[index]
        for index in range(len(sample.steps)):
            sample.steps[index] = sampler.steps[index]
        return sample

    def _examine(self, account: Account, heat: float) -> bool:
        """Replays the flow's deal into the proposal. Returns whether that is to replace `account`.

        With no `heat` the account is a blank, and the deal is taken as it is.
        """
        sampler, observer, proposal = self._sampler, self._observer, self._proposal
        state, histories = observer.state, self._histories
        sampler.deal(proposal.dealt)
        observer.begin(proposal.dealt, self._sight.dealer, self._sight.carry)
        for seat in range(state.seats):
            histories[seat] = 1
        odds = 1.0
        settled = 1.0
        slot: i64 = 0
        for step in range(i64(len(proposal.steps))):
            if not sampler.agrees(state, step):
                return False
            move, seat, legal = sampler.step(state, step), state.turn, state.legal()
            if slot < len(self._weighed) and self._weighed[slot] == step:
                histories[seat] = _with_hand(histories[seat], state)
                proposal.digests[slot] = histories[seat]
                same = histories[seat] == account.digests[slot]
                if same and move == account.steps[step]:
                    proposal.chances[slot] = account.chances[slot]
                    proposal.masses[slot] = account.masses[slot]
                elif self._redraws and sampler.step_legs[step] != NO_LEG:
                    redrawn = heat > 0 and not same
                    move = self._weigh_hidden(slot, step, redrawn)
                    if redrawn:
                        odds *= proposal.masses[slot] / account.masses[slot]
                    else:
                        odds *= proposal.chances[slot] / account.chances[slot]
                elif legal.has(move):
                    proposal.chances[slot] = self._chance(self._chances(), move) / _ways(state, move)
                    odds *= proposal.chances[slot] / account.chances[slot]
                if heat > 0 and len(self._few) == 0:
                    due = _beyond_slack(odds)
                    if due < settled and not self._accepts(due / settled, heat):
                        return False
                    settled = due
                slot += 1
            if not legal.has(move):
                return False
            if seat >= 0:
                histories[seat] = folded(histories[seat], move)
            proposal.steps[step] = move
            observer.apply(move)
        return sampler.agrees(state, len(proposal.steps)) and self._accepts(odds / settled, heat)

    def _accepts(self, odds: float, heat: float) -> bool:
        return odds >= 1 or pow(uniform(self._rng), heat) < odds

    def _chances(self) -> list[float]:
        if self._observer.state.choices.count == 1:
            self._evaluator.count = self._observer.state.choices.write(self._evaluator.moves)
            return [1.0]
        self._evaluator.look(self._observer)
        return self._evaluator.chances()

    def _chance(self, chances: list[float], move: i64) -> float:
        moves = self._evaluator.moves
        for index in range(self._evaluator.count):
            if moves[index] == move:
                return (1 - UNIFORM) * chances[index] + UNIFORM / len(chances)
        return 0.0

    def _weigh_hidden(self, slot: i64, step: i64, redrawn: bool) -> i64:
        """Weighs a move whose piece was not seen, and returns it. If it is `redrawn`, the network picks."""
        flow, state, proposal = self._flow, self._observer.state, self._proposal
        leg, base = self._sampler.step_legs[step], self._sampler.bases[step]
        chances, mass, drawn = self._chances(), 0.0, leg
        for index in range(flow.alternatives(leg, self._alternatives)):
            other = self._alternatives[index]
            kind = flow.kind[other]
            chance = self._chance(chances, base + kind) / float(
                max(i64(1), state.hands.count(state.turn, kind))
            )
            mass += chance
            if uniform(self._rng) * mass < chance if redrawn else other == leg:
                drawn = other
                proposal.chances[slot] = chance
        proposal.masses[slot] = mass
        flow.exchange(leg, drawn)
        return base + flow.kind[leg]


def _beyond_slack(odds: float) -> float:
    """The part of a proposal's odds so far that is decided at once, so that a bad one needs no whole replay.

    The reverse proposal gets the inverse, which keeps the chains exact (delayed acceptance).
    """
    if odds * _SLACK < 1:
        return odds * _SLACK
    return max(1.0, odds / _SLACK)


def _with_hand(digest: i64, state: State) -> i64:
    """Adds the hand of the seat to move to a digest."""
    hands = state.hands
    counts: i64 = 0
    for kind in range(hands.kinds):
        counts = counts * 8 + hands.count(state.turn, kind)
        if kind & 15 == 15:
            digest = folded(digest, counts)
            counts = 0
    return folded(digest, counts)


def _ways(state: State, move: i64) -> int:
    """In how many ways the move could take its pieces from among identical ones."""
    ways, earlier, repeats = 1, -1, 0
    for kind in state.spell(move).kinds:
        repeats = repeats + 1 if kind == earlier else 0
        earlier = kind
        ways *= max(1, int(state.hands.count(state.turn, kind)) - repeats)
    return ways
