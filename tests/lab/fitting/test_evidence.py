"""What each sort of evidence proves, in records that are written out by hand."""

import json
from pathlib import Path

import pytest

import woodpile
from tests import bare_game
from tests.support import EXAMPLE, command, finished, read
from tests.test_docs import ROOT, fenced
from woodpile import authoring as wp
from woodpile import lab
from woodpile.table.records import format_record
from woodpile.testing import camera, check_game

PAGE = ROOT / "docs" / "fitting.md"
TEAHOUSE, LATER = fenced(PAGE, "toml")
#: Most options of the folk game, so that a test need not go through thousands of sets.
FEW = {"bid_stake": [2], "pass_fee": [0], "bid_by": ["word"]}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fit(*texts, **candidates):
    paths = [Path(f"{number}.toml") for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, "utf-8")
    return lab.fit(paths, candidates)


def record(game, moves, top="", deal=""):
    """Its moves start at line 5, if `top` and `deal` have one line each."""
    return f'game = "{game}"\n{top}\n[[deals]]\nmoves = """\n{moves}\n"""\n{deal}\n'


def fallen(answer, option):
    return {each["value"]: (each["line"], each["reason"]) for each in answer["options"][option]["ruled_out"]}


def test_a_move_rules_out_in_the_words_of_the_rule():
    answer = fit(record("tien-gow", "play 6-6\ndown ?; down ?; down ?\nplay Heaven 6-3"))
    assert answer["options"]["mixed"]["possible"] == [True]
    ((line, reason),) = fallen(answer, "mixed").values()
    hands = [
        "6-6 6-6 1-1 1-1 6-3 5-4 6-2 5-3",
        "4-4 4-4 3-1 3-1 5-2 4-3 4-1 3-2",
        "5-5 5-5 3-3 3-3 2-2 2-2 4-2 2-1",
    ]
    deal = woodpile.load("tien-gow", mixed=False).deal(hands=[*hands, "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1"])
    with pytest.raises(woodpile.IllegalMoveError) as refusal:
        deal.play("play 6-6 6-3")
    assert line == 7 and reason.endswith(str(refusal.value))
    assert answer["options"]["bonuses"]["possible"] == [True, False]


def test_a_duty_to_beat_falls_at_the_line_that_shows_what_was_held():
    moves = "play 6-4\ndown ?\ndown ?\nplay 1-1\nplay 6-6"
    line, reason = fallen(fit(record("xian-pai", moves)), "must_beat")[True]
    assert line == 9 and "held at line 6" in reason and "must do so" in reason
    assert fit(record("xian-pai", moves.rpartition("\n")[0]))["options"]["must_beat"]["possible"] == [
        True,
        False,
    ]


def test_a_duty_to_beat_falls_when_the_high_tiles_have_no_hand_to_be_in():
    """All but the other Earth Ace beat it, so the second player's eight tiles have one that does."""
    assert fallen(fit(record("xian-pai", "play 1-1\ndown ?")), "must_beat")[True][0] == 6


def test_a_win_is_judged_by_the_hand_as_far_as_it_is_known():
    """The dealer has Five Sons and a Coincidence, which are sok, and make a plain win."""
    deal = 'hands = ["5-5 5-5 5-2 6-6 6-4 6-2"]\npayoffs = [3, -1, -1, -1]'
    answer = fit(record("ho-hpai", "win", deal=deal), speed=[False], five_points=[False])
    assert fallen(answer, "sok")[False][0] == 5 and answer["options"]["sok"]["possible"] == [True]
    assert fallen(answer, "plain_win")[2] == (
        8,
        "The payoffs are written as [3, -1, -1, -1], but the moves give [6, -2, -2, -2].",
    )


def test_the_size_of_a_hand_and_its_known_pieces_are_evidence():
    answer = fit(record("folk-tien-gow", "", deal='hands = ["West: 5-1 ? ？ ? ? ? ??"]'), **FEW)
    assert answer["options"]["pack"]["possible"] == ["nines", "supreme"]
    assert fallen(answer, "pack") == {
        "both": (7, "The pack has no Red Mallet Six (5-1)."),
        "thirty": (7, "The hand of seat 2 has 8 pieces, but must have 10."),
    }


def test_the_next_dealer_is_evidence():
    """East takes five tricks and South the last three, so only the scoring by most tricks has East deal."""
    moves = "play 6-6 4-4 5-5; down ? ? ?; down ? ? ?\nplay 1-1 1-1; down ? ?; down ? ?\n"
    moves += "play 6-1 6-1; play 3-1 3-1; down ? ?\nSouth: play 6-6; down ?; down ?"
    text = record("folk-tien-gow", moves, 'names = ["East", "South", "West"]', '[[deals]]\ndealer = "East"')
    answer = fit(text, **FEW)
    assert answer["options"]["scoring"]["possible"] == ["most-tricks"]
    assert fallen(answer, "scoring")["points"] == (
        11,
        "After the deal before, the dealer is “South”, not “East”.",
    )


