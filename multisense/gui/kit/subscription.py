"""Joins a widget to a model that knows nothing of Qt."""

from collections.abc import Callable
from typing import ParamSpec

from PySide6.QtCore import QObject

from multisense.visit.event import Event

P = ParamSpec("P")


def subscribe(widget: QObject, event: Event[P], call: Callable[P, object]) -> None:
    """Make the call at each event for as long as the widget lives."""
    event.subscribers.append(call)
    widget.destroyed.connect(lambda: event.subscribers.remove(call))
