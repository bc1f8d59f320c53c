"""The audit of 100,000 simulated rows with 1,000 resamples, beside a plain scikit-learn loop.

python -m tests.benchmarks.audit

The loop would take minutes, so it runs a share of the resamples and its time is scaled up.
"""

import statistics
import time

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold
from threadpoolctl import threadpool_limits

from multisense.site.audit.verdict import audit
from tests.site.audit.simulated import cohort, columns

ROWS, RESAMPLES, PEER_RESAMPLES, RUNS = 100_000, 1000, 25, 3


def plain_loop(table, confounders):
    """Seconds for the AUROC of the score and of each baseline alone: none of the other figures."""
    started = time.perf_counter()
    labels, scores = np.array(table["label"]), [np.array(table["score"])]
    names, patient_of = np.unique(table["patient"], return_inverse=True)
    for name in confounders:
        cells = np.array(table[name]) // 10 if name == "age" else table[name]
        codes, lookup = np.unique(cells, return_inverse=True)[1], np.empty(len(labels))
        for learn, unseen in GroupKFold(5).split(labels, groups=patient_of):
            shares = np.bincount(codes[learn], labels[learn]) / np.bincount(codes[learn])
            lookup[unseen] = shares[codes[unseen]]
        scores.append(lookup)
    prepared, chance = time.perf_counter(), np.random.default_rng(0)
    for _ in range(PEER_RESAMPLES):
        drawn = np.bincount(chance.integers(len(names), size=len(names)), minlength=len(names))
        rows = np.repeat(np.arange(len(labels)), drawn[patient_of])
        for each in scores:
            roc_auc_score(labels[rows], each[rows])
    return prepared - started + (time.perf_counter() - prepared) * RESAMPLES / PEER_RESAMPLES


def ours(table, confounders):
    started = time.perf_counter()
    wanted = ("patient", "label", "score", *confounders)
    audit(cohort({name: table[name] for name in wanted}), resamples=RESAMPLES)
    return time.perf_counter() - started


def main():
    table, chance = columns(ROWS, skill=1, leak=0.5), np.random.default_rng(1)
    table["score"] = (
        (table["score"] + chance.uniform(0, 1e-5, ROWS)).clip(0, 1).tolist()
    )  # No ties.
    table["month"] = chance.integers(1, 13, ROWS).tolist()
    table["device"] = chance.choice(["phone", "laptop", "headset"], ROWS).tolist()
    print("| 100,000 rows, 1,000 resamples | MultiSense | scikit-learn loop | Ratio |")
    print("| --- | --- | --- | --- |")
    for title, confounders in {
        "No confounder": (),
        "Five confounders": ("age", "sex", "site", "month", "device"),
    }.items():
        runs = [(ours(table, confounders), plain_loop(table, confounders)) for _ in range(RUNS)]
        mine, peer = map(statistics.median, zip(*runs, strict=True))
        print(f"| {title} | {mine:.2f} s | {peer:.1f} s | {peer / mine:.0f}x |")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
