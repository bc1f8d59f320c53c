"""What can be added to a stored screening, each through a short form."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Action
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Field, Menu, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import Item
from multisense.records.events import Course, Diagnosis
from multisense.records.record import Record
from multisense.records.rescoring import rescore
from multisense.screening import reassess

_Change = Callable[[], Record]


class RecordActions(QObject):
    def __init__(self, page: QWidget, context: PageContext, record: Record) -> None:
        super().__init__(page)
        self._page, self._context, self.record = page, context, record
        self._screenings = context.store.screenings

    def disagree(self) -> Form:
        actions = {None: "–"} | {action: words(action.label) for action in Action}
        instead, why = Menu(self.tr("What you did instead"), actions), Field(self.tr("Why"))
        return self._form(
            self.tr("I disagree with the advice"),
            [labelled(why), labelled(instead)],
            lambda: self._call(self._screenings.disagree, why.text(), instead.value),
        )

    def review(self, agrees: bool) -> Form:
        note = Field(self.tr("Note"))
        return self._form(
            self.tr("Agree with the advice") if agrees else self.tr("Disagree with the advice"),
            [labelled(note)],
            lambda: self._call(self._screenings.review, agrees=agrees, note=note.text()),
        )

    def confirm_outcome(self) -> Form:
        diagnoses = {each: words(each.label) for each in Diagnosis}
        diagnosis = Menu(self.tr("Confirmed diagnosis"), diagnoses, Diagnosis.UNKNOWN)
        courses = {None: "–"} | {each: words(each.label) for each in Course}
        course, note = Menu(self.tr("What happened"), courses), Field(self.tr("Note"))
        code = Field(self.tr("ICD-10 code (optional)"))
        return self._form(
            self.tr("Record the outcome"),
            [labelled(diagnosis), labelled(code), labelled(course), labelled(note)],
            lambda: self._call(
                self._screenings.confirm_outcome,
                diagnosis.value,
                course.value,
                note.text(),
                icd10=code.text(),
            ),
        )

    def close_follow_up(self) -> Form:
        why = Field(self.tr("Why"))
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

    def _call(self, method: Callable[..., Record], *args: object, **keywords: object) -> _Change:
        """The controls are read here, on the window's thread; the change runs on the store's."""
        identifier = self.record.id
        return lambda: method(identifier, *args, **keywords)

    def _form(self, title: str, items: list[Item], change: Callable[[], _Change]) -> Form:
        def submit(form: Form) -> None:
            def done(record: Record) -> None:
                form.accept()
                self._context.record_changed.emit(record)

            self._context.in_store(form, change(), done, form.fail)

        return Form(self._page, title, *items, verb=self.tr("Save"), submit=submit)
