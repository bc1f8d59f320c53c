"""Reads the files that an entry names and screens it."""

from typing import Any

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment, Policy, assess
from multisense.clinical.bands import Action
from multisense.clinical.signals import Signal
from multisense.clinical.treatment import Instruction, first_aid
from multisense.errors import UnsuitableError
from multisense.intake.entries import BadRow, Entry
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.screening import Screening, Visit, screen

_AGES_MONTHS = (1, 6, 24, 96, 360)
"""One in each of the age groups that rules tell apart."""


def screen_entry(
    entry: Entry,
    policy: Policy,
    language: str,
    options: dict[str, dict[str, Any]],
    rechecked: tuple[str, ...] = (),
) -> tuple[Visit, Screening]:
    """`options` are the samples', by pathway. An unreadable file gives a refused signal."""
    samples: dict[str, Sample] = {}
    refused: dict[str, Signal] = {}
    for name, path in entry.files.items():
        try:
            samples[name] = registry.read_sample(name, path, **options.get(name, {}))
        except UnsuitableError as error:
            refused[name] = registry.refused(name, error)
    if entry.transcript is not None:
        heard = samples.get("speech", Sample())
        text = entry.transcript.encode(errors="replace").decode()
        spoken = options.get("speech", {})
        samples["speech"] = Sample(data=heard.data, name=heard.name, text=text, options=spoken)
        refused.pop("speech", None)
    visit = Visit(answers=entry.answers, samples=samples, rechecked=rechecked)
    return visit, screen(visit, policy, language=language, analysed=refused)


def first_aid_despite(row: BadRow, policy: Policy) -> tuple[Instruction, ...]:
    """From the signs alone, so that no dose rests on a faulty row."""
    signs = {name: value for name, value in row.readable.items() if isinstance(value, bool)}
    return first_aid(policy.protocol, signs)


def referral_despite(row: BadRow, policy: Policy) -> Assessment | None:
    """A referral that follows from the readable answers of a faulty row, if there is one.

    Without an age, that is one for a danger sign at any age, or for the answers at every age.
    """
    given: dict[str, Any] = dict(row.readable)

    def referral(answers: dict[str, Any]) -> Assessment | None:
        assessment = assess(Answers(**answers), {}, policy)
        return assessment if assessment.action is Action.REFER_NOW else None

    if "age_months" in given:
        return referral(given)
    at_each_age = [referral(given | {"age_months": age}) for age in _AGES_MONTHS]
    if all(at_each_age):
        return at_each_age[-1]
    signs = {name: given[name] for name in policy.protocol.danger_signs if name in given}
    return next(filter(None, (referral(signs | {"age_months": a}) for a in _AGES_MONTHS)), None)
