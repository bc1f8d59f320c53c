from itertools import combinations
from random import Random

import pytest
from msgspec import structs

from multisense.policy import default_policy
from multisense.teaching.findings import findings
from multisense.teaching.invention import case_for, protocol_cases
from multisense.teaching.lesson import shipped
from multisense.teaching.questions import assess_cases, questions
from multisense.teaching.quiz import Quiz
from tests.district import DISTRICT

POLICY = default_policy()


def asked(cases, policy=POLICY, seed=0):
    return questions(cases, assess_cases(cases, policy), Random(seed))


@pytest.mark.parametrize("seed", range(5))
def test_every_invented_question_has_one_right_answer_and_a_reason(seed):
    cases = protocol_cases(POLICY, Random(seed))
    found = asked(cases, seed=seed)
    assert len({question.result.action for question in found}) == 4
    for question in found:
        classes = [each.label for each in question.result.classes]
        assert question.options.count(question.answer) == 1 and question.explanation
        assert sum(option in classes for option in question.options) == (question.topic == "class")


def test_nearly_every_rule_gets_a_case_that_it_decides():
    rules = [rule for rule in POLICY.protocol.rules if rule.action]
    lacking = [rule.id for rule in rules if not case_for(rule, POLICY, Random(0))]
    assert len(lacking) <= len(rules) // 6, lacking


def test_a_sites_own_rule_class_and_dose_are_asked():
    policy = structs.replace(POLICY, protocol_file=DISTRICT)
    found = [
        q for q in asked(protocol_cases(policy, Random(0)), policy) if "glucose" in q.case.given
    ]
    assert {"Low blood sugar", "Refer now", "4000 mg"} <= {str(q.answer) for q in found}


def test_a_sites_cut_off_and_treatment_change_the_right_answer():
    case = shipped()["danger_signs"].cases[1]
    treating = structs.replace(POLICY, treat_indrawing=True)
    assert str(asked([case], treating)[-1].answer) == "Treat and review"


def test_a_count_question_does_not_tell_the_rate():
    count, classify, *_ = asked(shipped()["counting"].cases[1:2])
    told = [" ".join(map(str, findings(q.case, q.result, q.hidden))) for q in (count, classify)]
    assert ["52" in text for text in told] == [False, True]


@pytest.mark.parametrize("seed", range(5))
def test_no_question_of_a_quiz_gives_a_later_one_away(seed):
    found = asked(shipped()["counting"].cases)
    quiz = Quiz.shuffled(found, Random(seed))
    for one, later in combinations(quiz.questions, 2):
        assert one.case is not later.case or found.index(one) < found.index(later)


def test_a_referral_is_not_explained_as_plain_pneumonia():
    (question,) = asked(shipped()["danger_signs"].cases[4:5])
    assert str(question.explanation[0]) == "Danger sign: grunting."
    assert "pneumonia" not in " ".join(map(str, question.explanation))


def test_a_quiz_is_shuffled_covers_each_topic_and_keeps_the_first_answer():
    found = asked(shipped()["counting"].cases)
    one, other = (Quiz.shuffled(found, Random(seed)) for seed in (1, 2))
    assert one.questions != other.questions and len(one.questions) == 12
    assert {q.topic for q in one.questions} == {"count", "class", "action", "dose"}
    one.answer(next(option for option in one.question.options if option != one.question.answer))
    one.answer(one.question.answer)
    assert [mark.right for mark in one.marks()] == [False]
