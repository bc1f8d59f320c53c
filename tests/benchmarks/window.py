"""The window's start, stalls and memory: python -m tests.benchmarks.window DATA FOLDER

FOLDER holds the invented clinic of 100,000 screenings, and is built if it does not.
Needs a display, such as Xvfb's, and the speech model.
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QTabWidget

from multisense.media import audio
from multisense.packs import installed
from multisense.records.store import create
from tests.benchmarks import records
from tests.gui.driver import NAME, PASSWORD, Driver

UNTIL_PAINTED = """
import os
from multisense.gui.kit.controls import Picture
Picture.paintEvent = lambda self, event: os._exit(0)
from multisense.cli.main import main
main()
"""


def seconds_of(code):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
    return time.perf_counter() - start


def start_up():
    runs = [
        (seconds_of(UNTIL_PAINTED), seconds_of("import os, torch; os._exit(0)")) for _ in range(6)
    ]
    ours, torch = (median(times) for times in zip(*runs[1:], strict=True))
    print(
        f"| First paint | {ours:.2f} s | `import torch` {torch:.2f} s: {ours / torch:.2f} of it |"
    )


def longest_stall(app, title, work):
    """The longest wait between the ticks of a 1 ms timer on the window's thread."""
    ticks, timer = [time.perf_counter()], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    work()
    app.settle()
    timer.stop()
    ticks.append(time.perf_counter())
    stall = max(later - earlier for earlier, later in pairwise(ticks))
    print(
        f"| {title} | {ticks[-1] - ticks[0]:.2f} s | longest stall {stall * 1000:.0f} ms |",
        flush=True,
    )


def every_tab(app, page):
    def show(tabs, index):
        tabs.setCurrentIndex(index)
        app.settle()

    for tabs in app.visible(QTabWidget)[:1]:
        for index in range(1, tabs.count()):
            longest_stall(app, f"{page}, {tabs.tabText(index)}", partial(show, tabs, index))


def resident_mb(*, with_children=False):
    gc.collect()
    process = psutil.Process()
    family = [process, *(process.children(recursive=True) if with_children else ())]
    return sum(member.memory_info().rss for member in family) / 1e6


def whole_visit(app, data, scratch):
    talk = audio.decode((data / "speech/osce/audio/CAR0003.ogg").read_bytes(), longest_s=3600)
    (scratch / "account.flac").write_bytes(audio.to_flac(talk[: 30 * audio.RATE]))
    del talk
    files = {
        "Cough sound": data / "cough/originals/coswara_cough_heavy_48k.wav",
        "Spoken account": scratch / "account.flac",
        "Chest X-ray": data / "xray/kermany_fullsize/normal/IM-0240-0001.jpeg",
        "Lung sounds": min((data / "lung/kauh/audio").rglob("*.*")),
    }
    longest_stall(app, "Sign in", app.sign_in)
    ask = {"years": "45", "breaths": "18", "cough": True, "chest_pain": True}
    longest_stall(app, "Questionnaire", lambda: app.questionnaire(**ask))
    for step, path in files.items():
        longest_stall(app, f"{step}: open the step", lambda step=step: app.open_pathway(step))
        panel = app.page.steps[app.page.step]
        longest_stall(app, f"{step}: file to verdict", lambda p=panel, path=path: p.load(path))
    longest_stall(app, "Save and show the result", lambda: app.click("Result"))
    print(
        f"| Memory of all processes after that visit | {resident_mb(with_children=True):.0f} MB | |"
    )
    app.click("Done")
    longest_stall(app, "Open the classroom", lambda: app.click("Training"))
    every_tab(app, "Classroom")
    app.click("Leave")


def many_visits(app, film):
    sizes = {}
    for number in range(1, 201):
        app.questionnaire(months="30", breaths="45", cough=True)
        app.open_pathway("Chest X-ray")
        app.page.steps["xray"].load(film)
        app.finish()
        app.click("Done")
        if number in (20, 110, 200):
            sizes[number] = f"{resident_mb():.0f} ({resident_mb(with_children=True):.0f})"
    title = "Memory of the window (and of all processes) after 20, 110 and 200 visits"
    print(f"| {title} | {', '.join(sizes.values())} MB | |")


def large_clinic(app):
    def scroll():
        for _ in range(40):
            app.page.table.scrollToBottom()
            app.settle()

    def search():
        for typed in ("m", "ma", "mar", "mari"):
            app.fill("Search", typed)

    app.sign_in(records.USER, records.PASSWORD)
    for page in ("Home", "To review", "Supervision", "Clinic", "Settings", "Screenings"):
        longest_stall(app, f"100,000 screenings: open {page}", lambda page=page: app.click(page))
        every_tab(app, f"100,000 screenings: {page}")
    longest_stall(app, "100,000 screenings: scroll through 2,000", scroll)
    longest_stall(app, "100,000 screenings: type four letters", search)
    longest_stall(app, "100,000 screenings: open one", lambda: app.open_row(app.page.table))


def main(data, clinic, parts):
    speech = installed.folder(installed.SPEECH)
    print("| Work | Takes | |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MULTISENSE_HOME"] = scratch
        (Path(scratch) / "models").mkdir()
        (Path(scratch) / "models" / "speech").symlink_to(speech, target_is_directory=True)
        create(NAME, PASSWORD)
        if "start" in parts:
            start_up()
        _application = QApplication([])
        if "visit" in parts:
            whole_visit(app := Driver(), data, Path(scratch))
            if "memory" in parts:
                many_visits(app, min((data / "xray/kermany/test/normal").iterdir()))
            app.close()
    if "lists" in parts:
        os.environ["MULTISENSE_HOME"] = str(records.build(clinic))
        large_clinic(app := Driver())
        app.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--parts", nargs="+", default=["start", "visit", "memory", "lists"])
    given = parser.parse_args()
    del __file__  # Or the worker would import this script and all that it imports.
    __spec__ = None
    main(given.data, given.folder, given.parts)
