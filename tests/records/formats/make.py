"""Writes the fixture of the current format, once: python -m tests.records.formats.make

It holds every kind of event. Never make a released format's fixture again.
"""

import shutil
import tempfile
from datetime import date
from pathlib import Path

from multisense.clinical.assessment import Policy
from multisense.clinical.bands import Action
from multisense.message import say
from multisense.policy import presets
from multisense.records.bundle import export_bundle
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.roles import Role
from multisense.records.schema import FORMAT
from multisense.records.store import create, sign_in
from multisense.report.summary import Summary
from tests.cases import screened, used, well
from tests.records.clinic import COUGH, FILM, LOW, PASSPHRASE, PASSWORD, URGENT, save


def fill(store):
    screenings, patients = store.screenings, store.patients
    full = screened(
        well(cough=True, breaths_per_minute=55, spo2=94, sex="female"),
        xray=used("xray", 0.9, positive=True, model="xray 1", details={"heat_map": [[0.5]]}),
        cough=used("cough", 0.5, caveats=(say("Invented."),)),
        speech=used("speech", 0.3, transcript="She coughs.", findings={"cough": "affirmed"}),
    )
    details = {"village": "Kisii", "clinic_number": "K-1", "birth_date": date(2025, 3, 1)}
    media = {"xray": FILM, "cough": COUGH}
    first = save(store, "Zoë Atieno", full, media, consent=True, row_id="17", **details)
    story = Summary(text="A narrative.", language="en", writer="a model")
    screenings.add_narrative(first.id, story, version=first.version)
    screenings.disagree(first.id, "Lives far away", Action.REFER_NOW)
    screenings.review(first.id, agrees=True, note="Fine")
    screenings.confirm_outcome(first.id, Diagnosis.PNEUMONIA, Course.RECOVERED)
    second = screenings.save(LOW, media, follows=first.id, consent=True)
    screenings.correct(second.id, URGENT, "Asked again")
    screenings.withdraw_consent(second.id)
    twice = save(store, "Zoe Atieno")
    screenings.close_follow_up(twice.id, "Moved away")
    patients.merge(first.patient_id, twice.patient_id)
    other = save(store, "Zoe Atiena")
    patients.merge(first.patient_id, other.patient_id)
    patients.unmerge(first.patient_id)
    screenings.record_given(first.id, "amoxicillin")
    screenings.acknowledge(first.id)
    screenings.answer_referral(first.id, Arrival.ARRIVED)
    screenings.redate(other.id, other.at)
    screenings.void(other.id, "In error")
    screenings.reinstate(other.id)
    patients.erase(save(store, "Erased").patient_id)
    store.accounts.add("Wanjiru", PASSWORD, Role.HEALTH_WORKER)
    store.policies.save("Kisii", Policy(profile=presets()["balanced"], treat_indrawing=True))
    store.set_idle_minutes(5)
    store.drafts.save("visit", {"step": 3, "consent": True})  # Or its recording would expire.
    store.drafts.set_sample("visit", "cough", COUGH)


def main():
    (folder := Path(__file__).parent / str(FORMAT)).mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        (folder / "recovery-key.txt").write_text(create("Grace", PASSWORD, Path(scratch)) + "\n")
        with sign_in("Grace", PASSWORD, Path(scratch)) as store:
            fill(store)
            export_bundle(store, folder / "all.msbundle", PASSPHRASE)
            shutil.move(store.backups.save_to(Path(scratch)), folder / "backup")
        shutil.copytree(Path(scratch) / "records", folder / "records")


if __name__ == "__main__":
    main()
