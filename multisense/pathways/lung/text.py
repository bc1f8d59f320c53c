"""The frozen text encoder, all-MiniLM-L6-v2. Only words that a model has not stored need it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from multisense.errors import InputError
from multisense.media.spectrum import Floats
from multisense.packs import integrity
from multisense.pathways.runtime import open_network

PACK = "lung-text"
_LONGEST_TOKENS = 256


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


class MiniLM:
    def __init__(self, folder: Path | None = None) -> None:
        """`folder` holds `tokenizer.json` and `model.onnx`, which may be under `onnx/`."""
        from tokenizers import Tokenizer

        folder = folder or integrity.pack(PACK)
        if folder is None:
            raise InputError(f"New words need the text encoder: multisense models install {PACK}")
        graph = folder / "model.onnx"
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = open_network(graph if graph.exists() else folder / "onnx" / graph.name)
        except Exception as error:  # Neither library has an error class of its own.
            raise InputError(f"{folder} holds no readable text encoder: {error}") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST_TOKENS)

    def __call__(self, texts: Sequence[str]) -> Floats:
        """One unit vector a text: the mean over its tokens, as sentence-transformers pools."""
        return unit(np.stack([self._tokens(text).mean(axis=0) for text in texts]))

    def _tokens(self, text: str) -> Floats:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        states: Floats = self._session.run(None, inputs)[0][0]
        return states
