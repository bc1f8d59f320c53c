"""One screening's film and recordings as files, without the tags that name people or places."""

import re
from contextlib import suppress
from pathlib import Path

from multisense.errors import UnsuitableError
from multisense.pathways.registry import Media, media_of
from multisense.records import ledger, media
from multisense.records.exports.destination import begin, new_private
from multisense.records.folder import new_folder
from multisense.records.roles import Permission
from multisense.records.store import Store


def export_media(store: Store, screening_id: str, folder: Path) -> list[str]:
    """Into a new folder. Returns the files' names. What cannot be decoded is left out."""
    with store.session.reading(Permission.EXPORT) as db:
        patient = ledger.filed_under(db, screening_id)
        kept = media.current(db, screening_id, None)
    about = (patient, screening_id)
    begin(store, folder, "media", Permission.EXPORT, about=about, overwrite=False)
    names = []
    with new_folder(folder) as partial:
        for pathway, samples in kept.items():
            for position, sample in enumerate(samples, 1):
                with suppress(UnsuitableError):
                    suffix, data = _without_tags(pathway, sample.data or b"")
                    # The pathway's name may come from another laptop, so it is no trusted path.
                    names.append(re.sub(r"[^\w.-]", "_", f"{pathway}-{position}{suffix}"))
                    new_private(partial / names[-1]).write_bytes(data)
    return names


def _without_tags(pathway: str, data: bytes) -> tuple[str, bytes]:
    from multisense.media import audio, images

    if media_of(pathway) is Media.IMAGE:
        return ".png", images.as_png(data)
    return ".flac", audio.without_metadata(data)
