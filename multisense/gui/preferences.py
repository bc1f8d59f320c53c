"""Choices that belong to the laptop, not to an account: needed before anybody signs in."""

from PySide6.QtCore import QSettings

from multisense.locations import home


def preference(name: str, default: str = "") -> str:
    return str(_settings().value(name, default))


def set_preference(name: str, value: str) -> None:
    home().mkdir(mode=0o700, parents=True, exist_ok=True)
    _settings().setValue(name, value)


def _settings() -> QSettings:
    return QSettings(str(home() / "window.ini"), QSettings.Format.IniFormat)
