"""Model-written summaries of invented visits: faithful ones, and the same with one error planted.

`python -m tests.report.factcheck.corpus` prints the fact check's score on each file.
"""

import tomllib
from collections import Counter
from pathlib import Path

from msgspec import Struct, structs

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment
from multisense.clinical.signals import Signal, Status
from multisense.clinical.symptoms import score_findings
from multisense.message import say
from multisense.pathways.registry import PATHWAYS
from multisense.report.factcheck import check
from tests.cases import PAPER, screened, well

FILES = sorted(Path(__file__).parent.glob("*.toml"))


class Text(Struct):
    text: str
    assessment: Assessment
    error: str | None = None


def texts(path):
    for visit in tomllib.loads(path.read_text(encoding="utf-8"))["visit"]:
        assessment = _assessment(visit)
        for summary in visit["summary"]:
            yield Text(summary["text"], assessment)
            for kind, right, wrong in summary.get("errors", ()):
                assert right in summary["text"], right
                planted = summary["text"].replace(right, wrong, 1)
                yield Text(planted if right else f"{summary['text']} {wrong}", assessment, kind)


def mistakes(path):
    """The texts that the fact check judges wrongly."""
    return [t for t in texts(path) if bool(check(t.text, t.assessment)) != bool(t.error)]


def _assessment(visit):
    """Whatever `answers` and `unanswered` leave out was answered "no"."""
    answers = well(
        **{"cough_days": None} | visit["answers"] | dict.fromkeys(visit.get("unanswered", ()))
    )
    signals = {name: _signal(name, visit[name], answers) for name in PATHWAYS if name in visit}
    return screened(answers, policy=PAPER, **signals).assessment


def _signal(name, fields, answers: Answers):
    status = Status(fields.get("status", "used"))
    if "findings" in fields:
        fields = fields | {"score": score_findings(fields["findings"], answers.age_months)}
    signal = Signal(**fields | {"status": status, "label": PATHWAYS[name].label})
    return signal if status is Status.USED else structs.replace(signal, reason=say("Unsuitable."))


if __name__ == "__main__":
    print("| File | Planted errors caught | Faithful texts rejected |\n| --- | --- | --- |")
    for path in FILES:
        total = Counter(bool(text.error) for text in texts(path))
        wrong = Counter(bool(text.error) for text in mistakes(path))
        caught = f"{total[True] - wrong[True]} of {total[True]}"
        print(f"| {path.stem} | {caught} | {wrong[False]} of {total[False]} |")
