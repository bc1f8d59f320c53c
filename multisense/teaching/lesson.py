"""Cases in the order of teaching them, and the one file that holds them with their media."""

from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, structs

from multisense.clinical.assessment import Policy
from multisense.clinical.protocol_file import LARGEST_FILE, load
from multisense.errors import InputError
from multisense.locations import ASSETS
from multisense.message import say
from multisense.teaching.case import BREATHS, Case, Title
from multisense.teaching.stick_file import StickFile

FOLDER = ASSETS / "lessons"
MOST_CASES, MOST_MEDIA_MB = 60, 200
_SHIPPED = ("counting", "danger_signs", "signals")


class Lesson(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: Title
    cases: Annotated[tuple[Case, ...], Meta(max_length=MOST_CASES)] = ()
    policy: Policy | None = None
    """The trainer's protocol and weights, so that every laptop marks alike. Else the laptop's."""


FILE = StickFile("lesson", Lesson, MOST_MEDIA_MB + 10, say("It is not a lesson."))


class Unsaved(Struct, frozen=True, forbid_unknown_fields=True):
    """The case that was in the lab when the window locked or closed."""

    case: Case
    lesson: str
    position: Annotated[int, Meta(ge=0)] | None
    """Of the case that it was made from."""


UNSAVED_FILE = StickFile("case", Unsaved, FILE.largest_mb, say("It is not a lesson."))


@cache
def shipped() -> dict[str, Lesson]:
    files = {name: (FOLDER / f"{name}.toml").read_bytes() for name in _SHIPPED}
    return {name: msgspec.toml.decode(file, type=Lesson) for name, file in files.items()}


def write_lesson(path: Path, lesson: Lesson, policy: Policy) -> None:
    """For a stick. `policy` is this laptop's, and goes with a lesson that has none."""
    FILE.write(path, structs.replace(lesson, policy=lesson.policy or policy))


def read_lesson(path: Path, policy: Policy) -> Lesson:
    """Raises `InputError` that names the file and, where it is one case's, the case at fault."""
    lesson, place = FILE.read(path), path.name
    policy = lesson.policy or policy
    try:
        if len(policy.protocol_file) > LARGEST_FILE:
            raise InputError(f"its protocol is over the limit of {LARGEST_FILE} bytes.")
        load(policy.protocol_file)
        for number, case in enumerate(lesson.cases, 1):
            place = f"{path.name}, {number} ({case.title})"
            check_case(case, policy)
    except InputError as error:
        raise InputError(say("{name}: {fault}", name=place, fault=error.message)) from error
    return lesson


def check_case(case: Case, policy: Policy) -> None:
    if BREATHS not in case.answers(policy.protocol) and case.video:
        raise InputError(say("Give the video's true rate as the breath count."))
