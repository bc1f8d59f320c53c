"""Splits a sentence into clauses: lists of items that share one verb, negation or state.

"She has cough and fever, and wheeze and stridor were not assessed" has four items. The first
opens a clause and the last closes one, and each of the two between belongs to its neighbour.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from multisense.report.factcheck.words import Role, Word

STATES = frozenset(
    {"assessed", "provided", "needed", "unsettled", "used", "refused", "out_of_scope", "discordant"}
)
"""Qualities that hold for a whole list. The others, such as "severe", hold for one item."""

VERBS = (Role.VERB, Role.SINGULAR, Role.PLURAL)
_PLURAL = Word(Role.PLURAL)
_LINKS = (Role.AND, Role.OR, Role.COMMA, Role.COLON, Role.BREAK)


@dataclass
class Item:
    """The words between two conjunctions or marks."""

    links: set[Role]
    """What joins it to the item before."""
    words: list[Word] = field(default_factory=list)
    asides: list[tuple[list[str], list[Word]]] = field(default_factory=list)
    """What it says in brackets, each with the subject that it follows, if any."""

    def has(self, *roles: Role) -> bool:
        return any(word.role in roles for word in self.words)

    def names(self, role: Role) -> list[str]:
        return [word.name for word in self.words if word.role is role]

    @property
    def opening(self) -> list[Word]:
        return [word for word in self.words[: self._first_subject] if _is_shared(word)]

    @property
    def closing(self) -> list[Word]:
        rest = self.words[self._first_subject :]
        # In "breathing and temperature are normal", both are.
        plural = rest.index(_PLURAL) if _PLURAL in rest and not self.has(Role.NUMBER) else len(rest)
        return [
            word
            for place, word in enumerate(rest)
            if _is_shared(word) or (place > plural and word.role is Role.QUALITY)
        ]

    @property
    def _first_subject(self) -> int:
        roles = [word.role for word in self.words]
        return roles.index(Role.SUBJECT) if Role.SUBJECT in roles else len(roles)


def is_state(word: Word) -> bool:
    return word.role is Role.QUALITY and word.name in STATES


def clauses(words: list[Word]) -> Iterator[list[Item]]:
    run: list[Item] = []
    for item in _join_labels(_items(words)):
        starts = item.opening or item.links & {Role.BREAK, Role.COLON} or not item.has(Role.SUBJECT)
        if run and (starts or run[-1].closing or not run[-1].has(Role.SUBJECT)):
            yield from _divide(run)
            run = []
        run.append(item)
    if run:
        yield from _divide(run)


def _is_shared(word: Word) -> bool:
    return word.role in (*VERBS, Role.NOT, Role.WITH) or is_state(word)


def _items(words: list[Word]) -> list[Item]:
    items = [Item(set())]
    remaining = iter(words)
    for word in remaining:
        item = items[-1]
        if word.role is Role.OPEN:
            aside = list(takewhile(lambda inner: inner.role is not Role.CLOSE, remaining))
            item.asides.append((item.names(Role.SUBJECT)[-1:], aside))
        elif word.role in _LINKS and not item.words:
            item.links.add(word.role)
        elif word.role in _LINKS:
            items.append(Item({word.role}))
        elif word.role is Role.WITH and item.has(Role.SUBJECT, Role.QUALITY, Role.NOT):
            items.append(Item({Role.BREAK}, [word]))
        elif word.role is Role.SUBJECT and (start := _second_clause(item, word)):
            items.append(Item({Role.BREAK}, [*item.words[start:], word]))
            del item.words[start:]
        elif word.role is Role.QUALITY and _ends_in_the_patient(item):
            items.append(Item({Role.BREAK}, [item.words.pop(), word]))
        else:
            item.words.append(word)
    return [item for item in items if item.words or item.asides]


def _ends_in_the_patient(item: Item) -> bool:
    """As in "confusion puts her [in the URGENT band]"."""
    return (
        item.has(Role.SUBJECT)
        and Word(Role.VERB) in item.closing
        and item.words[-1].role is Role.TRAIT
    )


def _second_clause(item: Item, subject: Word) -> int | None:
    """Where "[a girl with] fever has no wheeze" divides: at a verb between two subjects."""
    if subject in item.words or "discordant" in item.names(Role.QUALITY):
        return None
    roles = [word.role for word in item.words]
    if Role.SUBJECT not in roles:
        return None
    after = len(roles) - roles[::-1].index(Role.SUBJECT)
    verb = next((i for i in range(after, len(roles)) if roles[i] in (*VERBS, Role.NOT)), None)
    # In "fever was not assessed as a danger sign" the negation stays with what it follows.
    return None if any(map(is_state, item.words[after:])) else verb


def _join_labels(items: list[Item]) -> list[Item]:
    """A colon joins "Not assessed: wheeze" and "Wheeze: absent" into one item."""
    joined: list[Item] = []
    for item in items:
        if joined and Role.COLON in item.links:
            label = joined[-1]
            heads = not label.has(Role.SUBJECT, Role.NUMBER, Role.IT) and not item.opening
            if heads or not (item.has(Role.SUBJECT, Role.IT, Role.HEARD) or label.closing):
                label.words += item.words
                label.asides += item.asides
                continue
        joined.append(item)
    return joined


def _divide(run: list[Item]) -> Iterator[list[Item]]:
    """A run that is opened by one verb and closed by another is two clauses."""
    first, last = run[0], run[-1]
    neither_nor = Role.OR in last.links and not first.has(*VERBS, Role.WITH)
    if len(run) == 1 or not first.opening or not last.closing or neither_nor:
        yield run
        return
    ends = [i for i, item in enumerate(run) if i and item.links & {Role.AND, Role.OR}]
    pauses = [i for i in ends[:-1] if Role.COMMA in run[i].links]
    if last.has(Role.SINGULAR) or len(run) == 2 or not ends:
        start = len(run) - 1
    elif pauses:
        start = pauses[-1]
    else:
        start = min(ends[0] + 1, len(run) - 2)
    yield from (run[:start], run[start:])
