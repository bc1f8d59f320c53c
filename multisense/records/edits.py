"""Merges the edits of a form field by field: a patient's details, an outcome, a referral.

An edit replaces only the values that its author's laptop had. Values that were given apart are
rivals: one stands, and the difference is a `Conflict` until somebody saves the field again.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from msgspec import Struct, structs

from multisense.records.events import (
    Arrival,
    Course,
    Details,
    Diagnosis,
    Event,
    Form,
    Merged,
    Outcome,
    Referral,
    Unmerged,
    facts,
    having,
)
from multisense.records.patient import Patient

About = Literal["patient", "outcome", "referral"]
_ESTIMATED = "birth_estimated"
"""It belongs to `birth_date`, and is never an edit's field of its own."""


class Claim(Struct, frozen=True):
    value: str
    author: str
    at: datetime


class Conflict(Struct, frozen=True):
    about: About
    screening: str | None
    field: str
    claims: tuple[Claim, ...]
    """The first one stands."""


class Edit(NamedTuple):
    event: Event
    form: Patient | Outcome | Referral
    fields: Sequence[str]
    replaces: frozenset[str]


class Standing(NamedTuple):
    """A form's edits, oldest first, and what they come to."""

    edits: list[Edit]
    values: dict[str, Any]
    conflicts: tuple[Conflict, ...]

    def to_store(self, given: Mapping[str, Any], current: Struct) -> tuple[str, ...]:
        """The given fields that change `current`, or that settle a conflict."""
        disputed = {conflict.field for conflict in self.conflicts}
        changed = differing(structs.replace(current, **given), current)
        return (*changed, *(name for name in given if name in disputed - {*changed}))

    def earlier(self, fields: Iterable[str]) -> tuple[str, ...]:
        """The events that a new edit of these fields replaces."""
        wanted = set(fields)
        return tuple(edit.event.id for edit in self.edits if wanted & {*edit.fields})


def details(history: Sequence[Event]) -> Standing:
    """From all of one person's events, in order."""
    undone = {fact.merge for fact in facts(history, Unmerged)}
    edits = (edit for edit, merge in _detail_edits(history) if merge not in undone)
    return _standing("patient", list(edits))


def outcome(history: Sequence[Event]) -> Standing:
    """From one screening's events. Format 1's form opened blank, so its blanks say nothing."""
    edits: list[Edit] = []
    for event, fact in having(history, Outcome):
        if fact.fields is None:
            own = frozenset(e.event.id for e in edits if e.event.laptop == event.laptop)
            edits.append(Edit(event, fact, differing(fact, Outcome(Diagnosis.UNKNOWN)), own))
        else:
            edits.append(_edit(event, fact, fact))
    return _standing("outcome", edits)


def referral(history: Sequence[Event]) -> Standing:
    return _standing("referral", [_edit(e, fact, fact) for e, fact in having(history, Referral)])


def differing(one: Struct, other: Struct) -> tuple[str, ...]:
    found = (name for name in one.__struct_fields__ if getattr(one, name) != getattr(other, name))
    return tuple(dict.fromkeys("birth_date" if name == _ESTIMATED else name for name in found))


def picked(form: Struct, fields: Iterable[str]) -> dict[str, Any]:
    values = {name: getattr(form, name) for name in fields}
    return values | ({_ESTIMATED: getattr(form, _ESTIMATED)} if "birth_date" in values else {})


def _edit(event: Event, fact: Form, form: Patient | Outcome | Referral) -> Edit:
    known = {*form.__struct_fields__} - {*Form.__struct_fields__}
    fields = [name for name in fact.fields or () if name in known]
    return Edit(event, form, fields, frozenset(fact.replaces))


def _detail_edits(history: Sequence[Event]) -> Iterator[tuple[Edit, str | None]]:
    """Each edit, and the merge that made it."""
    whole: list[Edit] = []
    merging: dict[str, str] = {}
    for event in history:
        if isinstance(fact := event.fact, Merged):
            merging[event.laptop] = event.id
        elif isinstance(fact, Details):
            merge = merging.pop(event.laptop, None)
            if fact.fields is None:
                whole.append(_worked_back(event, fact.patient, whole, merged=bool(merge)))
                yield whole[-1], merge
            else:
                yield _edit(event, fact, fact.patient), fact.merge


def _worked_back(event: Event, patient: Patient, earlier: list[Edit], *, merged: bool) -> Edit:
    """Format 1 stored all the details, and not what they were changed from.

    That is taken to be the most alike of the earlier ones, no older than this laptop's own last.
    Of equals it is the oldest, so that a doubtful case is reported as a conflict.
    """
    theirs = [edit for edit in earlier if edit.event.patient == event.patient]
    own = [edit for edit in theirs if edit.event.laptop == event.laptop]
    possible = theirs[theirs.index(own[-1]) if own else 0 :]
    possible = [edit for edit in possible if merged or edit.form != patient] or possible
    seen = sorted(possible, key=lambda edit: len(differing(patient, edit.form)))[:1]
    compared = [edit.form for edit in seen] or [Patient()]
    if merged:
        others = [edit for edit in earlier if edit.event.patient != event.patient]
        compared, seen = compared + [edit.form for edit in others], seen + others
    fields = dict.fromkeys(name for form in compared for name in differing(patient, form))
    replaces = frozenset(i for edit in seen + own for i in (edit.event.id, *edit.replaces))
    return Edit(event, patient, list(fields), replaces)


def _standing(about: About, edits: list[Edit]) -> Standing:
    values: dict[str, Any] = {}
    conflicts = []
    for field in dict.fromkeys(name for edit in edits for name in edit.fields):
        touching = [edit for edit in reversed(edits) if field in edit.fields]
        replaced = {identifier for edit in touching for identifier in edit.replaces}
        rivals = [edit for edit in touching if edit.event.id not in replaced] or touching
        rivals.sort(key=lambda edit: -_weight(edit, field))
        values |= picked(rivals[0].form, [field])
        claims: dict[str, Claim] = {}
        for edit in rivals:
            if _weight(edit, field) > 1:
                told = str(getattr(edit.form, field))
                claims.setdefault(told, Claim(told, edit.event.author, edit.event.at))
        if len(claims) > 1:
            screening = rivals[0].event.screening
            conflicts.append(Conflict(about, screening, field, tuple(claims.values())))
    return Standing(edits, values, tuple(conflicts))


def _weight(edit: Edit, field: str) -> int:
    """A death stands over any rival. A blank (0) or a guess (1) gives way without a conflict."""
    value = getattr(edit.form, field)
    if not value:
        return 0
    estimated = field == "birth_date" and getattr(edit.form, _ESTIMATED)
    if estimated or value is Diagnosis.UNKNOWN or value is Arrival.UNREACHABLE:
        return 1
    return 3 if value is Course.DIED else 2
