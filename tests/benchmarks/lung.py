"""`python -m tests.benchmarks.lung DATA`: from the file of a 15 s recording to its signal.

The peers are the cough features in librosa with LightGBM, and CLAP's audio tower at its published
size. CLAP's weights are random, which does not change its speed. Both sides may use every core.
"""

import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

import librosa
import lightgbm
import numpy as np
import torch
from transformers import ClapAudioConfig, ClapAudioModelWithProjection, ClapFeatureExtractor

from multisense.media import audio
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.research.lung.datasets import list_recordings, samples_of
from tests.benchmarks import cough_peer

CHILD, SECONDS, RECORDINGS = 48, 15, 12


def ours(path):
    return registry.analyse("lung", Sample.from_file(path), CHILD)


@torch.inference_mode()
def clap(tower, extractor, path):
    samples, rate = librosa.load(path, sr=extractor.sampling_rate)
    return tower(**extractor(samples, sampling_rate=rate, return_tensors="pt")).audio_embeds


def timed(function, paths):
    time.sleep(0.5)
    start = time.perf_counter()
    for path in paths:
        function(path)
    return (time.perf_counter() - start) / len(paths)


def main(data):
    recordings = list_recordings([data / "lung/sprsound"])
    long = (r.path for r in recordings if len(samples_of(r)) >= SECONDS * audio.RATE)
    used = (path for path in long if ours(path).status == "used")
    paths = [next(used) for _ in range(RECORDINGS)]
    rows = np.vstack([cough_peer.rows(path) for path in paths])
    examples = lightgbm.Dataset(rows, np.arange(len(rows)) % 2)
    booster = lightgbm.train({"objective": "binary", "verbose": -1}, examples)
    tower = ClapAudioModelWithProjection(ClapAudioConfig()).eval()
    peers = {
        "librosa + LightGBM": partial(cough_peer.score, booster),
        "CLAP, one 10 s window": partial(
            clap, tower, ClapFeatureExtractor(truncation="rand_trunc")
        ),
    }
    print("| Peer | MultiSense | Real time | Peer's time | Ratio |\n|" + " --- |" * 5)
    for name, peer in peers.items():
        # In turns of a dozen: after a call, the peer's idle threads spin on the other core.
        turns = [(timed(ours, paths), timed(peer, paths)) for _ in range(5)]
        our_time, peer_time = map(median, zip(*turns, strict=True))
        cells = f"{our_time * 1000:.0f} ms | {SECONDS / our_time:.0f}x | {peer_time * 1000:.0f} ms"
        print(f"| {name} | {cells} | {peer_time / our_time:.1f}x |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
