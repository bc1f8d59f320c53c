"""Where installed models are. Screening imports this module, so it stays light."""

from pathlib import Path

from multisense import locations

SPEECH = "speech"
SITE_SPEECH = "speech-site"
SUMMARY = "summary"


def translation(language: str) -> str:
    """The name of the pack that translates English into a language."""
    return f"translation-{language}"


def root() -> Path:
    return locations.home() / "models"


def folder(name: str) -> Path | None:
    """The folder of an installed pack. It appears in one step, so it is never half written."""
    return next((path for path in (root() / name, bundled(name)) if path.is_dir()), None)


def bundled(name: str) -> Path:
    """Where an offline installer puts a pack. One in the data folder takes its place."""
    return locations.SHIPPED_MODELS / "packs" / name


def gguf_pointer() -> Path:
    """The text file that holds the path of the user's own GGUF."""
    return root() / "summary-path.txt"


def own_gguf() -> Path | None:
    """The GGUF that the user pointed at, whether or not it is still there."""
    pointer = gguf_pointer()
    return Path(pointer.read_text(encoding="utf-8")) if pointer.is_file() else None


def gguf() -> Path | None:
    """The GGUF that writes the narrative: the user's own, or else the `summary` pack's."""
    if own := own_gguf():
        return own if own.is_file() else None
    return min((root() / SUMMARY).glob("*.gguf"), default=None)
