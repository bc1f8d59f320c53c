"""Asks for today's date when the laptop's clock is in doubt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Field, Text, labelled
from multisense.gui.kit.dialogs import Form
from multisense.records.clock import Doubt
from multisense.tables.dates import read_date, write_date
from multisense.visit.state import VisitState


def ask_the_date(parent: QWidget, context: PageContext, then: Callable[[], object]) -> None:
    """`then` is called once the date is given, or at once if the clock is not in doubt."""

    def ask(doubt: Doubt | None) -> None:
        if doubt:
            _form(parent, context, doubt).accepted.connect(then)
        else:
            then()

    context.in_store(parent, context.store.clock.doubt, ask)


def _form(parent: QWidget, context: PageContext, doubt: Doubt) -> Form:
    title, order = QCoreApplication.translate("Date", "Today's date"), context.policy.date_order
    # An impossible date is not offered: Enter alone must not confirm it.
    reading = "" if doubt.impossible else write_date(doubt.reading, order)
    typed = Field(title, reading, hint=date_hint(context))

    def submit(form: Form) -> None:
        confirm = partial(context.store.clock.confirm, read_date(title, typed.text(), order))
        context.in_store(form, confirm, form.succeed, form.fail)

    question = QCoreApplication.translate("Date", "What is the date today?")
    verb = QCoreApplication.translate("Date", "Save")
    return Form(parent, question, Text(doubt.message), labelled(typed), verb=verb, submit=submit)


def date_hint(page: PageContext | VisitState) -> str:
    if page.policy.date_order == "month-first":
        return QCoreApplication.translate("Date", "month/day/year")
    return QCoreApplication.translate("Date", "day/month/year")
