"""The visit in progress. Every change is judged at once."""

from collections.abc import Iterable

from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.protocol import Protocol, Question, Value
from multisense.clinical.treatment import Instruction, instructions
from multisense.errors import InputError, MultiSenseError
from multisense.message import Message, say
from multisense.records.record import Record
from multisense.records.session import now
from multisense.visit.age import YOUNG_INFANT_MONTHS
from multisense.visit.analyses import Analyses
from multisense.visit.draft import AGE_FIELDS, Draft
from multisense.visit.event import Event
from multisense.visit.runner import Runner


class VisitState:
    """By itself it keeps nothing, as for practice. A patient's visit is a `StoredVisit`."""

    def __init__(self, draft: Draft, policy: Policy, runner: Runner) -> None:
        self.draft, self.policy, self._runner = draft, policy, runner
        self.changed: Event[[]] = Event()
        self.draft_written: Event[[MultiSenseError | None]] = Event()
        """With the error if the store refused it."""
        self.saved: Event[[Record | None]] = Event()
        self.not_saved: Event[[MultiSenseError]] = Event()
        self.analyses = Analyses(runner)
        self.assessment: Assessment | None = None
        """`None` until the age is known."""
        self.faults: dict[str, Message] = {}
        """What is wrong with each reading that is not possible."""
        self.last_visit: Record | None = None
        """The one that this follows up."""
        self._loaded = True
        self.analyses.changed.subscribers.append(self._on_analysis)
        self._judge()

    @property
    def protocol(self) -> Protocol:
        return self.policy.protocol

    @property
    def is_ready(self) -> bool:
        return self._loaded and not self.analyses.running

    @property
    def age_fault(self) -> Message | None:
        """Why the visit cannot go on with the age as it is typed."""
        try:
            age = self.draft.age(self.policy.date_order)
        except InputError as error:
            return error.message
        if not self.draft.known_age and age.get("age_months") in range(YOUNG_INFANT_MONTHS):
            return say("Under 2 months, give the age in weeks or days.")
        return None if self.assessment else say("That age is not possible. Check it.")

    def value(self, name: str) -> Value | None:
        """The answer to show. One that has to be checked again is not offered as if it had been."""
        if self.assessment is None:
            return self.draft.chosen.get(name)
        return None if name in self.assessment.to_recheck else self.assessment.answers.get(name)

    def first_aid(self, *supposing: str) -> tuple[Instruction, ...]:
        """For what is known so far, which need not include the age, and for these signs."""
        answers = self.assessment.answers if self.assessment else self.draft.chosen
        facts = self.policy.facts({**answers, **dict.fromkeys(supposing, True)})
        return instructions(facts, self.protocol.first_aid)

    def type(self, key: str, text: str) -> None:
        """One of the patient's details, or a part of the age."""
        self.draft.typed[key] = text
        if key in AGE_FIELDS:
            self.draft.known_age = {}
        self.update()

    def choose(self, name: str, value: bool | str | None) -> None:
        self._choose(name, value)
        self.update()

    def deny(self, names: Iterable[str]) -> None:
        """Answer "none of these". A sign that has an answer keeps it."""
        for name in names:
            if name in self.protocol.signs and self.value(name) is None:
                self._choose(
                    name, False if self.protocol.question[name].type == "yes_no" else "none"
                )
        self.update()

    def measure(self, name: str, text: str) -> None:
        draft = self.draft
        draft.readings[name] = text
        draft.second_readings.pop(name, None)
        draft.rechecked = [other for other in draft.rechecked if other != name]
        self.update()

    def measure_again(self, name: str, text: str) -> None:
        self.draft.second_readings[name] = text
        self.update()

    def start_trial(self) -> None:
        self.draft.trial_started = now()
        self.update()

    def trial_seconds_left(self, question: Question) -> float | None:
        """`None` until the bronchodilator has been given."""
        if (started := self.draft.trial_started) is None:
            return None
        return max(question.wait_minutes * 60 - (now() - started).total_seconds(), 0)

    def record_given(self, step_id: str, given: bool) -> None:
        self.draft.given.pop(step_id, None)
        if given:
            self.draft.given[step_id] = now()
        self.update()

    def update(self) -> None:
        """Judge the draft again. Call this after changing it."""
        self._judge()

    def save(self, language: str, reason: str = "") -> None:
        """End the visit. `saved` or `not_saved` follows."""
        self.saved.emit(None)

    def discard(self) -> None:
        self.analyses.stop_all()

    def settle_age(self) -> None:
        """Not at each key: a new age sends every sample through its model again."""
        if self.assessment and self._loaded:
            self.analyses.protocol_file = self.policy.protocol_file
            self.analyses.set_patient(
                self.assessment.answers.age_months, self.assessment.answers.sex
            )

    def _choose(self, name: str, value: bool | str | None) -> None:
        self.draft.choose(name, value)
        self.draft.carried.pop(name, None)
        if name in self._heard() and name not in self.draft.rechecked:
            self.draft.rechecked.append(name)

    def _heard(self) -> set[str]:
        return {sign for signal in self.analyses.signals.values() for sign in signal.affirmed}

    def _on_analysis(self, _name: str) -> None:
        if self.is_ready:
            # What was checked again counts only while the account still reports it.
            kept = {*self._heard(), *self.protocol.numbers}
            self.draft.rechecked = [name for name in self.draft.rechecked if name in kept]
        self._judge()

    def _judge(self) -> None:
        self.assessment = self.draft.assessment(self.policy, self.analyses.signals)
        self.faults = self.draft.numbers(self.protocol)[1]
        self.changed.emit()
