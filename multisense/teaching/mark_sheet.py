"""The marks by trainee, and what the class got wrong most, as tables and as a printed page."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from multisense.message import Message, say
from multisense.report.page import Page, Printout
from multisense.tables.values import plain
from multisense.teaching.case import Topic, written
from multisense.teaching.drill import CLOSE_ENOUGH
from multisense.teaching.marks import Activity, Attempt, Mark

TOPIC_LABELS: dict[Topic, Message] = {
    "count": say("Counting"),
    "indrawing": say("Indrawing"),
    "class": say("Class"),
    "action": say("Action"),
    "dose": say("Dose"),
    "signal": say("Signals"),
}
TRAINEE_HEADINGS = (
    say("Trainee"),
    say("Last quiz"),
    say("All quizzes"),
    say("Counts within {breaths}", breaths=CLOSE_ENOUGH),
    say("Mean error"),
    say("Visits"),
)
MISTAKE_HEADINGS = (say("Question"), say("Wrong"), say("Right answer"), say("Usual wrong answer"))
MISTAKES_TITLE = say("What the class got wrong most")
_MOST_MISTAKES = 10

Row = tuple[Message | str, ...]


class Tally(Struct, frozen=True):
    count: int
    of: int

    def cell(self) -> Message | str:
        return say("{count} of {total}", count=self.count, total=self.of) if self.of else "–"


class Trainee(Struct, frozen=True):
    name: str
    last_quiz: Tally
    quizzes: Tally
    counts: Tally
    mean_error: float | None
    """Of the drill's counts, in breaths a minute, whether over or under."""
    visits: Tally

    def row(self) -> Row:
        error = "–" if self.mean_error is None else f"{self.mean_error:.1f}"
        tallies = (tally.cell() for tally in (self.last_quiz, self.quizzes, self.counts))
        return (self.name, *tallies, error, self.visits.cell())


class Mistake(Struct, frozen=True):
    case: str
    topic: Topic
    wrong: Tally
    expected: str
    usual: str

    def row(self) -> Row:
        question = say("{name}: {fault}", name=TOPIC_LABELS[self.topic], fault=written(self.case))
        return (question, self.wrong.cell(), written(self.expected), written(self.usual))


def trainees(attempts: Iterable[Attempt]) -> list[Trainee]:
    """By name. Spellings that differ only in letter case or spaces are one trainee."""
    by_name = defaultdict(list)
    for attempt in sorted(attempts, key=lambda attempt: (attempt.at, attempt.id)):
        by_name[plain(attempt.trainee)].append(attempt)
    return [_trainee(by_name[name]) for name in sorted(by_name)]


def mistakes(attempts: Iterable[Attempt]) -> list[Mistake]:
    """The questions with the most wrong answers first."""
    asked = defaultdict(list)
    for mark in (mark for attempt in attempts for mark in attempt.marks):
        asked[mark.case, mark.topic, mark.expected].append(mark)
    found = []
    for (case, topic, expected), marks in sorted(asked.items()):
        if wrong := Counter(sorted(mark.given for mark in marks if not mark.right)):
            tally = Tally(wrong.total(), len(marks))
            found.append(Mistake(case, topic, tally, expected, wrong.most_common(1)[0][0]))
    found.sort(key=lambda mistake: (-mistake.wrong.count, mistake.wrong.of))
    return found[:_MOST_MISTAKES]


def printout(attempts: frozenset[Attempt], language: str, today: str) -> Printout:
    page = Page(language, say("Marks"), today)
    page.table(TRAINEE_HEADINGS, (t.row() for t in trainees(attempts)), (30, 14, 14, 14, 14, 14))
    if wrong := mistakes(attempts):
        page.heading(MISTAKES_TITLE)
        page.table(MISTAKE_HEADINGS, (mistake.row() for mistake in wrong), (36, 12, 26, 26))
    return page.printout()


def _trainee(attempts: Sequence[Attempt]) -> Trainee:
    def marks(activity: Activity) -> list[Mark]:
        return [mark for each in attempts if each.activity == activity for mark in each.marks]

    quizzes = [attempt for attempt in attempts if attempt.activity == "quiz"]
    counts = [mark for mark in marks("drill") if mark.error is not None]
    return Trainee(
        name=attempts[0].trainee,
        last_quiz=_right(quizzes[-1].marks if quizzes else ()),
        quizzes=_right(marks("quiz")),
        counts=_right(counts),
        mean_error=fmean(abs(mark.error or 0) for mark in counts) if counts else None,
        visits=_right(marks("visit")),
    )


def _right(marks: Sequence[Mark]) -> Tally:
    return Tally(sum(mark.right for mark in marks), len(marks))
