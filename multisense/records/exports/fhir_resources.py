"""A record as FHIR R4 resources. A screening is no diagnosis, so there is no Condition."""

import uuid
from collections.abc import Iterator, Sequence
from typing import Any

from multisense.clinical.advice import DISCLAIMER
from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
from multisense.clinical.protocol import Protocol, Question, Value
from multisense.records import history
from multisense.records.events import Arrival, Correction, Disagreement, Review, Treated, facts
from multisense.records.record import REFERRING, Record

Json = dict[str, Any]
Part = tuple[str, str, Json]
"""Its name within the visit, its type of resource, and its elements."""

LOCAL = "urn:multisense:"
_SYSTEMS = {"loinc": "http://loinc.org", "snomed": "http://snomed.info/sct"}
_UCUM = "http://unitsofmeasure.org"
_HL7 = "http://terminology.hl7.org/CodeSystem/"
_VITAL_SIGNS = {"9279-1", "2708-6", "8310-5", "8867-4", "29463-7", "8302-2", "9843-4", "39156-5"}
"""The LOINC codes of FHIR's vital-signs profiles, but for the blood pressure."""
_PRESSURES = ("systolic", "diastolic")
_BLOOD_PRESSURE = "85354-9"
_WITHDRAWN = "entered-in-error"
_ABSENT = "http://hl7.org/fhir/StructureDefinition/data-absent-reason"
_NO_PROBABILITY = {
    "probabilityRange": {"extension": [{"url": _ABSENT, "valueCode": "not-applicable"}]}
}
"""Said outright, because some servers read R4's rule ras-2 as failing where it is left out."""


def id_of(owner: str, part: str) -> str:
    """`owner` is the id of a patient or a screening."""
    return str(uuid.uuid5(uuid.UUID(owner), part))


def person(record: Record, merged: Sequence[str], clinic_system: str) -> Iterator[Json]:
    """The Patient, and an inactive one for each id in `merged`."""
    patient, own = record.patient, record.patient_id
    name, village, number = map(_plain, (patient.name, patient.village, patient.clinic_number))
    born = patient.birth_date and patient.birth_date.isoformat()
    if born and patient.birth_estimated:  # No more precise than it is known.
        born = born[:7] if record.screening.assessment.answers.age_months < 60 else born[:4]
    identifiers = [{"system": f"{LOCAL}patient", "value": own}]
    if number:
        identifiers.append({"system": clinic_system, "value": number})
    language, caregiver, phone = map(_plain, (patient.language, patient.caregiver, patient.phone))
    contact = _filled(
        name=caregiver and {"text": caregiver},
        telecom=phone and [{"system": "phone", "value": phone}],
    )
    yield _resource(
        "Patient",
        own,
        "patient",
        identifier=identifiers,
        name=name and [{"text": name}],
        gender=patient.sex,
        birthDate=born,
        deceasedBoolean=record.died,
        address=village and [{"city": village}],
        contact=contact and [contact],
        communication=language and [{"language": _concept("urn:ietf:bcp:47", language)}],
        link=[{"other": _reference(other, "patient"), "type": "replaces"} for other in merged],
    )
    for other in merged:
        identifier = [{"system": f"{LOCAL}patient", "value": other}]
        link = [{"other": _reference(own, "patient"), "type": "replaced-by"}]
        yield _resource("Patient", other, "patient", identifier=identifier, link=link) | {
            "active": False
        }


def visit(record: Record) -> Iterator[Json]:
    subject = _reference(record.patient_id, "patient")
    yield _resource(
        "Encounter",
        record.id,
        "encounter",
        identifier=[{"system": f"{LOCAL}screening", "value": record.id}],
        status="finished",
        subject=subject,
        participant=[{"individual": _worker(record)}],
        period={"start": _time(record)},
        **{"class": {"system": f"{_HL7}v3-ActCode", "code": "AMB"}},
    )
    for part, kind, elements in (*_findings(record), *_referral(record), *_treatments(record)):
        within = "context" if kind == "MedicationAdministration" else "encounter"
        elements[within] = _reference(record.id, "encounter")
        yield _resource(kind, record.id, part, subject=subject, **elements)


def possible_parts(protocols: Sequence[Protocol]) -> dict[str, str]:
    """The type of each resource that a visit can have, by part; each before what it refers to."""
    medicines = [medicine.id for each in protocols for medicine in each.medicines]
    observed = [q.name for each in protocols for q in each.questions if _is_observed(q)]
    return {
        **{f"given:{s.id}": "Procedure" for each in protocols for s in each.first_aid},
        **{f"dose:{medicine}": "MedicationAdministration" for medicine in medicines},
        **{f"course:{medicine}": "MedicationRequest" for medicine in medicines},
        "referral": "ServiceRequest",
        "band": "RiskAssessment",
        **dict.fromkeys((*observed, "blood_pressure", "score", "classes:"), "Observation"),
        "answers": "QuestionnaireResponse",
        "encounter": "Encounter",
    }


