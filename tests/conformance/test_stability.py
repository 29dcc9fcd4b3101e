"""What users rely on from release to release: seeds, stored records, and pickles between processes.

`playthroughs/` has a match of each game, from seed 1 with random bots. Never regenerate one: if it
differs, a seed or a record has changed its meaning.
"""

import os
import pickle
from pathlib import Path

import woodpile
from tests.conformance.cases import every_game
from tests.support import python, walk
from woodpile.table.records import format_record

STORED = Path(__file__).with_name("playthroughs")


def playthrough(name):
    match = woodpile.load(name).match(seed=1, deals=2)
    bot = woodpile.bot("random", seed=1)
    while not match.over:
        deal = match.next_deal()
        while not deal.over:
            deal.play(bot.choose(deal.view(deal.turn)))
    return match


@every_game
def test_a_seed_gives_the_stored_playthrough(name):
    assert format_record(playthrough(name)) == format_record(woodpile.read_record(STORED / f"{name}.toml"))


@every_game
def test_pickles_open_in_a_fresh_process_compiled_or_not(name):
    deal = woodpile.load(name).deal(seed=5)
    for _ in zip(range(3), walk(deal, 5), strict=False):
        pass
    view = deal.view(deal.turn)
    code = """if True:
        import pickle, sys
        game, deal, view, move = pickle.load(sys.stdin.buffer)
        assert deal.game == game == view.game and deal.view(deal.turn).to_json() == view.to_json()
        deal.play(move)
        pickle.dump((deal.history, view.sample(1).hands), sys.stdout.buffer)
    """
    sent = pickle.dumps((deal.game, deal, view, view.legal_moves()[0]))
    other_way = os.environ | {"WOODPILE_INTERPRETED": str(int(woodpile.COMPILED))}
    deal.play(view.legal_moves()[0])
    assert pickle.loads(python(code, input=sent, env=other_way)) == (deal.history, view.sample(1).hands)
