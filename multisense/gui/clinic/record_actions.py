"""What can be added to a stored screening, each through a short form that opens filled in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Action
from multisense.errors import InputError
from multisense.gui.clinic.date_form import date_hint
from multisense.gui.clinic.describe import record_name
from multisense.gui.clinic.details_form import Filled, details_form
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Choice, Field, Menu, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import Item, holder, row
from multisense.message import say
from multisense.records.events import Arrival, Course, Diagnosis, Outcome, Referral
from multisense.records.history import FIELDS
from multisense.records.record import Record
from multisense.records.rescoring import rescore
from multisense.records.roles import Permission
from multisense.records.screenings import LONGEST_NOTE
from multisense.screening import reassess
from multisense.tables.dates import read_date, write_date

_Change = Callable[[], Record]


class RecordActions(QObject):
    """Each change ends in the context's `record_changed`."""

    def __init__(self, page: QWidget, context: PageContext, record: Record) -> None:
        super().__init__(page)
        self._page, self._context, self.record = page, context, record
        self._screenings = context.store.screenings

    def disagree(self) -> Form:
        own = self.record.disagreement
        why = _note(self.tr("Why"), own.reason if own else "")
        instead = _actions(self.tr("What you did instead"), own.action if own else None)
        return self._form(
            self.tr("I disagree with the advice"),
            [labelled(why), labelled(instead)],
            lambda: self._call(self._screenings.disagree, why.text(), instead.value),
        )

    def agree(self) -> None:
        self._do(partial(self._screenings.review, agrees=True))

    def review(self, agrees: bool) -> Form:
        earlier = self.record.review
        earlier = earlier if earlier and earlier.agrees == agrees else None
        note = _note(self.tr("Message to the worker"), earlier.note if earlier else "")
        chosen = earlier.instead if earlier else None
        instead = _actions(self.tr("What is to be done instead"), chosen)

        def change() -> _Change:
            told = {"agrees": agrees, "note": note.text(), "action": instead.value}
            return self._call(self._screenings.review, **told)

        title = self.tr("Agree with the advice") if agrees else self.tr("Disagree with the advice")
        return self._form(title, [labelled(note), labelled(instead)], change)

    def acknowledge(self) -> None:
        self._do(self._screenings.acknowledge, *(message.id for message in self.record.unread))

    def reinstate(self) -> None:
        self._do(self._screenings.reinstate)

    def answer_referral(self) -> Form:
        before, question = self.record.referral, self.tr("Did the patient get there?")
        answer = Choice(question, {each: words(each.label) for each in Arrival}, required=True)
        answer.show_value(before and before.answer)
        told = before or Referral(Arrival.ARRIVED)
        diagnoses = {"": "–"} | {each: words(each.label) for each in Diagnosis}
        note = _note(self.tr("Why, or a note"), told.note)
        diagnosis = Menu(words(FIELDS["diagnosis"]), diagnoses, told.diagnosis)
        treatment, course = _note(words(FIELDS["treatment"]), told.treatment), self._course()
        controls: dict[str, Field | Menu] = {"note": note, "diagnosis": diagnosis}
        controls |= {"treatment": treatment, "course": course}
        filled = Filled(controls, self.record.conflicts, "referral")
        at_hospital = holder(row((labelled(diagnosis), 1), (labelled(treatment), 1)))

        def change() -> _Change:
            if answer.value is None:
                raise InputError(say("First record whether the patient arrived."))
            if answer.value is Arrival.DID_NOT_GO and not note.value:
                raise InputError(say("Say why."))
            changes = filled.changes() | {"note": note.text()}
            return self._call(self._screenings.answer_referral, answer.value, **changes)

        def follow_answer(new: Arrival | None) -> None:
            at_hospital.setEnabled(new is Arrival.ARRIVED)
            if note.text() in ("", told.note):  # "No fare" does not explain an arrival.
                note.setText(told.note if new is told.answer else "")

        answer.changed.connect(follow_answer)
        at_hospital.setEnabled(answer.value is Arrival.ARRIVED)
        items = [*filled.conflicts(), answer, labelled(note), at_hospital, labelled(course)]
        form = self._form(question, items, change)
        answer.setFocus()
        return form

    def confirm_outcome(self) -> Form:
        """A health worker reports the course only."""
        before = self.record.outcome or Outcome(Diagnosis.UNKNOWN)
        diagnoses = {each: words(each.label) for each in Diagnosis}
        controls: dict[str, Field | Menu] = {"course": self._course()}
        store: Callable[..., Record] = self._screenings.record_course
        if self._context.may(Permission.REVIEW):
            store = self._screenings.confirm_outcome
            controls = {
                "diagnosis": Menu(self.tr("Confirmed diagnosis"), diagnoses, before.diagnosis),
                "icd10": Field(self.tr("ICD-10 code (optional)"), before.icd10),
                **controls,
                "note": _note(self.tr("Note"), before.note),
            }
        filled = Filled(controls, self.record.conflicts, "outcome")
        return self._form(
            self.tr("Record the outcome"),
            [*filled.conflicts(), *map(labelled, controls.values())],
            lambda: self._call(store, **{"course": None} | filled.changes()),
        )

    def edit_details(self) -> Form:
        record, context = self.record, self._context
        form = details_form(
            self._page, context, record.patient_id, record.patient, record.conflicts
        )
        form.accepted.connect(partial(self._do, self._screenings.open))
        return form

    def redate(self) -> Form:
        name, order = self.tr("Date of the visit"), self._context.policy.date_order
        typed = Field(name, write_date(self.record.at.date(), order), hint=date_hint(self._context))
        typed.selectAll()
        return self._form(
            self.tr("Correct the date"),
            [labelled(typed)],
            lambda: self._call(self._screenings.redate, read_date(name, typed.text(), order)),
        )

    def void(self) -> Form:
        why = _note(self.tr("Why"))
        effect = self.tr("The screening is kept, but leaves every list and count.")
        return self._form(
            self.tr("Entered in error"),
            [Text(effect), labelled(why)],
            lambda: self._call(self._screenings.void, why.text()),
        )

    def close_follow_up(self) -> Form:
        why = _note(self.tr("Why"))
        return self._form(
            self.tr("Close the follow-up without a visit"),
            [labelled(why)],
            lambda: self._call(self._screenings.close_follow_up, why.text()),
        )

    def withdraw_consent(self) -> Form:
        return self._form(
            self.tr("Delete the recordings"),
            [Text(self.tr("The recordings are deleted for good. The result stays."))],
            lambda: self._call(self._screenings.withdraw_consent),
        )

    def score_again(self) -> Form:
        title, context = self.tr("Score again"), self._context
        band = reassess(self.record.screening.assessment, context.policy).band
        text = self.tr("By today's weights and rules the band is {band}. The first result stays.")
        return self._form(
            title,
            [Text(text.format(band=words(band.label)))],
            lambda: self._call(partial(rescore, context.store), title, policy=context.policy),
        )

    def _course(self) -> Menu:
        courses = {"": "–"} | {each: words(each.label) for each in Course}
        outcome = self.record.outcome
        return Menu(words(FIELDS["course"]), courses, outcome and outcome.course)

    def _call(self, method: Callable[..., Record], *args: object, **keywords: object) -> _Change:
        """The controls are read here, on the window's thread; the change runs on the store's."""
        identifier = self.record.id
        return lambda: method(identifier, *args, **keywords)

    def _do(self, method: Callable[..., Record], *args: object) -> None:
        self._context.in_store(self, self._call(method, *args), self._context.record_changed.emit)

    def _form(self, title: str, items: list[Item], change: Callable[[], _Change]) -> Form:
        def submit(form: Form) -> None:
            def done(record: Record) -> None:
                self._context.record_changed.emit(record)
                form.accept()

            self._context.in_store(form, change(), done, form.fail)

        who = Text(record_name(self.record), "muted")
        return Form(self._page, title, who, *items, verb=self.tr("Save"), submit=submit)


def _note(name: str, text: str = "") -> Field:
    field = Field(name)
    field.setMaxLength(LONGEST_NOTE)
    field.setText(text)
    return field


def _actions(name: str, chosen: Action | None) -> Menu:
    """An action that was chosen is taken back by choosing another, such as the advice's."""
    none: dict[Action | None, str] = {} if chosen else {None: "–"}
    return Menu(name, none | {action: words(action.label) for action in Action}, chosen)
