"""A case under the lens: change any part, and see what each signal and each rule does."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from multisense.clinical.answers import ADULT_FROM_MONTHS
from multisense.clinical.assessment import Assessment, Policy, assess, format_score
from multisense.clinical.bands import Band
from multisense.clinical.decision import SPEECH, XRAY
from multisense.clinical.fusion import Profile
from multisense.clinical.protocol import Question, Value
from multisense.clinical.signals import Status
from multisense.clinical.symptoms import SYMPTOMS
from multisense.errors import InputError
from multisense.message import Message, say
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.screening import reassess
from multisense.tables.values import read_number
from multisense.teaching.case import LONGEST_TEXT, Case, Scored
from multisense.visit.analyses import Analyses
from multisense.visit.event import Event
from multisense.visit.runner import Failed, Runner

NEW_CASE = Case(given={"age_months": 18, "cough": True, "breaths_per_minute": 34})


class Experiment:
    """`result` follows every change. The case's samples go through the real pathways."""

    def __init__(self, case: Case, policy: Policy, runner: Runner) -> None:
        self.changed: Event[[]] = Event()
        self._runner, self.analyses = runner, Analyses(runner)
        self.case, self.policy = case, policy
        self._opened, self._samples = case, case.samples()
        self._judge()
        for name, sample in self._samples.items():
            self.analyses.give(name, sample)
        self.analyses.changed.subscribers.append(lambda _: self._judge())

    @property
    def account(self) -> str:
        """As typed, or as the recording was transcribed."""
        sample, signal = self.analyses.samples.get(SPEECH), self.analyses.signals.get(SPEECH)
        return (sample.text if sample else None) or (signal.transcript if signal else None) or ""

    @property
    def is_edited(self) -> bool:
        return self.case != self._opened or self.analyses.samples != self._samples

    def copy(self, case: Case | None = None) -> "Experiment":
        """Under the same weights: of this case as it stands, or of another."""
        if case:
            return Experiment(case, self.policy, self._runner)
        twin = Experiment(
            structs.replace(self.case, clips={}, account=""), self.policy, self._runner
        )
        for name, sample in self.analyses.samples.items():
            twin.analyses.give(name, sample)
        return twin

    def questions(self) -> list[Question]:
        """Those that a visit would ask, and any other that the case has a finding for."""
        asked = {question.name for question in self.result.facts.asked()}
        asked |= {name for name, value in self.case.given.items() if value not in (False, "none")}
        questions = self.policy.protocol.questions
        return [q for q in questions if q.name in asked and q.section != "patient"]

    def edit(self, **changes: Any) -> None:
        self._take(structs.replace(self.case, **changes))

    def answer(self, name: str, value: Value | None) -> None:
        """Raises `InputError`, and changes nothing, for an answer that is not possible."""
        self._take(self.case.answering(name, value))

    def measure(self, name: str, typed: str) -> None:
        question = self.policy.protocol.question[name]
        label, highest = Message(question.label), question.range[1]
        self.answer(name, read_number(label, typed, question.unit, highest) if typed else None)

    def set_age(self, typed: str, unit: str) -> None:
        """`unit` is days, months or years."""
        age = read_number(say("Age"), typed, unit)
        self.answer(
            "age_days" if unit == "days" else "age_months", age * (12 if unit == "years" else 1)
        )

    def invent(self, pathway: Scored, score: float | None) -> None:
        others = {name: old for name, old in self.case.scores.items() if name != pathway}
        self.edit(scores=others if score is None else others | {pathway: score})

    def tell(self, account: str) -> None:
        sample = self.analyses.samples.get(SPEECH, Sample())
        if account.strip() or sample.data:
            self.analyses.give(SPEECH, structs.replace(sample, text=account))
        else:
            self.analyses.remove(SPEECH)

    def weigh(self, profile: Profile) -> None:
        self.policy = structs.replace(self.policy, profile=profile)
        self._judge()

    def finish(self, then: Callable[[Case], object], failed: Failed) -> None:
        """Hands over the case as a lesson keeps it, with its own media stripped of their tags."""
        if len(self.account) > LONGEST_TEXT:
            raise InputError(
                say("The account is too long: the limit is {most} characters.", most=LONGEST_TEXT)
            )
        self._strip(then, failed)

    def rescue(self, then: Callable[[Case], object]) -> None:
        """Like `finish`, but always hands over: without new media, if they cannot be read."""
        self._strip(then, lambda _: then(self.case))

    def _strip(self, then: Callable[[Case], object], failed: Failed) -> None:
        samples = {n: s for n, s in self.analyses.samples.items() if s.data is not None}
        kept = {n: c for n, c in self._opened.clips.items() if samples.get(n) == self._samples[n]}
        scores = {name: score for name, score in self.case.scores.items() if name not in samples}
        case = structs.replace(self.case, account=self.account[:LONGEST_TEXT], scores=scores)

        def hand_over(clips: dict[Any, Any]) -> None:
            then(structs.replace(case, clips=kept | clips))

        if new := {name: sample for name, sample in samples.items() if name not in kept}:
            self._runner.in_worker(
                self, _untagged, new, lane="previews", then=hand_over, failed=failed
            )
        else:
            hand_over({})

    def _take(self, case: Case) -> None:
        case.answers(self.policy.protocol)
        self.case = case
        self._judge()

    def _judge(self) -> None:
        answers = self.case.answers(self.policy.protocol)
        self.analyses.set_patient(answers.age_months)
        waiting = {name: registry.missing(name) for name in self.analyses.running}
        self.result = self.case.assess(self.policy, waiting | self.analyses.signals)
        self.changed.emit()


