import json
import os
import subprocess
import sys
import zipfile

from tests.conftest import ROOT


def test_the_wheel_carries_its_assets_and_models_and_runs_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    assert "ORT_DISABLE_TELEMETRY" in (site / "multisense.pth").read_text()
    for folder in ("assets", "models"):
        files = (path for path in (ROOT / folder).rglob("*") if path.is_file())
        assert all((site / "multisense" / path.relative_to(ROOT)).is_file() for path in files)

    (tmp_path / "visit.json").write_text('{"age_months": 18, "stridor": "yes"}')
    code = "from multisense import locations; from multisense.cli.main import main\n"
    code += "print(locations.ASSETS); main()"
    command = [sys.executable, "-c", code, "screen", "--answers", "visit.json", "--json"]
    env = os.environ | {"PYTHONPATH": str(site)}
    assets, result = subprocess.check_output(command, cwd=tmp_path, env=env, text=True).splitlines()
    assert assets == str(site / "multisense" / "assets")
    assert json.loads(result)["action"] == "refer_now"
