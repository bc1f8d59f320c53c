"""What the lexicons' rules make of a text in English, French, Spanish or Portuguese."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from multisense.clinical.signals import Finding
from multisense.pathways.speech.findings.lexicon import Cue, Kind, load
from multisense.pathways.speech.findings.negation import is_doubted
from multisense.pathways.speech.findings.questions import read, split_questions
from multisense.pathways.speech.findings.relevance import set_aside
from multisense.pathways.speech.findings.statements import Item
from multisense.pathways.speech.findings.terms import find_terms
from multisense.pathways.speech.findings.words import Sentence, Word, sentences

_VALUES = {"yes": Cue.YES, "no": Cue.NO, "unknown": Cue.UNSURE}


class Ruling(NamedTuple):
    sign: str
    finding: Finding | None
    start: int
    end: int
    severe: bool
    is_asked: bool
    is_hedged: bool


class Rules:
    """Of `text[start:end]`, which is in one language and holds these items of a form."""

    def __init__(
        self, text: str, start: int, end: int, language: str, items: Sequence[Item]
    ) -> None:
        self._lexicon = load(language)
        self._sentences: list[Sentence] = []
        for item in items:
            self._sentences += [*self._prose(text, start, item.start), *self._asked(text, item)]
            start = item.end
        self._sentences += self._prose(text, start, end)
        terms = list(find_terms(self._sentences, self._lexicon))
        set_aside(self._sentences)
        self.rulings = [
            Ruling(
                term.sign,
                finding,
                sentence.words[term.first].start,
                sentence.words[term.last].end,
                term.severe,
                sentence.is_question or sentence.speaker == "asker",
                is_doubted(sentence.words, term),
            )
            for sentence, term, finding in read(self._sentences, terms)
            # "Vomits" and "drinks" alone settle nothing, so the learnt reader may.
            if finding or sentence.is_question or term.kind not in (Kind.BROADER, Kind.ABILITY)
        ]

    def _prose(self, text: str, start: int, end: int) -> Iterator[Sentence]:
        for sentence in sentences(text, self._lexicon, start, end):
            yield from split_questions(sentence)

    def _asked(self, text: str, item: Item) -> Iterator[Sentence]:
        """A form's item is a question with its answer."""
        label = item.label
        words = [w for s in sentences(text, self._lexicon, label.start, label.end) for w in s.words]
        if words:
            yield Sentence(words, is_question=True)
            yield Sentence(
                [Word("<value>", item.end, item.end, {_VALUES[label.answer or "unknown"]})]
            )

    def about_others(self, heard: Sequence[tuple[str, int]]) -> list[bool]:
        """Whether each sign, heard at that position, is only asked about, past or another's."""
        placed = [(word, sentence) for sentence in self._sentences for word in sentence.words]
        if not placed:
            return [False] * len(heard)
        starts = [word.start for word, _ in placed]
        found = [placed[max(bisect_right(starts, at) - 1, 0)] for _, at in heard]
        for (word, _), (sign, _) in zip(found, heard, strict=True):
            word.sign = word.sign or sign
        set_aside(self._sentences)
        return [word.set_aside or sentence.is_question for word, sentence in found]
