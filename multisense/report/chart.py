"""A protocol as a chart booklet, which a clinician can check without reading its file."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import get_args

from multisense.clinical import protocol_file
from multisense.clinical.bands import Action
from multisense.clinical.caution import Difference, less_cautious
from multisense.clinical.conditions import ANY_AGE, Ages, Conditional
from multisense.clinical.protocol import (
    Dose,
    Medicine,
    Protocol,
    Question,
    Rule,
    Section,
    Sourced,
    Step,
)
from multisense.clinical.treatment import treatment
from multisense.message import Message, say
from multisense.report.conditions import describe, describe_ages, either, listing, with_blanks
from multisense.report.page import Block, Page, Printout

_AGE_GROUPS: tuple[Ages, ...] = ((0, 2), (2, 60), (60, ANY_AGE[1]))
_PICTURE = 44


@lru_cache(maxsize=8)
def differences(file_text: str) -> tuple[Difference, ...]:
    """Where a site's file is less cautious. Kept, because finding them takes a while."""
    return tuple(less_cautious(protocol_file.load(file_text)))


def chart(file_text: str, language: str) -> Printout:
    """Of a site's protocol file or, given no text, of the built-in protocol."""
    protocol = protocol_file.load(file_text)
    page = Page(language, say("Protocol chart"), protocol.name)
    page.add(
        page.line(page.label(say("Version")), protocol.version, gap=4),
        page.line(Message(protocol.scope), gap=4),
    )
    if found := differences(file_text):
        page.heading(say("Less cautious than the built-in protocol"), 18)
        lines = (page.line("•", difference.text) for difference in found)
        page.add(page.row(page.cell(*lines, style="border: 3px solid black; padding: 6px")))
    _Chart(page, protocol).write()
    return page.printout()


