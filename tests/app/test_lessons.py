import re

from woodpile.app import lessons
from woodpile.coach import tutor
from woodpile.coach.lessons import course
from woodpile.coach.tutor import Tutor


def test_the_lessons_show_each_of_their_sentences_through_the_catalogue(monkeypatch):
    for module in (lessons, tutor):
        monkeypatch.setattr(module, "template", lambda text: text and f"⟦{text}⟧")
    shown = [lessons.one_course("tien-gow")]
    for lesson in course("tien-gow").lessons:
        answers = []
        for step in lesson.steps:
            shown.append(lessons.step("tien-gow", lesson.name, lessons.Progress(answers=answers)))
            here = Tutor("tien-gow", lesson.name, answers)
            legal = map(str, here.deal.legal_moves()) if step.at_table else step.choices
            shown += [here.judge(each).text for each in [*step.answers, *legal]]
            answers.append(step.answers[0] if step.answers else "")
    assert set(re.findall("⟦(.*?)⟧", str(shown))) == {*course("tien-gow").sentences(), "To beat"}
