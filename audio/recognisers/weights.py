"""Writes a CTranslate2 `model.bin`, and reads single weights out of one."""

import re
import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

_FORMAT_VERSION, _WHISPER, _REVISION = 6, "WhisperSpec", 3
_TYPES = ("float32", "int8", "int16", "int32", "float16")


class Weights:
    def __init__(self, path: Path, kind: str = _WHISPER) -> None:
        self._path = path
        self._places: dict[str, tuple[int, str, tuple[int, ...]]] = {}
        with path.open("rb") as file:
            if (_number(file, "I"), _text(file)) != (_FORMAT_VERSION, kind):
                raise ValueError(f"{path} is not a {kind} in CTranslate2's format {_FORMAT_VERSION}")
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

    def names(self) -> list[str]:
        return list(self._places)

    def layers(self, side: str) -> int:
        return sum(bool(re.fullmatch(rf"{side}/layer_\d+/ffn/linear_0/weight", name)) for name in self._places)

    def shape(self, name: str) -> tuple[int, ...]:
        return self._places[name][2]

    def floats(self, name: str) -> NDArray[np.float32]:
        return self.stored(name).astype(np.float32)

    def quantised(self, layer: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """A layer's matrix as bytes, and what each row was multiplied by."""
        weight = self.stored(f"{layer}/weight")
        if weight.dtype == np.int8:
            return weight, self.floats(f"{layer}/weight_scale")
        return quantise(weight.astype(np.float32))

    def stored(self, name: str) -> NDArray[Any]:
        offset, dtype, shape = self._places[name]
        return np.fromfile(self._path, dtype, int(np.prod(shape)), offset=offset).reshape(shape)


def write_weights(path: Path, arrays: dict[str, NDArray[Any]], kind: str = _WHISPER) -> None:
    """An array that has several names is stored under the first, and the others become its aliases."""
    names = sorted(arrays)
    first = {id(arrays[name]): name for name in reversed(names)}
    aliases = {name: first[id(arrays[name])] for name in names if arrays[name].ndim and first[id(arrays[name])] != name}
    with path.open("wb") as file:
        file.write(struct.pack("<I", _FORMAT_VERSION) + _packed(kind))
        file.write(struct.pack("<II", _REVISION, len(names) - len(aliases)))
        for name, array in ((name, arrays[name]) for name in names if name not in aliases):
            layout = (array.ndim, *array.shape, _TYPES.index(array.dtype.name), array.nbytes)
            file.write(_packed(name) + struct.pack(f"<B{array.ndim}IBI", *layout) + array.tobytes())
        file.write(struct.pack("<I", len(aliases)))
        file.writelines(_packed(alias) + _packed(name) for alias, name in aliases.items())


def quantise(weight: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    peaks = np.abs(weight).max(axis=1)
    scale = (127 / np.where(peaks > 0, peaks, 127)).astype(np.float32)
    return np.rint(weight * scale[:, None]).astype(np.int8), scale


def _packed(text: str) -> bytes:
    return struct.pack("<H", len(text) + 1) + text.encode("ascii") + b"\0"


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
