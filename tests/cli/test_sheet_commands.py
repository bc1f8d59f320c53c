import os
import shutil
import subprocess
import sys
from datetime import timedelta

import pytest

from multisense.clinical.bands import Action
from multisense.records.patient import Patient
from multisense.records.session import now
from multisense.records.store import sign_in
from tests.cases import screened, well
from tests.cli.test_records_commands import account, run  # noqa: F401
from tests.conftest import ROOT
from tests.records.clinic import PASSWORD
from tests.sheet_cases import pneumonia

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")


@pytest.fixture
def store(qapp):
    run("init")
    with sign_in("Grace", PASSWORD) as store:
        yield store


def text_of(pdf):
    return " ".join(subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8").split())


@pytest.fixture
def printed(tmp_path):
    def write(record, kind):
        run("records", "sheet", record.code, kind, tmp_path / "out.pdf", "--overwrite")
        return text_of(tmp_path / "out.pdf")

    return write


def test_the_note_has_the_site_the_earlier_visit_and_what_was_given(store, printed):
    run("records", "letterhead", "--clinic", "Ahero", "--paper", "a5")
    shown = run("records", "letterhead", "--destination", "Kisumu")
    assert shown.splitlines() == ["clinic: Ahero", "destination: Kisumu", "paper: A5"]
    before = now() - timedelta(3)
    first = store.screenings.save(
        screened(pneumonia()), patient=Patient(name="Zoë"), on=before, given={"amoxicillin": before}
    )
    second = store.screenings.save(screened(well(spo2=85)), patient_id=first.patient_id)
    store.screenings.record_given(second.id, "keep-warm")
    note = printed(second, "referral-note")
    wanted = ["by: Ahero", "to: Kisumu", "Zoë", "55 breaths", "500 mg", "Kept warm", second.code]
    assert [words for words in wanted if words not in note] == []
    assert "Earlier visit" not in printed(first, "referral-note")


def test_a_correction_does_not_change_the_dose_that_was_given(store, printed):
    record = store.screenings.save(screened(pneumonia()), given={"amoxicillin": now()})
    store.screenings.correct(record.id, screened(pneumonia(weight_kg=9)), reason="Weighed.")
    assert "Amoxicillin: 500 mg" in printed(record, "referral-note")
    assert "Amoxicillin: 250 mg" in printed(record, "caregiver-sheet")


def test_a_child_kept_at_home_against_the_advice_is_called_back_the_next_day(store, printed):
    record = store.screenings.save(screened(well(stridor=True)))
    store.screenings.disagree(record.id, "A snore.", Action.HOME_CARE)
    tomorrow = now() + timedelta(1)
    assert f"Come back on {tomorrow:%A} {tomorrow.day} " in printed(record, "caregiver-sheet")


def test_nothing_is_printed_for_a_voided_screening_or_over_a_file(store, tmp_path):
    record, out = store.screenings.save(screened(pneumonia())), tmp_path / "out.pdf"
    store.screenings.void(record.id, "Wrong child.")
    assert "in error" in run("records", "sheet", record.id, "caregiver-sheet", out, fails=True)
    assert not out.exists()
    out.write_text("mine")
    assert "exists already" in run("protocol", "chart", out, fails=True)
    assert ".pdf" in run("protocol", "chart", tmp_path / "site.toml", "--overwrite", fails=True)


def test_what_the_first_release_stored_still_prints(qapp, home, printed):
    shutil.copytree(ROOT / "tests/records/formats/1/records", home / "records")
    with sign_in("Grace", PASSWORD) as store:
        records = list(store.search.every())
    for record in records:
        assert record.code in printed(record, "caregiver-sheet")
        assert str(record.action_taken.label) in printed(record, "referral-note")
    assert len(records) == 4


def test_the_chart_is_written_without_a_display_or_a_store(tmp_path):
    shown = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in shown}
    command = [sys.executable, "-m", "multisense", "protocol", "chart", tmp_path / "chart.pdf"]
    subprocess.run(command, env=bare, check=True)
    assert "Amoxicillin: 750 mg" in text_of(tmp_path / "chart.pdf")
