"""The application answers without a server: with no web framework, database or pool of processes."""

import json

from tests.support import python

USE_EVERYTHING = """if True:
    import json, pkgutil, sys
    from importlib import import_module

    import woodpile.app
    for module in pkgutil.iter_modules(woodpile.app.__path__):
        import_module(f"woodpile.app.{module.name}")
    from woodpile.app import lab, lessons, lobby, pages, puzzles, score

    answers = [
        lobby.offer(),
        lessons.step("tien-gow", "tricks", lessons.Progress()),
        puzzles.puzzle("tien-gow", 1),
        puzzles.solution("tien-gow", 1, puzzles.Progress()),
        score.score(score.ScoreForm(game="tok")),
        lab.compare(lab.ComparisonRequest(game="tien-gow", rules=[{}, {"mixed": False}], deals=8)),
        pages.rule_page("tien-gow", {}),
    ]
    json.dumps(answers)
    print(json.dumps(sorted(sys.modules)))
"""


def test_the_answers_are_plain_json_and_load_nothing_of_a_server():
    loaded = set(json.loads(python(USE_EVERYTHING)))
    assert "woodpile.app.table_requests" in loaded
    assert not loaded & {
        "fastapi",
        "starlette",
        "uvicorn",
        "sqlalchemy",
        "alembic",
        "multiprocessing",
        "loky",
    }
