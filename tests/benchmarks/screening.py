"""A whole screening, beside the paper's stack (torchvision, librosa, LightGBM, openai-whisper).

python -m tests.benchmarks.screening DATA [--parts warm cold questionnaire batch] [--seed N]

The seed draws the films, the coughs and the stretches of an interview. A small visit has a JPEG
film, one cough recording and 15 s of talk. A large one has a PNG film of 3,000 pixels a side,
45 s of coughs and 60 s of talk. Sound is WAV at 48 kHz, and both sides are told the language.
Needs the speech model.
"""

import argparse
import csv
import json
import random
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import lightgbm
import numpy as np
import psutil
import soundfile
from PIL import Image

from multisense import screening
from multisense.intake.entries import read_answers
from multisense.intake.visits import screen_entry
from multisense.media import audio
from multisense.policy import default_policy
from multisense.research.cough.datasets import list_clips
from tests.benchmarks import cough_peer, screening_peer, speech_peers

SCREEN = ("-m", "multisense", "screen", "--json")
ANSWERS = {"age_months": 30, "cough": "yes", "fever": "yes", "breaths_per_minute": 44}
RATE = 48_000
WARM_TARGETS = {"small": "at least 5x", "large": "at least 4x"}


class Files(NamedTuple):
    answers: Path
    film: Path
    cough: Path
    account: Path


class Run(NamedTuple):
    seconds: float
    peak_mb: float
    lines: list[str]


def draw_visits(data, folder, chance):
    films = sorted((data / "xray/kermany_fullsize").glob("*/*.jpeg"))
    coughs = [clip.path for clip in list_clips([data / "cough/coswara"]) if clip.kind == "cough"]
    talk = decoded(data / "speech/osce/audio/CAR0003.ogg")

    def visit(name, film, cough, talk_s):
        files = Files(*(folder / f"{name}{end}" for end in (".json", film.name, "c.wav", "s.wav")))
        columns = dict(zip(("xray", "cough_audio", "speech_audio"), files[1:], strict=True))
        files.answers.write_text(json.dumps(ANSWERS | columns, default=str))
        files.film.write_bytes(film.read_bytes())
        start = chance.randrange(len(talk) - talk_s * audio.RATE)
        for path, sound in {
            files.cough: cough,
            files.account: talk[start:][: talk_s * audio.RATE],
        }.items():
            soundfile.write(path, audio.resample(sound, audio.RATE, RATE), RATE)
        return files

    Image.open(chance.choice(films)).resize((3000, 3000)).save(large := folder / "film.png")
    many = np.concatenate([decoded(path) for path in chance.sample(coughs, 15)])
    return {
        "small": [
            visit(n, chance.choice(films), decoded(chance.choice(coughs)), 15) for n in range(3)
        ],
        "large": [visit("large", large, many[: 45 * audio.RATE], 60)],
    }


def decoded(path):
    return audio.decode(path.read_bytes(), longest_s=3600)


def peer_models(visits, folder):
    """The booster has LightGBM's default size. What it has learnt does not change its speed."""
    width = cough_peer.rows(visits["small"][0].cough).shape[1]
    rows = np.random.default_rng(0).normal(size=(1000, width + 1))
    examples = lightgbm.Dataset(rows[:, 1:], rows[:, 0] > 0)
    booster = lightgbm.train({"objective": "binary", "verbose": -1}, examples)
    booster.save_model(saved := folder / "booster.txt")
    return speech_peers.checkpoint(), saved


def require_all_analysed(result):
    """A refusal is quick, and must not count as speed."""
    signals = result["signals"]
    assert None not in (signals["xray"]["score"], signals["cough"]["score"]), signals
    assert signals["speech"].get("transcript"), signals["speech"]


def timed(function, *args):
    time.sleep(0.2)  # Lets the other side's threads stop spinning.
    start = time.perf_counter()
    function(*args)
    return time.perf_counter() - start


