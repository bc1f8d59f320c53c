"""A lesson on the whole screen, in the largest type that fits, driven from the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QLayout, QWidget

from multisense.gui.background import Background
from multisense.gui.kit.controls import ENTER_KEYS, Text
from multisense.gui.kit.layout import column, refill, row
from multisense.gui.teaching.slide import GAP, Slide
from multisense.message import Message
from multisense.teaching.quiz import Quiz

_MARGIN, _SMALLEST_PX = 24, 11
_FORWARD = (Qt.Key.Key_Space, Qt.Key.Key_PageDown, Qt.Key.Key_Down, *ENTER_KEYS)
_BACK = (Qt.Key.Key_Backspace, Qt.Key.Key_PageUp, Qt.Key.Key_Up)
_MINUTE_KEY, _SOUND_KEY = 0, 9
"""Digits, which every keyboard has."""
_TEXT_SHARE = 0.8
"""Of the case's side, with its picture at the smallest. The rest lets the picture grow."""


class Projector(QWidget):
    def __init__(self, parent: QWidget, quiz: Quiz, background: Background) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("MultiSense")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.quiz, self._background = quiz, background
        self._page, self._place = column(), Text(role="strong", wrap=False)
        keys = self.tr(
            "Space: next. Backspace: back. 1–5: answer. 0: minute. 9: sound. Esc: leave."
        )
        self._foot = row((Text(keys, "muted"), 1), self._place)
        layout = column((self._page, 1), self._foot, gap=8, margin=_MARGIN)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.type_px, self._heard = 0, -1
        self._show()
        self.setGeometry(parent.screen().geometry())
        self.showFullScreen()
        self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, digit = event.key(), int(event.text()) if event.text().isdecimal() else None
        arrows = [Qt.Key.Key_Right, Qt.Key.Key_Left]
        onwards, backwards = reversed(arrows) if self.isRightToLeft() else arrows
        options, sounds = self.quiz.question.options, self.slide.sounds
        if key == Qt.Key.Key_Escape:
            self.close()
        elif event.isAutoRepeat():
            pass
        elif key in (*_FORWARD, onwards):
            self.quiz.forward()
            self._show()
        elif key in (*_BACK, backwards):
            self.quiz.back()
            self._show()
        elif digit == _MINUTE_KEY and self.slide.minute:
            self.slide.minute.click()
        elif digit == _SOUND_KEY and sounds:
            self._heard += 1
            sounds[self._heard % len(sounds)].click()
        elif digit and digit <= len(options):
            self._choose(options[digit - 1])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _choose(self, option: Message) -> None:
        self.quiz.answer(option)
        self._show()

    def _show(self) -> None:
        self.slide, self._heard = Slide(self.quiz, self._background, self._choose), -1
        for button in self.slide.findChildren(QAbstractButton):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        refill(self._page, self.slide)
        place = self.tr("{count} of {total}")
        self._place.setText(
            place.format(count=self.quiz.position + 1, total=len(self.quiz.questions))
        )
        self.slide.show()
        self._fit()
        self.setFocus()

    def _fit(self) -> None:
        size = max(min(self.height() // 26, self.width() // 35), _SMALLEST_PX)
        while not self._fits(size) and size > _SMALLEST_PX:
            size -= max(size // 14, 1)
        self.type_px = size

    def _fits(self, size: int) -> bool:
        self.slide.setStyleSheet(
            f"QLabel, QPushButton {{ font-size: {size}px }}"
            f'QLabel[role="title"] {{ font-size: {round(size * 1.15)}px }}'
            f'QLabel[role="muted"], QPushButton {{ font-size: {round(size * 0.75)}px }}'
        )
        for part in self.slide.findChildren(QLabel):
            part.ensurePolished()
        for layout in self.slide.findChildren(QLayout):
            layout.invalidate()
        width = self.width() - 2 * _MARGIN
        height = self.height() - 2 * _MARGIN - 8 - self._foot.heightForWidth(width)
        slide = self.slide
        widths = [(width - GAP) * share // sum(slide.shares) for share in slide.shares]
        halves = list(zip(slide.halves, widths, strict=True))
        case, question = (half.minimumHeightForWidth(room) for half, room in halves)
        narrow = all(half.minimumSize().width() <= room for half, room in halves)
        return narrow and question <= height and case <= height * _TEXT_SHARE
