"""The phrases of a sentence that name a sign."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from multisense.pathways.speech.findings.lexicon import DANGER_SIGNS, Kind, Lexicon
from multisense.pathways.speech.findings.words import Sentence

# How many sentences later "it was 39" still refers to the temperature.
TOPIC_LASTS = 2
_PRECEDENCE = {kind: rank for rank, kind in enumerate(Kind)}


@dataclass(frozen=True, slots=True)
class Term:
    sign: str
    kind: Kind
    own: tuple[int, ...]
    """The positions of the phrase's words in the sentence, without those in its gaps."""
    severe: bool

    @property
    def first(self) -> int:
        return self.own[0]

    @property
    def last(self) -> int:
        return self.own[-1]

    @property
    def is_danger(self) -> bool:
        return self.sign in DANGER_SIGNS or self.severe

    @property
    def names_health(self) -> bool:
        """Whether it is the phrase's negation that affirms the sign, as with "drinks well"."""
        return self.kind in (Kind.OPPOSITE, Kind.ABILITY)


def find_terms(sentences: list[Sentence], lexicon: Lexicon) -> Iterator[list[Term]]:
    """Each sentence's terms, in order. Marks their words."""
    raised: dict[tuple[str, Kind], int] = {}
    for number, sentence in enumerate(sentences):
        matches: dict[str, list[tuple[Kind, tuple[int, ...]]]] = defaultdict(list)
        for (sign, kind), own in lexicon.signs.find([word.key for word in sentence.words]):
            if kind in (Kind.TOPIC, Kind.OFF_TOPIC):
                raised[sign, kind] = number
            else:
                matches[sign].append((kind, own))
        recent = {topic for topic, when in raised.items() if number - when <= TOPIC_LASTS}
        terms = [term for sign in matches for term in _choose(sign, matches[sign], recent)]
        for term in terms:
            for at in term.own:
                sentence.words[at].sign = term.sign
        yield sorted(terms, key=lambda term: term.first)


def _choose(
    sign: str, matches: list[tuple[Kind, tuple[int, ...]]], recent: set[tuple[str, Kind]]
) -> Iterator[Term]:
    """The leftmost, longest phrases that are not part of a false friend."""
    false = {at for kind, own in matches if kind is Kind.FALSE_FRIENDS for at in own}
    matches = [(kind, own) for kind, own in matches if not false.issuperset(own)]
    severe = {at for kind, own in matches if kind is Kind.SEVERE for at in own}
    reached = -1
    for kind, own in sorted(matches, key=lambda m: (m[1][0], -m[1][-1], _PRECEDENCE[m[0]])):
        term = Term(sign, kind, own, not severe.isdisjoint(own))
        if kind is Kind.ON_TOPIC and (sign, Kind.TOPIC) not in recent:
            continue
        if term.names_health and (sign, Kind.OFF_TOPIC) in recent:
            continue
        if term.first > reached:
            reached = term.last
            yield term
