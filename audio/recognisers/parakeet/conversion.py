"""Turns the published checkpoint into an int8 model, a quarter of its size."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from audio.recognisers.weights import quantise, write_weights

KIND = "ParakeetSpec"

_VARIANCE_FLOOR = 1e-5
_KEPT_AS_FLOATS = ("encoder.subsampling.layers.", "decoder.embedding")


def convert_parakeet(source: Path, target: Path) -> None:
    """A weight keeps its published name, but for the last parts, which take the names that `Graph` looks for."""
    checkpoint = source / "model.safetensors"
    with safe_open(checkpoint, "numpy") as file:
        names = [name for name in file.keys() if not name.endswith("num_batches_tracked")]  # noqa: SIM118
    arrays: dict[str, Any] = {}
    for name in names:
        with safe_open(checkpoint, "numpy") as file:  # opened anew, or all that was read would stay in memory
            array = file.get_tensor(name)
        layer, part = name.rsplit(".", 1)
        if ".norm_" in layer:
            arrays[f"{layer}/layer_norm/{'gamma' if part == 'weight' else 'beta'}"] = array
        elif layer.endswith(".lstm"):
            part, gate = part.split("_", 1)
            arrays |= _stored(f"{layer}.{gate}", part, array)
        elif layer.startswith(_KEPT_AS_FLOATS) or layer.endswith("depthwise_conv"):
            arrays[f"{layer}/{part}"] = array
        else:
            arrays |= _stored(layer, part, array)
    for module in [name.removesuffix(".norm/running_var") for name in arrays if name.endswith("running_var")]:
        _fold_batch_norm(arrays, module)
    write_weights(target / "model.bin", arrays, KIND)
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _stored(layer: str, part: str, array: Any) -> dict[str, Any]:
    if part != "weight" or array.ndim == 1:
        return {f"{layer}/{part}": array}
    matrix, scales = quantise(array.reshape(len(array), -1))
    return {f"{layer}/weight": matrix, f"{layer}/weight_scale": scales}


def _fold_batch_norm(arrays: dict[str, Any], module: str) -> None:
    """Once a model is trained, its batch norm only scales and shifts, which the convolution before it can do."""
    parts = ("weight", "bias", "running_mean", "running_var")
    gain, shift, mean, variance = (arrays.pop(f"{module}.norm/{part}") for part in parts)
    gain = gain / np.sqrt(variance + _VARIANCE_FLOOR)
    arrays[f"{module}.depthwise_conv/weight"] = arrays[f"{module}.depthwise_conv/weight"] * gain[:, None, None]
    arrays[f"{module}.depthwise_conv/bias"] = shift - mean * gain
