"""What hints say of drawing, taking and discarding."""

from collections import Counter
from itertools import combinations

import pytest

import woodpile
from tests.coach.test_reasons import reason
from tests.support import played
from woodpile.engine.pack import HIDDEN
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.shared.prospects import hands_completed
from woodpile.table.internals import rules_of

SAFE = "It is safe: it cannot complete the next player’s hand."
HANDS = ["6-6 5-5 4-4 3-1 6-1 5-2", "6-5 4-3 2-1 2-2 4-1", "1-1 3-3 6-4 5-1 6-2", "1-1 3-3 6-4 5-1 5-3"]
STOCK = "6-6 5-5 4-4 3-1 6-1 2-2 6-5 6-3 5-4 3-2 4-2"


def dealt(**options):
    return woodpile.load("ho-hpai", **options).deal(hands=HANDS, stock=STOCK)


def throwing_back(deal, draws):
    """East discards, and then everyone discards what they draw, up to the discard after the last draw."""
    deal.play("discard 5-2")
    for tile in STOCK.split()[: draws - 1]:
        played(deal, f"draw; discard {tile}")
    return played(deal, "draw")


def discards(deal):
    return {str(move): reason(deal, str(move)) for move in deal.legal_moves() if move.verb == "discard"}


@pytest.mark.parametrize("options", [{}, {"sok": False}, {"five_points": True, "speed": True}])
@pytest.mark.parametrize("known", ["", "6-5", "6-1 6-2"])
def test_the_hands_that_a_tile_completes_are_those_found_by_trying_all(options, known):
    rules, held = rules_of(woodpile.load("ho-hpai", **options)), list(TILES.kinds(known))
    out = TILES.kinds("6-6 6-6 1-1 1-1 2-2 3-1 6-4 6-3 5-4 4-3 3-2 2-1")
    unseen = [out.count(kind) for kind in range(TILES.size)]
    hand, found = held + [HIDDEN] * (5 - len(held)), 0
    for tile in TILES.kinds("6-5 4-1 3-3 3-1"):
        ways = sum(rules.scale.worth_of([*held, *r, tile]) > 0 for r in combinations(out, 5 - len(held)))
        assert hands_completed(rules, tile, hand, unseen) == ways
        found += ways
    assert found


def test_with_an_empty_stock_only_defence_is_spoken_of():
    """North draws the last tile."""
    deal = throwing_back(dealt(), 11)
    said = discards(deal)
    assert all(each.startswith("The stock is empty") and "unseen" not in each for each in said.values())
    assert any("less likely" in each or SAFE in each for each in said.values())
    assert any("more likely" in each for each in said.values())
    deal.play("discard 4-2")
    assert reason(deal, "take") == "The stock is empty, so only taking keeps the deal going."


def test_a_stock_that_is_reshuffled_leaves_hope():
    said = discards(throwing_back(dealt(reshuffle=True), 11)).values()
    assert any("unseen" in each for each in said) and not any("empty" in each for each in said)


@pytest.mark.parametrize(
    ("draws", "start"),
    [(6, "You will not have another turn."), (9, "This is the last discard, and the deal is then drawn.")],
)
def test_the_limit_on_discards_ends_all_hopes(draws, start):
    """The seventh of ten discards is the first whose player does not move again."""
    said = discards(throwing_back(dealt(max_turns=10), draws)).values()
    assert all(each.startswith(start) and "unseen" not in each for each in said)
    assert any("unseen" in each for each in discards(throwing_back(dealt(max_turns=10), 5)).values())


@pytest.mark.parametrize("name", ["ho-hpai", "tok"])
def test_no_safe_discard_is_won_on_and_no_reason_tells_of_no_change(name):
    game, bot, told = woodpile.load(name, sok=False, max_turns=16), woodpile.bot("expert", seed=1), Counter()
    for seed in range(6):
        deal = game.deal(seed=seed)
        while not deal.over:
            for move, said in discards(deal).items():
                if SAFE in said:
                    later = played(game.deal(seed=seed), ";".join([*map(str, deal.history), move]))
                    if "take" in map(str, later.legal_moves()):
                        assert "win" not in map(str, played(later, "take").legal_moves())
                        told["safe"] += 1
            if "take" in map(str, deal.legal_moves()) and " go from " in (said := reason(deal, "take")):
                now, then = said.rstrip(".").split(" go from ")[1].split(" to ")
                assert now != then
                told["changes"] += 1
            deal.play(bot.choose(deal.view(deal.turn)))
    assert told["safe"] and told["changes"]


def test_in_culins_game_a_discard_that_comes_back_is_named():
    """The row has eight tiles, so East's third turn brings back its first discard."""
    deal = woodpile.load("ho-hpai-culin").deal(seed=1)
    first = None
    while sum(move.verb == "discard" for move in deal.history) < 8:
        move = next(move for move in deal.legal_moves() if move.verb != "win")
        assert "get back" not in reason(deal, str(move))
        first = first or move
        deal.play(move)
    own = f"You get back your own {TILES.name(first.kinds[0])}"
    assert all(each.startswith(own) for each in discards(deal).values())
