"""The monthly report on paper, to be signed."""

from collections.abc import Callable, Iterable
from datetime import date

from multisense.clinic import supervision
from multisense.clinic.monthly_report import GROUPS, MonthlyReport, Tally
from multisense.clinic.supervision import INDICATORS, Indicator
from multisense.message import Message, say
from multisense.records.dashboard import Counts
from multisense.report.page import Block, Inline, Page, Printout

_BY_PLACE = (
    supervision.SCREENINGS,
    supervision.PNEUMONIA,
    supervision.REFERRALS,
    supervision.TREATED,
    supervision.FOLLOWED,
    supervision.DEATHS,
)


def report_sheet(
    report: MonthlyReport, language: str, month_name: str, write_day: Callable[[date], str]
) -> Printout:
    page, month, figures = (
        Page(language, say("Monthly report"), report.clinic),
        report.month,
        report.figures,
    )
    days = say("{first} to {last}", first=write_day(month.first), last=write_day(month.last))
    page.add(page.line(*page.dotted([page.strong(month_name), days]), size=15, gap=6))
    if not report.clinic:
        page.add(page.fields((say("Clinic"), "")), page.line(page.space(6), size=6))
    page.add(*(page.line(caution, bold=True) for caution in report.cautions))
    page.table(
        ["", say("This month"), say("The month before")],
        (
            [
                _named(page, each),
                page.line(each.text(figures.total), bold=True),
                each.text(report.month_before),
            ]
            for each in INDICATORS
        ),
        [56, 22, 22],
    )
    if report.flags:
        page.heading(say("To look into"))
        page.add(*(flag.text for flag in report.flags))
    _by_age(page, say("Visits"), report.visits.values())
    _by_age(page, say("Classes at first visits"), report.classes.values())
    _by_age(page, say("Medicines given"), report.given.values())
    _by_place(page, say("Village"), figures.villages)
    _by_place(page, say("Health worker"), figures.workers)
    made = say("From the records as they stood on {day}.", day=write_day(report.made))
    return page.printout(
        page.fields((say("Prepared by"), ""), (say("Signature"), ""), (say("Date"), "")),
        page.fields((say("Approved by"), ""), (say("Signature"), ""), (say("Date"), "")),
        page.line(*page.dotted([report.clinic, month_name, made]), size=10, gap=6),
    )


def _named(page: Page, indicator: Indicator) -> list[Block]:
    return [indicator.label, page.line(indicator.meaning, size=10) if indicator.meaning else None]


def _by_age(page: Page, title: Message, tallies: Iterable[Tally]) -> None:
    rows: list[list[Block]] = [[each.label, *map(str, each.counts.values())] for each in tallies]
    if rows:
        page.add(page.line(page.space(6), size=6))
        page.table([title, *(label for label, _ in GROUPS.values())], rows, [30] + [10] * 7)


def _by_place(page: Page, title: Message, places: dict[str, Counts]) -> None:
    def cell(indicator: Indicator, counts: Counts) -> Inline:
        part = counts.of(indicator.part)
        if not indicator.whole:
            return str(part)
        whole = counts.of(indicator.whole)
        return say("{part} of {whole}", part=part, whole=whole) if whole else "–"

    rows: list[list[Block]] = [
        [name or say("No village"), *(cell(each, counts) for each in _BY_PLACE)]
        for name, counts in places.items()
    ]
    if rows:
        page.add(page.line(page.space(6), size=6))
        page.table([title, *(each.label for each in _BY_PLACE)], rows, [22] + [13] * 6)
