"""Trains the learnt reader of findings on top of the frozen encoder."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import numpy as np
import torch
from msgspec import Struct
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from multisense.pathways.speech.findings.encoder import WIDTH, Encoder, Vectors, letter_groups
from multisense.pathways.speech.findings.reader import Outputs
from multisense.research.speech.encoder_export import export_encoder
from multisense.research.speech.sentences import (
    LANGUAGES,
    OTHER_LANGUAGE,
    Composer,
    Sentence,
    look_alikes,
    whole_accounts,
    written,
)
from multisense.research.speech.small_talk import small_talk

MEMBERS, EPOCHS = 2, 6
BATCH_WORDS = 400
MARKS = "+-~"
MOST_CLAUSES = 3
GROUP_WIDTH, WORD_WIDTH, MEMORY = 48, 192, 128
EITHER_WAY = 0.3
"""The weight of "not affirmed" for a sign that a clause may or may not be taken to affirm."""
# Each input must do alone at times, and most of all in the languages that the encoder lacks.
WITHOUT_MEANING = torch.tensor([0.4 if code in ("sw", "hi-Latn") else 0.12 for code in LANGUAGES])


class Tagger(nn.Module):
    """For each word: whether each sign is affirmed, denied or set aside there, and its language."""

    def __init__(self, signs: int, groups: int) -> None:
        super().__init__()
        self.signs = signs
        self.groups = nn.EmbeddingBag(groups + 1, GROUP_WIDTH, mode="sum", padding_idx=0)
        nn.init.zeros_(self.groups.weight)
        self.meaning = nn.Linear(2 * WIDTH, WORD_WIDTH)
        width = WORD_WIDTH + GROUP_WIDTH
        self.context = nn.LSTM(width, MEMORY, batch_first=True, bidirectional=True)
        # Which sign is meant and what is said of it are learnt apart, so every sign shares "not".
        self.sizes = [signs, len(MARKS), signs * len(MARKS), len(LANGUAGES)]
        self.output = nn.Linear(width + 2 * MEMORY, sum(self.sizes))

    def forward(self, vectors: Tensor, letters: Tensor) -> tuple[Tensor, Tensor]:
        layers = functional.layer_norm(vectors.reshape(*vectors.shape[:2], 2, WIDTH), (WIDTH,))
        meaning = functional.gelu(self.meaning(layers.flatten(2)))
        words = functional.dropout(torch.cat([meaning, letters], -1), 0.25, self.training)
        context = functional.dropout(self.context(words)[0], 0.2, self.training)
        sign, mark, both, language = self.output(torch.cat([words, context], -1)).split(
            self.sizes, -1
        )
        both = both.reshape(*both.shape[:2], self.signs, len(MARKS))
        return sign[..., None] + mark[:, :, None] + both - 6, language


class _Shipped(nn.Module):
    """Several taggers, which seldom make the same mistake."""

    def __init__(self, taggers: list[Tagger]) -> None:
        super().__init__()
        self.taggers, self.registered = taggers, nn.ModuleList(taggers)

    def forward(self, vectors: Tensor, groups: Tensor) -> tuple[Tensor, Tensor]:
        known = (groups > 0).float()[..., None]
        shares = known / (known.sum(1, keepdim=True) + 1).sqrt()
        signs, languages = [], []
        for tagger in self.taggers:
            sign, language = tagger(
                vectors[None], (tagger.groups.weight[groups] * shares).sum(1)[None]
            )
            signs.append(sign[0].sigmoid())
            languages.append(language[0].softmax(-1))
        return torch.stack(signs), torch.stack(languages).mean(0)


class Example(Struct):
    words: Tensor
    """Rows of the table of letter groups."""
    vectors: Tensor
    clause: Tensor
    """Of each word."""
    language: Tensor
    targets: Tensor
    """Clauses by signs by marks."""
    weights: Tensor


def train(
    consultations: Path, folder: Path, report: Callable[[str], None], *, hold_out: bool = False
) -> None:
    """Writes the whole model. `hold_out` leaves out one family in eight, to measure on."""
    clauses, talk = [*written(), *look_alikes()], small_talk(consultations)
    folder.mkdir(parents=True, exist_ok=True)
    export_encoder(folder, {word for clause in (*clauses, *talk) for word in clause.words})
    sentences = list(Composer([c for c in clauses if not (hold_out and c.is_held_out)]).sentences())
    sentences += [(clause,) for clause in (*talk, *whole_accounts(), *whole_accounts())]
    report(f"{len(clauses)} clauses and {len(talk)} lines of talk give {len(sentences)} sentences")
    fit(folder, sentences, encoded(Encoder(folder), sentences), report)


def encoded(encoder: Encoder, sentences: Sequence[Sentence]) -> list[Tensor]:
    pieces = [encoder.pieces([w for clause in each for w in clause.words]) for each in sentences]
    by_length = defaultdict(list)
    for number, each in enumerate(pieces):
        by_length[sum(map(len, each))].append(number)
    vectors: dict[int, Vectors] = {}
    for length, numbers in by_length.items():
        for start in range(0, len(numbers), size := max(256 // length, 1)):
            batch = numbers[start : start + size]
            vectors.update(zip(batch, encoder.vectors([pieces[n] for n in batch]), strict=True))
    return [torch.from_numpy(vectors.pop(number)).half() for number in range(len(sentences))]


def fit(
    folder: Path,
    sentences: Sequence[Sentence],
    vectors: list[Tensor],
    report: Callable[[str], None],
) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    counts = Counter(word for each in sentences for clause in each for word in clause.words)
    seen: Counter[str] = Counter()
    for word, count in counts.items():
        seen.update(dict.fromkeys(letter_groups(word), count))
    signs = sorted({sign for each in sentences for clause in each for sign in clause.marks})
    outputs = Outputs(signs, list(LANGUAGES), sorted(g for g, count in seen.items() if count > 3))
    rows = {group: row for row, group in enumerate(outputs.letter_groups, 1)}
    listed = [[rows[g] for g in letter_groups(word) if g in rows][:40] for word in counts]
    groups = torch.tensor([each + [0] * (40 - len(each)) for each in listed])
    numbers = {word: number for number, word in enumerate(counts)}
    examples = [_example(*each, numbers, signs) for each in zip(sentences, vectors, strict=True)]

    taggers = [Tagger(len(signs), len(rows)) for _ in range(MEMBERS)]
    for seed, tagger in enumerate(taggers):
        _teach(tagger, examples, groups, random.Random(seed), report)
    _export(taggers, folder)
    (folder / "model.json").write_bytes(msgspec.json.encode(outputs))


def _teach(
    tagger: Tagger,
    examples: list[Example],
    groups: Tensor,
    shuffler: random.Random,
    report: Callable[[str], None],
) -> None:
    dense = [p for name, p in tagger.named_parameters() if not name.startswith("groups")]
    parts: list[dict[str, Any]] = [{"params": dense}, {"params": tagger.groups.parameters()}]
    optimiser = torch.optim.AdamW(parts, weight_decay=0.05, betas=(0.9, 0.99), fused=True)
    steps = EPOCHS * len(list(_batches(examples, shuffler)))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [4e-3, 2e-2], steps, pct_start=0.1, cycle_momentum=False
    )
    for epoch in range(1, EPOCHS + 1):
        losses = []
        for batch in _batches(examples, shuffler):
            loss = _loss(tagger, batch, groups)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(dense, 2)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        report(f"epoch {epoch}: loss {np.mean(losses):.3f}")


def _example(
    sentence: Sentence, vectors: Tensor, numbers: dict[str, int], signs: list[str]
) -> Example:
    targets = np.zeros((MOST_CLAUSES, len(signs), len(MARKS)), np.float16)
    weights = np.zeros_like(targets)
    words = []
    for at, clause in enumerate(sentence):
        words += [(numbers[word], at, LANGUAGES.index(clause.language)) for word in clause.words]
        weights[at] = clause.language != OTHER_LANGUAGE
        for sign, mark in clause.marks.items():
            row = at, signs.index(sign)
            targets[row] = [mark == each for each in MARKS]
            weights[row] = {"?": EITHER_WAY, "*": 0}.get(mark, 1 + targets[row])
    word, clauses, language = torch.tensor(words).T
    return Example(word, vectors, clauses, language, *map(torch.from_numpy, (targets, weights)))


def _batches(examples: list[Example], shuffler: random.Random) -> Iterator[list[Example]]:
    """Of equally long sentences, which need no padding."""
    ordered = sorted(shuffler.sample(examples, len(examples)), key=lambda each: len(each.words))
    batches = []
    for length, group in groupby(ordered, lambda each: len(each.words)):
        alike, size = list(group), min(BATCH_WORDS // length, 64)
        batches += [alike[start : start + size] for start in range(0, len(alike), size)]
    yield from shuffler.sample(batches, len(batches))


def _loss(tagger: Tagger, batch: list[Example], table: Tensor) -> Tensor:
    """A clause is labelled and its words are not, so its most decided words speak for it."""
    words, vectors, clause, language, targets, weights = (
        torch.stack(parts) for parts in zip(*map(msgspec.structs.astuple, batch), strict=True)
    )
    groups = table[words.flatten()]
    groups = groups * (torch.rand(groups.shape) > 0.2)
    letters = tagger.groups(groups) / ((groups > 0).sum(1, keepdim=True) + 1).sqrt()
    letters = letters.reshape(*words.shape, -1) * (torch.rand(*words.shape, 1) > 0.15)
    kept = torch.rand(len(batch), 1) > WITHOUT_MEANING[language]
    signs, languages = tagger(vectors.float() * kept[..., None], letters)
    inside = functional.one_hot(clause, MOST_CLAUSES).transpose(1, 2).float()
    odds = signs.flatten(2).clamp(-20, 20)
    pooled = (inside @ (odds.exp() * odds)) / (inside @ odds.exp() + 1e-12)
    targets, weights = targets.flatten(2).float(), weights.flatten(2).float()
    wrong = functional.binary_cross_entropy_with_logits(pooled, targets, weights, reduction="sum")
    return wrong / 40 + 0.3 * functional.cross_entropy(languages.flatten(0, 1), language.flatten())


def _export(taggers: list[Tagger], folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        exact = Path(scratch, "exact.onnx")
        torch.onnx.export(
            _Shipped(taggers).eval(),
            (torch.ones(5, 2 * WIDTH), torch.ones(5, 7, dtype=torch.int64)),
            exact,
            input_names=["vectors", "groups"],
            output_names=["signs", "languages"],
            dynamic_axes={"vectors": {0: "words"}, "groups": {0: "words", 1: "groups"}},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(
            exact,
            folder / "tagger.onnx",
            op_types_to_quantize=["Gather"],
            weight_type=QuantType.QUInt8,
        )
