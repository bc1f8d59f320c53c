"""Runs every benchmark in turn, or those named, and prints their tables as Markdown.

python -m tests.benchmarks DATA [NAME ...] [--clinic FOLDER]

Each runs in a process of its own. `window` needs a display, such as Xvfb's; `screening`, `speech`
and `window` need the speech model.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import platformdirs


def scripts():
    files = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [file.stem for file in files if not file.stem.endswith(("_peer", "_peers"))]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of films and recordings")
    parser.add_argument("names", nargs="*", help=", ".join(scripts()))
    parser.add_argument(
        "--clinic",
        type=Path,
        default=platformdirs.user_cache_path("multisense-tests") / "clinic",
        help="where the invented store of 100,000 screenings is built once and kept",
    )
    given = parser.parse_args()
    if unknown := set(given.names) - set(scripts()):
        parser.error(f"there is no {', '.join(sorted(unknown))}; use {', '.join(scripts())}")
    special = {
        "audit": [],
        "flags": [],
        "records": [given.clinic],
        "window": [given.data, given.clinic],
    }
    failed = []
    for name in given.names or scripts():
        print(f"\n## {name}\n", flush=True)
        command = [sys.executable, "-m", f"{__package__}.{name}", *special.get(name, [given.data])]
        if subprocess.run(command).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
