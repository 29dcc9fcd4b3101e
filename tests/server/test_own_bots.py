"""`serve --bot`. A page chooses among the host's bots, and can never name a module."""

import os

import pytest

import woodpile
from tests.server.client import Player
from tests.servers import Server
from tests.support import command
from woodpile.app.opponents import Opponents
from woodpile.table.records import format_record

BOTS = """
class Last:
    def __init__(self, key=""): ...
    def choose(self, view): return view.legal_moves()[-1]
class Expert(Last): ...
class Blurts:
    def choose(self, view): raise ValueError(f"I hold {view.hand}")
"""
#: Importing this leaves a mark.
UNASKED = "import pathlib\npathlib.Path(__file__).with_name('imported').touch()\n" + BOTS


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    (folder / "hosted.py").write_text(BOTS)
    (folder / "unasked.py").write_text(UNASKED)
    return folder


@pytest.fixture(scope="module")
def hosting(folder):
    """Both modules are on the server's path."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}
    with Server(folder, env, "--bot", "hosted:Last:key=secret", "--bot", "hosted:Blurts") as server:
        yield server


def test_each_bot_gets_a_name_of_its_own(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    path = folder / "hosted.py"
    specs = [
        f"{path}:Last",
        f"{path}:Last:key=2",
        f"{path}:Last",
        "novice",
        f"{path}:Expert",
        "expert:version=1",
    ]
    assert list(Opponents(specs).hosted) == ["Last", "Last 2", "Expert 2", "Expert 3"]


def test_a_page_plays_the_hosts_bot_and_learns_only_its_name(hosting):
    player = Player(hosting)
    offered = player.get("games")["bots"]
    assert [bot["name"] for bot in offered[-3:]] == ["master", "Last", "Blurts"]
    table = player.open_table("folk-tien-gow", bot="Last", deals=1)
    with player.at(table) as line:
        line.finish_deal()
    assert {each["bot"] for each in line.table["players"]} == {None, "Last"}
    record = player.http.get(f"/api/tables/{table}/record").raise_for_status().text
    assert "secret" not in str([offered, line.heard, player.get(f"tables/{table}"), record])
    (hosting.log.parent / "record.toml").write_text(record, "utf-8")
    (deal,) = woodpile.read_record(hosting.log.parent / "record.toml").deals
    replay = deal.game.deal(hands=deal.hands, dealer=deal.dealer)
    for move in deal.history:
        assert replay.turn == 0 or move == replay.legal_moves()[-1]
        replay.play(move)


def test_why_a_bot_failed_is_told_to_the_host_and_not_to_the_table(hosting):
    player = Player(hosting)
    with player.at(player.open_table(bot="Blurts")) as line:
        # The bots' moves may be forced, and then they are not asked.
        while not any("refused" in text for text in line.heard):
            if line.table["view"]["legal"]:
                line.ask("move", move=line.first_move)
            else:
                line.receive()
    assert "A bot failed to move" in str(line.heard) and "I hold" not in str(line.heard)
    assert "ValueError: I hold" in hosting.log.read_text()


def test_nothing_that_a_page_sends_imports_a_module(hosting, folder):
    http = Player(hosting).http
    match = woodpile.load("tien-gow").match(1, 2)
    deal = match.next_deal()
    while not deal.over:
        deal.play(deal.legal_moves()[0])
    for name in ("unasked:Last", f"{folder / 'unasked.py'}:Last", "unasked:Last:key=1", "hosted:Expert"):
        for kind in ("bots", "friends", "challenge"):
            answer = http.post(
                "/api/tables", json={"game": "tien-gow", "kind": kind, "name": "A", "bot": name}
            )
            assert answer.status_code == 400 and "There is no bot called" in answer.text
        answer = http.post("/api/lab/compare", json={"game": "tien-gow", "rules": [{}, {}], "bot": name})
        assert answer.status_code == 400 and "The bot here must be" in answer.text
        assert http.post("/api/tables", json={"game": name}).status_code == 400
        assert name not in http.get("/api/house-rules/tien-gow", params={"bot": name}).raise_for_status().text
    record = 'bot = "unasked:Last"\n' + format_record(match)
    for path in ("/api/review/record", "/api/house-rules"):
        assert http.post(path, content=record.encode()).status_code == 200
    assert not (folder / "imported").exists()


def test_a_table_waits_for_a_bot_that_the_server_no_longer_has(serving, tmp_path, folder, monkeypatch):
    """Not even a name in the database is imported."""
    monkeypatch.syspath_prepend(folder)
    before = Opponents()
    before.hosted["unasked:Last"] = "random"
    with serving(tmp_path / "a.db", opponents=before) as server:
        first = Player(server)
        table = first.open_table(bot="unasked:Last")
    with serving(tmp_path / "a.db") as server, Player(server, first.token).at(table) as line:
        line.send("move", move=line.first_move)
        while (message := line.receive())["type"] != "refused":
            pass
    assert "“unasked:Last”, is not on the server now" in message["text"]
    assert not (folder / "imported").exists()


def test_a_faulty_bot_stops_the_server_from_starting(folder, tmp_path):
    arguments = ["--no-browser", "--port", 0, "--database", f"sqlite:///{tmp_path / 'a.db'}"]
    done = command("serve", *arguments, "--bot", "hosted:Lats", cwd=folder)
    assert done.returncode == 2 and "Did you mean “Last”" in done.stderr
