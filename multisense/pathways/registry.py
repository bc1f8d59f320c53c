"""The list of pathways. A new one is a module shaped like `Analyser` and a line in `PATHWAYS`."""

from importlib import import_module
from typing import Protocol, cast

from msgspec import Struct, structs

from multisense.clinical.signals import Signal, Status
from multisense.errors import CancelledError, MultiSenseError
from multisense.message import Message, say
from multisense.pathways.sample import Sample
from multisense.worker import Progress, ignore_progress


class Analyser(Protocol):
    def warm(self) -> None:
        """Load the models, so that the first sample does not wait for them."""

    def analyse(self, sample: Sample, age_months: float, progress: Progress) -> Signal:
        """Score the sample, or raise `UnsuitableError` with the reason and what to do."""


class Pathway(Struct, frozen=True):
    label: Message
    column: str
    """Of a batch file."""
    module: str
    """Imported on first use: a questionnaire alone loads no model library."""


PATHWAYS = {
    "xray": Pathway(say("Chest X-ray"), "xray", "multisense.pathways.xray"),
    "cough": Pathway(say("Cough sound"), "cough_audio", "multisense.pathways.cough"),
    "speech": Pathway(say("Spoken account"), "speech_audio", "multisense.pathways.speech"),
}


def warm(name: str) -> None:
    _analyser(name).warm()


def analyse(
    name: str, sample: Sample, age_months: float, progress: Progress = ignore_progress
) -> Signal:
    """Run one pathway. Whatever goes wrong gives a refused signal, so the advice still comes."""
    try:
        signal = _analyser(name).analyse(sample, age_months, progress)
    except CancelledError:
        raise
    except Exception as error:
        return refused(name, error)
    return structs.replace(signal, label=PATHWAYS[name].label)


def refused(name: str, error: BaseException) -> Signal:
    if isinstance(error, MultiSenseError):
        reason = error.message
    else:
        reason = say("The analysis failed ({cause}).", cause=f"{type(error).__name__}: {error}")
    return Signal(status=Status.REFUSED, label=PATHWAYS[name].label, reason=reason)


def missing(name: str) -> Signal:
    return Signal(status=Status.MISSING, label=PATHWAYS[name].label)


def _analyser(name: str) -> Analyser:
    return cast(Analyser, import_module(PATHWAYS[name].module))
