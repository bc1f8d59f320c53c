"""A FHIR R4 transaction bundle. A screening is no diagnosis, so it holds no Condition."""

import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from multisense.clinical.advice import DISCLAIMER
from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
from multisense.clinical.protocol_file import built_in
from multisense.records import search
from multisense.records.events import Correction
from multisense.records.exports.destination import exporting
from multisense.records.record import Record
from multisense.records.search import EVERYTHING, Filter
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress

Json = dict[str, Any]

_LOCAL = "urn:multisense:"
_LOINC = "http://loinc.org"
_UCUM = "http://unitsofmeasure.org"
_HL7 = "http://terminology.hl7.org/CodeSystem/"
_VITAL_SIGNS = {
    "breaths_per_minute": (("9279-1",), "/min"),
    "spo2": (("2708-6", "59408-5"), "%"),
    "temperature_c": (("8310-5",), "Cel"),
}
_PRESSURES = {"systolic": "8480-6", "diastolic": "8462-4"}
_BLOOD_PRESSURE = "85354-9"


def export_fhir(
    store: Store,
    path: Path,
    wanted: Filter = EVERYTHING,
    *,
    overwrite: bool = False,
    progress: Progress = ignore_progress,
) -> int:
    """Each resource is PUT under an id that never changes, so sending it twice adds nothing."""
    screenings, patient_id = 0, None
    with exporting(store, path, "FHIR", overwrite=overwrite) as (db, file):
        file.write(b'{"resourceType":"Bundle","type":"transaction"')
        separator = b',"entry":[\n'  # FHIR forbids an empty list.
        for record in search.stream(db, wanted, progress, by_patient=True):
            resources = [] if record.patient_id == patient_id else [_patient(record)]
            for resource in (*resources, *_visit(record)):
                file.write(separator + msgspec.json.encode(_entry(resource)))
                separator = b",\n"
            screenings, patient_id = screenings + 1, record.patient_id
        file.write(b"]}\n" if screenings else b"}\n")
    return screenings


def _entry(resource: Json) -> Json:
    request = {"method": "PUT", "url": f"{resource['resourceType']}/{resource['id']}"}
    return {"fullUrl": f"urn:uuid:{resource['id']}", "resource": resource, "request": request}


def _resource(kind: str, owner: str, part: str, **elements: Any) -> Json:
    """`owner` is the id of a patient or a screening. FHIR forbids an empty element."""
    given = {name: element for name, element in elements.items() if element}
    return {"resourceType": kind, "id": _id(owner, part), **given}


def _id(owner: str, part: str) -> str:
    return str(uuid.uuid5(uuid.UUID(owner), part))


def _reference(owner: str, part: str) -> Json:
    return {"reference": f"urn:uuid:{_id(owner, part)}"}


def _concept(system: str, *codes: str, text: object = None) -> Json:
    coding = [{"system": system, "code": code} for code in codes]
    return {"coding": coding} | ({"text": str(text)} if text else {})


def _plain(text: str) -> str:
    """A FHIR string holds no control characters."""
    return " ".join("".join(c if c >= " " else " " for c in text).split())


def _patient(record: Record) -> Json:
    patient = record.patient
    name, village, number = map(_plain, (patient.name, patient.village, patient.clinic_number))
    born = patient.birth_date and patient.birth_date.isoformat()
    if born and patient.birth_estimated:  # No more precise than it is known.
        born = born[:7] if record.screening.assessment.answers.age_months < 60 else born[:4]
    identifiers = [{"system": f"{_LOCAL}patient", "value": record.patient_id}]
    if number:
        identifiers.append({"system": f"{_LOCAL}clinic-number", "value": number})
    language = _plain(patient.language)
    return _resource(
        "Patient",
        record.patient_id,
        "patient",
        identifier=identifiers,
        name=name and [{"text": name}],
        gender=patient.sex,
        birthDate=born,
        address=village and [{"city": village}],
        communication=language and [{"language": _concept("urn:ietf:bcp:47", language)}],
    )


