"""`python -m tests.benchmarks.cough DATA`: from a recording's file to its score.

Ours also finds and counts the coughs, which the peer does not.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import lightgbm
import numpy as np

from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.research.cough.datasets import list_clips
from tests.benchmarks import cough_peer

ADULT = 480
COLD = f"""
import pathlib, sys
from multisense.pathways import registry, sample
signal = registry.analyse("cough", sample.Sample.from_file(pathlib.Path(sys.argv[1])), {ADULT})
assert signal.status == "used"
"""


def ours(path):
    return registry.analyse("cough", Sample.from_file(path), ADULT)


def timed(function, *args):
    time.sleep(0.15)  # Lets the other side's threads stop spinning.
    start = time.perf_counter()
    function(*args)
    return time.perf_counter() - start


def python(*args):
    subprocess.run([sys.executable, *args], check=True, capture_output=True)


def report(work, pairs):
    our_time, peer_time = map(median, zip(*pairs, strict=True))
    ratio = peer_time / our_time
    print(
        f"| {work} | {our_time * 1000:.1f} ms | {peer_time * 1000:.1f} ms | {ratio:.1f}x |",
        flush=True,
    )


def main(data):
    def scored(folder):
        clips = [clip for clip in list_clips([data / "cough" / folder]) if clip.kind == "cough"]
        return [clip for clip in clips[::12][:20] if ours(clip.path).status == "used"]

    sets = {"Coswara cough": scored("coswara"), "covid19-cough clip": scored("covid19_cough")}
    training = [
        (row, bool(c.abnormal)) for s in sets.values() for c in s for row in cough_peer.rows(c.path)
    ]
    rows, labels = map(np.array, zip(*training, strict=True))
    booster = lightgbm.train({"objective": "binary", "verbose": -1}, lightgbm.Dataset(rows, labels))
    original = data / "cough/originals/coswara_cough_heavy_48k.wav"
    files = {name: [clip.path for clip in clips] for name, clips in sets.items()}
    files["7 s WAV at 48 kHz"] = [original] * 10

    print("| Work | MultiSense | librosa + LightGBM | Ratio |\n| --- | --- | --- | --- |")
    for name, paths in files.items():
        pairs = [(timed(ours, path), timed(cough_peer.score, booster, path)) for path in paths * 2]
        report(f"Warm: {name}", pairs)
    with tempfile.TemporaryDirectory() as folder:
        booster.save_model(saved := Path(folder, "model.txt"))
        peer = ("-m", cough_peer.__name__, saved, original)
        pairs = [(timed(python, "-c", COLD, original), timed(python, *peer)) for _ in range(3)]
        report("Cold: a new process, the same WAV", pairs)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
