"""The parts of `make_data.py` that store cases, records, pickles and weights."""

import json
import pickle
import random
from contextlib import suppress
from functools import cache

import woodpile
from tests.released import facts
from tests.released.processes import command

SETS_OF_OPTIONS = 6
MOST_ACTIONS = 300
ROLLOUT_CASES = 3
TRAINED_GAMES = ("tien-gow", "ho-hpai")
NAMES = ["Zoë", "阿明", "민준", 'Олег "O" \\', "Eve", "Fay"]

HOUSE_RULES = """\
# The rules at our table.
game = "tien-gow"
preset = "simple"

[options]
banker = "rising"
bonuses = true
"""
TYPED_RECORD = """\
# coding: big5
game = "Tien Gow"
names = ["東家", "南家", "西家", "北家"]

[options]
Banker = "Rising"
early-death = "yes"

[[deals]]
hands = [
  "6-6 6-6 1-1 1-1 3-6 5:4 [6:2] 53",
  "4-4, 4-4, 3-1, 3-1, 5-2, 4-3, 4-1, 3-2",
  "5-5 5-5 3-3 3-3 2-2 2-2 supreme",
  "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1",
]
moves = \"\"\"
play 6-6 6-6 nines       # a quartet
down 3-1 3-1 4-1 3-2
down 3-3 3-3 2-2 2-2
down 6-1 6-1 5-1 5-1
play Earth Earth Eights
down 4-4 4-4 5-2 4-3
down 5-5 5-5 4-2 2-1
down 6-5 6-5 6-4 6-4
\"\"\"
"""


def write_json(path, data):
    path.write_text(_json_text(data, "") + "\n", encoding="utf-8")


