from datetime import date

import pytest

from multisense.clinic import register
from multisense.clinical.bands import Action
from multisense.errors import CancelledError, InputError
from multisense.policy import default_policy
from multisense.records.events import Arrival, Course
from tests.clinic.invented_month import COLUMNS, REGISTER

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
    assert unreadable.line == 6 and str(unreadable.fault).startswith("breaths_per_minute")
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
