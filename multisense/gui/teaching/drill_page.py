"""The breath-counting drill, with the counter of a real visit."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from multisense.clinical.bands import Band
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Choice, Text, remark
from multisense.gui.kit.language import capitalised, words
from multisense.gui.kit.layout import STRETCH, Item, card, column, holder, refill, row, scrolling
from multisense.gui.kit.subscription import subscribe
from multisense.gui.teaching.child_view import ChildView
from multisense.gui.teaching.listen import NOISES, Listen, noise
from multisense.gui.teaching.shared_controls import NarrowMenu, TraineeField, case_titles
from multisense.gui.teaching.slide import verdict
from multisense.gui.teaching.video_form import VideoForm
from multisense.gui.visit.breath_counter import BreathCounter
from multisense.message import Message
from multisense.report.template import describe_age
from multisense.teaching import drill
from multisense.teaching.case import AGES, BREATHS, INDRAWING, Case
from multisense.teaching.classroom import Classroom
from multisense.visit.draft import Draft
from multisense.visit.state import VisitState


class DrillPage(QWidget):
    def __init__(self, classroom: Classroom, background: Background) -> None:
        super().__init__()
        self._classroom, self._background = classroom, background
        self.source = NarrowMenu(self.tr("Patient"))
        self.source.changed.connect(self.next_child)
        self._video = VideoForm(self, background, self._add_video)
        add = Button(self.tr("Add a video"), self._video.ask, sign="plus")
        self._scene, self._side = column(gap=6), column(gap=8)
        side = scrolling(self._side)
        side.setFixedWidth(410)
        top = row(TraineeField(classroom), (self.source, 1), add, gap=8)
        self.setLayout(column(top, (row((self._scene, 1), side, gap=14), 1), gap=8))
        subscribe(self, classroom.changed, self._offer)
        self._offer()
        self.next_child()

    def showEvent(self, event: QShowEvent) -> None:
        if self.counter:
            self.counter.setFocus()

    def next_child(self) -> None:
        classroom, position = self._classroom, self.source.value
        policy = classroom.policy
        self.case = (
            drill.drawn_child(policy, classroom.draw)
            if position is None
            else classroom.lesson.cases[position]
        )
        patient = self.case.assess(policy, {})
        source = self.case.video or drill.breathing_of(patient, classroom.draw)
        assert source is not None
        self.child, answers = ChildView(source), patient.answers
        age = describe_age(answers.age_months, answers.age_days)
        sounds: list[Item] = []
        if not self.case.video:
            buttons = (
                Listen(
                    words(NOISES[sign]),
                    noise(sign, self.child),
                    self._background,
                )
                for sign in NOISES
            )
            sounds = [
                row(*buttons, STRETCH, gap=6),
                Text(self.tr("Synthesised, not a recording."), "muted"),
            ]
        heading = Text(self.tr("Age: {age}.").format(age=words(age)), "title")
        refill(self._scene, heading, (self.child, 1), *sounds)

        known = {name: float(answers[name]) for name in AGES if name in answers}
        self._visit = VisitState(Draft(known_age=known), policy, self._background)
        count, look = (
            policy.protocol.question[n].worded_for(answers.age_months) for n in (BREATHS, INDRAWING)
        )
        self.counter: BreathCounter | None = BreathCounter(self._visit, count, self._background)
        subscribe(self.counter, self._visit.changed, self.counter.refresh)
        ask = words(Message(look.ask))
        self.indrawing = Choice(ask, {True: self.tr("Yes"), False: self.tr("No")})
        self._asks_indrawing = look.covers(answers.age_months)
        looked = holder(row((Text(ask, "ask"), 1), self.indrawing))
        self._missing = remark()
        check = Button(self.tr("Check"), self._check, "primary")
        refill(self._side, self.counter, looked, self._missing, check, STRETCH)
        looked.setVisible(self._asks_indrawing)
        self.counter.refresh()
        self.counter.setFocus()

    def _check(self) -> None:
        assert self.counter is not None
        for field in (self.counter.first, self.counter.second):
            field.commit()
        counted, seen = self._visit.value(BREATHS), self.indrawing.value
        if counted is None or (seen is None and self._asks_indrawing):
            self._missing.tell(self.tr("First count the breaths and look at the chest."))
            return
        outcome = drill.check_count(self.case, self._visit.policy, float(counted), seen)
        self._classroom.mark("drill", outcome.marks)
        self.counter = None
        onwards = Button(self.tr("Next"), self.next_child, "primary")
        refill(self._side, OutcomeCard(outcome), onwards, STRETCH)
        onwards.setFocus()

    def _offer(self) -> None:
        cases = self._classroom.lesson.cases
        videos = {n: title for n, title in case_titles(cases).items() if cases[n or 0].video}
        self.source.offer({None: self.tr("A drawn child"), **videos}, self.source.value)

    def _add_video(self, case: Case) -> None:
        self.source.show_value(self._classroom.put(case))
        self.next_child()


class OutcomeCard(QWidget):
    def __init__(self, outcome: drill.Outcome) -> None:
        super().__init__()
        text = (
            self.tr("Your result is right.") if outcome.right else self.tr("Your result is wrong.")
        )
        band = Band.LOW if outcome.right else Band.URGENT
        if outcome.is_lucky:
            text, band = self.tr("Your result is right, but only by luck."), Band.MODERATE
        lines = (Text(capitalised(line)) for line in outcome.lines)
        self.setLayout(column(card(verdict(text, band), *lines, gap=6)))
