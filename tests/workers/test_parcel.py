import pickle

import pytest

import woodpile
from woodpile.lab.counting import odds
from woodpile.rulebook import definition
from woodpile.table import Game
from woodpile.workers.parcel import Parcel
from woodpile.workers.pool import ProcessPool


@pytest.fixture(scope="module")
def worker():
    pool = ProcessPool(1, int)
    yield pool
    pool.kill()


def figures(game):
    deal = game.deal(seed=1)
    counts = [(row.name, row.ways) for table in odds(game) for row in table.rows]
    return woodpile.simulate(game, 8, seed=1).measures, counts, deal.view(0).to_json()


def figures_of(parcel):
    return figures(parcel.open())


@pytest.mark.parametrize("name", woodpile.games())
def test_a_variant_of_any_game_is_the_same_in_a_worker(worker, name):
    game = Game(definition(name).variant(title="Mine"), {})
    assert worker.submit(figures_of, Parcel(game)).result(100) == figures(game)


def test_woodpiles_own_games_go_by_name():
    assert len(pickle.dumps(Parcel([woodpile.load("tien-gow")]))) < 1000
