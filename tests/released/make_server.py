"""The parts of `make_data.py` that store a database, and what the release's server answered from it."""

import json
import sqlite3
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released import protocol
from tests.released.make_games import write_json
from tests.released.processes import Person, finish_deal, finish_match, serving
from woodpile.server import app


def _into_the_second_deal(connection):
    finish_deal(connection)
    connection.do("next")
    for _ in range(2):
        assert connection.wait_for_bots() is not None, "The deal ended too soon. Run the script again."
        connection.move()
    assert connection.wait_for_bots() is not None, "The deal ended too soon. Run the script again."


def _play(address):
    """Plays at the tables of `protocol.SEATED`, and leaves each waiting for a person.

    No table is left unstarted, since a server deletes those after 30 days.
    """
    ann, bo, tables = Person(address), Person(address), {}

    def open_table(table, **wanted):
        tables[table] = ann.post("/api/tables", **wanted)["id"]
        return ann.at(tables[table])

    with open_table("unfinished", game="tok", options={"players": 3, "ante": 2}, deals=3) as at:
        _into_the_second_deal(at)
    with open_table("between deals", game="six-tigers", bot="rollout", deals=2) as at:
        finish_deal(at)
    with open_table("finished", game="kanhu", preset="ming", bot="random", deals=1) as at:
        finish_match(at)

    friends = {"game": "tien-gow", "preset": "hong-kong", "kind": "friends", "bot": "novice", "hints": True}
    with open_table("friends", name="Ann", **friends) as host, bo.at(tables["friends"]) as guest:
        guest.do("sit", name="阿波 <b>")
        host.do("start")
        host.move()
        host.do("undo")
    link = bo.post(f"/api/tables/{tables['friends']}/transfer")["link"]

    with open_table("finished attempt", game="bagchen", kind="challenge", name="Ann", deals=2) as at:
        finish_match(at)
    challenge = ann.get(f"/api/tables/{tables['finished attempt']}")["challenge"]
    tables["unfinished attempt"] = bo.post(f"/api/challenges/{challenge}", name="Bo")["id"]
    with bo.at(tables["unfinished attempt"]) as at:
        _into_the_second_deal(at)
    cookies = {"Ann": ann.cookie, "Bo": bo.cookie}
    return {"cookies": cookies, "tables": tables, "challenge": challenge, "transfer": link.partition("#")[2]}


@contextmanager
def people_of(data):
    """The world, and its people at a server that has a copy of the database under `data`."""
    world = json.loads((data / "server" / "world.json").read_text("utf-8"))
    with (
        TemporaryDirectory() as scratch,
        protocol.serving_a_copy(data / "server" / "woodpile.db", world, Path(scratch)) as people,
    ):
        yield world, people


def server(folder):
    with TemporaryDirectory() as scratch, serving(Path(scratch) / "woodpile.db") as address:
        write_json(folder / "world.json", _play(address))
        with (
            closing(sqlite3.connect(Path(scratch) / "woodpile.db")) as live,
            closing(sqlite3.connect(folder / "woodpile.db")) as backup,
        ):
            live.backup(backup)
    with people_of(folder.parent) as (world, people):
        write_json(folder / "facts.json", protocol.database_facts(people, world))


