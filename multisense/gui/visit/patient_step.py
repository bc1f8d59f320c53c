"""Who the patient is. Only the age is required; returning patients are suggested by name."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from multisense.gui.background import Background
from multisense.gui.clinic.date_form import date_hint
from multisense.gui.clinic.describe import patient_line
from multisense.gui.clinic.village_field import VillageField
from multisense.gui.kit.controls import Button, Choice, Field, Menu, Notice, Text, labelled, remark
from multisense.gui.kit.language import current_language, words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.language.catalogue import languages
from multisense.message import Message
from multisense.records.patients import KnownPatient
from multisense.visit.age import UNITS
from multisense.visit.draft import DETAILS
from multisense.visit.state import VisitState
from multisense.visit.stored import StoredVisit

_SUGGESTIONS = 4


class PatientStep(QWidget):
    def __init__(self, visit: VisitState, background: Background) -> None:
        super().__init__()
        self._visit, self._background = visit, background
        village = VillageField(self.tr("Village"))
        if isinstance(visit, StoredVisit):
            background.in_store(village, visit.store.villages.known, village.offer)
        self.fields = {
            "name": Field(self.tr("Name (optional)")),
            "years": Field(self.tr("Years")),
            "months": Field(self.tr("Months")),
            "weeks": Field(self.tr("Weeks")),
            "days": Field(self.tr("Days")),
            "born": Field(self.tr("Or the date of birth"), hint=date_hint(visit)),
            "village": village,
            "clinic_number": Field(self.tr("Clinic number")),
            "caregiver": Field(self.tr("Caregiver")),
            "phone": Field(self.tr("Phone")),
        }
        for key, field in self.fields.items():
            field.textEdited.connect(partial(self._type, key))
        choices = visit.protocol.question["sex"].choices
        self.sex = Choice(self.tr("Sex"), {c.value: words(Message(c.answer)) for c in choices})
        self.sex.changed.connect(partial(visit.choose, "sex"))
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
        self.error = remark()
        f = {key: labelled(field) for key, field in self.fields.items()}
        age = row(*((f[unit], 1) for unit in UNITS), (f["born"], 2))
        sex = column(Text(self.tr("Sex"), "muted"), self.sex, gap=4)
        who = card(f["name"], self._returning, self._suggestions, age, self.error)
        more = card(
            row((sex, 1), (f["village"], 1), (f["clinic_number"], 1)),
            row((f["caregiver"], 1), (f["phone"], 1), (labelled(self.language), 1)),
        )
        self.setLayout(column(scrolling(column(who, more, STRETCH, gap=8))))
        self._show_draft()

    def focus(self) -> None:
        next(field for field in self.fields.values() if field.isEnabled()).setFocus()

    def commit(self) -> None:
        pass

    def check(self) -> bool:
        if fault := self._visit.age_fault:
            self.error.tell(words(fault))
            unit = "weeks" if self._visit.assessment else "months"
            self.fields["born" if self.fields["born"].value else unit].setFocus()
        return fault is None

    def _type(self, key: str, text: str) -> None:
        self._visit.type(key, text)
        self.error.tell("")
        self._enable_age()
        searched = key in ("name", "clinic_number") and not self._visit.draft.patient_id
        if searched and isinstance(self._visit, StoredVisit):
            suggest = self._visit.store.patients.suggest
            self._background.in_store(
                self, lambda: suggest(text, _SUGGESTIONS) if text[1:].strip() else [], self._suggest
            )

    def _suggest(self, found: list[KnownPatient]) -> None:
        if self._visit.draft.patient_id:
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
        assert isinstance(self._visit, StoredVisit)
        self._visit.link(known)
        self._suggest([])
        self._show_draft()
        self.focus()

    def _set_language(self, code: str) -> None:
        self._visit.draft.language = code
        self._visit.update()

    def _show_draft(self) -> None:
        draft = self._visit.draft
        for key, field in self.fields.items():
            field.setText(draft.typed.get(key, ""))
            field.setEnabled(not (draft.corrects and key in (*DETAILS, "born")))
        # Typing over a returning patient's name would rename them.
        self.fields["name"].setEnabled(draft.patient_id is None)
        self.sex.show_value(draft.chosen.get("sex"))
        self.language.show_value(draft.language or current_language())
        self.language.setEnabled(draft.corrects is None)
        self._unlink.setVisible(not draft.corrects)
        self._returning.tell(
            self.tr("This patient has been seen before.") if draft.patient_id else ""
        )
        self._enable_age()

    def _enable_age(self) -> None:
        for unit in UNITS:
            self.fields[unit].setEnabled(not self.fields["born"].value)
