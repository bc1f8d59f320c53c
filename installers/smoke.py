"""Run by a bundle's own Python: is all there, and does it screen, store and open its window?"""

import json
import os
import pkgutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import multisense

# Loaded late or by another library, so that importing MultiSense's modules does not try them.
LATE = ("ctranslate2", "gdcm", "openjpeg", "openpyxl", "pi_heif", "xlsxwriter")
EXTRAS = ("librosa", "opensmile", "parselmouth", "torch", "torchvision")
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
            if error.name not in EXTRAS:
                raise


def screen_and_store(folder: Path) -> None:
    (answers := folder / "answers.json").write_text(json.dumps(ANSWERS), "utf-8")
    command("init")
    account = ("--transcript", "She has had a fever and a cough for three days.")
    result = json.loads(command("screen", "--answers", str(answers), *account, "--save", "--json"))
    assert result["action"] == "refer_now", result
    assert json.loads(command("records", "list", "--json"))["id"] == result["record_id"]
    for finding in map(json.loads, command("doctor", "--json").splitlines()):
        about_the_machine = finding["check"] in ("Microphone", "Memory", "Disk")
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
        screen_and_store(Path(scratch))
        open_window()
    print("The smoke test passed.")
