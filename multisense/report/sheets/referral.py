"""The note for whoever receives the patient, with a slip for their answer."""

from collections.abc import Iterator

from multisense.clinical.advice import READ_THE_FILM, has_unread_film
from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action
from multisense.clinical.symptoms import SYMPTOMS
from multisense.message import Message, say
from multisense.report import template
from multisense.report.page import RULED, Html, Inline, Page, Printout
from multisense.report.sheets.visit import Visit, WriteDate

_ALLERGY = "penicillin_allergy"
_SLIP_CHOICES = (say("Admitted to hospital"), say("Treated and sent home"), say("Died"))


def referral_note(visit: Visit, language: str, write_date: WriteDate) -> Printout:
    page = Page(language, say("Referral note"))
    assessment = visit.assessment
    page.add(_action(page, visit))
    going = visit.destination if visit.action is Action.REFER_NOW else ""
    page.add(page.fields((say("Referred by"), visit.clinic), (say("Referred to"), going)))
    page.add(page.fields((say("Patient"), visit.patient), (say("Date"), write_date(visit.at))))
    known = [
        (say("Village"), visit.village),
        (say("Clinic number"), visit.clinic_number),
        (say("Caregiver"), visit.caregiver),
        (say("Phone"), visit.phone),
    ]
    if known := [field for field in known if field[1]]:
        page.add(page.fields(*known[:2]), page.fields(*known[2:]) if known[2:] else None)
    given = (page.line(*page.dotted([page.strong(write_date(g.at)), g.what])) for g in visit.given)
    sections: list[tuple[Message, list[Html]]] = [
        (say("Why"), [page.line(*_reasons(page, assessment))]),
        (
            say("Allergy"),
            [page.line(assessment.protocol.label(_ALLERGY), bold=True)]
            if assessment.affirms(_ALLERGY)
            else [],
        ),
        (say("Findings"), [page.line(*template.findings(assessment), *_signals(visit))]),
        (say("Earlier visit"), list(_earlier(page, visit.earlier, write_date))),
        (say("Given, and when"), [*given, page.line(page.space(22))]),
    ]
    page.add(
        page.grid(
            (
                [
                    page.cell(page.line(name, bold=True), style=RULED, width="17%"),
                    page.cell(*lines, style=RULED),
                ]
                for name, lines in sections
                if lines
            ),
            gap=8,
        ),
        page.fields((say("Health worker"), visit.worker), (say("Signature"), "")),
    )
    return page.printout(*_slip(page, visit, write_date), one_page=True)


def _action(page: Page, visit: Visit) -> Html:
    """The action taken, and beside it the advice where that was another."""
    urgent = visit.action is Action.REFER_NOW
    frame = "border: 2px solid black; padding: 4px 8px"
    taken = page.cell(
        page.line(visit.action.label, size=24, bold=True),
        style=f"{frame}; background-color: black; color: white" if urgent else frame,
        valign="middle",
        width="40%",
    )
    advice = say(
        "{action}. The band is {band}.",
        action=visit.assessment.action.label,
        band=visit.assessment.band.label,
    )
    beside = [page.line(page.label(say("The app's advice")), advice)]
    if decision := visit.decision:
        by = page.label(say("Decided by"))
        beside.insert(0, page.line(by, *page.dotted([decision.by, decision.reason])))
    return page.row(taken, page.cell(*beside, style=frame, valign="middle"))


def _reasons(page: Page, assessment: Assessment) -> Iterator[Inline]:
    """Those of the band that decided. What lies behind the lesser ones is among the findings."""
    if classes := assessment.classes:
        yield page.strong(say("{classes}.", classes=tuple(each.label for each in classes)))
    yield from (reason.text for reason in assessment.reasons if reason.band is assessment.band)
    yield from assessment.gaps
    if has_unread_film(assessment.signals):
        yield page.strong(READ_THE_FILM)


def _signals(visit: Visit) -> Iterator[Message]:
    assessment = visit.assessment
    for name, signal in assessment.signals.items():
        if name != SYMPTOMS:
            yield from template.describe_signal(signal)
            yield from signal.caveats


def _earlier(page: Page, earlier: Visit | None, write_date: WriteDate) -> Iterator[Html]:
    if earlier:
        readings = template.readings(earlier.assessment).values()
        given = (given.what for given in earlier.given)
        classes = (each.label for each in earlier.assessment.classes)
        when = write_date(earlier.at)
        yield page.line(*page.dotted([when, *classes, earlier.action.label, *readings, *given]))
        if not earlier.given:  # The hospital must know what has failed, ticked or not.
            yield from (page.line(page.label(say("Advised")), c.text) for c in earlier.courses)


def _slip(page: Page, visit: Visit, write_date: WriteDate) -> Iterator[Html]:
    tear = "border-top: 2px dashed black; padding-top: 6px"
    who = page.dotted([visit.patient, write_date(visit.day), visit.clinic])
    yield page.row(
        page.cell(
            page.line(
                page.picture("scissors", 16),
                say("Tear off, and send back with the family"),
                bold=True,
            ),
            page.line(*who),
            style=tear,
        ),
        page.cell(
            page.line(page.unbroken(visit.code), size=24, bold=True, at_end=True),
            style=tear,
            width=165,
        ),
        gap=12,
    )
    yield page.fields((say("Date of arrival"), ""), (say("Diagnosis"), ""))
    yield page.fields((say("Treatment"), ""), (say("Signature"), ""))
    yield page.row(
        *(page.cell(page.line(page.picture("tick_box", 14), choice)) for choice in _SLIP_CHOICES)
    )
