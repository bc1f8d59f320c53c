from datetime import date

import pytest

from multisense.clinic import register
from multisense.clinic.monthly_report import monthly_report
from multisense.clinical.bands import Action
from multisense.errors import CancelledError, InputError
from multisense.intake.outcomes import read_given
from multisense.language.catalogue import translator
from multisense.policy import default_policy
from multisense.records.events import Arrival, Course
from multisense.records.roles import Role
from tests.clinic.invented_month import COLUMNS, REGISTER
from tests.records.clinic import PASSWORD, save

POLICY = default_policy()


@pytest.fixture
def opened(store, set_time, tmp_path):
    set_time("2026-04-02T12:00+00:00")

    def open_file(text=REGISTER, written="utf-8", encoding=None, chosen=COLUMNS):
        (path := tmp_path / "march.csv").write_bytes(text.encode(written))
        layout = register.open_register(store, path, POLICY.protocol, encoding)
        for place, column in enumerate(layout.columns):
            layout = layout.choosing(place, chosen.get(column.heading, column.field))
        return layout

    return open_file


def take_in(store, layout, **options):
    shown = register.preview(store, layout, POLICY)
    return register.import_register(store, layout, shown, POLICY, "en", **options)


def test_a_column_that_names_no_field_must_be_decided(store, opened):
    layout = opened(chosen={})
    fields = {column.heading: column.field for column in layout.columns}
    assert [fields[h] for h in ("Day", "Cough", "Fits", "Age")] == [
        "visit_date",
        "cough",
        None,
        None,
    ]
    for wrong, fault in [
        (layout, "Say what the column"),
        (opened(chosen=COLUMNS | {"Remarks": "name"}), "Two columns"),
        (opened(chosen=COLUMNS | {"Day": ""}), "date of the visit"),
    ]:
        with pytest.raises(InputError, match=fault):
            register.preview(store, wrong, POLICY)


def test_the_preview_stores_nothing_and_names_each_fault(store, opened):
    shown = register.preview(store, opened(), POLICY)
    assert (shown.new, shown.new_villages, shown.new_workers) == (
        3,
        ["Ahero", "Kisii"],
        ["Asha", "Juma"],
    )
    *_, unreadable, ethiopian = shown.rows
    assert unreadable.line == 6 and str(unreadable.fault).startswith("Resp rate cannot")
    assert "write a number" not in unreadable.fault.render(translator("fr"))
    assert unreadable.action is Action.REFER_NOW
    assert "Gregorian" in str(ethiopian.fault)
    assert store.search.find().total == 0


def test_a_visit_keeps_its_own_date_village_worker_and_outcome(store, opened):
    assert take_in(store, opened(), close_stale=True) == register.Imported(3, 0, 2)
    amina, chao, baraka = store.search.every()
    assert [(r.at.date(), r.patient.village, r.worker) for r in (amina, baraka)] == [
        (date(2026, 3, 3), "Kisii", "Juma"),
        (date(2026, 3, 14), "Kisii", "Juma"),
    ]
    assert (list(amina.given), amina.outcome.course) == (["amoxicillin"], Course.RECOVERED)
    assert (baraka.referral.answer, baraka.died, chao.follow_up) == (Arrival.ARRIVED, True, None)


def test_a_stopped_or_mended_import_goes_on_with_its_columns_remembered(store, opened):
    def stop(fraction):
        if fraction:
            raise CancelledError("Cancelled.")

    with pytest.raises(CancelledError):
        take_in(store, opened(), progress=stop)
    mended = opened(REGISTER.replace("lots", "60"), chosen={})
    assert take_in(store, mended) == register.Imported(3, 1, 1)
    assert take_in(store, mended) == register.Imported(0, 4, 1)
    assert store.search.find().total == 4


def test_another_code_page_is_pointed_out_and_can_be_named(store, opened):
    text = REGISTER.replace("Amina", "أمينة").replace("cured", "توفي")
    assert opened(text, "cp1256").encoding_assumed and not opened(text).encoding_assumed
    take_in(store, opened(text, "cp1256", "windows-1256"))
    first = next(store.search.every())
    assert (first.patient.name, first.died) == ("أمينة", True)
    for encoding in ("utf-8", "no-such", "hex"):
        with pytest.raises(InputError, match=f"cannot be read as {encoding}"):
            opened(text, "cp1256", encoding)


def test_a_clerks_shorthand_is_read(store, opened):
    store.accounts.add("Otieno", PASSWORD, Role.HEALTH_WORKER)
    text = """Date,Name,Age,Village,CHW,Cough,Temp,Treatment,Referred,Outcome
3/3/26,Amina,9/12,Kisii,otieno,✓,38,"Amox 250mg bd x5 days, PCM",No,Improved
ditto,Baraka,3/52,〃,-do-,Y,37,ORS & zinc,Yes,Died
14/3/26,Chao,30,Ahero,Otieno,Y,37,nil,,"Referred, admitted"
"""
    assert take_in(store, opened(text)) == register.Imported(3, 0, 0)
    amina, baraka, chao = sorted(store.search.every(), key=lambda record: record.patient.name)
    answers = amina.screening.assessment.answers
    assert (answers.age_months, answers["cough"], list(amina.given)) == (9, True, ["amoxicillin"])
    assert amina.outcome is None and amina.action_taken is not Action.REFER_NOW
    assert (baraka.at.day, baraka.patient.village, baraka.worker) == (3, "Kisii", "Otieno")
    assert baraka.screening.assessment.answers["age_days"] == 21 and not baraka.given
    assert baraka.died and baraka.action_taken is chao.action_taken is Action.REFER_NOW
    assert (baraka.referral, chao.referral.answer) == (None, Arrival.ARRIVED)


@pytest.mark.parametrize("cell", ["no amox", "Amoxicillin out of stock", "Cotrimoxazole", "250"])
def test_a_doubtful_medicine_is_not_guessed(cell):
    with pytest.raises(InputError, match="cannot be"):
        read_given(cell, POLICY.protocol)


def test_a_visit_is_not_counted_twice(store, opened):
    text = REGISTER + "05/03/2026,CHAO,30,Ahero,Asha,yes,31,no,,,,\n"
    text += "05/03/2026,Chao,30,Kisii,Asha,yes,31,no,,,,\n"
    save(store, "Amina", on=date(2026, 3, 3))
    shown = register.preview(store, opened(text), POLICY)
    assert [row.line for row in shown.rows if "already has" in str(row.fault)] == [3, 8]
    assert take_in(store, opened(text)).new == 3
    assert take_in(store, opened(text, chosen=COLUMNS | {"Cough": ""})).new == 0


def test_a_return_in_the_same_illness_is_no_new_case(store, opened):
    rows = (f"{day}/03/2026,Amina,K7,18,yes,55\n" for day in ("05", "02", "30"))
    take_in(store, opened("Day,Child,Clinic number,Age,Cough,Resp rate\n" + "".join(rows)))
    report = monthly_report(store, store.calendar.month("2026-03"))
    assert report.figures.total.pneumonia_under_five == 2
    assert report.visits["follow_up_visits"].counts["all"] == 1
