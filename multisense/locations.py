"""Where shipped files and the user's data are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds both folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
SHIPPED_MODELS = _ROOT / "models"


def home() -> Path:
    """The data folder: store, settings and installed models. It may not exist yet."""
    chosen = os.environ.get("MULTISENSE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("MultiSense", appauthor=False)
