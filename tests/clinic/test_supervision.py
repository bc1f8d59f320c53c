import json
from collections import Counter
from datetime import date, timedelta

import pytest
from msgspec import structs

from multisense.clinic import flags, supervision
from multisense.clinic.monthly_report import as_json, monthly_report
from multisense.clinic.report_sheet import report_sheet
from multisense.clinic.supervision import INDICATORS, WAITING, overview, present_flags
from multisense.clinic.sync.enrolment import enrol
from multisense.clinic.sync.invitation import new_passphrase
from multisense.errors import InputError
from multisense.records.calendars import Calendar
from multisense.records.dashboard import Counts
from multisense.records.errors import ForbiddenError
from multisense.records.exports.dhis2 import export_dhis2, month_figures
from multisense.records.exports.dhis2_mapping import Count, save_mapping
from multisense.records.exports.dhis2_wording import conditions, describe
from multisense.records.search import Filter
from tests.benchmarks.flags import measured
from tests.cases import screened, well
from tests.clinic.invented_month import march
from tests.records.clinic import HIGH, LOW, save


@pytest.fixture
def clinic(store, set_time):
    set_time("2026-04-02T12:00+00:00")
    march(store)
    return store


def test_the_months_figures(clinic):
    report = monthly_report(clinic, clinic.calendar.month("2026-03"))
    assert {str(each.label): str(each.text(report.figures.total)) for each in INDICATORS} == {
        "Screenings": "9",
        "Pneumonia under five": "5 of 8 (62%)",
        "Referrals completed": "1 of 2 (50%)",
        "Treated as advised": "2 of 5 (40%)",
        "Treated without advice": "1 of 4 (25%)",
        "Follow-up on time": "1 of 3 (33%)",
        "Reviewer agreed": "1 of 2 (50%)",
        "Deaths": "1",
    }
    found = as_json(report)
    assert [found[key] for key in ("screenings", "referrals", "deaths")] == [9, 2, 1]
    assert list(found["classes"]["pneumonia"].values()) == [0, 0, 3, 0, 1, 0, 3]
    assert (report.month_before.screenings, report.cautions) == (1, [])
    assert {name: counts.screenings for name, counts in report.figures.workers.items()} == {
        "Juma": 7,
        "Asha": 2,
    }


@pytest.mark.parametrize("weekly", [False, True])
def test_every_figure_opens_exactly_its_records(clinic, weekly):
    found = overview(clinic, Filter(), weekly=weekly)
    assert sum(line.counts.screenings for line in found.periods) == 11
    for line in (found.total, *found.periods[-6:], *found.villages, *found.workers):
        for indicator in (*INDICATORS, *WAITING):
            whole, *parts = indicator.parts(line)
            assert not parts or sum(part.count for part in parts) == whole.count
            for part in (whole, *parts):
                assert clinic.search.find(part.records, limit=0).total == part.count
    *_, missed = supervision.FOLLOWED.parts(found.total)
    names = {record.patient.name for record in clinic.search.find(missed.records).items}
    assert names == {"Late", "Unadvised"}


def test_a_share_is_rounded_to_none_or_all_only_if_it_is():
    shares = (Counts(referrals=1000, arrived=n) for n in (0, 1, 999, 1000))
    assert [supervision.REFERRALS.percent(counts) for counts in shares] == [0, 1, 99, 100]
    assert supervision.REFERRALS.headline(Counts()) == "–"


def test_the_report_names_the_laptops_that_have_yet_to_sync(set_time, request, tmp_path):
    set_time("2026-03-30T12:00+00:00")
    net = request.getfixturevalue("two")
    set_time("2026-04-02T12:00+00:00")
    net.sync("north")
    net.sync("clinic")
    (stick := tmp_path / "not back yet").mkdir()
    enrol(net.clinic, "west", stick, new_passphrase(), [net.clinic.account.name], [])
    report = monthly_report(net.clinic, net.clinic.calendar.month("2026-03"))
    assert list(map(str, report.cautions)) == ["Not synced since the month ended: south, west."]
    assert "Clinic" in str(report_sheet(report, "en", "March", str))


def test_a_health_worker_sees_no_supervision(clinic, worker):
    month = clinic.calendar.this_month()
    for call in (lambda: monthly_report(worker, month), lambda: present_flags(worker)):
        with pytest.raises(ForbiddenError):
            call()


