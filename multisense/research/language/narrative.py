"""How often a language model's summaries pass the fact check, and how soon they come."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import Struct, structs

from multisense.clinical.answers import ADULT_FROM_MONTHS, Answers
from multisense.clinical.assessment import Assessment, assess
from multisense.clinical.facts import Facts
from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Finding, Signal, Status
from multisense.clinical.symptoms import score_findings
from multisense.language.chat import CutShortError
from multisense.language.writer import language_model
from multisense.pathways import registry
from multisense.policy import default_policy
from multisense.report.drafting import Draft, chat, draft
from multisense.report.evidence import notes
from multisense.report.factcheck import Fault, Kind
from multisense.worker import Progress, ignore_progress

_AGES_IN_MONTHS = (1, 4, 9, 14, 20, 30, 48, 84, 132, 180, 300, 456, 636, 852)
_SIGNALS = ("xray", "cough", "speech")
_CHANCE_OF = {"cough": 0.85, "fever": 0.5, "wheeze": 0.15, "risk_factor": 0.12}
_BRINGS_UP_ALL = {"cough": True, "fever": True, "breaths_per_minute": 65}
_CHANCE_OF_DANGER = 0.015


class Attempt(Struct, frozen=True):
    notes: str
    text: str
    faults: list[Fault]
    redone: int
    first_faults: list[Fault]
    seconds: float


class WriterScore(Struct, frozen=True):
    writer: str
    load_seconds: float
    """To load the model and read the fixed prompt, which the app does as a visit starts."""
    attempts: list[Attempt]

    @property
    def passed(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.faults]

    @property
    def untouched(self) -> list[Attempt]:
        """Those that passed as the model wrote them."""
        return [attempt for attempt in self.passed if not attempt.first_faults]

    @property
    def median_seconds(self) -> float | None:
        """From the finished visit to a checked narrative, of those that passed."""
        return statistics.median(a.seconds for a in self.passed) if self.passed else None

    @property
    def failures(self) -> Counter[Kind]:
        return Counter(attempt.faults[0].kind for attempt in self.attempts if attempt.faults)


def score_writer(cases: int, progress: Progress = ignore_progress) -> WriterScore:
    """Run the site's language model on invented visits, primed as the app primes it."""
    started = time.perf_counter()
    model = language_model()
    model.prime(chat(None), lambda _: progress(0))
    load_seconds = time.perf_counter() - started
    attempts: list[Attempt] = []

    def report(_: float) -> None:
        progress(len(attempts) / cases)

    for assessment in islice(invented_visits(), cases):
        model.prime(chat(questionnaire_only(assessment)), report)
        started = time.perf_counter()
        try:
            written = draft(model, assessment, report)
        except CutShortError as error:
            written = Draft("", [Fault(Kind.FORM, str(error))])
        seconds = time.perf_counter() - started
        attempts.append(
            Attempt(
                notes(assessment),
                written.text,
                written.faults,
                written.redone,
                written.first_faults,
                seconds,
            )
        )
    return WriterScore(model.name, load_seconds, attempts)


def invented_visits(seed: int = 0) -> Iterator[Assessment]:
    """Endless visits, the same on every run: all ages and bands, with gaps and conflicts."""
    chance = random.Random(seed)
    while True:
        answers = _answers(chance)
        yield _assess(answers, {name: _signal(name, answers, chance) for name in _SIGNALS})


def questionnaire_only(assessment: Assessment) -> Assessment:
    """The visit as it stood before any recording or film."""
    return _assess(assessment.answers, {name: registry.missing(name) for name in _SIGNALS})


def _assess(answers: Answers, signals: dict[str, Signal]) -> Assessment:
    return assess(answers, signals, default_policy())


def _answers(chance: random.Random) -> Answers:
    months = chance.choice(_AGES_IN_MONTHS)
    given: dict[str, Any] = {
        question.name: chance.random() < _CHANCE_OF.get(question.name, _CHANCE_OF_DANGER)
        for question in Facts(built_in(), {"age_months": months, **_BRINGS_UP_ALL}).asked()
        if question.type == "yes_no" and chance.random() < 0.99
    }
    given["sex"] = chance.choice(("female", "male", "female", "male", None))
    given["breathlessness"] = chance.choices(("none", "mild", "severe", None), (12, 5, 1, 1))[0]
    rate = round(built_in().fast_breathing_from(months) * chance.uniform(0.65, 1.3))
    readings: list[tuple[float, dict[str, float]]] = [
        (0.9, {"breaths_per_minute": rate}),
        (0.8 if given.get("cough") else 0, {"cough_days": chance.choice((1, 2, 3, 4, 5, 7, 21))}),
        (0.9 if given.get("fever") else 0, {"fever_days": chance.choice((1, 2, 3, 8))}),
        (0.5 if months < 60 else 0, {"weight_kg": round(4 + 1.6 * months**0.5, 1)}),
        (0.7, {"temperature_c": round(chance.uniform(36, 37.4) + 2 * given.get("fever", 0), 1)}),
        (0.5, {"spo2": chance.randint(87, 99)}),
        (
            0.5 if months >= ADULT_FROM_MONTHS else 0,
            {"systolic": chance.randint(86, 135), "diastolic": chance.randint(55, 85)},
        ),
    ]
    for how_often, reading in readings:
        given |= reading if chance.random() < how_often else {}
    return Answers(age_months=months, **given)


def _signal(name: str, answers: Answers, chance: random.Random) -> Signal:
    status = chance.choices(list(Status), (11, 6, 2, 1))[0]
    signal = structs.replace(registry.missing(name), status=Status.REFUSED)
    if status in (Status.MISSING, Status.REFUSED):
        return structs.replace(signal, status=status)
    score = round(chance.random(), 2)
    if name != "speech":
        positive = score >= 0.5 if name == "xray" else None
        return structs.replace(signal, status=status, score=score, positive=positive)
    told = chance.sample(("cough", "fever", "wheeze", "breathlessness", "convulsions"), 2)
    findings: dict[str, Finding] = {
        sign: "affirmed"
        if Facts(built_in(), answers).holds(sign) == (chance.random() < 0.85)
        else "denied"
        for sign in told
    }
    score = score_findings(findings, answers.age_months)
    return structs.replace(signal, status=Status.USED, score=score, findings=findings)
