"""Gives PyAV an FFmpeg that is under the LGPL alone, and holds only what MultiSense decodes."""

import hashlib
import os
import re
import shutil
import sys
import urllib.request
from pathlib import Path

from target import (
    MINGW,
    SPECIFICATION,
    Target,
    call,
    copy_mingw_library,
    is_made,
    mark_made,
    remove,
)

SETTINGS = SPECIFICATION["ffmpeg"]
_OPTIONS = (
    *("--disable-everything", "--disable-autodetect", "--disable-network", "--disable-programs"),
    *("--disable-doc", "--disable-debug", "--disable-static", "--disable-x86asm"),
    *("--enable-shared", "--enable-zlib", "--enable-libopus", "--enable-libmp3lame"),
    *(f"--enable-{kind}={names}" for kind, names in SETTINGS["parts"].items()),
    "--pkg-config=true",  # The libraries' folders are given outright.
)
_CROSS = (
    "--target-os=mingw32",
    "--arch=x86_64",
    f"--cross-prefix={MINGW}",
    "--extra-libs=-l:libssp.a",
)
_CODECS = {
    "lame": ("--disable-frontend", "--disable-decoder"),  # Its decoder is under the GPL.
    "opus": ("--disable-extra-programs", "--disable-doc", "--disable-stack-protector"),
}
# The wheel's name for one of FFmpeg's libraries: FFmpeg's own, with a hash.
_WHEELS_NAME = re.compile(
    rb"(lib(?:av|sw)[a-z]+)-[0-9a-f]{8}(\.so\.\d+)[.\d]*|((?:av|sw)[a-z]+-\d+)-[0-9a-f]{32}(\.dll)"
)


def replace(target: Target, site_packages: Path) -> None:
    libraries = build(target)
    remove([site_packages / "av.libs"])
    shutil.copytree(libraries, site_packages / "av.libs")
    for module in (site_packages / "av").rglob("*.pyd" if target.windows else "*.so"):
        module.write_bytes(with_plain_names(module.read_bytes()))


def with_plain_names(module: bytes) -> bytes:
    """A compiled module of PyAV that asks for each library by FFmpeg's own name for it."""
    return _WHEELS_NAME.sub(lambda n: b"".join(n.groups(b"")).ljust(len(n[0]), b"\0"), module)


def build(target: Target) -> Path:
    """The folder of the shared libraries."""
    folder, scratch = target.work / "ffmpeg", target.work / "compiling"
    if is_made(folder, SETTINGS):
        return folder
    remove([folder, scratch])
    host = [f"--host={MINGW.rstrip('-')}"] if target.windows else []
    for name, options in _CODECS.items():
        static = (f"--prefix={scratch}", "--disable-shared", "CFLAGS=-O2 -fPIC")
        _compile(target, name, scratch, *options, *static, *host, goal="install")
    paths = (
        f"--extra-cflags=-I{scratch}/include -I{scratch}/include/opus",
        f"--extra-ldflags=-L{scratch}/lib",
        "--extra-libs=-lopus -lm",
    )
    _compile(target, "ffmpeg", scratch, *_OPTIONS, *(_CROSS if target.windows else ()), *paths)
    folder.mkdir()
    for library in scratch.glob("ffmpeg/lib*/" + ("*-*.dll" if target.windows else "*.so.*")):
        call(f"{MINGW}strip" if target.windows else "strip", library, "-o", folder / library.name)
    for name in ("libwinpthread-1.dll", "zlib1.dll") if target.windows else ():
        copy_mingw_library(name, folder)
    remove([scratch])
    mark_made(folder, SETTINGS)
    return folder


def archive(target: Target, name: str) -> Path:
    """A library's source. A copy that is in the folder of downloads is used as it is."""
    source = SETTINGS["sources"][name]
    path = target.downloads / Path(source["url"]).name
    if not path.exists():
        try:
            with urllib.request.urlopen(source["url"], timeout=60) as reply:
                path.write_bytes(reply.read())
        except OSError as error:
            sys.exit(f"{source['url']} cannot be downloaded ({error}). Put a copy at {path}.")
    if hashlib.sha256(path.read_bytes()).hexdigest() != source["sha256"]:
        sys.exit(f"{path} does not have the checksum in bundle.toml. Delete it and try again.")
    return path


def _compile(target: Target, name: str, scratch: Path, *options: str, goal: str = "all") -> None:
    (source := scratch / name).mkdir(parents=True)
    call("tar", "-xf", archive(target, name), "-C", source, "--strip-components=1")
    call("./configure", "--quiet", *options, folder=source)
    call("make", "-s", f"-j{os.cpu_count()}", goal, folder=source, LD_RUN_PATH="$ORIGIN")
