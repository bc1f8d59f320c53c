"""One screening's film and recordings as the files that they were."""

import re
from pathlib import Path

from multisense.records import ledger, media
from multisense.records.exports.destination import begin, new_private
from multisense.records.folder import new_folder
from multisense.records.roles import Permission
from multisense.records.store import Store


def export_originals(store: Store, screening_id: str, folder: Path) -> list[str]:
    """Into a new folder. Returns the names of the files."""
    with store.session.reading(Permission.EXPORT) as db:
        patient = ledger.filed_under(db, screening_id)
        kept = media.current(db, screening_id, None)
    about = (patient, screening_id)
    begin(store, folder, "media", Permission.EXPORT, about=about, overwrite=False)
    names = []
    with new_folder(folder) as partial:
        for pathway, samples in kept.items():
            for position, sample in enumerate(samples, 1):
                if sample.data is not None:
                    # Both may have come from another laptop, so neither is trusted as a path.
                    name = f"{pathway}-{position}{Path(sample.name).suffix[:8]}"
                    names.append(re.sub(r"[^\w.-]", "_", name))
                    new_private(partial / names[-1]).write_bytes(sample.data)
    return names
