"""A result in the order that a person needs it: the class, what to do, and why."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from multisense.clinical.advice import DISCLAIMER
from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action, Band
from multisense.clinical.treatment import Instruction
from multisense.gui.evidence.checklist import Checklist
from multisense.gui.evidence.contributions import ContributionChart
from multisense.gui.kit.controls import BandChip, Button, Text, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, card, column, frame, holder, row
from multisense.language.catalogue import is_reviewed, is_right_to_left
from multisense.message import say
from multisense.report.summary import TEMPLATE_WRITER, Summary
from multisense.report.template import describe_score, describe_signal


def action_banner(assessment: Assessment, *lines: Item, beside: QWidget | None = None) -> QFrame:
    """The class, the action and the one band. An incomplete visit is never shown as LOW."""
    incomplete = assessment.action is Action.COMPLETE_ASSESSMENT
    titles = [*(each.label for each in assessment.classes[:1]), assessment.action.label]
    unknown = incomplete and assessment.band is Band.LOW
    if unknown:
        titles = titles[-1:]
    heading = column(Text(titles[0], "hero"), *(Text(t, "heading") for t in titles[1:]), gap=0)
    chip = [] if unknown else [BandChip(assessment.band)]
    layout = column(row((heading, 1), *chip, *filter(None, [beside]), gap=14), *lines, gap=4)
    layout.setContentsMargins(16, 6, 12, 10)
    return frame(layout, (Band.MODERATE if unknown else assessment.band).lower())


def reason_rows(assessment: Assessment) -> list[Item]:
    """The protocol's reasons. Points and scores are among them only where they set the band."""
    return [
        Text(reason.text)
        for reason in assessment.reasons
        if reason.origin not in ("symptoms", "fusion")
        or reason.band is assessment.band is not assessment.guideline_band
    ]


def things_to_do(assessment: Assessment) -> list[Instruction]:
    """The advice in its order. What can be given has an id."""
    known = [
        *(Instruction("", step.text, step.picture) for step in assessment.care),
        *assessment.first_aid,
        *(Instruction(c.medicine, c.text, c.picture) for c in assessment.treatment),
    ]
    return [
        next((step for step in known if step.text == text), Instruction("", text))
        for text in assessment.advice
    ]


class ResultView(QWidget):
    given_changed = Signal(str, bool)

    def __init__(self, assessment: Assessment, summary: Summary) -> None:
        super().__init__()
        # Under "Refer now" they would hold the referral up; the summary still names them.
        referred = assessment.action is Action.REFER_NOW
        gaps = () if referred else assessment.gaps
        steps, heading = things_to_do(assessment), Text(self.tr("What to do"), "heading")
        beside: list[Item] = []
        care = [step.text for step in assessment.care]
        if referred:  # First aid gets all the height, and the family's part stands beside it.
            heading = Text(steps[0].text, "heading")
            steps = [step for step in steps[1:] if step.text not in care]
            if way := [Instruction("", step.text, step.picture) for step in assessment.care]:
                beside.append(card(Text(say("On the way"), "heading"), Checklist(way), gap=2))
        elif care and (later := steps[assessment.advice.index(care[-1]) + 1 :]):
            steps = steps[: -len(later)]  # When to come back must not sink out of view.
            beside.append(card(*(Text(step.text) for step in later), gap=4))
        self.checklist = Checklist(steps)
        self.checklist.given_changed.connect(self.given_changed)
        left_out = [
            Text(" ".join(map(words, describe_signal(signal))), "muted")
            for signal in assessment.signals.values()
            if signal.reason
        ]
        self.chart = ContributionChart()
        self.chart.show_assessment(assessment)
        self.summary, self._credit = Text(), remark("muted")
        self.summary.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.under_summary = column()
        score = card(
            Text(self.tr("What each signal adds"), "heading"),
            self.chart,
            Text(describe_score(assessment), "muted"),
            STRETCH,
        )
        title = Text(self.tr("Summary"), "heading")
        written = card(title, self.summary, self._credit, self.under_summary, STRETCH)
        self._details = holder(row((score, 1), (written, 1), gap=8))
        self.more = Button(self.tr("Score and summary"), self._turn, "toggle")
        self.more.setCheckable(True)
        to_do = card(heading, self.checklist, STRETCH, gap=2)
        also = (Text(each.label, "strong") for each in assessment.classes[1:])
        title = Text(self.tr("Why"), "heading")
        beside.append(card(title, *also, *reason_rows(assessment), *left_out, gap=4))
        self._advice = holder(row((to_do, 2), (column(*beside, STRETCH, gap=8), 1), gap=8))
        banner = action_banner(assessment, *(Text(gap, "strong") for gap in gaps), beside=self.more)
        self.setLayout(
            column(banner, self._advice, self._details, Text(DISCLAIMER, "muted"), STRETCH, gap=6)
        )
        self._details.hide()
        self.show_summary(summary)

    def show_given(self, given: Collection[str]) -> None:
        self.checklist.show_given(given)

    def show_summary(self, summary: Summary) -> None:
        self.summary.setText(summary.text)
        sides = Qt.AlignmentFlag
        side = sides.AlignRight if is_right_to_left(summary.language) else sides.AlignLeft
        self.summary.setAlignment(side | sides.AlignAbsolute)
        credit = [words(summary.fallback.message)] if summary.fallback else []
        if summary.writer != TEMPLATE_WRITER:
            text = self.tr("Written by {model} and checked against the evidence.")
            credit.append(text.format(model=summary.writer))
        if summary.english and not (
            summary.translator == "catalogue" and is_reviewed(summary.language)
        ):
            credit.append(self.tr("Model-translated and not reviewed."))
        self._credit.tell(" ".join(credit))

    def _turn(self) -> None:
        self._advice.setHidden(self.more.isChecked())
        self._details.setVisible(self.more.isChecked())
