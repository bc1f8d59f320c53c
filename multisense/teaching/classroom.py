"""The lessons on this laptop, the one being taught, and who is at the keyboard."""

import random
import uuid
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec import structs

from multisense.clinical.assessment import Policy
from multisense.errors import InputError, MultiSenseError
from multisense.locations import home
from multisense.message import Message, say
from multisense.teaching import marks
from multisense.teaching.case import Case, written
from multisense.teaching.invention import protocol_cases
from multisense.teaching.lesson import (
    FILE,
    MOST_CASES,
    MOST_MEDIA_MB,
    UNSAVED_FILE,
    Lesson,
    Unsaved,
    check_case,
    read_lesson,
    shipped,
)
from multisense.visit.event import Event
from multisense.visit.runner import Runner

FROM_PROTOCOL = "protocol"
_PROTOCOL_TITLE = say("New cases from the protocol")


class Classroom:
    """Every change to a lesson is saved at once. A shipped lesson is copied, never changed.

    Files are read and written on the runner's ordered thread, which finishes before the app ends.
    """

    def __init__(
        self, site_policy: Policy, runner: Runner, draw: random.Random | None = None
    ) -> None:
        self._runner = runner
        self.unsaved_found: Event[[Unsaved]] = Event()
        self.site_policy, self.draw = site_policy, draw or random.Random()
        self.changed: Event[[]] = Event()
        self.trainee_changed: Event[[str]] = Event()
        self.trainee = ""
        self._written: dict[str, Lesson] = {}
        self.lessons = shipped() | {FROM_PROTOCOL: Lesson(title=_PROTOCOL_TITLE.text)}
        self.unreadable: list[Message] = []
        self.key = next(iter(self.lessons))
        for path in FILE.files_in(_folder()):
            read = partial(read_lesson, path, site_policy)
            runner.in_store(self, read, partial(self._take, path.stem), self._note)
        runner.in_store(self, _read_unsaved, self._offer_unsaved, self._note)

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.key]

    @property
    def policy(self) -> Policy:
        return self.lesson.policy or self.site_policy

    @property
    def is_own(self) -> bool:
        return self.key not in (*shipped(), FROM_PROTOCOL)

    def titles(self) -> dict[str, Message]:
        """A title that is there already gets a number."""
        seen, titles = Counter[str](), {}
        for key, lesson in self.lessons.items():
            seen[lesson.title] += 1
            title, number = written(lesson.title), seen[lesson.title]
            titles[key] = (
                say("{title} ({number})", title=title, number=number) if number > 1 else title
            )
        return titles

    def set_trainee(self, name: str) -> None:
        self.trainee = name
        self.trainee_changed.emit(name)

    def position_of(self, case: Case) -> int | None:
        return next((n for n, other in enumerate(self.lesson.cases) if other is case), None)

    def choose(self, key: str) -> None:
        """Each time that the protocol is chosen, its cases are new."""
        if key == FROM_PROTOCOL:
            cases = protocol_cases(self.site_policy, self.draw)
            self.lessons[key] = Lesson(title=_PROTOCOL_TITLE.text, cases=cases)
        self.key = key
        self.changed.emit()

    def add(self, lesson: Lesson) -> None:
        """One that is here already is only chosen."""
        known = next((key for key, other in self.lessons.items() if other == lesson), None)
        self.choose(known or self._save(uuid.uuid4().hex, lesson))

    def rename(self, title: str) -> None:
        self._change(structs.replace(self.lesson, title=title))

    def delete(self) -> None:
        del self.lessons[self.key]
        self._in_turn(partial(_path(self.key).unlink, missing_ok=True))
        self.choose(next(iter(self.lessons)))

    def put(self, case: Case, position: int | None = None) -> int:
        """In place of the case at `position`, or at the end. Returns where it stands."""
        check_case(case, self.policy)
        cases = list(self.lesson.cases)
        position = len(cases) if position is None else position
        if position >= MOST_CASES:
            raise InputError(say("A lesson holds at most {most} cases.", most=MOST_CASES))
        cases[position : position + 1] = [case]
        if sum(each.media_bytes for each in cases) > MOST_MEDIA_MB * 1_000_000:
            name = written(self.lesson.title)
            raise InputError(
                say("{name} is over the limit of {mb} MB.", name=name, mb=MOST_MEDIA_MB)
            )
        self._order(cases)
        return position

    def when_written(self, then: Callable[[], object]) -> None:
        """Once the lesson as it stands is on the disk, drop what was set aside and call `then`."""
        key, lesson = self.key, self.lesson

        def settle() -> bool:
            if done := any(self._written.get(key) is each for each in (lesson, self.lesson)):
                _unsaved_path().unlink(missing_ok=True)
            return done

        self._runner.in_store(self, settle, lambda done: done and then(), None)

    def set_aside(self, case: Case, position: int | None) -> None:
        """`unsaved_found` offers it to each later classroom, until `forget_unsaved`."""
        unsaved = Unsaved(case, self.key, position)
        self._in_turn(partial(UNSAVED_FILE.write, _unsaved_path(), unsaved))

    def forget_unsaved(self) -> None:
        self._in_turn(partial(_unsaved_path().unlink, missing_ok=True))

    def move(self, position: int, to: int) -> None:
        cases = list(self.lesson.cases)
        cases.insert(to, cases.pop(position))
        self._order(cases)

    def remove(self, position: int) -> None:
        self._order(case for at, case in enumerate(self.lesson.cases) if at != position)

    def mark(self, activity: marks.Activity, answers: Iterable[marks.Mark]) -> None:
        """Nothing is kept of a trainee who gave no name."""
        if name := self.trainee.strip():
            marks.keep([marks.Attempt(trainee=name, activity=activity, marks=tuple(answers))])

    def _order(self, cases: Iterable[Case]) -> None:
        self._change(structs.replace(self.lesson, cases=tuple(cases)))

    def _change(self, lesson: Lesson) -> None:
        self.choose(self._save(self.key if self.is_own else uuid.uuid4().hex, lesson))

    def _save(self, key: str, lesson: Lesson) -> str:
        self.lessons[key] = lesson
        self._in_turn(partial(self._write, key))
        return key

    def _write(self, key: str) -> None:
        """As it stands by now, so that a run of changes costs one write."""
        lesson = self.lessons.get(key)
        if lesson and lesson is not self._written.get(key):
            FILE.write(_path(key), lesson)
            self._written[key] = lesson

    def _in_turn(self, call: Callable[[], object]) -> None:
        self._runner.in_store(self, call, None, None)

    def _take(self, key: str, lesson: Lesson) -> None:
        self.lessons[key] = lesson
        self.changed.emit()

    def _note(self, error: MultiSenseError) -> None:
        self.unreadable.append(error.message)
        self.changed.emit()

    def _offer_unsaved(self, unsaved: Unsaved | None) -> None:
        if unsaved is None:
            return
        if unsaved.lesson in self.lessons:
            self.choose(unsaved.lesson)
        else:
            unsaved = structs.replace(unsaved, position=None)
        try:
            unsaved.case.answers(self.policy.protocol)
        except InputError as error:
            self._note(error)
        else:
            self.unsaved_found.emit(unsaved)


def _read_unsaved() -> Unsaved | None:
    return UNSAVED_FILE.read(path) if (path := _unsaved_path()).exists() else None


def _unsaved_path() -> Path:
    return _folder() / f"unsaved{UNSAVED_FILE.suffix}"


def _folder() -> Path:
    return home() / "teaching" / "lessons"


def _path(key: str) -> Path:
    return _folder() / f"{key}{FILE.suffix}"
