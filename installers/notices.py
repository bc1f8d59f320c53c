"""Checks and gathers the licences of all that a bundle holds, and the models' credits."""

import re
import shutil
import sys
import tomllib
from importlib.metadata import Distribution, distributions
from pathlib import Path, PurePath

from runtime import Runtime
from target import HERE, SPECIFICATION

_LICENCE_WORDS = ("licen", "copying", "copyright", "notice", "authors")


def check_licences(runtime: Runtime) -> None:
    """Stop unless the bundle may be passed on: it holds closed code, so none under the GPL."""
    parts = _parts(runtime)
    faults = [name for name, *_ in parts if name.replace("_", "-") in SPECIFICATION["forbidden"]]
    faults += [f"{name} ({licence})" for name, _, licence, _ in parts if is_only_gpl(licence)]
    if runtime.target.system != "macos":  # It has no closed code, and keeps the wheel's FFmpeg.
        faults += gpl_files(runtime.folder)
    if faults:
        sys.exit(f"No bundle may hold: {', '.join(faults)}.")


def is_only_gpl(licence: str) -> bool:
    """Whether a stated licence leaves no choice but the GPL, with no exception for linking."""
    gpl = re.compile(r"\bA?GPL|GNU (Affero )?General")
    return any(
        all(gpl.search(choice) and "exception" not in choice for choice in term.split(" OR "))
        for term in licence.split(" AND ")
    )


def gpl_files(folder: Path) -> list[str]:
    """Libraries that are known by name, and any of FFmpeg's that is configured to hold them."""
    named = (path for each in SPECIFICATION["forbidden_files"] for path in folder.rglob(each))
    configured = (
        path
        for path in folder.rglob("*avcodec*")
        if path.is_file() and re.search(rb"--enable-(gpl|nonfree|libx26)", path.read_bytes())
    )
    return [path.name for path in (*named, *configured)]


def write_notices(runtime: Runtime, folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "MultiSense.txt")
    shutil.copy(HERE.parent / "assets" / "fonts" / "LICENSE.txt", folder / "Noto-fonts.txt")
    (folder / "models").mkdir()
    for card in (HERE.parent / "models").glob("*/README.md"):
        shutil.copy(card, folder / "models" / f"{card.parent.name}.md")
    for record in runtime.conda_packages():
        texts = Path(record["link"]["source"]) / "info" / "licenses"
        if texts.is_dir():
            shutil.copytree(texts, folder / "conda-forge" / record["name"])
    for wheel in distributions(path=[str(runtime.site_packages)]):
        for file in filter(_is_licence, wheel.files or ()):
            if (source := runtime.site_packages / file).is_file():
                target = folder / "PyPI" / file
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, target)
    with (folder / "README.md").open("a", encoding="utf-8") as index:
        index.writelines(f"| {' | '.join(row)} |\n" for row in _parts(runtime))


def _parts(runtime: Runtime) -> list[tuple[str, str, str, str]]:
    """Each part's name, version, licence and origin."""
    rows = [
        (r["name"], r["version"], r["license"], "conda-forge") for r in runtime.conda_packages()
    ]
    for wheel in distributions(path=[str(runtime.site_packages)]):
        rows.append((wheel.name, wheel.version, _licence(wheel), "PyPI"))
    if runtime.target.system != "macos":
        for name, source in SPECIFICATION["ffmpeg"]["sources"].items():
            version = source["url"].rpartition("-")[2].partition(".tar")[0]
            rows.append((name, version, source["licence"], source["url"]))
    catalogue = tomllib.loads((HERE.parent / "models" / "catalogue.toml").read_text("utf-8"))
    for pack in (catalogue[name] for name in SPECIFICATION["packs"]):
        rows.append((pack["repository"], pack["revision"], pack["licence"], "Hugging Face"))
    return sorted(rows, key=lambda row: row[0].lower())


def _is_licence(file: PurePath) -> bool:
    named = any(word in file.name.lower() for word in _LICENCE_WORDS)
    return (named or "licenses" in file.parts) and file.suffix not in (".py", ".pyc")


def _licence(wheel: Distribution) -> str:
    """Wheels state it in any of three fields, and some put the whole text in the last."""
    fields = wheel.metadata
    classifiers = fields.get_all("Classifier", [])
    classes = [c.rpartition(" :: ")[2] for c in classifiers if c.startswith("License ::")]
    stated = fields.get_all("License-Expression") or classes or fields.get_all("License")
    return " OR ".join(stated or ["see its folder"]).strip().partition("\n")[0]
