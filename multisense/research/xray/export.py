"""Trained networks to 8-bit ONNX files."""

import copy
import logging
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from onnxruntime import quantization
from torch import Tensor, nn

from multisense.pathways.xray.model import AGE_GROUPS
from multisense.research.xray.networks import Check, Probe, Reader

_CALIBRATION_FILMS = 256
# 7-bit weights: with 8, processors without VNNI overflow and give other scores.
_WEIGHTS = {"per_channel": True, "reduce_range": True}


class _ShippedReader(nn.Module):
    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, film: Tensor) -> Tensor:
        maps: Tensor = self.reader(film)[0]
        return maps[:, : len(AGE_GROUPS)]


class _ShippedCheck(nn.Module):
    """Adds the Mahalanobis distance from upright chests' features (Lee et al. 2018)."""

    def __init__(self, check: Check, features: Tensor) -> None:
        super().__init__()
        self.check = check
        variances, directions = torch.linalg.eigh(features.double().T.cov())
        # Directions in which the training films hardly vary would magnify rounding to 8 bits.
        spread = (variances + 0.05 * variances.mean()).sqrt()
        self.centre = nn.Buffer(features.mean(0))
        self.whitening = nn.Buffer((directions / spread).float())

    def forward(self, film: Tensor) -> tuple[Tensor, Tensor]:
        logits, features = self.check(film)
        whitened = (features - self.centre) @ self.whitening
        return logits.softmax(1), (whitened * whitened).mean(1).sqrt()


def export_locator(locator: nn.Module, pictures: Tensor, path: Path) -> None:
    _export(locator, ["masks", "facts"], pictures, path)


def export_reader(reader: Reader, films: Tensor, path: Path) -> None:
    _export(_ShippedReader(reader), ["maps"], films, path)


def export_check(check: Check, features: Tensor, films: Tensor, path: Path) -> None:
    _export(_ShippedCheck(check, features), ["poses", "distance"], films, path)


def export_probe(probe: Probe, films: Tensor, path: Path) -> None:
    """A transformer's activations range too widely for fixed scales, so each run finds its own."""
    with _unrounded(probe, ["maps"], films) as unrounded:
        quantization.quantize_dynamic(
            unrounded, path, ["MatMul"], nodes_to_exclude=["/head/Gemm_MatMul"], **_WEIGHTS
        )


class _Films(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, films: Tensor) -> None:
        self._films = iter(films[:: max(1, len(films) // _CALIBRATION_FILMS)])

    def get_next(self) -> dict[str, NDArray[np.float32]] | None:
        film = next(self._films, None)
        return None if film is None else {"film": film[None].float().numpy()}


def _export(network: nn.Module, outputs: Sequence[str], films: Tensor, path: Path) -> None:
    with _unrounded(network, outputs, films) as unrounded:
        quantization.quantize_static(
            unrounded,
            path,
            _Films(films),
            op_types_to_quantize=["Conv", "Relu", "MaxPool", "Add"],
            nodes_to_exclude=_outside_the_backbone(unrounded),
            activation_type=quantization.QuantType.QUInt8,
            **_WEIGHTS,
        )


@contextmanager
def _unrounded(network: nn.Module, outputs: Sequence[str], films: Tensor) -> Iterator[Path]:
    network = copy.deepcopy(network).cpu().eval()
    logging.disable(logging.WARNING)  # Both libraries advise at length on what is done here.
    try:
        with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
            path = Path(scratch) / "float.onnx"
            torch.onnx.export(
                network,
                (films[:1].float(),),
                path,
                input_names=["film"],
                output_names=outputs,
                opset_version=17,
                dynamo=False,
            )
            yield path
    finally:
        logging.disable(logging.NOTSET)


def _outside_the_backbone(path: Path) -> list[str]:
    import onnx

    stages = ("/early/", "/middle/", "/late/")
    names = (node.name for node in onnx.load(path).graph.node)
    return [name for name in names if not any(stage in name for stage in stages)]
