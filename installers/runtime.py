"""A folder that holds Python, MultiSense and all that they need, and runs from anywhere."""

import shutil
import sys
import tomllib
from pathlib import Path
from typing import Any

import ffmpeg
import llama
from environment import LOCK, locked_version
from target import (
    HERE,
    ROOT,
    SPECIFICATION,
    THIS_SYSTEM,
    Target,
    call,
    conda_records,
    copy_mingw_library,
    is_made,
    mark_made,
    remove,
)

PYTHON = SPECIFICATION["python"]
UNUSED = SPECIFICATION["unused"]


class Runtime:
    """A second build installs only MultiSense afresh, unless the libraries' recipe has changed."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.folder = target.work / "runtime"
        self.python = self.folder / ("python.exe" if target.windows else "bin/python3")
        self.library = self.folder / ("Lib" if target.windows else f"lib/python{PYTHON}")
        self.site_packages = self.library / "site-packages"
        self.package = self.site_packages / "multisense"

    def build(self, models_home: Path) -> None:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        wanted = (project["dependencies"], project["optional-dependencies"])
        recipe = (SPECIFICATION, wanted, LOCK.read_text("utf-8"))
        if not is_made(self.folder, recipe):
            remove([self.folder, self.folder.with_suffix(".made")])
            self._add_python()
            self._add_libraries()
            self._prune()
            self._compile(self.library)
            mark_made(self.folder, recipe)
        remove(self.site_packages.glob("multisense*"))
        self._install("--no-deps", "--no-cache", ROOT)
        self._prune()
        self._compile(self.package)
        self._add_packs(models_home)

    def run(self, *arguments: str | Path) -> None:
        call(self.python, "-I", "-B", *arguments)

    def conda_packages(self) -> list[dict[str, Any]]:
        """conda-forge's record of each package that has files in the folder."""
        sources = (self.target.work / name for name in ("python", "desktop"))
        records = (record for source in sources for record in conda_records(source))
        return [record for record in records if record["name"] not in UNUSED["conda_packages"]]

    def _add_python(self) -> None:
        source = _conda_python(self.target)
        shutil.copytree(source, self.folder, symlinks=True)
        for record in conda_records(source):
            if record["name"] in UNUSED["conda_packages"]:
                remove(self.folder / file for file in record["files"])
        remove(self.site_packages.iterdir())
        if self.target.system == "linux":
            self._add_desktop_libraries()

    def _add_desktop_libraries(self) -> None:
        wanted = SPECIFICATION["linux_libraries"]
        source = self.target.conda("desktop", "--no-deps", *wanted)
        (self.folder / "desktop").mkdir()
        for package, names in wanted.items():
            # sounddevice asks ctypes for PortAudio, and ctypes looks in Python's own `lib`.
            folder = self.folder / ("lib" if package == "portaudio" else "desktop")
            for name in names:
                shutil.copy(source / "lib" / name, folder)

    def _add_libraries(self) -> None:
        extras = (f"--extra={name}" for name in SPECIFICATION["extras"])
        self._install("-c", LOCK, "-r", ROOT / "pyproject.toml", *extras, llama.wheel(self.target))
        if self.target.system != "macos":
            ffmpeg.replace(self.target, self.site_packages)
        if self.target.windows:
            for name in llama.MINGW_LIBRARIES:
                copy_mingw_library(name, self.site_packages / "llama_cpp" / "lib")

    def _install(self, *wanted: str | Path) -> None:
        """uv chooses wheels, and reads their conditions, for a system other than its own."""
        tools, uv = self.target.downloads / "uv", f"uv=={locked_version('uv')}"
        if not is_made(tools, uv):
            call(sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--target", tools, uv)
            mark_made(tools, uv)
        call(
            *(tools / "bin" / "uv", "pip", "install", "--quiet", "--system-certs"),
            *("--python", self._builders_python(), "--target", self.site_packages),
            *("--python-platform", self.target.settings["wheels"], "--link-mode=copy", *wanted),
        )

    def _compile(self, folder: Path) -> None:
        # Copying changes the files' times, which must not make Python compile them again.
        options = ("-qf", "-j0", "--invalidation-mode=unchecked-hash", "-s", self.folder)
        call(self._builders_python(), "-I", "-m", "compileall", *options, folder)

    def _builders_python(self) -> Path:
        """The bundle's version of Python, for the system that builds it."""
        return _conda_python(Target(THIS_SYSTEM, self.target.work.parent)) / "bin" / "python3"

    def _add_packs(self, home: Path) -> None:
        for name in SPECIFICATION["packs"]:
            if not (home / "models" / name).is_dir():
                install = (HERE / "run.py", "models", "install", name)
                call(sys.executable, *install, MULTISENSE_HOME=str(home))
            shutil.copytree(home / "models" / name, self.package / "models" / "packs" / name)

    def _prune(self) -> None:
        folders = {
            "runtime": self.folder,
            "standard_library": self.library,
            "site_packages": self.site_packages,
        }
        for name, folder in folders.items():
            for pattern in UNUSED[name]:
                remove(folder.glob(pattern))
        # The other programs start with the path of this build's Python.
        kept = (self.python, self.python.resolve())
        remove(program for program in self.folder.glob("bin/*") if program not in kept)
        if self.target.windows:  # conda puts pip here, and Windows would take it for `Lib`.
            remove([self.folder / "lib"])


def _conda_python(target: Target) -> Path:
    return target.conda("python", f"python={PYTHON}", *target.settings.get("packages", ()))
