"""The visit in progress. Every change goes to the store at once and is judged again."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import zip_longest

import msgspec

from multisense.clinical.assessment import Assessment, Policy
from multisense.errors import MultiSenseError
from multisense.pathways.sample import Sample
from multisense.records.record import Record
from multisense.records.rescoring import kept_samples
from multisense.records.store import Store
from multisense.screening import Visit, screen
from multisense.visit.analyses import Analyses
from multisense.visit.draft import Draft
from multisense.visit.event import Event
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
        self._drafted: _Parts = {}
        self._loaded = self._closed = False
        self.analyses.sample_changed.subscribers.append(self._keep_sample)
        self.analyses.changed.subscribers.append(self._on_analysis)
        self._judge()
        runner.in_store(self, self._read_evidence, self._restore, None)

    @property
    def is_ready(self) -> bool:
        return self._loaded and not self.analyses.running

    def type(self, key: str, text: str) -> None:
        self.draft.typed[key] = text
        self.update()

    def choose(self, name: str, value: bool | str | None) -> None:
        self.draft.choose(name, value)
        if name in self._heard() and name not in self.draft.rechecked:
            self.draft.rechecked.append(name)
        self.update()

    def update(self) -> None:
        """Store the draft and judge it again. Call this after changing it."""
        if not self.draft.is_blank:
            draft, save = self.draft, self.store.drafts.save
            state = msgspec.to_builtins(draft)
            self._write(partial(save, draft.id, state, patient_id=draft.patient_id))
        self._judge()

    def settle_age(self) -> None:
        """Not at each key: a new age sends every sample through its model again."""
        if self.assessment and self._loaded:
            self.analyses.set_patient(
                self.assessment.answers.age_months, self.assessment.answers.sex
            )

    def save(self, language: str, reason: str = "") -> None:
        """Write the summary and store the visit. `saved` or `not_saved` follows."""
        assert self.assessment is not None
        answers, draft, screenings = (
            self.assessment.answers,
            deepcopy(self.draft),
            self.store.screenings,
        )
        visit = Visit(answers=answers, rechecked=tuple(draft.rechecked))
        screening = screen(visit, self.policy, language=language, analysed=self.analyses.signals)
        samples = {name: sample.parts() for name, sample in self.analyses.samples.items()}

        def save() -> Record:
            if draft.corrects:
                new = {name: samples[name] for name in samples.keys() & self._drafted.keys()}
                return screenings.correct(draft.corrects, screening, reason, new, draft_id=draft.id)
            return screenings.save(
                screening,
                samples,
                patient=draft.patient(answers),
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
            self.draft.rechecked = [sign for sign in self.draft.rechecked if sign in self._heard()]
        self._judge()

    def _judge(self) -> None:
        self.assessment = self.draft.assessment(self.policy, self.analyses.signals)
        self.changed.emit()
