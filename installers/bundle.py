"""Builds an offline bundle: for this system, or on Linux for Windows. See docs/installing.md."""

import argparse
import hashlib
import os
import plistlib
import runpy
import shutil
import sys
import zipfile
from pathlib import Path

from notices import check_licences, write_notices
from runtime import Runtime
from target import HERE, ROOT, SPECIFICATION, THIS_SYSTEM, Target, call, remove

ICON = ROOT / "assets" / "icons" / "multisense.svg"
VERSION = runpy.run_path(str(ROOT / "multisense" / "__init__.py"))["__version__"]


def pack_linux(runtime: Runtime, stage: Path, name: Path, level: int) -> Path:
    folder = stage / "MultiSense"
    _fill(folder, runtime)
    for file in (HERE / "linux" / "install.sh", HERE / "linux" / "multisense", ICON):
        shutil.copy(file, folder)
    archive = Path(f"{name}.tar.xz")
    options = ("--owner=0", "--group=0", "--sort=name", "-cJf")
    call("tar", *options, archive, "-C", stage, folder.name, XZ_OPT=f"-T0 -{level}")
    return archive


def pack_windows(runtime: Runtime, stage: Path, name: Path, level: int) -> Path:
    folder = stage / "MultiSense"
    _fill(folder, runtime)
    for launcher in (HERE / "windows").glob("*.cmd"):
        (folder / launcher.name).write_text(launcher.read_text("ascii"), "ascii", newline="\r\n")
    archive = Path(f"{name}.zip")
    with zipfile.ZipFile(
        archive, "w", zipfile.ZIP_DEFLATED, compresslevel=level, strict_timestamps=False
    ) as zipped:
        for path in sorted(folder.rglob("*")):
            zipped.write(path, path.relative_to(stage))
    return archive


def pack_macos(runtime: Runtime, stage: Path, name: Path, level: int) -> Path:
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
    image = Path(f"{name}.dmg")
    call("hdiutil", "create", "-ov", "-volname", "MultiSense", "-srcfolder", stage, image)
    return image


def _fill(folder: Path, runtime: Runtime) -> None:
    shutil.copytree(runtime.folder, folder / "runtime", symlinks=True, copy_function=os.link)
    write_notices(runtime, folder / "licences")
    shutil.copy(ROOT / "docs" / "installing.md", folder / "README.md")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", nargs="?", choices=SPECIFICATION["systems"], default=THIS_SYSTEM)
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="kept between builds")
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    parser.add_argument("--home", type=Path, help="a data folder that has the speech model already")
    parser.add_argument("--quick", action="store_true", help="compress little, whatever the size")
    options = parser.parse_args()
    work, output = options.work.resolve(), options.output.resolve()
    target = Target(options.system, work)
    target.require_programs()
    runtime = Runtime(target)
    runtime.build(options.home or work / "home")
    check_licences(runtime)
    if not target.windows:  # That one is run by prove.sh, under Wine.
        runtime.run(HERE / "smoke.py")
    remove([target.work / "stage"])
    output.mkdir(parents=True, exist_ok=True)
    pack = {"linux": pack_linux, "windows": pack_windows, "macos": pack_macos}[target.system]
    name = output / f"MultiSense-{VERSION}-{target.settings['name']}"
    bundle = pack(runtime, target.work / "stage", name, 0 if options.quick else 6)
    with bundle.open("rb") as file:
        checksum = f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {bundle.name}\n"
    Path(f"{bundle}.sha256").write_text(checksum, "ascii", newline="\n")
    megabytes = bundle.stat().st_size / 1e6
    print(f"Built {bundle}: {megabytes:.0f} MB.")
    if megabytes > SPECIFICATION["limit_mb"] and not options.quick:
        sys.exit(f"That is over the limit of {SPECIFICATION['limit_mb']} MB.")


if __name__ == "__main__":
    main()
