"""Time to a finished narrative, against llama-cpp-python's chat call on the same messages.

    python -m tests.benchmarks.narrative [--stand-in REPOSITORY] [--medgemma-shape] [--visits N]

With `--medgemma-shape` the weights are random, so the model cannot choose its words: it is made to
say what the stand-in said, at the full cost of every pass, and the peer writes as many tokens.
"""

import argparse
import resource
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from itertools import islice
from pathlib import Path

import msgspec
from gguf import GGMLQuantizationType as Type

from multisense.language.gguf_model import CONTEXT, GgufModel, llama_cpp, thread_counts
from multisense.report.drafting import MOST_TOKENS, chat
from multisense.report.evidence import plain_prose
from multisense.report.factcheck import check
from multisense.research.language.narrative import invented_visits, questionnaire_only
from multisense.worker import Worker, ignore_progress
from tests.language.stand_in_writers import SMALLEST, random_medgemma, smollm


class Prompted(GgufModel):
    script = iter(())

    def say(self, text):
        tokens = self._llama.tokenize(text.encode(), add_bos=False)
        self.script = iter([*tokens, self._llama.token_eos()])

    def _choose(self, row):
        super()._choose(row)
        return next(self.script)


def write(model, visit):
    pieces = list(model.reply(chat(visit), MOST_TOKENS, ignore_progress, plain_prose(visit)))
    check("".join(pieces), visit)
    return pieces


def timed(function, *arguments, **keywords):
    started = time.perf_counter()
    result = function(*arguments, **keywords)
    return time.perf_counter() - started, result


def compare(path, visits, scripts=None):
    loading, ours = timed(Prompted if scripts else GgufModel, path)
    priming, _ = timed(ours.prime, chat(None), ignore_progress)
    peer, memory, same, lengths = None, 0, 0, []
    rows = defaultdict(list)
    for number, visit in enumerate(visits):
        ours.prime(chat(questionnaire_only(visit)), ignore_progress)
        if scripts:
            ours.say(scripts[number])
        reading, _ = timed(ours.prime, chat(visit), ignore_progress)
        writing, pieces = timed(write, ours, visit)
        if peer is None:
            memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
            peer = llama_cpp.Llama(str(path), n_ctx=CONTEXT, verbose=False, **thread_counts())
        cold = number % 3 == 0
        if cold:
            peer.reset()
        theirs, answer = timed(
            peer.create_chat_completion,
            msgspec.to_builtins(chat(visit)),
            temperature=0,
            max_tokens=len(pieces),
        )
        if answer["usage"]["completion_tokens"] < len(pieces):
            continue  # The texts parted ways, and the peer's is shorter.
        same += answer["choices"][0]["message"]["content"] == "".join(pieces)
        lengths.append(len(pieces))
        state = "nothing" if cold else "the fixed prompt"
        rows["the questionnaire", state].append((reading + writing, theirs))
        rows["all the evidence", state].append((writing, theirs))
    print("| We had read | The chat call had read | Visits | Ours | Chat call | Ratio |")
    print("| --- | --- | --- | --- | --- | --- |")
    for (primed, state), pairs in rows.items():
        mine, theirs = (statistics.median(column) for column in zip(*pairs, strict=True))
        ratio = statistics.median(b / a for a, b in pairs)
        print(
            f"| {primed} | {state} | {len(pairs)} | {mine:.2f} s | {theirs:.2f} s | {ratio:.1f}x |"
        )
    print(f"\nMedian length {statistics.median(lengths):.0f} tokens.", end=" ")
    print("" if scripts else f"{same} of {len(visits)} texts were identical.")
    print(f"As a visit starts: loading {loading:.1f} s, fixed prompt {priming:.1f} s.")
    print(f"Peak memory of our process: {memory:.2f} GB.")


def stand_in_texts(path, visits):
    model = GgufModel(path)
    return ["".join(write(model, visit)) for visit in visits]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", help="unused: the visits are invented")
    parser.add_argument("--stand-in", default=SMALLEST)
    parser.add_argument("--medgemma-shape", action="store_true")
    parser.add_argument("--visits", type=int)
    options = parser.parse_args()
    count = options.visits or (3 if options.medgemma_shape else 12)
    visits = list(islice(invented_visits(), count))
    kind = Type.Q8_0 if options.stand_in == SMALLEST else Type.Q4_0
    # In another process, so that this one's peak memory is the model's.
    with closing(Worker()) as worker, tempfile.TemporaryDirectory() as folder:
        path = worker.submit(smollm, options.stand_in, kind).future.result()
        scripts = None
        if options.medgemma_shape:
            scripts = worker.submit(stand_in_texts, path, visits).future.result()
            path = worker.submit(random_medgemma, Path(folder) / "random.gguf").future.result()
        worker.close()
        compare(path, visits, scripts)


if __name__ == "__main__":
    main()