def _findings(record: Record) -> Iterator[Part]:
    assessment, at, worker = record.screening.assessment, _time(record), _worker(record)
    status = "amended" if record.corrected else "final"
    answered = {"status": "amended" if record.corrected else "completed", "authored": at}
    items = list(_items(assessment))
    yield "answers", "QuestionnaireResponse", answered | {"author": worker, "item": items}
    standing = dict(_observations(assessment))
    ever = dict(each for version in _versions(record) for each in _observations(version))
    for part, elements in (ever | standing).items():
        state = {"status": status if part in standing else _WITHDRAWN, "effectiveDateTime": at}
        yield part, "Observation", state | elements
    notes = [*map(str, assessment.gaps), str(DISCLAIMER)]
    if record.disagreement:
        notes.append(f"The worker disagreed: {_plain(record.disagreement.reason)}")
    if record.action_taken is not record.action:
        notes.append(f"Action taken in place of the advice: {record.action_taken.label}.")
    risk = _concept(f"{LOCAL}band", record.band, text=record.band)
    yield (
        "band",
        "RiskAssessment",
        {
            "status": status,
            "method": _concept(f"{LOCAL}guideline", _plain(assessment.guideline_version)),
            "occurrenceDateTime": at,
            "performer": worker,
            "basis": [_reference(record.id, part) for part in ("answers", *standing)],
            "prediction": [
                {"qualitativeRisk": risk, "rationale": _reasons(record)} | _NO_PROBABILITY
            ],
            "mitigation": _plain(f"{record.action.label}. {' '.join(map(str, assessment.advice))}"),
            "note": [{"text": note} for note in notes],
        },
    )


def _referral(record: Record) -> Iterator[Part]:
    actions: set[Action | None] = {version.action for version in _versions(record)}
    actions |= {fact.action for fact in facts(record.additions, Disagreement)}
    actions |= {fact.instead for fact in facts(record.additions, Review)}
    told = record.referral
    if Action.REFER_NOW not in actions and not told:
        return
    stands = record.action_taken in (REFERRING if told else (Action.REFER_NOW,))
    if told and told.answer is Arrival.ARRIVED:
        status = "completed"
    elif record.died or not stands or (record.outcome and record.outcome.course):
        status = "revoked"
    else:
        status = "active"
    action = Action.REFER_NOW
    if told and (stands or action not in actions):
        action = record.action_taken if stands else Action.SEE_CLINICIAN
    chosen = record.decision if stands else None
    answer = told and _plain(f"{told.answer.label}. {told.note} {told.treatment}")
    yield (
        "referral",
        "ServiceRequest",
        {
            "status": status,
            "intent": "proposal",
            "priority": "stat" if action is Action.REFER_NOW else "routine",
            "code": _concept(f"{LOCAL}action", action, text=action.label),
            "authoredOn": _time(record),
            "requester": {"display": _plain(chosen.author)} if chosen else _worker(record),
            "reasonCode": [{"text": (chosen and _plain(chosen.note)) or _reasons(record)}],
            "supportingInfo": [_reference(record.id, "band")],
            "note": answer and [{"text": answer}],
        },
    )


def _treatments(record: Record) -> Iterator[Part]:
    assessment, wording = record.screening.assessment, history.steps(record)
    standing = {course.medicine: course for course in assessment.treatment}
    ever = {course.medicine: course for v in _versions(record) for course in v.treatment}
    for medicine, course in (ever | standing).items():
        period = {"value": course.days, "unit": "d", "system": _UCUM, "code": "d"}
        repeat = {"frequency": course.times_daily, "period": 1, "periodUnit": "d"}
        dosage = {
            "text": str(course.text),
            "timing": {"repeat": repeat | {"boundsDuration": period}},
            "doseAndRate": [{"doseQuantity": _quantity(course.dose_mg, "mg")}],
        }
        current = "stopped" if record.died else "active"
        yield (
            f"course:{medicine}",
            "MedicationRequest",
            {
                "status": current if medicine in standing else _WITHDRAWN,
                "intent": "proposal",
                "medicationCodeableConcept": _concept(
                    f"{LOCAL}medicine", medicine, text=course.name
                ),
                "authoredOn": _time(record),
                "requester": _worker(record),
                "dosageInstruction": [dosage],
            },
        )
    medicines = {m.id for version in _versions(record) for m in version.protocol.medicines}
    ticked = {fact.step: fact.at for fact in facts(record.additions, Treated) if fact.at}
    for step, time in (ticked | record.given).items():
        status, at = (
            "completed" if step in record.given else _WITHDRAWN,
            time.isoformat("T", "seconds"),
        )
        if step in medicines:
            code = _concept(f"{LOCAL}medicine", step, text=wording.get(step))
            given = {"status": status, "medicationCodeableConcept": code, "effectiveDateTime": at}
            yield f"dose:{step}", "MedicationAdministration", given
        else:
            code = _concept(f"{LOCAL}first-aid", _plain(step), text=wording.get(step))
            yield (
                f"given:{step}",
                "Procedure",
                {"status": status, "code": code, "performedDateTime": at},
            )


