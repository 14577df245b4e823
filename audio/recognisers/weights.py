"""Reads single weights out of a CTranslate2 `model.bin`."""

import re
import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

_FORMAT_VERSION = 6
_TYPES = ("float32", "int8", "int16", "int32", "float16")


class Weights:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._places: dict[str, tuple[int, str, tuple[int, ...]]] = {}
        with path.open("rb") as file:
            version, kind = _number(file, "I"), _text(file)
            if (version, kind) != (_FORMAT_VERSION, "WhisperSpec"):
                raise ValueError(f"{path} is not a Whisper model in CTranslate2's format {_FORMAT_VERSION}")
            _number(file, "I")  # the revision
            for _ in range(_number(file, "I")):
                name = _text(file)
                shape = tuple(_number(file, "I") for _ in range(_number(file, "B")))
                dtype, size = _TYPES[_number(file, "B")], _number(file, "I")
                self._places[name] = (file.tell(), dtype, shape)
                file.seek(size, 1)
            for _ in range(_number(file, "I")):
                alias = _text(file)
                self._places[alias] = self._places[_text(file)]

    def __contains__(self, name: str) -> bool:
        return name in self._places

    def layers(self, side: str) -> int:
        return sum(bool(re.fullmatch(rf"{side}/layer_\d+/ffn/linear_0/weight", name)) for name in self._places)

    def shape(self, name: str) -> tuple[int, ...]:
        return self._places[name][2]

    def floats(self, name: str) -> NDArray[np.float32]:
        return self._read(name).astype(np.float32)

    def quantised(self, layer: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """A layer's matrix as bytes, and what each row was multiplied by."""
        weight = self._read(f"{layer}/weight")
        if weight.dtype == np.int8:
            return weight, self.floats(f"{layer}/weight_scale")
        return quantise(weight.astype(np.float32))

    def _read(self, name: str) -> NDArray[Any]:
        offset, dtype, shape = self._places[name]
        return np.fromfile(self._path, dtype, int(np.prod(shape)), offset=offset).reshape(shape)


def quantise(weight: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    peaks = np.abs(weight).max(axis=1)
    scale = (127 / np.where(peaks > 0, peaks, 127)).astype(np.float32)
    return np.rint(weight * scale[:, None]).astype(np.int8), scale


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
