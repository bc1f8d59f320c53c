"""A register's columns on what was done and what came of it, in any of the app's languages."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache

from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.language.catalogue import SHIPPED, translator
from multisense.message import Message, Value, say
from multisense.tables.headings import field_name
from multisense.tables.values import is_blank, quoted, read_yes_no, yes_or_no

DIAGNOSES = {
    "pneumonia": "Pneumonia",
    "other_lung_disease": "Another lung disease",
    "no_lung_disease": "No lung disease",
}
COURSES = {"recovered": "Recovered", "admitted": "Admitted to hospital", "died": "Died"}
ARRIVALS = {"arrived": "Arrived", "did_not_go": "Did not go", "unreachable": "Could not be reached"}
"""Each value with its label in the window, which a cell may hold instead."""
_ALSO = dict.fromkeys(("dead", "death", "deceased"), "died")
_ALSO |= dict.fromkeys(("cured", "well"), "recovered")
NOT_FINAL = ("referred", "improved", "improving", "better", "lost_to_follow_up")
"""What a register has under "Outcome" that says nothing of how the illness ended."""
_OTHER_TREATMENTS = (
    "none nil paracetamol pcm panadol ibuprofen ors zinc al act coartem artesunate "
    "vitamin_a albendazole mebendazole iron rutf"
)
"""Often in the same column. No antibiotic is among them: an unadvised one must not go unseen."""
_SHORT_NAMES = {"amoxicillin": "amox amoxy amoxil amoxycillin", "gentamicin": "genta gentamycin"}
_DOSAGE = re.compile(r"x?\d+(mg|ml|g|d)?|mg|ml|x|tabs?|dt|syrup|inj|im|od|bd|tds|stat|days?")


def read_outcome(cell: object, ignore: Collection[str] = ()) -> tuple[str | None, str | None]:
    """The diagnosis and the course in a cell such as "pneumonia, died"."""
    words = [_ALSO.get(w, w) for w in _meanings(cell, DIAGNOSES | COURSES) if w not in ignore]
    diagnoses, courses = ([w for w in words if w in kind] for kind in (DIAGNOSES, COURSES))
    if len(diagnoses) + len(courses) < len(words) or diagnoses[1:]:
        raise _refusal("outcome", cell, COURSES | DIAGNOSES)
    return min(diagnoses, default=None), max(courses, key=list(COURSES).index, default=None)


def read_referred(cell: object, outcome: object) -> bool:
    """Whether the cell says yes, or it or the outcome says "referred"."""
    if "referred" in (field_name(cell), *_meanings(outcome, {})):
        return True
    return not is_blank(cell) and read_yes_no("referral_made", cell)


def read_arrival(cell: object) -> str | None:
    words = list(_meanings(cell, ARRIVALS))
    if words[1:] or not ARRIVALS.keys() >= set(words):
        raise _refusal("referral_answer", cell, ARRIVALS)
    return min(words, default=None)


def read_given(cell: object, protocol: Protocol) -> tuple[str, ...]:
    """The ids of the protocol's medicines in a cell such as "Amox 250 mg + paracetamol"."""
    if is_blank(cell) or yes_or_no(cell) is False:
        return ()
    medicines = {medicine.id: medicine.name for medicine in protocol.medicines}
    known = dict.fromkeys(_OTHER_TREATMENTS.split(), "")
    known |= {n: m for m in medicines for n in _SHORT_NAMES.get(m, "").split()}
    known |= _by_label(tuple(medicines.items())) | {m: m for m in medicines}
    words = [known.get(w, known.get(_without_dosage(w), w)) for w in _meanings(cell, medicines)]
    if not medicines.keys() >= set(words) - {""}:
        raise _refusal("treatment_given", cell, medicines)
    return tuple(dict.fromkeys(filter(None, words)))


def _refusal(name: str, cell: object, labels: Mapping[str, str]) -> InputError:
    told: dict[str, Value] = {
        "value": quoted(cell),
        "choices": tuple(map(Message, labels.values())),
    }
    return InputError(say("{name} cannot be {value}. Choose from: {choices}.", name=name, **told))


def _without_dosage(name: str) -> str:
    return "_".join(word for word in name.split("_") if not _DOSAGE.fullmatch(word))


def _meanings(cell: object, labels: Mapping[str, str]) -> Iterator[str]:
    for part in () if is_blank(cell) else re.split("[,;+&،]| and ", str(cell)):
        if not is_blank(part):
            word = field_name(part)
            yield word if word in labels else _by_label(tuple(labels.items())).get(word, word)


@cache
def _by_label(labels: tuple[tuple[str, str], ...]) -> dict[str, str]:
    translators = [translator(language) for language in (*SHIPPED, "en")]
    return {field_name(each(label)): value for each in translators for value, label in labels}
