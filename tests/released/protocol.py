"""What a server says of the release's database, asked in the way that `make_data.py` asked the release's.

`world` is `data/server/world.json`: the people's cookies, and the ids of the tables and the challenge.
"""

import shutil
import tomllib
from contextlib import contextmanager

from tests.released.processes import Person, serving
from tests.released.stored import key_paths

#: Who has a seat at each table, from seat 0 on.
SEATED = {
    "unfinished": ["Ann"],
    "between deals": ["Ann"],
    "finished": ["Ann"],
    "friends": ["Ann", "Bo"],
    "finished attempt": ["Ann"],
    "unfinished attempt": ["Bo"],
}


@contextmanager
def serving_a_copy(database, world, folder):
    """Gives the people by name. The stranger has no cookie yet."""
    with serving(shutil.copyfile(database, folder / "woodpile.db")) as address:
        cookies = world["cookies"] | {"stranger": None}
        yield {name: Person(address, cookie) for name, cookie in cookies.items()}


def _only(data, keys):
    return {key: data[key] for key in keys.split()}


def table_facts(message):
    """A table's message without its sentences."""
    view = message["view"]
    hands = [zone["pieces"] for zone in view["zones"] if zone["kind"] == "hand"]
    return _only(message, "version number length earlier totals over hints host undo place can_undo") | {
        "players": [[each["name"], bool(each["bot"]), each["person"]] for each in message["players"]],
        "view": _only(view, "game options seat dealer carry turn history chips"),
        "legal": sorted(legal["move"] for legal in view["legal"]),
        "hands": [" ".join(sorted(piece["code"] or "?" for piece in hand)) for hand in hands],
    }


def record_of(person, table_id, number):
    """The text of the record of one finished deal."""
    return person.request("GET", f"/api/tables/{table_id}/record?deal={number}").raise_for_status().text


def deals_of(person, table_id):
    """A table's finished deals, as its records have them."""
    numbers = range(1, person.get(f"/api/tables/{table_id}")["finished"] + 1)
    return [tomllib.loads(record_of(person, table_id, number))["deals"][0] for number in numbers]


def _seat_facts(person, table_id):
    fixed = _only(person.get(f"/api/tables/{table_id}"), "bot kind hints challenge names place finished")
    records = [record_of(person, table_id, number + 1) for number in range(fixed["finished"])]
    with person.at(table_id) as connection:
        return {"fixed": fixed, "live": table_facts(connection.table), "records": records}


def database_facts(people, world):
    """All that each person is told of their tables and of the challenge. Asking changes nothing."""
    found = {
        f"{name} at {table}": _seat_facts(people[name], world["tables"][table])
        for table, names in SEATED.items()
        for name in names
    }
    found["a watcher"] = _seat_facts(people["stranger"], world["tables"]["friends"])
    listed = "id number length chips kind challenge started finished others your_turn touched"
    for name in world["cookies"]:
        for over in ("false", "true"):
            tables = people[name].get(f"/api/my-games?over={over}")["tables"]
            found[f"{name}'s games, over={over}"] = [_only(table, listed) for table in tables]
        standings = people[name].get(f"/api/challenges/{world['challenge']}")
        found[f"{name}'s standings"] = _only(standings, "length table played entries")
    return found


def answer_facts(people, request):
    """Makes a stored request. Its `body` is JSON, or else the text of a file."""
    method, path = request["route"].split()
    body = request.get("body")
    content = {"content": body.encode()} if isinstance(body, str) else {"json": body}
    answer = people[request["who"]].request(method, path, **content)
    kind = answer.headers.get("content-type", "").partition(";")[0]
    keys = key_paths(answer.json()) if kind == "application/json" else []
    return {"status": answer.status_code, "type": kind, "keys": sorted(keys)}


def socket_messages(people, world):
    """Sends every sort of request, and returns the type and the keys of each answer, short of the view's."""
    tables, heard = world["tables"], {}
    with people["Ann"].at(tables["friends"]) as ann, people["Bo"].at(tables["friends"]) as bo:
        heard["joining"] = bo.table
        heard["sync"] = bo.do("sync")
        heard["check"] = bo.do("check", move="play")
        heard["a wrong move"] = bo.ask("move", move="play")
        heard["decline"] = bo.do("decline")
        ann.catch_up_with(bo)
        heard["undo"] = ann.do("undo")
        bo.catch_up_with(ann)
        heard["agree"] = bo.do("agree")
        heard["cover"] = bo.do("cover", seat=1)
        heard["reclaim"] = bo.do("reclaim")
        ann.catch_up_with(bo)
        heard["move"] = ann.move()
    for kind, table in [("next", "between deals"), ("rematch", "finished")]:
        with people["Ann"].at(tables[table]) as ann:
            heard[kind] = ann.do(kind)
    new = people["Ann"].post("/api/tables", game="tien-gow", kind="friends", name="Ann")["id"]
    with people["Ann"].at(new) as ann, people["Bo"].at(new) as bo:
        heard["sit"] = bo.do("sit", name="Bo", seat=2)
        heard["free"] = ann.do("free", seat=2)
        heard["start"] = ann.do("start")
    return {
        request: {"type": message["type"], "keys": sorted(key_paths(_without_view(message)))}
        for request, message in heard.items()
    }


def _without_view(message):
    """What is inside a view depends on the shuffle. The tests of `view.to_json()` pin that."""
    return message | {"view": dict.fromkeys(message["view"])} if "view" in message else message


def lasting_names(person):
    """The names under which browsers keep their progress, and those of the scorers' questions."""
    lessons = [
        f"{course['game']}/{lesson['name']}"
        for course in person.get("/api/lessons")
        for lesson in course["lessons"]
    ]
    puzzles = [puzzle["key"] for book in person.get("/api/puzzles") for puzzle in book["puzzles"]]
    questions = [
        f"{game}/{question['name']}"
        for game in person.get("/api/score")
        for question in person.post("/api/score", game=game)["questions"]
    ]
    return {"lessons": lessons, "puzzles": puzzles, "questions": questions}
