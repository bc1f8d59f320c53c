import csv
import io
import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import date

import numpy as np
import openpyxl
import pytest
from fhir.resources.R4B.bundle import Bundle as CheckedBundle
from fhirclient.models.bundle import Bundle as R4Bundle
from msgspec import structs
from PIL import Image, PngImagePlugin

from multisense.clinical.bands import Action, Band
from multisense.clinical.signals import Signal, Status
from multisense.errors import InputError
from multisense.media import audio
from multisense.message import say
from multisense.pathways.sample import Sample
from multisense.policy import default_policy
from multisense.records.calendars import Calendar, Month
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.exports.dhis2 import export_dhis2
from multisense.records.exports.dhis2_mapping import editable_mapping
from multisense.records.exports.fhir import export_fhir, further_parts
from multisense.records.exports.line_list import export_line_list
from multisense.records.exports.media_files import export_media
from multisense.records.exports.research import export_research
from multisense.records.search import Filter
from multisense.research.cough.datasets import list_clips
from multisense.research.xray.films import read_films
from tests.cases import screened, used, well
from tests.district import DISTRICT
from tests.drawn_films import dicom, drawn_film
from tests.media.recordings import encode, tone
from tests.records.clinic import FILM, HIGH, LOW, URGENT, files, save

HOSTILE = ["=1+1", "+1", "-1", "@A1", " =1", "{=1}", "<r><t>x</t></r>", "http://x", "a;=1", "007"]


def test_a_csv_line_list_has_the_current_band_and_no_formulas(store, tmp_path):
    store.screenings.correct(save(store, 'Zoë "Z", Jr').id, HIGH)
    for name in HOSTILE:
        save(store, name)
    assert export_line_list(store, tmp_path / "list.CSV") == 1 + len(HOSTILE)
    with (tmp_path / "list.CSV").open(encoding="utf-8-sig", newline="") as file:
        first, *rows = csv.DictReader(file)
    expected = {"name": 'Zoë "Z", Jr', "band": "HIGH", "breaths_per_minute": "55", "cough": "yes"}
    assert first.items() >= (expected | {"fever": "no", "spo2": "", "xray_score": ""}).items()
    guarded = ["'=1+1", "'+1", "'-1", "'@A1", "' =1", *HOSTILE[5:8], "a;'=1", "007"]
    assert [row["name"] for row in rows] == guarded


def test_names_stay_text_in_a_sheet(store, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "must not be used"))
    records = [save(store, name) for name in HOSTILE]
    (folder := tmp_path / "out").mkdir()
    export_line_list(store, folder / "list.xlsx")
    assert [path.name for path in folder.iterdir()] == ["list.xlsx"]
    columns = {
        c[0].value: c[1:] for c in openpyxl.load_workbook(folder / "list.xlsx").active.columns
    }
    assert [(cell.value, cell.data_type) for cell in columns["name"]] == [(n, "s") for n in HOSTILE]
    assert columns["date"][0].value.date() == records[0].at.date()
    assert (columns["age_months"][0].value, columns["spo2"][0].value) == (18, None)


def test_an_export_replaces_nothing_unasked(home, store, tmp_path):
    (taken := tmp_path / "list.csv").write_text("mine")
    for path, problem in {
        taken: "exists already",
        tmp_path / "nowhere" / "list.csv": "no folder",
        tmp_path / "list.xls": ".csv or .xlsx",
    }.items():
        with pytest.raises(InputError, match=problem):
            export_line_list(store, path)
    with pytest.raises(InputError, match="store's own folder"):
        export_fhir(store, home / "records" / "store.db", overwrite=True)
    assert taken.read_text() == "mine"
    assert export_line_list(store, taken, overwrite=True) == 0


def fhir_of(store, path, *wanted):
    export_fhir(store, path, *wanted, overwrite=True)
    bundle = json.loads(path.read_bytes())
    R4Bundle(bundle, strict=True)
    CheckedBundle.model_validate(bundle)
    return bundle


