"""Lists and tables as options: in Python, in files and on the command line."""

import pickle
import tomllib

import numpy as np
import pytest

import woodpile
from tests.support import finished, read
from woodpile.cli.arguments import chosen_game
from woodpile.cli.drawing import heading
from woodpile.cli.rule_sets import rule_sets
from woodpile.lab.reports.document import settings
from woodpile.table.records import format_record

STRAIGHTS = "3 5 3 3 4 3"
PAIRS = "split + split: 4; split + speed: 2"
SPECIALS = "1c 1s 9m; 4c 4s 6m"
TILES = "6-6 6-6 1-1 1-1 6-3 5-4"

#: A game for each kind of list, with other options around it.
VARIANTS = [
    ("tok", {"sok": False, "speed": True, "straight_values": STRAIGHTS, "pair_values": PAIRS}),
    ("kanhu", {"runs": "mixed", "special_plays": SPECIALS}),
    ("folk-tien-gow", {"players": 2, "tiles": TILES, "civil_beats": True, "bidding": True, "bid_by": "tile"}),
    ("six-tigers", {"tariff_values": "1 1 2 3 5 8 13"}),
    ("xian-pai", {"stakes": "3 5"}),
]
every_variant = pytest.mark.parametrize(("name", "options"), VARIANTS, ids=[name for name, _ in VARIANTS])


@pytest.mark.parametrize(
    ("name", "option", "value", "spellings"),
    [
        (
            "tok",
            "straight_values",
            STRAIGHTS,
            [[3, 5, 3, 3, 4, 3], np.array([3, 5, 3, 3, 4, 3]), "[3, 5, 3, 3, 4, 3]", "３ ５ ３ ３ ４ ３"],
        ),
        (
            "tok",
            "pair_values",
            PAIRS,
            [
                "split + split = 4; speed + split = 2",
                "Speed+Split:2;split+split:4;",
                {"speed + split": 2, ("split", "split"): 4},
                ["split + split = 4", "speed + split = 2"],
            ],
        ),
        (
            "kanhu",
            "special_plays",
            SPECIALS,
            ["6m 4s 4c; 9m 1s 1c", ["4c 4s 6m", ["1c", "1s", "9m"]], "1c, 1s, 9m; 4c, 4s, 6m"],
        ),
        ("folk-tien-gow", "tiles", TILES, [TILES.split(), "4-5 3-6 Earth Earth Heaven 6-6"]),
        ("six-tigers", "tariff_values", "", [[], "", "none"]),
    ],
)
def test_every_spelling_gives_one_value(name, option, value, spellings):
    for typed in spellings:
        assert woodpile.load(name, **{option: typed}).options[option] == value


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("tok", {"straight_values": "3 5 3"}, ["6 numbers", "Those are 3"]),
        ("tok", {"straight_values": ""}, ["6 numbers"]),
        ("tok", {"straight_values": "3 5 3 0 4 3"}, ["“0”", "1 to 99"]),
        ("tok", {"straight_values": [3, 5, 3, 100, 4, 3]}, ["“100”", "1 to 99"]),
        ("tok", {"straight_values": [3, 5, 3, True, 4, 3]}, ["“True”"]),
        ("tok", {"straight_values": None}, ["None"]),
        ("tok", {"pair_values": "split + sped = 2"}, ["“sped”", "“speed”"]),
        ("tok", {"pair_values": "split = 2"}, ["“split”", "like"]),
        ("tok", {"pair_values": "speed + split = 2; split + speed = 2"}, ["split + speed", "twice"]),
        ("tok", {"pair_values": {"split + split": 2.5}}, ["split + split = 2.5", "whole"]),
        ("kanhu", {"special_plays": "1c 1s 9m; 4c 4s"}, ["“4c 4s”", "3 pieces"]),
        ("kanhu", {"special_plays": "1c 1s 9m; 9m 1s 1c"}, ["“1c 1s 9m”", "twice"]),
        ("kanhu", {"special_plays": "1c 1c 9m"}, ["“1c 1c 9m”", "only 1 of 1c"]),
        ("kanhu", {"special_plays": "4c 4s 4m", "specials": False}, ["“4c 4s 4m”", "a set"]),
        ("kanhu", {"special_plays": "4c 5c 6c"}, ["“4c 5c 6c”", "a run"]),
        ("kanhu", {"special_plays": "4c 5s 6m", "runs": "mixed"}, ["“4c 5s 6m”", "a run"]),
        ("kanhu", {"special_plays": "1c 1s 9t"}, ["special_plays", "“9t”"]),
        ("kanhu", {"special_plays": []}, ["1 to 16"]),
        ("kanhu", {"special_plays": [f"{a}c {b}c OT" for a in (1, 2, 3) for b in range(4, 10)]}, ["16"]),
        ("folk-tien-gow", {"tiles": "6-3 6-3 1-1"}, ["“6-3 6-3”", "only 1"]),
        ("folk-tien-gow", {"tiles": "6-6 7-1"}, ["tiles", "“7-1”"]),
        ("folk-tien-gow", {"tiles": TILES + " 2-1"}, ["evenly", "6, 9, 12", "not 7"]),
        ("folk-tien-gow", {"tiles": "6-6 1-1 4-4"}, ["2 to 10 each"]),
        ("folk-tien-gow", {"players": 2}, ["pack of their own"]),
        ("folk-tien-gow", {"tiles": TILES, "scoring": "classic"}, ["eight"]),
    ],
)
def test_a_wrong_list_is_refused_with_its_member_and_the_reason(name, options, words):
    with pytest.raises(woodpile.OptionError) as caught:
        woodpile.load(name, **options)
    assert [word for word in words if word not in str(caught.value)] == [], caught.value


