"""The one window: the entrance, the workspace or the training room, and the idle lock."""

import gc
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QWindow
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from multisense.causes import explained
from multisense.clinical.assessment import Policy
from multisense.clinical.bands import Band
from multisense.errors import MultiSenseError
from multisense.gui.background import Background
from multisense.gui.entrance import Entrance
from multisense.gui.kit.controls import Button, Notice
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, refill
from multisense.gui.kit.theme import icon
from multisense.gui.look import apply_look
from multisense.records.errors import LockedError

if TYPE_CHECKING:
    from multisense.gui.workspace import Workspace
    from multisense.records.store import Store

_ACTIVITY = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
)


@cache
def _load_workspace() -> None:
    import_module("multisense.gui.workspace")
    gc.freeze()  # A collection that walked every module would stall the window for 60 ms.


class MainWindow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        apply_look()
        self.setWindowTitle("MultiSense")
        self.setWindowIcon(icon("multisense"))
        self.resize(1280, 690)
        self.background = Background()
        self.background.problem.connect(self.show_problem)
        self.workspace: Workspace | None = None
        self._problems, self._content = column(), column()
        self.setLayout(column(self._problems, (self._content, 1), gap=0))
        self._idle = QTimer(self, interval=5000)
        self._idle.timeout.connect(self.lock_if_idle)
        self._idle.start()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch_for_activity)
        self._show_entrance()

    def lock(self) -> None:
        """Nothing of a patient stays on screen. A visit in progress is offered again."""
        if workspace := self.workspace:
            workspace.suspend()
            self._set_lab_aside(lambda: None)
            self.background.in_store(self, workspace.context.store.lock)
            self._show_entrance()

    def lock_if_idle(self) -> None:
        if workspace := self.workspace:
            if workspace.is_busy:
                workspace.context.store.touch()
            elif workspace.context.store.is_idle:
                self.lock()

    def show_problem(self, error: BaseException) -> None:
        if isinstance(error, LockedError):
            return
        if isinstance(error := explained(error) or error, MultiSenseError):
            text = words(error)
        else:
            text = self.tr(
                "Something went wrong ({cause}). The visit is kept. Try again; if it happens "
                "again, close MultiSense, open it and continue the visit from the home page."
            ).format(cause=f"{type(error).__name__}: {error}"[:200])
        close = Button(self.tr("Close"), lambda: refill(self._problems))
        refill(self._problems, Notice(text, close, band=Band.HIGH))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.workspace and event.type() in _ACTIVITY:
            self.lock_if_idle()  # The laptop may have slept since the timer last looked.
            if self.workspace is None:
                return True
            self.workspace.context.store.touch()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        is_recording = self.workspace and self.workspace.stop_recording(self.close)
        if is_recording or self._set_lab_aside(lambda: QTimer.singleShot(0, self.close)):
            event.ignore()
            return
        self._idle.stop()
        if workspace := self.workspace:
            self.workspace = None
            workspace.suspend()
            self.background.in_store(self, workspace.context.store.lock)
        self.background.close()

    def _set_lab_aside(self, then: Callable[[], object]) -> bool:
        """By its name, so that the window opens without loading the training room."""
        set_aside = getattr(self.workspace.page if self.workspace else self.page, "set_aside", None)
        return bool(set_aside and set_aside(then))

    def _watch_for_activity(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _show(self, page: QWidget) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.page = page
        refill(self._problems)
        refill(self._content, page)
        page.setFocus()

    def _show_entrance(self) -> None:
        self.workspace = None
        entrance = Entrance(self.background, _load_workspace)
        entrance.opened.connect(self._show_workspace)
        entrance.teaching_wanted.connect(self._teach)
        entrance.look.changed.connect(self._change_look, Qt.ConnectionType.QueuedConnection)
        self._show(entrance)

    def _show_workspace(self, store: "Store", policy: Policy, start: str = "home") -> None:
        from multisense.gui.workspace import Workspace

        self.workspace = Workspace(self.background, store, policy, start)
        self.workspace.lock_wanted.connect(self.lock)
        self.workspace.context.look_changed.connect(
            self._change_look, Qt.ConnectionType.QueuedConnection
        )
        self._show(self.workspace)

    def _teach(self) -> None:
        from multisense.gui.teaching.room import TeachingRoom

        self._show(TeachingRoom(self.background, self._show_entrance))

    def _change_look(self) -> None:
        apply_look()
        if self.workspace:
            context = self.workspace.context
            context.stop_narratives()
            self._show_workspace(context.store, context.policy, "settings")
        else:
            self._show_entrance()
