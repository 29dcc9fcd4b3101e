"""Positions of Tien Gow whose values are worked out from the rules. There is no bank, and no bonus."""

import woodpile
from tests.support import played
from woodpile.table.records import format_record

HANDS = [
    "6-6 6-6 1-1 1-1 4-4 4-4 3-1 4-2",
    "3-1 5-5 5-5 3-3 3-3 2-2 2-2 6-3",
    "6-5 6-5 6-4 6-4 5-4 6-2 5-3 5-2",
    "6-1 6-1 5-1 5-1 4-3 4-1 3-2 2-1",
]
SIX_TRICKS = """play 6-6; down 3-1; down 5-4; down 4-3
play 1-1 1-1; down 5-5 5-5; down 6-2 5-3; down 4-1 3-2
play 4-4 4-4; down 3-3 3-3; down 5-2 6-5; down 2-1 6-1
play 3-1; down 2-2; down 6-5; down 6-1"""
#: East has seven tricks, and leads Big Six in the last. South's Nine would win the deal.
LAST_TRICK = SIX_TRICKS + "; play 6-6; down 2-2; down 6-4; down 5-1; play 4-2"


def after(moves=""):
    return played(woodpile.load("tien-gow", preset="simple", banker="none").deal(hands=HANDS), moves)


def record(moves, names=("East", "You", "West", "North")):
    """The text of a record of that deal."""
    match = after().game.match(deals=1, names=list(names))
    played(match.next_deal(hands=HANDS), moves)
    return format_record(match)


def two_tiles_left():
    """East has taken six tricks, and leads from Heaven and Big Six. Only South's Nine can beat either."""
    return after(SIX_TRICKS)


#: South throws the Nine away, and pays 5 for taking no trick.
THROWN_AWAY = LAST_TRICK + "; down 6-3; down 6-4; down 5-1"
