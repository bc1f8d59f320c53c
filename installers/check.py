"""Installs what the tests need, then runs every check. Any arguments go to pytest.

The tests use up to four cores. `-n 0` runs them in one process.
"""

import os
import shutil
import subprocess
import sys

from environment import ENVIRONMENT, install_project, install_system_packages, require_python, run

PROGRAMS = {
    "c++": ("build-essential",),  # llama-cpp-python is compiled on installation.
    "pulseaudio": ("pulseaudio", "pulseaudio-utils", "libasound2-plugins"),  # A virtual microphone.
    "npm": ("npm",),  # An independent FHIR server.
    "strace": ("strace",),
    "unshare": ("util-linux",),
    "pdftotext": ("poppler-utils",),
}
CHECKS = [
    ("-m", "ruff", "check", "."),
    ("-m", "ruff", "format", "--check", "."),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
    ("-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist=loadfile", *sys.argv[1:]),
]


def provide_llama_server() -> None:
    """From conda-forge, where micromamba is at hand. Without it, one test is skipped."""
    folder = ENVIRONMENT / "llama-server"
    if not shutil.which("llama-server") and shutil.which("micromamba"):
        if not (folder / "bin" / "llama-server").exists():
            create = ["micromamba", "create", "-qy", "-p", str(folder), "-c", "conda-forge"]
            subprocess.run([*create, "llama.cpp=*=cpu*"], check=False)
        os.environ["PATH"] += os.pathsep + str(folder / "bin")


if __name__ == "__main__":
    require_python()
    install_system_packages(PROGRAMS)
    install_project(for_tests=True)
    provide_llama_server()
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # Idle threads leave the cores to others.
    sys.exit(max(abs(run(*check)) for check in CHECKS))
