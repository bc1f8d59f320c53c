import pytest

from multisense.clinical.protocol_file import built_in
from multisense.clinical.treatment import first_aid
from multisense.screening import as_result
from tests.cases import screened, well


def pneumonia(age=18, rechecked=(), **changes):
    answers = well(age, **{"cough": True, "breaths_per_minute": 55} | changes)
    return screened(answers, rechecked=rechecked).assessment


def doses(result):
    return {course.medicine: course.dose_mg for course in result.treatment}


def advice(result):
    return " ".join(map(str, result.advice))


@pytest.mark.parametrize(
    ("age", "kg", "mg"),
    [
        *[(2, None, 250), (11.9, None, 250), (12, None, 500), (35.9, None, 500), (36, None, 750)],
        *[(3, 4, 250), (30, 9.9, 250), (8, 10, 500), (48, 13.9, 500), (24, 14, 750), (59, 19, 750)],
    ],
)
def test_amoxicillin_goes_by_weight_and_otherwise_by_age(age, kg, mg):
    result = pneumonia(age, weight_kg=kg)
    (course,) = result.treatment
    assert (result.action, course.dose_mg, course.times_daily, course.days) == (
        "treat_and_review",
        mg,
        2,
        5,
    )
    assert (course.tablets, course.millilitres) == (mg / 250, mg / 50)


def test_the_result_gives_the_dose_as_the_contract_names_it():
    result = as_result(screened(well(cough=True, breaths_per_minute=55)))
    assert result["classes"] == ["pneumonia"]
    text = "Amoxicillin: 500 mg (2 tablets of 250 mg, or 10 ml of 250 mg in 5 ml), twice a day, for 5 days."  # noqa: E501
    dose = {"medicine": "amoxicillin", "dose_mg": 500, "times_daily": 2, "days": 5, "text": text}
    assert result["treatment"] == [dose | {"tablets": 2, "millilitres": 10}]
    assert text in result["advice"]
    assert text in result["summary"]["text"]


@pytest.mark.parametrize(
    ("age", "changes"),
    [(2, {"weight_kg": 3.9}), (59, {"weight_kg": 19.1}), (18, {"penicillin_allergy": True})],
)
def test_without_a_safe_dose_a_clinician_chooses(age, changes):
    result = pneumonia(age, **changes)
    assert (result.band, result.action, result.treatment) == ("HIGH", "see_clinician", ())
    assert [each.id for each in result.classes] == ["pneumonia"]


def test_no_dose_rests_on_an_unlikely_weight_until_it_is_taken_again():
    doubted = pneumonia(3, weight_kg=15)
    assert (doubted.action, doubted.treatment) == ("complete_assessment", ())
    assert "15 kg is unlikely at this age" in str(doubted.gaps[0])
    assert doses(pneumonia(3, ("weight_kg",), weight_kg=15)) == {"amoxicillin": 750}
    assert "250 mg (1 tablet" in advice(pneumonia(3, weight_kg=15, chest_indrawing=True))


def test_an_older_patient_gets_no_antibiotic_from_the_chart():
    assert pneumonia(60, breaths_per_minute=35).treatment == ()


@pytest.mark.parametrize(
    ("changes", "action", "medicines"),
    [
        ({}, "treat_and_review", {"amoxicillin", "salbutamol"}),
        ({"breaths_after_bronchodilator": 40}, "treat_and_review", {"amoxicillin", "salbutamol"}),
        ({"breaths_after_bronchodilator": 39}, "home_care", {"salbutamol"}),
        ({"breaths_after_bronchodilator": 39, "fever": True}, "home_care", {"salbutamol"}),
        (
            {"breaths_after_bronchodilator": 39, "wheeze": False},
            "treat_and_review",
            {"amoxicillin"},
        ),
        ({"breaths_after_bronchodilator": 39, "hiv": True}, "refer_now", set()),
        ({"breaths_after_bronchodilator": 39, "breaths_per_minute": 70}, "refer_now", set()),
        ({"breaths_after_bronchodilator": 70}, "refer_now", set()),
        ({"breaths_after_bronchodilator": 12}, "refer_now", set()),
        ({"breaths_per_minute": 30}, "home_care", {"salbutamol"}),
    ],
)
def test_the_wheeze_trial(changes, action, medicines):
    result = pneumonia(**{"wheeze": True} | changes)
    assert (result.action, doses(result).keys()) == (action, medicines)


