"""Gathers the licences of all that a bundle holds, and the credits of the models' data."""

import shutil
import tomllib
from importlib.metadata import Distribution, distributions
from pathlib import Path, PurePath

from runtime import HERE, SPECIFICATION, Runtime

_LICENCE_WORDS = ("licen", "copying", "copyright", "notice", "authors")


def write_notices(runtime: Runtime, folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "MultiSense.txt")
    shutil.copy(HERE.parent / "assets" / "fonts" / "LICENSE.txt", folder / "Noto-fonts.txt")
    (folder / "models").mkdir()
    for card in (HERE.parent / "models").glob("*/README.md"):
        shutil.copy(card, folder / "models" / f"{card.parent.name}.md")
    rows = []
    for record in runtime.conda_packages():
        rows.append((record["name"], record["version"], record["license"], "conda-forge"))
        texts = Path(record["link"]["source"]) / "info" / "licenses"
        if texts.is_dir():
            shutil.copytree(texts, folder / "conda-forge" / record["name"])
    for wheel in distributions(path=[str(runtime.site_packages)]):
        rows.append((wheel.name, wheel.version, _licence(wheel), "PyPI"))
        for file in filter(_is_licence, wheel.files or ()):
            if (source := runtime.site_packages / file).is_file():
                target = folder / "PyPI" / file
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, target)
    catalogue = tomllib.loads((HERE.parent / "models" / "catalogue.toml").read_text("utf-8"))
    for pack in (catalogue[name] for name in SPECIFICATION["packs"]):
        rows.append((pack["repository"], pack["revision"], pack["licence"], "Hugging Face"))
    rows.sort(key=lambda row: row[0].lower())
    with (folder / "README.md").open("a", encoding="utf-8") as index:
        index.writelines(f"| {' | '.join(row)} |\n" for row in rows)


def _is_licence(file: PurePath) -> bool:
    named = any(word in file.name.lower() for word in _LICENCE_WORDS)
    return (named or "licenses" in file.parts) and file.suffix not in (".py", ".pyc")


def _licence(wheel: Distribution) -> str:
    """Wheels state it in any of three fields, and some put the whole text in the last."""
    fields = wheel.metadata
    classifiers = fields.get_all("Classifier", [])
    classes = [c.rpartition(" :: ")[2] for c in classifiers if c.startswith("License ::")]
    stated = fields.get_all("License-Expression") or classes or fields.get_all("License")
    return ", ".join(stated or ["see its folder"]).strip().partition("\n")[0]
