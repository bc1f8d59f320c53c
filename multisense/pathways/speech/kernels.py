"""Times Whisper's kernels on this computer, once, and remembers the quickest."""

import platform
import time
from contextlib import suppress

import msgspec
import numpy as np
import onnxruntime

from multisense.packs import installed
from multisense.packs.weights import Weights
from multisense.pathways.speech.graph import Graph, Kernel


class Kernels(msgspec.Struct, frozen=True):
    encoder: Kernel
    decoder: Kernel
    computer: str
    """What they were timed on. A data folder on a stick meets several."""


def quickest_kernels(weights: Weights, threads: int) -> Kernels:
    """Kept in a file, so that a near tie cannot change a transcript from one day to the next."""
    file = installed.root() / "speech-kernels.json"
    computer = f"{platform.node()} {platform.machine()} {threads} {onnxruntime.__version__}"
    with suppress(OSError, msgspec.DecodeError):
        if (kept := msgspec.json.decode(file.read_bytes(), type=Kernels)).computer == computer:
            return kept
    kernels = Kernels(
        _quickest(weights, "encoder", threads, rows=256, runs=8),
        _quickest(weights, "decoder", threads, rows=1, runs=64),
        computer,
    )
    with suppress(OSError):  # A full or read-only disk only means timing them again.
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(msgspec.json.encode(kernels))
    return kernels


def _quickest(weights: Weights, half: str, threads: int, *, rows: int, runs: int) -> Kernel:
    """They take turns and the best run counts, so other work on the computer misleads least."""
    sessions = {}
    for kernel in Kernel:
        graph = Graph(weights, kernel)
        output = graph.feed_forward("rows", f"{half}/layer_0")
        sessions[kernel] = graph.session(["rows"], [output], threads)
    width = len(weights["decoder/layer_norm/gamma"])
    given = {"rows": np.random.default_rng(0).standard_normal((1, rows, width), np.float32)}
    times = []
    for kernel, session in list(sessions.items()) * runs:
        start = time.perf_counter()
        session.run(None, given)
        times.append((time.perf_counter() - start, kernel))
    return min(times)[1]
