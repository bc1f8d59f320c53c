"""Tells the language of each statement, and which may be in none that is read."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from multisense.pathways.speech.findings.reader import Reading
from multisense.pathways.speech.findings.statements import Statement

OTHER = "other"
STAYS = 4.0
"""Log odds by which a statement is taken to be in the language of the whole account."""
# The reader has met few other languages, so modest odds count, given some strange spelling.
SURELY_OTHER, PERHAPS_OTHER = -2.0, -4.5
STRANGE = 0.1
_OTHER_ALPHABET = re.compile(
    r"[^\W\d_a-zA-Z\u00aa-\u02ff\u0600-\u06ff\u0900-\u097f\u1e00-\u1eff\ufb00-\ufeff]{2}"
)


class Languages(NamedTuple):
    main: str | None
    """None if nothing can be read and no language was given."""
    each: list[str]
    unread: list[tuple[int, int]]
    """The statements that are, or may be, wholly or partly in another language."""


def detect(
    said: Sequence[Statement], readings: Sequence[Reading], codes: list[str], given: str | None
) -> Languages:
    """`codes` names the reader's languages, `OTHER` last."""
    worded = [any(word[0][0].isalpha() for word in each.words) for each in said]
    if not any(worded):
        return Languages(None, [], [])
    sizes = np.array([len(statement.words) for statement in said])
    odds = np.array([np.log(reading.languages + 1e-4).mean(0) for reading in readings])
    known, foreign, unread = odds[:, :-1], [], []
    for statement, reading, row in zip(said, readings, odds, strict=True):
        scripts = [bool(_OTHER_ALPHABET.search(word[0])) for word in statement.words]
        long = [len(word[0]) > 3 and word[0][0].isalpha() for word in statement.words]
        is_strange = any(long) and reading.strangeness[long].mean() > STRANGE
        margin = row[-1] - row[:-1].max() if any(long) else -np.inf
        if not (is_strange and len(long) > 2):
            margin += PERHAPS_OTHER
        foreign.append(np.mean(scripts) > 0.5 or margin > SURELY_OTHER)
        if any(scripts) or margin > PERHAPS_OTHER + (0 if is_strange else 2):
            unread.append((statement.start, statement.end))
    is_read = np.array(worded) & ~np.array(foreign)
    if not is_read.any():
        return Languages(given, [OTHER] * len(said), unread)
    usual = codes.index(given) if given in codes else int(((sizes * is_read) @ known).argmax())
    # Neighbouring words are far from independent evidence.
    known = known * np.sqrt(sizes)[:, None]
    known[:, usual] += STAYS
    each = [OTHER if other else codes[n] for n, other in zip(known.argmax(1), foreign, strict=True)]
    main = codes[np.bincount(known.argmax(1), sizes * is_read).argmax()]
    return Languages(main.partition("-")[0], each, unread)