def test_the_fhir_bundle_passes_two_independent_validators(store, tmp_path):
    vitals = {"spo2": 88, "temperature_c": 38.5, "systolic": 100, "sex": "female"}
    first = save(store, "Zoë\x07", screened(well(400, **vitals)), clinic_number="7", language="sw")
    save(store, "", screened(well(breaths_per_minute=None)), village="Kisii")
    store.screenings.disagree(store.screenings.save(LOW, follows=first.id).id, "Still ill")
    store.screenings.correct(save(store, screening=URGENT).id, LOW, "ticked by mistake")
    bundle = fhir_of(store, tmp_path / "fhir.json")
    entries = {entry["fullUrl"]: entry["resource"] for entry in bundle["entry"]}
    assert len(entries) == len(bundle["entry"])

    def check(element):
        assert element not in ("", [], {}, None)
        if isinstance(element, dict):
            assert element.get("reference", next(iter(entries))) in entries
            element = list(element.values())
        for child in element if isinstance(element, list) else ():
            check(child)

    check(bundle)

    def of(kind):
        return [resource for resource in entries.values() if resource["resourceType"] == kind]

    assert [len(of(k)) for k in ("Patient", "QuestionnaireResponse", "Condition")] == [3, 4, 0]
    assert sorted(request["status"] for request in of("ServiceRequest")) == ["active", "revoked"]
    risks = [risk["prediction"][0] for risk in of("RiskAssessment")]
    assert sorted(r["qualitativeRisk"]["text"] for r in risks) == ["LOW", "LOW", "LOW", "URGENT"]
    assert not any("probabilityDecimal" in risk for risk in risks)

    urgent = fhir_of(store, tmp_path / "fhir.json", Filter(bands=(Band.URGENT,)))["entry"]
    assert all(entries[entry["fullUrl"]] == entry["resource"] for entry in urgent)
    observations = [e["resource"] for e in urgent if e["resource"]["resourceType"] == "Observation"]
    measured = {
        tuple(coding["code"] for coding in part["code"]["coding"]): (q["value"], q["code"])
        for observation in observations
        for part in observation.get("component", [observation])
        if (q := part.get("valueQuantity"))
    }
    assert measured == {
        ("9279-1",): (16, "/min"),
        ("2708-6", "59408-5"): (88, "%"),
        ("8310-5",): (38.5, "Cel"),
        ("8480-6",): (100, "mm[Hg]"),
        ("fused",): (first.screening.assessment.fusion.score, "1"),
    }


def test_an_empty_fhir_bundle_is_valid(store, tmp_path):
    assert "entry" not in fhir_of(store, tmp_path / "fhir.json")


def test_dhis2_counts_one_month_by_the_sites_mapping(store, tmp_path, set_time):
    set_time("2026-02-27T12:00+00:00")
    earlier = save(store, screening=URGENT)
    set_time("2026-03-15T12:00+00:00")
    store.screenings.save(LOW, follows=earlier.id)
    save(store, screening=HIGH, sex="female")
    save(store, screening=URGENT)
    save(store, screening=screened(well(60)))
    path, march = tmp_path / "march.json", Month(Calendar.GREGORIAN, 2026, 3)
    with pytest.raises(InputError, match="Set org_unit in"):
        export_dhis2(store, path, march)
    assert export_dhis2(store, path, march, org_unit="Abcdefghij1") == 4
    values = json.loads(path.read_text())["dataValues"]
    assert {(value["period"], value["orgUnit"]) for value in values} == {("202603", "Abcdefghij1")}
    assert [value["value"] for value in values[:7]] == ["2", "1", "1", "1", "1", "0", "0"]

    editable_mapping().write_text(
        '\ufefforg_unit = "Ours"\r\n[[count]]\r\ndata_element = "E"\r\nsex = "female"\r\n'
        'category_option_combo = "F"\r\nsigns = ["cough"]\r\nbands = ["HIGH", "URGENT"]',
        encoding="utf-8",
        newline="",
    )
    export_dhis2(store, path, march, overwrite=True)
    place = {"period": "202603", "orgUnit": "Ours"}
    assert json.loads(path.read_text())["dataValues"] == [
        {"dataElement": "E", "categoryOptionCombo": "F", **place, "value": "1"}
    ]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('band = ["HIGH"]', "unknown field `band`"),
        ('signs = ["feever"]', "feever"),
        ("age_months = [60, 0]", "age_months"),
        ('[[count]]\ndata_element = "E"', "twice"),
        ("sex = female", "line 3"),
    ],
)
def test_a_mistake_in_the_mapping_is_named(store, tmp_path, line, problem):
    (mapping := tmp_path / "map.toml").write_text(f'[[count]]\ndata_element = "E"\n{line}\n')
    with pytest.raises(InputError, match=problem):
        export_dhis2(
            store, tmp_path / "out.json", store.calendar.this_month(), mapping, org_unit="Ours"
        )


