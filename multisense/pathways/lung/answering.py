"""Puts a task to a recording, and gathers the evidence for the answer."""

from contextlib import suppress

from multisense.language import writer
from multisense.language.chat import LanguageModelError
from multisense.media.spectrum import Floats
from multisense.pathways.lung.descriptors import report
from multisense.pathways.lung.evidence import Report, Site
from multisense.pathways.lung.judge import LanguageJudge
from multisense.pathways.lung.model import Model
from multisense.pathways.lung.tasks import Task
from multisense.pathways.lung.tiers import Question
from multisense.worker import Progress, ignore_progress


def answer(
    model: Model,
    task: Task,
    embedding: Floats,
    site: str = "",
    progress: Progress = ignore_progress,
) -> tuple[Floats, Site]:
    """Each label's chance, and the evidence.

    Call it inside `writer.borrowing()`: tier H may load a language model of several gigabytes.
    """
    descriptors, judge = model.descriptors, None

    def consult(question: Question) -> Floats | None:
        nonlocal judge
        if writer.has_writer() and writer.has_room():
            with suppress(LanguageModelError):
                judge = LanguageJudge(writer.language_model(), descriptors.groups, progress)
        return judge(question) if judge else None

    routing, _ = model.routing(task)
    decision = model.classifier(task).decide(embedding, routing, consult)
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
        judge=judge.name if judge and decision.judged else None,
    )
