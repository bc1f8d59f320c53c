"""The sheet that the family takes away. Its pictures alone must be enough."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import TypeVar

from multisense.clinical.advice import SEE_CLINICIAN, has_unread_film, needs_clinician, plan
from multisense.clinical.answers import FIVE_YEARS
from multisense.clinical.bands import Action
from multisense.clinical.treatment import Instruction, Treatment
from multisense.message import Message, say
from multisense.report.page import RULED, Cell, Html, Page, Printout
from multisense.report.sheets.visit import Visit, WriteDate
from multisense.report.template import describe_age

T = TypeVar("T")

_BANNERS = {
    Action.REFER_NOW: ("hospital", say("Go to hospital now")),
    Action.SEE_CLINICIAN: ("clinic", say("Go to the clinic today")),
    Action.COMPLETE_ASSESSMENT: ("clinic", say("Please wait. Do not go home yet")),
    Action.TREAT_AND_REVIEW: ("home", say("Give the medicine at home")),
    Action.HOME_CARE: ("home", say("Care at home")),
}
_TIMES_OF_DAY = {
    1: ("morning",),
    2: ("morning", "evening"),
    3: ("morning", "midday", "evening"),
}
_FROM_FIVE_YEARS = {"carry_child": "walk", "keep_warm": "blanket", "lethargic": "hard_to_wake"}
_DAYS_IN_A_ROW = 7
_MOST_DAYS_DRAWN = 14
_MOST_TABLETS_DRAWN = 4
_MOST_NIGHTS_DRAWN = 7


def caregiver_sheet(visit: Visit, language: str, write_date: WriteDate) -> Printout:
    page = Page(language, say("Advice for the family"), visit.clinic)
    answers = visit.assessment.answers
    age = describe_age(answers.age_months, answers.age_days)
    about = (visit.patient, age, write_date(visit.day), page.unbroken(visit.code))
    page.add(page.line(*page.dotted(about), gap=3), _banner(page, visit))
    page.add(*(_errand(page, visit, words) for words in _errands(visit)))
    steps = plan(visit.assessment.facts, visit.action)
    if visit.action is Action.REFER_NOW:
        if steps.care:
            page.heading(say("On the way"), 18)
            page.add(page.grid(_pictured(page, visit, steps.care, 3, 110, 14)))
    elif visit.action is not Action.COMPLETE_ASSESSMENT:
        for course in visit.courses:
            page.add(*_medicine(page, course))
        if visit.action is Action.TREAT_AND_REVIEW and not visit.courses:
            page.add(page.fields((say("Medicine, and how to give it"), "")))
        page.add(
            page.grid(_pictured(page, visit, steps.care, 4, 70 if visit.courses else 96), gap=6)
        )
        page.add(_return_signs(page, visit, steps.return_signs))
        if come_back := visit.come_back:
            page.add(_day_to_return(page, visit, come_back, write_date))
    return page.printout(one_page=True)


def _banner(page: Page, visit: Visit) -> Html:
    """Hospital is a large black block, home a low white one: they differ across a room."""
    place, words = _BANNERS[visit.action]
    if visit.action is Action.REFER_NOW:
        black = "border: 18px solid black; background-color: black; color: white"
        title = page.line(words, size=38, bold=True, centred=True)
        way = page.line(*_way_to(page, visit, place, 145), centred=True)
        where = page.line(visit.destination, size=22, bold=True, centred=True)
        haste = page.line(say("Do not wait. Take the referral note."), size=16, centred=True)
        return page.grid(
            [
                [page.cell(title, style=black)],
                [page.cell(way, style="border: 18px solid black; padding: 8px")],
                [page.cell(where if visit.destination else None, haste, style=black)],
            ]
        )
    edge = 1 if place == "home" else 7
    ruled = f"border-top: {edge}px solid black; border-bottom: {edge}px solid black; padding: 3px"
    going = visit.action is Action.SEE_CLINICIAN
    shown = _way_to(page, visit, place, 84) if going else [page.picture(place, 66)]
    return page.row(
        page.cell(page.line(*shown), style=ruled, width=236 if going else 82),
        page.cell(page.line(words, size=25, bold=True), style=ruled, valign="middle"),
    )


def _errands(visit: Visit) -> Iterator[Message]:
    """What needs a clinician, and the banner does not say."""
    if visit.action is Action.TREAT_AND_REVIEW and needs_clinician(
        visit.assessment.facts, visit.action
    ):
        yield SEE_CLINICIAN
    if has_unread_film(visit.assessment.signals):
        yield say("Take the X-ray to a clinician, to be read.")


def _errand(page: Page, visit: Visit, words: Message) -> Html:
    return page.row(
        page.cell(page.line(*_way_to(page, visit, "clinic", 40)), width=120),
        page.cell(page.line(words, size=17, bold=True), valign="middle"),
        gap=2,
    )


def _way_to(page: Page, visit: Visit, place: str, size: int) -> list[Html]:
    who = _of_this_age(visit, "carry_child")
    return [page.picture(who, size), page.picture("arrow", size // 2), page.picture(place, size)]


def _of_this_age(visit: Visit, picture: str) -> str:
    small = visit.assessment.answers.age_months < FIVE_YEARS
    return picture if small else _FROM_FIVE_YEARS.get(picture, picture)


def _medicine(page: Page, course: Treatment) -> list[Html]:
    """A column for each day, and a box to tick for each dose."""
    what = page.line(course.text, bold=True, gap=6)
    if course.days > _MOST_DAYS_DRAWN:
        return [what]
    box = page.picture("tick_box", 17)
    dose = page.line(*_one_dose(page, course), size=15, bold=True, centred=True)
    times = _TIMES_OF_DAY.get(course.times_daily)
    boxes = page.line(*[box] * (1 if times else course.times_daily), centred=True)
    each_time = [dose, boxes] if course.tablets or course.millilitres or times else [boxes]
    rows = []
    for week in _in_rows(range(1, course.days + 1), _DAYS_IN_A_ROW):
        numbers = (page.line(say("Day {n}", n=day), bold=True, centred=True) for day in week)
        share = f"{88 // len(week)}%"
        heads = (page.cell(number, style=RULED, width=share) for number in numbers)
        rows.append([page.cell(page.line(page.space(1)), width="12%"), *heads])
        rows += [
            [
                page.cell(page.line(page.picture(picture, 42), centred=True), style=RULED),
                *[page.cell(*each_time, style=RULED, valign="middle")] * len(week),
            ]
            for picture in times or [course.picture]
        ]
    return [what, page.grid(rows, gap=2)]


def _one_dose(page: Page, course: Treatment) -> list[Html | Message]:
    """Tablets are drawn only where whole ones and a half make the exact dose."""
    if tablets := course.tablets:
        whole, part = divmod(tablets, 1)
        if tablets > _MOST_TABLETS_DRAWN or part not in (0, 0.5):
            return [page.picture("tablet", 24), say("× {n}", n=tablets)]
        return [
            page.picture(name, 24)
            for name in ["tablet"] * int(whole) + ["half_tablet"] * bool(part)
        ]
    if course.millilitres:
        return [page.picture("spoon", 24), say("{n} ml", n=course.millilitres)]
    return [page.picture(course.picture, 24)]


def _pictured(
    page: Page,
    visit: Visit,
    steps: Sequence[Instruction],
    most_across: int,
    size: int,
    text_size: int = 0,
) -> list[list[Cell]]:
    """Rows of nearly equal length, of pictures with their words below."""
    rows = -(-len(steps) // most_across) or 1
    across = -(-len(steps) // rows) or 1
    cells = [
        page.cell(
            page.line(page.picture(_of_this_age(visit, step.picture), size), centred=True),
            page.line(step.text, size=text_size, centred=True),
            width=f"{100 // across}%",
            style="padding: 3px",
        )
        for step in steps
    ]
    return [[*row, *[page.cell()] * (across - len(row))] for row in _in_rows(cells, across)]


def _return_signs(page: Page, visit: Visit, signs: Sequence[Instruction]) -> Html:
    title = page.row(
        page.cell(
            page.line(page.picture("warning", 40), *_way_to(page, visit, "clinic", 44)), width=172
        ),
        page.cell(
            page.line(say("Come back at once if the patient:"), size=18, bold=True), valign="middle"
        ),
        gap=0,
    )
    shown = page.grid(_pictured(page, visit, signs, 5, 76, 12), gap=0)
    return page.row(page.cell(title, shown, style="border: 3px solid black; padding: 3px 6px"))


def _day_to_return(page: Page, visit: Visit, day: date, write_date: WriteDate) -> Html:
    """A moon for each night to wait."""
    nights = (day - visit.day).days
    moons = [page.picture("evening", 36)] * nights if nights <= _MOST_NIGHTS_DRAWN else []
    words = say("Come back on {date}", date=write_date(day))
    if visit.action is Action.HOME_CARE and not visit.check_due:
        words = say("If not better, come back on {date}", date=write_date(day))
    return page.row(
        page.cell(
            page.line(words, size=17, bold=True, centred=True),
            page.line(*moons, *_way_to(page, visit, "clinic", 44), centred=True),
        ),
        gap=4,
    )


def _in_rows(items: Sequence[T], length: int) -> list[Sequence[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]
