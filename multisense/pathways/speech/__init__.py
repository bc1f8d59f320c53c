"""The spoken account: speech to words, words to findings, findings to a score.

A typed transcript needs no model, so nothing heavy is imported until there is sound to hear.
"""

from msgspec import structs

from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import score_findings
from multisense.errors import UnsuitableError
from multisense.message import say
from multisense.packs import installed
from multisense.pathways.sample import Sample
from multisense.pathways.speech.findings import extract
from multisense.pathways.speech.transcript import LANGUAGES, LONGEST_S, UNCLEAR, understood
from multisense.worker import Progress, ignore_progress

__all__ = ["LANGUAGES", "LONGEST_S", "analyse", "warm"]

MODEL = "whisper-small int8"


def warm() -> None:
    extract("cough")
    if installed.folder(installed.SPEECH):
        from multisense.pathways.speech import transcriber

        transcriber.warm()


def analyse(sample: Sample, age_months: float, progress: Progress = ignore_progress) -> Signal:
    language = sample.options.get("language")
    if sample.text is not None:
        signal = _score(sample.text, language, age_months)
    else:
        from multisense.pathways.speech.transcriber import transcribe

        signal = _score(*transcribe(sample.data or b"", language, progress), age_months)
    return signal if sample.data is None else structs.replace(signal, model=MODEL)


def _score(text: str, language: str | None, age_months: float) -> Signal:
    """The words are kept even where they give no score."""
    try:
        found = extract(text, understood(language))
    except UnsuitableError as error:
        return Signal(status=Status.REFUSED, reason=error.message, transcript=text)
    highlights = [[m.start, m.end, m.sign, m.finding] for m in found.mentions]
    unclear = say("Part of what was said was not understood, so a sign may be missing.")
    unscored = Signal(
        status=Status.REFUSED,
        # To score this 0 would count silence about a sign as its absence.
        reason=say("The account neither affirms nor denies any sign."),
        caveats=(unclear,) if UNCLEAR in text else (),
        transcript=text,
        findings=found.findings,
        severe_breathlessness=found.severe_breathlessness,
        details={"language": found.language, "highlights": highlights},
    )
    if not found.findings:
        return unscored
    if unscored.affirmed:
        meaning = say("The account reports: {signs}.", signs=built_in().labels(unscored.affirmed))
    else:
        meaning = say(
            "The account denies: {signs}.", signs=built_in().labels(tuple(found.findings))
        )
    score = score_findings(
        found.findings, age_months, severe_breathlessness=found.severe_breathlessness
    )
    return structs.replace(unscored, status=Status.USED, score=score, reason=None, meaning=meaning)
