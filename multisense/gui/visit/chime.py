"""The sound that ends a timed wait, since the worker is watching the patient and not the screen."""

from PySide6.QtWidgets import QApplication

from multisense.gui.background import Background


def chime(background: Background) -> None:
    background.in_thread(background, _play, None, lambda _: QApplication.beep())


def _play() -> None:
    import numpy as np

    from multisense.media.audio import RATE
    from multisense.media.microphone import Player

    seconds = np.arange(RATE // 4) / RATE
    note = 0.5 * np.sin(2 * np.pi * 880 * seconds) * np.hanning(len(seconds))
    Player().play(np.tile(note, 3).astype(np.float32))
