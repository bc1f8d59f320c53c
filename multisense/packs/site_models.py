"""Models that a site trained on its own patients. Screening imports this, so it stays light."""

from datetime import datetime
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from multisense import locations
from multisense.clinical.protocol_file import built_in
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

    def __hash__(self) -> int:
        return hash((self.name, self.trained_at))

    @property
    def folder(self) -> Path:
        return root(self.pathway) / self.name

    @property
    def age_spans(self) -> str:
        """The ages in months as text, such as "2–59, 216+"."""
        oldest = built_in().question["age_months"].range[1]
        return ", ".join(f"{a:g}+" if b > oldest else f"{a:g}–{b - 1:g}" for a, b in self.ages)

    def covers(self, age_months: float) -> bool:
        return any(youngest <= age_months < limit for youngest, limit in self.ages)

    def check(self) -> None:
        """Raise `InputError` unless the model passed its audit and is unchanged since."""
        if not self.passed:
            raise InputError(f"{self.name} did not pass the audit. {' '.join(self.reasons)}")
        if checksums(self.folder) != self.checksums:
            raise InputError(f"{self.name} has changed since its audit. Train it again.")


def root(pathway: str) -> Path:
    return _all() / pathway


def pointer(pathway: str) -> Path:
    """The text file that names the active model."""
    return root(pathway) / "active.txt"


def active_name(pathway: str) -> str | None:
    try:
        return pointer(pathway).read_text(encoding="utf-8", errors="replace").strip()
    except FileNotFoundError:
        return None


def active(pathway: str) -> SiteModel | None:
    """The pathway's active model, or None. Never cached: another process may change it."""
    name = active_name(pathway)
    return None if name is None else read_card(root(pathway) / name)


def kept() -> list[SiteModel]:
    """The site's models, newest first, without any whose card is damaged."""
    models = []
    for card in _all().glob(f"*/[!.]*/{CARD}"):
        try:
            models.append(read_card(card.parent))
        except InputError:
            continue
    return sorted(models, key=lambda model: model.trained_at, reverse=True)


def in_use() -> dict[str, str]:
    """The name of each pathway's active model, even of a damaged one."""
    pathways = (folder.name for folder in _all().glob("*/"))
    return {p: name for p in pathways if (name := active_name(p)) is not None}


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


def _all() -> Path:
    return locations.home() / "site-models"
