"""Plays every lesson through the engine, by every right answer, and checks what its text claims."""

import json
import re
from collections import Counter
from itertools import combinations, pairwise

import pytest

import woodpile
from tests.conformance.cases import every_game
from woodpile.coach.lessons import course
from woodpile.coach.tutor import SEAT, Tutor
from woodpile.rulebook.banking.che_ma_gu.rules import score_of
from woodpile.rulebook.ho_hpai.shared import triplet_rules
from woodpile.table.internals import rules_of, sight_of

FULL_COURSES = {"tien-gow", "ho-hpai", "six-tigers", "bagchen", "kanhu", "luan-chuo", "madiao", "bat"}
#: What fits the coach's panel on a small phone, above the table.
MOST_CHARACTERS = 290

every_lesson = pytest.mark.parametrize(
    ("game", "lesson"), [(game, lesson.name) for game in woodpile.games() for lesson in course(game).lessons]
)


def after(deal, moves):
    deal = deal.copy()
    for move in moves:
        deal.play(move)
    return deal


def seen(deal):
    return json.loads(deal.view(SEAT).to_json())


def turns(deal):
    """Every legal move, with pieces that go down together as one."""
    view = seen(deal)
    owed = {offer["verb"]: offer["count"] for offer in view["offers"] if offer["count"]}
    whole = [move["move"] for move in view["legal"] if move["verb"] not in owed]
    hand = deal.view(SEAT).hand
    return whole + sorted(
        {" ".join([verb, *down]) for verb, n in owed.items() for down in combinations(hand, n)}
    )


def spelled(deal, move):
    """A move in the form that `turns` gives it."""
    made = after(deal, [move]).history[len(deal.history) :]
    pieces = sorted((each.pieces[0] for each in made if each.pieces), key=deal.view(SEAT).hand.index)
    return str(made[0]) if len(made) == 1 else " ".join([made[0].verb, *pieces])


def visits(game, lesson, answers=()):
    """Each step as it is reached by each series of right answers, with the verdict on every possible try."""
    tutor = Tutor(game, lesson, answers)
    step = tutor.step
    tries = step.choices or (turns(tutor.deal) if step.answers else [""])
    verdicts = {each: tutor.judge(each) for each in tries}
    yield tutor, verdicts
    if tutor.number + 1 < len(tutor.lesson.steps):
        for answer in (each for each, verdict in verdicts.items() if verdict.right):
            yield from visits(game, lesson, [*answers, answer])


def beats(game, high, low):
    """Whether `high` beats a lead of `low`. Combinations meet in a deal, where every option has its say."""
    rules = rules_of(game)
    if " " not in low:
        return rules.table.beats(rules.table.number(high), rules.table.number(low))
    hands = [low.split(), high.split(), *([] for _ in range(game.seats - 2))]
    rest = list((Counter(rules.pack.codes(rules.pieces)) - Counter(hands[0] + hands[1])).elements())
    for hand, size in zip(hands, rules.sizes, strict=True):
        hand += [rest.pop() for _ in range(size - len(hand))]
    if "openings" in game.options:
        game = woodpile.load(game.name, preset="simple")
    deal = game.deal(hands=hands, stock=" ".join(rest))
    deal = after(deal, [*(["dice 5-1"] if deal.turn == woodpile.CHANCE else []), f"play {low}"])
    return rules.book.find("play", rules.pack.kinds(high)) in deal.legal_moves()


def is_triplet(game, codes):
    return rules_of(game).scale.counted[triplet_rules.sort_of(rules_of(game).pack.kinds(codes))]


def bat_points(codes):
    return sum(int(code[0]) if code[0].isdigit() else 1 for code in codes.split())


def check_pictures(game, step):
    pack, table = rules_of(game).pack, rules_of(game).table
    for row in step.show:
        for (_, high), (sign, low) in pairwise(row.chain()):
            assert min(table.number(high), table.number(low)) >= 0
            assert (beats(game, high, low), beats(game, low, high)) == (sign == ">", False), (high, low)
        kinds = pack.kinds(re.sub("[>=]", " ", row.pieces))
        assert all(rules_of(game).copies[kind] for kind in kinds)
        if hasattr(rules_of(game), "scale") and len(kinds) == 3:
            assert row.label.startswith(rules_of(game).scale.named(kinds).label + ":")
        if hasattr(rules_of(game), "scale") and len(kinds) == 6:
            assert rules_of(game).scale.worth_of(kinds) == int(row.label.split()[-1])
        if game.name == "bat" and row.label[0].isdigit():
            assert row.label.startswith(f"{bat_points(row.pieces)}:")
        if game.name == "che-ma-gu":
            assert row.label.endswith(f" {score_of(pack.mask(row.pieces))}")
    for codes in step.claims.unbeatable:
        assert table.number(codes) >= 0
        assert not any(table.beats(play, table.number(codes)) for play in range(len(table.plays))), codes


def check_drill(game, step):
    if step.against:
        right = [choice for choice in step.choices if beats(game, choice, step.against)]
    elif game.name == "bat":
        right = [choice for choice in step.choices if bat_points(f"{step.show[0].pieces} {choice}") == 10]
    else:
        right = [choice for choice in step.choices if is_triplet(game, f"{step.show[0].pieces} {choice}")]
    assert step.answers == right and len(right) == 1
    assert set(step.wrong) <= set(step.choices) - set(right)