def test_only_a_new_match_may_follow_an_unfinished_deal():
    text = record("tien-gow", "play 6-6", deal='[[deals]]\nmoves = "play 6-6 6-3"')
    assert fit(text)["misfit"]["line"] == 8
    assert fit(text + "new_match = true")["options"]["mixed"]["possible"] == [True]


def test_a_value_is_possible_only_under_options_that_fit_every_file():
    first, second = record("folk-tien-gow", "play 4-2"), record("folk-tien-gow", "play 6-3")
    assert fit(first, second, **FEW)["options"]["pack"]["possible"] == ["both"]
    answer = fit(first, second, record("folk-tien-gow", "play 3-3\ndown 5-1"), **FEW)
    assert (answer["misfit"]["file"], answer["misfit"]["line"]) == ("2.toml", 6)
    assert not any(found["possible"] or found["undecided"] for found in answer["options"].values())


def test_a_name_that_fits_two_pieces_is_either():
    assert fit(record("tien-gow", "play Nine; down 6-3"))["misfit"] is None
    assert fit(record("tien-gow", "play Nine; down 6-3\ndown 5-4"))["misfit"]["line"] == 6


def test_an_unknown_dealer_is_any_seat_and_one_that_is_left_out_is_the_first():
    assert fit(record("tien-gow", "West: play 6-6", deal='dealer = "?"'))["misfit"] is None
    assert "turn of “East”" in fit(record("tien-gow", "West: play 6-6"))["misfit"]["reason"]


def test_options_that_are_given_are_known_and_files_must_agree_on_them():
    rules = 'game = "tien-gow"\npreset = "simple"\n[options]\nbanker = "rising"'
    answer = fit(rules, record("tien-gow", "play 6-6"))
    assert answer["options"]["bonuses"] == {"possible": [False], "ruled_out": [], "undecided": []}
    assert answer["example"]["banker"] == "rising"
    misfit = fit(rules, rules.replace("rising", "none"))["misfit"]
    assert misfit == {"file": "1.toml", "line": 4, "reason": "The file gives banker=none."}


def test_long_options_stay_at_their_defaults_unless_they_have_candidates():
    text = record("kanhu", "", deal='hands = ["? ? ? ? ? ? ? ?"]')
    answer = fit(text)
    assert "hand" in answer["assumed"] and answer["misfit"]["line"] == 7
    assert fit(text, hand=range(7, 10))["options"]["hand"]["possible"] == [8]


def test_a_whole_record_is_fitted_too():
    bare = EXAMPLE[: EXAMPLE.index("[options]")] + EXAMPLE[EXAMPLE.index("[[deals]]") :]
    answer, true = fit(bare), read(Path(), EXAMPLE).game.options
    assert all(
        true[name] in found["possible"] and not found["undecided"]
        for name, found in answer["options"].items()
    )
    assert answer["options"]["banker"]["ruled_out"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (record("tien-gow", "play 6-6\nplay 6-7"), "0.toml, deal 1, line 6: “play 6-7” cannot be read"),
        (record("tien-gow", "Mei: play 6-6"), "“Mei” is not the name of one seat"),
        (record("tien-gow", "6-6"), "A move starts with play or down"),
        (record("tien-gow", "down"), "Say which pieces"),
        (record("tien-gow", "", deal='hands = ["? Heven"]'), "line 7: “heven” is not a piece"),
        (record("tien-gow", "", deal='payoffs = [1, "?"]'), "line 7: payoffs must be a whole number"),
        (record("tien-gow", "", deal="dealer = 9"), "line 7: dealer must be a whole number"),
        ('game = "tien-gow"\n[[deals]]', "The deal has nothing in it"),
    ],
)
def test_what_cannot_be_read_is_an_error_and_no_finding(text, words):
    with pytest.raises(woodpile.RecordError, match=words):
        fit(text)


def test_bad_arguments():
    with pytest.raises(woodpile.RecordError, match="Fit one game at a time"):
        fit(LATER, EXAMPLE)
    with pytest.raises(woodpile.OptionError, match="Did you mean “nines”"):
        fit(LATER, pack=["nine"])
    for paths in ([], None, [3], "missing.toml"):
        with pytest.raises(woodpile.WoodpileError):
            lab.fit(paths)


