"""Finds the questions in a conversation, and what their answers say of each sign."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, takewhile

from multisense.clinical.signals import Finding
from multisense.pathways.speech.findings.lexicon import Cue
from multisense.pathways.speech.findings.negation import (
    COUNT_ONCE_OVER,
    NEAR,
    NEGATIONS,
    REACH,
    is_doubted,
    meaning,
    polarity,
    stated,
)
from multisense.pathways.speech.findings.terms import Term
from multisense.pathways.speech.findings.words import Sentence, Word

# A word that is part of two kinds of answer counts as the earlier.
_ANSWERS = (
    Cue.UNSURE,
    Cue.BARELY,
    Cue.SOMEWHAT,
    Cue.NO,
    Cue.CONTRARY,
    Cue.YES,
    Cue.WELL,
    Cue.AGREED,
)


def split_questions(sentence: Sentence) -> Iterator[Sentence]:
    """Part questions from answers where punctuation does not: "any fever no any cough yes"."""
    words = sentence.words
    start, at_opening = 0, True
    asking = has_asked = has_verb = governed = False
    for at, word in enumerate(words):
        if asking:
            is_tag = sentence.is_question and at == len(words) - 1
            turns = _begins_answer(words, at) and not is_tag and sentence.speaker != "asker"
        else:
            may_ask = at_opening or (has_asked and not words[at - 1].has(Cue.LINK, *NEGATIONS))
            turns = word.has(Cue.ASKS) and may_ask and (sentence.is_question or not governed)
            # "Chest pain, any cough?" and "you have a cough, do you?" are one question each.
            if sentence.is_question and at > start:
                turns &= (has_verb or not word.has(Cue.ANY)) and at < len(words) - 2
        if turns:
            if part := _trimmed(words[start:at]):
                yield Sentence(part, sentence.speaker, asking)
            start, asking, has_asked, governed = at, not asking, True, False
        has_verb |= word.has(Cue.VERB, Cue.SUBJECT)
        governed |= word.has(Cue.IF, Cue.WARNING, *NEGATIONS) and not word.has(Cue.NO)
        at_opening = word.is_pause or (at_opening and word.has(Cue.LEAD_IN, Cue.NO))
    yield Sentence(words[start:], sentence.speaker, asking or sentence.is_question)


def _begins_answer(words: Sequence[Word], at: int) -> bool:
    word, before = words[at], words[at - 1]
    is_bare = word.has(Cue.NO, Cue.YES) and word.has(Cue.LEAD_IN, Cue.NOT)
    return is_bare and not before.has(Cue.OR, Cue.LINK, Cue.SUBJECT, Cue.NO, Cue.YES)


def _trimmed(words: list[Word]) -> list[Word]:
    return words[:-1] if words and words[-1].is_pause else words


def read(
    sentences: Sequence[Sentence], terms: Sequence[list[Term]]
) -> Iterator[tuple[Sentence, Term, Finding | None]]:
    """Every term with its finding, in order."""
    waiting: list[int] = []
    for at, sentence in enumerate(sentences):
        is_reply = sentence.speaker == "teller" and waiting and _asker(sentences[waiting[0]])
        if waiting and (is_reply or not (sentence.is_question or _asker(sentence))):
            yield from _answered(sentences, terms, waiting, at)
            waiting = []
        if sentence.is_question or _asker(sentence):
            waiting.append(at)
        else:
            for term in terms[at]:
                yield sentence, term, _said(sentence, term)
    yield from _answered(sentences, terms, waiting, None)


def _asker(sentence: Sentence) -> bool:
    return sentence.speaker == "asker"


def _said(sentence: Sentence, term: Term) -> Finding | None:
    return None if _is_set_aside(sentence, term) else stated(sentence.words, term)


def _is_set_aside(sentence: Sentence, term: Term) -> bool:
    return sentence.words[term.last].set_aside


def _answered(
    sentences: Sequence[Sentence], terms: Sequence[list[Term]], waiting: list[int], at: int | None
) -> Iterator[tuple[Sentence, Term, Finding | None]]:
    """The findings of a run of questions, given the position of the reply."""
    # An answer belongs to the last question, with any that "or chills?" or the like continues.
    last = len(waiting) - 1
    while last > 0 and _continues(sentences[waiting[last]], sentences[waiting[last - 1]]):
        last -= 1
    asked = [word for number in waiting[last:] for word in sentences[number].words]
    asked_signs = {term.sign for number in waiting[last:] for term in terms[number]}
    reply = [] if at is None else sentences[at].words[:REACH]
    answer = _answer(reply, asked)
    if at is not None and any(later.has(Cue.CONTRARY) for later in sentences[at : at + 2]):
        answer = Cue.CONTRARY if answer is Cue.NO else answer  # "No. Actually, yes."
    is_choice = any(word.has(Cue.OR) or word.key == "," for word in _after_opening(asked))
    chose = is_choice and _picks_an_item(reply, asked)
    is_unclear = is_choice and len(asked_signs) > 1 and not any(w.has(Cue.AND) for w in asked)
    is_unclear &= not any(word.has(Cue.YES) and word.has(Cue.PLURAL) for word in reply)  # "Both."
    for rank, number in enumerate(waiting):
        question = sentences[number]
        is_query = question.is_question or not question.has(Cue.VERB, Cue.SUBJECT)
        for term in terms[number]:
            given = answer
            in_one_breath = _asker(question) and question.is_question and not term.is_danger
            if rank < last and not (answer is Cue.NO and in_one_breath):
                given = None
            if given in (Cue.YES, Cue.SOMEWHAT) and (chose or (is_unclear and not term.is_danger)):
                given = None
            observes = _observes(question, term)
            finding: Finding | None = None
            if _is_set_aside(question, term) or is_doubted(question.words, term):
                pass
            elif _is_presumed(question, term, was_answered=bool(reply), answer=given):
                finding = "affirmed" if _said(question, term) == "affirmed" else None
            elif (observes and given not in (Cue.NO, Cue.UNSURE)) or (
                given is None and _precedes_the_question(question, term)
            ):
                finding = _said(question, term)
            elif given and (is_query or observes) and _bears_on(question.words, term, given):
                finding = _meant(question, term, given)
            yield question, term, finding


def _continues(sentence: Sentence, before: Sentence) -> bool:
    if sentence.words[0].has(Cue.OR):
        return True
    if any(word.sign for word in sentence.words):
        return False
    if _asker(sentence) and before.is_question and not sentence.has(Cue.VERB, Cue.SUBJECT):
        return True
    return all(word.is_pause or word.has(Cue.FOLLOW_UP, Cue.LEAD_IN) for word in sentence.words)


def _after_opening(words: Sequence[Word]) -> Sequence[Word]:
    return words[next((at for at, w in enumerate(words) if w.sign or w.has(Cue.ASKS)), 0) :]


def _answer(reply: Sequence[Word], asked: Sequence[Word]) -> Cue | None:
    """The last of the answering words that open a reply, as in "yeah, no"."""
    answer = None
    for word in reply:
        if answer is Cue.NO and word.has(Cue.SUBJECT):
            break
        if cue := next((cue for cue in _ANSWERS if word.has(cue)), None):
            # "No, just a little tired" and "yes, fine" keep their first word.
            adds = cue in (Cue.WELL, Cue.AGREED) or (answer is Cue.NO and cue is Cue.SOMEWHAT)
            answer = answer if answer and adds else cue
        elif not (word.is_pause or word.has(Cue.LEAD_IN)):
            break
    if answer is Cue.NO and any(word.has(Cue.UNSURE) for word in reply):
        return Cue.UNSURE
    if answer is not Cue.NO and any(word.set_aside and not word.sign for word in reply[:NEAR]):
        return Cue.UNSURE  # "Yes, last year."
    return answer or _echo(reply, asked)


def _echo(reply: Sequence[Word], asked: Sequence[Word]) -> Cue | None:
    """A denial in the question's own words: "no pain", "she has not had any", "no puede"."""
    own = {word.key for word in asked if word.sign}
    negated = False
    for word in reply:
        if word.is_pause or word.has(Cue.BUT):
            if negated:
                break
        elif word.has(Cue.NOT):
            negated = True
        elif word.sign or not (
            word.key in own or word.has(Cue.LINK, Cue.ANY, Cue.SUBJECT, Cue.LEAD_IN, Cue.FOLLOW_UP)
        ):
            return None
    return Cue.NO if negated else None


