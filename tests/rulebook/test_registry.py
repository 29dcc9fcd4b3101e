"""Games from outside: by entry point and by `register`, sound and faulty."""

import json

import pytest

import woodpile
from tests.bare_game import BARE, NAME, PACK, HighCardRules, HighCardState, installed
from tests.support import command, finished
from woodpile import authoring as wp
from woodpile.rulebook.shipped import PACKAGES
from woodpile.rulebook.tien_gow.classic.rules import TienGowRules, TienGowState

MODULES = {
    "several": """
import woodpile
from tests.bare_game import BARE
woodpile.games()
GAMES = [BARE.variant(title="One"), BARE.variant(title="Two")]
""",
    "raising": "raise RuntimeError('out of tiles')",
    "exiting": "raise SystemExit(3)",
    "unparsed": "def (",
    "faulty": """
from tests.bare_game import BARE
from woodpile.authoring import players
NUMBER = 5
SHIPPED = BARE.variant(name="tok")
TWIN = BARE.variant(title="Twin", name="one")
TOO_MANY = BARE.variant(title="Too many", options=[players(3, 2, 6)])
""",
}
#: Each entry point that fails, and what the warning gives as the cause.
FAULTS = {
    "raising:GAME": "RuntimeError: out of tiles",
    "exiting:GAME": "SystemExit",
    "unparsed:GAME": "SyntaxError",
    "absent:GAME": "No module named 'absent'",
    "faulty:NUMBER": "is a woodpile.authoring.Definition, not",
    "faulty:SHIPPED": "Woodpile has a game called tok",
    "faulty:TWIN": "Another package has a game called one",
    "faulty:TOO_MANY": "cannot be dealt from 15 pieces",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    for name, source in MODULES.items():
        (folder / f"{name}.py").write_text(source)
    env = installed(folder, "several:GAMES", *FAULTS, "tests.bare_game:BARE")
    return lambda *arguments: command(*arguments, env=env, cwd=folder)


def test_each_fault_is_named_once_and_takes_no_other_game_down(run):
    done = run("games", "--json")
    assert done.returncode == 0
    assert [game["name"] for game in json.loads(done.stdout)] == [*PACKAGES, "one", "two", NAME]
    warnings = done.stderr.splitlines()
    assert len(warnings) == len(FAULTS)
    for number, (warning, cause) in enumerate(zip(warnings, FAULTS.values(), strict=True), 1):
        assert warning.startswith(f"The package outside-games could not add its game game{number}.")
        assert cause in warning


def test_workers_find_an_installed_game_and_do_not_repeat_the_warnings(run):
    done = run("simulate", "two", "--bots", "random", "--deals", 32, "--workers", 2, "--json")
    assert json.loads(done.stdout)["moves"] == 32 * 9 and len(done.stderr.splitlines()) == len(FAULTS)


def test_a_shipped_game_loads_no_package(run):
    done = run("odds", "tien-gow")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_registered_game_is_listed_last_and_found_as_people_type_it(register):
    game = register(BARE.variant(title="High Card"))
    assert woodpile.games()[-1] == "high-card" and woodpile.load("High card") == game
    with pytest.raises(woodpile.OptionError, match=r"Did you mean .high-card"):
        woodpile.load("high-crad")


def test_registering_again_replaces_a_game_and_leaves_its_old_deals_playable(register):
    old = register(BARE)
    deal, before = old.deal(1), woodpile.games()
    new = register(BARE.variant(options=[wp.players(5, 2, 5)]))
    assert woodpile.games() == before and new != old and (old.seats, new.seats) == (3, 5)
    assert [len(woodpile.rl.layout(game).observe(game.deal(1).view(0))) for game in (old, new)] == [
        woodpile.rl.layout(game).size for game in (old, new)
    ]
    assert woodpile.rl.openspiel_game(old).num_players() == 3
    assert woodpile.rl.openspiel_game(new).num_players() == 5
    assert len(finished(deal).history) == 9


def test_a_game_that_is_refused_leaves_the_one_before_in_place(register):
    game = register(BARE)
    with pytest.raises(wp.DefinitionError, match="cannot be dealt"):
        register(BARE.variant(options=[wp.players(3, 2, 6)]))
    assert woodpile.load(NAME) == game


@pytest.mark.parametrize(
    ("given", "refusal"),
    [(HighCardRules, "not"), ("tok", "not"), (BARE.variant(name="tiengow"), "has a game called tien-gow")],
)
def test_only_a_definition_with_a_free_name_is_registered(register, given, refusal):
    with pytest.raises(wp.DefinitionError, match=refusal):
        woodpile.register(given)


class NoSuper(wp.Rules):
    def __init__(self, _options):
        pass


SWITCH = wp.Switch("fast", False, "Fast")
PACE = wp.Choice("pace", "slow", "Pace", "", (), {"slow": "Slow."})


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"title": None}, "needs a title"),
        ({"pack": PACK.pieces}, "a Pack"),
        ({"title": "天九"}, "Give the game a name"),
        ({"name": "../up"}, "Give the game a name"),
        ({"name": "x" * 41}, "up to 40"),
        ({"title": "High {card}"}, "each brace twice"),
        ({"difficulty": 4}, "1, 2 or 3"),
        ({"match_length": 0}, "at least one deal"),
        ({"showcase": "Knave"}, "no piece .Knave."),
        ({"options": [SWITCH, SWITCH]}, "a name of its own"),
        ({"options": [PACE.but("quick")]}, "default or a preset is wrong"),
        ({"options": [PACE.with_later({"quick": "Quick."}).but("quick")]}, "first published with"),
        ({"presets": [wp.Preset("quick", "Quick", "", {"fast": True})]}, "no option .fast."),
        ({"rules": lambda _options: None}, "must extend Rules"),
        ({"rules": NoSuper}, r"call super\(\).__init__"),
        ({"pack": wp.TILES, "showcase": ""}, "another pack"),
        ({"options": [wp.players(4, 2, 4)], "rules": lambda _: HighCardRules({})}, "a hand to each"),
    ],
)
def test_a_faulty_definition_is_refused_with_its_cause(changes, refusal):
    with pytest.raises(wp.DefinitionError, match=refusal):
        BARE.variant(**changes)


