"""The spoken account: speech to words, words to findings, findings to a score.

The window imports this package, so no model library is imported until there is an account.
"""

from msgspec import structs

from multisense.clinical import protocol_file
from multisense.clinical.protocol import Protocol
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import score_findings
from multisense.errors import UnsuitableError
from multisense.message import Message, say
from multisense.packs import installed
from multisense.pathways.sample import Sample
from multisense.pathways.speech.spoken_languages import model_name
from multisense.pathways.speech.transcript import LANGUAGES, LONGEST_S, UNCLEAR
from multisense.worker import Progress, ignore_progress

__all__ = ["LANGUAGES", "LONGEST_S", "analyse", "warm"]

MOST_QUOTED = 60
"""Characters."""
_CUT_SHORT = say("The end of the recording is missing, so a sign may be too. Ask again.")


def warm() -> None:
    from multisense.pathways.speech.findings import extract

    extract("She coughs.")  # Loads the reader.
    if installed.folder(installed.SPEECH):
        from multisense.pathways.speech import transcriber

        transcriber.warm()


def analyse(sample: Sample, age_months: float, progress: Progress = ignore_progress) -> Signal:
    """The option `protocol` is the text of the site's protocol file."""
    text, language = sample.text, sample.options.get("language")
    protocol = protocol_file.load(sample.options.get("protocol", ""))
    if sample.data is None:
        return _score(text or "", language, age_months, protocol)
    from multisense.media.endings import is_cut_short

    model = model_name(language)
    if text is None:
        from multisense.pathways.speech.transcriber import transcribe

        text, language = transcribe(sample.data, language, progress)
    signal = _score(text, language, age_months, protocol)
    caveats = (*signal.caveats, _CUT_SHORT) if is_cut_short(sample.data) else signal.caveats
    return structs.replace(signal, model=model, caveats=caveats)


def _score(text: str, language: str | None, age_months: float, protocol: Protocol) -> Signal:
    """The words are kept even where they give no score."""
    from multisense.pathways.speech.findings import extract

    examples = {each.name: each.examples for each in protocol.questions if each.examples}
    try:
        found = extract(text, language, examples)
    except UnsuitableError as error:
        return Signal(status=Status.REFUSED, reason=error.message, transcript=text)
    findings = {sign: kind for sign, kind in found.findings.items() if sign in protocol.signs}
    doubtful = tuple(sign for sign in found.doubtful if sign in protocol.signs)
    mentions = [mention for mention in found.mentions if mention.sign in protocol.signs]
    caveats: list[Message] = []
    if doubtful:
        signs = protocol.labels(doubtful)
        caveats.append(say("Ask about what the account may mean: {signs}.", signs=signs))
    if UNCLEAR in text:
        caveats.append(say("Part of what was said was not understood, so a sign may be missing."))
    caveats += [
        say(
            "This was not understood, so a sign may be missing: “{words}”", words=_quoted(text[a:b])
        )
        for a, b in found.unread[:3]
    ]
    unscored = Signal(
        status=Status.REFUSED,
        # To score this 0 would count silence about a sign as its absence.
        reason=say("The account neither affirms nor denies any sign."),
        caveats=tuple(caveats),
        transcript=text,
        findings=findings,
        doubtful=doubtful,
        severe_breathlessness=found.severe_breathlessness,
        details={
            "language": found.language,
            "highlights": [[m.start, m.end, m.sign, m.finding] for m in mentions],
            "doubts": [
                [m.start, m.end, m.sign] for m in mentions if m.doubtful and m.sign in doubtful
            ],
            "not_understood": [list(span) for span in found.unread],
        },
    )
    if not findings:
        return unscored
    if unscored.affirmed:
        meaning = say("The account reports: {signs}.", signs=protocol.labels(unscored.affirmed))
    else:
        meaning = say("The account denies: {signs}.", signs=protocol.labels(findings))
    score = score_findings(findings, age_months, severe_breathlessness=found.severe_breathlessness)
    return structs.replace(unscored, status=Status.USED, score=score, reason=None, meaning=meaning)


def _quoted(words: str) -> str:
    return words if len(words) <= MOST_QUOTED else words[:MOST_QUOTED] + "…"
