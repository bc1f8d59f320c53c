"""Suggests patients who were registered twice. A person decides; nothing merges by itself.

Each patient is compared only with near neighbours in a few sort orders (the sorted-neighbourhood
method), so the work grows with the number of patients, not with its square.
"""

import heapq
from collections.abc import Callable, Iterator

from msgspec import Struct
from rapidfuzz.distance import OSA
from sqlite_utils import Database

from multisense.records import names, projection
from multisense.records.ledger import decode_patient
from multisense.records.patient import Patient
from multisense.records.session import now

_NEIGHBOURS = 6
_SHORTEST_NAME_WITH_TYPO = 5
_EXACT_BIRTH_DAYS = 31
_ESTIMATED_BIRTH_DAYS = 92
_ESTIMATED_SHARE_OF_AGE = 0.2


class _Person(Struct, frozen=True, gc=False):
    id: str
    name: str
    sorted_name: str
    village: str
    number: str
    sex: str | None
    born: int
    """The day's ordinal, or 0."""
    leeway: float


# A typo near the start of a name moves it far in one order and hardly at all in the reverse.
# Keys are strings: sorting by tuples would hold the interpreter's lock, and so the window.
_ORDERS: tuple[Callable[[_Person], str], ...] = (
    lambda p: f"{p.number}\0{p.sorted_name}\0{p.born:07}",
    lambda p: f"{p.sorted_name}\0{p.born:07}",
    lambda p: f"{p.village}\0{p.sorted_name}\0{p.born:07}",
    lambda p: f"{p.village}\0{p.name}\0{p.born:07}",
    lambda p: f"{p.village}\0{p.name[::-1]}\0{p.born:07}",
    lambda p: f"{p.name[::-1]}\0{p.born:07}",
)


def likely(db: Database, limit: int) -> list[tuple[str, str]]:
    people = list(_people(db))
    doubts = {}
    for order in _ORDERS:
        ranked = sorted(people, key=order)
        for index, one in enumerate(ranked):
            for other in ranked[index + 1 : index + 1 + _NEIGHBOURS]:
                if (doubt := _doubt(one, other)) is not None:
                    doubts[min(one.id, other.id), max(one.id, other.id)] = doubt
    for one_id, other_id in db.execute("SELECT patient, other FROM links WHERE same = 0"):
        for a in projection.aliases(db, one_id):
            for b in projection.aliases(db, other_id):
                doubts.pop((a, b), None)
    return heapq.nsmallest(limit, doubts, key=lambda pair: (doubts[pair], pair))


def may_be_twins(one: Patient, other: Patient) -> bool:
    """Twins share a birthday and a home, and often all but a letter of their names."""
    if not (one.birth_date and other.birth_date):
        return False
    born_together = abs((one.birth_date - other.birth_date).days) <= _EXACT_BIRTH_DAYS
    return born_together and names.key(one.name) != names.key(other.name)


def _people(db: Database) -> Iterator[_Person]:
    today = now().toordinal()
    sql = "SELECT id, details, village_folded FROM patients ORDER BY id"
    for identifier, details, village in db.execute(sql):
        patient = decode_patient(details)
        name, number = names.fold(patient.name), names.key(patient.clinic_number)
        born = patient.birth_date.toordinal() if patient.birth_date else 0
        guessed = max(_ESTIMATED_BIRTH_DAYS, (today - born) * _ESTIMATED_SHARE_OF_AGE)
        leeway = guessed if patient.birth_estimated else _EXACT_BIRTH_DAYS
        if name or number:
            spellings = (names.key(name), "".join(sorted(name.split())))
            yield _Person(identifier, *spellings, village, number, patient.sex, born, leeway)


def _doubt(a: _Person, b: _Person) -> float | None:
    """Lower is likelier. None: these are two people."""
    same_number = bool(a.number) and a.number == b.number
    if not same_number and a.village and b.village and a.village != b.village:
        return None
    gap = abs(a.born - b.born) / max(a.leeway, b.leeway) if a.born and b.born else 1
    if gap > 1 or (a.sex and b.sex and a.sex != b.sex):
        return None
    typos = min(OSA.distance(a.name, b.name), OSA.distance(a.sorted_name, b.sorted_name))
    if same_number:
        return min(typos, 3) + gap - 3
    allowed = min(len(a.name), len(b.name)) >= _SHORTEST_NAME_WITH_TYPO
    if not (a.name and b.name) or typos > allowed:
        return None
    return typos + gap + (not a.village or not b.village) + bool(a.number and b.number)
