"""Diarisation against known turns: `python -m tests.benchmarks.voice_speakers DATA`.

`voice-interview-turns.csv` is model-aligned: the word times of Whisper tiny, matched to the
publisher's transcripts, which name each turn's speaker.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from multisense.media import audio
from multisense.media.audio import RATE
from multisense.pathways.voice.patient import likely_patient
from multisense.pathways.voice.speakers import diarise

COLLAR_S = 0.25
GRID_S = 0.01


def read(path):
    return audio.decode(path.read_bytes(), longest_s=3600)


def interviews(data):
    """Each one's samples and its turns as start, end and whether the patient speaks."""
    turns = defaultdict(list)
    with Path(__file__).with_name("voice-interview-turns.csv").open() as file:
        for name, start, end, speaker in list(csv.reader(file))[1:]:
            turns[name].append((float(start), float(end), speaker == "patient"))
    return {n: (read(data / f"speech/osce/audio/{n}.ogg"), own) for n, own in turns.items()}


def excerpts(samples, turns, seconds):
    """Each starts at a question, as a spoken account does."""
    free = 0
    for start, _, patient in turns:
        end = start + seconds
        if not patient and start >= free and end * RATE <= len(samples):
            inside = [(a - start, min(b, end) - start, p) for a, b, p in turns if start <= a < end]
            yield samples[round(start * RATE) : round(end * RATE)], inside
            free = end


def alone(samples, turns, patient, seconds=45):
    """One speaker's turns of an interview, joined."""
    own = np.concatenate(
        [
            np.pad(samples[round((a + COLLAR_S) * RATE) : round(b * RATE)], (0, RATE // 4))
            for a, b, who in turns
            if who == patient and b - a > 1
        ]
    )
    for start in range(0, len(own) - seconds * RATE, seconds * RATE):
        yield own[start : start + seconds * RATE], [(0, seconds, True)]


def counters(data):
    """Coswara's people who counted twice, for at least 12 seconds in all."""
    folder, clips = data / "cough/coswara", defaultdict(list)
    with (folder / "manifest.csv").open() as file:
        for row in csv.DictReader(file):
            if row["recording"].startswith("counting") and row["quality"] != "0":
                clips[row["subject"], row["gender"]].append(read(folder / row["file"]))
    joined = {who: np.concatenate(own) for who, own in clips.items() if len(own) == 2}
    return [(sex, own) for (_, sex), own in joined.items() if len(own) >= 12 * RATE]


def mixture(first, second, generator):
    """Turns of 1 to 4 seconds, at one level and under one noise."""
    left, parts, turns, now = [v * 0.05 / v.std() for v in (first, second)], [], [], 0
    while all(len(each) > RATE for each in left):
        for who in (0, 1):
            said, left[who] = np.split(left[who], [int(generator.uniform(1, 4) * RATE)])
            parts.append(np.pad(said, (0, int(generator.uniform(0, 0.5) * RATE))))
            turns.append((now / RATE, (now + len(said)) / RATE, bool(who)))
            now += len(parts[-1])
    return (np.concatenate(parts) + generator.normal(0, 0.003, now)).astype(np.float32), turns


def cases(data):
    talks, people = interviews(data), counters(data)
    generator, found = np.random.default_rng(0), {}
    for name, talk in talks.items():
        found[f"{name}, whole"] = [talk]
        found[f"{name}, minutes"] = list(excerpts(*talk, 60))
        found[f"{name}, one speaker"] = [c for who in (False, True) for c in alone(*talk, who)]
    for title, same in (("same sex", True), ("different sexes", False)):
        pairs = [
            (a, b)
            for place, (one, a) in enumerate(people)
            for other, b in people[place + 1 :]
            if (one == other) == same
        ]
        chosen = generator.choice(len(pairs), 30, replace=False)
        found[f"Coswara mixtures, {title}"] = [mixture(*pairs[n], generator) for n in chosen]
    found["Coswara, one speaker"] = [(own, [(0, len(own) / RATE, True)]) for _, own in people]
    return found


def on_grid(turns, seconds, collar=0):
    grid = np.full(round(seconds / GRID_S), -1)
    for start, end, who in turns:
        grid[round((start + collar) / GRID_S) : max(round((end - collar) / GRID_S), 0)] = who
    return grid


def measure(turns, truth, seconds):
    """Over the time that is speech both to the reference and to the voice detector."""
    said, known = on_grid(turns, seconds), on_grid(truth, seconds, COLLAR_S)
    said, known = (each[(said >= 0) & (known >= 0)] for each in (said, known))
    chosen = {"first": said == 0, "second": said == 1, "all": said >= 0}[likely_patient(turns)]
    return [
        len({turn[2] for turn in turns}) == len({turn[2] for turn in truth}),
        min((said != known).mean(), (said == known).mean()),
        min(known.mean(), 1 - known.mean()),
        known[chosen].mean() if chosen.any() else 0,
        chosen[known == 1].mean(),
    ]


def main(data):
    print(
        "| Recordings | Count | Right number of voices | Time given to the wrong voice "
        "| The same without diarisation | Kept speech that is the patient's "
        "| Patient's speech that is kept |\n" + "| --- " * 7 + "|"
    )
    for title, own in cases(data).items():
        means = np.mean([measure(diarise(s), truth, len(s) / RATE) for s, truth in own], axis=0)
        print(f"| {title} | {len(own)} | {' | '.join(f'{mean:.0%}' for mean in means)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
