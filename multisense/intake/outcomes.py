"""A register's columns on what was done and what came of it, in any of the app's languages."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.language.catalogue import SHIPPED, translator
from multisense.tables.headings import field_name
from multisense.tables.values import is_blank, quoted, yes_or_no

DIAGNOSES = {
    "pneumonia": "Pneumonia",
    "other_lung_disease": "Another lung disease",
    "no_lung_disease": "No lung disease",
}
COURSES = {"recovered": "Recovered", "admitted": "Admitted to hospital", "died": "Died"}
ARRIVALS = {"arrived": "Arrived", "did_not_go": "Did not go", "unreachable": "Could not be reached"}
"""Each value with its label in the window, which a cell may hold instead."""
_ALSO = {"dead": "died", "death": "died", "deceased": "died", "cured": "recovered"}


def read_outcome(cell: object) -> tuple[str | None, str | None]:
    """The diagnosis and the course in a cell such as "pneumonia, died"."""
    words = [_ALSO.get(word, word) for word in _meanings(cell, DIAGNOSES | COURSES)]
    diagnoses, courses = ([w for w in words if w in kind] for kind in (DIAGNOSES, COURSES))
    if len(diagnoses) + len(courses) < len(words) or diagnoses[1:]:
        raise InputError(
            f"outcome cannot be {quoted(cell)}: write one of {', '.join(DIAGNOSES)}, "
            f"one of {', '.join(COURSES)}, or both."
        )
    return min(diagnoses, default=None), max(courses, key=list(COURSES).index, default=None)


def read_arrival(cell: object) -> str | None:
    words = list(_meanings(cell, ARRIVALS))
    if words[1:] or not ARRIVALS.keys() >= set(words):
        choices = ", ".join(ARRIVALS)
        raise InputError(f"referral_answer cannot be {quoted(cell)}: write one of {choices}.")
    return min(words, default=None)


def read_given(cell: object, protocol: Protocol) -> tuple[str, ...]:
    """The ids of the medicines in a cell such as "Amoxicillin + salbutamol"."""
    if yes_or_no(cell) is False or field_name(cell) in ("none", "nil"):
        return ()
    medicines = {medicine.id: medicine.name for medicine in protocol.medicines}
    words = tuple(dict.fromkeys(_meanings(cell, medicines)))
    if not medicines.keys() >= set(words):
        choices = ", ".join(medicines)
        raise InputError(f"treatment_given cannot be {quoted(cell)}: write any of {choices}.")
    return words


def _meanings(cell: object, labels: Mapping[str, str]) -> Iterator[str]:
    for part in () if is_blank(cell) else re.split("[,;+،]", str(cell)):
        if not is_blank(part):
            word = field_name(part)
            yield word if word in labels else _by_label(tuple(labels.items())).get(word, word)


@cache
def _by_label(labels: tuple[tuple[str, str], ...]) -> dict[str, str]:
    translators = [translator(language) for language in (*SHIPPED, "en")]
    return {field_name(each(label)): value for each in translators for value, label in labels}
