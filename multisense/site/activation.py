"""Keeps the models that a site trains, and lets an administrator use one that passed its audit."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from multisense.errors import InputError
from multisense.packs import site_models
from multisense.packs.site_models import CARD, SiteModel
from multisense.records.folder import new_file, new_folder
from multisense.records.roles import Permission
from multisense.records.session import now
from multisense.records.store import Store

if TYPE_CHECKING:
    from multisense.site.audit.verdict import Audit


def keep(
    store: Store,
    pathway: str,
    audit: "Audit",
    ages: Sequence[tuple[float, float]],
    write_weights: Callable[[Path], object],
) -> SiteModel:
    """Keep a new model, inactive. `audit` is of its predictions for patients that it never saw.

    Of a model that failed, only the card is kept and `write_weights` is not called.
    """
    names = (f"site-{pathway}-{number}" for number in count(1))
    name = next(name for name in names if not (site_models.root(pathway) / name).exists())
    with new_folder(site_models.root(pathway) / name) as folder:
        if audit.passed:
            write_weights(folder)
        model = SiteModel(
            pathway=pathway,
            name=name,
            trained_at=now(),
            ages=tuple(ages),
            patients=(audit.negative_patients, audit.positive_patients),
            auroc=audit.auroc,
            interval=audit.auroc_interval,
            passed=audit.passed,
            reasons=tuple(audit.reasons),
            checksums=site_models.checksums(folder),
        )
        with new_file(folder / CARD) as file:
            file.write(msgspec.json.encode(model))
        with store.session.writing(Permission.ADMINISTER):
            store.session.audit("trained_model", detail=name)
    return model


def activate(store: Store, name: str) -> SiteModel:
    model = next((model for model in site_models.kept() if model.name == name), None)
    if model is None:
        raise InputError(f"There is no model {name!r} at this site.")
    with store.session.writing(Permission.ADMINISTER):
        model.check()
        store.session.audit("activated_model", detail=name)
        with new_file(site_models.pointer(model.pathway)) as file:
            file.write(name.encode())
    return model


def deactivate(store: Store, pathway: str) -> None:
    """Go back to the shipped model, if the pathway has one."""
    with store.session.writing(Permission.ADMINISTER):
        if pathway not in site_models.in_use():
            raise InputError(f"No model of this site is active for {pathway!r}.")
        store.session.audit("deactivated_model", detail=pathway)
        site_models.pointer(pathway).unlink()
