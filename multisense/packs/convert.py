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
from safetensors import SafetensorError
from sentencepiece import SentencePieceProcessor

from multisense.errors import InputError
from multisense.packs import checkpoint, weights
from multisense.packs.checkpoint import Array
from multisense.worker import Progress

_ACTIVATIONS = {"relu": 0, "swish": 2, "silu": 2, "gelu": 3}
"""As CTranslate2 numbers them."""
_HALVES = ("encoder", "decoder")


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
    model = _Model(sources, config, progress)
    # The largest matrix goes first, while memory is still empty.
    tokens = model.source("model.decoder.embed_tokens.weight")
    model.quantise(tokens, "decoder/embeddings", "decoder/projection")
    del tokens
    for name in ("conv1", "conv2"):
        model.linear(f"encoder/{name}", f"model.encoder.{name}")
    for half in _HALVES:
        positions = model.source(f"model.{half}.embed_positions.weight")
        model.variables[f"{half}/position_encodings/encodings"] = positions
        model.norm(half, f"model.{half}.layer_norm")
        model.layers(half)
    model.flags("decoder", activation=_ACTIVATIONS["gelu"], pre_norm=True)
    model.flags("decoder", scale_embeddings=False, start_from_zero_embedding=False)
    weights.write(folder / "model.bin", weights.WHISPER, model.variables)

    tokenizer = _json(sources["tokenizer.json"])
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    _write_json(folder / "vocabulary.json", sorted(ids, key=ids.get))
    settings = {
        "suppress_ids": generation["suppress_tokens"],
        "suppress_ids_begin": generation["begin_suppress_tokens"],
        "alignment_heads": generation["alignment_heads"],
        "lang_ids": sorted(generation["lang_to_id"].values()),
    }
    _write_json(folder / "config.json", settings)
    shutil.copyfile(sources["tokenizer.json"], folder / "tokenizer.json")


@_understood()
def marian(sources: dict[str, Path], folder: Path, progress: Progress) -> None:
    config, ids = _json(sources["config.json"]), _json(sources["vocab.json"])
    if not config.get("share_encoder_decoder_embeddings", True):
        raise ValueError("separate source and target vocabularies")
    model = _Model(sources, config, progress)
    # Marian starts decoding from zeros. The port to Hugging Face adds a last token, <pad>, for it.
    tokens = sorted(ids, key=ids.get)
    if tokens[-1] == "<pad>":
        tokens.pop()
    model.flags("decoder", start_from_zero_embedding=True)
    model.flags("encoder", embeddings_merge=0, multi_query_attention=False)
    tied = ("model.shared", "model.encoder.embed_tokens", "model.decoder.embed_tokens", "lm_head")
    shared = model.source(*(f"{name}.weight" for name in tied))[: len(tokens)]
    model.quantise(shared, "decoder/embeddings", "decoder/projection", "encoder/embeddings_0")
    model.variables["decoder/projection/bias"] = model.source("final_logits_bias")[0, : len(tokens)]
    width = config["d_model"]
    scale = np.float32(math.sqrt(width) if config["scale_embedding"] else 1)
    positions = _sinusoids(config["max_position_embeddings"], width)
    for half in _HALVES:
        model.flags(half, activation=_ACTIVATIONS[config["activation_function"]], pre_norm=False)
        model.variables[f"{half}/scale_embeddings"] = scale
        model.variables[f"{half}/position_encodings/encodings"] = positions
        model.layers(half)
    weights.write(folder / "model.bin", weights.TRANSFORMER, model.variables)

    _write_json(folder / "shared_vocabulary.json", tokens)
    marks = {"unk_token": "<unk>", "bos_token": "<s>", "eos_token": "</s>"}
    added = {"add_source_bos": False, "add_source_eos": False, "decoder_start_token": "</s>"}
    defaults = {"layer_norm_epsilon": None, "multi_query_attention": False}
    _write_json(folder / "config.json", marks | added | defaults)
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


