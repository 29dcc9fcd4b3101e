"""In games that are small enough, `fit` must say what playing every deal under every set of rules says."""

import random
from itertools import permutations, product

import pytest

import woodpile
from tests import effort
from tests.support import finished
from woodpile import authoring as wp
from woodpile import lab
from woodpile.testing.camera import filmed, seen_moves

SIX_TILES = "6-6 6-6 1-1 4-4 6-3 5-4"
FOLK = {
    "players": [2],
    "tiles": [SIX_TILES],
    "pack": ["nines"],
    "resting": [False],
    "runs": ["auto"],
    "pass_fee": [0],
    "bidding": [False, True],
    "bid_stake": [1, 2],
    "bid_by": ["word", "tile"],
    "scoring": ["last-trick", "most-tricks", "points"],
    "civil_beats": [False, True],
}

PACK = wp.Pack(
    [wp.Piece(code, code, copies=copies) for code, copies in {"A": 2, "K": 1, "Q": 2, "J": 1}.items()]
)
TABLE = wp.PlayTable(PACK)
TRICKS = wp.Reason("for tricks")
DUTY = {"must_beat": [False, True], "stake": [1, 2]}


class DutyRules(wp.TrickRules):
    """Two players have two cards each, and two cards are not dealt."""

    def __init__(self, options):
        super().__init__(TABLE, sizes=[2, 2])
        self.must_beat, self.stake = options["must_beat"], options["stake"]

    def new_state(self, told):
        return DutyState(self, told)


class DutyState(wp.TrickState):
    def settle(self):
        amount = self.rules.stake * self.tricks[self.holder]
        self.ledger.collect(self.holder, self.everyone(), amount, TRICKS)
        self.finish(self.holder)


def duty(secrecy):
    options = [wp.Switch("must_beat", False, "Must beat"), wp.Number("stake", 1, "Stake", "", (), 1, 2)]
    return wp.Definition(title="Duty", pack=PACK, rules=DutyRules, options=options, secrecy=secrecy)


def could_be(move, seen):
    return str(move) == seen or (
        seen.endswith("?") and seen[:-2] in (move.verb, {"in": "bid", "out": "bid"}.get(move.verb))
    )


def reach(deal, moves, payoffs):
    """How many of the `moves`, and then the `payoffs`, some way of playing the deal agrees with."""
    if not moves:
        return int(deal.over and deal.payoffs == payoffs)
    most = 0
    for move in deal.legal_moves():
        if could_be(move, moves[0]):
            after = deal.copy()
            after.play(move)
            most = max(most, 1 + reach(after, moves[1:], payoffs))
    return most


def by_trying_every_deal(name, candidates, pieces, size, moves, payoffs):
    """For each option and value, how far the best deal gets under the best rules with it."""
    deals = {(*sorted(p[:size]), *sorted(p[size : 2 * size]), *p[2 * size :]) for p in permutations(pieces)}
    best = {}
    for values in product(*candidates.values()):
        game = woodpile.load(name, **dict(zip(candidates, values, strict=True)))
        starts = (
            game.deal(hands=[" ".join(d[:size]), " ".join(d[size : 2 * size])], stock=" ".join(d[2 * size :]))
            for d in deals
        )
        furthest = max(reach(deal, moves, payoffs) for deal in starts)
        for pair in zip(candidates, values, strict=True):
            best[pair] = max(best.get(pair, 0), furthest)
    return best


def compare(tmp_path, name, candidates, pieces, size, seed):
    """Films a deal, in which one move in three deals is then changed, and returns how many values fell."""
    rng = random.Random(seed)
    game = woodpile.load(name, **{option: rng.choice(values) for option, values in candidates.items()})
    deal = finished(game.deal(seed=seed), seed)
    moves, lines = seen_moves(deal), filmed([deal]).splitlines()
    first = lines.index('moves = """') + 1
    if seed % 3 == 0:
        place = rng.randrange(len(moves))
        moves[place] = lines[first + place] = rng.choice(["down ?", *(f"play {piece}" for piece in pieces)])
    path = tmp_path / "film.toml"
    path.write_text("\n".join(lines))
    numbers = [*range(first + 1, first + len(moves) + 1), len(lines)]

    best = by_trying_every_deal(name, candidates, pieces, size, moves, deal.payoffs)
    answer = lab.fit(path, candidates)
    for (option, value), furthest in best.items():
        if len(candidates[option]) > 1:
            found = answer["options"][option]
            fell = [each["line"] for each in found["ruled_out"] if each["value"] == value]
            assert (value in found["possible"], fell) == (
                furthest > len(moves),
                numbers[furthest : furthest + 1],
            )
    last = max(best.values())
    assert (answer["misfit"] and answer["misfit"]["line"]) == (numbers[last] if last <= len(moves) else None)
    return sum(furthest <= len(moves) for furthest in best.values())


@pytest.fixture(params=["by every means", "by the promise alone"])
def means(request, monkeypatch):
    """Large games have only the proofs that rest on their `Secrecy`, so those must give the same answers."""
    if request.param == "by the promise alone":
        monkeypatch.setattr("woodpile.lab.fitting.judging.exhaust", lambda case: None)


@pytest.mark.soak
@pytest.mark.usefixtures("means")
def test_the_six_tile_game(tmp_path):
    seeds = range(effort.SEED, effort.SEED + effort.EXAMPLES)
    assert sum(compare(tmp_path, "folk-tien-gow", FOLK, SIX_TILES.split(), 3, seed) for seed in seeds)


@pytest.mark.soak
@pytest.mark.usefixtures("means")
def test_an_outside_game_with_a_duty_to_beat(tmp_path, register):
    register(duty(wp.Secrecy()))
    seeds = range(effort.SEED, effort.SEED + 2 * effort.EXAMPLES)
    assert sum(compare(tmp_path, "duty", DUTY, list("AAKQQJ"), 2, seed) for seed in seeds)


def test_a_small_outside_game_needs_no_promise(tmp_path, register):
    register(duty(None))
    assert sum(compare(tmp_path, "duty", DUTY, list("AAKQQJ"), 2, seed) for seed in range(6))
