import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.cache import CACHE, kept

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.virtual_microphone"]

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT.parent / "shared" / "data"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MULTISENSE_HOME", str(folder))
    monkeypatch.delenv("MULTISENSE_USER", raising=False)
    monkeypatch.delenv("MULTISENSE_PASSWORD", raising=False)
    return folder


@pytest.fixture(scope="session")
def data():
    """The folder of real films and recordings."""
    if not DATA.is_dir():
        pytest.skip("needs the real data in ../shared/data")
    return DATA


@pytest.fixture(scope="session")
def downloaded_speech_model():
    """Whisper small, installed once by the real command and kept between runs."""
    import subprocess
    import sys

    with kept("models/speech") as folder:
        if not folder.is_dir():
            done = subprocess.run(
                [sys.executable, "-m", "multisense", "models", "install", "speech"],
                env=os.environ | {"MULTISENSE_HOME": str(CACHE)},
                capture_output=True,
                text=True,
            )
            if done.returncode and not os.environ.get("CI"):
                pytest.skip(f"needs Whisper small: {done.stderr.strip()}")
            assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def speech_model(downloaded_speech_model, home):
    """Whisper small, present in this test's data folder."""
    (home / "models").mkdir(parents=True, exist_ok=True)
    (home / "models" / "speech").symlink_to(downloaded_speech_model, target_is_directory=True)
    return home / "models" / "speech"
