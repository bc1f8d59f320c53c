"""The base install, played by this one with the extras' libraries hidden."""

import json
import subprocess
import sys

import pytest

from multisense.extras import EXTRA_OF
from tests.conftest import ROOT

HIDE = f"import sys; sys.modules.update(dict.fromkeys({[*EXTRA_OF, 'faster_whisper']}))\n"
# The voice pathway needs its own extra, and the audit draws only when a report is asked for.
IMPORT_THE_APP = """
import importlib, pathlib
for file in sorted(pathlib.Path("multisense").rglob("*.py")):
    name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
    if not any(part in name for part in ("research", "pathways.voice.", "drawings", "gguf_model")):
        importlib.import_module(name)
"""


def run(code, *arguments):
    command = [sys.executable, "-c", HIDE + code, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def command(*arguments):
    return run("from multisense.cli.main import main; main()", *arguments)


def test_the_window_the_commands_and_the_pathways_import_without_any_extra():
    assert run(IMPORT_THE_APP).stderr == ""


def test_a_screening_needs_no_extra(tmp_path):
    (visit := tmp_path / "visit.json").write_text('{"age_months": 18, "stridor": "yes"}')
    done = command("screen", "--answers", visit, "--transcript", "She has a fever.", "--json")
    assert json.loads(done.stdout)["action"] == "refer_now"


@pytest.mark.parametrize(("model", "extra"), [("cough", "site"), ("lung", "train")])
def test_a_command_names_the_extra_that_it_needs(tmp_path, model, extra):
    done = command("train", model, tmp_path)
    assert done.returncode == 1 and f'pip install ".[{extra}]"' in done.stderr