def test_the_research_export_names_nobody_and_the_trainers_read_it(store, tmp_path):
    rng, picture, tags = np.random.default_rng(0), io.BytesIO(), PngImagePlugin.PngInfo()
    tags.add_text("Patient", "Zawadi")
    Image.fromarray(rng.integers(0, 255, (600, 500), np.uint8)).save(picture, "PNG", pnginfo=tags)
    sound = Sample(data=audio.to_flac(rng.uniform(-0.3, 0.3, 48_000).astype(np.float32)))
    samples = {"xray": Sample(data=picture.getvalue(), name="Zawadi.png"), "cough": sound}
    signals = {
        "xray": used("xray", 0.9),
        "cough": used("cough", 0.6, details={"coughs": [[1.0, 1.4]]}),
        "speech": used("speech", 0.3, transcript="Zawadi coughs", findings={"cough": "affirmed"}),
    }
    refused = dict.fromkeys(samples, Signal(status=Status.REFUSED, reason=say("Zawadi.png")))
    identity = {"village": "Nyamira", "clinic_number": "K-4242", "row_id": "row-77"}
    records = []
    for age, diagnosis, heard, media in [
        (30.5, Diagnosis.PNEUMONIA, signals, samples),
        (305, Diagnosis.NO_LUNG_DISEASE, signals, samples),
        (1200, Diagnosis.OTHER_LUNG_DISEASE, signals, samples),
        (40, None, signals, samples),
        (41, Diagnosis.PNEUMONIA, refused, samples),
        (42, Diagnosis.PNEUMONIA, {"xray": signals["xray"]}, {"xray": FILM}),
    ]:
        screening, kept = screened(well(age), **heard), media | {"speech": sound}
        records.append(save(store, "Zawadi", screening, kept, consent=True, **identity))
        store.screenings.disagree(records[-1].id, "Zawadi's mother insists")
        if diagnosis:
            store.screenings.confirm_outcome(records[-1].id, diagnosis, note="Zawadi is well")

    released = export_research(store, out := tmp_path / "study")

    assert (released.screenings, released.films, released.coughs, released.unreadable) == (
        6,
        2,
        3,
        1,
    )
    written = files(out)
    everything = (b"".join(written.values()) + str(list(written)).encode()).lower()
    ids = [identifier for record in records for identifier in (record.id, record.patient_id)]
    for secret in ("zawadi", "grace", *identity.values(), str(records[0].at.date()), *ids):
        assert secret.lower().encode() not in everything
    assert len(written) == 1 + 2 + 2 + 3
    films, clips = read_films(out / "xray"), list_clips([out / "cough"])
    assert sorted((f.label, f.age_months) for f in films) == [("normal", 300), ("pneumonia", 30)]
    assert max(Image.open(io.BytesIO(written[films[0].source])).size) == 256
    assert sorted(clip.abnormal for clip in clips) == [0, 1, 1]
    cough = audio.decode(written[clips[0].path], longest_s=10)
    assert np.flatnonzero(cough)[[0, -1]] / audio.RATE == pytest.approx([0.9, 1.5], abs=0.01)
    with closing(sqlite3.connect(out / "screenings.sqlite")) as plain:
        ages = plain.execute("SELECT age_months FROM screenings ORDER BY 1").fetchall()
        findings = plain.execute("SELECT DISTINCT sign, finding FROM findings").fetchall()
    assert (ages, findings) == (
        [(30,), (40,), (41,), (42,), (300,), (1080,)],
        [("cough", "affirmed")],
    )
    export_research(store, tmp_path / "again")
    assert not {film.patient for film in films} & {
        film.patient for film in read_films(tmp_path / "again" / "xray")
    }


