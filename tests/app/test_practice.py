from tests.app.positions import START, TRICK, dealt
from woodpile.app.practice import PositionRequest, position, requested_position
from woodpile.coach.tutor import Tutor


def lying(table, name):
    zone = next(zone for zone in table["view"]["zones"] if zone["name"] == name)
    return [piece["code"] for piece in zone["pieces"]]


def test_open_hands_show_every_hand_and_what_went_down():
    table = requested_position(PositionRequest(start=START, moves=TRICK[:3], open=True))
    assert lying(table, "hand3") == START["hands"][3].split()
    assert lying(table, "played1") == ["6-1"]
    assert table["view"]["events"][-2]["text"] == "{who} put down Tall Seven."


def test_a_kept_trick_lies_with_its_winner_lit_and_its_secrets_kept():
    table = position(dealt(TRICK), 2, keep_trick=True)
    assert [lying(table, f"played{seat}") for seat in range(4)] == [["2-2"], [None], ["3-3"], [None]]
    assert [zone["seat"] for zone in table["view"]["zones"] if zone["kind"] == "trick" and zone["lit"]] == [2]
    assert table["view"]["legal"] == []
    assert lying(position(dealt(TRICK), 2), "played2") == []


def test_a_trick_that_ends_a_round_is_not_kept_from_the_next_hands():
    deal = Tutor("moving-mice", "differences", ["play 6-6 6-6 6-3 5-4"]).judge("play 5-5").deal
    assert lying(position(deal, 0, keep_trick=True), "hand0") == ["6-6", "6-6"]
