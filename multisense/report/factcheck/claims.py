"""What one item of a sentence asserts. Each number, quality and negation ends up in a claim."""

from collections.abc import Iterator

from msgspec import Struct

from multisense.report.evidence import SIGNS
from multisense.report.factcheck.clauses import is_state
from multisense.report.factcheck.words import Role, Word

PATIENT = "patient"
SIGNAL = "signal."
SPEECH, QUESTIONNAIRE = f"{SIGNAL}speech", f"{SIGNAL}symptoms"
EITHER = "either"
NOT = Word(Role.NOT)
_AUXILIARIES = {Word(Role.SINGULAR), Word(Role.PLURAL)}
_AGES = {"months_old", "years_old"}
_OF_PERSON = {"", "months", "years"}
NOT_KNOWN = (("assessed", False), ("provided", False), ("used", False), ("unsettled", True))


class Claim(Struct, frozen=True):
    subject: str
    quality: str = "present"
    holds: bool = True
    source: str = QUESTIONNAIRE
    """The signal that a sign is attributed to, or `EITHER`."""

    @property
    def is_not_known(self) -> bool:
        return (self.quality, self.holds) in NOT_KNOWN


class Figure(Struct, frozen=True):
    subject: str
    value: float
    unit: str = ""
    """`limit` for a cut-off."""


UNCLEAR = Claim("the sentence", "clear", holds=False)


def item_claims(
    words: list[Word], subjects: list[str], source: str, *, elliptic: bool
) -> Iterator[Claim | Figure]:
    negated = NOT in words
    figures = list(_figures(words, subjects))
    yield from figures
    consumed = False
    for subject in subjects:
        qualities = [
            (place, word)
            for place, word in enumerate(words)
            if word.role is Role.QUALITY
            and (is_state(word) or elliptic or _nearest(words, place) == subject)
        ]
        denied = _denied(words, qualities)
        said_by = source if subject in (*SIGNS, "danger") else QUESTIONNAIRE
        unknown = any(
            (word.name, word.holds != (place in denied)) in NOT_KNOWN for place, word in qualities
        )
        for place, word in qualities:
            # "Fast breathing was not assessed" does not call the breathing fast.
            if is_state(word) or not unknown or subject.startswith(SIGNAL):
                yield Claim(subject, word.name, word.holds != (place in denied), said_by)
        quoted = subject not in SIGNS and any(figure.subject == subject for figure in figures)
        consumed |= bool(denied) or not (qualities or quoted)
        if not qualities and not quoted:
            # "...but the questionnaire does not" also fits a question that was not asked.
            left_off = negated and elliptic and subject in SIGNS and not _denies(words)
            yield Claim(subject, "listed" if left_off else "present", not negated, said_by)
    # "The account reports no cough sound" is true of nothing.
    garbled = Word(Role.HEARD) in words and words[-1] == Word(Role.SUBJECT, f"{SIGNAL}cough")
    stray = words.count(NOT) > 1 or (negated and not consumed) or Word(Role.CLOSE) in words
    if garbled or stray or _describes_film(words):
        yield UNCLEAR


def _describes_film(words: list[Word]) -> bool:
    """All that an X-ray can show is a score and a verdict."""
    roles = {word.role for word in words}
    active = Role.VERB in roles and not roles & {Role.SINGULAR, Role.PLURAL, Role.NOT}
    film = words[:1] == [Word(Role.SUBJECT, f"{SIGNAL}xray")]
    vague = active and not roles & {Role.QUALITY, Role.NUMBER, Role.SCORE}
    return film and (vague or Word(Role.GENERIC, "anything") in words)


def _denies(words: list[Word]) -> bool:
    return Word(Role.VERB) in words[words.index(NOT) :] and not {*words} & _AUXILIARIES


def _denied(words: list[Word], qualities: list[tuple[int, Word]]) -> list[int]:
    """The places of the qualities that a negation falls on."""
    if NOT not in words:
        return []
    after = [place for place, _ in qualities if place > words.index(NOT)]
    states = [place for place, word in qualities if is_state(word)]
    return after or states or [place for place, _ in qualities]


def _nearest(words: list[Word], place: int) -> str | None:
    """The subject that directly follows, else the last one before, else the next."""
    before = [word.name for word in words[:place] if word.role is Role.SUBJECT]
    ahead = [word for word in words[place + 1 :] if word.role is not Role.UNIT]
    after = [word.name for word in ahead if word.role is Role.SUBJECT]
    if after and (ahead[0].role is Role.SUBJECT or not before):
        return after[0]
    return before[-1] if before else None


def is_age(words: list[Word], place: int) -> bool:
    """As in "7 months old" and "a woman of 45"; not as in "a cough for 7 months"."""
    before, (word, *after) = words[:place], words[place:]
    unit = after[0].name if after and after[0].role is Role.UNIT else ""
    follows_person = bool(before) and before[-1].role is Role.TRAIT
    return word.role is Role.NUMBER and (unit in _AGES or (follows_person and unit in _OF_PERSON))


def _figures(words: list[Word], subjects: list[str]) -> Iterator[Figure]:
    is_limit = False
    for place, word in enumerate(words):
        is_limit |= word.role is Role.LIMIT or word.name == "above"
        if word.role is not Role.NUMBER:
            continue
        following = words[place + 1 : place + 4]
        unit = following[0].name if following and following[0].role is Role.UNIT else ""
        subject = _nearest(words, place) or subjects[-1]
        if is_age(words, place):
            subject, unit = PATIENT, unit.removesuffix("_old")
        elif unit in ("systolic", "diastolic"):
            subject = "pressure"
        elif is_limit or Word(Role.OR_MORE) in following:
            unit, is_limit = "limit", False
        yield Figure(subject, float(word.name), unit)
