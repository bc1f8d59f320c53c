"""The evidence behind a stored screening, and everything that was added to it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from multisense.clinical.signals import Signal
from multisense.gui.clinic.describe import age_at_visit
from multisense.gui.context import PageContext
from multisense.gui.evidence.film_view import FilmView
from multisense.gui.evidence.lung_view import LungEvidence
from multisense.gui.evidence.sound_view import SoundView
from multisense.gui.evidence.transcript import Transcript
from multisense.gui.evidence.verdict import Verdict
from multisense.gui.evidence.voice_path import VoicePath
from multisense.gui.kit.controls import Notice, Text
from multisense.gui.kit.language import capitalised, moment, words
from multisense.gui.kit.layout import STRETCH, Item, card, column, refill, row, scrolling
from multisense.message import Message
from multisense.pathways import voice
from multisense.pathways.registry import Media, media_of
from multisense.pathways.sample import Sample
from multisense.records.history import describe_fact
from multisense.records.record import Record


class EvidenceTab(QWidget):
    """A signal's verdict, and its film or recording once that is read from the store."""

    def __init__(
        self, context: PageContext, record: Record, name: str, above: Sequence[QWidget] = ()
    ) -> None:
        super().__init__()
        self._context, self._name = context, name
        self._signal: Signal = record.screening.assessment.signals[name]
        self._media = column()
        self.setLayout(
            row(
                (self._media, 3),
                (scrolling(column(*above, Verdict(self._signal), STRETCH)), 2),
                gap=18,
            )
        )
        source = voice.SOURCE if name == voice.PATHWAY else name
        samples = context.store.screenings.samples
        context.in_store(self, lambda: samples(record.id, source).get(source, ()), self._show)

    def _show(self, samples: tuple[Sample, ...]) -> None:
        parts: list[Item] = []
        signal, sample = self._signal, next((s for s in samples if s.data), None)
        if self._name == "lung":
            sites = LungEvidence(SoundView(self._context.background))
            sites.show_sites(samples, signal)
            parts.append((sites, 100))
        elif sample is None or sample.data is None:
            parts.append(Notice(self.tr("No file was kept for this signal.")))
        elif media_of(self._name) is Media.IMAGE:
            film = FilmView(self._context.background)
            film.show_film(sample, signal.details)
            parts.append((film, 100))
        else:
            sound = SoundView(self._context.background)
            sound.setFixedHeight(220)
            sound.show_sound(sample.data, signal.details.get("coughs", ()))
            parts.append(sound)
        if self._name == voice.PATHWAY:
            parts.append(VoicePath(signal))
        if signal.transcript:
            transcript = Transcript(read_only=True)
            transcript.show_text(signal.transcript)
            transcript.mark(signal)
            parts.append((transcript, 100))
        refill(self._media, *parts, STRETCH)


class DetailsTab(QWidget):
    def __init__(self, record: Record) -> None:
        super().__init__()
        left = column(
            card(Text(self.tr("Answers"), "heading"), *self._answers(record), gap=3), STRETCH
        )
        right = column(
            card(Text(self.tr("History"), "heading"), *self._history(record), gap=3),
            card(Text(self.tr("Weights and versions"), "heading"), *self._versions(record), gap=3),
            STRETCH,
        )
        self.setLayout(column(scrolling(row((left, 2), (right, 3)))))

    def _answers(self, record: Record) -> list[Item]:
        """What was found comes before the long run of "No"."""
        assessment = record.screening.assessment
        answers, questions = assessment.answers, assessment.protocol.question
        lines: list[Item] = []
        for name in sorted(questions, key=lambda name: answers.get(name) in (False, None, "none")):
            question, label, value = (
                questions[name],
                assessment.protocol.label(name),
                answers.get(name),
            )
            if name == "age_days":
                continue
            if name == "age_months":
                label, text = Message(question.ask), age_at_visit(record)
            elif isinstance(value, bool):
                text = self.tr("Yes") if value else self.tr("No")
            elif choice := question.choice(value):
                text = words(Message(choice.answer))
            elif value is not None:
                text = f"{value:g}"
            elif name in assessment.not_assessed:
                text = self.tr("Not assessed")
            else:
                continue
            role = (
                "muted"
                if value is None
                else "strong"
                if name in assessment.protocol.signs and assessment.affirms(name)
                else ""
            )
            lines.append(row((Text(capitalised(label)), 1), Text(text, role, wrap=False)))
        return lines

    def _versions(self, record: Record) -> list[Item]:
        assessment = record.screening.assessment
        profile = assessment.policy.profile
        total = sum(profile.weights.values())
        lines = [
            self.tr("Profile {name}, version {version}. Thresholds {moderate} and {high}.").format(
                name=profile.name,
                version=profile.version,
                moderate=f"{profile.moderate_from:.2f}",
                high=f"{profile.high_from:.2f}",
            )
        ]
        for name, signal in assessment.signals.items():
            label = words(signal.label)
            share = f"{profile.weights.get(name, 0) / total:.0%}"
            lines.append(" · ".join(filter(None, [label, share, signal.model])))
        versions = self.tr("Guideline version {guideline}. MultiSense {app}.")
        lines.append(
            versions.format(
                guideline=assessment.guideline_version, app=record.screening.app_version
            )
        )
        return [Text(line) for line in lines]

    def _history(self, record: Record) -> list[Item]:
        first = record.original.screening.assessment
        screened = self.tr("Screened: {band}, {action}.")
        text = screened.format(band=words(first.band.label), action=words(first.action.label))
        text += f" {record.code}"
        entries = [(record.at, record.worker, text)]
        entries += [
            (e.at, e.author, words(describe_fact(e.fact, record))) for e in record.additions
        ]
        lines: list[Item] = []
        for at, author, text in entries:
            lines += [Text(f"{moment(at)} · {author}", "muted"), Text(text)]
        return lines
