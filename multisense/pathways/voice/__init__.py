"""The voice cascade, on the spoken account's recording. It exists only where a site trained it.

The window imports this, so nothing heavy is imported until there is sound to hear.
"""

from multisense.clinical.signals import Signal
from multisense.pathways.sample import Sample
from multisense.worker import Progress, ignore_progress

PATHWAY = "voice"
SOURCE = "speech"
"""The pathway whose sample this one reads."""
OPTION = "patient"
"""That sample's option which corrects who the patient is: one of `VOICES`."""
VOICES = ("first", "second", "all")


def warm() -> None:
    from multisense.pathways.voice import scoring

    scoring.warm()


def analyse(sample: Sample, age_months: float, progress: Progress = ignore_progress) -> Signal:
    from multisense.pathways.voice import scoring

    return scoring.score(sample.data or b"", sample.options.get(OPTION), age_months, progress)
