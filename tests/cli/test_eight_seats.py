"""A table of eight in the terminal."""

import re

from tests import crowded_games
from tests.support import command


def test_the_eighth_seat_plays_a_deal_which_is_saved_and_replayed(tmp_path):
    more = {"env": crowded_games.installed(tmp_path) | {"COLUMNS": "80"}, "cwd": tmp_path}
    # The seat holds four cards, so trying every card of the pack four times over plays them all.
    typed = "".join(f"{piece.code}\n" for piece in crowded_games.ROWS.pack.pieces) * crowded_games.HAND
    arguments = ["--seat", 7, "--deals", 1, "--bot", "random", "--seed", 1, "--record", "eight.toml"]
    played = command("play", "crowded-rows", *arguments, typed=typed, **more)
    assert played.returncode == 0, played.stderr
    others = [f"Player {n}" for n in range(1, 8)]
    assert re.findall(r"^  (Player \d|You) +0 ", played.stdout, re.MULTILINE)[:8] == [*others, "You"]

    # Seat 0 deals and lays first, so the eighth seat lays the last card and is paid by all.
    scores = "This deal: " + "".join(f"{name} −1, " for name in others) + "You +7."
    assert scores in " ".join(played.stdout.split())
    assert scores in " ".join(command("replay", "eight.toml", **more).stdout.split())
