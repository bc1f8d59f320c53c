"""From the recordings of one chest to its signal."""

from collections.abc import Sequence

import msgspec

from multisense.clinical.signals import Signal, Status
from multisense.errors import UnsuitableError
from multisense.language import writer
from multisense.message import Message, say
from multisense.packs.meter import portion
from multisense.pathways.lung.answering import answer
from multisense.pathways.lung.evidence import Site
from multisense.pathways.lung.model import shipped
from multisense.pathways.lung.sites import site_of
from multisense.pathways.sample import Sample
from multisense.pathways.scope import untested_age
from multisense.worker import Progress

_UNSURE = (0.3, 0.6)

_NO_DIAGNOSIS = say("Many people with pneumonia have normal lung sounds. This cannot rule it out.")
_TWO_HOSPITALS = say("The lung-sound model has been tested with only two kinds of stethoscope.")
_SITE_REFUSED = say("Some chest sites could not be judged.")
_EDITED = say("The lung-sound settings were edited, so this score is not calibrated.")


def examine(parts: Sequence[Sample], age_months: float, progress: Progress) -> Signal:
    model = shipped()
    task = model.signal_task
    sites: list[Site] = []
    with writer.borrowing():
        for done, part in enumerate(parts):
            own = portion(progress, done / len(parts), (done + 1) / len(parts))
            own(0)
            site = site_of(part)
            try:
                embedding = model.embed_recording(part.data or b"")
                sites.append(answer(model, task, embedding, site, own)[1])
            except UnsuitableError as error:
                sites.append(Site(site=site, refusal=error.message))
    # Pneumonia is often heard at one site only, so clear sites must not dilute it.
    worst = max(sites, key=lambda site: -1 if site.score is None else site.score)
    if worst.score is None:
        raise UnsuitableError(sites[-1].refusal or _SITE_REFUSED)
    caveats = [_NO_DIAGNOSIS, _TWO_HOSPITALS]
    if any(site.refusal for site in sites):
        caveats.insert(0, _SITE_REFUSED)
    if not model.routing(task)[1]:
        caveats.append(_EDITED)
    untested = untested_age("lung", age_months)
    return Signal(
        status=Status.OUT_OF_SCOPE if untested else Status.USED,
        score=worst.score,
        reason=untested,
        meaning=None if untested else _meaning(worst.score),
        caveats=tuple(caveats),
        model=model.name,
        details={
            "tier": worst.tier,
            "abnormal": worst.score >= _UNSURE[1],
            "sites": msgspec.json.decode(msgspec.json.encode(sites)),
        },
    )


def _meaning(score: float) -> Message:
    if score >= _UNSURE[1]:
        return say("Abnormal lung sounds are likely.")
    if score < _UNSURE[0]:
        return say("No abnormal lung sounds were heard.")
    return say("It is unclear whether the lung sounds are abnormal.")
