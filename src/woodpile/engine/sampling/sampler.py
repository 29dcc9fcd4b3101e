"""Imagining a whole deal from what one seat has seen."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.moves import UNLISTED
from woodpile.engine.pack import HIDDEN
from woodpile.engine.rng import Random
from woodpile.engine.sampling.flow import Flow
from woodpile.engine.sampling.tracing import NO_LEG, Trace
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE, Rules, State, turn_in
from woodpile.engine.story import STOCK, hand_of
from woodpile.errors import WoodpileError
from woodpile.words import tr

#: A step that replays outweighs any `State.distance_from_legal`.
_STEP: Final = 1024
#: Plain reshuffles to try before searching.
_TRIES: Final = 24
#: The search starts afresh so many times, with more patience each time, before it gives up.
_ATTEMPTS: Final = 12
#: It also gives up after this effort, about 15 seconds' work. A trade of the search costs one for each leg,
#: and a round of mending costs several such trades.
_MOST_EFFORT: Final = 450_000_000
_ROUND: Final = 6
#: Trades that are tried, for each leg, to forget where the search ended; and between later samples.
_FIRST_MIXING: Final = 24
_LATER_MIXING: Final = 3
#: Each such trade replays the deal, so in a very long one fewer legs count: at most this over its steps.
_MOST_WORK: Final = 20_000


@final
class Sampler:
    """Draws starts and histories that look like `sight`.

    The `Flow` makes the pieces that were seen turn up where they did. What the rules have shown besides,
    such as that a player who passed could not beat, is not written here a second time: an account is good
    if the deal replays by it. Where one of a few reshuffles is good, the sample is exactly uniform.
    Otherwise trades are made that let the replay get further, and then good trades at random.
    """

    def __init__(self, rules: Rules, sight: Sight, rng: Random, effort: i64 = _MOST_EFFORT) -> None:
        self._effort: Final = effort
        self._rules: Final = rules
        self._sight: Final = sight
        self._rng: Final = rng
        self._trail: Final = vec[i64](sight.trail)
        #: The last sample's start and steps.
        self.dealt: Final = bits.zeros(len(rules.pieces))
        self.steps: Final = bits.zeros(len(sight.trail) - 1)
        #: The leg of each piece in `dealt`. A step is its base, plus the piece on its leg if it has one.
        self._dealt_legs: Final = bits.zeros(len(rules.pieces))
        self.bases: Final = bits.zeros(len(sight.trail) - 1)
        self.step_legs: Final = vec[i64]([NO_LEG] * (len(sight.trail) - 1))
        #: For each step, the latest leg that had started; and the step at which the last replay failed.
        self._latest_legs: Final = bits.zeros(len(sight.trail))
        self._failed_at: i64 = 0
        #: The legs from this one on stand for the pieces that still lie where they could be chosen.
        self._first_held: i64 = 0
        self._flow: Flow | None = None
        self._loose = bits.zeros(0)
        self._plain = True
        #: Whether reshuffling has failed, so that each sample comes from the last by trades.
        self._chained = False

    def _index(self, trace: Trace) -> None:
        rules, sight = self._rules, self._sight
        starts = {hand_of(seat): int(rules.hand_start(seat, sight.dealer)) for seat in range(rules.seats)}
        starts[STOCK] = rules.stock_start()
        step = latest = 0
        for event, legs in zip(sight.events, trace.of_event, strict=True):
            move, first = event.move, step
            latest = max([latest, *legs])
            if event.target and not event.sources:
                for offset, leg in enumerate(legs):
                    self._dealt_legs[starts[event.target] + offset] = leg
            elif move is not None and HIDDEN in move.kinds:
                for leg in legs:
                    self.bases[step] = rules.book.first(move.verb, move.suffix)
                    self.step_legs[step] = leg
                    step += 1
            elif move is not None:
                for number in rules.book.steps(move) if move.verb in rules.book.verbs else [UNLISTED]:
                    self.bases[step] = number
                    step += 1
            for index in range(first, step + 1):
                self._latest_legs[index] = latest
        self._first_held = latest + 1

    def draw(self, state: State) -> None:
        """Makes a new sample, and leaves `state` at its present position."""
        flow = self._flow
        if flow is None:
            self._begin(state)
        elif self._chained:
            self._mix(flow, state, _LATER_MIXING)
        elif not self._reshuffle(flow, state, _LATER_MIXING):
            self._begin(state)

    def redraw(self, state: State) -> None:
        """Makes a later sample on the same `flow`, whose legs so keep their numbers."""
        flow = self.flow()
        if not self._chained:
            last = bits.zeros(len(flow.kind))
            flow.save(last)
            if self._reshuffle(flow, state, _LATER_MIXING):
                return
            flow.restore(last)
        self._mix(flow, state, _LATER_MIXING)

    def _begin(self, state: State) -> None:
        effort = self._effort
        for attempt in range(i64(1), _ATTEMPTS + 1):
            trace = Trace(self._rules, self._sight.events, self._rng)
            self._index(trace)
            flow = Flow(trace)
            rounds = min(5000 * attempt, effort // (_ROUND * flow.size()))
            if not flow.mend(self._rng, rounds):
                effort -= rounds * _ROUND * flow.size()
                continue
            self._flow = flow
            self._plain = flow.is_plain()
            self._loose = flow.loose()
            self._chained = not self._reshuffle(flow, state, _FIRST_MIXING)
            if not self._chained:
                return
            trades = min(100 * attempt * attempt * flow.size(), effort // flow.size())
            if self._search(flow, state, trades):
                self._mix(flow, state, _FIRST_MIXING)
                return
            effort -= trades * flow.size()
        raise WoodpileError(tr("No arrangement of the unseen pieces was found that fits the play so far."))

    def _reshuffle(self, flow: Flow, state: State, mixing: i64) -> bool:
        if not self._plain:
            for _trade in range(mixing * flow.size()):
                flow.try_trade(self._rng)
            self._loose = flow.loose()
        for _try in range(_TRIES):
            flow.redeal(self._loose, self._rng)
            if self._shortfall(state) == 0:
                return True
        return False

    def _search(self, flow: Flow, state: State, patience: i64) -> bool:
        shortfall = self._shortfall(state)
        focus = self._latest_legs[self._failed_at]
        for _trade in range(patience):
            forced = not self._plain and self._rng.below(4) == 0
            if flow.force_trade(focus, self._rng) if forced else flow.try_trade_before(focus, self._rng):
                trial = self._shortfall(state)
                if trial == 0:
                    return True
                # A little more distance is often accepted, a few steps back seldom, and many hardly ever.
                odds = 400
                if trial - shortfall < 3:
                    odds = 25
                elif trial - shortfall > 100 * _STEP:
                    odds = 100_000
                if trial <= shortfall or self._rng.below(odds) == 0:
                    shortfall, focus = trial, self._latest_legs[self._failed_at]
                elif forced:
                    flow.undo_forced_trade()
                else:
                    flow.retract()
        return False

    def _mix(self, flow: Flow, state: State, mixing: i64) -> None:
        for _trade in range(mixing * min(flow.size(), _MOST_WORK // (len(self.steps) + 1))):
            if flow.try_trade(self._rng) and self._shortfall(state) != 0:
                flow.retract()
        self._shortfall(state)

    def _shortfall(self, state: State) -> i64:
        """Replays the deal by the flow. Returns 0 if that all fits, or else more the sooner it goes wrong."""
        self.deal(self.dealt)
        state.begin(self.dealt, self._sight.dealer, self._sight.carry)
        count: i64 = len(self.steps)
        for index in range(count + 1):
            self._failed_at = index
            if not self.agrees(state, index):
                return (2 * (count - index) + 2) * _STEP + state.distance_from_legal(
                    turn_in(self._trail[index]), NONE
                )
            if index < count:
                step = self.step(state, index)
                if not state.legal().has(step):
                    return (2 * (count - index) + 1) * _STEP + state.distance_from_legal(state.turn, step)
                self.steps[index] = step
                state.apply(step)
        return 0

    def deal(self, dealt: vec[i64]) -> None:
        """Fills `dealt` with the pack, in the order that the flow gives it."""
        kinds = self.flow().kind
        for index in range(len(dealt)):
            dealt[index] = kinds[self._dealt_legs[index]]

    def agrees(self, state: State, index: i64) -> bool:
        """Whether a state that has made so many steps looks as the real one did then."""
        return state.outlook() == self._trail[index]

    def step(self, state: State, index: i64) -> i64:
        """The step that the flow gives a state that has made so many. It may not be legal."""
        step = self.bases[index]
        if step == UNLISTED:
            return state.random_move(self._rng)
        if self.step_legs[index] != NO_LEG:
            step += self.flow().kind[self.step_legs[index]]
        return step

    def idle_legs(self) -> vec[i64]:
        """The legs of the pieces that have lain in the stock, unseen, since they were dealt."""
        flow, dealt_by = self.flow(), self._rules.seats + 1
        stock = self._dealt_legs[self._rules.stock_start() :]
        return vec[i64]([leg for leg in stock if flow.is_untouched(leg, dealt_by)])

    def groups(self) -> vec[i64]:
        """A number for each leg. A trade between two legs with the same number achieves nothing."""
        rules, dealer = self._rules, self._sight.dealer
        groups = vec[i64](range(len(self.flow().kind)))
        alike = [self.idle_legs(), vec[i64](range(self._first_held, len(groups)))]
        for seat in range(rules.seats):
            start = rules.hand_start(seat, dealer)
            alike.append(self._dealt_legs[start : start + rules.hand_size(seat, dealer)])
        for legs in alike:
            for leg in legs:
                groups[leg] = legs[0]
        return groups

    def flow(self) -> Flow:
        """The last sample's flow, for a caller that makes its own trades and checks them with `fits`."""
        assert self._flow is not None
        return self._flow

    def fits(self, state: State) -> bool:
        """Whether the deal replays by the flow as it stands. If so, that is now the last sample."""
        return self._shortfall(state) == 0

    def rewind(self, state: State) -> None:
        """Puts `state` back at the last sample's present position."""
        state.begin(self.dealt, self._sight.dealer, self._sight.carry)
        for step in self.steps:
            state.apply(step)
