"""Puts a task to recordings, and gathers the evidence for each answer."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property

from multisense.language import writer
from multisense.language.chat import LanguageModelError
from multisense.pathways.lung.descriptors import report
from multisense.pathways.lung.evidence import Report, Site
from multisense.pathways.lung.judge import LanguageJudge
from multisense.pathways.lung.model import Model
from multisense.pathways.lung.spectra import Floats
from multisense.pathways.lung.tasks import Task
from multisense.pathways.lung.tiers import Question
from multisense.worker import Progress, ignore_progress


class Listener:
    def __init__(self, model: Model, progress: Progress) -> None:
        self._model, self._progress = model, progress

    def answer(self, task: Task, embedding: Floats, site: str = "") -> tuple[Floats, Site]:
        """Each label's chance, and the evidence."""
        routing, _ = self._model.routing(task)
        decision = self._model.classifier(task).decide(embedding, routing, self._consult)
        descriptors = self._model.descriptors
        needed = (routing.sure_at_l, routing.sure_at_m)
        return decision.chances, Site(
            site=site,
            score=round(float(decision.chances[0]), 4),
            tier=decision.tier,
            margins=[(round(m, 3), round(needed[i], 3)) for i, m in enumerate(decision.margins)],
            descriptors=report(descriptors.plain(embedding), descriptors.groups),
            reports=[
                Report(report(entry.facts, descriptors.groups), entry.dataset, round(similarity, 3))
                for entry, similarity in decision.neighbours
            ],
            judge=self._judge.name if decision.judged and self._judge else None,
        )

    def _consult(self, question: Question) -> Floats | None:
        return self._judge(question) if self._judge else None

    @cached_property
    def _judge(self) -> LanguageJudge | None:
        """Loaded only when a recording reaches tier H."""
        if writer.has_writer() and writer.has_room():
            with suppress(LanguageModelError):
                groups = self._model.descriptors.groups
                return LanguageJudge(writer.language_model(), groups, self._progress)
        return None


@contextmanager
def listening(model: Model, progress: Progress = ignore_progress) -> Iterator[Listener]:
    """A language model is only borrowed: it takes gigabytes, and few recordings need it."""
    with writer.borrowing():
        yield Listener(model, progress)
