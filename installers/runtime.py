"""A folder that holds Python, MultiSense and all that they need, and runs from anywhere."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SPECIFICATION = tomllib.loads((HERE / "bundle.toml").read_text(encoding="utf-8"))
WINDOWS = os.name == "nt"


def call(*command: str | Path, **variables: str) -> None:
    subprocess.run(command, env=os.environ | variables, check=True)


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


class Runtime:
    """Its slow steps are kept in `work`, so a second build installs only MultiSense afresh."""

    def __init__(self, work: Path) -> None:
        self.work = work
        self.folder = work / "runtime"
        self.python = self.folder / ("python.exe" if WINDOWS else "bin/python3")
        self.library = self.folder / ("Lib" if WINDOWS else f"lib/python{SPECIFICATION['python']}")
        self.site_packages = self.library / "site-packages"
        self.package = self.site_packages / "multisense"

    def build(self, models_home: Path) -> None:
        if not self.python.exists():
            also = SPECIFICATION["macos_packages"] if sys.platform == "darwin" else ()
            _conda(self.folder, f"python={SPECIFICATION['python']}", *also)
            for record in _conda_records(self.folder):
                if record["name"] in SPECIFICATION["unused"]["conda_packages"]:
                    remove(self.folder / file for file in record["files"])
            remove(self.site_packages.iterdir())
        if sys.platform == "linux":
            self._add_linux_libraries()
        self._install_project()
        self._add_packs(models_home)
        self._prune()
        # Copying changes the files' times, which must not make Python compile them again.
        self.run(
            "-m", "compileall", "-qf", "-j0", "--invalidation-mode=unchecked-hash", self.library
        )

    def run(self, *arguments: str | Path, **variables: str) -> None:
        call(self.python, "-I", "-B", *arguments, **variables)

    def conda_packages(self) -> list[dict[str, Any]]:
        """conda-forge's record of each package that has files in the folder."""
        records = _conda_records(self.folder) + _conda_records(self.work / "libraries")
        return [r for r in records if r["name"] not in SPECIFICATION["unused"]["conda_packages"]]

    def _add_linux_libraries(self) -> None:
        source, wanted = self.work / "libraries", SPECIFICATION["linux_libraries"]
        if not source.exists():
            _conda(source, "--no-deps", *wanted)
        (self.folder / "desktop").mkdir(exist_ok=True)
        for package, names in wanted.items():
            # sounddevice asks ctypes for PortAudio, and ctypes looks in Python's own `lib`.
            folder = self.folder / ("lib" if package == "portaudio" else "desktop")
            for name in names:
                shutil.copy(source / "lib" / name, folder)

    def _install_project(self) -> None:
        wheels = self.work / "wheels"
        pip = (sys.executable, "-m", "pip")
        make_wheel = (*pip, "wheel", "-q", "--no-deps", "--wheel-dir", wheels)
        if not any(wheels.glob("llama_cpp_python-*")):
            # Not from pip's cache, which may hold one that was compiled for this processor alone.
            source = ("--no-cache-dir", "--no-binary=llama-cpp-python", "llama-cpp-python")
            trimmed = f"-DCMAKE_PROJECT_llama.cpp_INCLUDE={(HERE / 'llama.cmake').as_posix()}"
            flags = ";".join([*SPECIFICATION["llama_flags"], trimmed])
            call(*make_wheel, *source, SKBUILD_CMAKE_ARGS=flags)
        remove([*wheels.glob("multisense-*"), *self.site_packages.glob("multisense*")])
        call(*make_wheel, HERE.parent)
        [llama], [project] = wheels.glob("llama_cpp_python-*"), wheels.glob("multisense-*")
        extras = ",".join(SPECIFICATION["extras"])
        options = ("--no-compile", "--no-warn-script-location", "--prefer-binary")
        call(
            *pip, "--python", self.python, "install", "-q", *options, llama, f"{project}[{extras}]"
        )
        for name in SPECIFICATION["forbidden"]:
            if any(self.site_packages.glob(f"{name.replace('-', '_')}-*.dist-info")):
                sys.exit(f"A dependency brought in {name}, which no bundle may hold.")

    def _add_packs(self, home: Path) -> None:
        for name in SPECIFICATION["packs"]:
            self.run("-m", "multisense", "models", "install", name, MULTISENSE_HOME=str(home))
            shutil.copytree(home / "models" / name, self.package / "models" / "packs" / name)

    def _prune(self) -> None:
        folders = {
            "runtime": self.folder,
            "standard_library": self.library,
            "site_packages": self.site_packages,
        }
        for name, folder in folders.items():
            for pattern in SPECIFICATION["unused"][name]:
                remove(folder.glob(pattern))
        # The other programs start with the path of this build's Python.
        kept = (self.python, self.python.resolve())
        remove(program for program in self.folder.glob("bin/*") if program not in kept)


def _conda(folder: Path, *packages: str) -> None:
    call("micromamba", "create", "-qy", "--no-pyc", "-p", folder, "-c", "conda-forge", *packages)


def _conda_records(folder: Path) -> list[dict[str, Any]]:
    return [json.loads(file.read_bytes()) for file in sorted(folder.glob("conda-meta/*.json"))]
