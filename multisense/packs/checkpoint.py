"""Reads weights as NumPy arrays from safetensors and PyTorch files, without torch.

Most OPUS-MT repositories have only `pytorch_model.bin`, which is a pickle. It is read by an
unpickler that imports nothing: the few names that describe tensors map to the inert stand-ins
below, and any other name refuses the file.
"""

import pickle
import struct
import zipfile
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from multisense.errors import InputError

Array = NDArray[np.float32]
Checkpoint = dict[str, Callable[[], Array]]
"""A loader for each tensor, so that only one is in memory at full precision."""


def from_safetensors(path: Path) -> Checkpoint:
    def load(name: str) -> Array:
        # Opened anew each time: the pages of a mapping that stays open add up to the whole file.
        with safe_open(path, "numpy") as file:
            return np.asarray(file.get_tensor(name), np.float32)

    with safe_open(path, "numpy") as file:
        return {name: partial(load, name) for name in file.keys()}  # noqa: SIM118 (not a dict)


def from_pytorch(path: Path) -> Checkpoint:
    """Read a state dict in the zip format of PyTorch 1.6 and later, or in the one before it."""
    with path.open("rb") as file:
        is_zip = file.read(4) == b"PK\x03\x04"
    tensors, read = _open_zip(path) if is_zip else _open_legacy(path)

    def load(tensor: _Tensor) -> Array:
        dtype = np.dtype(tensor.storage.dtype)
        strides = [stride * dtype.itemsize for stride in tensor.strides]
        # NumPy refuses a view that reaches outside its buffer.
        view: NDArray[Any] = np.ndarray(
            tensor.shape, dtype, read(tensor.storage), tensor.offset * dtype.itemsize, strides
        )
        if view.size > tensor.storage.length:
            raise ValueError("a tensor is larger than its storage")
        return view.astype(np.float32, order="C")

    return {name: partial(load, tensor) for name, tensor in tensors.items()}


class _Storage(NamedTuple):
    dtype: str
    key: str
    length: int

    @property
    def size(self) -> int:
        return self.length * np.dtype(self.dtype).itemsize


class _Tensor(NamedTuple):
    storage: _Storage
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]


_Opened = tuple[dict[str, _Tensor], Callable[[_Storage], bytes]]


class _TensorUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda *fields: _Tensor(*fields[:4])
            case "torch._utils", "_rebuild_parameter":
                return lambda tensor, *_: tensor
            case "torch", "FloatStorage":
                return "<f4"
            case "torch", "HalfStorage":
                return "<f2"
            case "torch", "LongStorage":
                return "<i8"
        raise InputError(f"The model file asks to run {module}.{name}, so it is refused.")

    def persistent_load(self, pid: Any) -> _Storage:
        _, dtype, key, _, length, *_ = pid
        if dtype not in ("<f4", "<f2", "<i8"):  # An object array would be raw pointers.
            raise ValueError(f"unknown storage type {dtype!r}")
        return _Storage(dtype, key, length)


def _unpickle(file: IO[bytes]) -> Any:
    return _TensorUnpickler(file).load()


def _open_zip(path: Path) -> _Opened:
    def read(storage: _Storage) -> bytes:
        with zipfile.ZipFile(path) as archive:
            return archive.read(f"{top}/data/{storage.key}")

    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > path.stat().st_size:
            raise ValueError("PyTorch does not compress its files, but this one is compressed")
        top = archive.namelist()[0].partition("/")[0]
        with archive.open(f"{top}/data.pkl") as file:
            return _unpickle(file), read


def _open_legacy(path: Path) -> _Opened:
    """Five pickles (magic, version, platform, tensors, storage keys), then the counted storages."""

    def read(storage: _Storage) -> bytes:
        with path.open("rb") as file:
            file.seek(offsets[storage.key])
            return file.read(storage.size)

    with path.open("rb") as file:
        _, _, _, tensors, keys = (_unpickle(file) for _ in range(5))
        storages = {tensor.storage.key: tensor.storage for tensor in tensors.values()}
        offsets = {}
        for key in keys:
            if struct.unpack("<q", file.read(8))[0] != storages[key].length:
                raise ValueError("a storage has the wrong length")
            offsets[key] = file.tell()
            file.seek(storages[key].size, 1)
    return tensors, read
