"""Translations of the fixed wording: the shipped gettext catalogues, and a site's own on top."""

import logging
import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from multisense import locations
from multisense.errors import InputError
from multisense.message import Translate

if TYPE_CHECKING:
    from multisense.language.po import Catalogue

ENGLISH = "en"
SHIPPED_FOLDER = locations.ASSETS / "translations" / "messages"
TEMPLATE = SHIPPED_FOLDER / "messages.pot"
SHIPPED = {
    "fr": "Français",
    "es": "Español",
    "pt": "Português",
    "sw": "Kiswahili",
    "hi": "हिन्दी",
    "ar": "العربية",
}

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "prs", "ps", "sd", "ug", "ur", "yi"}


def languages() -> dict[str, str]:
    """Each language's own name for itself, by code."""
    added = {
        code: site.name or code
        for code in site_files()
        if code not in SHIPPED and (site := _site(code))
    }
    return {ENGLISH: "English"} | SHIPPED | added


def translator(language: str) -> Translate:
    """A function that translates by the site's file, else the shipped one, else not at all."""
    if language == ENGLISH:
        return str
    found = translations(language)
    return lambda text: found.get(text, text)


def translations(language: str) -> dict[str, str]:
    """Every usable translation. A regional variant, such as `pt-br`, builds on its language."""
    if language == ENGLISH:
        return {}
    if language not in SHIPPED:
        if language not in site_files():
            raise InputError(f"There is no language {language!r}; use {', '.join(languages())}.")
        _read(site_files()[language])  # With nothing to fall back on, its error is the answer.
    found: dict[str, str] = {}
    for code in dict.fromkeys((_base(language), language)):
        if code in SHIPPED:
            found |= _read(SHIPPED_FOLDER / f"{code}.po").usable
        if site := _site(code):
            found |= site.usable
    return found


def is_right_to_left(language: str) -> bool:
    if language == ENGLISH:
        return False
    site = _site(language)
    return site.direction == "rtl" if site and site.direction else _base(language) in _RIGHT_TO_LEFT


def is_reviewed(language: str) -> bool:
    """Whether a site has named the person who checked this translation. No shipped one has."""
    return language == ENGLISH or bool((site := _site(language)) and site.reviewer)


def site_folder() -> Path:
    return locations.home() / "translations"


def site_files() -> dict[str, Path]:
    files = (path for path in sorted(site_folder().glob("*")) if path.suffix.lower() == ".po")
    return {code: path for path in files if (code := language_code(path.stem))}


def language_code(name: str) -> str | None:
    """The code of a language that a site may translate into, so `pt-br` for "pt_BR"."""
    code = name.lower().replace("_", "-")
    return code if _CODE.fullmatch(code) and code != ENGLISH else None


def _base(language: str) -> str:
    return language.partition("-")[0]


def _site(language: str) -> "Catalogue | None":
    path = site_files().get(language)
    return _read_or_warn(path, _version(path)) if path else None


def _read(path: Path) -> "Catalogue":
    return _read_version(path, _version(path))


def _version(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


@lru_cache(maxsize=32)
def _read_version(path: Path, version: object) -> "Catalogue":
    from multisense.language import po

    return po.read(path)


@lru_cache(maxsize=32)
def _read_or_warn(path: Path, version: object) -> "Catalogue | None":
    """The catalogue, or None with a warning: a slip in a file must not stop the advice."""
    try:
        return _read_version(path, version)
    except InputError as error:
        logging.getLogger(__name__).warning("%s It is not used.", error)
        return None
