"""Reads the files that an entry names and screens it."""

from typing import Any

from multisense.clinical.assessment import Policy
from multisense.clinical.signals import Signal
from multisense.errors import UnsuitableError
from multisense.intake.entries import Entry
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.screening import Screening, Visit, screen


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
