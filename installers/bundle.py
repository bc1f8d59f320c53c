"""Builds the offline bundle for the platform that it runs on. See docs/installing.md."""

import argparse
import hashlib
import platform
import plistlib
import runpy
import shutil
import sys
from pathlib import Path

from notices import write_notices
from runtime import HERE, SPECIFICATION, Runtime, call, remove

ROOT = HERE.parent
ICON = ROOT / "assets" / "icons" / "multisense.svg"
VERSION = runpy.run_path(str(ROOT / "multisense" / "__init__.py"))["__version__"]
NAME = f"MultiSense-{VERSION}-{platform.system().replace('Darwin', 'macOS')}-{platform.machine()}"


def pack_linux(runtime: Runtime, stage: Path, output: Path) -> Path:
    folder = stage / "MultiSense"
    _fill(folder, runtime)
    for file in (HERE / "linux" / "install.sh", HERE / "linux" / "multisense", ICON):
        shutil.copy(file, folder)
    archive = output / f"{NAME}.tar.gz"
    call("tar", "--owner=0", "--group=0", "-czf", archive, "-C", stage, folder.name)
    return archive


def pack_windows(runtime: Runtime, stage: Path, output: Path) -> Path:
    _fill(stage, runtime)
    launcher = (HERE / "windows" / "multisense.cmd").read_text("ascii")
    (stage / "multisense.cmd").write_text(launcher, "ascii", newline="\r\n")
    runtime.run(HERE / "icon.py", ICON, stage / "multisense.ico")
    settings = (f"/DVersion={VERSION}", f"/DStage={stage}", f"/O{output}", f"/F{NAME}")
    call("iscc", "/Q", *settings, HERE / "windows" / "multisense.iss")
    return output / f"{NAME}.exe"


def pack_macos(runtime: Runtime, stage: Path, output: Path) -> Path:
    contents = stage / "MultiSense.app" / "Contents"
    _fill(contents / "Resources", runtime)
    runtime.run(HERE / "icon.py", ICON, contents / "Resources" / "multisense.icns")
    (contents / "MacOS").mkdir()
    # macOS grants the microphone to an app's own executable, which a script is not.
    call("cc", "-o", contents / "MacOS" / "multisense", HERE / "macos" / "launcher.c")
    properties = {
        "CFBundleExecutable": "multisense",
        "CFBundleIconFile": "multisense.icns",
        "CFBundleIdentifier": "org.multisense.app",
        "CFBundleName": "MultiSense",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "NSHighResolutionCapable": True,
        "NSMicrophoneUsageDescription": "MultiSense records coughs and the patient's account.",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(properties))
    call("codesign", "--force", "--sign", "-", contents.parent)
    (stage / "Applications").symlink_to("/Applications")
    image = output / f"{NAME}.dmg"
    call("hdiutil", "create", "-ov", "-volname", "MultiSense", "-srcfolder", stage, image)
    return image


def _fill(folder: Path, runtime: Runtime) -> None:
    records = shutil.ignore_patterns("conda-meta")
    shutil.copytree(runtime.folder, folder / "runtime", symlinks=True, ignore=records)
    write_notices(runtime, folder / "licences")
    shutil.copy(ROOT / "docs" / "installing.md", folder / "README.md")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="kept between builds")
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    parser.add_argument("--home", type=Path, help="a data folder that has the speech model already")
    options = parser.parse_args()
    if not shutil.which("micromamba"):
        sys.exit("Building a bundle needs micromamba: https://mamba.readthedocs.io")
    work, output = options.work.resolve(), options.output.resolve()
    runtime = Runtime(work)
    runtime.build(options.home or work / "home")
    runtime.run(HERE / "smoke.py")
    remove([work / "stage"])
    output.mkdir(parents=True, exist_ok=True)
    pack = {"linux": pack_linux, "win32": pack_windows, "darwin": pack_macos}[sys.platform]
    bundle = pack(runtime, work / "stage", output)
    with bundle.open("rb") as file:
        checksum = f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {bundle.name}\n"
    Path(f"{bundle}.sha256").write_text(checksum, "ascii", newline="\n")
    megabytes = bundle.stat().st_size / 1e6
    print(f"Built {bundle}: {megabytes:.0f} MB.")
    if megabytes > SPECIFICATION["limit_mb"]:
        sys.exit(f"That is over the limit of {SPECIFICATION['limit_mb']} MB.")


if __name__ == "__main__":
    main()