def _json_text(data, indent):
    """JSON with a line for each value that is short, or that holds nothing nested."""
    text = json.dumps(data, ensure_ascii=False)
    values = data.values() if isinstance(data, dict) else data if isinstance(data, list) else []
    if len(text) < 100 or not any(isinstance(value, dict | list) for value in values):
        return text
    inner = indent + " "
    if isinstance(data, list):
        return "[\n" + ",\n".join(inner + _json_text(value, inner) for value in data) + f"\n{indent}]"
    lines = [f"{inner}{json.dumps(key)}: {_json_text(value, inner)}" for key, value in data.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _option_sets(name):
    """Random sets of options that between them have every value of a choice, and both ends of a number."""
    rng, values = random.Random(name), {}
    for option in woodpile.load(name)._definition.options.values():
        every = option.values()
        values[option.name] = every if len(every) <= 5 else [every[0], option.default, every[-1]]
    allowed = []
    for _ in range(2000):
        options = {option: facts.pick(rng, every) for option, every in values.items()}
        with suppress(woodpile.OptionError):
            if woodpile.load(name, **options) != woodpile.load(name) and options not in allowed:
                allowed.append(options)
    chosen, covered = [], set(woodpile.load(name).options.items())
    while allowed:
        best = max(allowed, key=lambda options: len(options.items() - covered))
        if len(chosen) >= SETS_OF_OPTIONS and not best.items() - covered:
            break
        allowed.remove(best)
        chosen.append(best)
        covered |= best.items()
    return chosen


def _actions(game, seed):
    """A match of mostly good moves, so that hands are won, and some random ones, so that odd things occur."""
    match, rng, actions = game.match(seed, facts.DEALS_IN_A_CASE), random.Random(seed), []
    expert = woodpile.bot("expert")
    while not match.over and len(actions) < MOST_ACTIONS:
        deal = match.next_deal()
        while not deal.over and len(actions) < MOST_ACTIONS:
            view = deal.view(deal.turn)
            move = facts.pick(rng, view.legal_moves()) if rng.random() < 0.15 else expert.choose(view)
            actions.append(move.number)
            deal.play(move)
    return " ".join(map(str, actions))


@cache
def cases(name):
    """A game's cases: its defaults first, then its presets, then other options."""
    rules = [(None, {}), *((preset, {}) for preset in woodpile.load(name)._definition.presets)]
    rules += [(None, options) for options in _option_sets(name)]
    made = [
        {"preset": preset, "options": options, "seed": seed}
        for seed, (preset, options) in enumerate(rules, 1)
    ]
    return [case | {"actions": _actions(facts.game_of(name, case), case["seed"])} for case in made]


def games(folder):
    for name in woodpile.games():
        game, pinned = woodpile.load(name), []
        totals = [facts.simulation_totals(name, case) for case in cases(name)]
        for number, case in enumerate(cases(name)):
            played = facts.game_of(name, case)
            assert facts.layout_facts(played) == facts.layout_facts(game)
            found = {
                "game": facts.game_facts(played),
                "play": facts.play_facts(name, case),
                "observations": facts.observation_facts(name, case),
                "batch": facts.batch_facts(played, case["seed"]),
                "bots": facts.network_facts(name, case, woodpile.bot),
            }
            if number < ROLLOUT_CASES:
                found["rollout"] = facts.rollout_actions(name, case)
            pinned.append(case | found)
        # A measure has a total for each case, which is null where its rule is not in force.
        measures = {measure: [each.get(measure) for each in totals] for found in totals for measure in found}
        data = {
            "layout": facts.layout_facts(game),
            "seeds": facts.seed_facts(game),
            "mixed_batch": facts.mixed_batch_facts(name, cases(name)),
            "measures": measures,
            "cases": pinned,
        }
        write_json(folder / f"{name}.json", data)


def _match_after(name, case, count=None, **arguments):
    """A case's match after the first `count` of its actions."""
    match = facts.game_of(name, case).match(case["seed"], facts.DEALS_IN_A_CASE, **arguments)
    for _ in facts.positions(match, " ".join(case["actions"].split()[:count])):
        pass
    return match


def records(folder):
    for name in woodpile.games():
        standard, other = cases(name)[:2]
        match = _match_after(name, standard)
        while not (deal := match.deals[-1]).over:
            deal.play(woodpile.bot("expert").choose(deal.view(deal.turn)))
        woodpile.write_record(match, folder / f"{name}.toml")
        names = NAMES[: facts.game_of(name, other).seats]
        partway = _match_after(name, other, len(other["actions"].split()) // 2 - 1, names=names)
        woodpile.write_record(partway, folder / f"{name}.unfinished.toml")
    woodpile.write_record(woodpile.load("tok", players=3, ante=2).match(), folder / "no-deals.toml")
    (folder / "house-rules.typed.toml").write_text(HOUSE_RULES, encoding="utf-8")
    (folder / "big5.typed.toml").write_text(TYPED_RECORD, encoding="big5")
    found = {path.name: facts.match_facts(woodpile.read_record(path)) for path in sorted(folder.iterdir())}
    write_json(folder / "facts.json", found)


def _deal_in_play(name, case):
    """The deal at the last position before the middle of a case's match at which a deal is well under way."""
    middle = len(case["actions"].split()) // 2
    deals = (_match_after(name, case, count).deals[-1] for count in range(middle, 0, -1))
    return next(deal for deal in deals if not deal.over and len(deal.history) > 3)


def pickles(folder):
    found = {}
    for name in woodpile.games():
        deals = [_deal_in_play(name, case) for case in cases(name)[:2]]
        # A deal that was given its hands has no seed, and waits for its chance moves.
        given = deals[0].game.deal(**facts.start_facts(deals[0]))
        for move in deals[0].history:
            given.play(move)
        data = pickle.dumps({"games": [deal.game for deal in deals], "deals": [*deals, given]})
        (folder / f"{name}.pickle").write_bytes(data)
        found[name] = facts.pickle_facts(pickle.loads(data))
    write_json(folder / "facts.json", found)


def weights(folder):
    found = {}
    for name in TRAINED_GAMES:
        path = folder / f"{name}.npz"
        command("train", name, "--width", 8, "--moves", 200_000, "-o", path.name, folder=folder)
        found[name] = [facts.network_facts(name, case, woodpile.bot, weights=path) for case in cases(name)]
    write_json(folder / "facts.json", found)
