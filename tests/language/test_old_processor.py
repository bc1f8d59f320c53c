import json
import platform

import pytest
from click.testing import CliRunner

from multisense.cli import doctor
from multisense.cli.main import multisense
from multisense.language import writer
from multisense.language.chat import LanguageModelError
from multisense.packs import inventory

pytestmark = pytest.mark.skipif(
    platform.machine().lower() not in ("x86_64", "amd64"), reason="about x86 processors"
)


@pytest.fixture(autouse=True)
def no_avx2(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "numpy.show_config", lambda _: {"SIMD Extensions": {"baseline": ["X86_V2"]}}
    )
    (tmp_path / "own.gguf").write_bytes(b"GGUF")
    inventory.use_gguf(tmp_path / "own.gguf")


def test_the_language_model_is_never_loaded_and_the_doctor_says_why():
    with pytest.raises(LanguageModelError, match="lacks AVX2"):
        writer.language_model()
    state, detail = dict(doctor._checks())["Processor"]()
    assert state == "warning" and "lacks AVX2" in detail


def test_the_template_is_given_with_the_reason(tmp_path):
    (visit := tmp_path / "visit.json").write_text('{"age_months": 18, "stridor": "yes"}')
    done = CliRunner().invoke(multisense, ["screen", "--answers", str(visit), "--json"])
    assert json.loads(done.stdout)["action"] == "refer_now" and "old_processor" in done.stdout
