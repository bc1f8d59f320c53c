"""The pathways that a site can train on its own recordings."""

from importlib import import_module
from typing import TYPE_CHECKING

from multisense.packs.site_models import SiteModel
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress

if TYPE_CHECKING:
    from multisense.site.audit.verdict import Audit

RETRAINERS = {"cough": "multisense.research.cough.site", "voice": "multisense.research.voice.site"}
"""Each module has a `retrain(store, progress)`. It is imported only when it is wanted."""


def retrain(
    store: Store, pathway: str, progress: Progress = ignore_progress
) -> "tuple[SiteModel, Audit]":
    trained: tuple[SiteModel, Audit] = import_module(RETRAINERS[pathway]).retrain(store, progress)
    return trained
