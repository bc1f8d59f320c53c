"""Installs MultiSense if need be, then opens it. Any arguments go to `multisense`."""

import sys
from pathlib import Path

from environment import install_project, install_system_packages, require_python, run

if __name__ == "__main__":
    require_python()
    install_system_packages()
    install_project()
    sys.exit(run("-m", "multisense", *sys.argv[1:], folder=Path.cwd()))