def _visit(record: Record) -> Iterator[Json]:
    assessment = record.screening.assessment
    at = record.at.isoformat(timespec="seconds")
    subject = _reference(record.patient_id, "patient")
    worker = {"display": _plain(record.worker)}
    status = "amended" if record.corrected else "final"

    def about(kind: str, part: str, **elements: Any) -> Json:
        encounter = _reference(record.id, "encounter")
        return _resource(kind, record.id, part, subject=subject, encounter=encounter, **elements)

    yield _resource(
        "Encounter",
        record.id,
        "encounter",
        identifier=[{"system": f"{_LOCAL}screening", "value": record.id}],
        status="finished",
        subject=subject,
        participant=[{"individual": worker}],
        period={"start": at},
        **{"class": {"system": f"{_HL7}v3-ActCode", "code": "AMB"}},
    )
    yield about(
        "QuestionnaireResponse",
        "answers",
        status="amended" if record.corrected else "completed",
        authored=at,
        author=worker,
        item=list(_items(assessment.answers)),
    )
    basis = [_reference(record.id, "answers")]
    # Any earlier version may have been sent, and what it put on the server must be taken back.
    corrected = [e.fact.screening for e in record.additions if isinstance(e.fact, Correction)]
    versions = [screening.assessment for screening in (record.original.screening, *corrected)]
    ever = dict(observation for version in versions for observation in _observations(version))
    standing = dict(_observations(assessment))
    for part, elements in ever.items():
        state = status if part in standing else "entered-in-error"
        yield about("Observation", part, status=state, effectiveDateTime=at, **elements)
    basis += [_reference(record.id, part) for part in standing]
    risk = _concept(f"{_LOCAL}band", record.band, text=record.band)
    reasons = " ".join(str(reason.text) for reason in assessment.reasons)
    notes = [*map(str, assessment.gaps), str(DISCLAIMER)]
    if record.disagreement:
        notes.append(f"The worker disagreed: {_plain(record.disagreement.reason)}")
    yield about(
        "RiskAssessment",
        "band",
        status=status,
        method=_concept(f"{_LOCAL}guideline", assessment.guideline_version),
        occurrenceDateTime=at,
        performer=worker,
        basis=basis,
        prediction=[{"qualitativeRisk": risk, "rationale": reasons}],
        mitigation=f"{record.action.label}. {' '.join(map(str, assessment.advice))}".strip(),
        note=[{"text": note} for note in notes],
    )
    if any(version.action is Action.REFER_NOW for version in versions):
        yield about(
            "ServiceRequest",
            "referral",
            status="active" if record.action is Action.REFER_NOW else "revoked",
            intent="proposal",
            priority="stat",
            code=_concept(f"{_LOCAL}action", Action.REFER_NOW, text=Action.REFER_NOW.label),
            authoredOn=at,
            requester=worker,
            reasonCode=[{"text": reasons}],
            supportingInfo=[_reference(record.id, "band")],
        )


def _items(answers: Answers) -> Iterator[Json]:
    """What was not assessed has no item."""
    for name, given in answers.items():
        if given is None:
            continue
        if isinstance(given, str):
            answer: Json = {"valueCoding": {"system": f"{_LOCAL}answer:{name}", "code": given}}
        else:
            answer = {"valueBoolean" if isinstance(given, bool) else "valueDecimal": given}
        yield {"linkId": name, "text": str(built_in().label(name)), "answer": [answer]}


def _observations(assessment: Assessment) -> Iterator[tuple[str, Json]]:
    answers = assessment.answers
    vital = {"category": [_concept(f"{_HL7}observation-category", "vital-signs")]}
    for name, (codes, unit) in _VITAL_SIGNS.items():
        if (reading := getattr(answers, name)) is not None:
            code = _concept(_LOINC, *codes, text=built_in().label(name))
            yield name, vital | {"code": code} | _value(reading, unit)
    if answers.systolic is not None or answers.diastolic is not None:
        parts = [
            {"code": _concept(_LOINC, code)} | _value(getattr(answers, name), "mm[Hg]")
            for name, code in _PRESSURES.items()
        ]
        code = _concept(_LOINC, _BLOOD_PRESSURE, text="blood pressure")
        yield "blood_pressure", vital | {"code": code, "component": parts}
    if (score := assessment.fusion.score) is not None:
        text = "MultiSense combined score, from 0 to 1. It is not a probability."
        yield "score", {"code": _concept(f"{_LOCAL}score", "fused", text=text)} | _value(score, "1")


def _value(reading: float | None, unit: str) -> Json:
    if reading is None:
        return {"dataAbsentReason": _concept(f"{_HL7}data-absent-reason", "not-performed")}
    return {"valueQuantity": {"value": reading, "unit": unit, "system": _UCUM, "code": unit}}
