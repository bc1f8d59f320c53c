"""The visit in progress. Every change goes to the store at once and is judged again."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from itertools import zip_longest

import msgspec

from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.protocol import Protocol, Question, Value
from multisense.clinical.treatment import Instruction, instructions
from multisense.errors import InputError, MultiSenseError
from multisense.message import Message, say
from multisense.pathways.sample import Sample
from multisense.records.clock import Doubt
from multisense.records.patient import Patient
from multisense.records.patients import KnownPatient
from multisense.records.record import Record
from multisense.records.rescoring import kept_samples
from multisense.records.session import now
from multisense.records.store import Store
from multisense.screening import Visit, screen
from multisense.visit.age import YOUNG_INFANT_MONTHS
from multisense.visit.analyses import Analyses
from multisense.visit.draft import AGE_FIELDS, Draft, today
from multisense.visit.event import Event
from multisense.visit.follow_up import carried_answers, is_same_illness
from multisense.visit.runner import Runner

_Parts = dict[str, tuple[Sample, ...]]


class VisitState:
    def __init__(self, draft: Draft, store: Store, policy: Policy, runner: Runner) -> None:
        self.draft, self.store, self.policy, self._runner = draft, store, policy, runner
        self.changed: Event[[]] = Event()
        self.draft_written: Event[[MultiSenseError | None]] = Event()
        """With the error if the store refused it."""
        self.saved: Event[[Record]] = Event()
        self.not_saved: Event[[MultiSenseError]] = Event()
        self.analyses = Analyses(runner)
        self.assessment: Assessment | None = None
        """`None` until the age is known."""
        self.faults: dict[str, Message] = {}
        """What is wrong with each reading that is not possible."""
        self.last_visit: Record | None = None
        """The one that this follows up."""
        self._drafted: _Parts = {}
        self._loaded = self._closed = False
        self.analyses.sample_changed.subscribers.append(self._keep_sample)
        self.analyses.changed.subscribers.append(self._on_analysis)
        self._judge()
        self.check_clock()
        runner.in_store(self, self._read_evidence, self._restore, None)
        if draft.follows:
            runner.in_store(self, partial(store.screenings.open, draft.follows), self._follow, None)
        elif not draft.corrects:
            self._find_last_visit()

    @property
    def protocol(self) -> Protocol:
        return self.policy.protocol

    @property
    def is_ready(self) -> bool:
        return self._loaded and not self.analyses.running

    @property
    def age_fault(self) -> Message | None:
        """Why the visit cannot go on with the age as it is typed."""
        try:
            age = self.draft.age(self.policy.date_order)
        except InputError as error:
            return error.message
        if not self.draft.known_age and age.get("age_months") in range(YOUNG_INFANT_MONTHS):
            return say("Under 2 months, give the age in weeks or days.")
        return None if self.assessment else say("That age is not possible. Check it.")

    def value(self, name: str) -> Value | None:
        """The answer to show. One that has to be checked again is not offered as if it had been."""
        if self.assessment is None:
            return self.draft.chosen.get(name)
        return None if name in self.assessment.to_recheck else self.assessment.answers.get(name)

    def first_aid(self, *supposing: str) -> tuple[Instruction, ...]:
        """For what is known so far, which need not include the age, and for these signs."""
        answers = self.assessment.answers if self.assessment else self.draft.chosen
        facts = self.policy.facts({**answers, **dict.fromkeys(supposing, True)})
        return instructions(facts, self.protocol.first_aid)

    def type(self, key: str, text: str) -> None:
        """One of the patient's details, or a part of the age."""
        self.draft.typed[key] = text
        if key in AGE_FIELDS:
            self.draft.known_age = {}
        self.update()

    def link(self, known: KnownPatient | None) -> None:
        """Make it a returning patient's visit, and a follow-up if the last one was recent."""
        self.draft.link(*((known.id, known.patient) if known else (None, Patient())))
        self._follow(None)
        self._find_last_visit()

    def choose(self, name: str, value: bool | str | None) -> None:
        self._choose(name, value)
        self.update()

    def deny(self, names: Iterable[str]) -> None:
        """Answer "none of these". A sign that has an answer keeps it."""
        for name in names:
            if name in self.protocol.signs and self.value(name) is None:
                self._choose(
                    name, False if self.protocol.question[name].type == "yes_no" else "none"
                )
        self.update()

    def measure(self, name: str, text: str) -> None:
        draft = self.draft
        draft.readings[name] = text
        draft.second_readings.pop(name, None)
        draft.rechecked = [other for other in draft.rechecked if other != name]
        self.update()

    def measure_again(self, name: str, text: str) -> None:
        self.draft.second_readings[name] = text
        self.update()

    def start_trial(self) -> None:
        self.draft.trial_started = now()
        self.update()

    def trial_seconds_left(self, question: Question) -> float | None:
        """`None` until the bronchodilator has been given."""
        if (started := self.draft.trial_started) is None:
            return None
        return max(question.wait_minutes * 60 - (now() - started).total_seconds(), 0)

    def record_given(self, step_id: str, given: bool) -> None:
        self.draft.given.pop(step_id, None)
        if given:
            self.draft.given[step_id] = now()
        self.update()

    def update(self) -> None:
        """Store the draft and judge it again. Call this after changing it."""
        if not self.draft.is_blank:
            draft, save = self.draft, self.store.drafts.save
            state = msgspec.to_builtins(draft)
            self._write(partial(save, draft.id, state, patient_id=draft.patient_id))
        self._judge()

    def check_clock(self, then: Callable[[], object] = lambda: None) -> None:
        """Call this again once the date has been given."""

        def settle(doubt: Doubt | None) -> None:
            if doubt and doubt.impossible:
                self.draft.undated |= self.draft.started == today()
            elif self.draft.undated:
                self.draft.started, self.draft.undated = today(), False
                self.update()
            then()

        self._runner.in_store(self, self.store.clock.doubt, settle, None)

    def settle_age(self) -> None:
        """Not at each key: a new age sends every sample through its model again."""
        if self.assessment and self._loaded:
            self.analyses.set_patient(
                self.assessment.answers.age_months, self.assessment.answers.sex
            )

    def save(self, language: str, reason: str = "") -> None:
        """Write the summary and store the visit. `saved` or `not_saved` follows."""
        assert self.assessment is not None
        answers, draft = self.assessment.answers, deepcopy(self.draft)
        visit = Visit(answers=answers, rechecked=self.assessment.rechecked)
        screening = screen(visit, self.policy, language=language, analysed=self.analyses.signals)
        screenings = self.store.screenings
        samples = {name: sample.parts() for name, sample in self.analyses.samples.items()}

        def save() -> Record:
            if draft.corrects:
                new = {name: samples[name] for name in samples.keys() & self._drafted.keys()}
                return screenings.correct(draft.corrects, screening, reason, new, draft_id=draft.id)
            return screenings.save(
                screening,
                samples,
                patient=draft.patient(answers, self.policy.date_order),
                shown=draft.shown,
                on=draft.started if draft.started < today() else None,
                given=draft.given,
                patient_id=draft.patient_id,
                consent=draft.consent,
                follows=draft.follows,
                draft_id=draft.id,
            )

        def reopen(error: MultiSenseError) -> None:
            self._closed = False
            self.not_saved.emit(error)

        self._closed = True
        self._runner.in_store(self, save, self.saved.emit, reopen)

    def discard(self) -> None:
        self._closed = True
        self.analyses.stop_all()
        self._runner.in_store(self, partial(self.store.drafts.discard, self.draft.id), None, None)

    def _choose(self, name: str, value: bool | str | None) -> None:
        self.draft.choose(name, value)
        self.draft.carried.pop(name, None)
        if name in self._heard() and name not in self.draft.rechecked:
            self.draft.rechecked.append(name)

    def _find_last_visit(self) -> None:
        def follow(visits: list[Record]) -> None:
            recent = [visit for visit in visits if is_same_illness(visit, self.draft.started)]
            if recent and patient_id == self.draft.patient_id:
                self._follow(recent[-1])

        if patient_id := self.draft.patient_id:
            self._runner.in_store(
                self, partial(self.store.patients.visits, patient_id), follow, None
            )

    def _follow(self, last: Record | None) -> None:
        draft = self.draft
        self.last_visit, draft.follows = last, last.id if last else None
        draft.carried = carried_answers(last, draft.started) if last else {}
        self.update()

    def _read_evidence(self) -> tuple[_Parts, _Parts, Record | None]:
        drafted, screenings = self.store.drafts.samples(self.draft.id), self.store.screenings
        if corrects := self.draft.corrects:
            return drafted, screenings.samples(corrects), screenings.open(corrects)
        return drafted, {}, None

    def _restore(self, found: tuple[_Parts, _Parts, Record | None]) -> None:
        self._drafted, kept, record = found
        if record:
            before = record.screening.assessment
            self.policy = before.policy
            self.analyses.adopt(before, kept_samples(before, kept))
        for name in self.draft.removed:
            self.analyses.remove(name)
        for name, parts in self._drafted.items():
            self.analyses.give(name, self.draft.edited(name, parts))
        for name, edits in self.draft.edits.items():
            if name not in self._drafted and edits and edits[0].text:  # Its recording has expired.
                self.analyses.give(name, edits[0])
        self._loaded = True
        self.settle_age()
        self._judge()

    def _keep_sample(self, name: str) -> None:
        """A file is written once. Later edits, to its words or its crop, go into the draft."""
        if not self._loaded:
            return
        draft, sample = self.draft, self.analyses.samples.get(name)
        parts = sample.parts() if sample else ()
        for position, (part, was) in enumerate(zip_longest(parts, self._drafted.get(name, ()))):
            if not (part and was and part.data == was.data):
                self._write(partial(self.store.drafts.set_sample, draft.id, name, part, position))
        self._drafted[name] = parts
        draft.edits[name] = [msgspec.structs.replace(part, data=None) for part in parts]
        if draft.corrects and sample is None and name not in draft.removed:
            draft.removed.append(name)
        self.update()

    def _write(self, call: Callable[[], None]) -> None:
        if not self._closed:
            self._runner.in_store(self, call, self.draft_written.emit, self.draft_written.emit)

    def _heard(self) -> set[str]:
        return {sign for signal in self.analyses.signals.values() for sign in signal.affirmed}

    def _on_analysis(self, _name: str) -> None:
        if self.is_ready:
            # What was checked again counts only while the account still reports it.
            kept = {*self._heard(), *self.protocol.numbers}
            self.draft.rechecked = [name for name in self.draft.rechecked if name in kept]
        self._judge()

    def _judge(self) -> None:
        self.assessment = self.draft.assessment(self.policy, self.analyses.signals)
        self.faults = self.draft.numbers(self.protocol)[1]
        self.changed.emit()
