"""The numbers in a text, whichever digits and decimal sign its language uses."""

import re
import unicodedata

_NUMBER = re.compile(r"\d+(?:[.,٫]\d+)*")


def numbers(text: str) -> list[str]:
    """The numbers in order, spelled as in English: "٣٧٫٥" and "37,5" are both "37.5"."""
    return [
        "".join(str(unicodedata.decimal(sign, ".")) for sign in number)
        for number in _NUMBER.findall(text)
    ]