def test_media_come_out_without_their_tags(store, tmp_path):
    film = Sample(data=dicom(drawn_film(), 8))
    sound = Sample(data=encode(tone(), 16_000, "flac", "flac", tags={"artist": "Okafor"}))
    assert b"Okafor" in film.data
    samples = {"xray": film, "../up": sound, "cough": Sample(data=b"no sound")}
    record = save(store, samples=samples, consent=True)
    export_media(store, record.id, out := tmp_path / "media")
    assert files(out).keys() == {out / "xray-1.png", out / ".._up-1.flac"}
    assert not any(b"Okafor" in data for data in files(out).values())
    assert store.audit.entries().items[0].screening_id == record.id


def test_fhir_takes_back_what_any_earlier_version_sent(store, tmp_path):
    first = save(store)
    store.screenings.correct(first.id, screened(well(cough=True, spo2=80)), "measured")
    store.screenings.correct(first.id, first.screening, "it was another child's")
    export_fhir(store, tmp_path / "fhir.json")
    sent = [e["resource"] for e in json.loads((tmp_path / "fhir.json").read_bytes())["entry"]]
    assert [r["status"] for r in sent if r["resourceType"] == "ServiceRequest"] == ["revoked"]
    oxygen = [r for r in sent if r.get("valueQuantity", {}).get("unit") == "%"]
    assert [r["status"] for r in oxygen] == ["entered-in-error"]


def line_list(store, path):
    export_line_list(store, path, overwrite=True)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def dhis2(store, path):
    export_dhis2(store, path, store.calendar.this_month(), org_unit="Ours", overwrite=True)
    return {v["dataElement"]: int(v["value"]) for v in json.loads(path.read_text())["dataValues"]}


def sent(bundle, kind):
    resources = (entry.get("resource", {}) for entry in bundle["entry"])
    return [resource for resource in resources if resource.get("resourceType") == kind]


def test_another_protocols_question_class_and_medicine_reach_every_export(store, tmp_path):
    theirs = structs.replace(default_policy(), protocol_file=DISTRICT)
    record = save(store, "Ann", screened(well(glucose=3.2), policy=theirs))
    store.screenings.record_given(record.id, "dextrose")
    save(store, "Bo")

    rows = line_list(store, tmp_path / "list.csv")
    expected = ["3.2", "hypoglycaemia", "dextrose 4000 mg x1 for 1 d", "dextrose"]
    assert [rows["Ann"][name] for name in ("glucose", "classes", "treatment", "given")] == expected
    assert rows["Bo"]["glucose"] == ""

    bundle = fhir_of(store, tmp_path / "fhir.json")
    coded = {o["code"]["coding"][0]["code"]: o for o in sent(bundle, "Observation")}
    assert coded["14743-9"]["valueQuantity"].items() >= {"value": 3.2, "code": "mmol/L"}.items()
    assert '"hypoglycaemia"' in json.dumps(sent(bundle, "Observation"))
    for kind in ("MedicationRequest", "MedicationAdministration"):
        assert [r["medicationCodeableConcept"]["text"] for r in sent(bundle, kind)] == ["Dextrose"]

    counts = dhis2(store, tmp_path / "month.json")
    assert (counts["MS_CLASS_HYPOGLYCAEMIA"], counts["MS_GIVEN_DEXTROSE"]) == (1, 1)

    export_research(store, tmp_path / "study")
    with closing(sqlite3.connect(tmp_path / "study" / "screenings.sqlite")) as plain:
        found = plain.execute("SELECT glucose, classes, given FROM screenings WHERE glucose")
        assert found.fetchall() == [(3.2, "hypoglycaemia", "dextrose")]


