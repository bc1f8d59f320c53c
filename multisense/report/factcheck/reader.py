"""Reads a text clause by clause, working out whom and what each part is about."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from multisense.report.evidence import SIGNS
from multisense.report.factcheck.claims import (
    EITHER,
    NOT,
    PATIENT,
    QUESTIONNAIRE,
    SIGNAL,
    SPEECH,
    UNCLEAR,
    Claim,
    Figure,
    is_age,
    item_claims,
)
from multisense.report.factcheck.clauses import VERBS, Item, clauses, is_state
from multisense.report.factcheck.words import Role, Word

_SOURCES = {Role.HEARD: SPEECH, Role.ASKED: QUESTIONNAIRE, Role.TOLD: EITHER}
_NOT_IN_A_SERIES = set(Role) - {Role.NUMBER, Role.AND, Role.COMMA, Role.BREAK, Role.CLOSE}
_DISCORDANT = Word(Role.QUALITY, "discordant")
_CONTINUE = (Role.SUBJECT, Role.HEARD, Role.ASKED)
_NEW_TOPIC = (Role.TRAIT, Role.GENERIC, Role.A)


@dataclass
class Reader:
    """Reads one text from its start, remembering what "it" and "which" may refer to."""

    _subjects: list[str] = field(default_factory=list)
    _shared: list[Word] = field(default_factory=list)
    _source: str | None = None
    _fresh: bool = True
    """No subject has been named in this sentence yet."""
    _first: list[str] = field(default_factory=list)

    def read(self, sentence: list[Word]) -> list[Claim | Figure]:
        self._shared, self._source, self._fresh = [], None, True
        self._first = [word.name for word in sentence if word.role is Role.SUBJECT][:1]
        traits = [Claim(PATIENT, w.name) for w in sentence if w.role in (Role.TRAIT, Role.TONE)]
        for place, word in enumerate(sentence):
            if word.role is Role.TONE and NOT in sentence[max(place - 3, 0) : place]:
                traits.append(UNCLEAR)  # "It is not serious."
        paired, rest = _respectively([word for word in sentence if word.role is not Role.TONE])
        claims = [*traits, *paired, *self._clauses(rest)]
        # In "apart from blood pressure, which was not measured", naming it claims no reading.
        lacking = {c.subject for c in claims if isinstance(c, Claim) and c.is_not_known}
        return [
            c
            for c in claims
            if c.subject in SIGNS or c.subject not in lacking or c != Claim(c.subject)
        ]

    def _clauses(self, words: list[Word]) -> Iterator[Claim | Figure]:
        for clause in clauses(words):
            yield from self._clause(clause)

    def _clause(self, clause: list[Item]) -> Iterator[Claim | Figure]:
        shared, source = self._shared_by(clause), self._attribute(clause)
        last_or = max((i for i, item in enumerate(clause) if Role.OR in item.links), default=-1)
        ends_in_and = len(clause) > 1 and last_or < 0 and Role.AND in clause[-1].links
        if ends_in_and and _is_plain_no(clause) and _is_bare(clause[-1]):
            yield UNCLEAR  # "No fever and convulsions" can be read both ways.
        named: list[str] = []
        for place, item in enumerate(clause):
            own = item.opening + item.closing
            lent = [w for w in shared if w.role in (Role.NOT, Role.QUALITY) and w not in own]
            if not own and place > last_or and _stands_alone(item, clause, last_or >= 0, lent):
                lent = []
            subjects = list(dict.fromkeys(item.names(Role.SUBJECT)))
            about = subjects + self._other_party(item) if subjects else self._implied(item)
            yield from item_claims(lent + item.words, about, source, elliptic=not subjects)
            named += subjects or [s for s in about if s != PATIENT]
            for follows, aside in item.asides:
                topic = follows or ([] if subjects else about) or [PATIENT]
                within = Reader(topic, _source=self._source, _fresh=False)
                yield from within._clauses(aside)
        if source != QUESTIONNAIRE and any(item.has(Role.HEARD) for item in clause):
            yield Claim(SPEECH)
        if named:
            self._subjects, self._fresh = named, False
            signals = [subject for subject in named if subject.startswith(SIGNAL)]
            self._source = signals[-1] if signals else self._source
        elif self._fresh and clause[0].has(Role.TRAIT):
            self._subjects, self._fresh = [PATIENT], False
        if shared or named:
            self._shared = shared

    def _shared_by(self, clause: list[Item]) -> list[Word]:
        """The verbs, negation and states that hold for all its items."""
        shared = clause[0].opening + clause[-1].closing
        if not shared and clause[0].has(*_CONTINUE) and Role.BREAK not in clause[0].links:
            shared = self._shared  # "Two inputs are missing: the X-ray and the cough sound."
        elif shared[-1:] == [NOT] and clause[-1].words[-1] == NOT:
            # "Fever was assessed, but wheeze was not."
            shared = shared + [Word(w.role, w.name) for w in self._shared if is_state(w)]
        elif Role.OR in clause[0].links and NOT in self._shared and NOT not in shared:
            shared = [NOT, *shared]  # "Nobody checked for wheeze or counted the breaths."
        return shared

    def _other_party(self, item: Item) -> list[str]:
        """What went before "which contradicts the form" or "they disagree about it"."""
        if _DISCORDANT in item.closing and item.words[-1].role is Role.IT:
            return self._subjects[-1:]
        if _DISCORDANT not in item.opening or self._fresh or item.words[0].role in _NEW_TOPIC:
            return []
        return [self._source] if item.has(Role.SCORE) and self._source else self._subjects[-1:]

    def _attribute(self, clause: list[Item]) -> str:
        """Who this clause says its signs come from."""
        for role, source in _SOURCES.items():
            if any(item.has(role) for item in clause):
                self._source = source
                return source
        start = clause[0].words[0].role if clause[0].words else None
        denial = start is Role.NOT and self._source == SPEECH and not clause[-1].closing
        if self._source and (start in VERBS or denial):
            return self._source  # "The account reports cough and denies fever."
        return EITHER if self._source in (SPEECH, EITHER) else QUESTIONNAIRE

    def _implied(self, item: Item) -> list[str]:
        """The subjects of an item that names none."""
        before = self._subjects if item.has(Role.IT) or not self._fresh else []
        qualities = item.names(Role.QUALITY)
        source = next((_SOURCES[r] for r in (Role.HEARD, Role.ASKED) if item.has(r)), None)
        if source:
            signs = [subject for subject in before if subject in SIGNS]
            return signs if signs and not item.has(Role.NUMBER, Role.SCORE) else [source]
        if item.has(Role.SCORE):
            leads = self._fresh and item.has(Role.WITH)  # "With a score of 0.9, the X-ray..."
            signals = [s for s in (self._first if leads else before) if s.startswith(SIGNAL)]
            return signals[-1:] or ["score"]
        if not item.has(Role.QUALITY, Role.NUMBER, Role.NOT, Role.IT):
            return []
        if item.has(Role.GENERIC):
            return item.names(Role.GENERIC)[:1]
        if "discordant" in qualities and not set(before) & set(SIGNS):
            return ["signals"]
        leader = next(word for word in item.words if word.role not in (Role.A, Role.WITH))
        if leader.role is Role.TRAIT or any(is_age(item.words, i) for i in range(len(item.words))):
            return [PATIENT]
        if item.has(Role.SINGULAR, Role.NUMBER) or not all(map(is_state, _qualities(item.words))):
            before = before[-1:]
        return before or (self._first if item.has(Role.NUMBER) else []) or [PATIENT]


def _qualities(words: list[Word]) -> list[Word]:
    return [word for word in words if word.role is Role.QUALITY]


def _respectively(words: list[Word]) -> tuple[list[Figure], list[Word]]:
    """Pairs "A and B scored 1 and 2", and returns the sentence without those numbers."""
    places = [place for place, word in enumerate(words) if word.role is Role.NUMBER]
    if len(places) > 1:
        start, end = places[0], places[-1] + 1
        subjects = [w.name for w in words[:start] if w.role is Role.SUBJECT][-len(places) :]
        between = {word.role for word in words[start : end + 1]}
        if len(subjects) == len(places) and not between & _NOT_IN_A_SERIES:
            numbers = [float(words[place].name) for place in places]
            return list(map(Figure, subjects, numbers)), words[:start] + words[end:]
    return [], words


def _stands_alone(item: Item, clause: list[Item], after_or: bool, lent: list[Word]) -> bool:
    """In "no fever, fast breathing and a cough for 3 days" only the fever is denied."""
    if any(map(is_state, lent)):
        return item.has(Role.NUMBER) and all(word.name != "discordant" for word in lent)
    return after_or or item.has(Role.NUMBER) or (_is_plain_no(clause) and not _is_bare(item))


def _is_plain_no(clause: list[Item]) -> bool:
    """It starts with "no", which reaches less far than "denies" or "without"."""
    opening = [word.role for word in clause[0].opening]
    return opening[-1:] == [Role.NOT] and opening[-2:] != [Role.WITH, Role.NOT]


def _is_bare(item: Item) -> bool:
    return not item.has(Role.NUMBER, Role.QUALITY, Role.A, *VERBS)
