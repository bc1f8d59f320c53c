"""Offline pneumonia screening from symptoms, cough, speech and a chest X-ray."""

import os
import sys

__version__ = "0.2.0"

# Each library reads its switch once, on import. This runs before any module of the package, in a
# worker too. `installers/multisense.pth` covers a program that imports onnxruntime first.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_UPDATE_CHECK="1"
)
if "onnxruntime" in sys.modules:
    sys.modules["onnxruntime"].disable_telemetry_events()
