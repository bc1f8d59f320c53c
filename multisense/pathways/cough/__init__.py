"""The cough pathway: find the coughs in a recording, then score them."""

from multisense.clinical.signals import Signal, Status
from multisense.errors import UnsuitableError
from multisense.media import audio
from multisense.media.spectrum import RATE, STEP
from multisense.message import Message, say
from multisense.packs import site_models
from multisense.pathways.cough import encoder, model
from multisense.pathways.cough.classifier import window_features
from multisense.pathways.sample import Sample
from multisense.pathways.scope import untested_age
from multisense.worker import Progress, ignore_progress

LONGEST_SECONDS = 60

EXPLORATORY = say(
    "This is an exploratory signal from adult COVID-era coughs, not a pneumonia test."
)
_OF_THIS_SITE = say("This cough model learnt from this site's patients. It is not a diagnosis.")
UNFAMILIAR = say(
    "The cough model is unproven with this kind of microphone, so its score says little."
)
_NO_COUGH = say(
    "No cough was heard. Record two or three coughs in a quiet place, near the microphone."
)
UNDECIDED = 0.15
"""Scores this close to 0.5 are worded as saying nothing."""
_UNPROVEN_RANGE = 0.2
"""The shipped model is at chance on a new microphone, so its score is kept from 0.4 to 0.6."""


def warm() -> None:
    model.shipped()
    encoder.session()


def analyse(sample: Sample, age_months: float, progress: Progress = ignore_progress) -> Signal:
    samples = audio.load(sample.data or b"", longest_s=LONGEST_SECONDS)
    site = site_models.active("cough")
    own = site is not None and site.covers(age_months)
    name, detector, classifier = model.of_site(site) if site and own else model.shipped()
    heard = detector.find_coughs(samples, progress)
    if not heard:
        raise UnsuitableError(_NO_COUGH)
    score = classifier.score(window_features(heard))
    if not own:
        score = 0.5 + (score - 0.5) * _UNPROVEN_RANGE
    times = [[c.start * STEP / RATE, c.end * STEP / RATE] for each in heard for c in each.coughs]
    untested = untested_age("cough", age_months)
    return Signal(
        status=Status.OUT_OF_SCOPE if untested else Status.USED,
        score=round(score, 4),
        reason=untested,
        meaning=None if untested else _meaning(score),
        caveats=(_OF_THIS_SITE,) if own else (EXPLORATORY, UNFAMILIAR),
        model=name,
        details={
            "cough_count": len(times),
            "coughs": times,
            "duration_s": round(len(samples) / RATE, 2),
        },
    )


def _meaning(score: float) -> Message:
    if score >= 0.5 + UNDECIDED:
        return say("The recording is more like those of this site's patients with pneumonia.")
    if score <= 0.5 - UNDECIDED:
        return say(
            "The recording is more like those of this site's other patients. "
            "It cannot rule out pneumonia."
        )
    return say("The sound of the cough points neither way.")