def _items(assessment: Assessment) -> Iterator[Json]:
    """What was not assessed has no item."""
    for question in assessment.protocol.questions:
        if (given := assessment.answers.get(question.name)) is None:
            continue
        if isinstance(given, str):
            answer: Json = {"valueCoding": _choice(question, given)}
        else:
            answer = {"valueBoolean" if isinstance(given, bool) else "valueDecimal": given}
        yield {"linkId": question.name, "text": question.label, "answer": [answer]}


def _observations(assessment: Assessment) -> Iterator[tuple[str, Json]]:
    answers, questions = assessment.answers, assessment.protocol.question
    vital = {"category": [_concept(f"{_HL7}observation-category", "vital-signs")]}
    for name, given in answers.items():
        if _is_observed(question := questions[name]):
            category = vital if _VITAL_SIGNS.intersection(question.codes.get("loinc", ())) else {}
            yield name, category | _measured(question, given)
    if answers.keys() & set(_PRESSURES):
        parts = [_measured(questions[n], answers.get(n)) for n in _PRESSURES if n in questions]
        code = _concept(_SYSTEMS["loinc"], _BLOOD_PRESSURE, text="blood pressure")
        yield "blood_pressure", vital | {"code": code, "component": parts}
    if (score := assessment.fusion.score) is not None:
        text = "MultiSense combined score, from 0 to 1. It is not a probability."
        code = _concept(f"{LOCAL}score", "fused", text=text)
        yield "score", {"code": code, "valueQuantity": _quantity(score, "1")}
    if assessment.classes:
        codes = [_concept(f"{LOCAL}class", each.id, text=each.label) for each in assessment.classes]
        code = _concept(f"{LOCAL}screening", "classes", text="The chart's classes. No diagnosis.")
        # The colon keeps it apart from a site's question of that name.
        yield (
            "classes:",
            {"code": code, "component": [{"code": c, "valueBoolean": True} for c in codes]},
        )


def _is_observed(question: Question) -> bool:
    is_reading = question.type == "number" and question.section == "readings"
    return question.name not in _PRESSURES and (
        is_reading or bool(question.codes.keys() - {"ucum"})
    )


def _measured(question: Question, given: Value | None) -> Json:
    coded = {_SYSTEMS.get(s, s): codes for s, codes in question.codes.items() if s != "ucum"}
    coding = [{"system": system, "code": code} for system, codes in coded.items() for code in codes]
    local = [{"system": f"{LOCAL}question", "code": question.name}]
    code = {"code": {"coding": coding or local, "text": question.label}}
    if given is None:
        return code | {"dataAbsentReason": _concept(f"{_HL7}data-absent-reason", "not-performed")}
    if isinstance(given, str):
        return code | {"valueCodeableConcept": {"coding": [_choice(question, given)]}}
    if isinstance(given, bool):
        return code | {"valueBoolean": given}
    if units := question.codes.get("ucum"):
        return code | {"valueQuantity": _quantity(given, units[0])}
    return code | {"valueQuantity": {"value": given} | _filled(unit=question.unit)}


def _versions(record: Record) -> list[Assessment]:
    """Any of them may have been sent, and what it put on the server must be taken back."""
    corrected = (fact.screening for fact in facts(record.additions, Correction))
    return [screening.assessment for screening in (record.original.screening, *corrected)]


def _reasons(record: Record) -> str:
    return _plain(" ".join(str(reason.text) for reason in record.screening.assessment.reasons))


def _time(record: Record) -> str:
    return record.at.isoformat(timespec="seconds")


def _worker(record: Record) -> Json:
    return {"display": _plain(record.worker) or "unknown"}


def _choice(question: Question, given: str) -> Json:
    return {"system": f"{LOCAL}answer:{question.name}", "code": given}


def _quantity(number: float, unit: str) -> Json:
    return {"value": number, "unit": unit, "system": _UCUM, "code": unit}


def _resource(kind: str, owner: str, part: str, **elements: Any) -> Json:
    return {"resourceType": kind, "id": id_of(owner, part), **_filled(**elements)}


def _filled(**elements: Any) -> Json:
    """FHIR forbids an empty element."""
    return {name: element for name, element in elements.items() if element}


def _reference(owner: str, part: str) -> Json:
    return {"reference": f"urn:uuid:{id_of(owner, part)}"}


def _concept(system: str, code: str, text: object = None) -> Json:
    return {"coding": [{"system": system, "code": code}]} | _filled(text=text and str(text))


def _plain(text: str) -> str:
    """A FHIR string holds no control characters."""
    return " ".join("".join(c if c >= " " else " " for c in text).split())
