import json

import pytest

import woodpile
from tests.conformance.cases import every_game
from tests.server.client import Player
from woodpile.coach.lessons import course
from woodpile.coach.tutor import SEAT, Tutor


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
