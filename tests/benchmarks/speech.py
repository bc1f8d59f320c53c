"""Whisper small in MultiSense, openai-whisper and faster-whisper, warm and in one run.

python -m tests.benchmarks.speech DATA [clip] [stop] [long] [--no-peer]

`clip` and `stop` take up to two minutes each. `long` takes four, or one with `--no-peer`.
The peers are handed decoded samples; MultiSense's times include decoding the file.
"""

import argparse
import threading
import time
from pathlib import Path
from statistics import median

import psutil

from multisense.media import audio
from multisense.packs import installed
from multisense.pathways import speech
from multisense.pathways.speech import whisper
from multisense.pathways.speech.live import LANE, LiveTranscript
from multisense.pathways.speech.transcriber import transcribe
from multisense.research.speech.transcription import read_manifest
from multisense.research.speech.word_error import word_error
from multisense.worker import Worker
from tests.benchmarks import speech_peers

RATE = audio.RATE


def timed(function, *args):
    time.sleep(0.2)  # Lets the last engine's threads stop spinning.
    start = time.perf_counter()
    result = function(*args)
    return time.perf_counter() - start, result


def decoded(recording):
    return audio.decode(recording.read(), longest_s=speech.LONGEST_S)


def row(work, ours, peer="", theirs=None, errors=()):
    against = f"{peer} | {theirs:.2f} s | {theirs / ours:.1f}x" if theirs else " | | "
    rates = " / ".join(f"{word_error(pairs).rate:.1%}" for pairs in errors)
    print(f"| {work} | {ours:.2f} s | {against} | {rates} |", flush=True)


def clip(recordings, interview, peers):
    """Three read sentences in each language, and the hardest case: 15 s of quick conversation."""
    short = [r for r in recordings if r.path.stat().st_size < 1e5 and len(decoded(r)) <= 15 * RATE]
    chosen = [r for code in speech.LANGUAGES for r in [s for s in short if s.language == code][:3]]
    talk = decoded(interview)
    works = {
        f"{len(chosen)} clips of up to 15 s, mean": [
            (r.read(), r.language, r.transcript) for r in chosen
        ],
        "15 s of conversation, mean of 3": [
            (audio.to_flac(talk[start * RATE :][: 15 * RATE]), "en", "") for start in (0, 120, 240)
        ],
    }
    for work, clips in works.items():
        seconds = dict.fromkeys(["ours", *peers], 0.0)
        pairs = {name: [] for name in seconds}
        for data, language, reference in clips:
            samples = audio.decode(data, longest_s=15)
            runs = {"ours": timed(lambda *a: transcribe(*a).text, data, language)}
            runs |= {name: timed(peer, samples, language) for name, peer in peers.items()}
            for name, (spent, text) in runs.items():
                seconds[name] += spent / len(clips)
                pairs[name].append((reference, text))
        for name in peers or [""]:
            errors = [pairs[n] for n in ("ours", name) if n and reference]
            row(work, seconds["ours"], name, seconds.get(name), errors)


def stop(recordings, interview, peers):
    """Through the worker. Stop comes at 30 s sharp, even in mid-sentence.

    Only the last 12 s, the longest that a piece can be, are fed in real time.
    """
    talk, worker, waits, theirs = decoded(interview), Worker(), [], []
    worker.submit(speech.warm, lane=LANE).future.result()
    for start in (0, 120, 240):
        account, block = talk[start * RATE :][: 30 * RATE], RATE // 20
        live = LiveTranscript(worker, RATE, "en")
        live.feed(account[: 18 * RATE])
        worker.submit(int, lane=LANE).future.result()
        began = time.perf_counter() - 18
        for at in range(18 * RATE, len(account), block):
            time.sleep(max(0, began + (at + block) / RATE - time.perf_counter()))
            live.feed(account[at : at + block])
        stopped = time.perf_counter()
        live.finish().future.result()
        waits.append(time.perf_counter() - stopped)
        if peers:
            theirs.append(timed(peers["openai-whisper"], account, "en")[0])
    worker.close()
    work = f"Wait after Stop on 30 s, median of 3 (longest {max(waits):.2f} s)"
    row(work, median(waits), "openai-whisper", theirs and median(theirs))


def long(recordings, interview, peers):
    talk = decoded(interview)
    for share in (0.25, 1):
        data = interview.read() if share == 1 else audio.to_flac(talk[: int(len(talk) * share)])
        worker = Worker()
        seconds, text, peak_mb = worker.submit(measured, data).future.result()
        worker.close()
        work = f"A file of {len(talk) * share / RATE / 60:.1f} minutes (peak {peak_mb} MB)"
        errors = [[(interview.transcript, text)]] if share == 1 else []
        if share == 1 and peers:
            theirs, their_text = timed(peers["openai-whisper"], talk, "en")
            errors.append([(interview.transcript, their_text)])
            row(work, seconds, "openai-whisper", theirs, errors)
        else:
            row(work, seconds, errors=errors)


def measured(data):
    """Runs in a worker of its own, so that the memory is the pathway's alone."""
    speech.warm()
    sizes, done = [], threading.Event()

    def watch():
        while not done.wait(0.1):
            sizes.append(psutil.Process().memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    seconds, transcript = timed(transcribe, data, "en")
    done.set()
    return seconds, transcript.text, max(sizes) // 1_000_000


def main():
    works = {"clip": clip, "stop": stop, "long": long}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("rows", nargs="*", default=["clip"], help=", ".join(works))
    parser.add_argument("--no-peer", action="store_true")
    given = parser.parse_args()
    if not set(given.rows) <= set(works):
        parser.error(f"the rows are {', '.join(works)}")
    recordings = read_manifest(given.data / "speech" / "manifest.csv")
    interview = next(r for r in recordings if r.path.stem == "CAR0001")
    opening = decoded(interview)[: 4 * RATE]
    transcribe(audio.to_flac(opening), "en")
    peers = {}
    if not given.no_peer:
        peers["openai-whisper"] = speech_peers.openai_whisper()
        if "clip" in given.rows:
            folder = installed.folder(installed.SPEECH)
            peers["faster-whisper"] = speech_peers.faster_whisper(folder, whisper.THREADS)
    for peer in peers.values():
        peer(opening, "en")
    print("| Work | MultiSense | Peer | Its time | Ratio | Word error, ours / its |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in given.rows:
        works[name](recordings, interview, peers)


if __name__ == "__main__":
    main()
