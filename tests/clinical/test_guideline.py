import pytest
from msgspec import structs
from multisense.clinical.guideline import worded
from multisense.rulebook import guideline

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Policy
from multisense.errors import InputError
from multisense.policy import default_policy
from tests.cases import screened, used, well

REFER = ("URGENT", "refer_now")
TREAT = ("HIGH", "treat_and_review")
CLINICIAN = ("MODERATE", "see_clinician")
HOME = ("LOW", "home_care")
AGES = [0, 1.9, 2, 11.9, 12, 59.9, 60, 155.9, 156, 215.9, 216, 779, 780, 1200]


def outcome(answers, **given):
    assessment = screened(answers, **given).assessment
    return assessment.band, assessment.action


@pytest.mark.parametrize("age", AGES)
def test_a_well_patient_goes_home(age):
    assessment = screened(well(age)).assessment
    assert (assessment.band, assessment.action, assessment.review_days) == (*HOME, 5)


@pytest.mark.parametrize(
    "sign",
    [
        *({name: True} for name in ("convulsions", "lethargic", "confusion", "unable_to_drink")),
        *({name: True} for name in ("stridor", "chest_pain", "cyanosis", "grunting")),
        {"breathlessness": "severe"},
        {"spo2": 89.9},
    ],
)
def test_a_danger_sign_refers_at_every_age_with_nothing_else_answered(sign):
    assert {outcome(Answers(age_months=age, **sign)) for age in AGES} == {REFER}


@pytest.mark.parametrize(
    ("age", "rate", "expected"),
    [
        (0, 59, HOME),
        (1.9, 59, HOME),
        (1.9, 60, REFER),
        (2, 49, HOME),
        (2, 50, TREAT),
        (2, 60, TREAT),
        (11.9, 49, HOME),
        (12, 39, HOME),
        (12, 40, TREAT),
        (59.9, 40, TREAT),
        (59.9, 39, HOME),
        (60, 29, HOME),
        (60, 30, CLINICIAN),
        (60, 39, CLINICIAN),
        (60, 40, REFER),
        (155.9, 29, HOME),
        (155.9, 30, CLINICIAN),
        (156, 19, HOME),
        (156, 20, CLINICIAN),
        (156, 29, CLINICIAN),
        (156, 30, REFER),
    ],
)
def test_breath_count_with_cough(age, rate, expected):
    assert outcome(well(age, cough=True, breaths_per_minute=rate)) == expected


@pytest.mark.parametrize(
    ("age", "changes", "expected"),
    [
        (1, {"breaths_per_minute": 60}, REFER),
        (6, {"breaths_per_minute": 50}, CLINICIAN),
        (18, {"breaths_per_minute": 40, "risk_factor": True}, CLINICIAN),
        (18, {"breaths_per_minute": 40, "breathlessness": "mild"}, TREAT),
        (18, {"breaths_per_minute": 40, "cough": True, "risk_factor": True}, REFER),
        (6, {"breaths_per_minute": 50, "cough": True, "risk_factor": True}, REFER),
        (72, {"breaths_per_minute": 39}, HOME),
        (72, {"breaths_per_minute": 40}, REFER),
        (300, {"breaths_per_minute": 29}, HOME),
        (300, {"breaths_per_minute": 30}, REFER),
        (18, {"spo2": 90}, HOME),
        (59.9, {"vomits_everything": True}, REFER),
        (60, {"vomits_everything": True}, CLINICIAN),
        (59.9, {"chest_indrawing": True}, REFER),
        (60, {"chest_indrawing": True}, CLINICIAN),
        (1.9, {"fever": True}, REFER),
        (2, {"fever": True}, HOME),
        (1, {"temperature_c": 37.4}, HOME),
        (1, {"temperature_c": 37.5, "fever": False}, REFER),
        (1, {"temperature_c": 35.5}, HOME),
        (1, {"temperature_c": 35.4}, REFER),
        (2, {"temperature_c": 35.4}, HOME),
        (215.9, {"systolic": 89}, HOME),
        (216, {"systolic": 89}, REFER),
        (216, {"systolic": 90}, HOME),
        (216, {"diastolic": 60}, HOME),
        (216, {"diastolic": 60, "cough": True}, CLINICIAN),
        (216, {"diastolic": 61, "cough": True}, HOME),
        (215.9, {"diastolic": 60, "cough": True}, HOME),
        (18, {"cough": True, "cough_days": 13}, HOME),
        (18, {"cough": True, "cough_days": 14}, CLINICIAN),
        (779, {"cough": True}, HOME),
        (780, {"cough": True}, CLINICIAN),
        (300, {"cough": True, "fever": True, "breathlessness": "mild"}, ("HIGH", "see_clinician")),
    ],
)
def test_boundaries(age, changes, expected):
    assert outcome(well(age, **changes)) == expected