def _requests(world, ann, data):
    """At least one request to each route. Those that change a table come last."""
    tables = {name: f"/tables/{table_id}" for name, table_id in world["tables"].items()}
    page, challenge = f"/table/{world['tables']['finished']}", world["challenge"]
    record = (data / "records" / "tien-gow.toml").read_text("utf-8")
    deal = tomllib.loads(record)["deals"][0]
    start, moves = {"game": "tien-gow", "hands": deal["hands"]}, deal["moves"].splitlines()
    solution = ann.post("/api/puzzles/tien-gow/1/solution")["move"]
    lesson = "/api/lessons/tien-gow"
    pages = f"""/ /my-games /learn /learn/tien-gow/ranking /puzzles /puzzles/tien-gow/1 /score /lab /review
        /score/tien-gow?banker=rising /review/deal /rules/tien-gow?preset=simple&banker=rising
        /print/tien-gow.pdf?paper=Letter /art/tiles/6-6.svg /art/money/1c.svg /art/hakka/LI.svg
        /art/paper/2-1.svg /challenge/{challenge} {page} {page}/seat {page}/replay {page}/review/1"""
    data_routes = f"""/words /health /games /tables /my-games /lab /score /puzzles /puzzles/tien-gow/1
        /lessons /lessons/tien-gow /lessons/tien-gow/ranking /review/limit /challenges/{challenge}
        {tables["friends"]} {tables["friends"]}/invitation {tables["finished"]}/record
        {tables["finished attempt"]}/record {tables["finished"]}/deals/1?step=2 {tables["finished"]}/review/1
        /tables/0000000000000000"""
    scored = {"game": "tien-gow", "answers": {"dealer": 0, "winner": 2, "tricks": [2, 0, 6, 0]}}
    rules = [{"banker": "double"}, {"banker": "none"}]
    posts = [
        (f"{lesson}/ranking/step", {"answers": []}),
        (f"{lesson}/tricks/step", {"answers": []}),
        (f"{lesson}/tricks/answer", {"answers": [], "answer": "down 6-1"}),
        ("/api/practice/about", start),
        ("/api/practice/position", {"start": start, "moves": moves, "seat": 1, "open": True}),
        ("/api/practice/check", {"start": start, "moves": [], "move": "play"}),
        ("/api/puzzles/tien-gow/1/solution", {"moves": []}),
        ("/api/puzzles/tien-gow/1/answer", {"moves": [], "move": solution}),
        ("/api/score", scored | {"preset": "simple", "options": {"banker": "rising"}, "names": list("ABCD")}),
        ("/api/lab/compare", {"game": "tien-gow", "rules": rules, "bot": "random", "deals": 200, "seed": 1}),
        ("/api/review/record?name=evening.toml", record),
        ("/api/review/turn", {"start": start, "moves": moves[:1], "after": 0}),
        ("/api/review/replies", {"start": start, "moves": moves[:1], "seat": 0}),
        ("/api/review/hints", {"start": start, "moves": [], "seat": 0}),
        ("/api/tables", {"game": "tien-gow", "preset": "simple", "options": {"mixed": False}, "deals": 2}),
        ("/api/tables", {"game": "tok", "kind": "friends", "name": "Ann", "bot": "novice", "hints": True}),
        ("/api/tables", {"game": "no such game"}),
        (f"/api{tables['unfinished']}/transfer", None),
    ]
    asked = [("Ann", f"GET {path}", None) for path in pages.split()]
    asked += [("Ann", f"GET /api{path}", None) for path in data_routes.split()]
    asked += [("Ann", f"POST {path}", body) for path, body in posts]
    asked += [
        ("Bo", f"GET /table/{world['tables']['finished attempt']}", None),
        ("Bo", f"POST /api{tables['friends']}/hints", None),
        ("stranger", f"POST /api/challenges/{challenge}", {"name": "Cy"}),
        ("stranger", f"POST /api{tables['friends']}/seat", {"token": world["transfer"]}),
        ("Ann", f"DELETE /api{tables['finished']}", None),
    ]
    return [{"who": who, "route": route, "body": body} for who, route, body in asked]


def _unasked(requests):
    """The release's HTTP routes that none of the requests reaches."""
    asked = [request["route"].partition("?")[0].split() for request in requests]
    return [
        route.path
        for module in vars(app).values()
        for route in getattr(getattr(module, "router", None), "routes", [])
        if hasattr(route, "methods")
        and not any(method in route.methods and route.path_regex.match(path) for method, path in asked)
    ]


def routes(folder):
    with people_of(folder.parent) as (world, people):
        write_json(folder / "names.json", protocol.lasting_names(people["Ann"]))
        requests = _requests(world, people["Ann"], folder.parent)
        assert _unasked(requests) == []
        write_json(folder / "http.json", [each | protocol.answer_facts(people, each) for each in requests])
    with people_of(folder.parent) as (world, people):
        write_json(folder / "socket.json", protocol.socket_messages(people, world))
