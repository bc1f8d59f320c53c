"""Writes the first layers of Whisper's encoder as a small ONNX graph that takes any length."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from safetensors import safe_open

from multisense.pathways.cough.bursts import WINDOW

LAYERS = 2
_HEAD_WIDTH = 64
_RUNTIME = "com.microsoft"


def export_encoder(checkpoint: Path, target: Path, *, layers: int = LAYERS) -> None:
    """From a Whisper `model.safetensors`. The graph maps `mel` (frames by 80 bands) to `states`:
    the convolutions' output and each layer's, by half as many frames, by the model's width.
    """
    with safe_open(checkpoint, "numpy") as file:
        names = [name for name in file.keys() if name.startswith("model.encoder.")]  # noqa: SIM118
        weights = {name.removeprefix("model.encoder."): file.get_tensor(name) for name in names}
    graph = _Graph(weights)
    state = graph.convolve(graph.add("Unsqueeze", "mel", [0]), "conv1", stride=1)
    state = graph.convolve(state, "conv2", stride=2)
    states = [state]
    length = graph.add("Shape", state, start=1, end=2)
    positions = graph.add("Slice", weights["embed_positions.weight"][: WINDOW // 2], [0], length)
    state = graph.add("Add", state, positions)
    for layer in range(layers):
        state = graph.attend(state, f"layers.{layer}.self_attn")
        states.append(state := graph.feed_forward(state, f"layers.{layer}"))
    graph.nodes.append(helper.make_node("Concat", states, ["states"], axis=0))
    model = helper.make_model(
        helper.make_graph(
            graph.nodes,
            "whisper_front",
            [helper.make_tensor_value_info("mel", TensorProto.FLOAT, ["frames", 80])],
            [helper.make_tensor_value_info("states", TensorProto.FLOAT, [layers + 1, None, None])],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=8,
    )
    save_model(model, target)


class _Graph:
    def __init__(self, weights: dict[str, NDArray[np.float32]]) -> None:
        self.weights = weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | Sequence[int] | NDArray[Any], **more: Any) -> str:
        """Append a node and name its output. An input that is no name becomes a constant."""
        names = []
        for value in inputs:
            if not isinstance(value, str):
                constant = numpy_helper.from_array(np.asarray(value), f"c{len(self.constants)}")
                self.constants.append(constant)
                value = constant.name
            names.append(value)
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **more))
        return output

    def dense(self, state: str, name: str) -> str:
        weight = self.weights[f"{name}.weight"].T
        weight = weight.reshape(-1, weight.shape[-1])
        bias = self.weights.get(f"{name}.bias", np.zeros(weight.shape[1], np.float32))
        # Seven bits, because eight overflow the 16-bit sums of processors without VNNI.
        scale = np.abs(weight).max(axis=0) / 63
        rounded = np.round(weight / scale).astype(np.int8)
        return self.add("DynamicQuantizeMatMul", state, rounded, scale, "", bias, domain=_RUNTIME)

    def convolve(self, state: str, name: str, *, stride: int) -> str:
        padded = self.add("Pad", state, [0, 1, 0, 0, 1, 0])
        spans = ((0, -2), (1, -1), (2, WINDOW + 2))
        taps = [self.add("Slice", padded, [start], [end], [1], [stride]) for start, end in spans]
        return self.add(
            "Gelu", self.dense(self.add("Concat", *taps, axis=2), name), domain=_RUNTIME
        )

    def normalise(self, state: str, name: str) -> str:
        scale, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.add("LayerNormalization", state, scale, bias)

    def attend(self, state: str, name: str) -> str:
        normal = self.normalise(state, f"{name}_layer_norm")
        mixed = self.add(
            "MultiHeadAttention",
            *(self.dense(normal, f"{name}.{part}_proj") for part in "qkv"),
            num_heads=len(self.weights[f"{name}.q_proj.bias"]) // _HEAD_WIDTH,
            domain=_RUNTIME,
        )
        return self.add("Add", state, self.dense(mixed, f"{name}.out_proj"))

    def feed_forward(self, state: str, name: str) -> str:
        wide = self.dense(self.normalise(state, f"{name}.final_layer_norm"), f"{name}.fc1")
        narrow = self.dense(self.add("Gelu", wide, domain=_RUNTIME), f"{name}.fc2")
        return self.add("Add", state, narrow)
