"""Sets aside what is not about this patient in this illness: advice, the past, other people."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise

from multisense.pathways.speech.findings.lexicon import DANGER_SIGNS, Cue
from multisense.pathways.speech.findings.words import Sentence, Word


class _Person(Enum):
    PATIENT = auto()
    SPEAKER = auto()
    CHILD = auto()
    DEPENDANT = auto()
    OTHER = auto()


class _Tie(Enum):
    """How a word is tied to the person whom it seems to be about."""

    DIRECT = auto()  # "Her brother has fits."
    DISTANT = auto()  # "Her brother held her during the fits."
    PRONOUN = auto()  # "My sister drove us. She has a cough."


def set_aside(sentences: Sequence[Sentence]) -> None:
    for sentence in sentences:
        _set_aside_advice(sentence)
        for clause in _clauses(sentence.words):
            _set_aside_past(clause)
    _set_aside_others(sentences)


def _set_aside_advice(sentence: Sentence) -> None:
    """Mark advice as no finding, as in "watch for fits" and "come back if she has fits"."""
    openers = (Cue.WARNING, Cue.IF) if sentence.has(Cue.ADVICE) else (Cue.WARNING,)
    inside = advised = False
    for before, word in pairwise([sentence.words[0], *sentence.words]):
        if word.has(*openers):
            inside = True
        elif word.has(Cue.BUT, Cue.NOW):
            inside = False
        elif word.has(Cue.SUBJECT) and not (before.is_pause or before.has(Cue.OR, *openers)):
            inside &= before.has(Cue.AND) and not advised
        advised |= word.has(Cue.ADVICE, Cue.WARNING)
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
    said = [(word, person, tie) for word, person, tie in _people(sentences) if word.sign]
    ill = [person for word, person, _ in said if word.sign != "risk_factor"]
    # Whoever is first said to be ill, of the speaker and their child, is the patient.
    first = next((person for person in ill if person in (_Person.SPEAKER, _Person.CHILD)), None)
    companion = {_Person.SPEAKER: _Person.CHILD, _Person.CHILD: _Person.SPEAKER, None: None}[first]
    others = {_Person.OTHER, _Person.DEPENDANT}
    if any(sentence.has(Cue.BROUGHT) for sentence in sentences) or (
        set(ill) == {_Person.DEPENDANT} and any(word.sign in DANGER_SIGNS for word, *_ in said)
    ):
        others.remove(_Person.DEPENDANT)
    # If all that is said hangs on a pronoun, that pronoun is the patient.
    has_rival = any(person not in others or tie is not _Tie.PRONOUN for _, person, tie in said)
    for word, person, tie in said:
        if person in others and (tie is _Tie.DIRECT or word.sign == "risk_factor"):
            word.set_aside = True
        elif word.sign not in DANGER_SIGNS:  # No danger sign is lost to a guess.
            word.set_aside |= person is companion or (person in others and has_rival)


def _people(sentences: Sequence[Sentence]) -> Iterator[tuple[Word, _Person, _Tie]]:
    """Each word with the person whom it is about."""
    meant_by_pronoun = _Person.PATIENT
    patient_is_third_person = asked_of_others = False
    speaker = None
    for sentence in sentences:
        if sentence.has(Cue.ASKS) or (sentence.speaker == "asker" and speaker != "asker"):
            asked_of_others = False
        speaker = sentence.speaker
        usual = _Person.OTHER if asked_of_others else _Person.PATIENT
        person = _Person.OTHER if sentence.has(Cue.FAMILY) else usual
        tie = _Tie.DISTANT if asked_of_others else _Tie.DIRECT
        named = None
        for before, word in pairwise([sentence.words[0], *sentence.words]):
            named, just_named = next((cue for cue in _NAMING if word.has(cue)), None), named
            # "From her brother" does not change the subject.
            if named and named is not just_named and not before.has(Cue.PREPOSITION):
                person, tie = _NAMING[named], _Tie.DIRECT
                if asked_of_others and person is _Person.CHILD:
                    person, tie = _Person.OTHER, _Tie.DISTANT
                patient_is_third_person |= person is _Person.CHILD or named is Cue.RELATIVE
                if person is _Person.CHILD or not (patient_is_third_person or named is Cue.SELF):
                    meant_by_pronoun = person
            elif word.has(Cue.PRONOUN) and not (named or asked_of_others):
                person, tie = meant_by_pronoun, _Tie.PRONOUN
                patient_is_third_person |= person is _Person.PATIENT
            elif word.has(Cue.BUT):
                person = usual = _Person.PATIENT
            elif word.has(Cue.REPORTS) or (word.has(Cue.SUBJECT) and not named):
                person = usual
            elif tie is _Tie.DIRECT and not (word.cues or word.sign):
                tie = _Tie.DISTANT
            yield word, person, tie
        # It holds for the reply: one sentence, or the whole turn where turns are tagged.
        asks = sentence.is_question and sentence.has(Cue.FAMILY, Cue.OTHER)
        asked_of_others = asks or (asked_of_others and speaker is not None)


_NAMING = {
    Cue.RELATIVE: _Person.OTHER,
    Cue.OTHER: _Person.OTHER,
    Cue.DEPENDANT: _Person.DEPENDANT,
    Cue.CHILD: _Person.CHILD,
    Cue.SELF: _Person.SPEAKER,
}
