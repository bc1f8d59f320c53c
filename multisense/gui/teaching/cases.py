"""The invented cases of `assets/teaching.toml`."""

from functools import cache
from typing import Any

import msgspec

from multisense.clinical.answers import Answers
from multisense.clinical.assessment import Assessment, Policy
from multisense.clinical.protocol_file import built_in
from multisense.clinical.signals import Finding, Signal, Status
from multisense.clinical.symptoms import score_findings
from multisense.locations import ASSETS
from multisense.pathways.registry import PATHWAYS
from multisense.screening import Visit, screen

_XRAY_THRESHOLD = 0.5


class Case(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    story: str
    lesson: str
    given: dict[str, Any] = msgspec.field(name="answers")
    scores: dict[str, float] = {}
    heard: tuple[str, ...] = ()

    @property
    def answers(self) -> Answers:
        absent: dict[str, Any] = {
            **dict.fromkeys(built_in().signs, False),
            "breathlessness": "none",
        }
        absent |= {f"{sign}_days": 2 for sign in ("cough", "fever") if self.given.get(sign)}
        return Answers(**absent | self.given)

    @property
    def signals(self) -> dict[str, Signal]:
        signals = {name: invented_signal(name, score) for name, score in self.scores.items()}
        if self.heard:
            findings: dict[str, Finding] = dict.fromkeys(self.heard, "affirmed")
            score = score_findings(findings, self.answers.age_months)
            signals["speech"] = invented_signal("speech", score, findings)
        return signals

    def assess(self, policy: Policy, signals: dict[str, Signal] | None = None) -> Assessment:
        analysed = self.signals if signals is None else signals
        return screen(Visit(answers=self.answers), policy, analysed=analysed).assessment


def invented_signal(name: str, score: float, findings: dict[str, Finding] | None = None) -> Signal:
    return Signal(
        status=Status.USED,
        score=score,
        label=PATHWAYS[name].label,
        positive=score >= _XRAY_THRESHOLD if name == "xray" else None,
        findings=findings or {},
    )


@cache
def cases() -> list[Case]:
    content = (ASSETS / "teaching.toml").read_bytes()
    return msgspec.toml.decode(content, type=dict[str, list[Case]])["cases"]
