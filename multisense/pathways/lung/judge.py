"""Tier H with the local language model. It chooses among fixed answers and writes no prose."""

import numpy as np

from multisense.language.chat import LanguageModel, LanguageModelError, Turn
from multisense.media.spectrum import Floats
from multisense.pathways.lung.descriptors import Groups, report
from multisense.pathways.lung.tiers import Question
from multisense.worker import Progress, ignore_progress

# As leads over the other labels: those of a split vote of three, of a unanimous one, and between.
_CONFIDENCE = {"low": 1 / 3, "medium": 2 / 3, "high": 1.0}


class LanguageJudge:
    def __init__(
        self, model: LanguageModel, groups: Groups, progress: Progress = ignore_progress
    ) -> None:
        self.name = model.name
        self._model, self._groups, self._progress = model, groups, progress

    def __call__(self, question: Question) -> Floats | None:
        labels = list(question.task.labels)
        choices = {"label": labels, "confidence": list(_CONFIDENCE)}
        try:
            answer = self._model.answer(
                [Turn("user", self.prompt(question))], choices, self._progress
            )
        except LanguageModelError:
            return None
        lead = _CONFIDENCE[answer["confidence"]]
        shares = np.full(len(labels), (1 - lead) / len(labels), np.float32)
        shares[labels.index(answer["label"])] += lead
        return shares

    def prompt(self, question: Question) -> str:
        labels = zip(question.task.labels.items(), question.cosines, strict=True)
        lines = [
            "Classify a stethoscope recording from the evidence below.",
            "Labels, with the recording's similarity to each:",
            *(f"- {name} ({label.sounds_like}): {cosine:.2f}" for (name, label), cosine in labels),
            f"Heard in the recording: {'; '.join(report(question.descriptors, self._groups))}.",
            "Reports on the most similar recordings of other patients:",
            *(f"- {'; '.join(report(n.entry.facts, self._groups))}." for n in question.neighbours),
            'Answer in JSON, with the "label" and your "confidence" (low, medium or high).',
        ]
        return "\n".join(lines)
