"""A trained model's folder: networks, stored words, the retrieval corpus and what was fitted."""

from collections.abc import Sequence
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

import msgspec
import numpy as np
import safetensors.numpy
from msgspec import Struct, structs

from multisense.errors import InputError, UnsuitableError
from multisense.media import audio
from multisense.media.spectrum import Floats
from multisense.message import say
from multisense.packs import integrity
from multisense.pathways.lung import check
from multisense.pathways.lung.corpus import Corpus, Entry
from multisense.pathways.lung.descriptors import read_groups
from multisense.pathways.lung.encoder import Networks
from multisense.pathways.lung.spectra import spectra
from multisense.pathways.lung.tasks import SIGNAL_TASK, Task, read_tasks
from multisense.pathways.lung.text import MiniLM
from multisense.pathways.lung.tiers import Classifier, Descriptors, Routing

SHORTEST_SECONDS, LONGEST_SECONDS = 4, 120
_SILENCE = 1e-4
SETTINGS, VECTORS = "model.json", "vectors.safetensors"

TOO_SHORT = say(
    "The recording is too short. Record at least {seconds} seconds.", seconds=SHORTEST_SECONDS
)


class Audibility(Struct, frozen=True):
    """How well a descriptor group was heard on validation people, in this wording."""

    sentences: list[str]
    auroc: float
    lowest: float
    """The lower end of the 95% interval."""

    @property
    def heard(self) -> bool:
        return self.auroc >= 0.75 and self.lowest >= 0.6


class Fitted(Struct, frozen=True):
    fingerprint: str
    routing: Routing


class Settings(Struct, frozen=True):
    networks: list[str]
    audibility: dict[str, Audibility]
    tasks: dict[str, Fitted]
    seen: dict[str, list[str]]
    """By data set, everyone who took part in the alignment, the corpus or the fitting."""
    texts: list[str]
    corpus: list[Entry]
    files: list[str]
    """Digests of the recordings of those seen, which know them in a renamed folder too."""
    chests: list[str] = []
    """The further data sets that the input check learnt from."""


class Model:
    def __init__(self, folder: Path | None = None, text_encoder: Path | None = None) -> None:
        folder = folder or integrity.shipped("lung")
        try:
            described = (folder / SETTINGS).read_bytes()
            self.settings = msgspec.json.decode(described, type=Settings)
            stored = (folder / VECTORS).read_bytes()
            vectors = {k: v.astype(np.float32) for k, v in safetensors.numpy.load(stored).items()}
            graphs = [(folder / name).read_bytes() for name in self.settings.networks]
            # By path, because a session keeps the bytes that it is given.
            self.networks = Networks([folder / name for name in self.settings.networks])
            self.corpus = Corpus(self.settings.corpus, vectors["corpus"])
            self.check_weights = vectors["check"]
            self._texts = dict(zip(self.settings.texts, vectors["texts"], strict=True))
        except KeyError as error:
            raise InputError(
                f"{folder} has no input check. Use train lung --keep-networks."
            ) from error
        except Exception as error:  # onnxruntime's errors share no other base.
            raise InputError(f"{folder} holds no readable lung-sound model: {error}") from error
        self.name = f"lung-{sha256(b''.join([described, stored, *graphs])).hexdigest()[:8]}"
        self._text_folder = text_encoder
        groups = read_groups()
        heard = [
            name
            for name, measured in self.settings.audibility.items()
            if measured.heard and name in groups and measured.sentences == groups[name].sentences
        ]
        self.descriptors = Descriptors(groups, heard, self.embed_texts)

    def embed_sound(self, samples: Floats) -> Floats:
        return self.networks.encode(spectra(samples)).embedding

    def embed_texts(self, texts: Sequence[str]) -> Floats:
        if new := [text for text in texts if text not in self._texts]:
            self._texts.update(zip(new, self._text_encoder(new), strict=True))
        return np.stack([self._texts[text] for text in texts])

    def embed_recording(self, data: bytes) -> Floats:
        """The embedding of an encoded recording. Raises `UnsuitableError` for a refusal."""
        return self.embed_chest(audio.load(data, longest_s=LONGEST_SECONDS))

    def embed_chest(self, samples: Floats) -> Floats:
        """The embedding of samples that pass the input check. Raises `UnsuitableError`."""
        # Recorders pad with digital silence, which no chest has and the check would take for fake.
        sounding = np.flatnonzero(np.abs(samples) > _SILENCE)
        samples = samples[sounding.min(initial=len(samples)) : sounding.max(initial=0) + 1]
        if len(samples) < SHORTEST_SECONDS * audio.RATE:
            raise UnsuitableError(TOO_SHORT)
        check.require_low_pitch(samples)
        heard = spectra(samples)
        encoding = self.networks.encode(heard)
        check.require_chest(check.features(heard, encoding), self.check_weights)
        return encoding.embedding

    def classifier(self, task: Task) -> Classifier:
        return Classifier(task, self.descriptors, self.corpus, self.embed_texts)

    def routing(self, task: Task) -> tuple[Routing, bool]:
        """The task's routing and whether it is its own, or the signal's without the bias."""
        fingerprint = task.fingerprint(self.descriptors.groups)
        for fitted in self.settings.tasks.values():
            if fitted.fingerprint == fingerprint:
                return fitted.routing, True
        borrowed = self.settings.tasks[SIGNAL_TASK].routing
        even = {tier: structs.replace(scale, bias=0.0) for tier, scale in borrowed.scales.items()}
        return structs.replace(borrowed, scales=even), False

    @cached_property
    def signal_task(self) -> Task:
        return read_tasks(self.descriptors.groups)[SIGNAL_TASK]

    @cached_property
    def _text_encoder(self) -> MiniLM:
        return MiniLM(self._text_folder)


@cache
def shipped() -> Model:
    return Model()
