"""The sound that ends a timed wait, since the worker is watching the patient and not the screen."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from multisense.gui.background import Background


def chime(background: Background) -> None:
    background.in_thread(background, _play, None, lambda _: QApplication.beep())


def chime_after(background: Background, name: str, seconds: float | None) -> None:
    """Set the alarm of this name or, without seconds, clear it.

    It is the window's, and so sounds during another patient's visit and behind the lock.
    """
    if not (alarm := background.findChild(QTimer, name)):
        alarm = QTimer(background, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        alarm.setObjectName(name)
        alarm.timeout.connect(lambda: chime(background))
    if seconds is None:
        alarm.stop()
    elif seconds:
        alarm.start(round(seconds * 1000))


def _play() -> None:
    import numpy as np

    from multisense.media.audio import RATE
    from multisense.media.microphone import Player

    seconds = np.arange(RATE // 4) / RATE
    note = 0.5 * np.sin(2 * np.pi * 880 * seconds) * np.hanning(len(seconds))
    Player().play(np.tile(note, 3).astype(np.float32))
