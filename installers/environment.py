"""Makes `.venv` in the checkout and keeps it in step with the lock."""

from __future__ import annotations  # An old Python must get as far as being told that it is.

import ctypes.util
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
LOCK = ROOT / "installers" / "lock.txt"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)

# Leaves out the parts of llama.cpp that are never loaded, which are most of the compiling.
LLAMA_FLAGS = (
    "-DLLAVA_BUILD=OFF",
    "-DLLAMA_OPENSSL=OFF",
    f"-DCMAKE_PROJECT_llama.cpp_INCLUDE={(ROOT / 'installers' / 'llama.cmake').as_posix()}",
)

# What the wheels for Linux leave to the system, with the Debian package of each.
APP_LIBRARIES = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "dbus-1": "libdbus-1-3",
    "fontconfig": "libfontconfig1",
    "glib-2.0": "libglib2.0-0",
    "gomp": "libgomp1",
    "portaudio": "libportaudio2",
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-shape": "libxcb-shape0",
    "xkbcommon-x11": "libxkbcommon-x11-0",
}


def require_python(version: tuple[int, ...] = sys.version_info[:2]) -> None:
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        oldest, newest, this = (f"{v[0]}.{v[1]}" for v in (OLDEST_PYTHON, NEWEST_PYTHON, version))
        sys.exit(f"MultiSense needs Python {oldest} to {newest}, and this is Python {this}.")


def install_system_packages(programs: Mapping[str, tuple[str, ...]] | None = None) -> None:
    """Install the missing libraries and `programs`, or print the line that does."""
    if sys.platform != "linux":
        return
    missing = [p for name, p in APP_LIBRARIES.items() if not ctypes.util.find_library(name)]
    for program, packages in (programs or {}).items():
        missing += [] if shutil.which(program) else packages
    if not missing:
        return
    print(f"Missing system packages: {', '.join(missing)}", flush=True)
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    can_ask = not as_root or (shutil.which("sudo") and sys.stdin.isatty())
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    if shutil.which("apt-get") and can_ask:
        subprocess.run([*as_root, "apt-get", "update"], check=False)
        if subprocess.run([*as_root, *install], check=False).returncode == 0:
            return
    print(f"On Debian or Ubuntu, install them with: sudo {' '.join(install)}", file=sys.stderr)


def install_project(*, for_tests: bool = False) -> None:
    """The app alone, or with every extra."""
    stamp = ENVIRONMENT / ("installed-dev" if for_tests else "installed-base")
    recipe = (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(recipe).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not (SCRIPTS / ("pip.exe" if os.name == "nt" else "pip")).exists():
        try:
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python's venv module is missing. Run: sudo apt-get install python3-venv")
    # The lock lists all that the tests need, so nothing is resolved, and Python compiles only the
    # modules that they import.
    pins = ("--no-deps", "--no-compile", "--requirement") if for_tests else ("--constraint",)
    os.environ.setdefault("SKBUILD_CMAKE_ARGS", ";".join(LLAMA_FLAGS))
    if run("-m", "pip", "install", *pins, str(LOCK), "--editable", "."):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def locked_version(name: str) -> str:
    [line] = (x for x in LOCK.read_text("utf-8").splitlines() if x.startswith(f"{name}=="))
    return line.split()[0].partition("==")[2]


def run(*arguments: str, folder: Path = ROOT) -> int:
    """Run the environment's Python."""
    return subprocess.run([PYTHON, *arguments], cwd=folder, check=False).returncode
