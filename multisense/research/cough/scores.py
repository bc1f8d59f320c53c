"""How well scores tell normal from abnormal: within each source, and on a source never seen."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
from sklearn.metrics import classification_report, roc_curve

from multisense.errors import InputError
from multisense.pathways.cough import UNDECIDED
from multisense.pathways.cough.classifier import Forest
from multisense.research.cough.cases import FEWEST_PEOPLE, Case, by_source, labels_of, learnable
from multisense.research.cough.datasets import FOLDS
from multisense.research.metrics import auroc, auroc_interval
from multisense.research.tables import Row, Tables
from multisense.worker import Progress, ignore_progress

Scorer = Callable[[Sequence[Case]], list[float]]
Recipe = Callable[[Sequence[Case]], Scorer]
Scored = list[tuple[Case, float]]

OURS = "MultiSense"
ALL = "all sources"
_PAPER_SPECIFICITY = 0.88
_WITHIN = "Five folds by person"
_ACROSS = "Trained on the other sources"


def scorer_of(classifier: Forest) -> Scorer:
    return lambda cases: [classifier.score(case.features) for case in cases]


def measure(cases: Sequence[Case], classifier: Forest) -> tuple[Tables, Scored]:
    """The tables and scores of a trained classifier, on recordings new to it."""
    groups = _with_all(by_source(cases))
    scored = {name: _scored(scorer_of(classifier), own) for name, own in groups.items()}
    tables = {
        "Per source": [_ranking(source, OURS, pairs) for source, pairs in scored.items()],
        "Per source, by class": [row for item in scored.items() for row in _table_5(*item)],
    }
    return tables, max(scored.values(), key=len)


def cross_validate(
    cases: Sequence[Case], recipes: Mapping[str, Recipe], progress: Progress = ignore_progress
) -> tuple[Tables, Scored]:
    """The tables and our scores. Ours learns from all sources; a baseline, from one."""
    sources = set.intersection(*(set(learnable(_without(cases, fold))) for fold in range(FOLDS)))
    if not sources:
        raise InputError(
            f"Cross-validation needs at least {FEWEST_PEOPLE} normal and {FEWEST_PEOPLE} abnormal "
            "people from one source in every four of the five folds."
        )
    groups = _with_all({name: own for name, own in by_source(cases).items() if name in sources})
    ours = _out_of_fold(recipes[OURS], cases)
    tables: Tables = {f"{a}{b}": [] for a in (_WITHIN, _ACROSS) for b in ("", ", by class")}
    for done, (source, own) in enumerate(groups.items(), 1):
        progress(done / (len(groups) + 1))
        for name, recipe in recipes.items():
            if name == OURS:
                within = [pair for pair in ours if source in (ALL, pair[0].clip.source)]
            else:
                within = _out_of_fold(recipe, cases if source == ALL else own)
            results = {_WITHIN: within}
            if source != ALL and len(sources) > 1:
                others = [case for case in cases if case.clip.source != source]
                results[_ACROSS] = _scored(recipe(others), own)
            for title, pairs in results.items():
                tables[title].append(_ranking(source, name, pairs, last_fold=title == _WITHIN))
                if name == OURS:
                    tables[f"{title}, by class"] += _table_5(source, pairs)
    return tables, ours


def predictions(scored: Scored) -> Iterator[Row]:
    """Each recording's label, score and possible confounders, for `multisense audit`."""
    for case, score in scored:
        yield {
            "patient": case.clip.subject,
            "label": int(bool(case.clip.abnormal)),
            "score": round(float(score), 5),
            "source": case.clip.source,
            "duration_s": round(float(np.exp(case.length_and_level[0])), 2),
        }


def recall_at_specificity(labels: Sequence[int], scores: Sequence[float]) -> float:
    false_alarms, recalls, _ = roc_curve(labels, scores)
    return float(recalls[false_alarms <= 1 - _PAPER_SPECIFICITY + 1e-9].max())


def _with_all(groups: dict[str, list[Case]]) -> dict[str, list[Case]]:
    pooled = [case for own in groups.values() for case in own]
    return groups | {ALL: pooled} if len(groups) > 1 else groups


def _scored(scorer: Scorer, cases: Sequence[Case]) -> Scored:
    return list(zip(cases, scorer(cases), strict=True))


def _out_of_fold(recipe: Recipe, cases: Sequence[Case]) -> Scored:
    scored = []
    for fold in sorted({case.clip.fold for case in cases}):
        held_out = [case for case in cases if case.clip.fold == fold]
        scored += _scored(recipe(_without(cases, fold)), held_out)
    return scored


def _without(cases: Sequence[Case], fold: int) -> list[Case]:
    return [case for case in cases if case.clip.fold != fold]


def _ranking(source: str, model: str, scored: Scored, *, last_fold: bool = False) -> Row:
    labels, scores = labels_of([case for case, _ in scored]), np.array([s for _, s in scored])
    row: Row = {"source": source, "model": model, "recordings": len(scored)}
    row |= {"AUROC": None, "95% from": None, "95% to": None, "recall at 0.88": None}
    if labels.min() < labels.max():
        people = [case.clip.subject for case, _ in scored]
        row["AUROC"] = auroc(labels, scores)
        row["95% from"], row["95% to"] = auroc_interval(labels, scores, people)
        row["recall at 0.88"] = recall_at_specificity(labels.tolist(), scores.tolist())
    if last_fold:
        last = np.array([case.clip.fold == FOLDS - 1 for case, _ in scored])
        both = len(set(labels[last])) == 2
        row["AUROC, last fold"] = auroc(labels[last], scores[last]) if both else None
    return row | {"confident": float(np.mean(np.abs(scores - 0.5) >= UNDECIDED))}


def _table_5(source: str, scored: Scored) -> list[Row]:
    report = classification_report(
        labels_of([case for case, _ in scored]),
        [int(score > 0.5) for _, score in scored],
        labels=[0, 1],
        target_names=["normal", "abnormal"],
        output_dict=True,
        zero_division=0,
    )
    rows: list[Row] = []
    for name, figures in report.items():
        if not isinstance(figures, dict):  # The accuracy is one number.
            figures = {"f1-score": figures, "support": len(scored)}
        shares = {key: figures.get(key) for key in ("precision", "recall", "f1-score")}
        rows.append({"source": source, "class": name, **shares, "support": int(figures["support"])})
    return rows
