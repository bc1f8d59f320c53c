"""Who the patient is. Only the age is required; returning patients are suggested by name."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from multisense.errors import InputError
from multisense.gui.clinic.describe import patient_line
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Choice, Field, Menu, Notice, Text, labelled, remark
from multisense.gui.kit.language import current_language, words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.language.catalogue import languages
from multisense.records.patient import Patient
from multisense.records.patients import KnownPatient
from multisense.report.template import describe_age
from multisense.visit.draft import DETAILS
from multisense.visit.state import VisitState

_SUGGESTIONS = 4


class PatientStep(QWidget):
    def __init__(self, state: VisitState, context: PageContext) -> None:
        super().__init__()
        self._state, self._context = state, context
        self.fields = {
            "name": Field(self.tr("Name (optional)")),
            "years": Field(self.tr("Years")),
            "months": Field(self.tr("Months")),
            "born": Field(self.tr("Or the date of birth"), hint=self.tr("year-month-day")),
            "village": Field(self.tr("Village")),
            "clinic_number": Field(self.tr("Clinic number")),
        }
        for key, field in self.fields.items():
            field.textEdited.connect(partial(self._type, key))
        sexes = {"female": self.tr("Female"), "male": self.tr("Male"), "other": self.tr("Other")}
        self.sex = Choice(self.tr("Sex"), sexes)
        self.sex.changed.connect(partial(state.choose, "sex"))
        self.language = Menu(self.tr("Caregiver's language"), languages())
        self.language.changed.connect(self._set_language)
        self._unlink = Button(self.tr("Not this patient"), lambda: self._link(None), "quiet")
        self._returning = Notice("", self._unlink)
        self._suggestions = column(gap=6)
        for key in ("name", "clinic_number"):
            down = QShortcut(
                QKeySequence(Qt.Key.Key_Down), self.fields[key], self._enter_suggestions
            )
            down.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._age, self.error = Text(role="muted"), remark()
        f = {key: labelled(field) for key, field in self.fields.items()}
        age = card(
            row(Text(self.tr("Age"), "heading", wrap=False), (self._age, 1)),
            row((f["years"], 1), (f["months"], 1), (f["born"], 2)),
            self.error,
        )
        more = card(
            row((f["village"], 1), (f["clinic_number"], 1)),
            row(
                (column(Text(self.tr("Sex"), "muted"), self.sex, gap=4), 1),
                (labelled(self.language), 1),
            ),
        )
        name = card(f["name"], self._returning, self._suggestions)
        self.setLayout(column(scrolling(column(name, age, more, STRETCH))))
        self._show_draft()

    def focus(self) -> None:
        next(field for field in self.fields.values() if field.isEnabled()).setFocus()

    def check(self) -> bool:
        try:
            self._state.draft.age_months()
        except InputError as error:
            self.error.tell(words(error))
            self.fields["born" if self.fields["born"].value else "months"].setFocus()
            return False
        return True

    def _type(self, key: str, text: str) -> None:
        self._state.type(key, text)
        self.error.tell("")
        self._show_age()
        if key in ("name", "clinic_number") and not self._state.draft.patient_id:
            context = self._context
            context.in_store(
                self,
                lambda: (
                    context.store.patients.suggest(text, _SUGGESTIONS) if text[1:].strip() else []
                ),
                self._suggest,
            )

    def _suggest(self, found: list[KnownPatient]) -> None:
        if self._state.draft.patient_id:
            found = []
        buttons = [
            Button(
                patient_line(known.patient, known.last_visit), partial(self._link, known), "item"
            )
            for known in found
        ]
        title = [Text(self.tr("Seen here before? Choose the patient:"), "muted")] if found else []
        refill(self._suggestions, *title, *buttons)

    def _enter_suggestions(self) -> None:
        """By the Down key, not by Tab: a hurried Tab and Enter must not pick a namesake."""
        if (item := self._suggestions.itemAt(1)) and (first := item.widget()):
            first.setFocus()

    def _link(self, known: KnownPatient | None) -> None:
        self._state.draft.link(*((known.id, known.patient) if known else (None, Patient())))
        self._state.update()
        self._suggest([])
        self._show_draft()
        self.focus()

    def _set_language(self, code: str) -> None:
        self._state.draft.language = code
        self._state.update()

    def _show_draft(self) -> None:
        draft = self._state.draft
        for key, field in self.fields.items():
            field.setText(draft.typed.get(key, ""))
            field.setEnabled(not (draft.corrects and key in (*DETAILS, "born")))
        # Typing over a returning patient's name would rename them.
        self.fields["name"].setEnabled(draft.patient_id is None)
        self.sex.show_value(draft.chosen.get("sex"))
        self.language.show_value(draft.language or current_language())
        self.language.setEnabled(draft.corrects is None)
        self._unlink.setVisible(not (draft.follows or draft.corrects))
        self._returning.tell(
            self.tr("This patient has been seen before.") if draft.patient_id else ""
        )
        self._show_age()

    def _show_age(self) -> None:
        for key in ("years", "months"):
            self.fields[key].setEnabled(not self.fields["born"].value)
        result = self._state.assessment
        self._age.setText(words(describe_age(result.answers.age_months)) if result else "")
