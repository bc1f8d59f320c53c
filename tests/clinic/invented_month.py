"""An invented March 2026, with one of each story that supervision counts."""

from datetime import date

from multisense.clinical.bands import Action
from multisense.records.events import Arrival, Course
from tests.cases import screened, well
from tests.records.clinic import HIGH, LOW, URGENT, save

REGISTER = """Kisii dispensary, sick child register
Day,Child,Age,Place,CHW,Cough,Resp rate,Fits,Drug,Went?,Result,Remarks
03/03/2026,Amina,18,Kisii,Juma,yes,55,no,Amoxicillin,,cured,seen at home
14/03/2026,Baraka,7,kisii,JUMA,yes,40,yes,,arrived,Died,
05/03/2026,Chao,30,Ahero,Asha,yes,30,no,,,,
16/03/2026,Dalila,9,Ahero,Asha,yes,lots,yes,,,,
07/07/2018,Eshe,9,Ahero,Asha,yes,30,no,,,,
"""
COLUMNS = {
    "Day": "visit_date",
    "Child": "name",
    "Age": "age_months",
    "Place": "village",
    "CHW": "worker",
    "Resp rate": "breaths_per_minute",
    "Fits": "convulsions",
    "Drug": "treatment_given",
    "Went?": "referral_answer",
    "Result": "outcome",
    "Remarks": "",
}


def march(store):
    screenings = store.screenings

    def visit(name, screening, day, village="Kisii", worker="Juma", **options):
        on = date(2026, 3, day)
        return save(store, name, screening, village=village, worker=worker, on=on, **options).id

    on_time, late = visit("On time", HIGH, 1, sex="female"), visit("Late", HIGH, 2, worker="JUMA")
    screenings.record_given(on_time, "amoxicillin")
    screenings.save(LOW, follows=on_time, on=date(2026, 3, 5), worker="Juma")
    screenings.save(LOW, follows=late, on=date(2026, 3, 12), worker="Juma")
    screenings.record_course(visit("Admitted", HIGH, 3), Course.ADMITTED)
    arrived = visit("Arrived", URGENT, 9, "Ahero", "Asha")
    screenings.answer_referral(arrived, Arrival.ARRIVED)
    screenings.record_given(arrived, "injection")
    screenings.record_course(visit("Died", URGENT, 10, "Ahero", "Asha"), Course.DIED)
    screenings.disagree(visit("Unadvised", LOW, 11), "Looks ill", Action.TREAT_AND_REVIEW)
    screenings.review(visit("Adult", screened(well(400)), 31, ""), agrees=True)
    screenings.review(late, agrees=False, note="Count again")
    screenings.void(visit("Slip", URGENT, 13), "Entered twice")
    save(store, "February", URGENT, on=date(2026, 2, 28))
    save(store, "April", LOW, on=date(2026, 4, 1))
