"""A typed yes, no or number, in any script. What is unclear is an error, never a guess."""

import math
import re
import unicodedata

from multisense.errors import InputError
from multisense.message import Message, say

DAYS_IN_MONTH = 365.25 / 12
LONGEST_VALUE = 80

_MARKS = str.maketrans("٫،−٪", ".,-%")
_BLANKS = {"", "na", "n/a", "#n/a", "null", "-", "–", "—", "?", "unknown", "not assessed"}
# With what spreadsheets write for TRUE and FALSE. "N" is left to mean no, even in Swahili.
_YES = "yes y true t oui vrai sí si sim verdadero verdadeiro ndiyo ndio हाँ हां نعم ✓ ✔ √ ☑"
_NO = "no n false f non faux não nao falso hapana नहीं لا"
_YES_NO = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)

_NUMBER = r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,3})?"
_TIME, _HEAT = "time", "heat"
_SPELLINGS: dict[tuple[str, float], str] = {
    (_TIME, 365.25): "y yr yrs year years a an ans año años ano anos mwaka miaka साल वर्ष سنة سنوات",
    (_TIME, DAYS_IN_MONTH): "m mo mos mth mths month months mois mes mês meses mwezi miezi "
    "महीना महीने माह شهر أشهر شهور",
    (_TIME, 7): "w wk wks week weeks sem semaine semaines semana semanas wiki हफ्ते हफ़्ते सप्ताह "
    "أسبوع أسابيع",
    (_TIME, 1): "d day days j jour jours día días dia dias siku दिन يوم أيام",
    (_HEAT, 1): "c °c oc cel celsius °",
    (_HEAT, 5 / 9): "f °f of fahrenheit",
    (_TIME, 1 / 24): "h hr hrs hour hours",
    ("mass", 1): "kg kgs",
    ("mass", 0.001): "g",
    ("mass", 0.45359237): "lb lbs",
    ("length", 1): "mm",
    ("length", 10): "cm",
    ("rate", 1): "/min bpm breaths/min beats/min",
    ("pressure", 1): "mmhg mm[hg]",
}
_UNITS = {word: unit for unit, words in _SPELLINGS.items() for word in words.split()}
"""Each spelling's dimension and size."""


def plain(cell: object) -> str:
    """The cell in lower case, with ASCII digits and marks, single spaces and nothing invisible."""
    text = "" if cell is None else str(cell)
    if not text.isascii():
        text = "".join(
            str(unicodedata.decimal(sign, sign))
            for sign in unicodedata.normalize("NFKC", text).translate(_MARKS)
            if unicodedata.category(sign) != "Cf"
        )
    return " ".join(text.casefold().split())


def is_blank(cell: object) -> bool:
    """Whether the cell is empty, or says so as `N/A`, `?` and `unknown` do."""
    return plain(cell) in _BLANKS


def quoted(cell: object) -> str:
    """The start of the cell in quotation marks, for a message."""
    text = str(cell)
    return repr(text if len(text) <= 40 else text[:40] + "…")


def yes_or_no(cell: object) -> bool | None:
    """True or False for a yes or a no in any of the app's languages, 1 or 0; otherwise None."""
    text = plain(cell)
    if digit := re.fullmatch(r"([01])(?:[.,]0+)?", text):
        return digit[1] == "1"
    return _YES_NO.get(text.removesuffix("."))


def read_yes_no(name: str | Message, cell: object) -> bool:
    """As `yes_or_no`, but anything else raises an `InputError` that quotes `name`."""
    if (answer := yes_or_no(cell)) is None:
        raise InputError(
            say("{name} cannot be {value}: write yes or no.", name=name, value=quoted(cell))
        )
    return answer


def read_number(
    name: str | Message, cell: object, unit: str = "", highest: float = math.inf
) -> float:
    """The cell's number in `unit`, converted from `101.3 F`, `3200 g` or `1y 6m` if need be.

    `1,200` is refused as ambiguous, unless 1200 is over `highest`, the largest possible value.
    """
    text, unit = plain(cell), plain(unit).replace(" ", "")
    terms = _terms(text) if len(text) <= LONGEST_VALUE else []
    dimension, size = _UNITS.get(unit, (unit, 1))
    written = [_UNITS.get(word or unit, (word or unit, 1)) for _, word in terms]
    sizes = [each for _, each in written]
    # Only a time has several parts, each with its unit, from the longest down.
    in_order = dimension == _TIME and sizes == sorted(set(sizes), reverse=True)
    if {each for each, _ in written} != {dimension} or (len(terms) > 1 and not in_order):
        raise _not_a_number(name, cell)
    total = 0.0
    for (digits, _), each in zip(terms, sizes, strict=True):
        if isinstance(cell, str) and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
            _check_not_thousands(name, digits, highest * size / each)
        total += float(digits.replace(",", ".")) * (each / size)
    if not math.isfinite(total):
        raise _not_a_number(name, cell)
    if sizes == [size]:
        return total
    if dimension == _HEAT:  # To a thermometer's precision.
        return round(total - 160 / 9 if size == 1 else total + 32, 1)
    return round(total, 6)


def _terms(text: str) -> list[tuple[str, str]]:
    """Each number with the unit beside it, or nothing if the text is not made of such pairs."""
    if re.fullmatch(_NUMBER, text):
        return [(text, "")]
    parts = re.split(f"({_NUMBER})", re.sub(r", | (?:and|et|e|na|और|و) ", " ", text))
    words = [word.replace(" ", "").removesuffix(".") for word in parts[::2]]
    numbers = parts[1::2]
    # Swahili puts the unit first.
    spare, words = (words[-1], words[:-1]) if words[0] else (words[0], words[1:])
    if spare or not all(words) or any(number[0] in "+-" for number in numbers[1:]):
        return []
    return list(zip(numbers, words, strict=True))


def _check_not_thousands(name: str | Message, digits: str, highest: float) -> None:
    if (thousands := int(re.sub("[.,]", "", digits))) <= highest:
        raise InputError(
            say(
                "{name} is {value}, which could be a decimal or {thousands}: "
                "write it with at most two decimals and no thousands separator.",
                name=name,
                value=digits,
                thousands=thousands,
            )
        )


def _not_a_number(name: str | Message, cell: object) -> InputError:
    return InputError(
        say("{name} cannot be {value}: write a number.", name=name, value=quoted(cell))
    )
