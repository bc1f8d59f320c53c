"""CLAP through transformers: the paper's baseline, behind the interface of our own encoder."""

from collections.abc import Sequence

import numpy as np
import torch
from transformers import ClapModel, ClapProcessor

from multisense.errors import InputError
from multisense.media import audio
from multisense.media.spectrum import Floats
from multisense.pathways.lung.text import unit


class Clap:
    def __init__(self, source: str) -> None:
        """`source` is a hub name, such as laion/clap-htsat-unfused, or a folder."""
        try:
            self._model = ClapModel.from_pretrained(source).eval()
            self._processor = ClapProcessor.from_pretrained(source)
        except (OSError, ValueError) as error:
            raise InputError(f"No CLAP model could be had from {source}: {error}") from error

    @torch.inference_mode()
    def embed_sound(self, samples: Floats) -> Floats:
        """The mean over windows, because the processor would crop a long recording at random."""
        extractor = self._processor.feature_extractor
        rate = extractor.sampling_rate
        resampled = audio.resample(samples, audio.RATE, rate)
        windows = np.array_split(resampled, -(-len(resampled) // extractor.nb_max_samples))
        inputs = extractor(windows, sampling_rate=rate, return_tensors="pt")
        embeddings = self._model.get_audio_features(**inputs).pooler_output
        return unit(embeddings.numpy().mean(axis=0))

    @torch.inference_mode()
    def embed_texts(self, texts: Sequence[str]) -> Floats:
        inputs = self._processor.tokenizer(list(texts), padding=True, return_tensors="pt")
        return unit(self._model.get_text_features(**inputs).pooler_output.numpy())
