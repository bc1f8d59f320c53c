"""What the learnt reader hears of each sign in one statement, and in which words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from multisense.pathways.speech.findings import examples as by_example
from multisense.pathways.speech.findings.encoder import Vectors
from multisense.pathways.speech.findings.reader import AFFIRMED, DENIED, Reader, Reading
from multisense.pathways.speech.findings.statements import Statement

SURE = 0.55
WORTH_ASKING = 0.2
SURELY_DENIED = 0.8
NOTHING = 0.08
"""Below this, the reader casts doubt on a sign that the rules affirm."""

SEVERE = "severe"
NO_SIGNS = (SEVERE, "other")
"""Outputs of the reader that are no question of the protocol."""
MOST_SHOWN = 7
"""Words on either side of the one that decided."""
_JOINS = frozenset(
    [
        ",",
        "،",
        "and",
        "but",
        "because",
        "et",
        "mais",
        "y",
        "pero",
        "e",
        "mas",
        "na",
        "lakini",
        "ila",
        "और",
        "लेकिन",
        "पर",
        "aur",
        "lekin",
        "par",
        "لكن",
        "ولكن",
    ]
)


@dataclass(slots=True)
class Heard:
    sign: str
    affirmed: float
    denied: float
    aside: float
    at: int
    """Where in the text the word that decided begins."""
    span: tuple[int, int]
    severe: bool = False
    ruled_aside: bool = False

    @property
    def is_worth_asking(self) -> bool:
        return self.affirmed >= WORTH_ASKING or self.denied >= SURELY_DENIED


def hear(
    reader: Reader,
    statement: Statement,
    reading: Reading,
    language: str,
    examples: Mapping[str, Sequence[str]],
) -> dict[str, Heard]:
    """By sign, leaving out those of which there is no trace."""
    words, clauses = statement.words, _clauses(statement)
    most = reading.signs.max(0)
    heard = {}
    for number in (most.max(1) >= NOTHING).nonzero()[0]:
        sign, (affirmed, denied, aside) = reader.signs[number], most[number].tolist()
        mark = AFFIRMED if affirmed >= min(denied, SURE) else DENIED
        peak = int(reading.signs[:, number, mark].argmax())
        clause = next((c for c in clauses if peak < c.stop), clauses[-1])
        peak = min(max(peak, clause.start), clause.stop - 1)
        first, last = max(clause.start, peak - MOST_SHOWN), min(clause.stop - 1, peak + MOST_SHOWN)
        span = words[first].start(), words[last].end()
        heard[sign] = Heard(sign, affirmed, denied, aside, words[peak].start(), span)
    if not statement.is_question and len(clauses) > 1:
        heard |= _drowned_out(reader, statement, clauses[1:], most)
    if "breathlessness" in heard and SEVERE in heard:
        heard["breathlessness"].severe = heard[SEVERE].affirmed >= SURE
    heard = {sign: each for sign, each in heard.items() if sign not in NO_SIGNS}
    for clause in clauses if examples else ():
        own = words[clause.start : clause.stop]
        scores = by_example.heard(reader, [w[0] for w in own], language, list(examples.values()))
        for sign, (affirmed, denied, aside) in zip(examples, scores.tolist(), strict=True):
            known = heard.get(sign)
            if max(affirmed, denied) > (max(known.affirmed, known.denied) if known else NOTHING):
                span = own[0].start(), own[-1].end()
                heard[sign] = Heard(sign, affirmed, denied, aside, span[0], span)
    return heard


def _drowned_out(
    reader: Reader, statement: Statement, clauses: list[range], most: Vectors
) -> dict[str, Heard]:
    """Signs that a clause affirms only when read alone. They are worth asking about, no more."""
    heard = {}
    for clause in clauses:
        own = statement.words[clause.start : clause.stop]
        alone = reader.read([word[0] for word in own]).signs[:, :, AFFIRMED].max(0)
        for number in ((alone >= SURE) & (most.max(1) < WORTH_ASKING)).nonzero()[0]:
            sign, span = reader.signs[number], (own[0].start(), own[-1].end())
            heard[sign] = Heard(sign, WORTH_ASKING, 0, 0, span[0], span)
    return heard


def _clauses(statement: Statement) -> list[range]:
    """The positions of the words between commas and conjunctions."""
    clauses, start = [], 0
    for at, word in enumerate(statement.words):
        if word[0].lower() in _JOINS and at > start:
            clauses.append(range(start, at))
            start = at + 1
        elif word[0].startswith("و") and at > start + 1:  # Arabic joins "and" to the next word.
            clauses.append(range(start, at))
            start = at
    rest = range(start, len(statement.words))
    return [*clauses, rest] if rest else clauses
