"""Weighs the rules against the learnt reader. Where they disagree, the worker is asked."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Finding
from multisense.pathways.speech.findings import learnt
from multisense.pathways.speech.findings.learnt import Heard
from multisense.pathways.speech.findings.rules import Ruling
from multisense.pathways.speech.findings.statements import Statement

LASTING = frozenset({"hiv", "tb_contact", "risk_factor", "penicillin_allergy", "medicine_taken"})
"""The past does not cancel these, and some are about other people by nature."""
ASKED_AS_HEALTH = frozenset(
    {"unable_to_drink", "feeding_poorly", "vomits_everything", "moves_little", "breathlessness"}
    | {"lethargic"}
)
"""To "is she drinking?", no affirms the sign. To "no fever?", it does not."""
OVERRULES, EVEN = 0.9, 0.5
CLEAR_LEAD = 0.1
"""By which the reader must prefer affirming a sign to denying it or setting it aside."""


class Mention(Struct, frozen=True):
    """`text[start:end]` names the sign."""

    sign: str
    finding: Finding | None
    """None where it is only asked about, doubtful, supposed, long past, or somebody else's."""
    start: int
    end: int
    doubtful: bool = False
    severe: bool = False


def reconciled(
    statement: Statement, heard: Heard | None, rulings: Sequence[Ruling], *, is_read: bool
) -> Iterator[Mention]:
    """Of one sign in one statement. In a language that is not read, a sign is at most doubtful."""
    if rulings:
        yield from (_checked(statement, ruling, heard, len(rulings) == 1) for ruling in rulings)
    elif heard and heard.is_worth_asking:
        finding, doubtful = _finding(statement, heard)
        if not is_read or _may_be_anothers(statement, heard.sign, heard.at):
            finding, doubtful = None, doubtful or finding == "affirmed"
        yield Mention(heard.sign, finding, *heard.span, doubtful, heard.severe)


def _may_be_anothers(statement: Statement, sign: str, at: int) -> bool:
    return sign != "tb_contact" and statement.names_another_before(at)


def _checked(statement: Statement, ruling: Ruling, heard: Heard | None, is_alone: bool) -> Mention:
    """The rules know negation and conversation better. The reader knows look-alikes better."""
    affirmed, denied, aside = (heard.affirmed, heard.denied, heard.aside) if heard else (0, 0, 0)
    finding, doubtful = ruling.finding, False
    if ruling.is_asked:
        pass
    elif finding == "affirmed":
        is_disputed = affirmed < learnt.NOTHING or (is_alone and denied > max(affirmed, EVEN))
        doubtful = is_disputed or _may_be_anothers(statement, ruling.sign, ruling.start)
    elif finding == "denied":
        doubtful = is_alone and ruling.sign in ASKED_AS_HEALTH and affirmed >= OVERRULES > denied
    else:
        doubtful = affirmed >= (learnt.SURE if ruling.is_hedged else OVERRULES) > aside
    severe = ruling.severe or bool(heard and heard.severe and not ruling.is_asked)
    return Mention(
        ruling.sign, None if doubtful else finding, ruling.start, ruling.end, doubtful, severe
    )


def _finding(statement: Statement, heard: Heard) -> tuple[Finding | None, bool]:
    """The finding, and whether the sign is doubtful instead."""
    affirms = heard.affirmed >= max(learnt.SURE, max(heard.denied, heard.aside) + CLEAR_LEAD)
    denies = heard.denied >= learnt.SURELY_DENIED and heard.affirmed < learnt.SURE
    if heard.ruled_aside and heard.sign not in LASTING:
        return None, affirms and heard.sign in built_in().danger_signs
    if statement.is_question and not statement.on_form and heard.affirmed < OVERRULES:
        affirms = False  # The reader was taught statements, and is less sure of a question.
    if statement.answer == "no":
        if denies and (heard.sign in ASKED_AS_HEALTH or statement.on_form):
            return "affirmed", False
        # "No diabetes" leaves the other risk factors open.
        return "denied" if affirms and heard.sign != "risk_factor" else None, False
    if statement.is_question and statement.answer != "yes":
        # "She had a fit, what should I do?" tells before it asks.
        tells = any(word[0] in ",،" and word.start() > heard.at for word in statement.words)
        if statement.answer or statement.by_worker or not tells:
            return None, False
    if denies:
        return "denied", False
    return ("affirmed", False) if affirms else (None, heard.affirmed >= learnt.WORTH_ASKING)