def _picks_an_item(reply: Sequence[Word], asked: Sequence[Word]) -> bool:
    """Whether the reply names what it says yes to, and so speaks for itself."""
    items = {word.key for word in asked if not (word.cues or word.is_pause or word.sign)}
    signs = {word.sign for word in asked if word.sign}
    return any(word.key in items or word.sign in signs for word in reply)


def _is_presumed(question: Sentence, term: Term, *, was_answered: bool, answer: Cue | None) -> bool:
    """Whether the question takes the sign for granted, as in "is the cough dry?"."""
    before = question.words[max(term.first - 2 * NEAR, 0) : term.first]
    clause = list(takewhile(lambda w: not (w.is_pause or w.has(Cue.ANY)), reversed(before)))
    if any(word.has(Cue.WHY) for word in clause):
        return True
    is_heard = was_answered or question.speaker == "teller"
    if not is_heard or term.names_health or polarity(question.words, term).ended:
        return False
    if question.is_question and any(word.has(Cue.PRESUMES) for word in clause):
        return answer is not Cue.NO
    # The article may be that of "this dry cough and fever".
    earlier = dropwhile(lambda word: word.sign or word.has(Cue.DEGREE, Cue.AND), clause)
    openings = (question.words[term.first], *islice(earlier, 1))
    if not any(word.has(Cue.DEFINITE) and not word.has(Cue.LINK) for word in openings):
        return False
    # "Her chest hurts" presumes nothing, and "and the fever?" may well be answered with no.
    is_noun = any(question.words[at].has(Cue.NOUN) for at in term.own)
    is_bare = term.last == len(question.words) - 1 and all(
        word.has(Cue.LEAD_IN, Cue.DEFINITE, Cue.ASKS, Cue.LINK, Cue.SUBJECT) for word in before
    )
    return is_noun and not (is_bare and answer is Cue.NO)


