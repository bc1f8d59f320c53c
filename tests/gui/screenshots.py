"""Takes the pictures in docs/images from an invented clinic: python -m tests.gui.screenshots"""

import os
import random
import tempfile
from datetime import timedelta

from PySide6.QtWidgets import QApplication

from multisense.policy import default_policy
from multisense.records.events import Arrival
from multisense.records.patient import Patient
from multisense.records.record import FollowUp
from multisense.records.session import now
from multisense.records.store import create
from multisense.teaching.lesson import shipped
from tests.cases import screened, well
from tests.conftest import ROOT
from tests.gui.driver import PASSWORD, Driver

IMAGES = ROOT / "docs" / "images"
WORKER = "Demo worker"


def invent_clinic(store):
    """The teaching cases, over ten weeks."""
    draw, lessons = random.Random(2), shipped()
    cases = [*lessons["counting"].cases[:5] * 3, *lessons["danger_signs"].cases[:4]]
    results = [case.assess(default_policy()) for case in (*cases, *lessons["signals"].cases)]
    results += [screened(well(months, cough=True)).assessment for months in range(14, 58, 2)]
    better = screened(well(cough=True, on_antibiotic=True, progress="better", medicine_taken=True))
    for number in range(1, 121):
        result, days = draw.choice(results), draw.randrange(70)
        village = f"{draw.choice(['Hill', 'Lake', 'River'])} village"
        breaths = (result.answers.breaths_per_minute or 30) + draw.randrange(6)
        seen = screened(result.answers.changed(breaths_per_minute=breaths), **result.signals)
        patient, on = Patient(name=f"Invented {number}", village=village), now() - timedelta(days)
        given = {course.medicine: on for course in seen.assessment.treatment}
        records = [store.screenings.save(seen, patient=patient, on=on, given=given)]
        first = records[0]
        if days > 3 and first.follow_up is FollowUp.REFERRAL:
            store.screenings.answer_referral(first.id, Arrival.ARRIVED)
        elif days > 3 and first.due and number % 9:
            link = {"patient_id": first.patient_id, "follows": first.id}
            records.append(store.screenings.save(better, on=on + timedelta(3), **link))
        for record in records if days > 5 else ():
            store.screenings.review(record.id, agrees=True)


def take(app):
    def shot(name):
        app.settle()
        if focused := app.window.focusWidget():
            focused.clearFocus()
        app.window.grab().save(str(IMAGES / f"{name}.png"), quality=0)

    app.sign_in(WORKER)
    invent_clinic(app.store)
    app.click("New visit")
    app.fill("Name (optional)", "Invented child")
    app.fill("Months", "18")
    app.click("Next")
    app.click("Chest indrawing?")
    shot("danger-signs")
    app.click("Chest indrawing?")
    app.answer()
    app.answer({"cough": True, "cough_days": 3, "fever": True, "fever_days": 1})
    app.fill("Breaths a minute", "52")
    app.fill("Temperature (°C)", "38.4")
    app.open_pathway("Spoken account")
    app.find("Transcript").setPlainText(
        "She has been coughing for three days and last night she was burning up. "
        "She is still drinking well. No fits."
    )
    app.page.commit()
    shot("spoken-account")
    app.finish()
    shot("result")
    app.click("Done")
    app.click("To review")
    shot("review-queue")
    app.click("Supervision")
    app.tab("Chart")
    shot("supervision")
    app.click("Training")
    app.choose("Lesson", "What each signal adds")
    app.page.tabs.setCurrentIndex(1)
    app.choose("Invented case", "2. A clear X-ray in a sick adult")
    shot("fusion-lab")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["MULTISENSE_HOME"]:
        create(WORKER, PASSWORD)
        application, driver = QApplication([]), Driver()
        try:
            take(driver)
        finally:
            driver.close()
