"""Which installed Whisper model transcribes which language."""

from typing import NamedTuple

from multisense.errors import InputError
from multisense.packs import installed, manifest
from multisense.pathways.speech.transcript import LANGUAGES, WRITTEN, language_code


class Model(NamedTuple):
    pack: str
    languages: tuple[str, ...]
    """Those that it may write down. Speech in any other is refused."""


def of_site_model() -> tuple[str, ...]:
    """Those for which the site's own model has passed `multisense evaluate speech --offer`."""
    folder = installed.folder(installed.SITE_SPEECH)
    try:
        passed = manifest.read(folder).word_error if folder else {}
    except InputError:  # `models verify` names the damage. Until then, typing is offered.
        return ()
    return tuple(code for code in WRITTEN if code in passed)


def offered() -> tuple[str, ...]:
    return tuple(dict.fromkeys((*LANGUAGES, *of_site_model())))


def model_for(language: str | None) -> Model:
    """The one that transcribes this language, or detects it."""
    code, own = language_code(language), of_site_model()
    if code in own or (own and code is None and not installed.folder(installed.SPEECH)):
        return Model(installed.SITE_SPEECH, own)
    return Model(installed.SPEECH, LANGUAGES)


def model_name(language: str | None) -> str:
    folder = installed.folder(name := model_for(language).pack)
    if folder and name == installed.SITE_SPEECH:
        return f"{manifest.read(folder).source} int8"
    return "whisper-small int8"
