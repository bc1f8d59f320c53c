"""Rewrites `lock.txt` from `pyproject.toml`. Pins that still fit are kept, but for `--upgrade`."""

import subprocess
import sys

from environment import LOCK, PYTHON, ROOT

# torch and openai-whisper ask for these, and load them only with a graphics card.
NEVER_LOADED = ("triton", "nvidia-cusolver", "nvidia-nvtx", "cuda-bindings", "cuda-pathfinder")
LEFT_OUT = (*NEVER_LOADED, "pip")  # It would replace itself while it runs.

if __name__ == "__main__":
    command = [
        *(PYTHON if PYTHON.exists() else sys.executable, "-m", "uv", "pip", "compile", "--quiet"),
        *("--all-extras", "--universal", "--python-version=3.11", "--system-certs"),
        *(f"--no-emit-package={name}" for name in LEFT_OUT),
        *("--no-annotate", "--custom-compile-command=python3 installers/lock.py"),
        *(f"--output-file={LOCK.relative_to(ROOT)}", "pyproject.toml", *sys.argv[1:]),
    ]
    sys.exit(subprocess.run(command, cwd=ROOT, check=False).returncode)
