"""Installs what the tests need, then runs every check. Any arguments go to pytest."""

import sys

from environment import install_project, install_system_packages, run

PROGRAMS = {
    "c++": ("build-essential",),  # llama-cpp-python is compiled on installation.
    "pulseaudio": ("pulseaudio", "pulseaudio-utils", "libasound2-plugins"),  # A virtual microphone.
    "pdftotext": ("poppler-utils",),
}
CHECKS = [
    ("-m", "ruff", "check", "."),
    ("-m", "ruff", "format", "--check", "."),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
    ("-m", "pytest", *sys.argv[1:]),
]

if __name__ == "__main__":
    install_system_packages(PROGRAMS)
    install_project("dev")
    sys.exit(max(abs(run(*check)) for check in CHECKS))
