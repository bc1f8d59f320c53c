"""What a sentence says of a sign: that it is there, that it is not, or neither.

A negation reaches a sign only across words that are known to let it through, so an unforeseen
wording errs towards affirming: "paracetamol did not help fever" denies nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from multisense.clinical.signals import Finding
from multisense.pathways.speech.findings.lexicon import Cue, Kind
from multisense.pathways.speech.findings.terms import Term
from multisense.pathways.speech.findings.words import Word

# No cue acts further than this many words, which also keeps the work linear.
REACH = 30
NEAR = 5
NEGATIONS = (Cue.NOT, Cue.DENIES, Cue.REVERSES)
# The guideline asks whether these happened in this illness, not whether they still do.
COUNT_ONCE_OVER = frozenset({"convulsions", "cyanosis"})
_VERDICTS = (Cue.UNKNOWN, Cue.ABSENT, Cue.GONE, Cue.PRESENT)


@dataclass(frozen=True, slots=True)
class Polarity:
    negated: bool
    """By "not" and its like. Two of them agree, as in "no tiene nada"."""
    inverted: bool
    """By "without", "stopped" or "unable", which a negation cancels."""
    ended: bool

    @property
    def holds(self) -> bool:
        return self.negated == self.inverted


def stated(words: Sequence[Word], term: Term) -> Finding | None:
    found = polarity(words, term)
    if is_doubted(words, term) or (found.holds and _ended_later(words, term)):
        return None
    if found.ended and term.sign in COUNT_ONCE_OVER:
        return "affirmed"
    if found.holds and term.kind is Kind.ABILITY:
        return None  # "When she drinks" does not say that she can.
    is_taken_back = _follows(words, term, Cue.EXCEPT) or _began_later(words, term)
    if not found.holds and not term.names_health and is_taken_back:
        return meaning(words, term, holds=True)
    return meaning(words, term, holds=found.holds)


def meaning(words: Sequence[Word], term: Term, *, holds: bool) -> Finding | None:
    """The finding, given whether the term's phrase is true of the patient."""
    if holds != term.names_health:
        return None if term.kind is Kind.BROADER else "affirmed"
    is_narrower = term.kind in (Kind.NARROWER, Kind.SEVERE, Kind.ON_TOPIC)
    return None if is_narrower or _is_qualified(words, term) else "denied"


def polarity(words: Sequence[Word], term: Term) -> Polarity:
    if any(words[at].has(Cue.NOT) for at in term.own):
        return Polarity(False, False, False)  # "Cannot drink" already holds its negation.
    verdict = _verdict(words, term)
    if verdict is Cue.PRESENT:
        return Polarity(False, False, False)
    cues = {cue for word in _gaps(words, term) for cue in word.cues}
    if (at := governor(words, term, NEGATIONS)) is not None:
        cues |= words[at].cues
        if words[at].has(Cue.REVERSES) and _is_cancelled(words, at):
            cues.add(Cue.NOT)
    negated = Cue.NOT in cues or Cue.DENIES in cues
    if term.last + 1 < len(words) and words[term.last + 1].has(Cue.NOT_AFTER):
        negated = True
    if not negated and verdict in (Cue.ABSENT, Cue.GONE):
        return Polarity(False, True, verdict is Cue.GONE)
    return Polarity(negated, Cue.REVERSES in cues, Cue.ENDED in cues)


def is_doubted(words: Sequence[Word], term: Term) -> bool:
    doubts = (Cue.IF, Cue.MAYBE, Cue.UNKNOWN)
    return (
        _verdict(words, term) is Cue.UNKNOWN
        or any(word.has(*doubts) for word in _gaps(words, term))
        or governor(words, term, doubts, through=(Cue.SUBJECT, Cue.DEFINITE, Cue.NOT)) is not None
    )


def governor(
    words: Sequence[Word], term: Term, cues: tuple[Cue, ...], *, through: tuple[Cue, ...] = ()
) -> int | None:
    """The position of the nearest of these cues that has the term in its scope."""
    crossed: list[Cue | None] = []  # The list's separators, nearest first. None is a comma.
    after_any = after_verb = False
    for at in range(term.first - 1, max(term.first - REACH, 0) - 1, -1):
        word = words[at]
        if word.has(*cues):
            return at if _reaches(words, at, term, crossed) else None
        if word.key == "," or word.has(Cue.AND, Cue.OR):
            if after_verb and not word.has(Cue.OR):
                return None  # "No fever, has a cough."
            crossed.append(Cue.OR if word.has(Cue.OR) else Cue.AND if word.has(Cue.AND) else None)
            after_verb = False
        elif word.key == ":":
            if not (at and words[at - 1].has(*cues)):
                return None
        elif word.has(Cue.LINK, Cue.ANY, Cue.DEGREE, *through):
            after_any |= word.has(Cue.ANY)
            after_verb |= word.has(Cue.VERB, Cue.REPORTS)
        elif word.has(Cue.BUT, Cue.SUBJECT, *NEGATIONS) or not (crossed or after_any):
            return None
    return None


