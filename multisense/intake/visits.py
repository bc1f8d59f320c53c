"""Reads the files that an entry names and screens it."""

from multisense.clinical.assessment import Policy
from multisense.clinical.signals import Signal, Status
from multisense.errors import UnsuitableError
from multisense.intake.entries import Entry
from multisense.message import say
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.screening import Screening, Visit, screen

_NO_LUNG_PATHWAY = Signal(
    status=Status.REFUSED,
    label=say("Lung sounds"),
    reason=say("This version has no model for lung sounds."),
)


def screen_entry(
    entry: Entry,
    policy: Policy,
    language: str,
    speech_language: str | None = None,
    rechecked: tuple[str, ...] = (),
) -> tuple[Visit, Screening]:
    """A file that cannot be read gives a refused signal, and the advice still comes."""
    spoken = {"language": speech_language.lower()} if speech_language else {}
    samples: dict[str, Sample] = {}
    refused: dict[str, Signal] = {}
    for name, path in entry.files.items():
        if name == "lung":
            refused[name] = _NO_LUNG_PATHWAY
            continue
        try:
            samples[name] = Sample.from_file(path, **(spoken if name == "speech" else {}))
        except UnsuitableError as error:
            refused[name] = registry.refused(name, error)
    if entry.transcript is not None:
        heard = samples.get("speech", Sample())
        text = entry.transcript.encode(errors="replace").decode()
        samples["speech"] = Sample(data=heard.data, name=heard.name, text=text, options=spoken)
        refused.pop("speech", None)
    visit = Visit(answers=entry.answers, samples=samples, rechecked=rechecked)
    return visit, screen(visit, policy, language=language, analysed=refused)