def _untagged(samples: dict[str, Sample]) -> dict[str, Any]:
    from multisense.teaching.clips import untagged  # The window loads no decoder.

    return untagged(samples)


def without(result: Assessment, name: str) -> Assessment:
    """The result had there been no such signal. The answers leave the score only, not the rules."""
    if name != SYMPTOMS:
        signals = result.signals | {name: registry.missing(name)}
        return assess(result.answers, signals, result.policy)
    weights = result.policy.profile.weights | {SYMPTOMS: 0}
    return under(result, weights if any(weights.values()) else {"": 1})


def under(result: Assessment, weights: dict[str, float]) -> Assessment:
    profile = structs.replace(result.policy.profile, weights=weights)
    return reassess(result, structs.replace(result.policy, profile=profile))


def changes_the_result(result: Assessment, name: str) -> bool:
    other = without(result, name)
    return (other.band, other.action) != (result.band, result.action)


def describe_without(result: Assessment, name: str) -> Message:
    other = without(result, name)
    if other.fusion.score is None:
        return say("Without it there is no score, and the rules still apply.")
    return say(
        "Without it: {action} ({band}), score {score}.",
        action=other.action.label,
        band=other.band.label,
        score=format_score(other.fusion.score),
    )


def given_signals(result: Assessment) -> list[str]:
    return [name for name, signal in result.signals.items() if signal.status is not Status.MISSING]


def what_holds_the_band(result: Assessment) -> Message:
    reason = result.reasons[0]
    if reason.origin == "nothing" or reason.band is Band.LOW:
        return reason.text
    if reason.origin == "fusion":
        return say("The score sets the band. {reason}", reason=reason.text)
    return say("A rule holds the band, whatever the weights. {reason}", reason=reason.text)


def distance_to_next_band(result: Assessment) -> Message | None:
    """From the score as it is printed. None without a score, or where it is HIGH already."""
    score, profile = result.fusion.score, result.policy.profile
    for band, start in ((Band.MODERATE, profile.moderate_from), (Band.HIGH, profile.high_from)):
        if score is not None and score < start:
            distance = f"{start - float(format_score(score)):.2f}"
            return say("The score is {distance} below {band}.", distance=distance, band=band.label)
    return None


def standing(name: str, age_months: float) -> Message | None:
    """How far the signal has been shown to work. The figures are on its model's card."""
    if name == XRAY and age_months >= ADULT_FROM_MONTHS:
        return say("In adults it misses some pneumonia, and sees some where there is none.")
    return {
        SYMPTOMS: say("The points only add up the answers. The rules decide a referral."),
        XRAY: say(
            "It did well on young children's films from one hospital. Expect more errors elsewhere."
        ),
        SPEECH: say("It finds most signs in plain speech, but can miss unusual words."),
        "cough": say("On recordings from a new place, it did little better than tossing a coin."),
        "lung": say("It hears crackles and wheeze. It has not been shown to find pneumonia."),
    }.get(name)


def describe_differences(one: Assessment, other: Assessment) -> Message:
    protocol = one.protocol

    def finding(result: Assessment, name: str) -> Value | None:
        value = result.answers.get(name)
        return None if value is False or value == "none" else value

    names = [
        n for n in protocol.question if n != "age_days" and finding(one, n) != finding(other, n)
    ]
    signals = [
        signal.label
        for name, signal in one.signals.items()
        if name != SYMPTOMS and name in other.signals and signal.score != other.signals[name].score
    ]
    if not (names or signals):
        return say("Choose another case, or give each a film.")
    return say("They differ in: {parts}.", parts=(*protocol.labels(names), *signals))