def _observes(sentence: Sentence, term: Term) -> bool:
    """Whether the asker says it of the patient, as in "I can see her ribs pulling in"."""
    near = sentence.words[max(term.first - REACH, 0) : term.last + NEAR]
    supposed = any(word.has(Cue.IF) for word in near[: min(term.first, REACH)])
    return not (sentence.is_question or supposed) and any(word.has(Cue.OBSERVES) for word in near)


def _precedes_the_question(question: Sentence, term: Term) -> bool:
    """Whether the sign is stated before the asking, as in "she had a fit, is that serious?"."""
    before = question.words[max(term.first - REACH, 0) : term.first]
    after = question.words[term.last : term.last + REACH]
    rest = list(dropwhile(lambda word: word.key != ",", after))
    return (
        (not _asker(question) or any(word.has(Cue.OBSERVES) for word in before))
        and len(rest) > 2
        and not any(word.sign or word.has(Cue.OR, Cue.FOLLOW_UP) for word in rest[:2] + rest[-2:])
        and not any(word.has(Cue.ASKS) for word in before)
        and any(word.has(Cue.VERB, Cue.SUBJECT, Cue.CHILD) for word in before)
    )


def _bears_on(words: Sequence[Word], term: Term, answer: Cue) -> bool:
    """To "did you take anything for fever?", yes implies a fever and no says nothing of it."""
    if answer is Cue.YES and not term.names_health:
        return True
    passes = (Cue.LINK, Cue.SUBJECT, Cue.DEFINITE, Cue.DEGREE, Cue.CHILD, Cue.LEAD_IN, *NEGATIONS)
    for word in reversed(words[max(term.first - REACH, 0) : term.first]):
        if word.is_pause or word.has(Cue.ASKS, Cue.ANY, Cue.OR, Cue.AND):
            break
        if not word.has(*passes):
            return False
    return True


def _meant(question: Sentence, term: Term, answer: Cue) -> Finding | None:
    words = question.words
    asked = polarity(words, term)
    if answer is Cue.UNSURE or (answer is Cue.SOMEWHAT and term.names_health):
        return None
    if asked.ended and term.sign in COUNT_ONCE_OVER:
        return "affirmed"
    if answer is Cue.WELL:
        return meaning(words, term, holds=True) if term.names_health else None
    if answer is Cue.BARELY:
        return meaning(words, term, holds=not term.names_health)
    if not (asked.negated or any(words[at].has(Cue.NOT) for at in term.own)):
        return meaning(words, term, holds=asked.holds == (answer is not Cue.NO))
    # To "no fever?", no agrees. Yes may mean either, so it is read as the sign.
    if answer is Cue.CONTRARY:
        return meaning(words, term, holds=not asked.holds)
    if answer in (Cue.NO, Cue.AGREED) or (answer is Cue.YES and not question.is_question):
        return meaning(words, term, holds=asked.holds)
    return meaning(words, term, holds=not term.names_health)
