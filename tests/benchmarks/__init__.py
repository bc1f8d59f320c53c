"""Benchmarks. They are scripts, and never part of the tests."""

import importlib
import sys

if "pandas" not in sys.modules:
    # sqlite-utils would load pandas, which no user's install has, into the figures for memory.
    sys.modules["pandas"] = None
    importlib.import_module("sqlite_utils")
    del sys.modules["pandas"]
