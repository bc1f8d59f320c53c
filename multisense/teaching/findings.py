"""A case as a class is told it."""

from collections.abc import Collection

from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.decision import SPEECH
from multisense.clinical.symptoms import SYMPTOMS
from multisense.message import Message, say
from multisense.report.template import answered, describe_age
from multisense.teaching.case import Case


def findings(case: Case, result: Assessment, hidden: Collection[str] = ()) -> list[Message]:
    """All that the right answer rests on, but for what the class is to see for itself."""
    answers, protocol = result.answers, result.protocol
    lines = [say("Age: {age}.", age=describe_age(answers.age_months, answers.age_days))]
    lines += answered(result, (name for name in protocol.question if name not in hidden))
    unchecked = [*(n for n in case.unchecked if n in result.not_assessed), *result.missing_required]
    if unchecked:
        lines.append(say("Not assessed: {signs}.", signs=protocol.labels(dict.fromkeys(unchecked))))
    return [*lines, say("Look at the chest yourself.") if hidden else say("No other sign.")]


def scores(result: Assessment) -> list[Message]:
    """What the models made of the film and the sounds."""
    return [
        say("{signal}: score {score}.", signal=signal.label, score=format_score(signal.score))
        for name, signal in result.signals.items()
        if name not in (SYMPTOMS, SPEECH) and signal.score is not None
    ]
