"""Retraining on a simulated clinic's made-up coughs, and activation."""

import json
import random
import uuid

import pytest

from multisense.clinical.signals import Status
from multisense.packs import site_models
from multisense.pathways import registry
from multisense.pathways.cough import model
from multisense.records.roles import Role
from multisense.site.outcomes import confirmed_visits
from tests.pathways.cough.sounds import ACCEPTS_ALL
from tests.records.clinic import PASSWORD
from tests.site.simulated_site import cough, fill_with_coughs


@pytest.fixture(autouse=True)
def made_up_coughs_are_heard(monkeypatch):
    deaf = model.shipped()._replace(detector=ACCEPTS_ALL)
    monkeypatch.setattr(model, "shipped", lambda: deaf)


@pytest.fixture(autouse=True)
def seeded_ids(monkeypatch):
    """Ids deal the patients into folds, and the audit lets up to one fluke in twenty pass."""
    chance = random.Random(0)
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=chance.getrandbits(128)))


def signal(age_months, *, low=True):
    return registry.analyse("cough", cough(low=low, seed=999), age_months)


def test_a_model_that_passes_is_used_at_its_ages_until_it_is_deactivated(store, site, home):
    fill_with_coughs(store, 60)
    store.accounts.add("Otieno", PASSWORD, Role.REVIEWER)
    assert site("retrain", "cough", user="Otieno").exit_code == 1
    trained = json.loads(site("retrain", "cough", "--json").stdout)
    assert trained["audit"]["passed"]
    assert trained["model"]["ages"] == [[2, 60]]
    files = [path for path in (home / "site-models").rglob("*") if path.is_file()]
    assert sorted(path.name for path in files) == ["card.json", "weights.safetensors"]
    assert not any(word in path.read_bytes() for path in files for word in (b"Simulated", b'ake"'))
    assert signal(24).status is Status.OUT_OF_SCOPE

    assert site("activate", "site-cough-1", user="Otieno").exit_code == 1
    assert "2–59 months" in site("activate", "site-cough-1").stdout
    assert json.loads(site("models", "--json").stdout)["active"] == {"cough": "site-cough-1"}
    ill, not_ill = signal(24), signal(24, low=False)
    assert (ill.status, ill.model[:12]) == (Status.USED, "site-cough-1")
    assert not_ill.score < 0.35 < 0.65 < ill.score
    assert "COVID" not in str(ill.caveats)
    assert signal(100).status is Status.OUT_OF_SCOPE
    assert signal(400).model == model.shipped().name

    assert site("deactivate", "cough").exit_code == 0
    assert signal(24).status is Status.OUT_OF_SCOPE
    actions = {entry.action for entry in store.audit.entries(0, 50).items}
    assert {"trained_model", "activated_model", "deactivated_model"} <= actions

    with (site_models.kept()[0].folder / model.WEIGHTS).open("ab") as weights:
        weights.write(b" ")
    assert "has changed since its audit" in site("activate", "site-cough-1").stderr


def test_a_model_that_learnt_the_village_cannot_be_activated(store, site):
    fill_with_coughs(store, 60, by_village=True)
    assert "not shown to beat place alone" in site("retrain", "cough").stdout
    (kept,) = site_models.kept()
    assert kept.auroc > 0.65
    assert [path.name for path in kept.folder.iterdir()] == ["card.json"]
    assert "did not pass the audit" in site("activate", kept.name).stderr
    assert site_models.active("cough") is None


def test_withdrawn_recordings_do_not_count(store, site):
    assert "There are 0 with and 0 without" in site("retrain", "cough").stderr
    fill_with_coughs(store, 6)
    ill = next(visit for visit in confirmed_visits(store) if visit.pneumonia)
    store.screenings.withdraw_consent(ill.screening_id)
    assert "There are 2 with and 3 without" in site("retrain", "cough").stderr


def test_a_damaged_model_is_refused_and_can_be_switched_off(store, site):
    site_models.root("cough").mkdir(parents=True)
    site_models.pointer("cough").write_text("site-cough-7")
    assert signal(400).status is Status.REFUSED
    assert "no model '../x'" in site("activate", "../x").stderr
    assert site("deactivate", "cough").exit_code == 0
    assert signal(400).status is Status.USED
    assert "No model of this site is active" in site("deactivate", "cough").stderr