class _Model:
    """Copies the layers that Whisper and Marian share from a checkpoint to CTranslate2's names."""

    def __init__(self, sources: dict[str, Path], config: Any, progress: Progress) -> None:
        if "model.safetensors" in sources:
            self._loaders = checkpoint.from_safetensors(sources["model.safetensors"])
        else:
            self._loaders = checkpoint.from_pytorch(sources["pytorch_model.bin"])
        self._config, self._progress, self._read = config, progress, 0
        self.variables: dict[str, Any] = {
            "decoder/alignment_heads": np.int16(1),
            "decoder/alignment_layer": np.int16(-1),
        }
        self.flags("decoder", alibi=False, alibi_use_positive_positions=False, scale_alibi=False)

    def source(self, *names: str) -> Array:
        """A tensor. A file may keep a tied one under any one of its names."""
        self._read += 1
        self._progress(self._read / len(self._loaders))
        return self._loaders[next((name for name in names if name in self._loaders), names[0])]()

    def flags(self, scope: str, **values: int) -> None:
        self.variables |= {f"{scope}/{name}": np.int8(value) for name, value in values.items()}

    def quantise(self, matrix: Array, scope: str, *tied: str) -> None:
        """To int8, with a scale for each row. It overwrites `matrix`."""
        rows = matrix.reshape(len(matrix), -1)
        peaks = np.maximum(rows.max(axis=1), -rows.min(axis=1))
        scales = 127 / np.where(peaks > 1e-36, peaks, 127)
        rows *= scales[:, None]
        rounded = np.rint(rows, out=rows).astype(np.int8).reshape(matrix.shape)
        self.variables[f"{scope}/weight_scale"] = scales
        self.variables |= {f"{each}/weight": rounded for each in (scope, *tied)}

    def norm(self, scope: str, name: str) -> None:
        self.variables[f"{scope}/layer_norm/gamma"] = self.source(f"{name}.weight")
        self.variables[f"{scope}/layer_norm/beta"] = self.source(f"{name}.bias")

    def linear(self, scope: str, *names: str) -> None:
        """One layer, or several fused into one matrix. Whisper's keys have no bias."""
        matrices = [self.source(f"{name}.weight") for name in names]
        biases = [
            self.source(bias) if bias in self._loaders else np.zeros(len(matrix), "f4")
            for bias, matrix in zip((f"{name}.bias" for name in names), matrices, strict=True)
        ]
        self.variables[f"{scope}/bias"] = np.concatenate(biases)
        self.quantise(np.concatenate(matrices), scope)

    def layers(self, half: str) -> None:
        self.variables[f"{half}/num_heads"] = np.int16(self._config[f"{half}_attention_heads"])
        for number in range(self._config[f"{half}_layers"]):
            scope, name = f"{half}/layer_{number}", f"model.{half}.layers.{number}"
            self._attention(f"{scope}/self_attention", f"{name}.self_attn", "qkv")
            if half == "decoder":
                self._attention(f"{scope}/attention", f"{name}.encoder_attn", "q", "kv")
            self.linear(f"{scope}/ffn/linear_0", f"{name}.fc1")
            self.linear(f"{scope}/ffn/linear_1", f"{name}.fc2")
            self.norm(f"{scope}/ffn", f"{name}.final_layer_norm")

    def _attention(self, scope: str, name: str, *fused: str) -> None:
        for number, parts in enumerate([*fused, ["out"]]):
            self.linear(f"{scope}/linear_{number}", *(f"{name}.{part}_proj" for part in parts))
        self.norm(scope, f"{name}_layer_norm")


def _sinusoids(positions: int, width: int) -> Array:
    """Marian's fixed positions, which newer checkpoints leave out: all sines, then all cosines."""
    angles = np.arange(positions)[:, None] / 10000 ** (np.arange(0, width, 2) / width)
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)


def _write_json(path: Path, content: object) -> None:
    path.write_bytes(json.dumps(content, indent=2).encode())


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())
