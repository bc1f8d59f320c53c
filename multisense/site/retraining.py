"""Trains a pathway on the site's own recordings. It is the app's only door into `research`."""

from typing import TYPE_CHECKING

from multisense.packs.site_models import SiteModel
from multisense.records.roles import Permission
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress

if TYPE_CHECKING:
    from multisense.site.audit.verdict import Audit

RETRAINABLE = ("cough", "voice")


def retrain(
    store: Store, pathway: str, progress: Progress = ignore_progress
) -> "tuple[SiteModel, Audit]":
    """The new model, which is kept inactive, and the audit of its scores for unseen patients."""
    require_administrator(store)
    if pathway == "cough":
        from multisense.research.cough.site import retrain as train
    else:
        from multisense.research.voice.site import retrain as train
    return train(store, progress)


def require_administrator(store: Store) -> None:
    """Refuse anyone else now, and not after the training."""
    with store.session.reading(Permission.ADMINISTER):
        pass
