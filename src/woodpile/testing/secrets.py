"""No seat learns what it has not seen, and samples agree with all that it has."""

from __future__ import annotations

import gc
import pickle
from collections.abc import Callable
from random import Random

from woodpile.bots import bot
from woodpile.bots.versions import lacks_weights
from woodpile.diagrams import showing
from woodpile.engine.pack import HIDDEN
from woodpile.engine.state import State
from woodpile.native import COMPILED
from woodpile.table import Deal, View
from woodpile.table.internals import sight_of
from woodpile.testing.cases import Check, finished, positions, require, restarted
from woodpile.testing.twins import Witness, twin


def fingerprint(view: View) -> dict[str, object]:
    """Everything that can be had from a view, by the name that an author knows it by."""
    sight = sight_of(view)
    bots = ["random", "rollout"] if COMPILED else ["random"]
    if not lacks_weights(view.game):
        bots += ["novice", "expert", "master:playouts=48"] if COMPILED else ["novice", "expert"]
    samples = [view.sample(seed) for seed in (1, 2)]
    return {
        "numbers from public()": sight.public,
        "facts given to show()": sight.trail,
        "legal moves": view.legal_moves(),
        "observations": sight.observation,
        "hands or histories": (view.hand, view.history),
        "tables": (view.to_json(), pickle.loads(pickle.dumps(view)).to_json()),
        "pictures": (showing.picture(view), str(view)),
        "samples": [(sample.hands, sample.stock, sample.history) for sample in samples],
        "moves of the bots": [bot(name, seed=5).choose(view) for name in bots if view.legal_moves()],
    }


def twins_look_alike(deal: Deal, rng: Random, witness: Callable[[int | None], Witness] = Witness) -> None:
    """Late in a deal there may be no twin, but one with any secret must have had a twin at some time."""

    def compare(position: Deal, seat: int | None) -> bool:
        other = twin(position, witness(seat), rng)
        if other:
            theirs = fingerprint(other.view(seat))
            for name, ours in fingerprint(position.view(seat)).items():
                require(ours == theirs[name], _leak(seat, name, other), position)
        return bool(other)

    start, secrets, compared = deal.copy(), 0, 0
    for _ in positions(deal, rng, 3):
        if deal.over:
            break
        for seat in dict.fromkeys([deal.turn, rng.randrange(deal.game.seats), None]):
            secrets += any(HIDDEN in event.kinds for event in sight_of(deal.view(seat)).events)
            compared += compare(deal, seat)
    # With a very small pack, the first move can already settle where every piece lies.
    found = compared or not secrets or compare(start, None)
    require(found, "No twin was found, so the game's secrets could not be checked.", deal)


def _leak(seat: int | None, name: str, other: Deal) -> str:
    who = "A spectator" if seat is None else f"Seat {seat}"
    return (
        f"{who} sees the same events in two deals, but their {name} differ, which gives away a secret.\n"
        f"The other deal has the hands {other.hands}, the stock {other.stock!r} "
        f"and the moves: {'; '.join(map(str, other.history)) or 'none'}."
    )


def a_view_holds_no_reference_to_the_deal(deal: Deal, rng: Random) -> None:
    for _ in positions(deal, rng, 1):
        waiting: list[object] = [deal.view(0)]
        visited: set[int] = set()
        while waiting:
            thing = waiting.pop()
            require(not isinstance(thing, (Deal, State)), "A view leads to a state. Do the rules keep one?")
            if id(thing) not in visited and not callable(thing):
                visited.add(id(thing))
                waiting += gc.get_referents(thing)


def samples_replay_legally_and_fit_the_view(deal: Deal, rng: Random) -> None:
    for _ in positions(deal, rng):
        seat = rng.choice([None, deal.turn, *range(deal.game.seats)])
        view = deal.view(seat)
        sample = view.sample(rng.getrandbits(32))
        again = restarted(sample)
        for move in sample.history:
            again.play(str(move))
        require(
            again.view(seat).to_json() == sample.view(seat).to_json() == view.to_json(),
            f"A sample for seat {seat} looks different from the deal. If an event tells everyone something "
            "about hidden pieces without showing them, pass that fact to show() too.",
            deal,
        )
        finished(sample, rng)


CHECKS: list[Check] = [
    twins_look_alike,
    a_view_holds_no_reference_to_the_deal,
    samples_replay_legally_and_fit_the_view,
]