def test_an_ethiopian_month_is_counted_by_its_own_days(clinic, tmp_path):
    clinic.calendar.use(Calendar.ETHIOPIAN)
    yekatit = clinic.calendar.month("2018-06")  # 8 February to 9 March.
    assert monthly_report(clinic, yekatit).figures.total.screenings == 6
    assert [line.counts.screenings for line in overview(clinic, Filter()).periods[-2:]] == [6, 5]
    plan = month_figures(clinic, yekatit).plan
    save_mapping(clinic, structs.replace(plan, org_unit="Abcdefghij1", data_set="Bcdefghijk2"))
    for month, complete in ((yekatit, "2026-04-02"), (yekatit.plus(1), None)):
        export_dhis2(clinic, tmp_path / "out.json", month, overwrite=True)
        sent = json.loads((tmp_path / "out.json").read_text())
        assert (sent["period"], sent.get("completeDate")) == (f"2018{month.number:02}", complete)


def test_dhis2_shows_what_it_sends_and_keeps_a_changed_mapping(clinic, tmp_path):
    month = clinic.calendar.month("2026-03")
    before = month_figures(clinic, month)
    by_element = {value.count.data_element: value for value in before.values}
    assert by_element["MS_GIVEN_GENTAMICIN"].total == 1  # By the step "injection".
    old, fits = by_element["MS_CLASS_PNEUMONIA"].count, Count("FITS", signs=("convulsions",))
    plan = before.plan.changing(old, structs.replace(old, data_element="PNEU"), before.protocols)
    plan = plan.changing(by_element["MS_DEATHS"].count, None, before.protocols)
    save_mapping(clinic, plan := plan.changing(None, fits, before.protocols))

    after = month_figures(clinic, month)
    assert after.plan == plan and plan.count[-2].for_each == "given"
    shown = {value.count.data_element: value.total for value in after.values}
    assert shown.keys() ^ by_element.keys() == {"MS_CLASS_PNEUMONIA", "PNEU", "MS_DEATHS", "FITS"}
    assert (shown["PNEU"], shown["FITS"]) == (3, 2)
    assert all(clinic.search.find(value.records).total == value.total for value in after.values)
    export_dhis2(clinic, tmp_path / "out.json", month, org_unit="Ours")
    sent = json.loads((tmp_path / "out.json").read_text())["dataValues"]
    assert {value["dataElement"]: int(value["value"]) for value in sent} == shown
    worded = describe(after.values[0].count, conditions(after.protocols))
    assert list(map(str, worded)) == ["0 to under 60 months", "First visits"]
    for faulty in (
        structs.replace(plan, data_set="ours"),
        structs.replace(plan, count=(fits, fits)),
    ):
        with pytest.raises(InputError):
            save_mapping(clinic, faulty)
    assert month_figures(clinic, month).plan == plan


def test_the_flags_name_the_worker_and_the_village_and_open_their_records(store, set_time):
    set_time("2026-04-02T12:00+00:00")
    today = date(2026, 4, 2)
    for days_ago in (300, 200, 100):
        for village in ("Kisii", "Ahero"):
            save(store, screening=HIGH, village=village, on=today - timedelta(days_ago))
    for n in range(12):
        save(store, screening=LOW, village="Bondo", worker=f"Worker {n}")
        for worker, village, rate in (
            ("Juma", "Kisii", (40, 50, 60)[n % 3]),
            ("Asha", "", 28 + 2 * n),
        ):
            child = screened(well(cough=True, breaths_per_minute=rate))
            save(store, screening=child, village=village, worker=worker, on=today - timedelta(n))
    village, worker = present_flags(store)
    assert str(village.text).startswith(
        "Kisii: 12 cases of pneumonia in the two weeks to 2026-04-02"
    )
    assert str(worker.text).startswith("Juma: 12 of 12 breath counts are 40, 50, 60.")
    assert [store.search.find(flag.records).total for flag in (village, worker)] == [12, 12]


def test_counting_for_half_a_minute_is_not_implausible():
    doubled = Counter({30: 40, 32: 60, 34: 80, 36: 90, 38: 95, 40: 110, 42: 70, 44: 50, 50: 30})
    assert flags.breaths_chance(doubled) > flags.BREATHS_THRESHOLD


def test_the_flags_keep_their_promise_on_simulated_clinics():
    false, found = measured(seed=3, clinics=40)
    assert sum(false.values()).mean() <= 1
    assert min(found["only 40, 50 and 60"], found[5, 12]) >= 0.9
