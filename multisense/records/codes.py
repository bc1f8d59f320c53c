"""The short code of a visit, which is the start of its id."""

import re

from sqlite_utils import Database

from multisense.records import names

_LENGTH = 8
_MISREAD = str.maketrans("oilsz", "01152")


def short(screening_id: str) -> str:
    return f"{screening_id[:4]}-{screening_id[4:_LENGTH]}".upper()


def screenings_with(db: Database, typed: str) -> dict[str, str]:
    """By id, the patient id of each visit with this code. Case, spaces and O for 0 are forgiven."""
    start = names.key(typed[:64]).translate(_MISREAD)
    if not re.fullmatch(f"[0-9a-f]{{{_LENGTH},32}}", start):
        return {}
    sql = "SELECT id, patient FROM events WHERE id BETWEEN ?1 AND ?1 || 'g' AND kind = 'screened'"
    return dict(db.execute(sql, (start,)).fetchall())
