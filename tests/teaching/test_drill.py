from itertools import pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from multisense.policy import default_policy
from multisense.teaching import drill, sounds
from multisense.teaching.breathing import Breathing
from multisense.teaching.lab import NEW_CASE
from multisense.teaching.lesson import shipped
from multisense.teaching.practice import check_visit
from tests.cases import screened, well

POLICY = default_policy()


@settings(max_examples=25)
@given(st.integers(4, 150), st.sampled_from([1, 18]), st.floats(0, 600), st.integers(0, 99))
def test_any_minute_holds_the_true_number_of_rises(rate, age, start, seed):
    breathing = Breathing(rate, age, Random(seed))
    risen = [breathing.fullness(start + n / 50) > 0.5 for n in range(3001)]
    assert sum(now and not before for before, now in pairwise(risen)) == rate


def test_a_young_infant_pauses_and_no_two_breaths_are_alike():
    gaps = np.diff([*Breathing(60, 1, Random(0)).starts, 60])
    assert (gaps > 2.5).sum() == 2 and len(set(gaps)) == 60


def test_rates_gather_on_both_sides_of_the_cut_off():
    draw = Random(0)
    children = [drill.drawn_child(POLICY, draw).answers(POLICY.protocol) for _ in range(300)]
    limit = POLICY.protocol.fast_breathing_from
    over = np.array([c.breaths_per_minute - limit(c.age_months) for c in children])
    assert 0.4 < (over >= 0).mean() < 0.6 < (abs(over) <= 5).mean()
    assert 0.15 < np.mean([child.chest_indrawing for child in children]) < 0.35


@pytest.mark.parametrize(
    ("counted", "indrawing", "right", "said"),
    [
        (41, False, True, "Exact."),
        (39, False, False, "You counted 2 too few."),
        (48, False, True, "You counted 7 too many."),
        (41, True, False, "Your findings give: Pneumonia, Refer now."),
    ],
)
def test_the_trainee_learns_the_error_and_whether_the_class_was_right(
    counted, indrawing, right, said
):
    outcome = drill.check_count(
        NEW_CASE.answering("breaths_per_minute", 41), POLICY, counted, indrawing
    )
    assert outcome.right is right and said in map(str, outcome.lines)
    assert outcome.marks[0].error == counted - 41
    assert outcome.is_lucky is (counted == 48)


def test_the_drills_marks_say_which_way_the_trainee_erred():
    outcome = drill.check_count(NEW_CASE.answering("breaths_per_minute", 44), POLICY, 36, False)
    wrong = [(mark.expected, mark.given) for mark in outcome.marks if not mark.right]
    assert wrong == [("", "Too few"), ("Treat and review", "Care at home")]


@pytest.mark.parametrize("believed", [True, False])
def test_in_a_practice_visit_it_is_right_to_believe_a_mother_who_mentions_a_fit(believed):
    case = shipped()["signals"].cases[-1]
    answers = well(14, cough=True, breaths_per_minute=34, convulsions=believed)
    speech = case.assess(POLICY).signals["speech"]
    entered = screened(answers, rechecked=("convulsions",), speech=speech).assessment
    assert check_visit(case, entered).right is believed


@pytest.mark.parametrize(
    ("sign", "breathing_in"), [("stridor", True), ("wheeze", False), ("grunting", False)]
)
def test_each_noise_comes_in_its_own_half_of_the_breath(sign, breathing_in):
    breathing = Breathing(40, 18, Random(0))
    energy = (sounds.minute_of(sign, breathing) ** 2).reshape(-1, sounds.RATE // 50).sum(axis=1)
    rising = np.diff([breathing.fullness(n / 50) for n in range(len(energy) + 1)]) > 0
    assert energy[rising == breathing_in].sum() > 0.75 * energy.sum()


def test_a_practice_visit_names_what_was_missed():
    case = NEW_CASE.answering("stridor", True)
    outcome = check_visit(case, screened(well(cough=True, breaths_per_minute=35)).assessment)
    assert not outcome.right
    assert [str(line) for line in outcome.lines[1:]] == [
        "stridor when calm: you gave “No”, not “Yes”.",
        "Your findings give: Cough or cold, Care at home.",
    ]
    assert check_visit(case, screened(well(cough=True, stridor=True)).assessment).right
