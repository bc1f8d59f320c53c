"""The window's language: Qt's catalogues for its own words, ours for the clinical wording."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from multisense.errors import MultiSenseError
from multisense.language.catalogue import ENGLISH, is_right_to_left, translator
from multisense.locations import ASSETS, home
from multisense.message import Message, Translate

_code = ENGLISH
_translate: Translate = str
_installed: list[QTranslator] = []


def current_language() -> str:
    return _code


def apply_language(app: QApplication, code: str) -> None:
    """Widgets that exist keep their words: the window builds its pages again."""
    global _code, _translate
    _code, _translate = code, translator(code)
    while _installed:
        app.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # The last one installed wins, so a site's own file corrects the shipped one.
    for name, folder in (
        (f"qtbase_{'pt_BR' if code == 'pt' else code}", qt_folder),
        (code, ASSETS / "translations" / "window"),
        (code, home() / "translations"),
    ):
        catalogue = QTranslator()
        if catalogue.load(f"{name}.qm", str(folder)):
            app.installTranslator(catalogue)
            _installed.append(catalogue)
    backwards = is_right_to_left(code)
    app.setLayoutDirection(
        Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
    )


def words(message: Message | MultiSenseError) -> str:
    if isinstance(message, MultiSenseError):
        message = message.message
    return message.render(_translate)


def capitalised(message: Message) -> str:
    text = words(message)
    return text[:1].upper() + text[1:]


def day(when: date, language: str | None = None) -> str:
    """With the month as a word: 01/02 means different days in different countries."""
    if isinstance(when, datetime):
        when = when.astimezone().date()
    month = QLocale(language or _code).toString(QDate(when.year, when.month, when.day), "MMM")
    return f"{when.day} {month} {when.year}"


def moment(when: datetime, language: str | None = None) -> str:
    return f"{day(when, language)} {when.astimezone():%H:%M}"
