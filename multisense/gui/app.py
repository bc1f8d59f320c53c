"""Starts the window."""

import os
import signal
import sys

from multisense.errors import MultiSenseError


def run() -> int:
    shown_somewhere = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, shown_somewhere)):
        raise MultiSenseError("There is no display for the window. `multisense screen` needs none.")
    try:
        from PySide6.QtCore import QLoggingCategory
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise MultiSenseError(
            f"The window lacks a system library ({error}). On Debian or Ubuntu, run: sudo apt-get "
            "install libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxcb-cursor0 "
            "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
        ) from error
    from multisense.gui.window import MainWindow

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every change is in the store already.
    # Qt remarks on each font that it passes over before the one with the right script.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    app = QApplication(["MultiSense"])
    window = MainWindow()
    # Not to a log or the terminal: an exception's text can quote a patient.
    sys.excepthook = lambda _, error, __: window.background.problem.emit(error)
    if app.primaryScreen().availableSize().height() <= 800:
        window.showMaximized()
    else:
        window.show()
    return app.exec()
