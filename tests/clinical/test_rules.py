import pytest

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Policy
from multisense.errors import InputError
from multisense.policy import default_policy
from tests.cases import screened, used, well

REFER = ("URGENT", "refer_now")
TREAT = ("HIGH", "treat_and_review")
CLINICIAN = ("MODERATE", "see_clinician")
HOME = ("LOW", "home_care")
TB_SIGNS = ("night_sweats", "weight_loss", "tb_contact")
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
        *({name: True} for name in ("stopped_breathing", "convulsing_now")),
        {"fever": True, "stiff_neck": True},
        {"temperature_c": 37.5, "stiff_neck": True},
        {"breathlessness": "severe"},
        {"spo2": 89.9},
    ],
)
def test_a_danger_sign_refers_at_every_age_with_nothing_else_answered(sign):
    assert {outcome(Answers(age_months=age, **sign)) for age in AGES} == {REFER}


@pytest.mark.parametrize(
    ("age", "rate", "expected"),
    [
        (0, 24, REFER),
        (1.9, 25, HOME),
        (2, 19, REFER),
        (2, 20, CLINICIAN),
        (11.9, 24, CLINICIAN),
        (11.9, 25, HOME),
        (12, 14, REFER),
        (12, 15, CLINICIAN),
        (59.9, 19, CLINICIAN),
        (12, 20, HOME),
        (60, 7, REFER),
        (60, 8, CLINICIAN),
        (300, 9, CLINICIAN),
        (60, 10, HOME),
        (2, 69, TREAT),
        (2, 70, REFER),
        (59.9, 70, REFER),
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
        (18, {"spo2": 90}, CLINICIAN),
        (18, {"spo2": 91}, CLINICIAN),
        (18, {"spo2": 92}, HOME),
        (18, {"spo2": 91, "breaths_per_minute": 40}, REFER),
        (18, {"spo2": 92, "breaths_per_minute": 40, "cough": True}, TREAT),
        (300, {"spo2": 90, "breaths_per_minute": 20}, REFER),
        (300, {"spo2": 91, "chest_indrawing": True}, REFER),
        (59.9, {"vomits_everything": True}, REFER),
        (60, {"vomits_everything": True}, CLINICIAN),
        (59.9, {"chest_indrawing": True}, REFER),
        (60, {"chest_indrawing": True}, CLINICIAN),
        (1.9, {"fever": True}, REFER),
        (2, {"fever": True}, HOME),
        (1, {"temperature_c": 37.4}, HOME),
        (1, {"temperature_c": 37.5}, CLINICIAN),
        (1, {"temperature_c": 37.9, "fever": True}, CLINICIAN),
        (1, {"temperature_c": 38}, REFER),
        (1, {"temperature_c": 36.8, "fever": True}, CLINICIAN),
        (1, {"temperature_c": 36}, HOME),
        (1, {"temperature_c": 35.9}, CLINICIAN),
        (1, {"temperature_c": 35.5}, CLINICIAN),
        (1, {"temperature_c": 35.4}, REFER),
        (2, {"temperature_c": 35.5}, HOME),
        (2, {"temperature_c": 35.4}, CLINICIAN),
        (2, {"temperature_c": 35}, CLINICIAN),
        (2, {"temperature_c": 34.9}, REFER),
        (2, {"temperature_c": 39.9}, HOME),
        (2, {"temperature_c": 40}, CLINICIAN),
        (300, {"temperature_c": 40.9}, CLINICIAN),
        (300, {"temperature_c": 41}, REFER),
        (1.9, {"feeding_poorly": True}, REFER),
        (1.9, {"moves_little": True}, REFER),
        (2, {"feeding_poorly": True, "moves_little": True}, HOME),
        (1, {"weight_kg": 2}, HOME),
        (1, {"weight_kg": 1.99}, CLINICIAN),
        (None, {"age_days": 6, "weight_kg": 2}, REFER),
        (None, {"age_days": 6, "weight_kg": 2.01}, HOME),
        (None, {"age_days": 7, "weight_kg": 1.9}, CLINICIAN),
        (None, {"age_days": 59, "breaths_per_minute": 55, "cough": True}, HOME),
        (None, {"age_days": 60, "breaths_per_minute": 55, "cough": True}, TREAT),
        (None, {"age_days": 364, "breaths_per_minute": 45, "cough": True}, HOME),
        (None, {"age_days": 365, "breaths_per_minute": 45, "cough": True}, TREAT),
        (18, {"stiff_neck": True}, HOME),
        (1.9, {"oedema": True, "severe_pallor": True}, HOME),
        (2, {"oedema": True}, REFER),
        (59.9, {"severe_pallor": True}, REFER),
        (60, {"oedema": True, "severe_pallor": True}, HOME),
        (5.9, {"muac_mm": 114}, HOME),
        (6, {"muac_mm": 114}, CLINICIAN),
        (59.9, {"muac_mm": 115}, HOME),
        (18, {"muac_mm": 114, "breaths_per_minute": 40}, REFER),
        (18, {"muac_mm": 114, "malaria_test": "positive"}, REFER),
        (18, {"hiv": True, "cough": True, "breaths_per_minute": 40}, REFER),
        (1, {"risk_factor": True}, CLINICIAN),
        (59.9, {"risk_factor": True}, CLINICIAN),
        (59.9, {"hiv": True}, CLINICIAN),
        (60, {"risk_factor": True, "hiv": True}, HOME),
        *((60, {"hiv": True, sign: True}, CLINICIAN) for sign in ("cough", "fever", *TB_SIGNS[:2])),
        *((age, {"coughs_blood": True}, CLINICIAN) for age in (1, 18, 300)),
        *((300, {"cough": True, sign: True}, CLINICIAN) for sign in TB_SIGNS),
        *((300, {sign: True}, HOME) for sign in TB_SIGNS),
        (191, {"tb_contact": True, "fever": True}, CLINICIAN),
        (192, {"tb_contact": True, "fever": True}, HOME),
        (18, {"fever": True, "fever_days": 6}, HOME),
        (18, {"fever": True, "fever_days": 7}, CLINICIAN),
        (18, {"malaria_test": "negative"}, HOME),
        (18, {"malaria_test": "positive"}, CLINICIAN),
        (155.9, {"pulse": 160}, HOME),
        (156, {"pulse": 49}, REFER),
        (156, {"pulse": 50}, HOME),
        (156, {"pulse": 130}, HOME),
        (156, {"pulse": 131}, CLINICIAN),
        (156, {"pulse": 150}, CLINICIAN),
        (156, {"pulse": 151}, REFER),
        (779, {"cough": True, "diastolic": 60}, CLINICIAN),
        (780, {"cough": True, "diastolic": 60}, REFER),
        (780, {"diastolic": 60}, HOME),
        (300, {"pregnant": True, "systolic": 159, "diastolic": 109}, HOME),
        (300, {"pregnant": True, "systolic": 160}, REFER),
        (200, {"pregnant": True, "diastolic": 110}, REFER),
        (300, {"systolic": 160, "diastolic": 110}, HOME),
        (300, {"pregnant": True, "cough": True, "breaths_per_minute": 19}, HOME),
        (300, {"pregnant": True, "cough": True, "breaths_per_minute": 20}, REFER),
        (300, {"pregnant": True, "fever": True}, CLINICIAN),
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
        (18, {"hiv": True}, REFER),
        (18, {"hiv": None}, REFER),
        (18, {"on_antibiotic": True, "progress": "better"}, REFER),
        (18, {"penicillin_allergy": True}, ("HIGH", "see_clinician")),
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


def test_fever_and_wheeze_add_advice():
    def advice(**changes):
        return " ".join(map(str, screened(well(cough=True, **changes)).assessment.advice))

    assert "malaria" in advice(temperature_c=37.5)
    assert "malaria" not in advice(temperature_c=37.4)
    assert "bronchodilator" in advice(wheeze=True, breaths_per_minute=40)
    assert "bronchodilator" not in advice(wheeze=True, breaths_per_minute=39)


def test_how_well_a_source_is_known_stays_out_of_the_advice():
    result = screened(well(72, breaths_per_minute=40)).assessment
    (reason,) = result.reasons
    assert (reason.source, str(reason.text)) == (
        "WHO IMAI",
        "40 breaths a minute is very fast breathing at this age (40 or more).",
    )


@pytest.mark.parametrize(
    ("age", "changes", "classes"),
    [
        (18, {}, []),
        (18, {"cough": True}, ["cough_or_cold"]),
        (18, {"cough": True, "breaths_per_minute": None}, []),
        (18, {"cough": True, "breaths_per_minute": 40}, ["pneumonia"]),
        (18, {"cough": True, "breaths_per_minute": 40, "wheeze": True}, ["pneumonia", "wheezing"]),
        (18, {"cough": True, "breaths_per_minute": 40, "stridor": True}, ["severe_pneumonia"]),
        (18, {"convulsions": True}, ["very_severe_disease"]),
        (18, {"fever": True, "stiff_neck": True}, ["very_severe_febrile_disease"]),
        (1, {"feeding_poorly": True}, ["possible_serious_bacterial_infection"]),
        (300, {"cough": True, "coughs_blood": True}, ["possible_tuberculosis"]),
        (300, {"cough": True, "breaths_per_minute": 24}, ["possible_pneumonia"]),
    ],
)
def test_classes(age, changes, classes):
    assert [each.id for each in screened(well(age, **changes)).assessment.classes] == classes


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


def test_a_mistyped_answer_is_not_an_open_question():
    with pytest.raises(InputError, match="no question 'stridr'"):
        screened(Answers(age_months=18, stridr=True))
    with pytest.raises(InputError, match="true or false"):
        Answers(age_months=18, stridor="yes")
