"""An option, a value or an input that is added after a release changes only the games that use it."""

import pickle
import random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

import woodpile
from tests import crowded_games
from tests.bare_game import BARE
from tests.released import facts
from tests.released.stored import DATA, stored
from tests.shipping import KNOCKING, ObserverWithExtras, changed, later_tien_gow
from tests.support import played, walk
from woodpile import authoring as wp
from woodpile.rl import Batch, layout, openspiel_game, pettingzoo_env

RELEASED = sorted(path.stem for path in (DATA / "games").iterdir())
PINNED = stored("games/tien-gow.json")
FIRST_FIELDS = {name: slice(start, stop) for name, start, stop in PINNED["layout"]["fields"]}
FIRST_SIZE, FIRST_ACTIONS = PINNED["layout"]["size"], PINNED["layout"]["actions"]


@pytest.fixture
def later():
    with later_tien_gow():
        yield lambda **options: woodpile.load("tien-gow", **options)


def field(game, view, name):
    return layout(game).observe(view)[layout(game).fields[name]].tolist()


def appended(game):
    """The widths of the fields that follow Tien Gow's first ones, which must be where they were."""
    fields = list(layout(game).fields.items())
    assert dict(fields[: len(FIRST_FIELDS)]) == FIRST_FIELDS
    return {name: part.stop - part.start for name, part in fields[len(FIRST_FIELDS) :]}


@pytest.mark.parametrize("name", RELEASED)
def test_a_new_switch_leaves_weights_observations_and_action_numbers_as_released(name):
    pinned, trained = stored(f"games/{name}.json"), stored("weights/facts.json").get(name)
    case, switch = pinned["cases"][-1], wp.Switch("novelty", False, "Novelty").added_later()
    with changed(name, options=[switch, *wp.definition(name).options.values()]):
        game = facts.game_of(name, case)
        assert game.options["novelty"] is False
        assert facts.layout_facts(game) == pinned["layout"]
        assert facts.observation_facts(name, case) == case["observations"]
        assert facts.batch_facts(game, case["seed"]) == case["batch"]
        # Where the switch is on, the networks are not told, and so choose as ever.
        for novelty in (False, True):
            switched = case | {"options": case["options"] | {"novelty": novelty}}
            assert facts.network_facts(name, switched) == case["bots"]
            if trained:
                own = facts.network_facts(name, switched, woodpile.bot, weights=DATA / f"weights/{name}.npz")
                assert own == trained[-1]
        assert layout(woodpile.load(name, novelty=True)).size == pinned["layout"]["size"] + 1


def test_later_values_plays_and_extras_leave_them_as_released_too():
    with later_tien_gow(observer=ObserverWithExtras):
        for case in PINNED["cases"]:
            assert facts.layout_facts(facts.game_of("tien-gow", case)) == PINNED["layout"]
            assert facts.observation_facts("tien-gow", case) == case["observations"]
            assert facts.network_facts("tien-gow", case) == case["bots"]


def test_a_game_and_a_deal_that_the_release_pickled_have_later_options_at_their_defaults(later):
    loaded = pickle.loads((DATA / "pickles" / "tien-gow.pickle").read_bytes())
    for game in [*loaded["games"], *(deal.game for deal in loaded["deals"])]:
        assert game.options["stake"] == 1 and layout(game).stamp == PINNED["layout"]["stamp"]


def test_each_later_option_in_force_appends_a_field(later):
    game = later(must_beat=True, banker="twice", stake=37)
    assert appended(game) == {"option must_beat=on": 1, "option banker=twice": 1, "option stake": 17}
    view = game.deal(1).view(0)
    assert field(game, view, "option must_beat=on") == field(game, view, "option banker=twice") == [1]
    assert field(game, view, "option stake") == [1, 0, 1, 0, 0, 1] + [0] * 11
    assert list(layout(game).actions) == FIRST_ACTIONS


def test_the_old_bits_of_an_option_stay_zero_under_its_later_value(later):
    # The switches mixed, early_death and bonuses; the banker's four values; earned_sweep and one_red.
    for banker, bits in [("double", [1, 0, 0, 0]), ("twice", [0, 0, 0, 0])]:
        game = later(banker=banker, one_red=True)
        assert field(game, game.deal(1).view(0), "options") == [1, 1, 1, *bits, 0, 1]


def test_later_plays_are_numbered_after_all_the_first_moves(later):
    game = later(runs=True)
    assert list(layout(game).actions) == [*FIRST_ACTIONS, "play 6-6 4-4 5-5", "play 1-1 3-3 2-2"]
    hands = [
        "1-1 3-3 2-2 6-3 5-4 6-2 5-3 4-2",
        "6-6 4-4 5-5 5-2 4-3 4-1 3-2 2-1",
        "6-6 1-1 4-4 5-5 3-3 2-2 3-1 3-1",
        "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1",
    ]
    deal = played(game.deal(hands=hands), "play 1-1 3-3 2-2")
    beats = [move.number for move in deal.legal_moves() if move.verb == "play"]
    assert beats == [len(FIRST_ACTIONS)] and layout(game).mask(deal.view(1))[-2:].tolist() == [1, 0]
    assert sum(field(game, deal.view(1), "best")) == 3
    with pytest.raises(woodpile.IllegalMoveError):
        later().deal(hands=hands).play("play 1-1 3-3 2-2")


def test_a_stamp_differs_exactly_where_the_layout_does(later):
    games = [later(), later(must_beat=True), later(runs=True), later(banker="twice"), later(stake=2)]
    assert len({layout(game).stamp for game in games}) == len(games)
    assert layout(later(stake=2)) == layout(later(stake=50, mixed=False))
    with pytest.raises(woodpile.WoodpileError, match="another layout"):
        layout(later()).observe(later(runs=True).deal(1).view(0))


