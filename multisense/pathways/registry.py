"""The list of pathways. A new one is a module shaped like `Analyser` and a line in `PATHWAYS`."""

from collections.abc import Mapping
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from msgspec import Struct, structs

from multisense.causes import explained
from multisense.clinical.signals import Signal, Status
from multisense.errors import CancelledError, MultiSenseError
from multisense.media import discs
from multisense.message import Message, say
from multisense.packs import site_models
from multisense.pathways.sample import Sample
from multisense.worker import Progress, ignore_progress


class Analyser(Protocol):
    def warm(self) -> None:
        """Load the models, so that the first sample does not wait for them."""

    def analyse(self, sample: Sample, age_months: float, progress: Progress) -> Signal:
        """Score the sample, or raise `UnsuitableError` with the reason and what to do."""


class Media(Enum):
    IMAGE = "image"
    SOUND = "sound"


class Pathway(Struct, frozen=True, kw_only=True):
    label: Message
    module: str
    """Imported on first use: a questionnaire alone loads no model library."""
    media: Media
    needs_consent: bool = True
    """Whether the store keeps its sample only when the patient has agreed."""
    column: str | None = None
    """The column of a batch file that names its file."""
    option_help: str | None = None
    """The help of `multisense screen --NAME FILE`. Without it there is no such option."""
    listens_to: tuple[str, str] | None = None
    """For one without a sample of its own: whose recording it takes, and with which option."""
    needs_site_model: bool = False
    asks_language_model: bool = False


PATHWAYS = {
    "xray": Pathway(
        label=say("Chest X-ray"),
        module="multisense.pathways.xray",
        media=Media.IMAGE,
        needs_consent=False,
        column="xray",
        option_help="A frontal chest X-ray.",
    ),
    "cough": Pathway(
        label=say("Cough sound"),
        module="multisense.pathways.cough",
        media=Media.SOUND,
        column="cough_audio",
        option_help="A recording of coughs.",
    ),
    "speech": Pathway(
        label=say("Spoken account"),
        module="multisense.pathways.speech",
        media=Media.SOUND,
        column="speech_audio",
        option_help="A recording of the spoken account.",
    ),
    "lung": Pathway(
        label=say("Lung sounds"),
        module="multisense.pathways.lung",
        media=Media.SOUND,
        column="lung_audio",
        option_help="A stethoscope recording.",
        asks_language_model=True,
    ),
    "voice": Pathway(
        label=say("Voice"),
        module="multisense.pathways.voice",
        media=Media.SOUND,
        listens_to=("speech", "patient"),
        needs_site_model=True,
    ),
}


def needs_consent(name: str) -> bool:
    """Whether a sample is kept only with consent. True for a pathway that this version lacks."""
    return name not in PATHWAYS or PATHWAYS[name].needs_consent


def media_of(name: str) -> Media | None:
    """The kind of a pathway's samples, or None for a pathway that this version lacks."""
    return PATHWAYS[name].media if name in PATHWAYS else None


def offered() -> list[str]:
    """The pathways of a visit here and now."""
    return [n for n, p in PATHWAYS.items() if not p.needs_site_model or site_models.active_name(n)]


def shared_samples(samples: Mapping[str, Sample]) -> dict[str, Sample]:
    """What the offered pathways without a sample of their own take from the others."""
    shared = {}
    for name, pathway in PATHWAYS.items():
        source, option = pathway.listens_to or ("", "")
        if (sample := samples.get(source)) and sample.data is not None and name in offered():
            options = {key: value for key, value in sample.options.items() if key == option}
            shared[name] = Sample(data=sample.data, options=options)
    return shared


def read_sample(name: str, path: Path, **options: Any) -> Sample:
    """A pathway's file. For an image, `path` may also be a hospital disc with one film."""
    if media_of(name) is Media.IMAGE and discs.is_disc(path):
        path = discs.only_film(path)
    return Sample.from_file(path, **options)


def warm(name: str) -> None:
    _analyser(name).warm()


def analyse(
    name: str,
    sample: Sample,
    age_months: float,
    progress: Progress = ignore_progress,
    *,
    sex: str | None = None,
    protocol_file: str = "",
) -> Signal:
    """Run one pathway. Whatever goes wrong gives a refused signal, so the advice still comes."""
    if media_of(name) is Media.IMAGE:  # Its file may say whose it is.
        sample = structs.replace(sample, options=sample.options | {"sex": sex})
    if protocol_file:  # A site's own signs are heard from the examples in it.
        sample = structs.replace(sample, options=sample.options | {"protocol": protocol_file})
    try:
        signal = _analyser(name).analyse(sample, age_months, progress)
    except CancelledError:
        raise
    except Exception as error:
        return refused(name, error)
    return structs.replace(signal, label=PATHWAYS[name].label)


def refused(name: str, error: BaseException) -> Signal:
    error = explained(error) or error
    if isinstance(error, MultiSenseError):
        reason = error.message
    else:
        reason = say("The analysis failed ({cause}).", cause=f"{type(error).__name__}: {error}")
    return Signal(status=Status.REFUSED, label=PATHWAYS[name].label, reason=reason)


def missing(name: str) -> Signal:
    return Signal(status=Status.MISSING, label=PATHWAYS[name].label)


def _analyser(name: str) -> Analyser:
    return cast(Analyser, import_module(PATHWAYS[name].module))
