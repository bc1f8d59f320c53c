"""A site's own Whisper model: where it comes from, and the languages that it has passed in."""

import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import structs

from multisense.errors import InputError
from multisense.packs import catalogue, install, installed, inventory, manifest, staging
from multisense.worker import Progress, ignore_progress

NAME = installed.SITE_SPEECH


def install_from(source: str, *, progress: Progress = ignore_progress) -> Path:
    """From a Hugging Face checkpoint's folder, or a repository such as `openai/whisper-base`."""
    origin = Path(source)
    pack = structs.replace(catalogue.pack(NAME), licence="as its makers state")
    if origin.is_dir():
        pack = structs.replace(pack, repository=origin.resolve().name)
        return install.install_pack(NAME, pack, origin, progress)
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", source, re.ASCII):
        raise InputError(f"{source} is neither a folder nor a name such as openai/whisper-base.")
    revision = pack.revision if source == pack.repository else "main"
    return install.install_pack(
        NAME, structs.replace(pack, repository=source, revision=revision), None, progress
    )


def record(word_error: Mapping[str, float | None]) -> None:
    """Offer these languages, and withdraw those with None. The record travels with the pack."""
    with staging.locked(NAME):
        folder = inventory.location(NAME)
        contents = manifest.read(folder)
        merged = {**contents.word_error, **word_error}
        passed = {code: error for code, error in merged.items() if error is not None}
        draft = folder / f"{manifest.FILE_NAME}.new"
        draft.write_bytes(structs.replace(contents, word_error=passed).encode())
        staging.flush(draft)
        draft.replace(folder / manifest.FILE_NAME)
