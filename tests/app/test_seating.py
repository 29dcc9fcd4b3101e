"""Who hosts, who may let a bot play, who is called what, and who is seated at a rematch."""

import json

import pytest

import woodpile
from tests.support import finished
from woodpile import WoodpileError
from woodpile.app import seating
from woodpile.app.table_requests import apply, read_request
from woodpile.app.table_state import TableState

GAME = woodpile.load("tien-gow")


def asked(table, player, kind, present=(), **more):
    request = read_request(json.dumps({"type": kind, "version": table.version, **more}))
    made = apply(table, player, request, lambda: present)
    return made._replace(version=table.version + 1) if isinstance(made, TableState) else made[1]


def gathered(*guests, kind="friends", deals=1):
    """Ann's table. Each guest is a name and a seat, and each player is known by their name."""
    table = TableState.new(kind, GAME, seating.first_seat("Ann", "Ann", GAME), "random", deals, False)
    for name, seat in guests:
        table = asked(table, name, "sit", name=name, seat=seat)
    return table


def started(*guests, **how):
    return asked(gathered(*guests, **how), "Ann", "start")


def played_out(table):
    return table.with_deal(finished(table.deal.copy()))._replace(version=table.version + 1)


def holders(table):
    return [(seat.name, seat.player, seat.bot) for seat in table.seats]


def test_a_guest_starts_the_match_only_while_the_host_is_away():
    table = gathered(("Bo", 1))
    for player, present in [("Bo", {0, 1}), ("a watcher", {1})]:
        with pytest.raises(WoodpileError, match="host"):
            asked(table, player, "start", present)
    table = asked(table, "Bo", "start", {1})
    assert table.started and table.host == 0


def test_a_guest_lets_a_bot_play_for_a_host_who_is_away():
    table = started(("Bo", 1))
    with pytest.raises(WoodpileError, match="Ann is at the table"):
        asked(table, "Bo", "cover", {0, 1}, seat=0)
    assert table.bot_to_move is None and asked(table, "Bo", "cover", {1}, seat=0).bot_to_move == "random"


def test_a_latecomer_who_finds_everybody_gone_can_go_on_alone():
    table = asked(started(deals=2), "Bo", "sit", name="Bo")
    table = played_out(asked(table, "Bo", "cover", {1}, seat=0))
    assert asked(table, "Bo", "next").seat_of("Bo") == 1
    last = played_out(asked(started(), "Bo", "sit", name="Bo"))
    assert holders(asked(last, "Bo", "rematch"))[1] == ("Bo", "Bo", None)


def test_a_newcomer_does_not_take_the_role_of_host_by_sitting_lower():
    table = seating.leave(gathered(("Bo", 2)), "Ann")
    table = asked(table, "Cy", "sit", name="Cy", seat=0)
    assert table.host == 2
    with pytest.raises(WoodpileError, match="host"):
        asked(table, "Cy", "free", seat=2)
    assert asked(played_out(asked(table, "Bo", "start")), "Cy", "rematch").host == 2


def test_the_role_passes_to_one_who_is_playing_and_stays_there():
    table = asked(started(("Bo", 3), deals=2), "Cy", "sit", name="Cy", seat=1)
    table = seating.leave(table, "Ann")
    assert table.host == asked(table, "Ann", "reclaim").host == 3


def test_the_first_to_sit_at_a_deserted_table_is_its_host():
    table = seating.leave(gathered(), "Ann")
    assert table.host is None and asked(table, "Bo", "sit", name="Bo", seat=2).host == 2


def test_a_rematch_keeps_the_bot_of_one_who_has_gone_and_frees_the_seat_of_one_who_has_left():
    table = seating.leave(started(("Bo", 1), ("Cy", 2), ("Di", 3)), "Di")
    for seat in (0, 1):
        table = asked(table, "Cy", "cover", {2}, seat=seat)
    assert holders(asked(played_out(table), "Bo", "rematch", {1, 2})) == [
        ("Ann", "Ann", "random"),
        ("Bo", "Bo", None),
        ("Cy", "Cy", None),
        ("North", None, "random"),
    ]


def test_a_rematch_seats_those_at_the_table_who_had_removed_the_match():
    alone = seating.leave(played_out(gathered(kind="bots")), "Ann")
    again = asked(alone, "Ann", "rematch")
    assert holders(again)[0] == ("Ann", "Ann", None) and not again.seats[0].left and again.host == 0
    table = seating.leave(played_out(started(("Bo", 1))), "Bo")
    assert holders(asked(table, "Ann", "rematch", {0, 1}))[1] == ("Bo", "Bo", None)


def test_playing_on_puts_a_removed_match_back_on_the_list():
    table = seating.leave(gathered(kind="bots"), "Ann")
    assert not asked(table, "Ann", "move", move=str(table.deal.legal_moves()[0])).seats[0].left


def test_nobody_takes_the_name_of_a_bot():
    with pytest.raises(WoodpileError, match="A bot here is called"):
        seating.first_seat("WEST", "Ann", GAME)
    late = asked(started(deals=2), "Bo", "sit", name="Bo", seat=1)
    for table, name in [(gathered(), "North"), (late, "West"), (late, "South")]:
        with pytest.raises(WoodpileError, match="A bot here is called"):
            asked(table, "Cy", "sit", name=name, seat=2)


def test_no_bot_takes_the_name_of_a_person():
    table = gathered(("Bo", 1), ("South", 2))
    assert asked(table, "Bo", "free", seat=1).names_in(1) == ["Ann", "South (2)", "South", "North"]
    table = played_out(seating.leave(asked(table, "Ann", "start"), "Bo"))
    assert asked(table, "Ann", "rematch").names_in(1) == ["Ann", "South (2)", "South", "North"]
