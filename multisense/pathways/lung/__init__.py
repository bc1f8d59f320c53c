"""The lung-sound pathway: each chest site goes through the tiers, and the most abnormal counts."""

from multisense.clinical.signals import Signal
from multisense.pathways.sample import Sample
from multisense.worker import Progress, ignore_progress

# The window imports `evidence` and `sites` from this package, and must load no model library.


def warm() -> None:
    from multisense.pathways.lung import model

    model.shipped()


def analyse(sample: Sample, age_months: float, progress: Progress = ignore_progress) -> Signal:
    from multisense.pathways.lung.chest import examine

    return examine(sample.parts(), age_months, progress)
