"""`screen --save`. Whatever keeps a screening from the store, the advice must still come."""

from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any

import click

from multisense.cli.records_access import signed_in
from multisense.errors import MultiSenseError
from multisense.intake.entries import Entry
from multisense.records.batches import row_sources, save_entry, save_outcome
from multisense.records.store import Store
from multisense.screening import Screening, Visit


class Saving:
    """Raises nothing. `batch` holds the rows that will be saved, if they are a batch's."""

    def __init__(self, batch: Iterable[Entry] | None, consent: bool) -> None:
        self._consent, self._stack = consent or None, ExitStack()
        self._store: Store | None = None
        try:
            store = self._stack.enter_context(signed_in())
            self._sources = {} if batch is None else row_sources(store, batch)
            self._store = store
        except Exception as error:
            self._failure = _cause(error)

    def save(self, entry: Entry, visit: Visit, screening: Screening) -> dict[str, Any]:
        """The keys that `--save` adds to a result."""
        result: dict[str, Any] = {"record_id": None, "saved": False}
        if self._store is None:
            return result | {"save_error": self._failure}
        try:
            source = self._sources.get(entry.position)
            record, repeated = save_entry(
                self._store, entry, visit, screening, consent=self._consent, source=source
            )
            result = {"record_id": record.id, "saved": True, "already_saved": repeated}
            save_outcome(self._store, entry, record)
        except Exception as error:
            part = "The outcome was not saved. " if result["saved"] else ""
            result["save_error"] = part + _cause(error)
        return result

    def close(self) -> None:
        try:
            self._stack.close()
        except Exception as error:
            click.echo(f"Warning: {_cause(error)}", err=True)


def _cause(error: Exception) -> str:
    known = isinstance(error, MultiSenseError | OSError)
    return str(error) if known else f"{type(error).__name__}: {error}"
