"""The samples of one visit. Each is analysed in the worker process as soon as it arrives."""

import math
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from multisense.clinical.assessment import Assessment
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.errors import CancelledError, MultiSenseError
from multisense.message import say
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.records.rescoring import unrepeatable_signals
from multisense.visit.event import Event
from multisense.visit.runner import Runner
from multisense.worker import Job


class Analyses:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self.sample_changed: Event[[str]] = Event()
        self.changed: Event[[str]] = Event()
        """A pathway has started, moved on or ended."""
        self.age_months: float | None = None
        self._sex: str | None = None
        self.protocol_file = ""
        """The site's, whose own signs an account is searched for."""
        self.samples: dict[str, Sample] = {}
        self.signals: dict[str, Signal] = {}
        self.running: dict[str, float | None] = {}
        """The fraction done, where it is known."""
        self._jobs: dict[str, Job[Signal]] = {}
        self._turns: dict[str, object] = {}
        self._shared: dict[str, Sample] = {}
        self.sample_changed.subscribers.append(self._share)

    def warm(self) -> None:
        """A model that cannot load says so when a sample arrives, not now."""
        for name in registry.offered():
            self._runner.in_worker(self, registry.warm, name, lane=name, failed=lambda _: None)

    def adopt(self, earlier: Assessment, kept: dict[str, Sample]) -> None:
        """Start from a stored screening. Its signals stand even where no recording was kept."""
        self.age_months, self._sex = earlier.answers.age_months, earlier.answers.sex
        self.samples |= kept
        self._shared = registry.shared_samples(self.samples)
        for name, signal in earlier.signals.items():
            if name != SYMPTOMS and signal.status is not Status.MISSING:
                self.signals[name] = signal
                self.changed.emit(name)

    def set_patient(self, age_months: float, sex: str | None = None) -> None:
        """A model's scope depends on the age, and a film's header is checked against the sex."""
        new_sex, self._sex = sex != self._sex, sex
        if self.age_months is None or not math.isclose(age_months, self.age_months):
            self.age_months = age_months
            stale = unrepeatable_signals(self.signals, self.samples, new_age=True)
            for name, signal in stale.items():
                self._settle(name, self.expect(name), signal)
            for name in self.samples | self._shared:
                self.analyse(name)
        elif new_sex:
            for name in self.samples:
                if registry.media_of(name) is registry.Media.IMAGE:
                    self.analyse(name)

    def expect(self, name: str) -> object:
        """A token for a sample that is on its way. What the pathway had under way is dropped."""
        if job := self._jobs.pop(name, None):
            job.cancel()
        self.signals.pop(name, None)
        self.running[name] = None
        turn = self._turns[name] = object()
        self.changed.emit(name)
        return turn

    def is_current(self, name: str, turn: object) -> bool:
        return self._turns.get(name) is turn

    def keep(self, name: str, sample: Sample) -> None:
        self.samples[name] = sample
        self.sample_changed.emit(name)

    def give(self, name: str, sample: Sample) -> None:
        self.signals.pop(name, None)
        self.keep(name, sample)
        self.analyse(name)

    def load(self, name: str, path: Path, **options: Any) -> None:
        self.remove(name)
        turn = self.expect(name)
        self._runner.in_thread(
            self,
            partial(Sample.from_file, path, **options),
            lambda sample: self.give(name, sample) if self.is_current(name, turn) else None,
            partial(self.refuse, name, turn),
        )

    def remove(self, name: str) -> None:
        self._settle(name, self.expect(name), None)
        self.samples.pop(name, None)
        self.sample_changed.emit(name)

    def analyse(self, name: str) -> None:
        sample, earlier = (self.samples | self._shared)[name], self.signals.get(name)
        if earlier and earlier.transcript and sample.text is None:
            sample = structs.replace(sample, text=earlier.transcript)  # The words have not changed.
        turn = self.expect(name)
        if self.age_months is not None:
            self._jobs[name] = self._runner.in_worker(
                self,
                partial(registry.analyse, sex=self._sex, protocol_file=self.protocol_file),
                *(name, sample, self.age_months),
                lane=name,
                then=partial(self._settle, name, turn),
                failed=partial(self.refuse, name, turn),
                on_progress=partial(self._advance, name, turn),
            )

    def refuse(self, name: str, turn: object, error: MultiSenseError) -> None:
        self._settle(name, turn, registry.refused(name, error))

    def stop(self, name: str) -> None:
        stopped = CancelledError(say("The analysis was stopped before it finished."))
        self.refuse(name, self.expect(name), stopped)

    def stop_all(self) -> None:
        for name in list(self.running):
            self.stop(name)

    def _share(self, _name: str) -> None:
        before, self._shared = self._shared, registry.shared_samples(self.samples)
        for name in before.keys() - self._shared.keys():
            self.remove(name)
        for name, sample in self._shared.items():
            if sample != before.get(name):
                self.analyse(name)

    def _advance(self, name: str, turn: object, fraction: float) -> None:
        if self.is_current(name, turn):
            self.running[name] = fraction
            self.changed.emit(name)

    def _settle(self, name: str, turn: object, signal: Signal | None) -> None:
        if self.is_current(name, turn):
            del self._turns[name], self.running[name]
            self._jobs.pop(name, None)
            if signal is not None:
                self.signals[name] = signal
            self.changed.emit(name)
