"""From labelled recordings to a model's folder.

The people outside the test are dealt into folds, and one network is trained without each fold.
Every recording so has an embedding from a network that never heard its person. Those embeddings
are the validation data for each tier's threshold and scale, and they are the retrieval corpus.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import safetensors.numpy

from multisense.errors import InputError
from multisense.media.spectrum import Floats
from multisense.packs.meter import portion
from multisense.pathways.lung.descriptors import read_groups, report_text
from multisense.pathways.lung.encoder import Networks
from multisense.pathways.lung.model import SETTINGS, VECTORS, Fitted, Settings
from multisense.pathways.lung.spectra import spectra
from multisense.pathways.lung.tasks import SIGNAL_TASK, read_tasks
from multisense.pathways.lung.tiers import Classifier, Descriptors, EmbedTexts, Routing
from multisense.research.lung import routing
from multisense.research.lung.align import Texts, align
from multisense.research.lung.analyses import Trial
from multisense.research.lung.batches import Example
from multisense.research.lung.check import fit_check
from multisense.research.lung.datasets import Recording, deal, digest_of, samples_of, without_test
from multisense.research.lung.export import export
from multisense.research.lung.other_sounds import other_sounds
from multisense.research.tables import Row
from multisense.worker import Progress

FOLDS = 4


class Recipe(NamedTuple):
    weights: str
    steps: int
    networks: int
    """Fewer than `FOLDS` is quicker, and leaves the other folds out of validation."""
    seed: int
    keep: Path | None = None
    """A model whose networks are kept, so that only the rest is fitted again."""


class Sound(NamedTuple):
    example: Example
    fold: int


def train(
    recordings: Sequence[Recording],
    others: Sequence[Path],
    chests: Sequence[Path],
    embed: EmbedTexts,
    recipe: Recipe,
    out: Path,
    progress: Progress,
) -> list[Row]:
    """Write a model to `out`. Returns the validation figures, by which to choose a recipe."""
    recordings = without_test(recordings)
    sounds = read_sounds(recordings, others)
    if recipe.keep:
        graphs = _kept_networks(recipe.keep, recordings)
    else:
        graphs = list(_new_networks(sounds, embed, recipe, portion(progress, 0, 0.8)))
    check = fit_check(Networks(graphs), recordings, others, chests, recipe.seed)
    return assemble(graphs, sounds, embed, check, [each.resolve().name for each in chests], out)


def _new_networks(
    sounds: Sequence[Sound], embed: EmbedTexts, recipe: Recipe, progress: Progress
) -> Iterator[bytes]:
    facts = [recording.facts for (_, recording), _ in sounds if recording]
    texts = Texts(facts, read_groups(), embed)
    for fold in range(recipe.networks):
        examples = [sound.example for sound in sounds if sound.fold != fold]
        network = align(
            examples,
            texts,
            weights=recipe.weights,
            steps=recipe.steps,
            seed=recipe.seed + fold,
            progress=portion(progress, fold / recipe.networks, (fold + 1) / recipe.networks),
        )
        yield export(network, [example.spectra for example in examples])


def _kept_networks(folder: Path, recordings: Sequence[Recording]) -> list[bytes]:
    """Another model's networks. With other recordings, the folds would not be unseen by them."""
    try:
        settings = msgspec.json.decode((folder / SETTINGS).read_bytes(), type=Settings)
    except msgspec.DecodeError as error:
        raise InputError(f"{folder} holds no readable lung-sound model: {error}") from error
    if settings.files != sorted(map(digest_of, recordings)):
        raise InputError(f"The networks in {folder} learnt from other recordings than these.")
    return [(folder / name).read_bytes() for name in settings.networks]


def read_sounds(recordings: Sequence[Recording], others: Sequence[Path]) -> list[Sound]:
    for option in ("clear", "added"):
        people = {each.person for each in recordings if each.facts.get("breath") == option}
        if len(people) < 2 * routing.FEWEST_PEOPLE:
            raise InputError(
                f"Training needs {2 * routing.FEWEST_PEOPLE} people with normal sounds and as many "
                "with abnormal ones, besides the fifth that is kept for the test."
            )
    sounds = [
        Sound(Example(spectra(samples_of(recording)), recording), fold)
        for recording, fold in zip(recordings, deal(recordings, FOLDS), strict=True)
    ]
    return sounds + [
        Sound(Example(spectra(other.samples), None), other.source % FOLDS)
        for other in other_sounds(others)
        if not other.is_test
    ]


def assemble(
    graphs: Sequence[bytes],
    sounds: Sequence[Sound],
    embed: EmbedTexts,
    check: Floats,
    chests: list[str],
    out: Path,
) -> list[Row]:
    """Fit everything else to the networks, as rounded to 8 bits, and write the folder."""
    networks = [Networks([graph]) for graph in graphs]
    cases = [
        routing.Case(recording, networks[fold].encode(heard).embedding)
        for (heard, recording), fold in sounds
        if fold < len(graphs) and recording and recording.facts
    ]
    groups = read_groups()
    tasks = read_tasks(groups)
    audibility = routing.audibility(cases, groups, embed)
    descriptors = Descriptors(groups, [n for n, each in audibility.items() if each.heard], embed)
    corpus = routing.corpus_of(cases, groups)
    fitted, figures = {}, []
    for name, task in tasks.items():
        own = [case for case in cases if task.fit_on in (None, case.recording.dataset)]
        if own := routing.labelled(own, task):
            classifier = Classifier(task, descriptors, corpus, embed)
            chosen = routing.fit_routing(routing.leads(classifier, own))
            fitted[name] = Fitted(task.fingerprint(groups), chosen)
            figures += [{"task": name, **row} for row in _validation(classifier, chosen, own)]
    if SIGNAL_TASK not in fitted:
        raise InputError("Too few people were validated to set the thresholds. Use more networks.")
    seen: dict[str, set[str]] = {}
    recordings = [sound.example.recording for sound in sounds if sound.example.recording]
    for recording in recordings:
        seen.setdefault(recording.dataset, set()).add(recording.person)
    texts = {text for group in groups.values() for text in group.sentences}
    texts |= {text for task in tasks.values() for text in task.sentences}
    texts |= {report_text(entry.facts, groups) for entry in corpus.entries}
    settings = Settings(
        networks=[f"network-{fold + 1}.onnx" for fold in range(len(graphs))],
        audibility=audibility,
        tasks=fitted,
        seen={dataset: sorted(people) for dataset, people in seen.items()},
        texts=sorted(texts),
        corpus=list(corpus.entries),
        files=sorted(map(digest_of, recordings)),
        chests=chests,
    )
    vectors = {"texts": embed(settings.texts), "corpus": corpus.embeddings, "check": check}
    out.mkdir(parents=True, exist_ok=True)
    for name, graph in zip(settings.networks, graphs, strict=True):
        (out / name).write_bytes(graph)
    (out / VECTORS).write_bytes(safetensors.numpy.save(vectors))
    (out / SETTINGS).write_bytes(msgspec.json.encode(settings))
    return figures


def _validation(
    classifier: Classifier, chosen: Routing, cases: Sequence[routing.Case]
) -> Iterator[Row]:
    for dataset in dict.fromkeys(case.recording.dataset for case in cases):
        own = [case for case in cases if case.recording.dataset == dataset]
        if routing.labelled(own, classifier.task):
            yield {"data": dataset, **Trial(classifier, chosen, own).policies()}
