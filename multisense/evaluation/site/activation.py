"""Keeps the models that a site trains, and lets an administrator use one that passed its audit."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

import msgspec

from multisense.errors import InputError
from multisense.evaluation.audit.verdict import Audit
from multisense.packs import site_models
from multisense.packs.site_models import CARD, SiteModel
from multisense.records.folder import new_file, new_folder
from multisense.records.roles import Permission
from multisense.records.session import now
from multisense.records.store import Store


def keep(
    store: Store,
    pathway: str,
    audit: Audit,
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


def kept() -> list[SiteModel]:
    """Newest first. One whose card is damaged is left out."""
    models = []
    for card in site_models.root("").glob(f"*/[!.]*/{CARD}"):
        try:
            models.append(site_models.read_card(card.parent))
        except InputError:
            continue
    return sorted(models, key=lambda model: model.trained_at, reverse=True)


def in_use() -> dict[str, str]:
    """The name of each pathway's active model, even of a damaged one."""
    pathways = (folder.name for folder in site_models.root("").glob("*/"))
    return {p: name for p in pathways if (name := site_models.active_name(p)) is not None}


def activate(store: Store, name: str) -> SiteModel:
    model = next((model for model in kept() if model.name == name), None)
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
        if pathway not in in_use():
            raise InputError(f"No model of this site is active for {pathway!r}.")
        store.session.audit("deactivated_model", detail=pathway)
        site_models.pointer(pathway).unlink()
