"""The referral note and the caregiver's sheet, as HTML for the PDF writer."""

from collections.abc import Iterable
from html import escape

from msgspec import Struct

from multisense.clinical.advice import DISCLAIMER, instructions
from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
from multisense.language.catalogue import is_reviewed, is_right_to_left, translator
from multisense.message import Message, say
from multisense.report import template


class Heading(Struct, frozen=True, kw_only=True):
    """Who and when, as text. An empty line is left out."""

    patient: str = ""
    village: str = ""
    clinic_number: str = ""
    date: str = ""
    worker: str = ""
    come_back: str = ""
    disagreement: str = ""
    instead: Action | None = None
    """What the worker did in place of the advice."""


def referral_note(assessment: Assessment, heading: Heading, language: str) -> str:
    page = _Page(language, say("Referral note"))
    page.facts(heading, assessment)
    if heading.instead:
        page.box(heading.instead.label, [say("This is the health worker's own decision.")])
    page.box(assessment.action.label, [say("The band is {band}.", band=assessment.band.label)])
    page.section(say("Why"), [*(reason.text for reason in assessment.reasons), *assessment.gaps])
    if heading.disagreement:
        page.section(say("The health worker disagrees"), [heading.disagreement])
    page.section(say("Findings"), template.findings(assessment))
    page.section(say("Signals"), [*template.scores(assessment), *template.limits(assessment)])
    page.section(say("Advice given"), _for_the_family(assessment, heading)[1])
    return page.html()


def caregiver_sheet(assessment: Assessment, heading: Heading, language: str) -> str:
    page = _Page(language, say("Advice for the family"))
    page.facts(heading, assessment)
    action, advice = _for_the_family(assessment, heading)
    page.box(action.label, advice)
    if heading.come_back and action is assessment.action:
        page.box(say("Come back on {date}", date=heading.come_back), [])
    return page.html()


def _for_the_family(assessment: Assessment, heading: Heading) -> tuple[Action, Iterable[Message]]:
    """The worker's decision where it is the more urgent one; a referral is never printed away."""
    order = list(Action)
    if heading.instead and order.index(heading.instead) < order.index(assessment.action):
        return heading.instead, instructions(heading.instead, None, assessment.answers.age_months)
    return assessment.action, assessment.advice


class _Page:
    def __init__(self, language: str, title: Message) -> None:
        self._language, self._translate = language, translator(language)
        self._direction = 'dir="rtl"' if is_right_to_left(language) else 'dir="ltr"'
        self._parts = [self._block("h1", title)]

    def facts(self, heading: Heading, assessment: Assessment) -> None:
        lines = (
            (say("Patient"), heading.patient),
            (say("Age"), template.describe_age(assessment.answers.age_months)),
            (say("Village"), heading.village),
            (say("Clinic number"), heading.clinic_number),
            (say("Date"), heading.date),
            (say("Health worker"), heading.worker),
        )
        given = (
            f"<b>{self._text(name)}:</b> {self._text(value)}" for name, value in lines if value
        )
        self._parts.append(f"<p {self._direction}>{'<br>'.join(given)}</p>")

    def box(self, title: Message, lines: Iterable[Message]) -> None:
        content = self._block("h2", title)
        content += "".join(self._block("p", line, "font-size: 14pt") for line in lines)
        self._parts.append(
            '<table width="100%" border="1" cellpadding="10" style="margin-top: 10px; '
            f'border-collapse: collapse; border-color: black"><tr><td>{content}</td></tr></table>'
        )

    def section(self, title: Message, lines: Iterable[Message | str]) -> None:
        text = " ".join(map(self._text, lines))
        self._parts += [self._block("h3", title), f"<p {self._direction}>{text}</p>"]

    def html(self) -> str:
        notes = [DISCLAIMER]
        if not is_reviewed(self._language):
            notes.append(say("Model-translated and not reviewed."))
        return "".join(
            [*self._parts, "<hr>", *(self._block("p", n, "font-size: 9pt") for n in notes)]
        )

    def _block(self, tag: str, text: Message, style: str = "") -> str:
        return f'<{tag} {self._direction} style="margin: 5px 0; {style}">{self._text(text)}</{tag}>'

    def _text(self, text: Message | str) -> str:
        return escape(text if isinstance(text, str) else text.render(self._translate))
