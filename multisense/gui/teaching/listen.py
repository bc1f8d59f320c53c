"""Buttons that play a sound: a trainer's recording, or a noise synthesised for a drawn child."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from multisense.gui.background import Background
from multisense.gui.evidence.previews import LONGEST_SOUND_S
from multisense.gui.kit.controls import Button
from multisense.gui.teaching.child_view import ChildView
from multisense.message import say
from multisense.teaching.breathing import Breathing
from multisense.teaching.case import Clip

if TYPE_CHECKING:
    from multisense.media.microphone import Player

NOISES = {"stridor": say("Stridor"), "wheeze": say("Wheezing"), "grunting": say("Grunting")}
Play = Callable[["Player"], None]


class Listen(Button):
    """One plays at a time, and stops when it leaves the screen."""

    def __init__(self, text: str, play: Play, background: Background) -> None:
        super().__init__(text, self._toggle, sign="play")
        self._text, self._play, self._background = text, play, background
        self._player: Player | None = None
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._stop_at_the_end)

    def stop(self) -> None:
        if self._player:
            self._background.in_thread(self._background, self._player.stop)
        self._player = None
        self._timer.stop()
        self.relabel(self._text, "play")

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()

    def _toggle(self) -> None:
        from multisense.media.microphone import Player

        was_playing = self._player is not None
        for button in self.window().findChildren(Listen):
            button.stop()
        if not was_playing:
            self._player = player = Player()
            self.relabel(self._text, "stop")
            # Owned by the background, so that a sound that starts too late is still stopped.
            self._background.in_thread(
                self._background,
                partial(self._play, player),
                partial(self._started, player),
                self._fail,
            )

    def _started(self, player: "Player", _result: None) -> None:
        if player is self._player:
            self._timer.start()
        else:
            self._background.in_thread(self._background, player.stop)

    def _fail(self, error: BaseException) -> None:
        if self._player:
            self.stop()
            self._background.problem.emit(error)

    def _stop_at_the_end(self) -> None:
        if self._player and not self._player.playing:
            self.stop()


def recording(clips: Iterable[Clip]) -> Play:
    """One after another, as of several chest sites."""

    def play(player: "Player") -> None:
        import numpy as np

        from multisense.media import audio

        player.play(
            np.concatenate([audio.decode(c.data, longest_s=LONGEST_SOUND_S) for c in clips])
        )

    return play


def noise(sign: str, child: ChildView) -> Play:
    """In time with the child's breaths."""

    def play(player: "Player") -> None:
        import numpy as np

        from multisense.teaching.sounds import RATE, minute_of

        assert isinstance(child.source, Breathing)
        minute = minute_of(sign, child.source)
        player.play(np.roll(minute, -int(child.seconds * RATE))[: 20 * RATE], RATE)

    return play
