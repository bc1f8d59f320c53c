"""The validation tab, on a simulated clinic."""

from multisense.packs import site_models
from multisense.policy import site_policy
from multisense.site import activation
from multisense.site.audit.verdict import audit
from tests.site.audit.simulated import cohort, columns
from tests.site.simulated_site import fill


def open_tab(app):
    app.click("Settings")
    app.tab("Validation")


def test_from_too_few_outcomes_to_an_adopted_proposal(app):
    open_tab(app)
    app.click("Measure")
    assert "This takes 30 patients with pneumonia and 30 without" in app.text()
    app.click("Close")
    fill(app.store, 150)
    app.click("Measure")
    assert "best single signal, Chest X-ray" in app.text()
    assert "Not shown to beat: " in app.text()
    app.choose("Sensitivity", "95%")
    app.click("Propose")
    assert {"Current", "Proposed", "50%"} <= set(app.text().splitlines())
    assert site_policy().profile.name == "field"
    app.click("Review in Site policy")
    app.click("Preview and save")
    app.fill("Name of the profile", "Learnt")
    app.click("Save")
    adopted = site_policy().profile
    assert (adopted.name, adopted.version) == ("Learnt", 1)
    assert adopted.weights["cough"] < 0.2
    assert adopted.moderate_from < 0.5


def test_only_a_model_that_passed_can_be_switched_on(app):
    for skill in (2, 0):
        result = audit(cohort(columns(skill=skill)))
        activation.keep(app.store, "cough", result, [(2, 60)], lambda folder: None)
    open_tab(app)
    assert {"Passed", "Not passed"} <= set(app.text().splitlines())
    app.click("Use at this site")
    assert site_models.in_use() == {"cough": "site-cough-1"}
    app.click("Stop using")
    assert site_models.in_use() == {}
    app.click("Train: Cough sound")
    assert "Too few recordings were kept with consent" in app.text()
