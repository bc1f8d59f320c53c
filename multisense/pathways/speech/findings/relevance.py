"""Sets aside what is not about this patient in this illness: advice, the past, other people."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from multisense.pathways.speech.findings.lexicon import DANGER_SIGNS, Cue
from multisense.pathways.speech.findings.words import Sentence, Word


class _Person(Enum):
    PATIENT = auto()
    SPEAKER = auto()
    CHILD = auto()
    DEPENDANT = auto()
    OTHER = auto()


def set_aside(sentences: Sequence[Sentence]) -> None:
    for sentence in sentences:
        _set_aside_advice(sentence)
        for clause in _clauses(sentence.words):
            _set_aside_past(clause)
    _set_aside_others(sentences)


def _set_aside_advice(sentence: Sentence) -> None:
    """As in "watch for fits" and "come back if she cannot drink"."""
    openers = (Cue.WARNING, Cue.IF) if sentence.has(Cue.ADVICE) else (Cue.WARNING,)
    inside = advised = after_and = False
    for word in sentence.words:
        if word.has(*openers):
            inside = True
        elif word.has(Cue.BUT, Cue.NOW) or (advised and after_and and word.has(Cue.SUBJECT)):
            inside = False
        advised |= word.has(Cue.ADVICE, Cue.WARNING)
        after_and = word.has(Cue.AND)
        word.set_aside |= inside


def _clauses(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    start, has_subject, has_content = 0, False, False
    for at, word in enumerate(words):
        joined = at > 0 and (words[at - 1].key == "," or words[at - 1].has(Cue.AND))
        dated = at > 1 and words[at - 2].has(Cue.PAST, Cue.NOW)
        new_subject = word.has(Cue.SUBJECT) and not word.has(Cue.PAST)
        if (
            word.has(Cue.BUT)
            or (new_subject and has_subject)
            or (joined and has_content and (new_subject or dated or word.has(Cue.VERB, Cue.NOW)))
        ):
            yield words[start:at]
            start, has_subject, has_content = at, False, False
        if not word.has(Cue.PAST):
            has_subject |= new_subject
            has_content |= new_subject or word.has(Cue.VERB) or word.sign is not None
    yield words[start:]


def _set_aside_past(clause: Sequence[Word]) -> None:
    cues = {cue for word in clause for cue in word.cues}
    if Cue.PAST in cues and cues.isdisjoint((Cue.ONGOING, Cue.NOW, Cue.AGAIN)):
        for word in clause:
            word.set_aside |= word.sign != "risk_factor"  # A chronic disease does not pass.


def _set_aside_others(sentences: Sequence[Sentence]) -> None:
    said_of = [(word, person) for word, person in _people(sentences) if word.sign]
    people = [person for word, person in said_of if word.sign != "risk_factor"]
    # Whoever is first said to be ill, of the speaker and their child, is the patient.
    first = next((person for person in people if person in (_Person.SPEAKER, _Person.CHILD)), None)
    companion = {_Person.SPEAKER: _Person.CHILD, _Person.CHILD: _Person.SPEAKER, None: None}
    of_dependant = any(sentence.has(Cue.BROUGHT) for sentence in sentences) or (
        set(people) == {_Person.DEPENDANT} and any(w.sign in DANGER_SIGNS for w, _ in said_of)
    )
    for word, person in said_of:
        word.set_aside |= (
            person is _Person.OTHER
            or (person is _Person.DEPENDANT and not of_dependant)
            # That is a guess, and no danger sign is lost to it.
            or (person is companion[first] and word.sign not in DANGER_SIGNS)
        )


def _people(sentences: Sequence[Sentence]) -> Iterator[tuple[Word, _Person]]:
    """Each word with the person whom it is about."""
    meant_by_pronoun = _Person.PATIENT
    patient_is_third_person = asked_of_others = False
    for sentence in sentences:
        person = _Person.OTHER if asked_of_others else _Person.PATIENT
        named = before = None
        if sentence.has(Cue.FAMILY):
            person = _Person.OTHER
        for word in sentence.words:
            # "From her brother" names nobody new; nor does the "brother" that follows its "her".
            is_object = before is not None and before.has(Cue.PREPOSITION)
            continues = named is not None and word.has(named)
            named = next((cue for cue in _NAMING if word.has(cue)), None)
            if named and not is_object and not continues:
                person = _NAMING[named]
                if asked_of_others and person is not _Person.SPEAKER:
                    person = _Person.OTHER
                patient_is_third_person |= person is _Person.CHILD or named is Cue.RELATIVE
                if person is _Person.CHILD or not (patient_is_third_person or named is Cue.SELF):
                    meant_by_pronoun = person
            elif word.has(Cue.PRONOUN) and not named and not asked_of_others:
                person = meant_by_pronoun
                patient_is_third_person |= person is _Person.PATIENT
            elif word.has(Cue.BUT, Cue.REPORTS) or (word.has(Cue.SUBJECT) and not named):
                person = _Person.OTHER if asked_of_others else _Person.PATIENT
            yield word, person
            before = word
        asked_of_others = sentence.is_question and sentence.has(Cue.FAMILY, Cue.OTHER)


_NAMING = {
    Cue.RELATIVE: _Person.OTHER,
    Cue.OTHER: _Person.OTHER,
    Cue.DEPENDANT: _Person.DEPENDANT,
    Cue.CHILD: _Person.CHILD,
    Cue.SELF: _Person.SPEAKER,
}
