"""Going through questions: in order on the projector, or shuffled and marked."""

from collections.abc import Sequence
from itertools import chain, groupby, zip_longest
from random import Random

from multisense.message import Message
from multisense.teaching.case import TOPICS
from multisense.teaching.marks import Mark
from multisense.teaching.questions import Question

LONGEST_QUIZ = 12


class Quiz:
    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions, self.position = questions, 0
        self.chosen: dict[int, Message | None] = {}
        """By position. `None` where the answer was shown without a choice."""

    @classmethod
    def shuffled(cls, questions: Sequence[Question], draw: Random) -> "Quiz":
        """The topics take turns, so that a short quiz still asks about each.

        A case's questions stay in their order, since a later one gives an earlier one away.
        """
        mixed = draw.sample(questions, len(questions))
        turns = zip_longest(*([q for q in mixed if q.topic == topic] for topic in TOPICS))
        picked = [question for question in chain(*turns) if question][:LONGEST_QUIZ]
        chosen = set(map(id, picked))
        kept = (question for question in questions if id(question) in chosen)
        cases = [list(group) for _, group in groupby(kept, lambda question: id(question.case))]
        return cls(list(chain(*draw.sample(cases, len(cases)))))

    @property
    def question(self) -> Question:
        return self.questions[self.position]

    @property
    def is_answered(self) -> bool:
        return self.position in self.chosen

    @property
    def is_last(self) -> bool:
        return self.position == len(self.questions) - 1

    @property
    def ends_a_case(self) -> bool:
        """Whether the case's title and point can be shown without giving the next answer away."""
        return all(q.case is not self.question.case for q in self.questions[self.position + 1 :])

    def answer(self, option: Message | None) -> None:
        """The first answer stands."""
        self.chosen.setdefault(self.position, option)

    def forward(self) -> None:
        """Show the answer, or if it is shown the next question."""
        if not self.is_answered:
            self.answer(None)
        elif not self.is_last:
            self.position += 1

    def back(self) -> None:
        """Hide the answer, or if it is hidden show the last question again."""
        if self.is_answered:
            del self.chosen[self.position]
        elif self.position:
            self.position -= 1

    def marks(self) -> list[Mark]:
        return [
            Mark(
                topic=question.topic,
                case=question.case.title,
                right=chosen == question.answer,
                expected=str(question.answer)[:200],
                given=str(chosen or "")[:200],
            )
            for position, chosen in self.chosen.items()
            for question in [self.questions[position]]
        ]
