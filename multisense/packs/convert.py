"""Turns Hugging Face checkpoints of Whisper and Marian into int8 CTranslate2 models, without torch.

Each matrix is quantised as soon as it is read, so memory holds little more than the result.
"""

import json
import math
import pickle
import shutil
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from safetensors import SafetensorError
from sentencepiece import SentencePieceProcessor

from multisense.errors import InputError
from multisense.packs import checkpoint
from multisense.packs.checkpoint import Array
from multisense.worker import Progress

_ACTIVATIONS = {
    "swish": specs.Activation.SWISH,
    "silu": specs.Activation.SWISH,
    "relu": specs.Activation.RELU,
    "gelu": specs.Activation.GELU,
}


@contextmanager
def _understood() -> Iterator[None]:
    try:
        yield
    except (
        AttributeError,
        EOFError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
        SafetensorError,
        pickle.UnpicklingError,
        struct.error,
        zipfile.BadZipFile,
    ) as error:
        raise InputError(f"The download is not the expected kind of model: {error!r}.") from error


@_understood()
def whisper(sources: dict[str, Path], folder: Path, progress: Progress) -> None:
    config, generation = _json(sources["config.json"]), _json(sources["generation_config.json"])
    weights = _Weights(sources, progress)
    spec = specs.WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    # The largest matrix goes first, while memory is still empty.
    _set_quantised(spec.decoder.embeddings, weights["model.decoder.embed_tokens.weight"])
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    weights.linear(spec.encoder.conv1, "model.encoder.conv1")
    weights.linear(spec.encoder.conv2, "model.encoder.conv2")
    for stack, name in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        weights.norm(stack.layer_norm, f"{name}.layer_norm")
        weights.layers(stack, name)

    tokenizer = _json(sources["tokenizer.json"])
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    _save(spec, folder)
    shutil.copyfile(sources["tokenizer.json"], folder / "tokenizer.json")


@_understood()
def marian(sources: dict[str, Path], folder: Path, progress: Progress) -> None:
    config, ids = _json(sources["config.json"]), _json(sources["vocab.json"])
    if not config.get("share_encoder_decoder_embeddings", True):
        raise ValueError("separate source and target vocabularies")
    weights = _Weights(sources, progress)
    spec = specs.TransformerSpec.from_config(
        (config["encoder_layers"], config["decoder_layers"]),
        config["encoder_attention_heads"],
        pre_norm=False,
        activation=_ACTIVATIONS[config["activation_function"]],
    )
    # Marian starts decoding from zeros. The port to Hugging Face adds a last token, <pad>, for it.
    tokens = sorted(ids, key=ids.get)
    if tokens[-1] == "<pad>":
        tokens.pop()
    spec.decoder.start_from_zero_embedding = True
    tied = ("model.shared", "model.encoder.embed_tokens", "model.decoder.embed_tokens", "lm_head")
    shared = weights.first(*(f"{name}.weight" for name in tied))
    _set_quantised(spec.decoder.embeddings, shared[: len(tokens)])
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    spec.decoder.projection.bias = weights["final_logits_bias"][0, : len(tokens)]
    width = config["d_model"]
    for stack, name in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        stack.scale_embeddings = math.sqrt(width) if config["scale_embedding"] else 1.0
        stack.position_encodings.encodings = _sinusoids(config["max_position_embeddings"], width)
        weights.layers(stack, name)

    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.decoder_start_token = spec.config.eos_token
    _save(spec, folder)
    for name in ("source.spm", "target.spm"):
        shutil.copyfile(sources[name], folder / name)
    _write_target_words(folder, tokens)


def _write_target_words(folder: Path, tokens: list[str]) -> None:
    """List the tokens that the decoder may choose from.

    Nearly half of the joint vocabulary is English that no training target contained. Leaving it
    out halves the largest matrix product of each decoding step.
    """
    target = SentencePieceProcessor(model_proto=(folder / "target.spm").read_bytes())
    words = [token for token in tokens if target.piece_to_id(token) != target.unk_id()]
    (folder / "vmap.txt").write_bytes(f"\t{' '.join(words)}\n".encode())


class _Weights:
    """Copies the layers that Whisper and Marian share from a checkpoint into a spec."""

    def __init__(self, sources: dict[str, Path], progress: Progress) -> None:
        if "model.safetensors" in sources:
            self._loaders = checkpoint.from_safetensors(sources["model.safetensors"])
        else:
            self._loaders = checkpoint.from_pytorch(sources["pytorch_model.bin"])
        self._progress = progress
        self._read = 0

    def __getitem__(self, name: str) -> Array:
        self._read += 1
        self._progress(self._read / len(self._loaders))
        return self._loaders[name]()

    def first(self, *names: str) -> Array:
        """A tied tensor, which a file may keep under any one of its names."""
        return self[next((name for name in names if name in self._loaders), names[0])]

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        """One layer, or several fused into one matrix. Whisper's keys have no bias."""
        matrices = [self[f"{name}.weight"] for name in names]
        biases = [
            self[f"{name}.bias"] if f"{name}.bias" in self._loaders else np.zeros(len(matrix), "f4")
            for name, matrix in zip(names, matrices, strict=True)
        ]
        spec.bias = np.concatenate(biases)
        _set_quantised(spec, np.concatenate(matrices))

    def layers(self, stack: Any, name: str) -> None:
        for number, spec in enumerate(stack.layer):
            layer = f"{name}.layers.{number}"
            self._attention(spec.self_attention, f"{layer}.self_attn", ("qkv",))
            if hasattr(spec, "attention"):
                self._attention(spec.attention, f"{layer}.encoder_attn", ("q", "kv"))
            self.linear(spec.ffn.linear_0, f"{layer}.fc1")
            self.linear(spec.ffn.linear_1, f"{layer}.fc2")
            self.norm(spec.ffn.layer_norm, f"{layer}.final_layer_norm")

    def _attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        *inputs, output = spec.linear
        for linear, parts in zip(inputs, fused, strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in parts))
        self.linear(output, f"{name}.out_proj")
        self.norm(spec.layer_norm, f"{name}_layer_norm")


def _set_quantised(spec: Any, weight: Array) -> None:
    spec.weight = weight
    spec.validate()
    spec.optimize("int8")


def _sinusoids(positions: int, width: int) -> Array:
    """Marian's fixed positions, which newer checkpoints leave out: all sines, then all cosines."""
    angles = np.arange(positions)[:, None] / 10000 ** (np.arange(0, width, 2) / width)
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)


def _save(spec: Any, folder: Path) -> None:
    spec.validate()
    spec.optimize()  # Stores tied matrices once.
    spec.save(str(folder))


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())
