"""The parts of a transformer as ONNX nodes over int8 weights."""

from enum import StrEnum, auto
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from multisense.packs.weights import Weights
from multisense.pathways.runtime import open_network

_CONTRIB = "com.microsoft"
_BLOCK = 128
_Matrix = NDArray[np.integer]


class Kernel(StrEnum):
    """A way to multiply by the weights. Which is quicker depends on the processor."""

    WHOLE_ROWS = auto()
    BLOCKS = auto()


class Graph:
    """Collects nodes. Methods take and return the names of values; rows are [1, row, feature]."""

    def __init__(self, weights: Weights, kernel: Kernel) -> None:
        self.weights = weights
        self._kernel = kernel
        self._heads = int(weights["decoder/num_heads"])
        self._width = len(weights["decoder/layer_norm/gamma"])
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []
        self._matrices: dict[str, _Matrix] = {}

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"node_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, values: Any) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def add(self, left: str, right: str) -> str:
        return self.node("Add", left, right)

    def last(self, values: str, axis: int) -> str:
        return self.node("Gather", values, self.integers(-1), axis=axis)

    def norm(self, rows: str, scope: str) -> str:
        scale, shift = (self.weights[f"{scope}/layer_norm/{n}"] for n in ("gamma", "beta"))
        return self.node("LayerNormalization", rows, self.constant(scale), self.constant(shift))

    def convolve(self, channels: str, scope: str, stride: int) -> str:
        kernel = self.weights[f"{scope}/weight"]
        if f"{scope}/weight_scale" in self.weights:
            kernel = kernel / self.weights[f"{scope}/weight_scale"][:, None, None]
        given = channels, self.constant(kernel), self.constant(self.weights[f"{scope}/bias"])
        return self.node("Gelu", self.node("Conv", *given, pads=[1, 1], strides=[stride]))

    def linear(self, rows: str, scope: str) -> str:
        matrix = self.weights[f"{scope}/weight"]
        if matrix.dtype != np.int8:
            raise ValueError("the weights are not int8")
        biased = f"{scope}/bias" in self.weights
        bias = self.weights[f"{scope}/bias"] if biased else np.zeros(len(matrix), np.float32)
        scales = 1 / self.weights[f"{scope}/weight_scale"]
        multiply = self._in_blocks if self._kernel is Kernel.BLOCKS else self._in_whole_rows
        return multiply(rows, matrix, scales, self.constant(bias))

    def feed_forward(self, rows: str, layer: str) -> str:
        scope = f"{layer}/ffn"
        wide = self.node("Gelu", self.linear(self.norm(rows, scope), f"{scope}/linear_0"))
        return self.add(rows, self.linear(wide, f"{scope}/linear_1"))

    def attend_all(self, fused: str) -> str:
        """Attention among all rows, by a kernel that never holds the whole table of it."""
        parts = self._parts(self.node("Reshape", fused, self.integers(1, -1, 3, self._width)), 3, 2)
        return self.node("MultiHeadAttention", *parts, domain=_CONTRIB, num_heads=self._heads)

    def heads(self, fused: str, parts: int) -> list[str]:
        """Cuts fused projections apart, each to [head, row, feature]."""
        shape = self.integers(-1, parts, self._heads, self._width // self._heads)
        stacked = self.node("Transpose", self.node("Reshape", fused, shape), perm=[1, 2, 0, 3])
        return self._parts(stacked, parts, 0)

    def attend(self, query: str, keys: str, values: str, mask: str = "") -> tuple[str, str]:
        """Returns the attended rows, and the attention as [head, row, key]."""
        # With the product's own `alpha`, one row would miss the quick matrix-by-vector kernel.
        scale = self.constant(np.float32((self._width // self._heads) ** -0.5))
        query = self.node("Mul", query, scale)
        scores = self.node("FusedMatMul", query, keys, domain=_CONTRIB, transB=1)
        attention = self.node("Softmax", self.add(scores, mask) if mask else scores)
        mixed = self.node("Transpose", self.node("MatMul", attention, values), perm=[1, 0, 2])
        return self.node("Reshape", mixed, self.integers(1, -1, self._width)), attention

    def session(
        self, inputs: list[str], outputs: list[str], threads: int, *, keep_memory: bool = False
    ) -> Any:
        def declare(names: list[str]) -> list[Any]:
            return [helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in names]

        graph = helper.make_graph(
            self._nodes, "whisper", declare(inputs), declare(outputs), self._constants
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        options = onnxruntime.SessionOptions()
        options.enable_mem_pattern = False
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        matrices = [onnxruntime.OrtValue.ortvalue_from_numpy(m) for m in self._matrices.values()]
        options.add_external_initializers(list(self._matrices), matrices)
        return open_network(
            model.SerializeToString(), threads=threads, keep_memory=keep_memory, options=options
        )

    def _parts(self, values: str, count: int, axis: int) -> list[str]:
        indices = (self.constant(np.int64(n)) for n in range(count))
        return [self.node("Gather", values, index, axis=axis) for index in indices]

    def _matrix(self, values: _Matrix) -> str:
        """Handed to the session beside the graph, which saves two copies."""
        name = f"matrix_{len(self._matrices)}"
        self._matrices[name] = np.ascontiguousarray(values)
        kind = helper.np_dtype_to_tensor_dtype(values.dtype)
        declared = TensorProto(name=name, data_type=kind, dims=values.shape)
        declared.data_location = TensorProto.EXTERNAL
        declared.external_data.add(key="location", value="memory")
        self._constants.append(declared)
        return name

    def _in_whole_rows(self, rows: str, matrix: NDArray[np.int8], scales: Any, bias: str) -> str:
        # Seven bits, because eight overflow the 16-bit sums of processors without VNNI.
        halved = (matrix >> 1) + (matrix >> 1 & matrix & 1)  # Ties go to the even one.
        # This kernel quantises all rows by one scale, so each is first brought to the same peak.
        peaks = self.node("ReduceMax", self.node("Abs", rows), self.integers(-1))
        peaks = self.add(peaks, self.constant(np.float32(1e-12)))
        product = self.node(
            "DynamicQuantizeMatMul",
            *(self.node("Div", rows, peaks), self._matrix(halved.T)),
            *(self.constant(2 * scales), self.constant(np.int8(0))),
            domain=_CONTRIB,
        )
        return self.add(self.node("Mul", product, peaks), bias)

    def _in_blocks(self, rows: str, matrix: NDArray[np.int8], scales: Any, bias: str) -> str:
        outputs, inputs = matrix.shape
        unsigned = matrix.view(np.uint8) ^ np.uint8(0x80)  # The same integers, around 128.
        blocks = self._matrix(unsigned.reshape(outputs, -1, _BLOCK))
        return self.node(
            "MatMulNBits",
            *(rows, blocks, self.constant(np.repeat(scales, inputs // _BLOCK))),
            *("", "", bias),  # No zero points of its own, and no groups.
            domain=_CONTRIB,
            K=inputs,
            N=outputs,
            bits=8,
            block_size=_BLOCK,
            accuracy_level=4,  # Multiply in int8.
        )
