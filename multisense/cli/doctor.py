"""`multisense doctor`: is this computer ready for a clinic day?"""

import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

import click
import numpy as np
import psutil

from multisense import locations
from multisense.cli.records_access import PASSWORD, USER
from multisense.errors import MultiSenseError
from multisense.extras import needs
from multisense.language.chat import NO_AVX2
from multisense.language.writer import has_avx2, has_writer
from multisense.media.microphone import Recorder, inputs
from multisense.packs import catalogue, installed, integrity, inventory
from multisense.packs.catalogue import MB
from multisense.packs.inventory import State
from multisense.pathways import registry
from multisense.records import backups, store
from multisense.records.folder import DATABASE, store_exists, store_folder

OK, WARNING, FAILED = "ok", "warning", "failed"
_COLOURS = {OK: "green", WARNING: "yellow", FAILED: "red"}
_LISTEN_S = 0.5
_MEMORY_MB = 1200
_DISK_MB, _LEAST_DISK_MB = 1000, 200

Finding = tuple[str, str]
"""A state and what was found."""


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each check.")
def doctor(as_json: bool) -> None:
    """Check the microphone, the models, the disk, the memory, the processor and the store."""
    failed = False
    for name, check in _checks():
        try:
            state, detail = check()
        except Exception as error:  # A damaged model raises whatever its library likes.
            state, detail = FAILED, str(error) or type(error).__name__
        failed |= state == FAILED
        if as_json:
            click.echo(json.dumps({"check": name, "state": state, "detail": detail}))
        else:
            click.echo(f"{click.style(f'{state:9}', _COLOURS[state])}{name}: {detail}")
    if failed:
        raise SystemExit(1)


def _checks() -> Iterator[tuple[str, Callable[[], Finding]]]:
    yield "Memory", _memory  # Before the models take their share.
    yield "Processor", _processor
    yield "Disk", _disk
    yield "Store", _store
    yield "Microphone", _microphone
    for entry in inventory.entries():
        if entry.state is not State.ABSENT or entry.name == installed.SPEECH:
            yield entry.pack.title, partial(_pack, entry)
    yield "Shipped models", _shipped
    for name in registry.offered():
        yield str(registry.PATHWAYS[name].label), partial(_pathway, name)


def _memory() -> Finding:
    memory, gguf = psutil.virtual_memory(), installed.gguf()
    needed = _MEMORY_MB + (gguf.stat().st_size // MB if gguf else 0)
    found = f"{memory.available // MB} MB free of {memory.total // MB} MB."
    if memory.available < needed * MB:
        return WARNING, f"{found} A visit may need {needed} MB. Close other programs."
    return OK, found


def _processor() -> Finding:
    return (OK, "It can run every model.") if has_avx2() else (WARNING, str(NO_AVX2))


def _disk() -> Finding:
    home = locations.home().absolute()
    existing = next(folder for folder in (home, *home.parents) if folder.exists())
    try:
        trial = existing / f".multisense-doctor-{os.getpid()}"
        try:
            trial.write_bytes(b"?")
        finally:
            trial.unlink(missing_ok=True)
    except OSError as error:
        return FAILED, f"Nothing can be saved in {existing}: {error.strerror}."
    free = shutil.disk_usage(existing).free // MB
    found = f"{free} MB free for {home}."
    if free < _DISK_MB:
        return FAILED if free < _LEAST_DISK_MB else WARNING, f"{found} Make room for new visits."
    return OK, found


def _store() -> Finding:
    if not store_exists():
        return WARNING, "Not set up yet. Open MultiSense, or run: multisense init"
    store.account_names()
    database = store_folder() / DATABASE
    if not database.is_file() or not database.stat().st_size:
        return FAILED, f"{database} is missing or empty. Run: multisense records restore"
    made = backups.automatic_backups()
    backup = f"Last backup: {made[0].at.astimezone():%Y-%m-%d}." if made else "No backup yet."
    if not (os.environ.get(USER) and os.environ.get(PASSWORD)):
        if damaged := backups.damaged_backups(store_folder()):
            return FAILED, " ".join([*damaged, backups.HOW_TO_MEND])
        return OK, f"Its files are there. {backup} To read every page: multisense records check"
    with store.sign_in(os.environ[USER], os.environ[PASSWORD]) as opened:
        opened.backups.check()
    return OK, f"Every page is intact. {backup}"


def _microphone() -> Finding:
    """Only ever a warning: recordings can be loaded from files."""
    try:
        device = inputs()[0]
        recorder = Recorder(device, longest_s=_LISTEN_S)
        recorder.start()
    except MultiSenseError as error:
        return WARNING, str(error)
    heard = []
    while not (recorder.full or recorder.problem):
        time.sleep(0.05)
        heard.append(recorder.poll())
    recorder.stop()
    if recorder.problem or not np.concatenate(heard).any():
        return WARNING, f"{device.name} gives no sound. Check that it is allowed and not muted."
    return OK, f"{device.name} records at {recorder.rate} Hz."


def _pack(entry: inventory.Entry) -> Finding:
    if not entry.usable:
        advice = f"Run: multisense models install {entry.name}"
        return WARNING, f"{entry.state.capitalize()}. {advice}"
    inventory.verify(entry.name)
    if entry.name == installed.SUMMARY and not has_writer():
        return WARNING, str(needs("llama_cpp"))
    if catalogue.pack(entry.name).kind == "marian" and not find_spec("ctranslate2"):
        return WARNING, str(needs("ctranslate2"))
    return OK, "It is a GGUF." if entry.state is State.OWN_FILE else "Its checksums match."


def _shipped() -> Finding:
    for name in integrity.shipped_names():
        integrity.verify_shipped(name)
    return OK, "Their checksums match."


def _pathway(name: str) -> Finding:
    registry.warm(name)
    return OK, "It loads."
