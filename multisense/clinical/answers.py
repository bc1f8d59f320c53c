"""The questionnaire's answers. `None` always means "not assessed", never "no"."""

from typing import Literal

from msgspec import Struct

from multisense.errors import InputError
from multisense.message import Message, say

Sex = Literal["female", "male", "other"]
Breathlessness = Literal["none", "mild", "severe"]

FEVER_FROM_C = 37.5
FIVE_YEARS = 60
ADULT_FROM_MONTHS = 18 * 12
ELDERLY_FROM_MONTHS = 65 * 12

YES_NO_NAMES = (
    "cough",
    "fever",
    "chest_pain",
    "confusion",
    "risk_factor",
    "chest_indrawing",
    "unable_to_drink",
    "vomits_everything",
    "convulsions",
    "lethargic",
    "stridor",
    "wheeze",
    "cyanosis",
    "grunting",
)

# What a living patient can show, not what is normal.
POSSIBLE_RANGES: dict[str, tuple[float, float]] = {
    "age_months": (0, 1500),
    "cough_days": (0, 3650),
    "breaths_per_minute": (4, 150),
    "spo2": (20, 100),
    "temperature_c": (25, 45),
    "systolic": (30, 300),
    "diastolic": (10, 200),
}

LABELS: dict[str, Message] = {
    "age_months": say("age in months"),
    "sex": say("sex"),
    "cough": say("cough or difficult breathing"),
    "fever": say("fever"),
    "chest_pain": say("chest pain"),
    "confusion": say("confusion"),
    "risk_factor": say("risk factor"),
    "chest_indrawing": say("chest indrawing"),
    "unable_to_drink": say("inability to drink or feed"),
    "vomits_everything": say("vomiting everything"),
    "convulsions": say("convulsions"),
    "lethargic": say("lethargy or unconsciousness"),
    "stridor": say("stridor when calm"),
    "wheeze": say("wheeze"),
    "cyanosis": say("blue lips or tongue"),
    "grunting": say("grunting"),
    "breathlessness": say("breathlessness"),
    "cough_days": say("days of cough"),
    "breaths_per_minute": say("breath count"),
    "spo2": say("oxygen saturation"),
    "temperature_c": say("temperature"),
    "systolic": say("systolic pressure"),
    "diastolic": say("diastolic pressure"),
}


class Answers(Struct, frozen=True, kw_only=True, omit_defaults=True):
    age_months: float
    sex: Sex | None = None
    cough: bool | None = None
    fever: bool | None = None
    chest_pain: bool | None = None
    confusion: bool | None = None
    risk_factor: bool | None = None
    chest_indrawing: bool | None = None
    unable_to_drink: bool | None = None
    vomits_everything: bool | None = None
    convulsions: bool | None = None
    lethargic: bool | None = None
    stridor: bool | None = None
    wheeze: bool | None = None
    cyanosis: bool | None = None
    grunting: bool | None = None
    breathlessness: Breathlessness | None = None
    cough_days: float | None = None
    breaths_per_minute: float | None = None
    spo2: float | None = None
    temperature_c: float | None = None
    systolic: float | None = None
    diastolic: float | None = None

    def __post_init__(self) -> None:
        for name in POSSIBLE_RANGES:
            if (value := getattr(self, name)) is not None:
                check_possible(name, value)
        if self.systolic and self.diastolic and self.diastolic >= self.systolic:
            raise InputError(
                say(
                    "The diastolic pressure ({diastolic}) must be below the systolic ({systolic}).",
                    diastolic=self.diastolic,
                    systolic=self.systolic,
                )
            )

    @property
    def has_fever(self) -> bool:
        """Reported, or measured whatever was answered."""
        measured = self.temperature_c is not None and self.temperature_c >= FEVER_FROM_C
        return measured or bool(self.fever)

    @property
    def has_risk_factor(self) -> bool:
        return bool(self.risk_factor) or self.age_months >= ELDERLY_FROM_MONTHS

    @property
    def is_breathless(self) -> bool:
        return self.breathlessness in ("mild", "severe")

    @property
    def is_respiratory(self) -> bool:
        return bool(self.cough or self.chest_indrawing) or self.is_breathless

    def affirms(self, name: str) -> bool:
        """Whether the sign with this answer name is present."""
        derived = {
            "fever": self.has_fever,
            "risk_factor": self.has_risk_factor,
            "breathlessness": self.is_breathless,
        }
        return derived.get(name, getattr(self, name) is True)


def check_possible(name: str, value: float) -> None:
    lowest, highest = POSSIBLE_RANGES[name]
    if not lowest <= value <= highest:
        raise InputError(
            say(
                "{name} cannot be {value}: it must be from {lowest} to {highest}.",
                name=name,
                value=value,
                lowest=lowest,
                highest=highest,
            )
        )


def labels(names: tuple[str, ...]) -> tuple[Message, ...]:
    return tuple(LABELS[name] for name in names)