def check_turn(tutor, verdicts):
    step, deal = tutor.step, tutor.deal
    assert deal.turn == SEAT
    assert spelled(deal, step.answers[0]) in verdicts
    assert all(tutor.judge(answer).right for answer in step.answers if " " in answer)
    reasons = {verdict.text for verdict in verdicts.values() if not verdict.right}
    assert reasons == {*step.wrong.values(), step.hint} - {""}, (
        "a wrong try lacks a reason, or a reason a try"
    )
    for move in step.claims.refused:
        with pytest.raises(woodpile.IllegalMoveError) as refusal:
            after(deal, [move])
        verdict = tutor.judge(move)
        assert (verdict.right, verdict.text) == (False, str(refusal.value))
    if step.claims.only:
        assert sorted(verdicts) == sorted(step.claims.only)
    for sideline in step.claims.otherwise:
        assert after(deal, sideline.moves).payoffs[SEAT] == sideline.chips


def check_outcome(step, deal):
    claims, view, sight = step.claims, seen(deal), sight_of(deal.view(SEAT))
    if claims.taker is not None:
        assert [event.seat for event in sight.events if event.kind == "trick"][-1] == claims.taker
    if claims.tricks:
        counted = "tricks" if "tricks0" in sight.public else "cards"
        assert [sight.public[f"{counted}{seat}"] for seat in range(deal.game.seats)] == claims.tricks
    assert claims.chips or not (deal.over and step.answers), "the end of a deal must say what is paid"
    if claims.chips:
        assert view["chips"] == claims.chips
        # Every figure that the coach then gives is one that the engine paid, or used in its working.
        paid = {n for payment in deal.payments for n in [payment.amount, *(n for n, _ in payment.steps)]}
        paid |= {abs(chips) for chips in [*claims.chips, *(each.chips for each in claims.otherwise)]}
        words = re.sub(r"`.*?`|\*\*.*?\*\*", "", step.then)
        assert {int(n) for n in re.findall(r"\d+", words)} <= paid | {1}
    assert Counter(claims.holds.split()) <= Counter(deal.view(SEAT).hand)
    if claims.marked:
        assert set(view["marks"]) == set(claims.marked.split())


@every_lesson
def test_a_lesson_plays_through_and_what_it_claims_is_true(game, lesson):
    reached = set()
    for tutor, verdicts in visits(game, lesson):
        step = tutor.step
        reached.add(tutor.number)
        check_pictures(tutor.game, step)
        assert all(verdict.text for verdict in verdicts.values()) or not step.answers
        if step.choices:
            check_drill(tutor.game, step)
        elif step.answers:
            check_turn(tutor, verdicts)
        if step.at_table:
            for verdict in filter(lambda verdict: verdict.right, verdicts.values()):
                check_outcome(step, verdict.deal or tutor.deal)
    assert reached == set(range(len(tutor.lesson.steps)))


@every_game
def test_the_words_are_short_and_name_the_pieces_that_they_picture(name):
    pack = rules_of(woodpile.load(name)).pack
    names = "|".join(sorted({piece.name for piece in pack.pieces}, key=len, reverse=True))
    for sentence in course(name).sentences():
        for word, codes in re.findall(rf"(?:({names}) )?`(.+?)`", sentence):
            kinds = pack.kinds(codes)
            assert not word or [word] == [pack.name(kind) for kind in kinds], sentence
    for step in (step for lesson in course(name).lessons for step in lesson.steps):
        assert bool(step.answers) == bool(step.then) == bool(step.task or step.against)
        for shown in [step.text + step.task, step.then, *(why + step.task for why in step.wrong.values())]:
            assert len(shown) <= MOST_CHARACTERS, shown


@every_game
def test_some_games_have_a_course_and_the_others_a_lesson_that_builds_on_one(name):
    taught = course(name)
    if name in FULL_COURSES:
        assert not taught.after and len(taught.lessons) >= 3
        assert any(step.choices for step in taught.lessons[0].steps), "the first lesson has a drill"
        assert len({lesson.name for lesson in taught.lessons}) == len(taught.lessons)
    else:
        assert len(taught.lessons) == 1
        assert {taught.after, course(taught.after).after} & FULL_COURSES


def test_a_wrong_choice_is_told_which_rule_is_against_it():
    drill = Tutor("tien-gow", "ranking", ["", "", "1-1", "", "3-1", "2-2", ""])
    assert "A military tile falls only to a higher military tile." in drill.judge("6-6").text
    assert "an equal play does not beat" in drill.judge("5-3").text


def test_a_move_is_understood_however_it_is_spelled():
    tutor = Tutor("tien-gow", "combinations", ["Play Man man"])
    assert tutor.judge("play 1-2, 4:2").right
    assert not tutor.judge("play 2-1").right


@pytest.mark.parametrize(
    ("game", "lesson", "answers", "complaint"),
    [
        ("chess", "ranking", [], "no game called"),
        ("tien-gow", "trick", [], "Did you mean “tricks”"),
        ("tien-gow", "tricks", ["down 1-1"], "does not answer step 1"),
        ("tien-gow", "ranking", ["", "", "6-6"], "not one of the choices"),
        ("tien-gow", "tricks", ["down 5-1", "play 1-1", "play 6-3"], "only 3 steps"),
    ],
)
def test_a_place_that_no_lesson_has_is_refused(game, lesson, answers, complaint):
    with pytest.raises(woodpile.WoodpileError, match=complaint):
        Tutor(game, lesson, answers)
