"""Each statistic against scikit-learn, SciPy or the paper."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from multisense.research.metrics import auroc, bootstrap_interval
from multisense.site.audit import bootstrap, decisions
from multisense.site.audit.baselines import prevalence_lookup
from multisense.site.audit.cohort import held_out_scores, numbered, patient_folds
from multisense.site.audit.ranking import auroc_statistic
from multisense.site.audit.verdict import audit
from tests.site.audit.simulated import cohort, columns

TABLE = columns(300, skill=1.5, leak=0.5, visits=2)
TABLE["score"] = np.round(TABLE["score"], 2).tolist()  # Ties, and scores on the bins' edges.
LABELS, SCORES, SITES = (np.array(TABLE[name]) for name in ("label", "score", "site"))

# "Conversational speech for respiratory triage in primary care", table 3:
# sensitivity, specificity, LR+, LR-, PPV, NPV; then F1 from its table 2.
PAPER = {
    "B00": (0.722, 0.635, 1.98, 0.44, 0.675, 0.685, 0.698),
    "B01": (0.680, 0.522, 1.42, 0.61, 0.595, 0.612, 0.635),
    "B02": (0.567, 0.606, 1.44, 0.71, 0.600, 0.573, 0.583),
    "B03": (0.564, 0.658, 1.65, 0.66, 0.619, 0.605, 0.591),
    "B04": (0.642, 0.512, 1.32, 0.70, 0.567, 0.591, 0.602),
    "B05": (0.585, 0.585, 1.41, 0.71, 0.581, 0.589, 0.583),
    "B06": (0.484, 0.722, 1.74, 0.71, 0.626, 0.593, 0.546),
    "B07": (0.694, 0.440, 1.24, 0.70, 0.555, 0.588, 0.617),
    "B08": (0.679, 0.557, 1.53, 0.58, 0.595, 0.644, 0.634),
    "B09": (0.664, 0.622, 1.76, 0.54, 0.639, 0.648, 0.651),
    "B10": (0.647, 0.652, 1.86, 0.54, 0.640, 0.658, 0.643),
}


@pytest.fixture(scope="module")
def result():
    return audit(cohort(TABLE))


def test_the_figures_are_scikit_learns(result):
    called, point = SCORES >= 0.5, result.operating_point
    assert result.auroc == pytest.approx(metrics.roc_auc_score(LABELS, SCORES))
    assert result.auprc == pytest.approx(metrics.average_precision_score(LABELS, SCORES))
    assert result.calibration.brier == pytest.approx(metrics.brier_score_loss(LABELS, SCORES))
    ratios = (point.lr_positive.value, point.lr_negative.value)
    assert ratios == pytest.approx(metrics.class_likelihood_ratios(LABELS, called))
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(LABELS, called)
    assert [point.npv.value, point.ppv.value] == pytest.approx(precision)
    assert [point.specificity.value, point.sensitivity.value] == pytest.approx(recall)
    assert point.f1.value == pytest.approx(f1[1])
    assert metrics.auc(*zip(*result.roc, strict=True)) == pytest.approx(result.auroc, abs=1e-3)


@pytest.mark.parametrize("strategy", ["uniform", "quantile"])
def test_both_calibration_errors_follow_scikit_learns_curve(result, strategy):
    shares, means = calibration_curve(LABELS, SCORES, n_bins=10, strategy=strategy)
    steps = np.linspace(0, 1, 11)
    edges = steps if strategy == "uniform" else np.percentile(SCORES, 100 * steps)
    rows = np.diff([0, *(np.sum(edge >= SCORES) for edge in edges[1:])])
    ours = result.calibration
    error = ours.ece_equal_width if strategy == "uniform" else ours.ece_equal_frequency
    assert error == pytest.approx(np.average(np.abs(shares - means), weights=rows[rows > 0]))


def test_the_interval_is_that_of_a_plain_loop_over_patients():
    plain = bootstrap_interval(auroc, LABELS, SCORES, TABLE["patient"], resamples=200)
    assert audit(cohort(TABLE), resamples=200).auroc_interval == pytest.approx(plain)


def test_the_interval_agrees_with_scipys_bootstrap():
    table = columns(300, skill=1.5)

    def by_ranks(labels, scores, axis):
        ill = labels.sum(axis)
        ranks = (stats.rankdata(scores, axis=axis) * labels).sum(axis)
        return (ranks - ill * (ill + 1) / 2) / (ill * (labels.shape[axis] - ill))

    pair = np.array(table["label"]), np.array(table["score"])
    theirs = stats.bootstrap(pair, by_ranks, paired=True, method="percentile", rng=1)
    ours = audit(cohort(table), resamples=5000).auroc_interval
    assert ours == pytest.approx(tuple(theirs.confidence_interval), abs=0.004)


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.booleans(), *[st.integers(0, n) for n in (5, 7, 2)]), min_size=1),
    st.lists(st.integers(0, 3), min_size=8, max_size=8),
)
def test_auroc_within_groups_counts_every_pair(rows, drawn):
    labels, scores, patient_of, groups = map(np.array, zip(*rows, strict=True))
    weights = np.array(drawn)[patient_of]
    pairs = np.outer(weights * labels, weights * ~labels) * (groups[:, None] == groups)
    in_order = (pairs * (1 + np.sign(scores[:, None] - scores)) / 2).sum()
    ours = auroc_statistic(labels, scores, patient_of, 8, groups)(np.float32(drawn)[:, None])
    assert ours[0] == pytest.approx(in_order / pairs.sum() if pairs.any() else np.nan, nan_ok=True)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=30))
def test_benjamini_hochberg_is_scipys(p_values):
    expected = stats.false_discovery_control(p_values)
    assert bootstrap.benjamini_hochberg(p_values) == pytest.approx(expected)


def test_within_and_without_each_site(result):
    strata = result.confounders["site"].strata
    for each in strata.largest:
        own = each.name == SITES
        assert (each.rows, each.positives) == (own.sum(), LABELS[own].sum())
        assert each.auroc == pytest.approx(auroc(LABELS[own], SCORES[own]))
        assert each.auroc_without == pytest.approx(auroc(LABELS[~own], SCORES[~own]))
    assert strata.median_auroc == np.median([each.auroc for each in strata.largest])
    assert strata.lowest_auroc_without == min(each.auroc_without for each in strata.largest)


def test_net_benefit_by_its_definition(result):
    point = next(each for each in result.decision_curve if each.threshold == 0.2)
    _, false_alarms, _, found = metrics.confusion_matrix(LABELS, SCORES >= 0.2).ravel()
    assert point.score == pytest.approx((found - false_alarms / 4) / len(LABELS))
    assert point.treat_all == pytest.approx(LABELS.mean() - (1 - LABELS.mean()) / 4)


@pytest.mark.parametrize("task", PAPER)
def test_the_papers_table_3(task):
    sensitivity, specificity, *ratios, ppv, npv, f1 = PAPER[task]
    # Its test sets are only near 50% positive. PPV gives the share; NPV and F1 must then follow.
    odds = ppv / (1 - ppv) * (1 - specificity) / sensitivity
    ill = round(2000 * odds / (1 + odds))
    assert 960 < ill < 1040
    called = [np.arange(1000) < round(1000 * rate) for rate in (sensitivity, 1 - specificity)]
    table = {"patient": range(2000), "label": np.arange(2000) < 1000}
    point = audit(
        cohort(table, score=np.concatenate(called)), prevalence=ill / 2000, resamples=20
    ).operating_point
    assert [point.lr_positive.value, point.lr_negative.value] == pytest.approx(ratios, abs=0.006)
    ours = [point.ppv.value, point.npv.value, point.f1.value]
    assert ours == pytest.approx([ppv, npv, f1], abs=0.002)


@pytest.mark.parametrize(("task", "prevalence", "ppv"), [("B08", 0.047, 0.07), ("B09", 0.058, 0.1)])
def test_the_papers_projection_to_natural_prevalence(task, prevalence, ppv):
    assert decisions.rates(*PAPER[task][:2], prevalence)[4:6].round(2).tolist() == [ppv, 0.97]


def test_the_lookup_never_sees_the_patients_fold_and_falls_back_in_order():
    folds = patient_folds(numbered(TABLE["patient"]), LABELS == 1)
    assert (folds[::2] == folds[1::2]).all()
    assert np.ptp(np.bincount(folds, LABELS)) <= 2
    own, site = numbered(TABLE["patient"]), numbered(SITES)
    by_site = [LABELS[(site == s) & (folds != f)].mean() for s, f in zip(site, folds, strict=True)]
    assert prevalence_lookup(LABELS == 1, folds, [own, site]) == pytest.approx(by_site)
    overall = [LABELS[folds != fold].mean() for fold in folds]
    assert prevalence_lookup(LABELS == 1, folds, [own]) == pytest.approx(overall)


def test_leaving_a_site_out_also_leaves_out_its_patients_other_visits():
    patient_of, sites = np.array([0, 0, 1, 2, 3]), np.array([0, 1, 0, 1, 2])
    learnt = held_out_scores(lambda learn, _: learn @ 10 ** np.arange(5), patient_of, sites)
    assert learnt.tolist() == [11000, 10100, 11000, 10100, 1111]


def test_no_miss_among_forty_patients_is_not_certainty():
    table = {"patient": range(100), "label": np.arange(100) < 40, "score": np.arange(100) < 50}
    point = audit(cohort(table)).operating_point
    exact = stats.binomtest(40, 40).proportion_ci()
    assert point.sensitivity.interval == pytest.approx(tuple(exact))
    assert np.isnan(point.npv.interval).all()
