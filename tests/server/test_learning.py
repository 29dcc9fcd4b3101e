import json
import re

import pytest

import woodpile
from tests.conformance.cases import every_game
from tests.server.client import Player
from woodpile.coach import tutor
from woodpile.coach.lessons import course
from woodpile.coach.tutor import SEAT, Tutor
from woodpile.server.routes import learning


@pytest.fixture(scope="module")
def http(server):
    return Player(server).http


def test_every_game_is_listed_with_its_lessons(http):
    listed = http.get("/api/lessons").json()
    assert sorted(each["game"] for each in listed) == sorted(woodpile.games())
    assert listed[0]["lessons"] == http.get("/api/lessons/tien-gow").json()["lessons"]


@every_game
def test_a_course_can_be_finished_by_its_solutions_and_shows_only_the_learners_view(http, name):
    for lesson in course(name).lessons:
        path, answers = f"/api/lessons/{name}/{lesson.name}", []
        assert http.get(path).json()["about"]["options"] == woodpile.load(name, **lesson.options).options
        for _ in lesson.steps:
            step = http.post(f"{path}/step", json={"answers": answers}).json()
            if step["table"]:
                view = Tutor(name, lesson.name, answers).deal.view(SEAT)
                assert step["table"]["position"]["view"] == json.loads(view.to_json())
            answer = step["solution"] or ""
            assert http.post(f"{path}/answer", json={"answers": answers, "answer": answer}).json()["right"]
            answers.append(answer)


@pytest.mark.parametrize(
    ("address", "complaint"),
    [("/learn/tien-gow/trick", "Did you mean “tricks”"), ("/learn/chess/tricks", "no game called")],
)
def test_an_unknown_lesson_is_named(http, address, complaint):
    response = http.get(address)
    assert response.status_code == 400 and complaint in response.text


def test_lessons_scores_puzzles_and_rule_pages_count_against_a_clients_allowance(inner):
    http, other = Player(inner).http, {"X-Forwarded-For": "192.168.1.7"}
    inner.state["limits"].visits.charge("127.0.0.1", 100_000)
    for path, body in [
        ("/api/lessons", None),
        ("/api/lessons/tien-gow/tricks/step", {}),
        ("/api/lessons/tien-gow/tricks/answer", {"answer": "down 6-1"}),
        ("/api/score", {"game": "tok"}),
        ("/score/tok", None),
        ("/api/puzzles/tien-gow/1", None),
        ("/rules/tok", None),
    ]:
        method = "GET" if body is None else "POST"
        refused = http.request(method, path, json=body)
        assert refused.status_code == 429 and "6,000" in refused.text
        assert http.request(method, path, json=body, headers=other).is_success


def test_the_lessons_show_each_of_their_sentences_through_the_catalogue(monkeypatch):
    for module in (learning, tutor):
        monkeypatch.setattr(module, "template", lambda text: text and f"⟦{text}⟧")
    shown = [learning.one_course("tien-gow")]
    for lesson in course("tien-gow").lessons:
        answers = []
        for step in lesson.steps:
            shown.append(learning.step("tien-gow", lesson.name, learning.Place(answers=answers)))
            here = Tutor("tien-gow", lesson.name, answers)
            legal = map(str, here.deal.legal_moves()) if step.at_table else step.choices
            shown += [here.judge(each).text for each in [*step.answers, *legal]]
            answers.append(step.answers[0] if step.answers else "")
    assert set(re.findall("⟦(.*?)⟧", str(shown))) == {*course("tien-gow").sentences(), "To beat"}
