"""A progress bar for a long command. It goes to stderr, so results can be piped."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from multisense.worker import Progress


@contextmanager
def bar(label: str) -> Iterator[Progress]:
    columns = (bars.BarColumn(), bars.TaskProgressColumn(), bars.TimeRemainingColumn())
    with bars.Progress(label, *columns, console=Console(stderr=True)) as display:
        task = display.add_task(label, total=1)
        yield lambda fraction: display.update(task, completed=fraction)
        display.update(task, completed=1)