class _Chart:
    def __init__(self, page: Page, protocol: Protocol) -> None:
        self._page, self._protocol = page, protocol

    def write(self) -> None:
        protocol = self._protocol
        self._rules()
        self._sources()
        self._table(
            say("Classes"),
            [([self._bold(Message(c.label))], self._applies(c), c) for c in protocol.classes],
        )
        self._terms()
        self._table(
            say("Readings to take again"),
            [([with_blanks(r.text)], self._applies(r), r) for r in protocol.repeats],
        )
        self._medicines()
        self._steps(say("First aid before referral"), protocol.first_aid)
        self._steps(say("On the way"), protocol.on_the_way)
        self._steps(say("Care at home"), protocol.care)
        self._steps(say("Signs to come back for"), protocol.return_signs)
        self._questions()

    def _rules(self) -> None:
        page, rules = self._page, self._protocol.rules
        page.heading(say("Rules"), 18)
        page.add(
            say(
                "The most urgent action that applies is advised. The symptom score, an X-ray or "
                "a recording can raise it, and never lower it. Terms, limits and sources are "
                "explained after the rules."
            )
        )
        groups = {ANY_AGE: [rule for rule in rules if rule.ages == ANY_AGE]} | {
            (low, high): [
                r for r in rules if r.ages != ANY_AGE and r.ages[0] < high and low < r.ages[1]
            ]
            for low, high in _AGE_GROUPS
        }
        order = [*Action, None]
        for ages, group in groups.items():
            if group:
                page.heading(describe_ages(ages))
                page.table(
                    [describe_ages(ages), say("Action"), say("Source")],
                    (
                        [self._applies(rule, ages), list(self._then(rule)), self._source(rule)]
                        for rule in sorted(group, key=lambda rule: order.index(rule.action))
                    ),
                    (42, 30, 28),
                )

    def _then(self, rule: Rule) -> Iterator[Block]:
        if rule.action and rule.band:
            yield self._page.line(
                *self._page.dotted([rule.action.label, rule.band.label]), bold=True
            )
        if rule.advice:
            yield with_blanks(rule.advice)
        usual = self._protocol.review_days.treat_and_review
        if days := rule.review_days or (rule.action is Action.TREAT_AND_REVIEW and usual):
            yield say("Days until the check: {days}.", days=days)

    def _terms(self) -> None:
        protocol = self._protocol
        rows: list[tuple[list[Block], list[Block], Sourced]] = []
        for limit in protocol.limits:
            values: list[Block] = [
                self._page.line(self._page.label(describe_ages(band.ages)), f"{band.value:g}")
                for band in limit.by_age
            ]
            name = say("the limit “{name}”", name=Message(limit.meaning))
            rows.append(([self._bold(name)], values, limit))
        for fact in protocol.facts:
            lines = self._applies(fact)
            if fact.count:
                counted = listing(protocol, fact.count, fact.ages)
                lines.append(say("A point for each of: {signs}", signs=counted))
            rows.append(([self._bold(Message(fact.meaning))], lines, fact))
        self._table(say("Terms and limits"), rows)

    def _medicines(self) -> None:
        page = self._page
        page.heading(say("Treatment"), 18)
        page.add(say("The dose goes by weight where there is one, otherwise by age."))
        for medicine in self._protocol.medicines:
            page.heading(Message(medicine.name))
            used = (
                self._applies(medicine)
                if medicine.when or medicine.any
                else [say("First aid before referral")]
            )
            page.add(*used)
            if medicine.forbidden_by:
                signs = either(self._protocol, medicine.forbidden_by)
                page.add(page.line(page.label(say("Never with")), signs))
            if not medicine.stocked:
                page.add(self._bold(say("Not stocked at this site: no dose is shown.")))
            page.add(*self._source(medicine))
            if not medicine.doses:
                page.add(self._bold(say("The site has entered no dose.")))
                continue
            rows = [self._dose(medicine, dose) for dose in medicine.doses]
            page.table([say("Weight"), say("Age"), say("Dose")], rows, (21, 27, 52))

    def _dose(self, medicine: Medicine, dose: Dose) -> list[Block]:
        weight = None
        if dose.kg:
            low, high = dose.kg
            weight = say("{low} to under {high} kg", low=low, high=high)
            if high == max(other.kg[1] for other in medicine.doses if other.kg):
                weight = say("{low} to {high} kg", low=low, high=high)
        ages = describe_ages(dose.ages or ANY_AGE) if dose.ages or not dose.kg else None
        course = medicine.when or medicine.any
        if dose.mg:
            amount = treatment(medicine, dose.mg).text if course else say("{mg} mg", mg=dose.mg)
            return [weight, ages, amount]
        amount = say("{mg} mg for each kg", mg=dose.mg_per_kg)
        if course:
            times, days = medicine.times_daily, medicine.days
            amount = say(
                "{dose}. Times a day: {times}. Days: {days}.", dose=amount, times=times, days=days
            )
        return [weight, ages, amount]

    def _steps(self, title: Message, steps: Sequence[Step]) -> None:
        names = {medicine.id: Message(medicine.name) for medicine in self._protocol.medicines}
        rows: list[list[Block | list[Block]]] = []
        for step in steps:
            lines: list[Block] = [with_blanks(step.text)]
            if step.medicines:
                given = (names[medicine] for medicine in step.medicines)
                lines.append(
                    self._page.line(self._page.label(say("Dose")), *self._page.dotted(given))
                )
            rows.append(
                [self._picture(step.picture), lines, self._applies(step), self._source(step)]
            )
        if rows:
            self._page.heading(title, 18)
            self._page.table(["", "", say("When"), say("Source")], rows, (9, 36, 29, 26))

    def _questions(self) -> None:
        sections = get_args(Section)
        asked = [q for q in self._protocol.questions if q.section != "patient"]
        asked.sort(key=lambda question: sections.index(question.section))
        self._page.heading(say("Questions"), 18)
        self._page.table(
            ["", say("Question"), say("When")],
            ([self._picture(q.picture), list(self._question(q)), self._applies(q)] for q in asked),
            (9, 58, 33),
        )

    def _question(self, question: Question) -> Iterator[Block]:
        page = self._page
        yield self._bold(Message(question.ask))
        if question.explanation:
            yield Message(question.explanation)
        for other in question.wording:
            said = map(Message, filter(None, [other.ask, other.explanation]))
            yield page.line(page.label(describe_ages(other.ages)), *said)
        if question.choices:
            yield page.line(*page.dotted(Message(choice.answer) for choice in question.choices))
        if question.implied_by:
            signs = either(self._protocol, question.implied_by)
            yield page.line(page.label(say("Counts as yes with")), signs)

    def _sources(self) -> None:
        if sources := self._protocol.sources:
            self._page.heading(say("Sources"), 18)
            rows: list[list[Block]] = [[each.id, each.title, each.how_known] for each in sources]
            self._page.table(["", say("Source"), say("How well it is known")], rows, (12, 60, 28))

    def _table(
        self, title: Message, rows: Sequence[tuple[list[Block], list[Block], Sourced]]
    ) -> None:
        if rows:
            self._page.heading(title, 18)
            cells = ([what, when, self._source(entry)] for what, when, entry in rows)
            self._page.table(["", say("When"), say("Source")], cells, (30, 42, 28))

    def _applies(self, entry: Conditional, under: Ages = ANY_AGE) -> list[Block]:
        """Its conditions, and its ages unless they cover those of the heading it is `under`."""
        page = self._page
        lines: list[Block] = [
            page.line(page.strong(join), text)
            for join, text in describe(self._protocol, entry, under)
        ]
        if entry.ages[0] > under[0] or entry.ages[1] < under[1] or not lines:
            lines.insert(0, self._bold(describe_ages(entry.ages)))
        return lines

    def _source(self, entry: Sourced) -> list[Block]:
        source = self._protocol.source_of(entry)
        where = self._page.dotted([source.id or source.title, entry.rows])
        return [self._page.line(*where, size=11), self._page.line(source.how_known, size=11)]

    def _picture(self, name: str) -> Block:
        return self._page.line(self._page.picture(name, _PICTURE), centred=True)

    def _bold(self, text: Message) -> Block:
        return self._page.line(text, bold=True)
