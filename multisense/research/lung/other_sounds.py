"""Sounds without findings, to teach and to test the input check."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from multisense.errors import UnsuitableError
from multisense.media import audio
from multisense.media.spectrum import Floats
from multisense.research.lung.datasets import TEST_SHARE, decode_file
from multisense.research.manifest import listed_file, manifest_rows

_SECONDS = 10
_MOST_OF_A_KIND = 120
_MADE_OF_A_KIND = 60


class OtherSound(NamedTuple):
    kind: str
    source: int
    """The same for the clips of one speaker."""
    samples: Floats

    @property
    def is_test(self) -> bool:
        return self.source % TEST_SHARE == 0


def other_sounds(folders: Iterable[Path]) -> Iterator[OtherSound]:
    """The clips in each folder's manifest.csv, then made-up noises and tones."""
    for folder in folders:
        counts: dict[str, int] = {}
        for row in manifest_rows(folder / "manifest.csv", "file"):
            kind = row.text("kind") or row.text("recording") or folder.name
            counts[kind] = counts.get(kind, 0) + 1
            # Clips without a matched participant have no known licence.
            if counts[kind] > _MOST_OF_A_KIND or row.text("label_source") == "copy_folder_name":
                continue
            try:
                samples = next(_openings((folder / row.text("file")).read_bytes()))
            except (OSError, UnsuitableError):
                continue
            yield OtherSound(
                kind, crc32((row.text("subject") or row.text("file")).encode()), samples
            )
    generator = np.random.default_rng(0)
    for number in range(_MADE_OF_A_KIND):
        yield OtherSound("made-up noise", number, _noise(generator))
        yield OtherSound("made-up tones", number, _tones(generator))


def chest_sounds(folder: Path) -> Iterator[OtherSound]:
    """The stethoscope recordings in the folder's manifest.csv, named by it and by any `organ`."""
    rows = manifest_rows(
        folder / "manifest.csv",
        "file",
        "patient",
        optional=("organ",),
        aliases={"subject": "patient"},
    )
    for row in rows:
        kind = f"{folder.resolve().name} {row.text('organ').lower()}".strip()
        samples = decode_file(listed_file(row, folder))
        yield OtherSound(kind, crc32(row.text("patient").encode()), samples)


def _openings(data: bytes) -> Iterator[Floats]:
    samples = np.zeros(0, np.float32)
    for block in audio.stream(data, longest_s=3600):
        samples = np.concatenate([samples, block])
        if len(samples) >= _SECONDS * audio.RATE:
            break
    yield samples[: _SECONDS * audio.RATE]


def _noise(generator: np.random.Generator) -> Floats:
    """Steady, from white to a rumble."""
    spectrum = np.fft.rfft(generator.normal(size=_SECONDS * audio.RATE))
    hertz = np.arange(len(spectrum)) / _SECONDS
    spectrum /= 1 + (hertz / 10 ** generator.uniform(1, 3.5)) ** generator.uniform(0, 4)
    noise = np.fft.irfft(spectrum)
    return np.asarray(0.5 * noise / np.abs(noise).max(), np.float32)


def _tones(generator: np.random.Generator) -> Floats:
    """Hums, chords, sweeps and beeps."""
    time = np.arange(_SECONDS * audio.RATE) / audio.RATE
    sweep = generator.choice([0, generator.uniform(-2, 2)])
    pitch = 10 ** generator.uniform(1.7, 3.2) * 2 ** (sweep * time / _SECONDS)
    phase = 2 * np.pi * pitch.cumsum() / audio.RATE
    partials = np.arange(1, generator.choice([2, 2, 4, 9]))
    tones = (np.sin(partials[:, None] * phase) / partials[:, None]).sum(axis=0)
    if generator.random() < 0.4:
        tones *= np.sin(2 * np.pi * generator.uniform(0.2, 3) * time).clip(0) ** 0.3
    hiss = _noise(generator) * 10 ** generator.uniform(-4, 0)
    return np.asarray(0.2 * tones + hiss, np.float32)