@pytest.mark.parametrize("name", ["Fast", "two words", "preset", "9lives"])
def test_an_option_needs_a_name_that_files_and_addresses_can_hold(name):
    with pytest.raises(wp.DefinitionError, match="An option’s name"):
        wp.Switch(name, False, "Fast")


def test_a_variant_overrides_a_rule_that_the_shipped_code_calls(register):
    class FlatState(TienGowState):
        def charge_loser(self, _loser, _winner):
            self.ledger.charge(1, wp.Reason("for losing"))

    class FlatRules(TienGowRules):
        def new_state(self, told):
            return FlatState(self, told)

    register(wp.definition("tien-gow").variant(title="Flat", rules=FlatRules))
    game = woodpile.load("flat", bonuses=False)
    assert sorted(finished(game.deal(1)).payoffs) == [-1, -1, -1, 3]
    assert woodpile.simulate(game, 40, "random", 1).measures["stakes"].mean == 3
    batch = woodpile.rl.Batch(game, 1, 1)
    assert sum(batch.step(batch.masks.argmax(axis=1))[0].max() for _ in range(32)) == 3


@pytest.mark.parametrize("name", [name for name in PACKAGES if isinstance(wp.definition(name).rules, type)])
def test_every_shipped_games_rules_and_state_can_be_extended(register, name):
    shipped, made = wp.definition(name), []
    standard = shipped.build(shipped.resolve(None, {})).rules

    class State(type(standard.new_state(False))):
        def apply(self, move):
            made.append(move)
            super().apply(move)

    class Rules(type(standard)):
        def new_state(self, told):
            return State(self, told)

    deal = register(shipped.variant(title="Mine", rules=Rules)).deal(1)
    finished(deal, 1)
    assert len(made) >= len(deal.history) > 0
    original = finished(woodpile.load(name).deal(1), 1)
    assert (deal.history, deal.payoffs) == (original.history, original.payoffs)
    assert json.loads(deal.view(0).to_json())["chips"] == deal.payoffs


def test_a_game_that_overrides_a_final_method_is_refused():
    class Backwards(HighCardState):
        def after(self, seat):
            return (seat - 1) % self.seats

    class BackwardsRules(HighCardRules):
        def new_state(self, told):
            return Backwards(self, told)

    class Silent(wp.StoryObserver):
        def write(self, seat, out):
            pass

    with pytest.raises(wp.DefinitionError, match=r"Backwards may not override the final method State\.after"):
        woodpile.register(BARE.variant(title="Backwards", rules=BackwardsRules))
    with pytest.raises(wp.DefinitionError, match=r"Silent may not override the final method Observer\.write"):
        woodpile.register(BARE.variant(title="Silent", observer=Silent))
