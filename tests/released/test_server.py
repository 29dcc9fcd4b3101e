"""Today's server opens the release's database whole, plays on in it, and answers as the release did."""

import pytest

from tests.released import protocol
from tests.released.processes import finish_deal, finish_match
from tests.released.stored import DATA, known_part, missing, stored

WORLD = stored("server/world.json")
TABLES = WORLD["tables"]
FACTS = stored("server/facts.json")


@pytest.fixture
def people(tmp_path):
    with protocol.serving_a_copy(DATA / "server" / "woodpile.db", WORLD, tmp_path) as people:
        yield people


def assert_goes_on_from(connection, released):
    history = released["live"]["view"]["history"]
    assert connection.table["view"]["result"]
    assert connection.table["number"] == released["live"]["number"]
    # A deal that is over shows the pieces that were hidden, so only the verbs are compared.
    verbs = [move.split()[0] for move in connection.table["view"]["history"]]
    assert verbs[: len(history)] == [move.split()[0] for move in history]


def test_every_table_is_whole_and_the_matches_go_on(people):
    assert known_part(protocol.database_facts(people, WORLD), FACTS) == FACTS

    with people["Ann"].at(TABLES["unfinished"]) as ann:
        finish_deal(ann)
        assert_goes_on_from(ann, FACTS["Ann at unfinished"])
        finish_match(ann)
    assert len(protocol.deals_of(people["Ann"], TABLES["unfinished"])) == 3

    # At the friends' table, Ann has asked to take back the first move, and Bo has a link for another device.
    people["stranger"].post(f"/api/tables/{TABLES['friends']}/seat", token=WORLD["transfer"])
    with people["Ann"].at(TABLES["friends"]) as ann, people["stranger"].at(TABLES["friends"]) as bo:
        assert bo.table["place"] == 1
        assert bo.do("agree")["view"]["history"] == []
        finish_deal(ann, bo)
    (deal,) = protocol.deals_of(people["Ann"], TABLES["friends"])
    assert " ".join(sorted(deal["hands"][1].split())) in FACTS["Bo at friends"]["live"]["hands"]
    assert ann.table["totals"] == deal["payoffs"]


def test_a_challenge_keeps_its_deals_its_dice_and_its_bots(people):
    """Everybody plays as Ann did under the release, so everybody's deals must go just as Ann's did."""
    anns = protocol.deals_of(people["Ann"], TABLES["finished attempt"])
    assert len(anns) == 2
    new = people["stranger"].post(f"/api/challenges/{WORLD['challenge']}", name="Cy")["id"]
    for name, table_id in [("Bo", TABLES["unfinished attempt"]), ("stranger", new)]:
        with people[name].at(table_id) as connection:
            finish_match(connection)
        assert protocol.deals_of(people[name], table_id) == anns, name


def test_every_route_answers_with_its_keys(people):
    for request in stored("routes/http.json"):
        today = protocol.answer_facts(people, request)
        assert (today["status"], today["type"]) == (request["status"], request["type"]), request["route"]
        assert missing(today["keys"], request["keys"]) == [], request["route"]

    today = protocol.lasting_names(people["Ann"])
    for kind, names in stored("routes/names.json").items():
        assert missing(today[kind], names) == [], kind


def test_the_socket_answers_every_request_with_its_keys(people):
    today = protocol.socket_messages(people, WORLD)
    for request, released in stored("routes/socket.json").items():
        assert today[request]["type"] == released["type"], request
        assert missing(today[request]["keys"], released["keys"]) == [], request
