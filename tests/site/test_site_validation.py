"""Validation and proposals on a simulated clinic."""

import json

import numpy as np
import pytest
from msgspec import structs
from sklearn.metrics import roc_auc_score

from multisense.clinical.assessment import Policy
from multisense.clinical.bands import Band
from multisense.clinical.signals import Status
from multisense.policy import default_policy, presets, site_policy
from multisense.records.events import Diagnosis
from multisense.records.roles import Role
from multisense.screening import reassess
from multisense.site import proposal
from multisense.site.outcomes import TooFewError, confirmed_visits
from multisense.site.panel import Panel, raised
from multisense.site.performance import validate
from tests.cases import screened, used, well
from tests.records.clinic import PASSWORD
from tests.site import simulated_site

POLICY = Policy(profile=presets()["base"])


@pytest.fixture(scope="module")
def visits():
    return simulated_site.visits(500)


@pytest.fixture(scope="module")
def panel(visits):
    return Panel.of(visits, POLICY)


@pytest.fixture(scope="module")
def proposed(panel):
    return proposal.propose(panel, POLICY.profile, 0.9)


def test_each_signal_is_measured_on_the_visits_that_used_it(visits, panel):
    found = {each.name: each for each in validate(panel, POLICY.profile).performance}
    filmed = [v for v in visits if v.assessment.signals["xray"].status is Status.USED]
    scores = [v.assessment.signals["xray"].score for v in filmed]
    xray = found["xray"].audit
    assert (xray.rows, xray.passed) == (len(filmed), True)
    assert xray.auroc == pytest.approx(roc_auc_score([v.pneumonia for v in filmed], scores))
    assert found["cough"].audit.verdict == "confounded"
    ill = [reassess(v.assessment, POLICY) for v in visits if v.pneumonia]
    for name, bands in {
        "guideline": [each.guideline_band for each in ill],
        "fused": [each.fusion.band for each in ill],
        "band_shown": [each.band for each in ill],
    }.items():
        sensitivity = found[name].audit.operating_point.sensitivity.value
        assert sensitivity == pytest.approx(np.mean([band is not Band.LOW for band in bands]))


@pytest.mark.parametrize(("speech", "shown"), [(0, False), (2.5, True)])
def test_fusion_beats_the_best_signal_only_when_another_adds_to_it(speech, shown):
    profile = structs.replace(POLICY.profile, weights={"xray": 1, "speech": 1})
    panel = Panel.of(simulated_site.visits(500, speech=speech), POLICY)
    gain = validate(panel, profile).fusion_gain
    assert gain.shown is shown
    assert shown or gain.over == "xray"


def test_the_proposal_finds_the_planted_signal_and_holds_on_new_patients(proposed):
    profile = proposed.proposed.profile
    assert profile.weights["cough"] < 0.15 < profile.weights["speech"] < profile.weights["xray"]
    assert sum(profile.weights.values()) == pytest.approx(1)
    assert proposed.gain.auroc > proposed.gain.other_auroc
    assert proposed.reachable
    assert proposed.proposed.fused.sensitivity.value == pytest.approx(0.9, abs=0.03)
    new = Panel.of(simulated_site.visits(1500, seed=1), POLICY)
    ranks, labels = new.fused_ranks(profile), new.cohort.labels
    assert raised(ranks)[labels].mean() == pytest.approx(0.9, abs=0.04)
    assert (ranks[~labels] == Band.HIGH.rank).mean() == pytest.approx(0.05, abs=0.03)


def test_screening_gives_the_bands_that_were_promised_and_no_floor_moves(visits, panel, proposed):
    profile = proposed.proposed.profile
    after = [reassess(visit.assessment, Policy(profile=profile)) for visit in visits]
    assert [each.fusion.score for each in after] == pytest.approx(panel.fused(profile))
    promised = panel.shown_ranks(profile)
    assert [each.band.rank for each in after] == promised.tolist()
    assert [each.floor for each in after] == [visit.assessment.floor for visit in visits]
    assert Band.URGENT in {each.floor for each in after}


def test_the_panel_leaves_out_an_account_as_a_visit_does(visits):
    wheeze = structs.replace(used("speech", 0), findings={"wheeze": "affirmed"})
    told = screened(well(360, cough=True), speech=wheeze, xray=used("xray", 0.99)).assessment
    panel = Panel.of([structs.replace(visits[0], assessment=told)], default_policy())
    assert panel.fused(told.policy.profile) == pytest.approx([told.fusion.score])
    assert panel.shown_ranks(told.policy.profile) == [told.band.rank]


