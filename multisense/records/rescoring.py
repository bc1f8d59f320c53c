"""Screens a stored visit again. The window corrects a record by these same rules."""

from collections.abc import Mapping

from msgspec import structs

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.signals import Signal, Status
from multisense.message import say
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
    """Add a new result to the record: by default from the same answers, policy and signals.

    `reanalyse` runs today's models on the film and the recordings that were kept. So does a change
    of age or sex, on which a model's scope depends.
    """
    stored = store.screenings.open(screening_id).screening
    before = stored.assessment
    answers = answers or before.answers
    signals, samples = before.signals, {}
    new_age = answers.age_months != before.answers.age_months
    if reanalyse or new_age or answers.sex != before.answers.sex:
        samples = kept_samples(before, store.screenings.samples(screening_id))
        signals = unrepeatable_signals(signals, samples, new_age=new_age)
    visit = Visit(answers=answers, samples=samples, rechecked=before.rechecked)
    result = screen(
        visit, policy or before.policy, language=stored.summary.language, analysed=signals
    )
    return store.screenings.correct(screening_id, result, reason)


def kept_samples(before: Assessment, kept: Mapping[str, tuple[Sample, ...]]) -> dict[str, Sample]:
    """What can be analysed again: the film, the kept recordings and the words of the account."""
    samples = {}
    for name, signal in before.signals.items():
        if name not in PATHWAYS or signal.status is Status.MISSING:  # A correction took it out.
            continue
        if kept.get(name):
            samples[name] = Sample.joined(kept[name])
        if signal.transcript:  # The words stand, as the worker may have corrected them.
            sample, language = samples.get(name, Sample()), signal.details.get("language")
            options = sample.options | ({"language": language} if language else {})
            samples[name] = structs.replace(sample, text=signal.transcript, options=options)
    return samples


def unrepeatable_signals(
    signals: Mapping[str, Signal], samples: Mapping[str, Sample], *, new_age: bool
) -> dict[str, Signal]:
    """The signals with no sample to analyse again. At a new age, a score becomes a refusal."""
    gone = say("The age has changed, and the recording was not kept to score again.")
    repeatable = samples.keys() | shared_samples(samples).keys()
    return {
        name: Signal(status=Status.REFUSED, label=signal.label, reason=gone)
        if new_age and signal.score is not None
        else signal
        for name, signal in signals.items()
        if name not in repeatable
    }
