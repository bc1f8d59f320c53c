"""The site's settings that are files in the data folder. Every backup holds them, encrypted."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from sqlite_utils import Database

from multisense.records import sealed_files
from multisense.records.errors import DamagedMediaError
from multisense.records.folder import new_file

NAMES = ("dhis2.toml", "translations", "site-models", "language-server.json", "window.ini")
"""Files and folders. The policy is in the store itself, and model packs can be installed again."""


def pack(db: Database, home: Path, media_folder: Path) -> None:
    db.execute("DELETE FROM site_files")
    for path in (path for name in NAMES for path in (home / name, *(home / name).rglob("*"))):
        inside = path.relative_to(home)
        if path.is_file() and not any(part.startswith(".") for part in inside.parts):
            row = (inside.as_posix(), *sealed_files.put(db, path.read_bytes(), media_folder))
            db.execute("INSERT INTO site_files VALUES (?, ?, ?)", row)


def unpack(rows: Iterable[tuple[str, bytes, str]], home: Path, sources: list[Path]) -> list[str]:
    """Put back the settings that `home` lacks. Returns the paths of those that are damaged."""
    missing = [
        (parts, key, file)
        for path, key, file in rows
        if (parts := PurePosixPath(path.replace("\\", "/")).parts)[0] in NAMES
        and not any(part == ".." or ":" in part for part in parts)
        # A pathway's folder counts as one setting: a model that was switched off stays off.
        and not home.joinpath(*parts[:2]).exists()
    ]
    damaged = []
    for parts, key, file in missing:
        try:
            content = sealed_files.get(sources, key, file)
        except DamagedMediaError:
            damaged.append("/".join(parts))
            continue
        home.joinpath(*parts[:-1]).mkdir(mode=0o700, parents=True, exist_ok=True)
        with new_file(home.joinpath(*parts), home) as written:
            written.write(content)
    return damaged
