"""The facts about games that are pinned, as plain data.

`make_data.py` stored what these functions returned under the release, and the tests call them again.

A "case" is one game under one set of options, with a `seed` and the `actions` (move numbers) of a short
match. The actions are stored so that a fault in a bot does not also fail the tests of the rules.
"""

import random
from hashlib import blake2b

import numpy as np

import woodpile
from woodpile.rl import Batch, layout

DEALS_IN_A_CASE = 3
SIMULATED_DEALS = 96


def released_bot(name, seed, **settings):
    """One of the bots as the release shipped it."""
    return woodpile.bot(name, seed, version=1, **settings)


def digest(data):
    return blake2b(data.encode() if isinstance(data, str) else data, digest_size=4).hexdigest()


def pick(rng, choices):
    """Like `rng.choice`, but by `random()`, which alone is the same in every version of Python."""
    return choices[int(rng.random() * len(choices))]


def game_of(name, case):
    return woodpile.load(name, preset=case["preset"], **case["options"])


def positions(match, actions):
    """Makes the actions in a new match, and yields its deal before each of them and at each deal's end."""
    deal = match.next_deal()
    for action in map(int, actions.split()):
        while deal.over:
            yield deal
            deal = match.next_deal()
        yield deal
        legal = {move.number: move for move in deal.legal_moves()}
        assert action in legal, f"Action {action} is not legal after {[str(move) for move in deal.history]}"
        deal.play(legal[action])
    yield deal


def positions_of(name, case):
    return positions(game_of(name, case).match(case["seed"], DEALS_IN_A_CASE), case["actions"])


def start_facts(deal):
    return {"hands": deal.hands, "stock": deal.stock, "dealer": deal.dealer, "carry": deal.carry}


def progress_facts(deal):
    """How far a deal has got. A payment's reason is left out, since it may be reworded."""
    payments = [(p.payer, p.payee, p.amount, p.debtor) for p in deal.payments]
    facts = {
        "moves": len(deal.history),
        "history": digest(";".join(map(str, deal.history))),
        "payments": digest(repr(payments)),
        "turn": deal.turn,
    }
    if deal.over:
        facts |= {"payoffs": deal.payoffs, "next": [deal.next_dealer, deal.next_carry, deal.ends_match]}
    return facts


def deal_facts(deal):
    return start_facts(deal) | progress_facts(deal)


def game_facts(game):
    return {"name": game.name, "options": game.options, "seats": game.seats, "length": game.match_length}


def match_facts(match):
    return {
        "game": game_facts(match.game),
        "names": match.names,
        "length": match.length,
        "over": match.over,
        "totals": match.totals,
        "deals": [deal_facts(deal) for deal in match.deals],
    }


def seed_facts(game):
    """What small, negative and very large seeds deal."""
    return {str(seed): start_facts(game.deal(seed)) for seed in (0, 7, -1, 2**70 + 1)}


def play_facts(name, case):
    """What is dealt, legal, seen and paid all through a case's match."""
    match = game_of(name, case).match(case["seed"], DEALS_IN_A_CASE)
    legal, seen = [], []
    for deal in positions(match, case["actions"]):
        legal.append([(move.number, str(move)) for move in deal.legal_moves()])
        # The seats take turns, and a spectator too, since a view's history is long.
        view = deal.view([None, *range(match.game.seats)][len(legal) % (match.game.seats + 1)])
        seen.append((view.hand, [str(move) for move in view.history[-8:]]))
    return {
        "dealt": digest(repr([start_facts(deal) for deal in match.deals])),
        "legal": digest(repr(legal)),
        "seen": digest(repr(seen)),
        "deals": [progress_facts(deal) for deal in match.deals],
        "totals": match.totals,
    }


def layout_facts(game):
    described = layout(game)
    return {
        "fields": [[field, where.start, where.stop] for field, where in described.fields.items()],
        "size": described.size,
        "actions": list(described.actions),
        "stamp": described.stamp,
    }


def observation_facts(name, case):
    """A digest of each field, and of the masks, over every seat at every position of a case's match."""
    described = layout(game_of(name, case))
    views = [deal.view(seat) for deal in positions_of(name, case) for seat in range(deal.game.seats)]
    observations = np.stack([described.observe(view) for view in views])
    masks = np.stack([described.mask(view) for view in views])
    fields = {field: digest(observations[:, where].tobytes()) for field, where in described.fields.items()}
    return fields | {"masks": digest(masks.tobytes())}


def batch_facts(games, seed, **arguments):
    """A digest of each array that a small batch gives over a hundred random steps."""
    batch, rng = Batch(games, 6, seed, **arguments), random.Random(seed)
    arrays = {name: [] for name in ("observations", "masks", "seats", "rewards", "done")}
    for _ in range(100):
        rewards, done = batch.step([pick(rng, np.flatnonzero(mask)) for mask in batch.masks])
        step = (batch.observations, batch.masks, batch.seats, rewards, done)
        for kept, array in zip(arrays.values(), step, strict=True):
            kept.append(array.astype(array.dtype.newbyteorder("<")))
    return {name: digest(np.stack(kept).tobytes()) for name, kept in arrays.items()}


def mixed_batch_facts(name, cases):
    games = [game_of(name, case) for case in cases]
    # Nau Tin Kau has one action, so skipping its forced moves is refused.
    return batch_facts(games, 1, skip_forced=len(layout(games[0]).actions) > 1)


def simulation_totals(name, case):
    """The sum of each measure over a short run. Unlike an interval, a whole number is the same everywhere."""
    report = woodpile.simulate(game_of(name, case), SIMULATED_DEALS, "random", case["seed"], match_length=4)
    return {measure: round(mean * report.deals) for measure, (mean, _, _) in report.measures.items()}


def choices(name, case, most):
    """Up to `most` views in which a seat has a choice, spread evenly over a case's match."""
    views = [deal.view(deal.turn) for deal in positions_of(name, case) if len(deal.legal_moves()) > 1]
    count = min(most, len(views))
    return [views[(2 * index + 1) * len(views) // (2 * count)] for index in range(count)]


def bot_actions(bot, views):
    return " ".join(str(bot.choose(view).number) for view in views)


def network_facts(name, case, make_bot=released_bot, **settings):
    """The actions that `expert` and `novice` choose in a case's positions."""
    views = choices(name, case, 40)
    return {
        "expert": bot_actions(make_bot("expert", case["seed"], **settings), views),
        "novice": bot_actions(make_bot("novice", case["seed"], **settings), views),
    }


def rollout_actions(name, case):
    return bot_actions(woodpile.bot("rollout", case["seed"]), choices(name, case, 3))


def going_on(deal):
    """The facts of a deal after up to 300 more random moves."""
    rng = random.Random(1)
    for _ in range(300):
        if moves := deal.legal_moves():
            deal.play(pick(rng, moves))
    return progress_facts(deal)


def pickle_facts(loaded):
    """`loaded` has games and deals. The deals are played on."""
    return {
        "games": [game_facts(game) for game in loaded["games"]],
        "deals": [
            {"game": game_facts(deal.game), "loaded": deal_facts(deal), "later": going_on(deal)}
            for deal in loaded["deals"]
        ],
    }
