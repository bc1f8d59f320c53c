"""Voice features, and training on 500,000 rows: `python -m tests.benchmarks.voice DATA`."""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import librosa
import numpy as np
import psutil
from threadpoolctl import threadpool_limits

from multisense.media import audio
from multisense.media.audio import RATE
from multisense.pathways.voice import spectral, streams
from multisense.pathways.voice.patient import Recipe, split_voices
from multisense.pathways.voice.spectral import HOP, MELS, MFCCS, WINDOW
from multisense.research.voice.extraction import Recording, extract

ROWS = 500_000
WIDTHS = (256, 128)
EPOCHS = 2


def plain_tracks(y):
    """The same features by one librosa call each, as its documentation shows them."""
    feature = librosa.feature
    frames = {"y": y, "n_fft": WINDOW, "hop_length": HOP}
    rated = frames | {"sr": RATE}
    mfcc = feature.mfcc(**rated, n_mfcc=MFCCS, n_mels=MELS)
    return {
        "chroma": feature.chroma_stft(**rated, tuning=0),
        "contrast": feature.spectral_contrast(**rated),
        "centroid": feature.spectral_centroid(**rated),
        "bandwidth": feature.spectral_bandwidth(**rated),
        "rolloff": feature.spectral_rolloff(**rated),
        "flatness": feature.spectral_flatness(**frames),
        "crossings": feature.zero_crossing_rate(y, frame_length=WINDOW, hop_length=HOP),
        "rms": feature.rms(y=y, frame_length=WINDOW, hop_length=HOP),
        "mfcc": mfcc,
        "delta": feature.delta(mfcc, mode="nearest"),
        "onset": librosa.onset.onset_strength(**rated, n_mels=MELS)[None],
    }


def seconds(call, clock=time.process_time):
    start = clock()
    call()
    return clock() - start


def features(data):
    samples = audio.decode((data / "speech/osce/audio/CAR0003.ogg").read_bytes(), longest_s=3600)
    minute, recipe = samples[: 60 * RATE], Recipe(streams.installed())
    file = audio.to_flac(minute)
    calls = {
        "ours": lambda: spectral.describe(minute),
        "peer": lambda: plain_tracks(minute),
        "every stream": lambda: streams.extract(minute, recipe.extractors),
        "file": lambda: streams.extract(split_voices(file, recipe).speech(), recipe.extractors),
    }
    with threadpool_limits(1):
        rounds = [[seconds(call) for call in calls.values()] for _ in range(6)][1:]
    ours, peer, every, whole = (60 / median(each) for each in zip(*rounds, strict=True))
    yield "librosa stream, × real time a core", f"{ours:.0f}", f"{peer:.0f}", f"{ours / peer:.1f}"
    yield f"{', '.join(recipe.extractors)}, × real time a core", f"{every:.0f}", "", ""
    yield "the same with decoding and diarisation", f"{whole:.0f}", "", ""

    files = [audio.to_flac(samples[n * 8 * RATE :][: 60 * RATE]) for n in range(48)]
    listed = [Recording(str(n), "J18", 40, {}, lambda f=f: (f, None)) for n, f in enumerate(files)]

    def cohort(jobs):
        taken = seconds(lambda: extract(listed, recipe, Counter(), jobs=jobs), time.perf_counter)
        return f"{60 * len(files) / taken:.0f}"

    with tempfile.TemporaryDirectory() as home:
        os.environ["MULTISENSE_HOME"] = home
        yield f"48 recordings on {os.cpu_count()} cores, × real time", cohort(-1), "", ""
        yield "the same again, from the cache", cohort(-1), "", ""


def train_everything():
    """Every task and fold, the joint network and the audits, with one epoch for each network."""
    from multisense.research.voice import network, study
    from multisense.research.voice.simulation import simulate

    effort = network.Effort(shapes=((128, 64),), rates=(3e-3,), epochs=1)
    results, _ = study.run(simulate(ROWS).corpus, effort=effort)
    assert len(results.tasks) == 11 and results.passed


def train_one(way):
    """`EPOCHS` of one network on four fifths of all rows. Prints its seconds."""
    import torch

    from multisense.research.voice import network
    from multisense.research.voice.simulation import simulate

    torch.set_num_threads(1)
    corpus, loss = simulate(ROWS).corpus, torch.nn.BCEWithLogitsLoss()
    labels, learn = torch.tensor(corpus.labels["B00"] == 1).float()[:, None], ROWS * 4 // 5

    def ours():
        fold = network.Fold(corpus, np.arange(learn), np.arange(learn, ROWS))
        setting, effort = network.Setting(WIDTHS, 1e-3), network.Effort(epochs=EPOCHS)
        network.fit(fold, lambda logits, rows: loss(logits, labels[rows]), 1, setting, effort, 0)

    def peer():
        from sklearn.preprocessing import StandardScaler
        from torch.utils.data import DataLoader, TensorDataset

        scaler = StandardScaler().fit(corpus.features[:learn])
        inputs = torch.from_numpy(scaler.transform(corpus.features))
        layers = network.build(inputs.shape[1], WIDTHS, 1)
        module = torch.nn.Sequential(
            *(torch.nn.Dropout(0.5) if isinstance(m, network.HalfDropout) else m for m in layers)
        )
        optimiser = torch.optim.AdamW(module.parameters())
        loader = DataLoader(TensorDataset(inputs[:learn], labels[:learn]), 512, shuffle=True)
        for _ in range(EPOCHS):
            for x, y in loader:
                optimiser.zero_grad()
                loss(module.train()(x), y).backward()
                torch.nn.utils.clip_grad_norm_(module.parameters(), 1.0)
                optimiser.step()
            with torch.no_grad():
                loss(module.eval()(inputs[learn:]), labels[learn:])

    print(seconds({"ours": ours, "peer": peer}[way]))


def apart(call):
    """What a call prints in a process of its own, and that process's peak memory in GB."""
    command = [sys.executable, "-c", f"from tests.benchmarks.voice import *; {call}"]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        peak = 0
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
        assert process.returncode == 0
        return process.stdout.read(), peak / 1e9


def training():
    (ours, our_gb), (peer, peer_gb) = (apart(f"train_one({way!r})") for way in ("ours", "peer"))
    for title, a, b in (("CPU seconds", float(ours), float(peer)), ("peak GB", our_gb, peer_gb)):
        yield f"one network on {ROWS:,} rows, {title}", f"{a:.1f}", f"{b:.1f}", f"{b / a:.1f}"
    yield (
        f"the whole pipeline on {ROWS:,} rows, peak GB",
        f"{apart('train_everything()')[1]:.1f}",
        "",
        "",
    )


def main(data):
    print("| Job | Ours | Peer | Ratio |\n| --- | --- | --- | --- |")
    for part in (features(data), training()):
        for cells in part:
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