def test_a_batch_mixes_options_but_not_layouts(later):
    assert Batch([later(runs=True), later(runs=True, mixed=False)], 4).masks.shape == (4, 84)
    for other in (later(), later(must_beat=True)):
        with pytest.raises(woodpile.WoodpileError, match="cannot mix layouts"):
            Batch([later(runs=True), other], 4)


@pytest.mark.parametrize("extras", [False, True])
def test_a_batch_shows_what_views_do_also_after_pickling(extras):
    with later_tien_gow(observer=ObserverWithExtras):
        game, rng = woodpile.load("tien-gow", runs=True, stake=9), random.Random(1)
        deals = [game.deal(seed) for seed in range(8)]
        batch, shape = Batch(game, 8, deals=deals, extras=extras), layout(game, extras=extras)
        for _ in range(20):
            batch, views = pickle.loads(pickle.dumps(batch)), [deal.view(deal.turn) for deal in deals]
            assert np.array_equal(batch.observations, [shape.observe(view) for view in views])
            assert np.array_equal(batch.masks, [shape.mask(view) for view in views])
            moves = [rng.choice(deal.legal_moves()[:4]) for deal in deals]
            batch.step([move.number for move in moves])
            for deal, move in zip(deals, moves, strict=True):
                deal.play(move)


def test_extras_come_last_and_only_for_those_who_ask():
    with later_tien_gow(observer=ObserverWithExtras):
        game = woodpile.load("tien-gow", must_beat=True)
        plain, rich = layout(game), layout(game, extras=True)
        assert list(rich.fields) == [*plain.fields, "tiles held"] and rich.stamp != plain.stamp
        deal = game.deal(1)
        for _ in walk(deal, 1):
            view = deal.view(2)
            held = [1] * len(view.hand) + [0] * (8 - len(view.hand))
            assert rich.observe(view).tolist() == [*plain.observe(view), *held]
        assert pettingzoo_env(game).observation_space("player_0")["observation"].shape == (FIRST_SIZE + 1,)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_has_the_spaces_of_the_options_in_force(later):
    for game, size, actions in [(later(), FIRST_SIZE, 82), (later(runs=True), FIRST_SIZE + 1, 84)]:
        env = pettingzoo_env(game)
        assert env.observation_space("player_0")["observation"].shape == (size,)
        assert env.action_space("player_0").n == actions
        api_test(env, num_cycles=30)


def test_openspiel_has_later_options_as_parameters(register):
    with later_tien_gow():
        register(wp.definition("tien-gow").variant(title="Later Tien Gow"))
    standard = openspiel_game(woodpile.load("later-tien-gow"))
    assert (standard.num_distinct_actions(), standard.observation_tensor_size()) == (82, FIRST_SIZE)
    game = pyspiel.load_game("woodpile_later_tien_gow(runs=True,banker=twice)")
    assert (game.num_distinct_actions(), game.observation_tensor_size()) == (84, FIRST_SIZE + 2)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_later_seats_get_fields_of_their_own(register):
    first = layout(register(crowded_games.TRICKS.variant(title="Tricks", options=[wp.players(4, 2, 4)])))
    standard = register(
        crowded_games.TRICKS.variant(title="Tricks", options=[wp.players(4, 2, 4).widened(2, 6)])
    )
    assert layout(standard) == first
    game = woodpile.load("tricks", players=6)
    assert list(layout(game).fields.items())[: len(first.fields)] == list(first.fields.items())
    deal = game.deal(1, dealer=5)
    deal.play(deal.legal_moves()[0])
    view = deal.view(0)
    assert field(game, view, "options") == [0, 0] and field(game, view, "dealer") == [0] * 4
    assert (field(game, view, "dealer +4"), field(game, view, "dealer +5")) == ([0], [1])
    for name in ("played", "in trick"):
        assert [sum(field(game, view, f"{name}{place}")) for place in ("", " +4", " +5")] == [0, 0, 1]
    assert [sum(field(game, view, f"held +{place}")) for place in (4, 5)] == [4, 3]
    assert sum(field(game, view, "on table")) == 0


def test_a_game_of_tricks_shows_who_leads_holds_and_has_won_among_later_seats(register):
    def observer(state, frame):
        return wp.TrickObserver(state, frame, crowded_games.HAND)

    options = [wp.players(4, 2, 4).widened(2, 6)]
    register(crowded_games.TRICKS.variant(title="Tricks", options=options, observer=observer))
    game = woodpile.load("tricks", players=6)
    deal = game.deal(1, dealer=5)
    deal.play(next(move for move in deal.legal_moves() if len(move.pieces) == 1))
    for name in ("leader", "holder"):
        assert [field(game, deal.view(0), f"{name}{place}") for place in ("", " +5")] == [[0] * 4, [1]]
    for _ in range(5):
        deal.play(next(move for move in deal.legal_moves() if move.verb == "down"))
    assert [field(game, deal.view(0), f"tricks +{place}") for place in (4, 5)] == [[0] * 4, [1, 0, 0, 0]]


def test_a_later_call_is_appended_to_the_actions_and_is_observed(register):
    first = layout(register(BARE))
    standard = register(KNOCKING)
    assert layout(standard) == first
    game = woodpile.load(BARE.name, knock=True)
    assert layout(game).actions == (*first.actions, "knock")
    deal = played(game.deal(1), "knock")
    assert [field(game, deal.view(seat), "said knock") for seat in range(3)] == [
        [1, 0, 0],
        [0, 0, 1],
        [0, 1, 0],
    ]
