from datetime import datetime

import pytest

from multisense.records import screenings, session, store
from multisense.records.errors import DiskError
from tests.cli.test_screen import lines, run

HEADER = "age_months,cough,stridor"
MARCH = ["18,yes,no", "18,yes,no", "9,no,yes", "30,yes,no"]


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setenv("MULTISENSE_USER", "Amina")
    monkeypatch.setenv("MULTISENSE_PASSWORD", "correct horse")
    store.create("Amina", "correct horse")

    def save(*rows, header=HEADER, name="visits.csv"):
        (tmp_path / name).write_text("\n".join([header, *rows]))
        return lines(run("screen", "--batch", tmp_path / name, "--save", "--json"))

    return save


def stored():
    return lines(run("records", "list", "--json"))


def test_a_batch_saved_again_mended_or_added_to_stores_each_visit_once(save):
    first = save(*MARCH[:3], "30,yse,no")
    again = save(*MARCH[:3], "30,yse,no", name="copy.csv")
    assert [line.get("record_id") for line in again] == [line.get("record_id") for line in first]
    assert [line["already_saved"] for line in save(*MARCH)] == [True, True, True, False]
    assert sum(line["already_saved"] for line in save(*MARCH, *MARCH, *MARCH)) == 4
    assert len(stored()) == 12


def test_next_months_row_1_is_not_this_months(save):
    save(*MARCH)
    assert not any(line["already_saved"] for line in save(MARCH[0], "40,no,no"))
    assert len(stored()) == 6


def test_rows_that_the_first_release_saved_without_a_source_are_known(save, monkeypatch):
    header = f"name,{HEADER}"
    rows = [f"{name},{row}" for name, row in zip(("Zoë", "", "Juma", ""), MARCH, strict=True)]
    with monkeypatch.context() as release:
        release.setattr("multisense.cli.screen_saving.row_sources", lambda *_: {})
        first = save(*rows, header=header)
    assert not save(rows[0], ",40,no,no", header=header)[0]["already_saved"]
    longer = save(*rows, *(f",{age},no,no" for age in range(50, 56)), header=header)
    assert [line["record_id"] for line in longer[:4]] == [line["record_id"] for line in first]
    renamed = save(*(f"Other{row}" for row in rows), header=header)
    assert not any(line["already_saved"] for line in renamed + longer[4:])


def test_a_batch_that_was_cut_short_goes_on_where_it_stopped(save, monkeypatch):
    saves, real = iter([True, False, False, False]), screenings.Screenings.save

    def filling_up(*arguments, **keywords):
        if not next(saves, True):
            raise DiskError
        return real(*arguments, **keywords)

    monkeypatch.setattr(screenings.Screenings, "save", filling_up)
    cut_short = save(*MARCH)
    assert [line["saved"] for line in cut_short] == [True, False, False, False]
    assert cut_short[2]["action"] == "refer_now"
    assert "disk is full" in cut_short[2]["save_error"]
    assert [line["already_saved"] for line in save(*MARCH)] == [True, False, False, False]


def test_a_register_keeps_its_dates_people_and_outcomes(save):
    header = "visit_date,name,clinic_number,birth_date,village,caregiver,phone,worker,outcome"
    rows = [f"{day}/03/2025,Neema,017,02/09/2023,Kisiwani,Asha,0712 345,Juma," for day in (2, 20)]
    save(*rows, header=header)
    save(rows[1] + '"Pneumonia, died"', header=header)
    earlier, later = stored()
    assert (earlier["at"][:10], later["at"][:10]) == ("2025-03-02", "2025-03-20")
    assert (earlier["answers"]["age_months"], earlier["worker"]) == (18, "Juma")
    assert earlier["patient_id"] == later["patient_id"]
    details = {"clinic_number": "017", "caregiver": "Asha", "phone": "0712 345"}
    assert later["patient"].items() >= (details | {"birth_date": "2023-09-02"}).items()
    assert (later["outcome"]["diagnosis"], later["outcome"]["course"]) == ("pneumonia", "died")


def test_a_form_that_was_edited_since_it_was_saved_is_reported(save):
    save("18,no,a1", header="age_months,stridor,_uuid")
    (line,) = save("18,yes,a1", header="age_months,stridor,_uuid")
    assert (line["action"], line["saved"]) == ("refer_now", False)
    assert "records correct" in line["save_error"]


def damaged(home, monkeypatch):
    (home / "records" / "store.db").write_bytes(bytes(range(256)) * 64)


def absent(home, monkeypatch):
    monkeypatch.setenv("MULTISENSE_HOME", str(home / "elsewhere"))


def wrong_password(home, monkeypatch):
    monkeypatch.setenv("MULTISENSE_PASSWORD", "wrong horse")


def wrong_clock(home, monkeypatch):
    class Reset(datetime):
        @classmethod
        def now(cls):
            return datetime.fromisoformat("2000-01-01T09:00+00:00")

    monkeypatch.setattr(session, "datetime", Reset)


def unforeseen(home, monkeypatch):
    monkeypatch.setattr(screenings.Screenings, "save", lambda *_, **__: 1 / 0)


@pytest.mark.parametrize("fault", [damaged, absent, wrong_password, wrong_clock, unforeseen])
def test_the_advice_comes_whatever_keeps_it_from_the_store(save, home, monkeypatch, fault):
    fault(home, monkeypatch)
    (visit := home.parent / "visit.json").write_text('{"age_months": 18, "stridor": "yes"}')
    result = run("screen", "--answers", visit, "--save")
    assert result.exit_code == 1
    assert "Refer now" in result.stdout and "NOT SAVED" in result.stdout
