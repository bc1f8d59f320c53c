"""Writes and checks the .po file in which a site corrects or adds a language."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from multisense.errors import InputError
from multisense.language import catalogue, po

_NOTE = """Wording of MultiSense. Put this file in the `translations` folder of the data folder.
Keep every {placeholder} and number as in the English, or the translation is not used.
Wording that came filled in may be model-translated and unreviewed. Once a health worker who
speaks the language has checked all of it, give that person's name in X-Reviewed-By."""


class Findings(Struct, frozen=True):
    translated: int
    untranslated: list[str]
    problems: list[po.Problem]
    unknown: list[str]
    """English that this version does not have: mistyped, or from another version."""


def english(own: Iterable[str] = ()) -> list[str]:
    """Every template of this version, then `own`: the wording of the site's protocol."""
    return list(dict.fromkeys([*(entry.msgid for entry in po.parse(catalogue.TEMPLATE)), *own]))


def write_template(
    language: str, path: Path | None = None, name: str | None = None, own: Iterable[str] = ()
) -> Path:
    """Write every message, with today's translation if there is one, to a new file."""
    code = catalogue.language_code(language)
    if code is None:
        raise InputError(f"{language!r} is not the code of another language, such as ha or pt-BR.")
    known = catalogue.languages()
    basis = next((c for c in (code, code.partition("-")[0]) if c in known), catalogue.ENGLISH)
    header = {
        "Language": code,
        po.NAME: name or known.get(code, code),
        po.DIRECTION: "rtl" if catalogue.is_right_to_left(code) else "ltr",
        po.REVIEWER: "",
    }
    text = po.compose(english(own), catalogue.translations(basis), header, _NOTE)
    if path is None:
        catalogue.site_folder().mkdir(parents=True, exist_ok=True)
        path = catalogue.site_files().get(code, catalogue.site_folder() / f"{code}.po")
    try:
        path.touch(exist_ok=False)
    except FileExistsError as error:
        raise InputError(f"{path} exists and is kept. Name another file with --output.") from error
    try:
        path.write_text(text, encoding="utf-8")
    except OSError:
        path.unlink()  # Half a catalogue would be used as if it were whole.
        raise
    return path


def check(path: Path, own: Iterable[str] = ()) -> Findings:
    contents, wanted = po.read(path), english(own)
    untranslated = [text for text in wanted if text not in contents.usable]
    unknown = sorted(contents.usable.keys() - wanted)
    return Findings(len(wanted) - len(untranslated), untranslated, contents.problems, unknown)
