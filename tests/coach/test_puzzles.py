"""The puzzles that come with the games, and mining more."""

import json
import re

import pytest

import woodpile
from tests.coach.endings import two_tiles_left
from tests.support import command, played
from woodpile.bots.solver import solve
from woodpile.coach import mining
from woodpile.coach.puzzle_books import book, format_book, games_with_books, grade, read_book
from woodpile.coach.puzzles import answer, best_turn
from woodpile.rulebook import definition

GAMES = ["tien-gow", "bagchen", "six-tigers", "madiao", "luan-chuo"]


def check(puzzle):
    deal = puzzle.deal()
    solution = solve(deal, limit=mining.LIMIT)
    first, second, *_ = sorted(solution.moves.values(), reverse=True)
    assert (solution.seat, first) == (puzzle.seat, puzzle.chips)
    assert first > 0 and first - second >= 2
    return deal


def test_which_games_have_books():
    assert games_with_books() == GAMES


@pytest.mark.parametrize("name", GAMES)
def test_every_puzzle_has_exactly_one_best_move(name):
    puzzles = book(name)
    assert len({puzzle.hands for puzzle in puzzles}) == len(puzzles) >= 50
    assert [puzzle.difficulty for puzzle in puzzles] == sorted(puzzle.difficulty for puzzle in puzzles)
    assert puzzles[0].game == woodpile.load(name)
    for puzzle in puzzles if woodpile.COMPILED else puzzles[:1]:
        check(puzzle)


@pytest.mark.parametrize("name", GAMES)
def test_the_best_line_ends_with_the_chips_that_were_promised(name):
    for puzzle in book(name)[:: 10 if woodpile.COMPILED else 100]:
        deal, turns = puzzle.deal(), 0
        while not deal.over:
            move = best_turn(deal, puzzle.seat)
            outcome = answer(deal, puzzle.seat, move)
            assert outcome.chips == puzzle.chips
            played(deal, ";".join([move, *outcome.replies]))
            turns += 1
        assert deal.payoffs[puzzle.seat] == puzzle.chips and turns >= 3


@pytest.mark.parametrize("name", GAMES)
def test_a_book_comes_from_the_play_of_the_expert_that_it_names(name):
    game, text = woodpile.load(name), (definition(name).folder / "puzzles.toml").read_text(encoding="utf-8")
    named = re.match(rf"# woodpile mine {name} --count 60 --bot (expert:version=\d+) --seed 1\n", text)
    expert = woodpile.bot(named[1])
    for puzzle in book(name)[:: 6 if woodpile.COMPILED else 100]:
        deal = game.deal(hands=puzzle.hands, stock=puzzle.stock, dealer=puzzle.dealer)
        for move in puzzle.moves:
            assert deal.turn == woodpile.CHANCE or str(expert.choose(deal.view(deal.turn))) == move
            deal.play(move)


def test_the_solver_punishes_a_slip():
    deal = two_tiles_left()
    outcome = answer(deal, 0, "heaven")
    assert outcome.chips == 3 and outcome.regret == "After that, the others can hold you to +3."
    assert outcome.replies[0] == "down 2-2"  # South keeps the Nine
    with pytest.raises(woodpile.WoodpileError, match="not your turn"):
        answer(deal, 1, "down 2-2")


def test_each_grade_is_a_third_of_a_book():
    assert [grade(n, 60) for n in (1, 20, 21, 40, 41, 60)] == ["Easy"] * 2 + ["Medium"] * 2 + ["Hard"] * 2


def test_mining_under_house_rules_and_solving_in_the_terminal(tmp_path):
    arguments = ["mine", "ancient-tiles", "--set", "banker=none", "--count", 2, "--json"]
    report = json.loads(command(*arguments, cwd=tmp_path).stdout)
    path = tmp_path / report["path"]
    puzzles = read_book(path)
    assert len(puzzles) == report["puzzles"] == 2 and puzzles[0].game.options["banker"] == "none"
    again = command(*arguments, cwd=tmp_path)
    assert again.returncode == 2 and "exists" in again.stderr and read_book(path) == puzzles

    deal, seat = check(puzzles[0]), puzzles[0].seat
    solution, line = solve(deal), []
    wrong = min(solution.moves, key=solution.moves.get)
    while not deal.over:
        line.append(best_turn(deal, seat))
        played(deal, ";".join([line[-1], *answer(deal, seat, line[-1]).replies]))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    typed = "\n".join(["nonsense", str(wrong), "Again", "answer", *line, "quit"])
    shown = command("puzzles", "--file", path, typed=typed).stdout
    assert "the others can hold you to" in shown and f"> {line[0]}\n" in shown
    assert f"Solved, with +{puzzles[0].chips}." in shown and "Puzzle 2" not in shown


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[[puzzles]]", "[[deals]]", "not a file of puzzles"),
        ("moves = ", "moves = [3] #", "not a file of puzzles"),
        ("hands = ", "hands ", r"book\.toml, line \d+: “hands .* is not a setting"),
        ("moves = ", "moves = 3 #", "puzzle 1: .*“3”"),
        ("game = ", "# ", r"book\.toml: The setting game is missing"),
        ("chips = ", "# ", "puzzle 1: The setting chips is missing"),
        ("seat = ", "seat = 9", r"book\.toml, puzzle 1: seat must be"),
        ("moves = ", 'moves = "play 9-9" #', "puzzle 1: “9-9” is not a piece"),
        ('hands = ["', 'hands = ["6-6 ', "puzzle 1: The hand of seat 0 has 9 pieces"),
        ("seat = 0", "seat = 1", "puzzle 1: After its moves, it is not the turn of seat 1"),
        ('game = "tien-gow"', 'game = "chess"', "no game called"),
    ],
)
def test_a_damaged_book_is_refused(tmp_path, old, new, message):
    puzzle = next(puzzle for puzzle in book("tien-gow") if puzzle.seat == 0)
    (tmp_path / "book.toml").write_text(format_book(puzzle.game, [puzzle], "").replace(old, new))
    with pytest.raises(woodpile.WoodpileError, match=message):
        read_book(tmp_path / "book.toml")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: ("# Soirée chez Hélène\n" + text).encode("cp1252"),
        lambda text: text.upper().replace("\n", "\r").replace("-", "–").encode(),
        lambda text: text.replace('"', "").encode(),
    ],
    ids=["utf-16", "cp1252", "retyped", "no quotes"],
)
def test_a_book_is_read_as_forgivingly_as_a_record(tmp_path, saved):
    puzzle = book("tien-gow")[0]
    (tmp_path / "book.toml").write_bytes(saved(format_book(puzzle.game, [puzzle], "")))
    (again,) = read_book(tmp_path / "book.toml")
    assert (again.game, again.seat, again.chips) == (puzzle.game, puzzle.seat, puzzle.chips)
    assert (again.deal().hands, again.deal().history) == (puzzle.deal().hands, puzzle.deal().history)


def test_games_without_puzzles_are_refused():
    with pytest.raises(woodpile.WoodpileError, match="Tok has none"):
        mining.mine(woodpile.load("tok"), "random", 1)
    with pytest.raises(woodpile.WoodpileError, match=r"kanhu has no puzzles\. There are some for tien-gow"):
        book("kanhu")
