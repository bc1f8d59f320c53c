"""The cough pathway: find the coughs in a recording, then score them."""

from multisense.clinical.signals import Signal, Status
from multisense.errors import UnsuitableError
from multisense.media import audio
from multisense.message import Message, say
from multisense.pathways.cough import encoder, model
from multisense.pathways.cough.classifier import describe
from multisense.pathways.cough.spectrum import RATE, STEP
from multisense.pathways.sample import Sample
from multisense.worker import Progress, ignore_progress

LONGEST_SECONDS = 60
YOUNGEST_MONTHS = 18 * 12

EXPLORATORY = say(
    "This is an exploratory signal from adult COVID-era coughs, not a pneumonia test."
)
UNFAMILIAR = say("This microphone is unlike those the model learnt from, so the score says little.")
_NO_COUGH = say(
    "No cough was heard. Record two or three coughs in a quiet place, near the microphone."
)
_ADULTS_ONLY = say("The cough model learnt from adults only, so its score is not used for a child.")
UNDECIDED = 0.15
"""Scores this close to 0.5 are worded as saying nothing."""


def warm() -> None:
    model.shipped()
    encoder.session()


def analyse(sample: Sample, age_months: float, progress: Progress = ignore_progress) -> Signal:
    samples = audio.load(sample.data or b"", longest_s=LONGEST_SECONDS)
    name, detector, classifier = model.shipped()
    heard = detector.listen(samples, progress)
    if not heard:
        raise UnsuitableError(_NO_COUGH)
    score, familiarity = classifier(describe(heard))
    times = [[c.start * STEP / RATE, c.end * STEP / RATE] for each in heard for c in each.coughs]
    adult = age_months >= YOUNGEST_MONTHS
    return Signal(
        status=Status.USED if adult else Status.OUT_OF_SCOPE,
        score=round(score, 4),
        reason=None if adult else _ADULTS_ONLY,
        meaning=_meaning(score) if adult else None,
        caveats=(EXPLORATORY,) if familiarity >= 0.5 else (EXPLORATORY, UNFAMILIAR),
        model=name,
        details={
            "cough_count": len(times),
            "coughs": times,
            "duration_s": round(len(samples) / RATE, 2),
            "familiarity": round(familiarity, 2),
        },
    )


def _meaning(score: float) -> Message:
    if score >= 0.5 + UNDECIDED:
        return say("The recording is more like those of people with a respiratory illness.")
    if score <= 0.5 - UNDECIDED:
        return say("The recording is more like those of well people. It cannot rule out pneumonia.")
    return say("The sound of the cough points neither way.")