def python(*args):
    """A new process, whose resident memory is read every 10 ms."""
    sizes, ended = [0], threading.Event()

    def watch():
        with suppress(psutil.Error):
            while not ended.wait(0.01):
                sizes.append(process.memory_info().rss)

    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        start = time.perf_counter()
        process = psutil.Popen([sys.executable, *map(str, args)], stdout=output)
        threading.Thread(target=watch).start()
        status = process.wait()
        seconds = time.perf_counter() - start
        ended.set()
        assert status == 0, args
        output.seek(0)
        return Run(seconds, max(sizes) / 1e6, output.readlines())


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def compare_times(work, ours, theirs, target):
    row(work, f"{ours:.2f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}x", target)


def compare_memory(ours, theirs, target):
    row("Its peak memory", f"{ours:.0f} MB", f"{theirs:.0f} MB", f"{ours / theirs:.0%}", target)


def warm(visits, models):
    def ours(files):
        english = {"speech": {"language": "en"}}
        _, result = screen_entry(read_answers(files.answers), policy, "en", english)
        require_all_analysed(screening.as_result(result))

    policy, peer = default_policy(), screening_peer.load(*models)
    ours(visits["small"][0])
    peer(*visits["small"][0])
    for size, each in visits.items():
        pairs = [(timed(ours, files), timed(peer, *files)) for files in each]
        work = f"Four modalities, warm, {size} (mean of {len(each)})"
        compare_times(work, *map(mean, zip(*pairs, strict=True)), WARM_TARGETS[size])


def cold(visits, models):
    for size, each in visits.items():
        ours, theirs = [], []
        for files in each[:2]:
            ours.append(python(*SCREEN, "--answers", files.answers, "--speech-language", "en"))
            require_all_analysed(json.loads(ours[-1].lines[0]))
            theirs.append(python("-m", screening_peer.__name__, *models, *files))
        work = f"Four modalities, new process, {size} (mean of {len(ours)})"
        compare_times(
            work, *(mean(r.seconds for r in runs) for runs in (ours, theirs)), "at least 3x"
        )
        compare_memory(*(max(r.peak_mb for r in runs) for runs in (ours, theirs)), "at most 40%")


def questionnaire(folder):
    (answers := folder / "answers.json").write_text(json.dumps(ANSWERS))
    pairs = [
        (python(*SCREEN, "--answers", answers).seconds, python("-c", "import torch").seconds)
        for _ in range(5)
    ]
    work = "Questionnaire, new process, against `import torch` (median of 5)"
    compare_times(work, *map(median, zip(*pairs, strict=True)), "over 4x")


def batch(folder, chance):
    runs = []
    for count in (10_000, 1_000):
        with (path := folder / "batch.csv").open("w", newline="") as file:
            table = csv.writer(file)
            table.writerow([*ANSWERS, "spo2", "convulsions"])
            for _ in range(count):
                cough, fever, fits = chance.choices(["yes", "no", ""], k=3)
                age, rate, spo2 = (
                    chance.randint(*span) for span in ((1, 900), (12, 70), (85, 100))
                )
                table.writerow([age, cough, fever, rate, spo2, fits])
        runs.append(python(*SCREEN, "--batch", path))
        assert len(runs[-1].lines) == count
    many, few = runs
    work, ratio = "A batch of 10,000 rows, against 1,000", many.seconds / few.seconds
    row(work, f"{many.seconds:.2f} s", f"{few.seconds:.2f} s", f"{ratio:.1f} times", "at most 10")
    compare_memory(many.peak_mb, few.peak_mb, "flat")


def main(data, parts, seed):
    row("Work", "MultiSense", "Against", "Ratio", "Target")
    row(*["---"] * 5)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if {"warm", "cold"} & set(parts):
            visits = draw_visits(data, folder, random.Random(seed))
            models = peer_models(visits, folder)
        works = {
            "warm": lambda: warm(visits, models),
            "cold": lambda: cold(visits, models),
            "questionnaire": lambda: questionnaire(folder),
            "batch": lambda: batch(folder, random.Random(seed)),
        }
        for part in parts:
            works[part]()


if __name__ == "__main__":
    every = ["warm", "cold", "questionnaire", "batch"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", nargs="+", choices=every, default=every)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    main(given.data.resolve(), given.parts, given.seed)
