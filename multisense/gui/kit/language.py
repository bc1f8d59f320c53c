"""The window's language: Qt's catalogues for its own words, ours for the clinical wording."""

from datetime import date, datetime
from typing import Any

from PySide6.QtCore import QDate, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from multisense.errors import MultiSenseError
from multisense.language.catalogue import ENGLISH, is_right_to_left, site_folder, translator
from multisense.locations import ASSETS
from multisense.message import Message, Translate

_code = ENGLISH
_translate: Translate = str
_installed: list[QTranslator] = []


class _SiteCatalogue(QTranslator):
    """Passes over an entry with a mistyped placeholder, which would keep its page from opening."""

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1, /
    ) -> Any:
        from multisense.language.po import mismatch

        text = super().translate(context, source, disambiguation, n)
        return text if text and not mismatch(source, text) else None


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
    base = code.partition("-")[0]
    for catalogue, name, folder in (
        (QTranslator(), f"qtbase_{'pt_BR' if base == 'pt' else base}", qt_folder),
        (QTranslator(), base, ASSETS / "translations" / "window"),
        *((_SiteCatalogue(), name, site_folder()) for name in dict.fromkeys([base, code])),
    ):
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