@every_variant
def test_a_record_is_strict_toml_in_format_2_and_reads_back(name, options, tmp_path):
    game = woodpile.load(name, **options)
    match = game.match(seed=1, deals=1)
    finished(match.next_deal())
    text = format_record(match)
    stored = tomllib.loads(text)
    assert stored["format"] == 2 and woodpile.load(name, **stored["options"]) == game
    again = read(tmp_path, text)
    assert (again.game, again.totals) == (game, match.totals)
    assert pickle.loads(pickle.dumps(game)) == game == eval(repr(game))


@every_variant
def test_at_their_defaults_they_are_not_written(name, options):
    stored = tomllib.loads(format_record(woodpile.load(name).match(seed=1)))
    lists = {"straight_values", "pair_values", "special_plays", "tiles", "tariff_values", "stakes"}
    assert stored["format"] == 1 and not lists & set(stored["options"])


@pytest.mark.parametrize(
    "lines",
    [
        'pair_values = { "split + split" = 4, "speed + split" = 2 }',
        'pair_values = "split + split = 4; speed + split = 2"',
        "[options.pair_values]\nsplit + split = 4\nSpeed + Split = 2",
    ],
)
def test_a_table_in_a_file(lines, tmp_path):
    game = read(tmp_path, f"game = tok\n[options]\nstraight_values = 3 5 3 3 4 3\n{lines}\n").game
    assert game == woodpile.load("tok", straight_values=STRAIGHTS, pair_values=PAIRS)


@every_variant
def test_set_reads_what_woodpile_prints(name, options):
    game = woodpile.load(name, **options)
    bare = [f"{option}={value}" for option, value in options.items()]
    for typed in (settings(game.options), heading(game).plain.split("\n")[1], " ".join(bare), ",".join(bare)):
        assert chosen_game(name, None, [typed], None) == game, typed


def test_set_tells_a_table_s_keys_from_options_of_the_same_names():
    typed = "split=on pair_values=split + split = 4, speed + split = 2, speed=on"
    assert chosen_game("tok", None, [typed], None) == woodpile.load(
        "tok", split=True, speed=True, pair_values=PAIRS
    )


def test_commas_part_the_alternatives_of_compare():
    games, labels = rule_sets(["tok"], [], [f"pair_values=none,{PAIRS}"], [])
    assert [game.options["pair_values"] for game in games] == ["", PAIRS]
    assert labels == ["pair_values=none", f'pair_values="{PAIRS}"']


@every_variant
def test_openspiel_takes_them_as_parameters(name, options):
    pyspiel = pytest.importorskip("pyspiel")
    import woodpile.rl.spiel  # registers the games

    loaded = pyspiel.load_game(f"woodpile_{name.replace('-', '_')}", options)
    again = pyspiel.load_game(str(loaded))
    assert again.woodpile_game == loaded.woodpile_game == woodpile.load(name, **options)
    pyspiel.random_sim_test(again, num_sims=1, serialize=False, verbose=False)
