"""The verdict on simulated cohorts with planted confounds."""

import math
from datetime import date, timedelta

import msgspec
import numpy as np
import pytest

from multisense.errors import InputError
from multisense.site.audit.confounders import confounder
from multisense.site.audit.verdict import audit
from tests.site.audit.simulated import cohort, columns

GOOD = columns(skill=2)


def unbeaten(result):
    return [name for name, each in result.confounders.items() if not each.beaten]


def test_a_score_that_hears_the_disease_passes():
    result = audit(cohort(GOOD), joint=[("age", "sex")])
    assert (result.passed, result.verdict, result.reasons) == (True, "passed", [])
    assert list(result.confounders) == ["site", "age", "sex", "age × sex"]
    assert result.confounders["site"].strata.pooled_auroc > 0.85


def test_a_score_that_hears_the_site_fails_on_the_site_alone():
    result = audit(cohort(columns(2000, leak=3)))
    assert result.auroc > 0.68
    assert (result.verdict, unbeaten(result)) == ("confounded", ["site"])
    assert result.confounders["site"].strata.pooled_auroc == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("leak", [0, 8])
def test_noise_or_a_pure_confound_seldom_passes(leak):
    tables = (columns(150, leak=leak, seed=seed) for seed in range(60))
    passed = [audit(cohort(t, age=None, sex=None), resamples=200).passed for t in tables]
    assert sum(passed) <= 5


@pytest.mark.parametrize("sign", [1, -1])
def test_a_score_that_is_just_the_age_does_not_beat_its_tenths(sign):
    table = columns(5000)
    score, age = np.array(table["age"]) / 100, sign * np.array(table["age"])
    result = audit(cohort(table, score=score, age=age, site=None), resamples=200)
    assert unbeaten(result) == ["age"]
    assert result.confounders["age"].strata.count == 10


def test_a_score_that_knows_the_season_fails_on_a_column_of_days():
    chance = np.random.default_rng(0)
    days = [date(2022, 1, 1) + timedelta(int(n)) for n in chance.integers(1460, size=1500)]
    risk = np.array([0.7 if day.month in (12, 1, 2) else 0.2 for day in days])
    table = {"patient": range(1500), "label": chance.random(1500) < risk, "score": risk}
    for form in ("%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y 10:30", "%d-%b-%y", "%b-%y", "%Y-%m"):
        found = audit(cohort(table, day=[f"{d:{form}}" for d in days]), resamples=200)
        assert unbeaten(found) == ["day"]
        assert found.confounders["day"].method.startswith("prevalence by month")


def test_a_spreadsheets_day_numbers_are_dates():
    assert confounder("seen", ["45779", "", "45809.5"]).strata.names == [
        "(empty)",
        "2025-05",
        "2025-06",
    ]


def test_dates_that_could_be_read_two_ways_are_refused():
    with pytest.raises(InputError, match="01/02/2024, could be day first or month first"):
        confounder("seen", ["01/02/2024", "03/04/2024"])


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("seen", ["02-May-25", "03-May-25", "4 Mya 25"]),
        ("visit_date", ["1746144000", "1746230400"]),
    ],
)
def test_dates_that_cannot_be_read_are_not_taken_for_names_or_numbers(name, cells):
    with pytest.raises(InputError, match="should hold dates"):
        confounder(name, cells)


def test_a_confounder_unique_to_each_patient_cannot_memorise_the_labels():
    table = columns(skill=2, visits=3)
    result = audit(cohort(table, phone=table["patient"]))
    assert result.passed
    assert result.confounders["phone"].baseline_auroc == 0.5
    assert math.isnan(result.confounders["phone"].strata.median_auroc)
    assert "No value of phone has both classes" in result.cautions[0]


def test_an_empty_cell_that_gives_the_label_away_is_a_confound():
    device = ["ward phone" if label else "" for label in GOOD["label"]]
    assert unbeaten(audit(cohort(GOOD, device=device))) == ["device"]


def test_empty_cells_do_not_hide_a_confound():
    table = columns(1500, leak=8)
    site = [name if row % 2 else None for row, name in enumerate(table["site"])]
    found = audit(cohort(table, site=site)).confounders["site"]
    assert (found.beaten, found.rows) == (False, 750)


def test_a_few_words_among_the_ages_leave_them_numbers():
    found = confounder("age", [*range(100), "adult", "90+", "", "NA", "7,0"])
    assert found.strata.names[0] == "0 to 9"
    assert found.strata.names[10:] == ["(empty)", "90+", "adult"]
    assert found.strata.codes[-1] == 0


def test_more_rows_of_the_same_patients_are_no_more_evidence():
    table = columns(50, skill=3)
    once, often = (audit(cohort({k: v * n for k, v in table.items()})) for n in (1, 20))
    assert often.auroc_interval == pytest.approx(once.auroc_interval)
    assert (often.verdict, often.rows, often.patients) == ("too_few", 1000, 50)


@pytest.mark.parametrize(
    ("ill", "well", "passed"), [(30, 30, True), (29, 99, False), (99, 29, False)]
)
def test_it_takes_thirty_patients_in_each_class(ill, well, passed):
    labels = np.arange(ill + well) < ill
    result = audit(cohort({"patient": range(ill + well), "label": labels, "score": labels}))
    assert result.passed is passed
    assert passed or result.reasons[0].endswith("29. It takes 1 more.")


@pytest.mark.parametrize("score", [[0.5] * 400, 1 - np.array(GOOD["score"])])
def test_a_constant_or_reversed_score_is_no_better_than_chance(score):
    assert audit(cohort(GOOD, score=score)).verdict == "chance"


def test_many_confounders_get_enough_resamples_for_the_correction():
    result = audit(cohort(GOOD | {f"copy{n}": GOOD["label"] for n in range(40)}), resamples=100)
    assert result.resamples == 880
    assert result.chance.beaten


def test_the_order_of_the_rows_changes_nothing():
    table = columns(skill=1, visits=2)
    first, second = (audit(cohort({k: v[::step] for k, v in table.items()})) for step in (1, -1))
    assert first.auroc_interval == second.auroc_interval
    assert msgspec.json.encode(first.confounders) == msgspec.json.encode(second.confounders)


def test_log_odds_are_ranked_but_not_taken_for_probabilities():
    result = audit(cohort(GOOD, score=np.array(GOOD["score"]) * 10 - 5))
    assert result.auroc == pytest.approx(audit(cohort(GOOD)).auroc)
    assert (result.calibration, result.operating_point, result.decision_curve) == (None, None, [])


def test_the_smallest_cohort_is_judged_without_a_warning():
    table = {"patient": "ab", "label": [0, 1], "score": [0.1, 0.9], "site": ["", ""], "age": [1, 2]}
    assert audit(cohort(table, patient=["a", "b"])).verdict == "too_few"
    with pytest.raises(InputError, match="2 positive and 0 negative"):
        audit(cohort(table, patient=["a", "b"], label=[1, 1]))
