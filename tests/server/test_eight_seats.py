"""A table of eight people."""

from tests import crowded_games
from tests.server.client import Party, Player
from tests.servers import Server


def test_eight_people_play_a_deal_and_a_ninth_watches(tmp_path):
    with (
        Server(tmp_path, crowded_games.installed(tmp_path)) as server,
        Party([server] * 8, game="crowded-tricks", deals=1) as party,
    ):
        ninth = party.join(Player(server))
        assert ninth.ask("sit", name="Late")["text"] == "Every seat is taken. You can watch."
        for seat, line in [*enumerate(party.lines), (None, ninth)]:
            hands = [zone for zone in line.table["view"]["zones"] if zone["kind"] == "hand"]
            known = {zone["seat"] for zone in hands if any(piece["code"] for piece in zone["pieces"])}
            assert len(hands) == 8 and known == {seat} - {None}
        party.finish_deal()
        for line in party.lines:
            winner = line.table["view"]["result"]["seat"]
            assert line.table["totals"] == [7 if seat == winner else -1 for seat in range(8)]
