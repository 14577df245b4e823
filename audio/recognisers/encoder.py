"""Whisper's audio encoder as an ONNX graph that skips most of the silence.

Whisper expects 30 s, and hears worse in a shorter window: it uses the silent frames after the speech as scratch space.
They are much alike, though, so one in every few stands for the rest, and attention counts it that many times. A short
reply then takes 170 frames rather than 1,500, for nearly the same result.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from audio.recognisers.features import HOP, log_mel
from audio.recognisers.graph import Floats, Graph
from audio.recognisers.weights import Weights
from audio.samples import RATE, Samples

_FRAME = 2 * HOP  # samples
_MARGIN = 10  # frames after the sound that are all kept
_PADDING = 3  # frames beyond those, so that the first of them is pure silence to the convolutions
# By the model's width. A few silent frames draw most of the attention, and a stride must keep their share.
_STRIDES = {512: 11, 768: 21}
# Other models get every frame of a shorter window. Under 8 s, their texts start to repeat.
_SHORT_WINDOW, _SPARE = 10 * RATE // _FRAME, 4 * RATE // _FRAME


@dataclass(frozen=True)
class Encoded:
    frames: Floats  # shaped (frames, width)
    bias: Floats  # for attention: the logarithm of how many frames each stands for


class Encoder:
    def __init__(self, weights: Weights, threads: int) -> None:
        self._positions = weights.floats("encoder/position_encodings/encodings")
        width, self._bands, _ = weights.shape("encoder/conv1/weight")
        self._stride = _STRIDES.get(width)
        self._session = _layers(weights).session(threads)

    def encode(self, samples: Samples) -> Encoded:
        sounding = len(samples) // _FRAME + _MARGIN
        silent = self._silent_places(sounding)
        places = np.concatenate([np.arange(sounding), silent])
        bias = np.log(np.where(places < sounding, 1, self._stride or 1), dtype=np.float32)
        inputs = {
            "mel": log_mel(samples, (sounding + _PADDING) * _FRAME / RATE, self._bands),
            "sources": np.minimum(places, sounding),
            "positions": self._positions[places],
            "bias": bias,
        }
        return Encoded(self._session.run(None, inputs)[0], bias)

    def nothing(self) -> Encoded:
        """No sound, not even silence: with it the decoder is a mere language model."""
        # A frame of zeros would have no scale to be quantised on.
        return Encoded(np.full_like(self._positions[:1], 1e-6), np.zeros(1, np.float32))

    def _silent_places(self, sounding: int) -> NDArray[np.int64]:
        if self._stride is None:
            return np.arange(sounding, max(_SHORT_WINDOW, sounding + _SPARE))
        # Counted from the end, so that they are the same whatever the length of the sound.
        return np.arange(len(self._positions) - 1 - self._stride // 2, sounding - 1, -self._stride)


def _layers(weights: Weights) -> Graph:
    graph = Graph(weights)
    flow, bias = graph.input("mel", 3), graph.input("bias", 1)
    for name, stride in (("conv1", 1), ("conv2", 2)):
        kernel = (graph.constant(weights.floats(f"encoder/{name}/{part}")) for part in ("weight", "bias"))
        flow = graph.add("Gelu", graph.add("Conv", flow, *kernel, pads=[1, 1], strides=[stride]))
    flow = graph.add("Transpose", graph.add("Squeeze", flow, graph.constant([0], np.int64)))
    flow = graph.add("Gather", flow, graph.input("sources", 1, TensorProto.INT64))
    flow = graph.add("Add", flow, graph.input("positions", 2))
    for layer in range(weights.layers("encoder")):
        at = f"encoder/layer_{layer}/self_attention"
        queries, keys, values = graph.split(graph.linear(graph.norm(flow, at), f"{at}/linear_0"), 3)
        mixed = graph.attend(queries, graph.add("Transpose", keys, perm=[0, 2, 1]), values, bias)
        flow = graph.add("Add", flow, graph.linear(mixed, f"{at}/linear_1"))
        flow = graph.feed_forward(flow, f"encoder/layer_{layer}/ffn")
    graph.output(graph.norm(flow, "encoder"), "encoded")
    return graph
