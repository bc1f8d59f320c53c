from multisense.clinical.answers import Answers
from multisense.clinical.signals import Signal, Status
from multisense.message import say
from multisense.pathways.registry import PATHWAYS
from tests.cases import PAPER, screened, used, well


def test_the_summary_leads_with_the_action_and_quotes_each_measurement():
    answers = well(
        800,
        cough=True,
        cough_days=21,
        breaths_per_minute=32,
        temperature_c=39.2,
        spo2=88,
        systolic=85,
        diastolic=55,
    )
    text = screened(answers).summary.text
    assert text.startswith("Refer now. The band is URGENT.")
    for quoted in ("21 days", "32 breaths", "39.2 °C", "88%", "85 mmHg", "55 mmHg", "CRB-65 is 3"):
        assert quoted in text


def test_the_summary_names_what_is_missing_weak_or_discordant():
    text = screened(
        well(300, fever=False, stridor=None, risk_factor=None),
        xray=used("xray", 0.97, positive=True, caveats=(say("Weak in adults."),)),
        speech=used("speech", 1 / 6, findings={"fever": "affirmed"}),
        policy=PAPER,
    ).summary.text
    for named in (
        "Still to check: stridor",
        "left out of the score: Cough sound",
        "Not assessed: risk factor",
        "may be too low without: risk factor",
        "Weak in adults.",
        "disagree on: fever",
        "Chest X-ray scores 0.97 and Symptoms 0.00",
    ):
        assert named in text


def test_a_refused_signal_gives_its_reason_and_a_users_braces_stay_text():
    reason = say("{name} cannot be read.", name="{0.__class__}.png")
    refused = Signal(status=Status.REFUSED, label=PATHWAYS["xray"].label, reason=reason)
    text = screened(Answers(age_months=3), xray=refused).summary.text
    assert "Chest X-ray: left out of the score. {0.__class__}.png cannot be read." in text
    assert "There is no combined score" in text


def test_a_referral_gives_its_danger_sign_before_the_open_questions():
    text = screened(Answers(age_months=18, stridor=True)).summary.text
    assert text.index("Danger sign: stridor") < text.index("Still to check")
