"""Answers as people type them, to `Answers`. What is unclear is an error, never a guess."""

from collections.abc import Mapping

from multisense.clinical.answers import Answers, checked, months_from_days
from multisense.clinical.protocol import Protocol, Question, Value
from multisense.clinical.protocol_file import built_in
from multisense.errors import InputError
from multisense.tables.values import is_blank, plain, quoted, read_number, read_yes_no, yes_or_no

AGE_NAMES = ("age_months", "age_years", "age_days")
_SEXES = {"f": "female", "m": "male"}
_FAHRENHEIT_FROM, _FAHRENHEIT_TO = 77, 113


def answer_names(protocol: Protocol) -> tuple[str, ...]:
    return (*protocol.question, "age_years")


def parse_answers(fields: Mapping[str, object], protocol: Protocol | None = None) -> Answers:
    """`fields` is keyed by answer name; its values are text, numbers, booleans or `None`."""
    questions = (protocol or built_in()).question
    given = {
        name: parse_answer(questions[name], value)
        for name, value in fields.items()
        if name not in AGE_NAMES
    }
    return Answers(**parse_age(fields), **given)


def parse_answer(question: Question, value: object) -> Value | None:
    """One answer, checked against the question's choices or range. None if it is blank."""
    name, text = question.name, plain(value)
    for choice in question.choices:  # First, because a site's choice may be "unknown".
        if text.removesuffix(".") in (plain(choice.value), plain(choice.answer)):
            return choice.value
    if is_blank(text):
        return None
    if question.type == "yes_no":
        return read_yes_no(name, value)
    if question.type == "number":
        number = read_number(name, value, question.unit, question.range[1])
        if name == "temperature_c" and _FAHRENHEIT_FROM <= number <= _FAHRENHEIT_TO:
            raise InputError(f"{name} cannot be {number:g} °C. For Fahrenheit, write {number:g} F.")
        return checked(question, number)
    short = _SEXES.get(text) if name == "sex" else "none" if yes_or_no(text) is False else None
    if question.choice(short):
        return short
    *others, last = (choice.value for choice in question.choices)
    raise InputError(f"{name} cannot be {quoted(value)}: write {', '.join(others)} or {last}.")


def parse_age(fields: Mapping[str, object]) -> dict[str, float]:
    """`age_months`, and `age_days` where the age was given in days or weeks."""
    question = built_in().question["age_months"]
    oldest = question.range[1]
    ages: dict[str, float] = {}
    for name, highest in zip(AGE_NAMES, (oldest, oldest / 12, oldest * 30), strict=True):
        if not is_blank(cell := fields.get(name)):
            age = read_number(name, cell, name.removeprefix("age_"), highest)
            if not 0 <= age <= highest:
                raise InputError(f"{name} cannot be {age:g}: it must be from 0 to {highest:g}.")
            days = read_number(name, cell, "days", highest=0)
            in_days = days != age and days.is_integer() and days < 365  # As "6 weeks" is.
            ages.setdefault("age_days" if in_days else name, days if in_days else age)
    months, years, counted = map(ages.get, AGE_NAMES)
    if months is None and counted is not None:
        months = months_from_days(counted)
    if months is None:
        if years is None:
            raise InputError("The age is missing: give age_months, age_years or age_days.")
        if years == 0:
            raise InputError("age_years is 0: give a baby's age in months or days.")
        months = round(years * 12, 4)
    elif years is not None and not (
        months // 12 == years if years.is_integer() else abs(years * 12 - months) < 1
    ):
        raise InputError(
            f"an age of {months:g} months and age_years ({years:g}) conflict: "
            "give the whole age in one of them."
        )
    return {name: float(age) for name, age in Answers(age_months=months, age_days=counted).items()}
