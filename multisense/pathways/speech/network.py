"""Whisper's encoder and decoder on onnxruntime, built from the installed CTranslate2 weights.

Decoding multiplies one row at a time. onnxruntime packs the weights for that once, and takes a
third of CTranslate2's time for each token. It also tells where in the audio a token was heard.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from onnxruntime import RunOptions

from multisense.media.spectrum import Floats
from multisense.packs.weights import Weights
from multisense.pathways.speech.graph import Graph
from multisense.pathways.speech.kernels import quickest_kernels

Step = Callable[[Sequence[int]], tuple[Floats, Floats]]
"""Takes the next tokens. Gives the logits that follow, and their attention to each 20 ms."""
Heads = Sequence[Sequence[int]]
"""Pairs of layer and head."""


class Network:
    def __init__(self, weights: Weights, alignment_heads: Heads, threads: int) -> None:
        self._embeddings = weights["decoder/embeddings/weight"]
        self._scales = weights["decoder/embeddings/weight_scale"]
        self._audio_positions = weights["encoder/position_encodings/encodings"]
        self._text_positions = weights["decoder/position_encodings/encodings"]
        self.bands: int = weights["encoder/conv1/weight"].shape[1]
        kernels = quickest_kernels(weights, threads)
        self._decoder = _decoder(Graph(weights, kernels.decoder), alignment_heads, threads)
        self._encoder = _encoder(Graph(weights, kernels.encoder), threads)
        self._decoder_inputs = [given.name for given in self._decoder.get_inputs()]

    def encode(self, mel: Floats, options: RunOptions | None = None) -> list[Floats]:
        """The decoder's keys and values. `mel` has an even number of columns, up to 3,000."""
        positions = self._audio_positions[: mel.shape[1] // 2]
        return list(self._encoder.run(None, {"mel": mel[None], "positions": positions}, options))

    def rest(self) -> None:
        """Give back the encoder's working memory, which onnxruntime does only after a run."""
        options = RunOptions()
        options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self.encode(np.zeros((self.bands, 2), np.float32), options)

    def begin(self, encoded: list[Floats]) -> Step:
        """Start a transcript."""
        past = [np.empty_like(part[:, :0]) for part in encoded]

        def step(tokens: Sequence[int]) -> tuple[Floats, Floats]:
            nonlocal past
            ids, start = list(tokens), past[0].shape[1]
            end = start + len(ids)
            rows = self._embeddings[ids] / self._scales[ids, None] + self._text_positions[start:end]
            mask = np.triu(np.full((len(ids), end), -np.inf, np.float32), start + 1)
            given = zip(self._decoder_inputs, [rows[None], mask, *encoded, *past], strict=True)
            logits, attention, *past = self._decoder.run(None, dict(given))
            return logits.ravel(), attention.ravel()

        return step


def _encoder(graph: Graph, threads: int) -> Any:
    """Gives the keys and values that each layer of the decoder attends to."""
    channels = graph.convolve(graph.convolve("mel", "encoder/conv1", 1), "encoder/conv2", 2)
    rows = graph.add(graph.node("Transpose", channels, perm=[0, 2, 1]), "positions")
    for layer in graph.weights.layers("encoder"):
        scope = f"{layer}/self_attention"
        mixed = graph.attend_all(graph.linear(graph.norm(rows, scope), f"{scope}/linear_0"))
        rows = graph.feed_forward(graph.add(rows, graph.linear(mixed, f"{scope}/linear_1")), layer)
    rows = graph.norm(rows, "encoder")
    outputs = [
        part
        for layer in graph.weights.layers("decoder")
        for part in graph.heads(graph.linear(rows, f"{layer}/attention/linear_1"), 2)
    ]
    # Memory fresh from the system for each of its large tables can double the time.
    return graph.session(["mel", "positions"], outputs, threads, keep_memory=True)


def _decoder(graph: Graph, alignment_heads: Heads, threads: int) -> Any:
    rows = "embedded"
    audio: list[str] = []
    past: list[str] = []
    present: list[str] = []
    aligned: list[str] = []
    for number, layer in enumerate(graph.weights.layers("decoder")):
        audio += [f"audio_keys_{number}", f"audio_values_{number}"]
        past += [f"past_keys_{number}", f"past_values_{number}"]

        scope = f"{layer}/self_attention"
        query, *new = graph.heads(graph.linear(graph.norm(rows, scope), f"{scope}/linear_0"), 3)
        present += [graph.node("Concat", *p, axis=1) for p in zip(past[-2:], new, strict=True)]
        mixed, _ = graph.attend(query, present[-2], present[-1], "mask")
        rows = graph.add(rows, graph.linear(mixed, f"{scope}/linear_1"))

        scope = f"{layer}/attention"
        (query,) = graph.heads(graph.linear(graph.norm(rows, scope), f"{scope}/linear_0"), 1)
        mixed, attention = graph.attend(query, audio[-2], audio[-1])
        rows = graph.feed_forward(graph.add(rows, graph.linear(mixed, f"{scope}/linear_2")), layer)
        if heads := [head for within, head in alignment_heads if within == number]:
            aligned.append(graph.node("Gather", attention, graph.integers(*heads)))

    logits = graph.linear(graph.norm(graph.last(rows, 1), "decoder"), "decoder/embeddings")
    latest = graph.last(graph.node("Concat", *aligned, axis=0), 1)
    heard_at = graph.node("ReduceMean", latest, graph.integers(0))
    return graph.session(["embedded", "mask", *audio, *past], [logits, heard_at, *present], threads)
