"""The visit in progress. Every change goes to the store at once and is judged again."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import zip_longest

import msgspec
from PySide6.QtCore import QObject, Signal

from multisense.clinical.assessment import Assessment
from multisense.errors import MultiSenseError
from multisense.gui.background import Failed
from multisense.gui.context import PageContext
from multisense.gui.evidence.analyses import Analyses
from multisense.gui.kit.language import current_language
from multisense.pathways.sample import Sample
from multisense.records.record import Record
from multisense.screening import Screening, Visit, screen
from multisense.visit.draft import Draft

_Parts = dict[str, tuple[Sample, ...]]


class VisitState(QObject):
    changed = Signal()
    saving_failed = Signal(object)
    """The error, or `None` once saving works again."""

    def __init__(self, parent: QObject, context: PageContext, draft: Draft) -> None:
        super().__init__(parent)
        self.context, self.draft = context, draft
        self.analyses = Analyses(self, context.background)
        self.screening: Screening | None = None
        self._closed = False
        self._drafted: _Parts = {}
        self._loaded = False
        self.analyses.sample_changed.connect(self._keep_sample)
        self.analyses.changed.connect(self._on_analysis)
        self._judge()
        context.in_store(
            self, partial(self._read_evidence, draft.id, draft.corrects), self._restore
        )

    @property
    def assessment(self) -> Assessment | None:
        return self.screening.assessment if self.screening else None

    @property
    def is_ready(self) -> bool:
        return self._loaded and not self.analyses.running

    def type(self, key: str, text: str) -> None:
        self.draft.typed[key] = text
        self.touch()

    def choose(self, name: str, value: bool | str | None) -> None:
        self.draft.choose(name, value)
        heard = any(name in signal.affirmed for signal in self.analyses.signals.values())
        if heard and name not in self.draft.rechecked:
            self.draft.rechecked.append(name)
        self.touch()

    def touch(self) -> None:
        """Call this after changing the draft."""
        if not self.draft.is_blank:
            draft, save = self.draft, self.context.store.drafts.save
            state = msgspec.to_builtins(draft)
            self._write(partial(save, draft.id, state, patient_id=draft.patient_id))
        self._judge()

    def settle_age(self) -> None:
        """Not at each key: a new age sends every sample through its model again."""
        if self.assessment and self._loaded:
            self.analyses.set_age(self.assessment.answers.age_months)

    def finish(self, reason: str, then: Callable[[Record], object], failed: Failed) -> None:
        assert self.screening is not None
        screening, draft, store = self.screening, deepcopy(self.draft), self.context.store
        samples = {name: sample.parts() for name, sample in self.analyses.samples.items()}
        patient = draft.patient(screening.assessment.answers)

        def save() -> Record:
            if draft.corrects:
                new = {name: samples[name] for name in samples.keys() & self._drafted.keys()}
                return store.screenings.correct(
                    draft.corrects, screening, reason, new, draft_id=draft.id
                )
            return store.screenings.save(
                screening,
                samples,
                patient=patient,
                patient_id=draft.patient_id,
                consent=draft.consent,
                follows=draft.follows,
                draft_id=draft.id,
            )

        def reopen(error: MultiSenseError) -> None:
            self._closed = False
            if failed:
                failed(error)

        self._closed = True
        self.context.in_store(self, save, then, reopen)

    def discard(self) -> None:
        self._closed = True
        self.analyses.stop_all()
        self.context.in_store(
            self.context, partial(self.context.store.drafts.discard, self.draft.id)
        )

    def _read_evidence(
        self, draft_id: str, corrects: str | None
    ) -> tuple[_Parts, _Parts, Record | None]:
        store = self.context.store
        if corrects is None:
            return store.drafts.samples(draft_id), {}, None
        kept = store.screenings.samples(corrects)
        return store.drafts.samples(draft_id), kept, store.screenings.open(corrects)

    def _restore(
        self,
        found: tuple[_Parts, _Parts, Record | None],
    ) -> None:
        drafted, kept, record = found
        if record:
            self.analyses.adopt(
                record.screening.assessment, {n: Sample.joined(s) for n, s in kept.items()}
            )
        for name in self.draft.removed:
            self.analyses.remove(name)
        for name, parts in drafted.items():
            self.analyses.give(name, Sample.joined(parts))
            self._drafted[name] = parts
        self._loaded = True
        self.settle_age()
        self._judge()

    def _keep_sample(self, name: str) -> None:
        if self._loaded:
            sample, save = self.analyses.samples.get(name), self.context.store.drafts.set_sample
            before = self._drafted.get(name, ())
            self._drafted[name] = parts = sample.parts() if sample else ()
            for position, (part, _) in enumerate(zip_longest(parts, before)):
                self._write(partial(save, self.draft.id, name, part, position))
            if self.draft.corrects and sample is None and name not in self.draft.removed:
                self.draft.removed.append(name)
                self.touch()

    def _write(self, call: Callable[[], None]) -> None:
        if not self._closed:
            self.context.in_store(self, call, self.saving_failed.emit, self.saving_failed.emit)

    def _on_analysis(self) -> None:
        if self.is_ready:
            # What was checked again counts only while the account still reports it.
            heard = {sign for signal in self.analyses.signals.values() for sign in signal.affirmed}
            self.draft.rechecked = [sign for sign in self.draft.rechecked if sign in heard]
        self._judge()

    def _judge(self) -> None:
        self.screening = None
        if answers := self.draft.answers():
            visit = Visit(answers=answers, rechecked=tuple(self.draft.rechecked))
            self.screening = screen(
                visit,
                self.context.policy,
                language=current_language(),
                analysed=self.analyses.signals,
            )
        self.changed.emit()