def test_a_trial_never_delays_a_referral():
    assert "breaths_after_bronchodilator" in pneumonia(wheeze=True).not_assessed
    assert "breaths_after_bronchodilator" not in pneumonia(wheeze=True, stridor=True).not_assessed


@pytest.mark.parametrize(
    ("progress", "now", "earlier", "action"),
    [
        ("worse", 30, 55, "refer_now"),
        ("same", 30, 55, "refer_now"),
        ("better", 55, 55, "refer_now"),
        ("better", 54, 55, "treat_and_review"),
        ("better", 40, 55, "treat_and_review"),
        ("better", 39, 55, "home_care"),
        ("better", 39, 35, "home_care"),
        ("better", 45, None, "see_clinician"),
        (None, 39, 55, "complete_assessment"),
    ],
)
def test_the_follow_up_never_starts_a_second_course(progress, now, earlier, action):
    result = pneumonia(
        on_antibiotic=True,
        progress=progress,
        breaths_per_minute=now,
        previous_breaths_per_minute=earlier,
    )
    assert (result.action, result.treatment) == (action, ())
    assert ("Finish the course" in advice(result)) == (action != "refer_now")
    assert "Amoxicillin" not in advice(result)


def test_a_cold_that_is_worse_does_not_get_the_same_advice_again():
    assert screened(well(cough=True, progress="worse")).assessment.action == "see_clinician"


def test_the_signs_to_come_back_for_leave_out_those_of_today():
    today = {sign.id for sign in pneumonia(fever=True).return_signs}
    cold = {sign.id for sign in screened(well(cough=True)).assessment.return_signs}
    assert cold - today == {"fast-breathing", "fever"}
    assert "gets worse" in advice(pneumonia())


def test_home_care_of_a_young_infant_is_breast_and_warmth():
    text = advice(screened(well(1)).assessment)
    assert "Breastfeed" in text and "warm" in text and "drink" not in text
    assert "diarrhoea" in text


def test_first_aid_comes_before_the_age():
    steps = [step.id for step in first_aid(built_in(), {"convulsing_now": True})]
    assert steps == ["on-the-side", "oxygen", "nothing-by-mouth", "keep-warm"]


def test_first_aid_is_in_order_and_names_injections_without_a_dose():
    result = pneumonia(spo2=85)
    assert [step.id for step in result.first_aid] == [
        *("oxygen", "blood-sugar", "keep-warm", "injection", "first-dose"),
    ]
    assert "mg" not in str(result.first_aid[3].text)
    assert result.treatment == ()


@pytest.mark.parametrize("answer", [True, None])
@pytest.mark.parametrize("sign", ["convulsing_now", "unable_to_drink", "lethargic"])
def test_nothing_goes_by_mouth_unless_the_child_is_known_to_swallow(sign, answer):
    result = pneumonia(spo2=85, **{sign: answer})
    steps = {step.id for step in (*result.first_aid, *result.care)}
    assert steps.isdisjoint({"blood-sugar", "first-dose", "breastfeed", "sips"})
    assert ("nothing-by-mouth" in steps) == bool(answer)


@pytest.mark.parametrize("allergy", [True, None])
def test_no_first_dose_of_penicillin_unless_the_allergy_was_ruled_out(allergy):
    assert "Amoxicillin" not in advice(pneumonia(spo2=85, penicillin_allergy=allergy))


@pytest.mark.parametrize(
    ("age", "changes", "again"),
    [
        (1, {"breaths_per_minute": 60}, ["breaths_per_minute"]),
        (1, {"breaths_per_minute": 60, "moves_little": True}, []),
        (18, {"breaths_per_minute": 19}, ["breaths_per_minute"]),
        (18, {"spo2": 91}, ["spo2"]),
        (18, {"spo2": 89}, []),
        (18, {"breaths_per_minute": 55}, []),
    ],
)
def test_readings_to_take_again(age, changes, again):
    first = screened(well(age, **changes)).assessment
    second = screened(well(age, **changes), rechecked=tuple(again)).assessment
    assert [reading.id for reading in first.to_repeat] == again
    assert (second.to_repeat, second.action) == ((), first.action)
