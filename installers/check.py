"""Installs what the tests need, then runs every check. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from environment import ENVIRONMENT, install_project, install_system_packages, run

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
    ("-m", "pytest", *sys.argv[1:]),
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
    install_system_packages(PROGRAMS)
    install_project("dev")
    provide_llama_server()
    sys.exit(max(abs(run(*check)) for check in CHECKS))
