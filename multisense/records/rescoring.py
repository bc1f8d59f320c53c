"""Screens a stored visit again, and adds the result to its record."""

from msgspec import structs

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Policy
from multisense.clinical.signals import Signal, Status
from multisense.pathways.registry import PATHWAYS, shared_samples
from multisense.pathways.sample import Sample
from multisense.records.record import Record
from multisense.records.store import Store
from multisense.screening import Visit, screen


def rescore(
    store: Store,
    screening_id: str,
    reason: str,
    *,
    answers: Answers | None = None,
    policy: Policy | None = None,
    reanalyse: bool = False,
) -> Record:
    """By default with the same answers, policy and signals, under today's guideline.

    `reanalyse` runs today's models on the film and the recordings that were kept. So does a change
    of age, on which a model's scope depends.
    """
    stored = store.screenings.open(screening_id).screening
    before = stored.assessment
    answers = answers or before.answers
    signals, samples = dict(before.signals), {}
    new_age = answers.age_months != before.answers.age_months
    if reanalyse or new_age:
        kept = store.screenings.samples(screening_id)
        for name in signals.keys() & PATHWAYS.keys():
            if sample := _sample(signals[name], kept.get(name, ())):
                samples[name] = sample
            if sample or new_age:  # A score for the wrong age must not stay in use.
                del signals[name]
        for name in shared_samples(samples):
            signals.pop(name, None)
    visit = Visit(answers=answers, samples=samples, rechecked=before.rechecked)
    result = screen(
        visit, policy or before.policy, language=stored.summary.language, analysed=signals
    )
    return store.screenings.correct(screening_id, result, reason)


def _sample(signal: Signal, kept: tuple[Sample, ...]) -> Sample | None:
    if signal.status is Status.MISSING:  # A correction took the file out.
        return None
    sample = Sample.joined(kept) if kept else None
    if signal.transcript:  # The words stand, as the worker may have corrected them.
        sample, language = sample or Sample(), signal.details.get("language")
        options = sample.options | ({"language": language} if language else {})
        return structs.replace(sample, text=signal.transcript, options=options)
    return sample