def test_of_too_many_sets_nothing_is_ruled_out(monkeypatch):
    monkeypatch.setattr("woodpile.lab.fitting.inquiry.MOST_SETS", 100)
    monkeypatch.setattr("woodpile.lab.fitting.inquiry._SOME_SETS", 50)
    answer = fit(record("tien-gow", "play 6-6 6-3"))
    assert answer["options"]["mixed"] == {"possible": [True], "ruled_out": [], "undecided": [False]}


class PeekRules(bare_game.HighCardRules):
    def __init__(self, options):
        super().__init__(options)
        self.peek = options["peek"]

    def new_state(self, told):
        return PeekState(self, told)


class PeekState(bare_game.HighCardState):
    def finish(self, winner):
        """With `peek`, the winner is paid for the rank of the last card of the stock, which nobody sees."""
        self.ledger.collect(winner, self.everyone(), self.dealt[-1] * self.rules.peek, bare_game.TRICK)
        super().finish(winner)


def peeking(secrecy):
    options = [wp.Switch("peek", True, "Peek")]
    return wp.Definition(title="Peek", pack=bare_game.PACK, rules=PeekRules, options=options, secrecy=secrecy)


def test_without_a_promise_a_large_game_is_undecided_and_never_wrong(register, monkeypatch):
    monkeypatch.setattr("woodpile.lab.fitting.inquiry._ROUNDS", [20_000])
    game = register(peeking(None))
    deal = next(deal for seed in range(99) if (deal := game.deal(seed)).stock.endswith("Q"))
    answer = fit(camera.filmed([finished(deal)]))
    assert answer["options"]["peek"] == {"possible": [True], "ruled_out": [], "undecided": [False]}


def test_the_conformance_suite_finds_a_false_promise(register, monkeypatch):
    monkeypatch.setattr("woodpile.testing.CHECKS", camera.CHECKS)
    register(peeking(wp.Secrecy()))
    with pytest.raises(AssertionError, match="promises too much"):
        check_game("peek")


def test_a_variant_with_other_rules_loses_the_promise():
    folk = wp.definition("folk-tien-gow")
    assert folk.variant(title="Ours").secrecy is folk.secrecy is not None
    assert folk.variant(title="Ours", rules=lambda options: folk.rules(options)).secrecy is None


def test_the_command_prints_what_the_manual_shows():
    Path("teahouse.toml").write_text(TEAHOUSE, "utf-8")
    printed = " ".join(command("fit", "teahouse.toml").stdout.split())
    for part in fenced(PAGE, "console")[0].partition("\n")[2].split("..."):
        assert " ".join(part.split()) in printed


def test_the_command_gives_the_same_json_and_takes_candidates():
    answer = fit(record("xian-pai", "play 1-1\ndown ?"), lift_fee=[2], stakes=["2 4", [3, 5]])
    done = command(
        "fit", "0.toml", "--json", "--set", "lift_fee=2", "--set", "stakes=2,4", "--set", "stakes=3,5"
    )
    assert json.loads(done.stdout) == answer and len(answer["options"]["stakes"]["possible"]) == 2


def test_replay_shows_what_is_known_and_other_readers_refuse():
    Path("teahouse.toml").write_text(TEAHOUSE, "utf-8")
    (deal,) = json.loads(command("replay", "teahouse.toml", "--json").stdout)["deals"]
    assert deal["hands"] == ["4-4 3-1 3-1 2-2 ? ? ? ?", "4-4 3-3 3-3 ? ? ? ? ?", "6-6 1-1 1-1 4-2 ? ? ? ?"]
    assert deal["moves"][:2] == ["play 3-1 3-1", "down ? ?"] and deal["seats"][9:12] == [1, 2, 0]
    told = command("replay", "teahouse.toml").stdout
    assert "Three players in a teahouse" in told and "From 0:12" in told and "West +12" in told
    with pytest.raises(woodpile.RecordError, match="partial"):
        woodpile.read_record("teahouse.toml")

    Path("wrong.toml").write_text(TEAHOUSE.replace("East: play 4-4", "East: play 3-1"), "utf-8")
    done = command("replay", "wrong.toml")
    assert done.returncode == 2 and "line 12: No set of rules fits" in done.stderr


def test_saving_keeps_a_deal_s_note():
    saved = format_record(read(Path(), EXAMPLE.replace("[[deals]]", '[[deals]]\nnote = "At \\"3:10\\", 雨"')))
    assert saved.startswith("format = 2") and 'note = "At \\"3:10\\", 雨"' in saved
    assert format_record(read(Path(), saved)) == saved
    assert "3:10" in command("replay", "record.toml").stdout
