from itertools import combinations, product
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import woodpile
from woodpile.engine.counting import hands_holding
from woodpile.lab.counting import odds, outs
from woodpile.lab.reports.numerals import chance


def rows(tables):
    return {f"{table.name}.{row.name}": row for table in tables for row in table.rows}


def ways(name, each=False, **options):
    return {key: row.ways for key, row in rows(odds(woodpile.load(name, **options), each)).items()}


def test_the_rulebooks_counts_for_ho_hpai():
    found = ways("ho-hpai")
    triplets = [
        "five_sons",
        "coincidence",
        "split",
        "full_dragon",
        "big_dragon",
        "small_dragon",
        "two_three_kao",
    ]
    assert [found[f"triplets.{name}"] for name in triplets] == [40, 38, 80, 33, 16, 12, 9]
    assert [found[f"straights.straight_{n}"] for n in range(1, 7)] == [16, 2, 4, 4, 8, 16]
    assert [found[f"wins.worth_{n}"] for n in (1, 3, 4, 5)] == [16_585, 420, 8, 3]
    assert (found["wins.needs_sok"], found["wins.needs_split"]) == (17_016 - 7_127, 17_016 - 7_732)
    assert rows(odds(woodpile.load("ho-hpai")))["wins.any"].of == 906_192


@pytest.mark.parametrize(
    ("sok", "split", "wins"),
    [(True, True, 17_016), (True, False, 7_732), (False, True, 7_127), (False, False, 1_786)],
)
def test_winning_hands_under_each_option(sok, split, wins):
    assert ways("ho-hpai", sok=sok, split=split)["wins.any"] == wins


def test_three_of_culins_players_lack_the_doubles_for_four_straights():
    found = rows(odds(woodpile.load("ho-hpai-culin", players=3)))
    straights = [found[f"straights.straight_{n}"] for n in range(1, 7)]
    assert [(row.ways, row.worth) for row in straights] == [(16, 3), (2, 5), (0, 3), (0, 3), (0, 4), (0, 3)]
    assert straights[0].of == comb(24, 6)


def test_tien_gow_by_arithmetic():
    found = ways("tien-gow", each=True)
    assert found["sorts.supreme"] == found["combinations.6-6 6-6"] == comb(30, 6)
    assert found["sorts.quartet"] == 4 * comb(28, 4) - comb(4, 2)
    assert found["sorts.civil_pair"] == comb(32, 8) - sum(
        comb(11, n) * 2**n * comb(10, 8 - n) for n in range(9)
    )
    # One red pip: one of 6-1 6-1 5-1 5-1 3-1 3-1 2-1, and seven of the thirteen tiles with none.
    assert found["special.one_red"] == 7 * comb(13, 7)
    assert "sorts.quartet" not in ways("tien-gow", mixed=False)


def test_other_games_by_arithmetic():
    assert ways("six-tigers", players=4)["special.five_tigers"] == comb(32, 7)
    assert ways("six-tigers", players=3)["special.five_tigers"] == 0
    assert ways("bagchen")["special.no_high_tile"] == comb(48, 16)
    assert ways("bagchen")["special.four_chiefs"] == comb(60, 12)
    assert ways("kanhu")["sorts.set"] == 9 * comb(27, 7) - comb(9, 2) * comb(24, 4) + comb(9, 3) * comb(21, 1)
    assert ways("ancient-tiles")["pieces.piece 6-6"] == comb(32, 8) - comb(30, 8)
    # Each suit's pairs of tiles, less those of one rank.
    assert ways("nau-tin-kau")["trick.beaten"] == comb(22, 2) - 11 + comb(10, 2) - 4


def test_madiao_by_arithmetic():
    found = ways("madiao")
    # A hand counts under its best line only, and four tops or bottoms with four more reds are eight reds.
    assert (found["special.tops_and_bottoms"], found["special.eight_reds"]) == (1, comb(10, 8) - 1)
    assert found["special.four_tops"] == found["special.four_bottoms"] == comb(36, 4) - comb(6, 4)
    assert found["special.one_suit"] == 2 * comb(11, 8) + 2 * comb(9, 8)
    shapes = [shape for shape in product(range(9), repeat=4) if sum(shape) == 8 and max(shape) >= 5]
    assert found["special.long_suit"] == sum(prod(map(comb, (11, 9, 9, 11), shape)) for shape in shapes)
    assert sum(found[f"tops.tops_{n}"] for n in range(5)) == comb(40, 8)
    assert not [key for key in ways("madiao", melds=False, redeal=False) if key.startswith("special")]


@settings(max_examples=60)
@given(
    st.lists(st.integers(0, 3), min_size=5, max_size=5),
    st.integers(0, 6),
    st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=4), max_size=5),
)
def test_counting_agrees_with_listing_every_hand(copies, size, wanted):
    pack = [kind for kind, count in enumerate(copies) for _ in range(count)]
    listed = sum(
        any(all(hand.count(kind) >= kinds.count(kind) for kind in kinds) for kinds in wanted)
        for hand in combinations(pack, size)
    )
    assert hands_holding(copies, size, [tuple(sorted(kinds)) for kinds in wanted]) == listed


@pytest.mark.parametrize("name", woodpile.games())
def test_every_game_has_odds(name):
    found = rows(odds(woodpile.load(name))).values()
    assert any(0 < row.ways < row.of for row in found) and all(0 <= row.ways <= row.of for row in found)


def test_outs():
    game = woodpile.load("ho-hpai", sok=False, split=False)
    hand = "2-1 2-2 3-2 4-2 5-2"
    found = rows(outs(game, hand))
    assert [(name, row.ways, row.of, row.worth) for name, row in found.items()] == [
        ("outs.tile 6-2", 1, 27, 5),
        ("outs.any", 1, 27, None),
    ]
    assert [(row.ways, row.of) for row in rows(outs(game, hand, "26, Heaven")).values()] == [(0, 25)]
    six = outs(game, f"{hand} 6-6")[0].rows
    assert (six[0].name, six[0].ways, six[0].of) == ("discard 6-6", 1, 26)
    assert outs(game, f"{hand} 6-2")[0].rows[0].worth == 5


@pytest.mark.parametrize(
    ("name", "hand", "seen", "words"),
    [
        ("tien-gow", "6-6", "", "no outs"),
        ("ho-hpai", "6-6", "", "five or six"),
        ("ho-hpai", "", "", "five or six"),
        ("ho-hpai", "6-6 6-6 1-1 2-1 3-1", "6-6", "too few of 6-6"),
        ("ho-hpai", "7-7", "", "7-7"),
    ],
)
def test_bad_hands_are_refused(name, hand, seen, words):
    with pytest.raises(woodpile.WoodpileError, match=words):
        outs(woodpile.load(name), hand, seen)


def test_a_near_certainty_is_not_shown_as_one():
    assert chance(99_999, 100_000)[0] == "99.999%"
    assert chance(1, 8) == ("12.5%", "1 in 8.0")
