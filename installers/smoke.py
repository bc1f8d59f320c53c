"""Run by a bundle's own Python: is all there, and does it screen, store and open its window?"""

import json
import os
import pkgutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import numpy as np

import multisense
from multisense.extras import EXTRA_OF
from multisense.worker import Worker

# Loaded late or by another library, so that importing MultiSense's modules does not try them.
LATE = (
    "ctranslate2",
    "gdcm",
    "openjpeg",
    "openpyxl",
    "pi_heif",
    "sentencepiece",
    "ssl",
    "xlsxwriter",
)
LEFT_OUT = ("evaluate", "train", "voice")
ANSWERS = {"age_months": 18, "cough": "yes", "convulsions": "yes"}


def command(*arguments: str) -> str:
    line = [sys.executable, "-I", "-B", "-m", "multisense", *arguments]
    return subprocess.run(line, stdout=subprocess.PIPE, encoding="utf-8", check=False).stdout


def import_everything() -> None:
    for name in LATE:
        import_module(name)
    for module in pkgutil.walk_packages(multisense.__path__, "multisense."):
        try:
            import_module(module.name)
        except ModuleNotFoundError as error:
            if EXTRA_OF.get(error.name or "") not in LEFT_OUT:
                raise


def use_ffmpeg() -> None:
    """The bundle's FFmpeg has only the parts that are named in bundle.toml."""
    import av

    from multisense.media import audio
    from multisense.research import channels

    tone = (np.sin(np.arange(audio.RATE) / 4) / 4).astype(np.float32)
    assert np.allclose(audio.decode(audio.to_flac(tone), longest_s=2), tone, atol=1e-3)
    for codec, layout in (("libopus", "ogg"), ("mp3", "mp3")):
        assert channels.recoded(tone, codec, layout, 16_000, audio.RATE).std() > 0.1
    for name in ("aac", "amrnb", "mjpeg", "png", "tiff", "vorbis", "wmav2"):
        av.CodecContext.create(name, "r")


def use_worker() -> None:
    from multisense.pathways import registry

    worker = Worker()
    worker.submit(registry.warm, "cough").future.result(timeout=600)
    worker.close()


def screen_and_store(folder: Path) -> None:
    (answers := folder / "answers.json").write_text(json.dumps(ANSWERS), "utf-8")
    command("init")
    account = ("--transcript", "She has had a fever and a cough for three days.")
    result = json.loads(command("screen", "--answers", str(answers), *account, "--save", "--json"))
    assert result["action"] == "refer_now", result
    assert json.loads(command("records", "list", "--json"))["id"] == result["record_id"]
    for finding in map(json.loads, command("doctor", "--json").splitlines()):
        about_the_machine = finding["check"] in ("Microphone", "Memory", "Processor", "Disk")
        assert finding["state"] == "ok" or about_the_machine, finding


def open_window() -> None:
    from PySide6.QtWidgets import QApplication

    from multisense.gui.window import MainWindow

    app = QApplication(["MultiSense", "-platform", "offscreen"])
    window = MainWindow()
    window.show()
    app.processEvents()
    assert not window.grab().isNull()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["MULTISENSE_HOME"] = str(Path(scratch) / "Données de santé")
        os.environ.update(MULTISENSE_USER="Amina", MULTISENSE_PASSWORD="a smoke test")
        import_everything()
        use_ffmpeg()
        use_worker()
        screen_and_store(Path(scratch))
        open_window()
    print("The smoke test passed.")
