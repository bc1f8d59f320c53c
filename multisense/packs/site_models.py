"""Models that a site trained on its own patients. Screening imports this, so it stays light."""

from datetime import datetime
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from multisense import locations
from multisense.errors import InputError

CARD = "card.json"


class SiteModel(Struct, frozen=True, kw_only=True):
    """The card beside the weights. It holds totals only: nothing of one patient."""

    pathway: str
    name: str
    trained_at: datetime
    ages: tuple[tuple[float, float], ...]
    """In months, each from and under. The model was trained and audited on these alone."""
    patients: tuple[int, int]
    """Without the disease, and with it."""
    auroc: float
    interval: tuple[float, float]
    passed: bool
    reasons: tuple[str, ...]
    checksums: dict[str, str]

    @property
    def folder(self) -> Path:
        return root(self.pathway) / self.name

    def covers(self, age_months: float) -> bool:
        return any(youngest <= age_months < limit for youngest, limit in self.ages)

    def check(self) -> None:
        """Call this before loading the weights: only what passed the audit may be used."""
        if not self.passed:
            raise InputError(f"{self.name} did not pass the audit. {' '.join(self.reasons)}")
        if checksums(self.folder) != self.checksums:
            raise InputError(f"{self.name} has changed since its audit. Train it again.")


def root(pathway: str) -> Path:
    return locations.home() / "site-models" / pathway


def pointer(pathway: str) -> Path:
    """The text file that names the active model."""
    return root(pathway) / "active.txt"


def active_name(pathway: str) -> str | None:
    try:
        return pointer(pathway).read_text(encoding="utf-8", errors="replace").strip()
    except FileNotFoundError:
        return None


def active(pathway: str) -> SiteModel | None:
    """Ask at every screening: another process may have changed it."""
    name = active_name(pathway)
    return None if name is None else read_card(root(pathway) / name)


def read_card(folder: Path) -> SiteModel:
    try:
        return msgspec.json.decode((folder / CARD).read_bytes(), type=SiteModel)
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(
            f"The site's model {folder.name} cannot be read. An administrator can deactivate it."
        ) from error


def checksums(folder: Path) -> dict[str, str]:
    # A file browser may leave files of its own here.
    files = (p for p in sorted(folder.rglob("[!.]*")) if p.is_file() and p.suffix != ".ini")
    return {
        path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in files
        if path.name != CARD
    }
