"""Runs a model over labelled recordings, and tabulates it on the people that it has never seen."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import numpy as np

from multisense.errors import InputError, UnsuitableError
from multisense.media.audio import RATE
from multisense.media.spectrum import Floats
from multisense.pathways.lung.encoder import Encoder
from multisense.pathways.lung.model import Model
from multisense.pathways.lung.tasks import Task
from multisense.pathways.lung.tiers import Judge
from multisense.research.lung import baselines
from multisense.research.lung.analyses import Trial
from multisense.research.lung.datasets import Recording, digest_of, samples_of
from multisense.research.lung.other_sounds import other_sounds
from multisense.research.lung.routing import Case, audibility, labelled, lead
from multisense.research.tables import Row, Tables
from multisense.worker import Progress

_FEWEST_PEOPLE = 2


class Study:
    def __init__(self, model: Model, recordings: Sequence[Recording], progress: Progress) -> None:
        self.model = model
        seen = {person for people in model.settings.seen.values() for person in people}
        files = set(model.settings.files)
        seen |= {each.person for each in recordings if digest_of(each) in files}
        self._familiar = {
            *model.settings.seen,
            *(r.dataset for r in recordings if r.person in seen),
        }
        self.unseen = [each for each in recordings if each.person not in seen]
        if not any(each.facts for each in self.unseen):
            raise InputError("The model was trained on all of these people. Give it others.")
        self._known = [each for each in recordings if each.person in seen and each.facts]
        self._embeddings: dict[Path, Floats] = {}
        self._seconds_to_encode = []
        for done, recording in enumerate(self.unseen):
            progress(done / len(self.unseen))
            samples, start = samples_of(recording), perf_counter()
            self._embeddings[recording.path] = model.embed_sound(samples)
            self._seconds_to_encode.append((perf_counter() - start) * 15 * RATE / len(samples))

    def cases(self, dataset: str) -> list[Case]:
        """A data set's unseen recordings, refused ones too, so the check flatters no figure."""
        own = [each for each in self.unseen if each.dataset == dataset and each.facts]
        return [Case(each, self._embeddings[each.path]) for each in own]

    def trials(self, tasks: Mapping[str, Task]) -> dict[tuple[str, str], Trial]:
        trials = {
            (name, dataset): Trial(self.model.classifier(task), self.model.routing(task)[0], cases)
            for name, task in tasks.items()
            for dataset in self._datasets()
            if (cases := labelled(self.cases(dataset), task, _FEWEST_PEOPLE))
        }
        if not trials:
            raise InputError(
                f"No task has {_FEWEST_PEOPLE} unseen people with each answer. "
                "Each label needs a `truth`, and the data must have both."
            )
        return trials

    def tables(self, trials: Mapping[tuple[str, str], Trial], judge: Judge | None) -> Tables:
        tables: Tables = defaultdict(list)
        for (task, dataset), trial in trials.items():
            key: Row = {"task": task, "data": dataset}
            zero_shot = "no" if dataset in self._familiar else "yes"
            tables["AUROC by tier"].append(key | {"zero-shot": zero_shot} | trial.policies())
            tables["Calibration"].append(key | trial.calibration())
            tables["Shares and gains by tier"] += [key | row for row in trial.gains()]
            tables["Descriptor masking"].append(key | trial.masking())
            tables["Retrieval depth"].append(key | trial.depths())
            tables["Threshold sweep"] += [key | row for row in trial.sweep()]
            tables["Cost"].append(key | self._cost(trial))
            if judge:
                tables["Language model"].append(key | trial.with_judge(judge))
        tables["Descriptors"] = list(self._descriptors())
        return tables

    def refusals(self, others: Iterable[Path]) -> list[Row]:
        """How many unseen sounds of each kind the input check refuses."""
        chests = (
            (f"{r.dataset}, {'usable' if r.facts else 'marked as poor'}", samples_of(r))
            for r in self.unseen
        )
        foreign = ((each.kind, each.samples) for each in other_sounds(others) if each.is_test)
        counts: Counter[str] = Counter()
        refused: Counter[str] = Counter()
        for kind, samples in chain(chests, foreign):
            counts[kind] += 1
            try:
                self.model.embed_chest(samples)
            except UnsuitableError:
                refused[kind] += 1
        return [
            {"sounds": k, "recordings": counts[k], "refused": refused[k]} for k in sorted(counts)
        ]

    def baselines(
        self, trials: Mapping[tuple[str, str], Trial], second: Encoder | None, progress: Progress
    ) -> list[Row]:
        """Each baseline's AUROC by task. `second` is another audio-text encoder, such as CLAP."""
        views = {
            "linear probe": _View(self.model.embed_sound, baselines.linear_probe),
            "cough features": _View(baselines.cough_features, baselines.boosted_trees),
        }
        if second:
            views["CLAP probe"] = _View(second.embed_sound, baselines.linear_probe)
        recordings = [*self._known, *(each for each in self.unseen if each.facts)]
        described = {}
        for done, recording in enumerate(recordings):
            progress(done / len(recordings))
            samples = samples_of(recording)
            described[recording.path] = {name: v.describe(samples) for name, v in views.items()}
        rows = []
        for (name, dataset), trial in trials.items():
            task = trial.classifier.task
            known = [each for each in self._known if task.truth(each.facts) is not None]
            known = [each for each in known if each.dataset == dataset] or known
            truth = [bool(task.truth(each.facts)) for each in known]
            row: Row = {"task": name, "data": dataset, "adaptive": trial.auroc(trial.chances)}
            new = [described[case.recording.path] for case in trial.cases]
            for view, (_, fit) in views.items():
                row[view] = None
                if len(set(truth)) == 2:
                    learnt = [described[each.path][view] for each in known]
                    row[view] = trial.auroc(fit(learnt, truth, [each[view] for each in new]))
            if second:
                labels = second.embed_texts(task.sentences)
                row["CLAP zero-shot"] = trial.auroc(
                    np.array([lead(labels @ each["CLAP probe"]) for each in new])
                )
            rows.append(row)
        return rows

    def _datasets(self) -> list[str]:
        return list(dict.fromkeys(each.dataset for each in self.unseen))

    def _descriptors(self) -> Iterator[Row]:
        groups, validated = self.model.descriptors.groups, self.model.settings.audibility
        measurable = {n: g for n, g in groups.items() if n in validated}
        tested = {
            dataset: audibility(self.cases(dataset), measurable, self.model.embed_texts)
            for dataset in self._datasets()
        }
        for name in groups:
            yield {
                "group": name,
                "shown": "yes" if name in validated and validated[name].heard else "no",
                "validation": validated[name].auroc if name in validated else None,
                **{d: each[name].auroc if name in each else None for d, each in tested.items()},
            }

    def _cost(self, trial: Trial) -> Row:
        """Milliseconds for a recording of 15 s, and their expected sum (the paper's 3.5)."""
        classifier = trial.classifier

        def milliseconds(step: Callable[[Floats], object]) -> float:
            start = perf_counter()
            for case in trial.cases:
                step(case.embedding)
            return (perf_counter() - start) * 1000 / len(trial.cases)

        encoder = median(self._seconds_to_encode) * 1000
        low = milliseconds(classifier.cosines)
        middle = milliseconds(lambda e: classifier.rule_scores(classifier.descriptors.profile(e)))
        high = milliseconds(lambda e: classifier.vote(classifier.question(e).neighbours))
        upper = np.mean(trial.tiers != "L") * middle + np.mean(trial.tiers == "H") * high
        return {
            "encoder ms": encoder,
            "tier L ms": low,
            "tier M ms": middle,
            "tier H vote ms": high,
            "adaptive ms": float(encoder + low + upper),
            "every tier ms": encoder + low + middle + high,
        }


class _View(NamedTuple):
    describe: Callable[[Floats], Floats]
    fit: Callable[[Sequence[Floats], Sequence[bool], Sequence[Floats]], Floats]