def test_a_signal_that_only_knows_the_village_gains_no_weight(panel):
    current = structs.replace(POLICY.profile, weights={"symptoms": 1})
    without = structs.replace(panel, scores=panel.scores.copy())
    without.scores[:, [panel.names.index(name) for name in ("xray", "speech")]] = np.nan
    assert proposal.fit(without, current, 0.9).weights["cough"] == 0


def test_a_signal_with_too_few_cases_keeps_its_share(panel):
    rare = structs.replace(panel, scores=panel.scores.copy())
    rare.scores[40:, panel.names.index("xray")] = np.nan
    assert proposal.fit(rare, POLICY.profile, 0.9).weights["xray"] == 0.4
    assert validate(rare, POLICY.profile).performance[panel.names.index("xray")].audit is None


def test_a_sensitivity_out_of_reach_is_said_so(panel):
    blank = structs.replace(panel, scores=panel.scores.copy())
    blank.scores[::3] = 0
    assert not proposal.propose(blank, POLICY.profile, 0.9).reachable


def test_no_patient_is_scored_by_a_profile_that_saw_them(visits, monkeypatch):
    twice = Panel.of([*visits[:150], *visits[:150]], POLICY)
    seen = []
    monkeypatch.setattr(proposal, "fit", lambda part, current, _: seen.append(part) or current)
    proposal.propose(twice, POLICY.profile)
    assert [part.cohort.patients for part in seen] == [120] * 5 + [150]
    assert [len(part.floor) for part in seen] == [240] * 5 + [300]


def test_too_few_cases_are_refused_with_the_number_needed(visits):
    few = Panel.of(visits[:40], POLICY)
    well_patients, ill = few.cohort.class_sizes
    with pytest.raises(TooFewError, match=f"takes 30 .* are {ill} with and {well_patients} with"):
        validate(few, POLICY.profile)
    with pytest.raises(TooFewError, match="takes 38 patients with pneumonia and 38 without"):
        proposal.propose(few, POLICY.profile)
    with pytest.raises(TooFewError, match="takes 124 patients with pneumonia"):
        proposal.propose(Panel.of(visits[:200], POLICY), POLICY.profile, 0.99)


def test_the_cohort_is_the_confirmed_visits_without_hindsight(store):
    first, before, after = (screened(well(), xray=used("xray", s)) for s in (0.1, 0.2, 0.9))
    record = store.screenings.save(first)
    store.screenings.confirm_outcome(record.id, Diagnosis.UNKNOWN)
    store.screenings.correct(record.id, before)
    store.screenings.confirm_outcome(record.id, Diagnosis.OTHER_LUNG_DISEASE)
    store.screenings.correct(record.id, after)
    store.screenings.confirm_outcome(record.id, Diagnosis.PNEUMONIA)
    store.screenings.save(first)
    store.screenings.confirm_outcome(store.screenings.save(first).id, Diagnosis.UNKNOWN)
    (visit,) = confirmed_visits(store)
    assert (visit.pneumonia, visit.assessment.signals["xray"].score) == (True, 0.2)
    assert list(visit.confounders) == ["age", "sex", "place", "month", "device"]


def test_the_commands_from_an_empty_store_to_a_versioned_profile(store, site, tmp_path):
    assert "There are 0 with and 0 without" in site("validate").stderr
    simulated_site.fill(store, 150)
    store.policies.save("Ours", structs.replace(POLICY, treat_indrawing=True))
    assert "best single signal, xray" in site("validate").stdout
    assert json.loads(site("validate", "--json").stdout)["visits"] == 150
    assert "There are 0 with" in site("propose", "--since", "2999-01-01").stderr
    assert "from 0.5 to under 1" in site("propose", "--sensitivity", "90").stderr
    wanted = json.loads(site("propose", "--json").stdout)["proposed"]["profile"]

    store.accounts.add("Otieno", PASSWORD, Role.REVIEWER)
    store.accounts.add("Wanjiru", PASSWORD, Role.HEALTH_WORKER)
    assert site("validate", user="Wanjiru").exit_code == 1
    assert site("adopt", "Ours", "--yes", user="Otieno").exit_code == 1
    assert site("adopt", "Ours", answer="n\n").exit_code == 1
    assert site_policy().profile.version == 1
    assert "Ours, version 2, is in force" in site("adopt", "Ours", answer="y\n").stdout
    adopted = site_policy()
    assert adopted.profile.weights == wanted["weights"]
    assert adopted.profile.moderate_from == wanted["moderate_from"]
    assert adopted.treat_indrawing
