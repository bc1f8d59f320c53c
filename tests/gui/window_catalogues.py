"""Keeps the window's catalogues in step with its code, through Qt's lupdate and lrelease.

python -m tests.gui.window_catalogues               prints what is untranslated, as JSON
python -m tests.gui.window_catalogues FILE.json     merges {source: {language: text}} and compiles

The .ts files can also be edited in Qt Linguist; either form of the command compiles them.
"""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from tests.conftest import ROOT

FOLDER = ROOT / "assets" / "translations" / "window"
LANGUAGES = ("fr", "es", "pt", "sw", "hi", "ar")


def qt_tool(name, *arguments):
    tool = Path(sys.executable).parent / f"pyside6-{name}"
    subprocess.run([tool, "-silent", *arguments], check=True)


def extract(*catalogues):
    sources = sorted((ROOT / "multisense" / "gui").rglob("*.py"))
    qt_tool(
        "lupdate",
        "-no-obsolete",
        "-locations",
        "none",
        "-disable-heuristic",
        "similartext",
        *sources,
        "-ts",
        *catalogues,
    )


def entries(tree):
    """Context, source text and the element that holds the translation."""
    for context in tree.iter("context"):
        for message in context.iter("message"):
            yield context.findtext("name"), message.findtext("source"), message.find("translation")


def main(given):
    FOLDER.mkdir(exist_ok=True)
    extract(*(FOLDER / f"{code}.ts" for code in LANGUAGES))
    pending = {}
    for code in LANGUAGES:
        tree = ElementTree.parse(path := FOLDER / f"{code}.ts")
        tree.getroot().set("language", code)  # Without it, lupdate skips a translated file.
        for _, source, translation in entries(tree):
            if text := given.get(source, {}).get(code) or translation.text:
                translation.text = text
                translation.attrib.pop("type", None)
            else:
                pending.setdefault(source, {})[code] = ""
        tree.write(path, encoding="utf-8", xml_declaration=True)
        qt_tool("lrelease", path)
    print(json.dumps(pending, ensure_ascii=False, indent=1))


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_bytes()) if sys.argv[1:] else {})
