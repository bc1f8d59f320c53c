"""A trained network to an 8-bit ONNX file that takes a recording of any length."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import torch
from onnxruntime import quantization
from torch import Tensor, nn

from multisense.media.spectrum import Floats
from multisense.research.lung.batches import FRAMES
from multisense.research.lung.network import Network

_CALIBRATION_SOUNDS = 48


class _Shipped(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, spectra: Tensor) -> tuple[Tensor, Tensor]:
        embedding, _, faults = self.network(spectra)
        return embedding, faults


class _Sounds(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, sounds: Sequence[Floats]) -> None:
        self._sounds = iter(sounds[:: max(1, len(sounds) // _CALIBRATION_SOUNDS)])

    def get_next(self) -> dict[str, Floats] | None:
        sound = next(self._sounds, None)
        return None if sound is None else {"spectra": sound[None, ..., :FRAMES]}


def export(network: Network, sounds: Sequence[Floats]) -> bytes:
    """The ONNX file's bytes. `sounds` are spectra, which set the range of each layer."""
    logging.disable(logging.WARNING)  # Both libraries advise at length on what is done here.
    try:
        with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
            exact, rounded = Path(scratch) / "float.onnx", Path(scratch) / "int8.onnx"
            torch.onnx.export(
                _Shipped(network).eval(),
                (torch.from_numpy(sounds[0][None]),),
                exact,
                input_names=["spectra"],
                output_names=["embedding", "faults"],
                dynamic_axes={"spectra": {3: "frames"}},
                opset_version=17,
                dynamo=False,
            )
            quantization.quantize_static(
                exact,
                rounded,
                _Sounds(sounds),
                nodes_to_quantize=_convolutional(exact),
                per_channel=True,
                activation_type=quantization.QuantType.QUInt8,
                # 7-bit weights: with 8, processors without VNNI overflow and give other scores.
                reduce_range=True,
            )
            return rounded.read_bytes()
    finally:
        logging.disable(logging.NOTSET)


def _convolutional(path: Path) -> list[str]:
    import onnx

    return [node.name for node in onnx.load(path).graph.node if "/stages/" in node.name]
