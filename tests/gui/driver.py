"""Drives the real window the way a person does: by the words on its controls."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QTabWidget,
    QWidget,
)

from multisense.gui.kit.controls import Field, Menu
from multisense.gui.window import MainWindow

NAME, PASSWORD = "Amina", "correct horse"


class Driver:
    def __init__(self):
        QApplication.setDoubleClickInterval(0)  # The driver is faster than any finger.
        self.window = MainWindow()
        self.problems = []
        self.window.background.problem.connect(self.problems.append)
        self.window.resize(1024, 600)
        self.window.show()
        self.window.activateWindow()
        self.actions = 0
        self.settle()

    @property
    def page(self):
        return self.window.workspace.page if self.window.workspace else self.window.page

    @property
    def store(self):
        return self.window.workspace.context.store

    def close(self):
        self.window.close()
        self.window.deleteLater()
        self.breathe()

    def breathe(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        self.breathe()
        while not condition():
            assert time.monotonic() < deadline, f"still waiting; the window says: {self.text()}"
            time.sleep(0.002)
            self.breathe()

    def settle(self):
        self.wait(lambda: self.window.background.idle)
        self.breathe()
        assert not self.problems

    def visible(self, kind):
        top = QApplication.activeModalWidget() or self.window
        return [widget for widget in top.findChildren(kind) if widget.isVisible()]

    def find(self, name, kind=QWidget):
        found = [widget for widget in self.visible(kind) if widget.accessibleName() == name]
        assert found, f"no {name!r} among {[w.accessibleName() for w in self.visible(kind)]}"
        return found[-1]

    def text(self):
        return "\n".join(label.text() for label in self.visible(QLabel))

    def click(self, name):
        button = self.find(name, QAbstractButton)
        assert button.isEnabled(), name
        button.setFocus()
        self.actions += 1
        button.click()
        self.settle()

    def tap(self, name):
        self.actions += 1
        self.find(name, Field).setFocus()

    def fill(self, name, text):
        field = self.find(name, Field)
        field.setFocus()
        field.selectAll()
        field.insert(text)
        field.textEdited.emit(text)
        field.editingFinished.emit()
        self.settle()

    def keys(self, *keys):
        """Each is a Qt key or a text, and goes to whatever has the focus."""
        for key in (k for each in keys for k in (each if isinstance(each, str) else [each])):
            self.actions += 1
            QTest.keyClick(self.window.focusWidget(), key)
            self.settle()

    def choose(self, name, entry):
        menu = self.find(name, Menu)
        assert menu.findText(entry) >= 0, entry
        menu.setCurrentText(entry)
        menu.activated.emit(menu.currentIndex())
        self.settle()

    def tab(self, title):
        (tabs,) = self.visible(QTabWidget)
        tabs.setCurrentIndex([tabs.tabText(i) for i in range(tabs.count())].index(title))
        self.settle()

    def open_row(self, table, index=0):
        table.setCurrentIndex(table.model().index(index, 0))
        QTest.keyClick(table, Qt.Key.Key_Return)
        self.settle()

    def more(self, entry):
        actions = self.find("More").menu().actions()
        next(action for action in actions if action.text() == entry).trigger()
        self.settle()

    def pick(self, path):
        """Answer the file dialog that is open."""
        (dialog,) = [d for d in self.window.findChildren(QFileDialog) if d.isVisible()]
        dialog.hide()
        dialog.fileSelected.emit(str(path))
        dialog.deleteLater()
        self.settle()

    def sign_in(self, name=NAME, password=PASSWORD):
        self.fill("Your name", name)
        self.fill("Password", password)
        self.click("Sign in")

    def answer(self, answers=None):
        """Tick the given signs that are on the page, then press "None of these"."""
        from multisense.gui.visit.answers import ChoiceTile, NumberTile
        from multisense.gui.visit.questions import QuestionList

        (questions,) = self.visible(QuestionList)
        for name, value in (answers or {}).items():
            if isinstance(tile := questions.tiles.get(name), NumberTile):
                tile.first.enter(str(value))
            elif isinstance(tile, ChoiceTile):
                tile.choice.buttons[value].click()
            elif tile and value:
                tile.click()
            self.settle()
        questions.none.click()
        self.settle()

    def questionnaire(self, *, months="", years="", breaths="30", name="", **answers):
        """A new visit as far as its breath count. A cough or a fever has lasted 3 days."""
        answers |= {f"{sign}_days": 3 for sign in ("cough", "fever") if answers.get(sign)}
        self.click("New visit")
        for field, text in (("Name (optional)", name), ("Months", months), ("Years", years)):
            self.fill(field, text)
        self.click("Next")
        self.answer(answers)
        self.answer(answers)
        self.fill("Breaths a minute", breaths)

    def open_pathway(self, label):
        if not self.page.bar.samples.isVisible():
            self.click("Breathing")
            self.click("Recordings and X-ray")
        self.click(label)

    def finish(self):
        """Go to the result, denying the signs that are asked before a treatment."""
        flow = self.page
        self.click("Result")
        if self.page is flow and flow.steps["result"].questions.none.isVisible():
            self.answer()
        if self.page is flow:
            self.click("Show the result")
