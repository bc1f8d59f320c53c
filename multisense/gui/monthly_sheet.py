"""The monthly report's page, with its dates in the reader's language."""

from functools import partial

from PySide6.QtCore import QLocale

from multisense.clinic.monthly_report import MonthlyReport
from multisense.clinic.report_sheet import report_sheet
from multisense.gui.kit.language import current_language, day
from multisense.records.calendars import Month
from multisense.report.page import Printout


def monthly_sheet(report: MonthlyReport, language: str) -> Printout:
    name = month_name(report.month, language)
    return report_sheet(report, language, name, partial(day, language=language))


def month_name(month: Month, language: str | None = None, *, short: bool = False) -> str:
    form = QLocale.FormatType.ShortFormat if short else QLocale.FormatType.LongFormat
    locale = QLocale(language or current_language())
    return f"{month.word or locale.standaloneMonthName(month.number, form)} {month.year}"
