"""Keeps the shipped catalogues in step with the source.

    python -m tests.language.pending              prints what is untranslated, as JSON
    python -m tests.language.pending FILE.json    merges it, once filled in, and prints the rest
    python -m tests.language.pending --prune      also drops wording that the source no longer has

Stored screenings quote a release's wording, so list it in retired.txt, which is never pruned.
"""

import argparse
import ast
import json
import re
import sys
import tomllib
from pathlib import Path

import multisense
from multisense.clinical.protocol_check import wording
from multisense.clinical.protocol_file import built_in
from multisense.language import catalogue, po
from multisense.locations import ASSETS

NOTE = "Wording of MultiSense. Model-translated and unreviewed: no speaker has checked it."
RETIRED = Path(__file__).with_name("retired.txt").read_text("utf-8").splitlines()
# For each asset, the keys whose sentences become messages.
ASSET_KEYS = {
    "descriptors.toml": {"shown"},
    **{
        path.name: {"title", "story", "point", "account"}
        for path in (ASSETS / "lessons").glob("*.toml")
    },
}


def say_calls():
    for path in sorted(Path(multisense.__file__).parent.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_bytes()))
        calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "say"]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            yield path, call


def sentences_in(value, keys, wanted=False):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from sentences_in(item, keys, key in keys)
    elif isinstance(value, list):
        for item in value:
            yield from sentences_in(item, keys, wanted)
    elif wanted:
        yield value


def english():
    """Every template, in the order of the source, but for those that are only a placeholder."""
    texts = [
        text
        for path in sorted(ASSETS.rglob("*.toml"))
        if (keys := ASSET_KEYS.get(path.name))
        for text in sentences_in(tomllib.loads(path.read_text(encoding="utf-8")), keys)
    ]
    texts += wording(built_in())
    texts += [c.args[0].value for _, c in say_calls() if isinstance(c.args[0], ast.Constant)]
    return [text for text in dict.fromkeys(texts) if not re.fullmatch(r"({\w+} ?)*", text)]


def shipped():
    paths = {code: catalogue.SHIPPED_FOLDER / f"{code}.po" for code in catalogue.SHIPPED}
    return {code: po.read(path).usable if path.exists() else {} for code, path in paths.items()}


def untranslated(texts, catalogues):
    gaps = {t: {code: "" for code, known in catalogues.items() if t not in known} for t in texts}
    return {text: codes for text, codes in gaps.items() if codes}


def merge(catalogues, additions):
    for text, translations in additions.items():
        for code, translation in translations.items():
            if translation and (reason := po.mismatch(text, translation)):
                print(f"Refused {code} for {text!r}: {reason}", file=sys.stderr)
            elif translation:
                catalogues[code][text] = translation


def save(texts, catalogues, prune):
    def write(path, text):
        path.write_text(text, encoding="utf-8", newline="\n")

    write(catalogue.TEMPLATE, po.compose(texts, {}, {}, "Wording of MultiSense."))
    for code, known in catalogues.items():
        kept = dict.fromkeys([*texts, *(RETIRED if prune else known)])
        header = {"Language": code, po.NAME: catalogue.SHIPPED[code]}
        write(catalogue.SHIPPED_FOLDER / f"{code}.po", po.compose(kept, known, header, NOTE))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path, help='{"English": {"fr": "...", ...}, ...}')
    parser.add_argument("--prune", action="store_true")
    options = parser.parse_args()
    texts, catalogues = english(), shipped()
    for path in options.files:
        merge(catalogues, json.loads(path.read_bytes()))
    if options.files or options.prune:
        save(texts, catalogues, options.prune)
    if not options.prune:
        for text in sorted(set().union(*catalogues.values()) - {*texts, *RETIRED}):
            print(f"Obsolete: {text}", file=sys.stderr)
    gaps = untranslated(texts, catalogues)
    rows = (json.dumps({text: codes}, ensure_ascii=False)[1:-1] for text, codes in gaps.items())
    print("{\n" + ",\n".join(rows) + "\n}")


if __name__ == "__main__":
    main()
