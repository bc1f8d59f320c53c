"""One question: the case and its media on one side, the options and the reasons on the other."""

import math
import time
from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from multisense.clinical.answers import FIVE_YEARS
from multisense.clinical.bands import Band
from multisense.clinical.decision import XRAY
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Picture, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, Item, column, frame, row
from multisense.gui.kit.theme import band_icon
from multisense.gui.kit.tile import Tile
from multisense.gui.teaching.child_view import ChildView, FilmPicture, SignPicture
from multisense.gui.teaching.listen import NOISES, Listen, noise, recording
from multisense.gui.visit.chime import chime
from multisense.message import Message
from multisense.pathways.registry import PATHWAYS
from multisense.report.pictures import has_picture
from multisense.teaching.breathing import MINUTE_S
from multisense.teaching.case import INDRAWING, written
from multisense.teaching.drill import breathing_of
from multisense.teaching.findings import findings, scores
from multisense.teaching.quiz import Quiz

GAP = 24
_PAST_FIT = "convulsions"
"""Its picture would be taken for a child who is convulsing now, whose first aid differs."""


class Minute(Button):
    """For a class that counts in its head. It chimes at the end."""

    def __init__(self, background: Background) -> None:
        super().__init__("", self._start)
        self._background, self._ends = background, 0.0
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._tick)
        self.relabel(self.tr("Start the minute"), "waiting")

    def _start(self) -> None:
        self._ends = time.monotonic() + MINUTE_S
        self._timer.start()
        self._tick()

    def _tick(self) -> None:
        left = max(math.ceil(self._ends - time.monotonic()), 0)
        self.relabel(self.tr("Seconds left: {seconds}").format(seconds=left), "waiting")
        if not left:
            self._timer.stop()
            chime(self._background)


class Slide(QWidget):
    def __init__(
        self, quiz: Quiz, background: Background, choose: Callable[[Message], object]
    ) -> None:
        super().__init__()
        self._quiz, self._question, self._background = quiz, quiz.question, background
        self.sounds: list[Listen] = []
        self.minute = Minute(background) if quiz.question.topic == "count" else None
        case, result = quiz.question.case, quiz.question.result
        told = [*findings(case, result, quiz.question.hidden), *scores(result)]
        lines: list[Item] = [Text("\n".join(map(words, told)), "lead")]
        if case.story:
            lines.insert(0, Text(written(case.story), "heading"))
        if case.account:
            lines.append(
                Text(self.tr("“{words}”").format(words=words(written(case.account))), "lead")
            )
        self.halves = (column(*lines, *self._media(), gap=8), column(*self._asked(choose), gap=6))
        self.shares = (3, 2) if quiz.question.hidden else (1, 1)
        self.setLayout(row(*zip(self.halves, self.shares, strict=True), gap=GAP))

    def _media(self) -> list[Item]:
        question, parts = self._question, list[Item]()
        case, result = question.case, question.result
        film = case.clips["xray"][0].data if "xray" in case.clips else None
        breathing = case.video or breathing_of(result, Random(0))
        notes = []
        unlike_the_drawing = set(result.protocol.danger_signs) - {INDRAWING, _PAST_FIT, *NOISES}
        signs = [
            result.protocol.question[n].picture
            for n in sorted(unlike_the_drawing)
            if result.affirms(n)
        ]
        if (film or XRAY in case.scores) and not question.hidden:
            parts.append((FilmPicture(film, bool(result.signals[XRAY].positive)), 1))
            notes += [] if film else [self.tr("A drawing, not a real film.")]
        elif any(map(has_picture, signs)) and not (question.hidden or case.video):
            parts += [(SignPicture(next(filter(has_picture, signs))), 4), STRETCH]
        elif breathing and (
            question.hidden or case.video or result.answers.age_months < FIVE_YEARS
        ):
            parts.append((child := ChildView(breathing), 1))
            for sign in () if case.video else filter(result.affirms, NOISES):
                name = words(NOISES[sign])
                self.sounds.append(Listen(name, noise(sign, child), self._background))
            notes += [self.tr("Synthesised, not a recording.")] if self.sounds else []
        else:
            parts.append(STRETCH)
        for pathway, clips in sorted(case.clips.items(), key=lambda c: c[0] != question.about):
            if pathway != XRAY:
                name = words(PATHWAYS[pathway].label)
                self.sounds.append(Listen(name, recording(clips), self._background))
        notes += [self.tr("The score is invented.")] if case.scores else []
        buttons = [*filter(None, [self.minute]), *self.sounds]
        parts += [row(*buttons[n : n + 2], gap=6) for n in range(0, len(buttons), 2)]
        return [*parts, *([Text(" ".join(notes), "muted")] if notes else [])]

    def _asked(self, choose: Callable[[Message], object]) -> list[Item]:
        quiz, question = self._quiz, self._question
        parts: list[Item] = [Text(question.prompt, "title")]
        if not quiz.is_answered:
            for number, option in enumerate(question.options, 1):
                key = Text(str(number), "strong", wrap=False)
                tile = Tile(words(option), row(key, (Text(option, "lead"), 1), gap=14, margin=12))
                tile.clicked.connect(partial(choose, option))
                parts.append(tile)
            return [*parts, STRETCH]
        chosen = quiz.chosen[quiz.position]
        if chosen and chosen != question.answer:
            parts.append(
                verdict(self.tr("Not: {answer}").format(answer=words(chosen)), Band.URGENT)
            )
        parts.append(verdict(words(question.answer), Band.LOW))
        parts += [Text(line, "lead") for line in question.explanation]
        if quiz.ends_a_case and question.case.point:
            point = column(Text(written(question.case.point), "heading"), margin=12)
            parts.append(frame(point, "info"))
        return [*parts, STRETCH]


def verdict(text: str, band: Band) -> QFrame:
    line = row(Picture(band_icon(band), 26), (Text(text, "heading"), 1), margin=10)
    return frame(line, band.lower())
