import pytest
from msgspec import structs

from multisense.errors import InputError
from multisense.pathways import xray
from multisense.pathways.scope import untested_age, xray_threshold
from multisense.policy import default_policy, presets
from multisense.teaching import lab
from multisense.teaching.lab import NEW_CASE, Experiment
from tests.cases import PAPER


@pytest.fixture
def experiment(runner):
    return Experiment(NEW_CASE, default_policy(), runner)


def test_a_toddlers_cough_is_left_out_under_any_weights(runner):
    experiment = Experiment(NEW_CASE, PAPER, runner)
    experiment.invent("cough", 0.6)
    assert experiment.result.signals["cough"].status == "out_of_scope"
    assert "cough" not in experiment.result.fusion.weights
    experiment.set_age("40", "years")
    assert experiment.result.fusion.weights["cough"] == 0.5
    experiment.weigh(presets()["field"])
    assert experiment.result.fusion.weights["cough"] == 0


@pytest.mark.parametrize("months", [0, 11.9, 12, 71.9, 72, 215.9, 216, 900])
def test_an_invented_film_has_the_real_models_ages_and_threshold(months):
    model = xray._model()
    head = model.settings.heads[model.group_for(months)]
    assert (untested_age("xray", months) is None) == head.covers(months)
    assert not head.covers(months) or xray_threshold(months) == head.threshold


def test_it_says_what_holds_the_band_and_what_a_signal_is_worth(experiment):
    experiment.invent("xray", 0.9)
    assert lab.changes_the_result(experiment.result, "xray")
    assert str(lab.describe_without(experiment.result, "xray")) == (
        "Without it: Care at home (LOW), score 0.33."
    )
    assert str(lab.distance_to_next_band(experiment.result)) == "The score is 0.04 below HIGH."
    experiment.answer("convulsions", True)
    assert str(lab.what_holds_the_band(experiment.result)).endswith("Danger sign: convulsions.")
    assert lab.without(experiment.result, "symptoms").action == "refer_now"


def test_an_unchecked_sign_is_not_a_no(experiment):
    experiment.answer("stridor", None)
    assert experiment.result.missing_required == ("stridor",)


def test_an_impossible_reading_changes_nothing(experiment):
    with pytest.raises(InputError, match="from 4 to 150"):
        experiment.measure("breaths_per_minute", "400")
    assert not experiment.is_edited
    experiment.measure("breaths_per_minute", "٥٢")
    assert experiment.result.action == "treat_and_review"


def test_the_account_goes_through_the_real_pathway_and_is_kept(experiment, runner):
    experiment.tell("She has a cough, and last night she had a fit.")
    runner.run()
    assert experiment.result.to_recheck == ("convulsions",)
    twin, finished = experiment.copy(), []
    twin.measure("breaths_per_minute", "52")
    runner.run()
    assert str(lab.describe_differences(experiment.result, twin.result)) == (
        "They differ in: breath count."
    )
    experiment.finish(finished.append, None)
    assert finished == [structs.replace(NEW_CASE, account=experiment.account)]