@pytest.mark.parametrize(
    ("age", "changes", "expected"),
    [
        (2, {}, TREAT),
        (59.9, {"cough": True, "fever": True}, TREAT),
        (1.9, {}, REFER),
        (18, {"risk_factor": True}, REFER),
        (18, {"risk_factor": None}, REFER),
        (18, {"stridor": True}, REFER),
    ],
)
def test_a_site_may_treat_indrawing(age, changes, expected):
    policy = Policy(profile=default_policy().profile, treat_indrawing=True)
    assert outcome(well(age, chest_indrawing=True, **changes), policy=policy) == expected


@pytest.mark.parametrize(
    ("age", "changes", "signals", "action"),
    [
        (2, {}, {}, "home_care"),
        (59.9, {}, {}, "home_care"),
        (60, {}, {}, "see_clinician"),
        (18, {"risk_factor": True}, {}, "see_clinician"),
        (18, {"fever": False, "breathlessness": "mild"}, {}, "see_clinician"),
        (18, {"cough_days": 14}, {}, "see_clinician"),
        (18, {}, {"xray": used("xray", 0.6, positive=True)}, "see_clinician"),
        (18, {}, {"xray": used("xray", 0.1, positive=False)}, "home_care"),
    ],
)
def test_a_cold_with_fever_stays_at_home(age, changes, signals, action):
    result = screened(well(age, **{"cough": True, "fever": True} | changes), **signals).assessment
    assert (result.band, result.action) == ("MODERATE", action)
    assert result.review_days == (3 if action == "home_care" else None)


ALWAYS = {"cough", "convulsions", "lethargic", "unable_to_drink", "stridor"}
UNDER_FIVE = ALWAYS | {"vomits_everything", "chest_indrawing", "breaths_per_minute"}
FROM_FIVE = ALWAYS | {"breathlessness", "chest_pain", "confusion"}


@pytest.mark.parametrize(
    ("age", "cough", "required"),
    [
        (1.9, False, UNDER_FIVE | {"fever"}),
        (2, False, UNDER_FIVE),
        (59.9, False, UNDER_FIVE),
        (60, False, FROM_FIVE),
        (400, True, FROM_FIVE | {"breaths_per_minute"}),
    ],
)
def test_unanswered_is_not_no(age, cough, required):
    for name in Answers.__struct_fields__[1:]:
        result = screened(structs.replace(well(age, cough=cough), **{name: None})).assessment
        assert (result.action == "complete_assessment") == (name in required), name
        assert result.missing_required == ((name,) if name in required else ())
        assert set(result.missing_required) <= set(result.not_assessed)


def test_a_temperature_answers_for_a_young_infants_fever():
    assert outcome(well(1, fever=None, temperature_c=36.8)) == HOME


def test_an_incomplete_assessment_keeps_its_band_and_its_advice():
    result = screened(Answers(age_months=18, cough=True, breaths_per_minute=55)).assessment
    assert (result.band, result.action) == ("HIGH", "complete_assessment")
    assert "Treat for pneumonia by the national protocol." in map(str, result.advice)


def test_fever_and_wheeze_add_advice():
    def advice(**changes):
        return " ".join(map(str, screened(well(cough=True, **changes)).assessment.advice))

    assert "malaria" in advice(temperature_c=37.5)
    assert "malaria" not in advice(temperature_c=37.4)
    assert "bronchodilator" in advice(wheeze=True, breaths_per_minute=40)
    assert "bronchodilator" not in advice(wheeze=True, breaths_per_minute=39)


def test_an_unchecked_rule_says_so():
    (reason,) = screened(well(72, breaths_per_minute=40)).assessment.reasons
    assert "†" in str(reason.text)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (well(215), None),
        (well(216), (0, True)),
        (well(216, systolic=90, diastolic=61), (0, False)),
        (well(216, systolic=120), (0, True)),
        (well(216, diastolic=60), (1, False)),
        (well(780, confusion=True, breaths_per_minute=30, systolic=89), (4, False)),
    ],
)
def test_crb65(answers, expected):
    assert screened(answers).assessment.crb65 == expected


@pytest.mark.parametrize(
    "impossible",
    [{"spo2": 900}, {"spo2": float("nan")}, {"temperature_c": 98.6}, {"breaths_per_minute": 0}],
)
def test_impossible_readings_are_refused(impossible):
    with pytest.raises(InputError, match=next(iter(impossible))):
        well(**impossible)


def test_the_rule_file_names_only_known_facts_and_sources():
    rules = guideline()
    facts = rules.facts(
        well(300, spo2=95, temperature_c=37, cough_days=1, systolic=99, diastolic=70)
    )
    for entry in (*rules.rules, *rules.required, *rules.questions):
        assert {condition.split()[0] for condition in entry.when + entry.unless} <= facts.keys()
    for rule in rules.rules:
        assert rule.source in rules.sources
        assert (rule.band is None) == (rule.reason is None) == (rule.action is None)
        assert "{" not in str(worded(rule.reason or rule.advice, facts))
