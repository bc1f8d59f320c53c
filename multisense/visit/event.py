"""How a visit tells its views that it has changed."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Event(Generic[P]):
    def __init__(self) -> None:
        self.subscribers: list[Callable[P, object]] = []

    def emit(self, *args: P.args, **keywords: P.kwargs) -> None:
        for subscriber in self.subscribers.copy():
            subscriber(*args, **keywords)
