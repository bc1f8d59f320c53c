"""Nothing reaches for the network or leaves an identifier, as the kernel sees it.

Each program runs in a network namespace of its own, which has no route anywhere.
"""

import os
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT
from tests.drawn_films import drawn_film, encoded
from tests.media.recordings import encode
from tests.pathways.cough.sounds import puffs

ISOLATED = ("unshare", "--map-root-user", "--net")
TRACED = ("strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o")
# An installed multisense.pth has set the switch by now, and must not do the package's work.
START = "import os, sys, time\nos.environ.pop('ORT_DISABLE_TELEMETRY', None)\n"
STAY = "\ntime.sleep(16)"
"""onnxruntime first calls out 10 seconds after its import."""
PROGRAMS = {
    "onnxruntime alone": "import onnxruntime",
    "command line": """
from multisense.cli.main import multisense
files = "--xray film.png --cough sound.wav --lung sound.wav --speech sound.wav"
for command in (f"screen --answers visit.json {files}", "audit scores.csv --resamples 200"):
    try:
        multisense(command.split())
    except SystemExit as end:
        assert not end.code
import faster_whisper, huggingface_hub, matplotlib, onnxruntime, transformers
""",
    "onnxruntime before the library": f"""
import site
site.addsitedir({str(ROOT / "installers")!r})
import onnxruntime
from multisense.pathways import registry
registry.warm("xray")
""",
    "window and worker": """
from PySide6.QtWidgets import QApplication
from multisense.gui.window import MainWindow
from multisense.pathways import registry
from multisense.worker import Worker
app = QApplication([])
(window := MainWindow()).show()
app.processEvents()
del os.environ["ORT_DISABLE_TELEMETRY"]  # The worker must not depend on inheriting it.
(worker := Worker()).submit(registry.warm, "xray").future.result()
import atexit; atexit.register(window.close)
""",
}


def test_no_connection_is_tried_and_no_identifier_is_left(tmp_path):
    tools = shutil.which("strace") and shutil.which("unshare")
    if not tools or subprocess.run([*ISOLATED, *TRACED, os.devnull, "true"]).returncode:
        pytest.skip("needs strace and the right to make a network namespace")
    (tmp_path / "visit.json").write_text('{"age_months": 18, "cough": "yes"}')
    (tmp_path / "film.png").write_bytes(encoded(drawn_film()))
    (tmp_path / "sound.wav").write_bytes(encode([puffs([0.5, 2, 4], 6)], 16_000))
    scores = (f"{n},{n % 2},{n % 2 + n % 7 / 5},{n % 3}" for n in range(90))
    (tmp_path / "scores.csv").write_text("\n".join(["patient,label,score,site", *scores]))

    running = {}
    for name, program in PROGRAMS.items():
        (home := tmp_path / name).mkdir()
        # Not this environment: onnxruntime keeps quiet of itself where it sees a variable of CI.
        env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "HOME": str(home)}
        running[name] = subprocess.Popen(
            [*ISOLATED, *TRACED, f"{home}.trace", sys.executable, "-c", START + program + STAY],
            env=env | {"QT_QPA_PLATFORM": "offscreen"},
            cwd=tmp_path,
            stdout=subprocess.DEVNULL,
        )
    assert {name: each.wait() for name, each in running.items()} == dict.fromkeys(PROGRAMS, 0)

    def leaks(name):
        calls = (tmp_path / f"{name}.trace").read_text().splitlines()
        files = (
            p.relative_to(tmp_path / name) for p in (tmp_path / name).rglob("*") if p.is_file()
        )
        kept = [str(path) for path in files if "font" not in str(path)]  # Lists of typefaces.
        return [call for call in calls if "AF_INET" in call] + kept

    control, *ours = PROGRAMS
    assert {name: leaks(name) for name in ours} == {name: [] for name in ours}
    if not leaks(control):
        pytest.skip("this onnxruntime has no telemetry, so a leak could not have been seen")
    assert any("AF_INET" in leak for leak in leaks(control))