@pytest.fixture
def month(store):
    """Five patients' stories. Each one's record, by name."""
    screenings = store.screenings
    cases = {"Sent": LOW, "Kept": URGENT, "Arrived": URGENT, "Died": URGENT, "Slip": URGENT}
    records = {name: save(store, name, screening) for name, screening in cases.items()}
    screenings.disagree(records["Sent"].id, "Looks ill", Action.REFER_NOW)
    screenings.disagree(records["Kept"].id, "It was a hiccup", Action.HOME_CARE)
    screenings.answer_referral(records["Arrived"].id, Arrival.ARRIVED, note="By bus")
    screenings.record_given(records["Arrived"].id, "keep-warm")
    screenings.record_course(records["Died"].id, Course.DIED)
    screenings.void(records["Slip"].id, "Entered twice")
    return records


def test_exports_follow_what_was_done_and_what_came_of_it(store, month, tmp_path):
    columns = ("action", "action_taken", "referral", "given", "patient_died")
    rows = line_list(store, tmp_path / "list.csv")
    assert {name: [row[c] for c in columns] for name, row in rows.items()} == {
        "Sent": ["home_care", "refer_now", "", "", "no"],
        "Kept": ["refer_now", "home_care", "", "", "no"],
        "Arrived": ["refer_now", "refer_now", "arrived", "keep-warm", "no"],
        "Died": ["refer_now", "refer_now", "", "", "yes"],
    }
    counts = dhis2(store, tmp_path / "month.json")
    wanted = ("SCREENED_UNDER_5", "REFERRED_UNDER_5", "REFERRALS_ARRIVED", "DEATHS")
    assert [counts[f"MS_{name}"] for name in wanted] == [4, 3, 1, 1]

    bundle = fhir_of(store, tmp_path / "fhir.json")
    patients = {f"urn:uuid:{p['id']}": p for p in sent(bundle, "Patient")}
    referrals = {
        patients[request["subject"]["reference"]]["name"][0]["text"]: request["status"]
        for request in sent(bundle, "ServiceRequest")
    }
    assert referrals == {
        "Sent": "active",
        "Kept": "revoked",
        "Arrived": "completed",
        "Died": "revoked",
    }
    assert [p["name"][0]["text"] for p in patients.values() if "deceasedBoolean" in p] == ["Died"]


def test_a_death_on_two_visits_counts_once(store, tmp_path):
    first = save(store, screening=HIGH)
    for record in (first, store.screenings.save(URGENT, follows=first.id)):
        store.screenings.record_course(record.id, Course.DIED)
    assert dhis2(store, tmp_path / "month.json")["MS_DEATHS"] == 1


@pytest.mark.parametrize("day", [date(2083, 9, 1), date(2019, 4, 1)], ids=["Nepali", "Ethiopian"])
def test_a_month_of_another_calendar_is_refused(store, tmp_path, day):
    with pytest.raises(InputError, match="Gregorian"):
        export_dhis2(
            store, tmp_path / "out.json", Calendar.GREGORIAN.month_of(day), org_unit="Ours"
        )
    assert not (tmp_path / "out.json").exists()


def test_two_clinics_numbers_have_different_systems(store, laptop, tmp_path):
    def system(clinic):
        save(clinic, clinic_number="7")
        return sent(fhir_of(clinic, tmp_path / "f.json"), "Patient")[0]["identifier"][1]["system"]

    assert system(store) == system(store) != system(laptop("Other"))


def test_a_large_export_comes_as_bundles_that_each_stand_alone(store, tmp_path, monkeypatch):
    monkeypatch.setattr("multisense.records.exports.fhir.MOST_ENTRIES", 15)
    first = save(store)
    for _ in range(5):
        store.screenings.save(LOW, follows=first.id)
    export_fhir(store, path := tmp_path / "fhir.json")
    bundles = [json.loads(part.read_bytes()) for part in (path, *further_parts(path))]
    assert sum(len(sent(bundle, "Encounter")) for bundle in bundles) == 6
    assert all(len(b["entry"]) <= 15 and len(sent(b, "Patient")) == 1 for b in bundles)
    export_fhir(store, path, Filter(bands=(Band.URGENT,)), overwrite=True)
    assert not further_parts(path)
