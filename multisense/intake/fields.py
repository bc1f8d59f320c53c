"""Names and values as people type them, to `Answers`. What is unclear is an error, not a guess."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any

from multisense.clinical.answers import Answers, checked
from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError

POSSIBLE_RANGES = {q.name: q.range for q in built_in().questions if q.type == "number"}
YES_NO_NAMES = [q.name for q in built_in().questions if q.type == "yes_no"]
AGE_NAMES = ("age_months", "age_years")
ANSWER_NAMES = (*built_in().question, "age_years")

# With what spreadsheets write for TRUE and FALSE in French, Spanish and Portuguese.
_YES = ("yes", "y", "true", "t", "1", "1.0", "1,0", "oui", "vrai", "sí", "si", "sim")
_NO = ("no", "n", "false", "f", "0", "0.0", "0,0", "non", "faux", "não", "nao", "falso")
YES_NO = dict.fromkeys((*_YES, "verdadero", "verdadeiro"), True) | dict.fromkeys(_NO, False)
_NOT_ASSESSED = {"", "na", "n/a", "#n/a", "null", "-", "–", "—", "?", "unknown", "not assessed"}
_CHOICES: dict[str, tuple[Mapping[str, bool | str], str]] = {
    **dict.fromkeys(YES_NO_NAMES, (YES_NO, "yes or no")),
    "sex": (
        {"female": "female", "f": "female", "male": "male", "m": "male", "other": "other"},
        "female, male or other",
    ),
    "breathlessness": (
        dict.fromkeys(("none", *_NO), "none") | {"mild": "mild", "severe": "severe"},
        "none, mild or severe",
    ),
}
_UNITS = {
    "age_months": "months?",
    "age_years": "years?",
    "cough_days": "days?",
    "breaths_per_minute": "/min",
    "spo2": "%",
    "temperature_c": "°?c",
    "systolic": "mmhg",
    "diastolic": "mmhg",
}
_NUMBER = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,3})?"
_OLDEST_YEARS = POSSIBLE_RANGES["age_months"][1] / 12


def field_name(written: object) -> str:
    """`Age (months)` and `AGE-MONTHS` both give `age_months`."""
    return "_".join(re.findall(r"[^\W_]+", str(written).casefold()))


def check_names(written: Iterable[object], known: tuple[str, ...]) -> None:
    seen = set()
    for original in written:
        name = field_name(original)
        if name not in known:
            close = difflib.get_close_matches(name[:50], known, n=2)
            hint = f"Did you mean {' or '.join(close)}?" if close else f"Use {', '.join(known)}."
            raise InputError(f"{_quoted(original)} is not a known field. {hint}")
        if name in seen:
            raise InputError(f"{name} is given twice.")
        seen.add(name)


def parse_answers(fields: Mapping[str, object]) -> Answers:
    """`fields` is keyed by answer name; its values are text, numbers, booleans or `None`."""
    given: dict[str, Any] = {}
    for name, value in fields.items():
        text = "" if value is None else " ".join(str(value).casefold().split())
        if text in _NOT_ASSESSED:
            continue
        if name in _CHOICES:
            choices, allowed = _CHOICES[name]
            if text not in choices:
                raise InputError(f"{name} cannot be {_quoted(value)}: write {allowed}.")
            given[name] = choices[text]
        else:
            given[name] = _number(name, text, typed=isinstance(value, str))
    given["age_months"] = _age(given.get("age_months"), given.pop("age_years", None))
    return Answers(**given)


def _number(name: str, text: str, *, typed: bool) -> float:
    match = re.fullmatch(rf"({_NUMBER}) ?(?:{_UNITS.get(name, '')})?", text[:40].replace("−", "-"))
    if not match or len(text) > 40:
        raise InputError(f"{name} cannot be {_quoted(text)}: write a number.")
    digits = match[1]
    if typed and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        thousands = int(re.sub("[.,]", "", digits))
        if thousands <= POSSIBLE_RANGES.get(name, (0, _OLDEST_YEARS))[1]:
            raise InputError(
                f"{name} is {digits}, which could be a decimal or {thousands}: "
                "write it with at most two decimals and no thousands separator."
            )
    return float(digits.replace(",", "."))


def _age(months: float | None, years: float | None) -> float:
    if years is not None and not 0 <= years <= _OLDEST_YEARS:
        raise InputError(f"age_years cannot be {years:g}: it must be from 0 to {_OLDEST_YEARS:g}.")
    if months is None:
        if years is None:
            raise InputError("The age is missing: give age_months or age_years.")
        if years == 0:
            raise InputError("age_years is 0: give a baby's age in months, as age_months.")
        return round(years * 12, 6)
    checked(built_in().question["age_months"], months)
    if years is not None:
        agree = months // 12 == years if years.is_integer() else abs(years * 12 - months) < 1
        if not agree:
            raise InputError(
                f"age_months ({months:g}) and age_years ({years:g}) conflict: "
                "give the whole age in one of them."
            )
    return months


def _quoted(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= 40 else text[:40] + "…")