def _reaches(words: Sequence[Word], at: int, term: Term, crossed: list[Cue | None]) -> bool:
    """Whether a cue carries over the commas and conjunctions between it and the term."""
    if all(separator is Cue.OR for separator in crossed):
        return True
    if words[at + 1].key == "," or words[at + 1].has(Cue.AND):
        return False  # "No, fever" is an answer and then a sign.
    if words[at].has(Cue.DENIES, Cue.UNKNOWN):
        following = words[term.last + 1 : term.last + 2]
        return not any(word.has(Cue.VERB, Cue.ONGOING) for word in following)
    return Cue.AND not in crossed and (crossed[0] is Cue.OR or _list_ends_in_or(words, term))


def _list_ends_in_or(words: Sequence[Word], term: Term) -> bool:
    following = words[term.last + 1 : term.last + REACH]
    if following and following[0].key != "," and not following[0].has(Cue.OR):
        return False
    for word in following:
        if word.has(Cue.OR):
            return not word.has(Cue.BUT)
        if word.key == "<n>" or word.has(Cue.AND, Cue.BUT, Cue.SUBJECT, Cue.VERB, *NEGATIONS):
            return False
    return False


def _is_cancelled(words: Sequence[Word], at: int) -> bool:
    """Whether a negation is undone, as in "has not stopped" and "cannot walk without"."""
    for word in reversed(words[max(at - NEAR, 0) : at]):
        if word.has(Cue.NOT, Cue.DENIES):
            return True
        if word.is_pause or word.has(Cue.AND, Cue.BUT, Cue.SUBJECT):
            break
        if word.sign and not word.has(Cue.LINK) and words[at].has(Cue.ENDED):
            break
    return False


def _verdict(words: Sequence[Word], term: Term) -> Cue | None:
    """A cue that follows the term: "was absent", ": no", "has gone", "were not assessed"."""
    following = words[term.last + 1 : term.last + REACH]
    before = words[max(term.first - REACH, 0) : term.first]
    is_label = not before or before[-1].is_pause
    in_list = plural = False
    for at, word in enumerate(following):
        plural |= word.has(Cue.PLURAL)
        if cue := next((cue for cue in _VERDICTS if word.has(cue)), None):
            rest = [later for later in following[at:] if not later.has(cue)]
            if in_list and not (plural and not _has_predicate(before)):
                return None
            if rest and rest[0].key == ":":
                return None  # It heads the next list.
            if at and following[at - 1].key == "," and rest and not rest[0].is_pause:
                return None
            came_back = cue is Cue.GONE and any(later.has(Cue.AGAIN) for later in rest)
            return None if came_back else cue
        if word.key == ":" or (word.key == "," and is_label and _is_verdict_next(following, at)):
            continue
        if word.key == "," or word.has(Cue.AND, Cue.OR):
            in_list, plural = True, False
        elif word.has(Cue.BUT, Cue.SUBJECT, *NEGATIONS) or not (in_list or word.has(Cue.LINK)):
            return None
    return None


def _is_verdict_next(following: Sequence[Word], at: int) -> bool:
    return at == 0 and len(following) > 1 and following[1].has(*_VERDICTS)


def _has_predicate(before: Sequence[Word]) -> bool:
    for word in reversed(before):
        if word.has(Cue.BUT):
            break
        if word.has(Cue.VERB, Cue.SUBJECT, Cue.REPORTS):
            return True
    return False


def _ended_later(words: Sequence[Word], term: Term) -> bool:
    """Whether the sign is said to be over, as in "she had a fever but it has gone"."""
    if term.is_danger or term.names_health:
        return False
    ended = False
    for word in words[term.last + 1 : term.last + REACH]:
        if word.has(Cue.AGAIN) or (word.sign and not ended):
            return False
        ended |= word.has(Cue.IT_IS_GONE)
    return ended


def _began_later(words: Sequence[Word], term: Term) -> bool:
    """Whether a denied sign has begun, as in "he was not drowsy yesterday but he is now"."""
    following = words[term.last + 1 : term.last + REACH]
    rest = list(dropwhile(lambda word: not (word.has(Cue.BUT) or word.sign), following))
    clause = list(takewhile(lambda word: not word.is_pause, rest[1:]))
    return (
        any(word.has(Cue.NOW) for word in clause)
        and rest[0].has(Cue.BUT)
        and all(w.has(Cue.NOW, Cue.YES, Cue.LINK, Cue.SUBJECT) and not w.sign for w in clause)
    )


def _is_qualified(words: Sequence[Word], term: Term) -> bool:
    """Whether only some of the sign is denied: "no high fever", "was drinking well before"."""
    before = words[max(term.first - NEAR, 0) : term.first]
    if (before and before[-1].has(Cue.DEGREE)) or _follows(words, term, Cue.QUALIFIER, Cue.EXCEPT):
        return True
    if any(word.has(Cue.DEGREE) for word in _gaps(words, term)):
        return True
    around = words[max(term.first - NEAR, 0) : term.last + NEAR]
    return term.names_health and any(word.has(Cue.FORMERLY) for word in around)


def _follows(words: Sequence[Word], term: Term, *cues: Cue) -> bool:
    for word in words[term.last + 1 : term.last + NEAR]:
        if word.has(*cues):
            return True
        if not word.has(Cue.LINK, Cue.NOT):
            break
    return False


def _gaps(words: Sequence[Word], term: Term) -> list[Word]:
    return [words[at] for at in range(term.first, term.last) if at not in term.own]
