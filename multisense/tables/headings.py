"""A column's heading as a field name, and whether it may be a slip for a known one."""

import re
from collections.abc import Collection

from rapidfuzz import fuzz, process

from multisense.tables.values import plain

_LEAST_LIKENESS = 78
"""Of 100. One wrong letter in five scores 80."""


def field_name(written: object) -> str:
    """`Age (months)` and `AGE-MONTHS` both give `age_months`."""
    text = plain(written)
    # Not \w, which would drop Devanagari's vowel signs.
    return "_".join(re.findall(r"(?:[^\W_]|[\u0900-\u0963])+", text)) or text


def spelt_like(name: str, known: Collection[str]) -> list[str]:
    """The known names, at most two, that `name` may be a misspelling of. The likest is first."""
    found = process.extract(
        name[:80], list(known), scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS, limit=2
    )
    return [match for match, _, _ in found]
