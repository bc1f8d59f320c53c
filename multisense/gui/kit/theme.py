"""Colours, fonts and icons. Every pair of text and ground meets WCAG AA."""

from functools import cache
from string import Template

from msgspec import Struct, structs
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from multisense.clinical.bands import Band
from multisense.locations import ASSETS

# The UI cut of the Arabic has the Latin line height, so the danger signs fit on one screen.
FONT_FAMILIES = ["Noto Sans", "Noto Sans Arabic UI", "Noto Sans Devanagari"]
ICONS = ASSETS / "icons"


class Colours(Struct, frozen=True, kw_only=True):
    ground: str
    surface: str
    line: str
    edge: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_ground: str
    low: str
    low_ground: str
    moderate: str
    moderate_ground: str
    high: str
    high_ground: str
    urgent: str
    urgent_ground: str

    def of_band(self, band: Band) -> tuple[str, str]:
        """The band's ink and its ground."""
        return getattr(self, band.lower()), getattr(self, f"{band.lower()}_ground")


LIGHT = Colours(
    ground="#f3f6f7",
    surface="#ffffff",
    line="#dbe3e6",
    edge="#74848c",
    text="#14232a",
    muted="#4a5b63",
    accent="#0b6b74",
    on_accent="#ffffff",
    accent_ground="#e0f1f2",
    low="#17663a",
    low_ground="#e4f4e9",
    moderate="#735400",
    moderate_ground="#fdf3d0",
    high="#9c3f00",
    high_ground="#ffe9d9",
    urgent="#b01622",
    urgent_ground="#fde5e6",
)
DARK = Colours(
    ground="#11191d",
    surface="#1b262c",
    line="#2f3e46",
    edge="#7c8e97",
    text="#e9f0f2",
    muted="#a9b9c0",
    accent="#63cdd5",
    on_accent="#06272b",
    accent_ground="#163a3f",
    low="#84dca4",
    low_ground="#153524",
    moderate="#f0d06b",
    moderate_ground="#39300f",
    high="#ffb27d",
    high_ground="#42250f",
    urgent="#ffa0a5",
    urgent_ground="#4a191d",
)

_current = LIGHT


def colours() -> Colours:
    return _current


def apply_theme(app: QApplication, *, dark: bool) -> None:
    global _current
    _current = c = DARK if dark else LIGHT
    load_fonts()
    font = QFont(FONT_FAMILIES)
    font.setPixelSize(15)
    app.setStyle("Fusion")
    app.setFont(font)
    palette = QPalette(QColor(c.surface), QColor(c.ground))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), c.text),
        ((role.Base, role.AlternateBase), c.surface),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight, role.Accent), c.accent),
        ((role.HighlightedText,), c.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    sheet = Template((ASSETS / "window.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(structs.asdict(c), icons=ICONS.as_posix()))


@cache
def load_fonts() -> None:
    """The fonts ship with the app, because a field laptop may have none for Hindi or Arabic."""
    for file in sorted((ASSETS / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))


@cache
def icon(name: str, colour: str = "") -> QIcon:
    drawing = (ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(144, 144)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    return QIcon(pixmap)


def band_icon(band: Band) -> QIcon:
    return icon(band.lower(), colours().of_band(band)[0])
