"""Invented visits for the printed sheets, the longest realistic ones among them."""

from datetime import UTC, datetime, timedelta

from msgspec import structs

from multisense.clinical.bands import Action
from multisense.clinical.signals import Status
from multisense.report.sheets.visit import Decision, Given, Visit
from tests.cases import screened, used, well

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
NAMES = {
    "patient": "Maria da Conceição Wanjiru Odhiambo Nascimento",
    "village": "São Domingos do Capim de Baixo",
    "clinic_number": "KLF/2027/004512",
    "caregiver": "Fatuma Abdalla Mwinyihaji (grandmother)",
    "phone": "+255 712 345 678",
    "worker": "Grace Achieng Nyaboke",
    "clinic": "Centre de santé communautaire de Mtondia",
    "destination": "Kilifi County Teaching and Referral Hospital",
}
DISTRICT = """
extends = "who"
name = "Our <b>district</b>"
version = "4"

[[questions]]
name = "jaw"
type = "yes_no"
section = "danger"
ask = "Cannot open the mouth?"
label = "stiff jaw"
ages = [60, inf]

[[rules]]
id = "stiff-jaw"
ages = [60, inf]
when = ["jaw"]
action = "refer_now"
reason = "Danger sign: stiff jaw."
source = "District circular 4"

[[rules]]
id = "stiff-neck"
action = "see_clinician"

[[medicines]]
id = "amoxicillin"
days = 3
"""


def visit(answers, instead=None, signals=None, **fields):
    reason = "The mother says that he was much worse in the night, and the road floods after noon."
    return Visit(
        assessment=screened(answers, **signals or {}).assessment,
        decision=Decision(action=instead, by="Dr Amani", reason=reason) if instead else None,
        **{"at": NOON, "code": "3F9A-12BC"} | fields,
    )


def pneumonia(**changes):
    return well(**{"cough": True, "cough_days": 3, "breaths_per_minute": 55} | changes)


def longest_at_home():
    """Two medicines, three tablets a dose, two errands, and every sign to come back for."""
    answers = pneumonia(age_months=48, wheeze=True, breaths_after_bronchodilator=50, cough_days=30)
    film = {"xray": structs.replace(used("xray", 0.1), status=Status.OUT_OF_SCOPE)}
    return visit(answers, None, film, **NAMES)


def longest_referral():
    """A very sick child at a second visit, with a film, first aid given and a reviewer's note."""
    signs = ["fever", "wheeze", "chest_indrawing", "grunting", "cyanosis", "convulsions", "hiv"]
    readings = {"fever_days": 8, "spo2": 86, "temperature_c": 38.2, "weight_kg": 8, "muac_mm": 112}
    answers = pneumonia(**dict.fromkeys(signs, True), **readings, breaths_per_minute=72)
    before = NOON - timedelta(3)
    course = screened(pneumonia()).assessment.treatment[0]
    earlier = visit(pneumonia(), at=before, given=(Given(course.text, before),))
    given = tuple(
        Given(step.done or step.text, NOON) for step in screened(answers).assessment.first_aid
    )
    film = {"xray": used("xray", 0.97, positive=True)}
    return visit(answers, Action.REFER_NOW, film, earlier=earlier, given=given, **NAMES)
