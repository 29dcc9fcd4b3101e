"""A deal of Tien Gow and its first trick, for the tests of the practice table."""

import woodpile

START = {
    "game": "tien-gow",
    "hands": [
        "1-1 4-4 3-1 2-2 5-1 4-2 4-1 2-1",
        "6-6 4-4 3-1 2-2 6-1 6-3 5-3 5-2",
        "5-5 5-5 3-3 6-5 6-4 5-1 5-4 3-2",
        "6-6 1-1 3-3 6-5 6-4 6-1 6-2 4-3",
    ],
}
TRICK = ["play 2-2", "down 6-1", "play 3-3", "down 6-4"]


def dealt(moves):
    deal = woodpile.load("tien-gow").deal(hands=START["hands"])
    for move in moves:
        deal.play(move)
    return deal
