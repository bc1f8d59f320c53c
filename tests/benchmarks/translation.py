"""Times the narrative's translation against transformers on the same Marian model.

    python -m tests.benchmarks.translation ../shared/data

The model has the architecture of opus-mt-en-fr and random weights. It never ends a sentence, so
both sides decode exactly the same number of tokens, with the same beam and batch.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import torch

from multisense.language import opus
from multisense.research.language.translation import read_pairs
from tests.language import marian

ROUNDS = 5
NARRATIVE = [
    "The child has had a cough and a fever for four days.",
    "She takes 55 breaths a minute, which is fast for her age.",
    "No danger sign was found.",
    "The chest X-ray suggests pneumonia.",
    "Oxygen saturation was not assessed.",
]


def seconds(function):
    started = time.perf_counter()
    function()
    return time.perf_counter() - started


def main(data, scratch):
    os.environ["MULTISENSE_HOME"] = str(scratch / "home")
    repository = scratch / "repository"
    repository.mkdir()
    english, french = zip(
        *read_pairs(data / "speech/tico19/sentences/en-fr.csv", "fr"), strict=True
    )
    tokenizer = marian.write_tokenizer(repository, [*english, *NARRATIVE * 20], french, 3000, 27300)
    model = marian.new_model(tokenizer, width=512, layers=6, heads=8).eval()
    model.final_logits_bias[0, tokenizer.eos_token_id] = -1e4
    model.save_pretrained(repository)
    marian.install_repository(repository, "fr")

    def peer(sentences):
        batch = tokenizer(sentences, padding=True, return_tensors="pt")
        length = opus.token_limit(batch["input_ids"].shape[1])
        with torch.inference_mode():
            tokens = model.generate(**batch, num_beams=opus.BEAM_SIZE, max_new_tokens=length)
        assert tokens.shape[1] == length + 1
        return tokenizer.batch_decode(tokens, skip_special_tokens=True)

    print(f"Vocabulary: {len(tokenizer)} tokens\n")
    print("| Work | MultiSense | transformers | Ratio |\n| --- | --- | --- | --- |")
    for work, sentences in (("One sentence", NARRATIVE[:1]), ("Five sentences", NARRATIVE)):
        sides = (lambda s=sentences: opus.translate_sentences(s, "fr"), lambda s=sentences: peer(s))
        times = [[seconds(side) for side in sides] for _ in range(ROUNDS + 1)][1:]
        ours, theirs = (statistics.median(column) for column in zip(*times, strict=True))
        print(f"| {work} | {ours:.2f} s | {theirs:.2f} s | {theirs / ours:.1f}x |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(sys.argv[1]), Path(folder))
