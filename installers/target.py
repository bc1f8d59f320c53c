"""The system that a bundle is for, and how its builder runs programs and fetches packages."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SPECIFICATION = tomllib.loads((HERE / "bundle.toml").read_text(encoding="utf-8"))
THIS_SYSTEM = platform.system().replace("Darwin", "macos").lower()
MINGW = "x86_64-w64-mingw32-"


class Target:
    """Linux and macOS bundles are built on their own system, and the Windows one on Linux."""

    def __init__(self, system: str, work: Path) -> None:
        self.system = system
        self.windows = system == "windows"
        self.settings: dict[str, Any] = SPECIFICATION["systems"][system]
        self.downloads = work / "downloads"
        self.work = work / system
        for folder in (self.downloads, self.work):
            folder.mkdir(parents=True, exist_ok=True)

    def require_programs(self) -> None:
        if ("linux" if self.windows else self.system) != THIS_SYSTEM:
            sys.exit(f"The bundle for {self.system} cannot be built on {THIS_SYSTEM}.")
        if missing := [name for name in self.settings["programs"] if not shutil.which(name)]:
            sys.exit(f"Building this bundle needs {', '.join(missing)}. See docs/installing.md.")

    def conda(self, name: str, *packages: str) -> Path:
        """A folder of conda-forge's packages, made once for each list of them."""
        folder = self.work / name
        if not is_made(folder, packages):
            remove([folder])
            create = ("micromamba", "create", "-qy", "--no-pyc", "-c", "conda-forge")
            call(*create, "--platform", self.settings["conda"], "-p", folder, *packages)
            mark_made(folder, packages)
        return folder


def is_made(folder: Path, recipe: object) -> bool:
    """Whether an earlier build finished `folder` from the same recipe."""
    stamp = folder.with_suffix(".made")
    return folder.exists() and stamp.exists() and stamp.read_text("utf-8") == repr(recipe)


def mark_made(folder: Path, recipe: object) -> None:
    folder.with_suffix(".made").write_text(repr(recipe), "utf-8")


def copy_mingw_library(name: str, folder: Path) -> None:
    found = subprocess.check_output([f"{MINGW}g++-posix", f"-print-file-name={name}"], text=True)
    call(f"{MINGW}strip", found.strip(), "-o", folder / name)


def conda_records(folder: Path) -> list[dict[str, Any]]:
    return [json.loads(file.read_bytes()) for file in sorted(folder.glob("conda-meta/*.json"))]


def call(*command: str | Path, folder: Path | None = None, **variables: str) -> None:
    subprocess.run(command, cwd=folder, env=os.environ | variables, check=True)


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
