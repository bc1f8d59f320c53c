"""The whole pipeline on one cohort: tasks, cascades, audits, and the model for a site."""

from itertools import count

import numpy as np
from msgspec import structs
from scipy.special import expit

from multisense.pathways.voice.cascade import (
    GATES,
    OVERLAY,
    PNEUMONIA,
    TASKS,
    TERMINALS,
    Floats,
    Routes,
)
from multisense.pathways.voice.model import Model, Network, Settings
from multisense.research.voice import routing
from multisense.research.voice.corpus import Corpus, Rows
from multisense.research.voice.joint import train_joint
from multisense.research.voice.network import FULL, Effort, predict
from multisense.research.voice.results import Results, TaskResult
from multisense.research.voice.routing import Outputs
from multisense.research.voice.separate import Trainer, ablate, subsets, train_task
from multisense.research.voice.splits import SEED, Split, cascade_cohort, seen, split_tasks
from multisense.research.voice.tasks import OUTSIDE
from multisense.site.audit.bootstrap import benjamini_hochberg
from multisense.site.audit.cohort import FOLDS
from multisense.site.audit.verdict import FALSE_DISCOVERY_RATE, Audit
from multisense.worker import Progress, ignore_progress

_STRANGE_MARGIN = 1.1


def run(
    corpus: Corpus,
    *,
    effort: Effort = FULL,
    ablation: bool = False,
    seed: int = SEED,
    progress: Progress = ignore_progress,
) -> tuple[Results, Model | None]:
    """The results and any model, always the joint one: the test patients choose nothing."""
    patients = _patients(corpus, np.arange(len(corpus.codes)))
    results = Results(
        passed=False,
        verdict="too_few",
        visits=len(corpus.codes),
        patients=dict(zip(TERMINALS, patients.tolist(), strict=True)),
    )
    if not (splits := split_tasks(corpus, seed)):
        return results, None
    runs = (len(splits) + 1) * (len(effort.grid) + FOLDS - 1)
    runs += ablation * len(splits) * len(subsets(corpus))
    done = count(1)
    trainer = Trainer(corpus, effort, seed, lambda: progress(next(done) / runs))
    tasks, networks = _train_tasks(trainer, splits, ablation)
    results = structs.replace(results, tasks=tasks)

    learnt = seen(corpus, splits)
    routes = Routes.to(_patients(corpus, np.flatnonzero(learnt)) >= FOLDS)
    if routes.open.sum() < 2 or learnt.all():
        return results, None
    learn, unseen = np.flatnonzero(learnt & routes.open[corpus.terminals]), np.flatnonzero(~learnt)
    overlay = [task for task in OVERLAY.values() if task in splits]
    joint, thresholds = train_joint(trainer, learn, routes, overlay)

    cohort = cascade_cohort(corpus, unseen, seed)
    separate = Outputs(np.full((len(cohort), len(TASKS)), 0.5), np.full(len(TASKS), np.inf))
    for task, network in networks.items():
        separate.probabilities[:, TASKS.index(task)] = predict(network, corpus, cohort)[:, 0]
        separate.thresholds[TASKS.index(task)] = tasks[task].threshold
    together = Outputs(predict(joint.network, corpus, cohort), thresholds)

    outputs = predict(joint.network, corpus, unseen)
    proven = _proven(corpus, unseen, outputs, routes, overlay)
    results = structs.replace(
        results,
        routed=len(cohort),
        routing=routing.compare(corpus, cohort, routes, separate, together),
        proven=proven,
    )
    ill = corpus.terminals[unseen] == PNEUMONIA
    audit = corpus.audit(unseen, ill, routes.pneumonia(outputs)) if routes.open[PNEUMONIA] else None
    if audit is None:
        return results, None
    strangeness = np.concatenate(
        [joint.network.scaler.strangeness(b) for b in corpus.blocks(learn)]
    )
    settings = Settings(
        recipe=corpus.recipe,
        terminals=tuple(np.array(TERMINALS)[routes.open].tolist()),
        proven=proven,
        strangest=_STRANGE_MARGIN * float(np.percentile(strangeness, 99)),
    )
    results = structs.replace(results, passed=audit.passed, verdict=audit.verdict, audit=audit)
    return results, Model(joint.network, settings)


def _train_tasks(
    trainer: Trainer, splits: dict[str, Split], ablation: bool
) -> tuple[dict[str, TaskResult], dict[str, Network]]:
    corpus, results, networks = trainer.corpus, {}, {}
    for task, split in splits.items():
        fitted, threshold = train_task(trainer, task, split)
        scores = predict(fitted.network, corpus, split.test)[:, 0]
        audit = corpus.audit(split.test, corpus.labels[task][split.test], scores, threshold)
        assert audit, "A split's test rows hold both classes."
        networks[task] = fitted.network
        results[task] = TaskResult(
            widths=fitted.setting.widths,
            rate=fitted.setting.rate,
            threshold=threshold,
            audit=audit,
            unbeaten=[],
            ablation=ablate(trainer, task, split, fitted.setting) if ablation else {},
        )
    for axis in next(iter(results.values())).audit.confounders:
        q_values = benjamini_hochberg([each.audit.confounders[axis].p for each in results.values()])
        for each, q in zip(results.values(), q_values, strict=True):
            if q > FALSE_DISCOVERY_RATE:
                each.unbeaten.append(axis)
    return results, networks


def _proven(
    corpus: Corpus, rows: Rows, outputs: Floats, routes: Routes, overlay: list[str]
) -> tuple[str, ...]:
    audits: dict[str, Audit | None] = {}
    truth, gates = corpus.terminals[rows], expit(routes.log_odds(outputs))
    for gate, yes, no, scores in zip(GATES, routes.yes, routes.no, gates.T, strict=True):
        inside = (yes | no)[truth]
        audits[gate] = corpus.audit(rows[inside], yes[truth[inside]], scores[inside])
    for name, task in OVERLAY.items():
        if task in overlay:
            labels, scores = corpus.labels[task][rows], outputs[:, TASKS.index(task)]
            inside = labels != OUTSIDE
            audits[name] = corpus.audit(rows[inside], labels[inside], scores[inside])
    return tuple(name for name, audit in audits.items() if audit and audit.passed)


def _patients(corpus: Corpus, rows: Rows) -> Rows:
    """The number of patients at each terminal."""
    patients, terminals = corpus.patient_of[rows], corpus.terminals[rows]
    return np.array([len(np.unique(patients[terminals == each])) for each in range(len(TERMINALS))])
