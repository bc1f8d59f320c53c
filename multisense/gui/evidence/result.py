"""A result in the order that a person needs it: what to do, why, the contributions, the summary."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from multisense.clinical.advice import DISCLAIMER
from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
from multisense.gui.evidence.contributions import ContributionChart
from multisense.gui.kit.controls import BandChip, Picture, Text, remark
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, card, column, frame, row
from multisense.gui.kit.theme import band_icon
from multisense.language.catalogue import is_reviewed, is_right_to_left
from multisense.report.summary import TEMPLATE_WRITER, Summary
from multisense.report.template import describe_score, describe_signal


def action_banner(assessment: Assessment, *lines: Item) -> QFrame:
    heading = row((Text(assessment.action.label, "hero"), 1), BandChip(assessment.band), gap=14)
    return frame(column(heading, *lines, gap=4, margin=16), assessment.band.lower())


def reason_rows(assessment: Assessment) -> list[Item]:
    rows: list[Item] = []
    for reason in assessment.reasons:
        sign = Picture(band_icon(reason.band))
        sign.setAccessibleName(words(reason.band.label))
        rows.append(row(sign, (Text(reason.text), 1), gap=10))
    return rows


class ResultView(QWidget):
    def __init__(self, assessment: Assessment, summary: Summary) -> None:
        super().__init__()
        # Under "Refer now" they would hold the referral up; the summary still names them.
        leading = () if assessment.action is Action.REFER_NOW else assessment.gaps
        gaps = [Text(gap, "heading") for gap in leading]
        steps = [
            row(
                column(Text("•", "lead", wrap=False), STRETCH, gap=0),
                (Text(step, "lead"), 1),
                gap=8,
            )
            for step in assessment.advice
        ]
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
        why = card(Text(self.tr("Why"), "heading"), *reason_rows(assessment), *left_out, STRETCH)
        contributions = card(
            Text(self.tr("What each signal adds"), "heading"),
            self.chart,
            Text(describe_score(assessment), "muted"),
            STRETCH,
        )
        self.setLayout(
            column(
                action_banner(assessment, *gaps, *steps),
                row((why, 1), (contributions, 1)),
                Text(DISCLAIMER, "muted"),
                card(
                    Text(self.tr("Summary"), "heading"),
                    self.summary,
                    self._credit,
                    self.under_summary,
                ),
                STRETCH,
            )
        )
        self.show_summary(summary)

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
