"""Cuts a public sentence encoder down to the alphabets of the seven languages, in 8 bits."""

import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from huggingface_hub import snapshot_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2
from torch import Tensor, nn
from torch.nn import functional

from multisense.pathways.speech.findings.encoder import WIDTH

SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS, MIDDLE_LAYER, HEADS = 12, 6, 12
MOST_PIECES = 56_000
_SPELT = re.compile(r"▁?([a-zàâãáçéèêëíîïñóôõœúùûü',.]*|\d{1,3}|[\u0621-\u064a]+|[\u0900-\u0963]+)")
_LATIN = re.compile("[a-z]")


class _Bert(nn.Module):
    """BERT without padding, which leaves a graph that onnxruntime fuses well."""

    def __init__(self, weights: dict[str, Tensor], table: Tensor) -> None:
        super().__init__()
        # Only parameters become the graph's initialisers, which are what gets quantised.
        layers = {name: each for name, each in weights.items() if "word_embeddings" not in name}
        self.weights = {name: nn.Parameter(each.float()) for name, each in layers.items()}
        self.registered = nn.ParameterList(self.weights.values())
        self.scale = table.abs().amax(1, keepdim=True) / 127
        self.table = (table / self.scale).round().to(torch.int8)

    def _dense(self, name: str, states: Tensor) -> Tensor:
        return functional.linear(states, *(self.weights[f"{name}.{p}"] for p in ("weight", "bias")))

    def _norm(self, name: str, states: Tensor) -> Tensor:
        weight, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, (WIDTH,), weight, bias, 1e-12)

    def forward(self, pieces: Tensor) -> Tensor:
        states = self.table[pieces].float() * self.scale[pieces]
        states = states + self.weights["embeddings.position_embeddings.weight"][: pieces.shape[1]]
        states = states + self.weights["embeddings.token_type_embeddings.weight"][0]
        layers = [self._norm("embeddings", states)]
        for number in range(LAYERS):
            name, states = f"encoder.layer.{number}", layers[-1]
            query, key, value = (
                self._dense(f"{name}.attention.self.{part}", states)
                .reshape(pieces.shape[0], -1, HEADS, WIDTH // HEADS)
                .transpose(1, 2)
                for part in ("query", "key", "value")
            )
            attention = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5).softmax(-1)
            seen = (attention @ value).transpose(1, 2).reshape(pieces.shape[0], -1, WIDTH)
            states = states + self._dense(f"{name}.attention.output.dense", seen)
            states = self._norm(f"{name}.attention.output", states)
            inner = functional.gelu(self._dense(f"{name}.intermediate.dense", states))
            states = states + self._dense(f"{name}.output.dense", inner)
            layers.append(self._norm(f"{name}.output", states))
        return torch.cat([layers[MIDDLE_LAYER], layers[-1]], -1)


def export_encoder(folder: Path, words: Iterable[str]) -> None:
    """Writes `pieces.model` and `encoder.onnx`. Every piece of `words` is kept."""
    files = ["model.safetensors", "sentencepiece.bpe.model"]
    source = Path(snapshot_download(SOURCE, allow_patterns=files))
    kept, pieces = _kept_pieces((source / files[1]).read_bytes(), words)
    (folder / "pieces.model").write_bytes(pieces)
    weights = load_file(source / files[0])
    # The network numbers <s>, </s> and <unk> 0, 2 and 3, and the other pieces one higher.
    rows = [3, 0, 2, *(number + 1 for number in kept[3:])]
    network = _Bert(weights, weights["embeddings.word_embeddings.weight"][rows])
    with TemporaryDirectory() as scratch:
        exact = Path(scratch, "exact.onnx")
        torch.onnx.export(
            network.eval(),
            (torch.ones(2, 5, dtype=torch.int64),),
            exact,
            input_names=["pieces"],
            output_names=["states"],
            dynamic_axes={"pieces": {0: "sentences", 1: "pieces"}},
            opset_version=17,
            dynamo=False,
        )
        # 7 of the 8 bits: processors without VNNI overflow on all 8.
        quantize_dynamic(
            exact,
            folder / "encoder.onnx",
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


def _kept_pieces(model: bytes, words: Iterable[str]) -> tuple[list[int], bytes]:
    """Those in use, those of Arabic and Devanagari, and then the commonest in Latin letters."""
    whole = SentencePieceProcessor(model_proto=model)
    used = {0, 1, 2} | {piece for word in words for piece in whole.encode(word)}
    table: Any = sentencepiece_model_pb2.ModelProto.FromString(model)  # type: ignore[attr-defined]
    pieces = list(table.pieces)

    def rank(number: int) -> tuple[bool, bool, float]:
        piece = pieces[number].piece
        return (
            number not in used,
            len(piece) > 2 and bool(_LATIN.search(piece)),
            -pieces[number].score,
        )

    spelt = (n for n, each in enumerate(pieces) if n in used or _SPELT.fullmatch(each.piece))
    kept = sorted(sorted(spelt, key=rank)[:MOST_PIECES])
    smaller = type(table)(trainer_spec=table.trainer_spec, normalizer_spec=table.normalizer_spec)
    smaller.pieces.extend(pieces[number] for number in kept)
    return kept, smaller.SerializeToString()
