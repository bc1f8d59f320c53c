"""A patient's visit. Every change goes to the store at once."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import zip_longest

import msgspec

from multisense.clinical.assessment import Policy
from multisense.errors import MultiSenseError
from multisense.pathways.sample import Sample
from multisense.records.clock import Doubt
from multisense.records.patient import Patient
from multisense.records.patients import KnownPatient
from multisense.records.record import Record
from multisense.records.rescoring import kept_samples
from multisense.records.store import Store
from multisense.screening import Visit, screen
from multisense.visit.draft import Draft, today
from multisense.visit.follow_up import carried_answers, is_same_illness
from multisense.visit.runner import Runner
from multisense.visit.state import VisitState

_Parts = dict[str, tuple[Sample, ...]]


class StoredVisit(VisitState):
    def __init__(self, draft: Draft, store: Store, policy: Policy, runner: Runner) -> None:
        super().__init__(draft, policy, runner)
        self.store = store
        self._drafted: _Parts = {}
        self._loaded = self._closed = False
        self.analyses.sample_changed.subscribers.append(self._keep_sample)
        self.check_clock()
        runner.in_store(self, self._read_evidence, self._restore, None)
        if draft.follows:
            runner.in_store(self, partial(store.screenings.open, draft.follows), self._follow, None)
        elif not draft.corrects:
            self._find_last_visit()

    def update(self) -> None:
        """Store the draft and judge it again. Call this after changing it."""
        if not self.draft.is_blank:
            draft, save = self.draft, self.store.drafts.save
            state = msgspec.to_builtins(draft)
            self._write(partial(save, draft.id, state, patient_id=draft.patient_id))
        self._judge()

    def link(self, known: KnownPatient | None) -> None:
        """Make it a returning patient's visit, and a follow-up if the last one was recent."""
        self.draft.link(*((known.id, known.patient) if known else (None, Patient())))
        self._follow(None)
        self._find_last_visit()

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

    def _find_last_visit(self) -> None:
        def follow(visits: list[Record]) -> None:
            started = self.draft.started
            earlier = [visit for visit in visits if not visit.voided and visit.at.date() <= started]
            if not earlier or patient_id != self.draft.patient_id:
                return
            if is_same_illness(earlier[-1], started):
                self._follow(earlier[-1])
            else:
                self.draft.carried = carried_answers(earlier[-1], started)
                self.update()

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
            self.analyses.protocol_file = self.policy.protocol_file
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
