"""Puts the failures that a person can mend into words that say how."""

import errno
from itertools import takewhile
from pathlib import PurePath

from multisense.errors import MultiSenseError
from multisense.extras import missing_extra
from multisense.message import say


def explained(error: BaseException) -> MultiSenseError | None:
    """What to tell a person, if `error` is a missing extra, or a locked or full place."""
    if not isinstance(error, OSError):
        return missing_extra(error)
    if error.errno == errno.ENOSPC:
        return MultiSenseError(
            say("The disk or stick is full. Make room on it, or choose another place.")
        )
    # A failed move names its target second.
    path = error.filename2 or error.filename
    if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS) or not isinstance(path, str):
        return None
    chosen = takewhile(lambda part: not part.endswith(".partial"), PurePath(path).parts)
    return MultiSenseError(
        say(
            "{place} is write-protected, or open in another program. Unlock it, close that "
            "program, or choose another place.",
            place=str(PurePath(*chosen)),
        )
    )
