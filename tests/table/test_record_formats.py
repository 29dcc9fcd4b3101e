"""A record is in format 1 wherever the first release could read it, and otherwise in format 2."""

import tomllib

import pytest

import woodpile
from tests.bare_game import BARE
from tests.released.stored import DATA
from tests.shipping import later_tien_gow
from tests.support import finished, read, snapshot
from woodpile import authoring as wp
from woodpile.table.records.writer import format_record

FIRST_OPTIONS = ["mixed", "early_death", "bonuses", "banker", "earned_sweep", "one_red"]


def saved(game, tmp_path):
    """A deal's record as TOML, once that has been read back as the same deal."""
    match = game.match(1, 1)
    deal = finished(match.next_deal())
    text = format_record(match)
    again = read(tmp_path, text)
    assert again.game == game and snapshot(again.deals[0]) == snapshot(deal)
    return tomllib.loads(text)


@pytest.mark.parametrize("path", sorted((DATA / "records").glob("*.unfinished.toml")), ids=lambda p: p.stem)
def test_the_releases_records_are_saved_again_byte_for_byte(path):
    assert format_record(woodpile.read_record(path)) == path.read_text(encoding="utf-8")


def test_options_that_were_added_later_and_are_not_used_leave_no_trace():
    path = DATA / "records" / "tien-gow.toml"
    with later_tien_gow():
        match = woodpile.read_record(path)
        assert match.game.options["runs"] is False
        assert format_record(match) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "written"),
    [({"runs": True}, ["runs"]), ({"stake": 0}, ["stake"]), ({"banker": "twice"}, [])],
    ids=["switch", "number", "value"],
)
def test_a_later_option_or_value_in_use_makes_format_2(tmp_path, options, written):
    with later_tien_gow():
        document = saved(woodpile.load("tien-gow", **options), tmp_path)
    assert document["format"] == 2 and list(document["options"]) == [*FIRST_OPTIONS, *written]


def test_a_game_that_the_release_lacked_is_in_format_2(register, tmp_path):
    assert saved(register(BARE), tmp_path)["format"] == 2


def test_a_later_option_is_written_if_leaving_it_out_would_give_another_value(register, tmp_path):
    options = [wp.players(3, 2, 3).widened(2, 5), wp.Switch("short", False, "Short").added_later()]
    register(BARE.variant(options=options, dependent_defaults=lambda given: {"short": given["players"] == 5}))
    assert saved(woodpile.load(BARE.name, players=5, short=False), tmp_path)["options"]["short"] is False
    assert saved(woodpile.load(BARE.name), tmp_path)["options"] == {"players": 3}


@pytest.mark.parametrize("line", ["", "format = 1", "format = 2"])
def test_house_rules_may_use_a_later_option_whatever_format_they_give(tmp_path, line):
    with later_tien_gow():
        assert read(tmp_path, f'{line}\ngame = "tien-gow"\n[options]\nruns = on').game.options["runs"]


def with_names(*names):
    match = woodpile.load("tien-gow").match(1, len(names), names=["Ann", "Bo", "Cy", "Di"])
    for each in names:
        finished(match.next_deal(names=each))
    return match


def test_a_deal_with_names_of_its_own_makes_format_2(tmp_path):
    early = ["Ann", 'South "阿"', "Cy", "Di"]
    text = format_record(with_names(early, None))
    document, again = tomllib.loads(text), read(tmp_path, text)
    assert document["format"] == 2 and [deal.get("names") for deal in document["deals"]] == [early, None]
    assert [again.names_in(1), again.names_in(2)] == [early, ["Ann", "Bo", "Cy", "Di"]]
    assert format_record(again) == text


def test_a_deal_that_repeats_the_names_of_the_match_leaves_no_trace():
    assert format_record(with_names(["Ann", "Bo", "Cy", "Di"])) == format_record(with_names(None))


def test_a_deals_names_are_checked(tmp_path):
    text = format_record(with_names(["A", "B", "C", "D"])).replace('"C", ', "")
    line = text.splitlines().index('names = ["A", "B", "D"]') + 1
    with pytest.raises(woodpile.RecordError, match=f"deal 1, line {line}: There must be one name"):
        read(tmp_path, text)
    with pytest.raises(woodpile.WoodpileError, match="from 1 to 1"):
        with_names(None).names_in(2)


def test_a_deal_is_transcribed_with_its_own_names(tmp_path):
    match = with_names(["Mei", "Bo", "Cy", "Di"])
    first = match.deals[0].history[0].text
    text = format_record(match).replace("dealer = 0", 'dealer = "Mei"')
    assert read(tmp_path, text.replace(f"\n{first}", f"\nMei: {first}", 1)).totals == match.totals
    with pytest.raises(woodpile.RecordError, match="It was the turn of “Mei”"):
        read(tmp_path, text.replace(f"\n{first}", f"\nBo: {first}", 1))


def test_format_3_is_refused(tmp_path):
    with pytest.raises(woodpile.RecordError, match=r"line 1.*format 3, from a newer Woodpile"):
        read(tmp_path, 'format = 3\ngame = "tien-gow"')


def test_a_deal_may_begin_another_match(tmp_path):
    """Tok's pot is shared when a match ends, and the next starts with none."""
    # With so few turns, the deals are drawn and leave their antes in the pot.
    matches = [woodpile.load("tok", max_turns=10).match(seed, 1) for seed in (1, 2)]
    for match in matches:
        finished(match.next_deal())
    first, second = map(format_record, matches)
    assert matches[0].deals[0].next_carry

    def joined(line):
        return read(tmp_path, f"{first}[[deals]]\n{line}{second.partition('[[deals]]')[2]}")

    both = joined("New_Match = TRUE")
    assert both.totals == [a + b for a, b in zip(matches[0].totals, matches[1].totals, strict=True)]
    assert format_record(both).startswith("format = 2")
    for line, words in [("new_match = false", "After deal 1"), ("new_match = 7", "true or false")]:
        with pytest.raises(woodpile.RecordError, match=words):
            joined(line)
