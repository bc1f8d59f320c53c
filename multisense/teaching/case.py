"""An invented patient: the answers, the account, and a trainer's own films and recordings."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct, field, structs

from multisense.clinical.answers import Answers, check_answers
from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.decision import SPEECH, XRAY
from multisense.clinical.protocol import Protocol, Value
from multisense.clinical.signals import Signal, Status
from multisense.message import Message, say
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.pathways.scope import untested_age, xray_threshold
from multisense.screening import Visit, assess_visit
from multisense.teaching.video import Video

Topic = Literal["count", "indrawing", "class", "action", "dose", "signal"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
Scored = Literal["xray", "cough", "lung"]
SCORED: tuple[Scored, ...] = get_args(Scored)

BREATHS, INDRAWING = "breaths_per_minute", "chest_indrawing"
AGES = ("age_months", "age_days")
LONGEST_TITLE, LONGEST_TEXT = 80, 400
"""Characters. A longer text could not be read from the back of a room."""
Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Paragraph = Annotated[str, Meta(max_length=LONGEST_TEXT)]
_USUAL_DAYS = 2


class Clip(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A film or a recording. It has no room for a file's name."""

    data: bytes
    site: Title = ""
    """Where on the chest a lung sound was heard."""
    confirmed: bool = False
    """A film that was questioned, and said to fit the case."""


class Case(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: Title = ""
    story: Paragraph = ""
    point: Paragraph = ""
    """What the class should take away."""
    given: Annotated[dict[Title, Value], Meta(max_length=200)] = field(name="answers")
    """A sign that is not named is absent. A reading that is not named was not taken."""
    unchecked: Annotated[tuple[Title, ...], Meta(max_length=200)] = ()
    account: Paragraph = ""
    scores: dict[Scored, Annotated[float, Meta(ge=0, le=1)]] = {}
    """Invented, in place of a model's."""
    clips: dict[
        Literal["xray", "cough", "speech", "lung"],
        Annotated[tuple[Clip, ...], Meta(min_length=1, max_length=7)],
    ] = {}
    video: Video | None = None
    """Of the breathing. Its true rate is the case's breath count."""
    ask: Annotated[tuple[Topic, ...], Meta(max_length=len(TOPICS))] = ("class", "action", "dose")

    def __post_init__(self) -> None:
        """Lets the window's thread run between the cases of a large lesson that is being read."""

    @property
    def media_bytes(self) -> int:
        clips = (clip.data for clips in self.clips.values() for clip in clips)
        return sum(map(len, (*clips, *(self.video.frames if self.video else ()))))

    def answers(self, protocol: Protocol) -> Answers:
        """Raises `InputError` for one that no patient could give, or that the protocol lacks."""
        check_answers(self.given, protocol)
        given = Answers(**self.given)
        signs = (protocol.question[name] for name in protocol.signs)
        usual: dict[str, Value] = {
            sign.name: False if sign.type == "yes_no" else "none"
            for sign in signs
            if sign.covers(given.age_months)
        }
        usual |= {f"{sign}_days": _USUAL_DAYS for sign in ("cough", "fever") if given.get(sign)}
        return Answers(**{n: v for n, v in usual.items() if n not in self.unchecked} | given)

    def answering(self, name: str, value: Value | None) -> Self:
        """A copy with this answer. `None` leaves it unchecked, and a new age replaces the old."""
        dropped = AGES if name in AGES else (name,)
        given = {other: v for other, v in self.given.items() if other not in dropped}
        unchecked = tuple(other for other in self.unchecked if other != name)
        if value is None:
            return structs.replace(self, given=given, unchecked=(*unchecked, name))
        return structs.replace(self, given=given | {name: value}, unchecked=unchecked)

    def samples(self) -> dict[str, Sample]:
        """What goes through the real pathways."""
        samples: dict[str, Sample] = {
            name: Sample.joined([_sample(clip) for clip in clips])
            for name, clips in self.clips.items()
        }
        if self.account.strip():
            samples[SPEECH] = structs.replace(samples.get(SPEECH, Sample()), text=self.account)
        return samples

    def assess(self, policy: Policy, analysed: Mapping[str, Signal] | None = None) -> Assessment:
        """`analysed` holds the signals of the samples. Without it, they are analysed here."""
        answers = self.answers(policy.protocol)
        samples = self.samples() if analysed is None else {}
        invented: dict[str, Signal] = {
            name: invented_signal(name, score, answers.age_months)
            for name, score in self.scores.items()
            if name not in samples
        }
        visit = Visit(answers=answers, samples=samples)
        return assess_visit(visit, policy, invented | dict(analysed or {}))


def invented_signal(pathway: str, score: float, age_months: float) -> Signal:
    """As the pathway would give it for this score, within the same age limits."""
    reason = untested_age(pathway, age_months)
    return Signal(
        status=Status.OUT_OF_SCOPE if reason else Status.USED,
        score=score,
        label=registry.PATHWAYS[pathway].label,
        reason=reason,
        caveats=(say("The score is invented."),),
        positive=score >= xray_threshold(age_months) if pathway == XRAY else None,
    )


def written(text: str) -> Message:
    """A trainer's words, whose braces are no placeholders. Those that ship have translations."""
    return Message(text.replace("{", "{{").replace("}", "}}"))


def _sample(clip: Clip) -> Sample:
    options = {"site": clip.site, "confirmed": clip.confirmed}
    return Sample(data=clip.data, options={key: value for key, value in options.items() if value})
