"""The form of an ICD-10 code."""

import re

from multisense.errors import InputError
from multisense.message import say

_CODE = re.compile(r"([A-Z][0-9][0-9A-Z])(?:[.,]?([0-9A-Z]{1,4}))?[.*†+-]*")


def tidy(text: str) -> str:
    """`j189` becomes `J18.9`, and nothing stays nothing. Whether the code exists is not checked."""
    if not (typed := "".join(text.split()).upper()):
        return ""
    if not (match := _CODE.fullmatch(typed)):
        raise InputError(say("{code} is not an ICD-10 code, such as J18.9.", code=text[:20]))
    return ".".join(filter(None, match.groups()))
