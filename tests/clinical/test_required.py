import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from multisense.clinical.answers import Answers
from multisense.clinical.symptoms import score_findings
from tests.cases import YES_NO_NAMES, screened, used, well

ALWAYS = {
    *("stopped_breathing", "convulsing_now", "convulsions", "lethargic", "unable_to_drink"),
    *("stridor", "cyanosis", "cough", "fever"),
}
UNDER_FIVE = ALWAYS | {"vomits_everything", "chest_indrawing", "grunting", "breaths_per_minute"}
CHILD = UNDER_FIVE | {"oedema", "severe_pallor", "risk_factor", "hiv"}
FROM_FIVE = ALWAYS | {"breathlessness", "chest_pain", "confusion", "coughs_blood"}
TB = {"coughs_blood", "night_sweats", "weight_loss", "tb_contact"}


@pytest.mark.parametrize(
    ("age", "changes", "required"),
    [
        (
            1,
            {},
            UNDER_FIVE | {"feeding_poorly", "moves_little", "risk_factor", "hiv", "coughs_blood"},
        ),
        (18, {"cough": True}, CHILD | TB | {"cough_days"}),
        (
            18,
            {"cough": True, "fever": True},
            CHILD - {"fever"} | TB | {"cough_days", "fever_days", "stiff_neck"},
        ),
        (
            18,
            {"cough": True, "breaths_per_minute": 50},
            CHILD - {"fever"} | {"cough_days", "penicillin_allergy", "on_antibiotic"},
        ),
        (300, {}, FROM_FIVE),
        (
            300,
            {"cough": True},
            FROM_FIVE | TB | {"cough_days", "breaths_per_minute", "hiv", "risk_factor"},
        ),
        (
            300,
            {"fever": True, "sex": "female"},
            FROM_FIVE - {"fever"} | {"fever_days", "stiff_neck", "hiv", "pregnant"},
        ),
        (
            300,
            {"fever": True, "sex": "male"},
            FROM_FIVE - {"fever"} | {"fever_days", "stiff_neck", "hiv"},
        ),
    ],
)
def test_exactly_the_answers_that_could_matter_are_required(age, changes, required):
    answers = well(age, **changes)
    blanks = {
        name: screened(answers.changed(**{name: None})).assessment
        for name in answers.keys() - {"age_months", "sex", *(("fever",) * ("fever" in changes))}
    }
    assert {name for name, result in blanks.items() if result.missing_required} == required
    for name in required:
        assert blanks[name].action == "complete_assessment"
        assert name in blanks[name].missing_required
        assert name in blanks[name].not_assessed


def test_two_blanks_that_refer_only_together_keep_the_visit_open():
    result = screened(well(cough=True, fever=None, stiff_neck=None, fever_days=1)).assessment
    assert result.missing_required == ("fever",)
    assert screened(well(fever=True, stiff_neck=None)).assessment.missing_required == (
        "stiff_neck",
    )


def test_a_measured_fever_has_no_days_to_tell():
    assert screened(well(temperature_c=38.5)).assessment.action == "home_care"


def test_an_incomplete_visit_keeps_its_class_its_treatment_and_a_day_to_return():
    result = screened(Answers(age_months=18, cough=True, breaths_per_minute=55)).assessment
    assert (result.band, result.action, result.review_days) == ("HIGH", "complete_assessment", 3)
    assert [each.id for each in result.classes] == ["pneumonia"]
    assert [course.medicine for course in result.treatment] == ["amoxicillin"]
    unseen = screened(well(300, coughs_blood=True, stridor=None)).assessment
    assert (unseen.action, unseen.review_days) == ("complete_assessment", 1)


sometimes = st.sampled_from([False] * 9 + [None, True])
common = st.sampled_from([True, False, False, None])
MILD = ("cough", "fever", "wheeze", "risk_factor", "hiv", "pregnant", "tb_contact", "weight_loss")
patients = st.builds(
    Answers,
    age_months=st.sampled_from([0.1, 1, 3, 8, 18, 50, 70, 170, 300, 800]),
    breathlessness=st.sampled_from([None, "none", "none", "mild"]),
    breaths_per_minute=st.none() | st.sampled_from([16, 22, 28, 35, 45, 55]),
    temperature_c=st.sampled_from([None, 36.8, 37.7, 39]),
    spo2=st.sampled_from([None, 91, 97]),
    cough_days=st.just(2),
    fever_days=st.just(2),
    **dict.fromkeys(YES_NO_NAMES, st.sampled_from([False] * 30 + [None] * 2))
    | dict.fromkeys(("stiff_neck", "night_sweats", "penicillin_allergy"), sometimes)
    | dict.fromkeys(MILD, common),
)


@settings(max_examples=300)
@given(patients)
def test_no_answer_to_the_open_questions_of_a_finished_visit_would_be_graver(answers):
    result = screened(answers).assessment
    if result.action == "complete_assessment":
        return
    for _ in range(2):  # A "yes" may bring up further questions.
        asked = screened(answers).assessment.not_assessed
        answers = answers.changed(**{name: True for name in asked if name in YES_NO_NAMES})
    worst = screened(answers.changed(progress="better")).assessment
    assert worst.action.caution <= result.action.caution or worst.action == "complete_assessment"
    assert {c.medicine for c in result.treatment} <= {c.medicine for c in worst.treatment}


HEARD = ["cough", "fever", "breathlessness", "risk_factor", "wheeze", "cyanosis", "convulsions"]


def spoken(findings, age):
    return (
        {"speech": used("speech", score_findings(findings, age), findings=findings)}
        if findings
        else {}
    )


@settings(max_examples=400)
@given(
    patients,
    st.none() | st.sampled_from([0.05, 0.45, 0.7, 0.8, 0.99]),
    st.dictionaries(st.sampled_from(HEARD), st.sampled_from(["affirmed", "denied"]), max_size=2),
    st.sampled_from([*MILD, "coughs_blood", "penicillin_allergy", "stiff_neck", "stridor"]),
    st.sampled_from(HEARD),
)
def test_one_more_sign_never_lowers_the_band_or_the_action(answers, film, findings, sign, word):
    age = answers.age_months
    xray = {} if film is None else {"xray": used("xray", film, positive=film >= 0.5)}
    before = screened(answers, **xray, **spoken(findings, age)).assessment
    answered = screened(answers.changed(**{sign: True}), **xray, **spoken(findings, age))
    said = screened(answers, **xray, **spoken(findings | {word: "affirmed"}, age))
    for after in (answered.assessment, said.assessment):
        assert after.band.rank >= before.band.rank
        assert (
            before.action == "complete_assessment" or after.action.caution >= before.action.caution
        )
