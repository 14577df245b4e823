"""Parakeet's audio encoder, a FastConformer, as ONNX graphs. It gives one frame for each 80 ms of sound."""

from itertools import count, takewhile
from typing import Any

import numpy as np
from onnx import TensorProto

from audio.recognisers.features import standardised_log_mel
from audio.recognisers.graph import Floats, Graph
from audio.recognisers.weights import Weights
from audio.samples import Samples

_BANDS = 128


class Conformer:
    def __init__(self, weights: Weights, threads: int) -> None:
        names = (f"encoder.layers.{number}" for number in count())
        layers = list(takewhile(lambda name: f"{name}.self_attn/bias_u" in weights, names))
        self._heads, size = weights.shape(f"{layers[0]}.self_attn/bias_u")
        self._rates = 10_000 ** -np.linspace(0, 1, self._heads * size // 2, endpoint=False)
        self._subsampling = _subsampling(weights).session(threads)
        # A graph holds its weights twice while it loads, so the model is loaded as two halves.
        half = len(layers) // 2
        self._halves = [_layers(weights, part).session(threads) for part in (layers[:half], layers[half:])]

    def encode(self, samples: Samples) -> Floats:
        flow = self._subsampling.run(None, {"mel": standardised_log_mel(samples, _BANDS)[None, None]})[0]
        places = np.arange(len(flow))
        # Attention sees how far apart two frames are. `distances` has a row for each gap, and `gaps` picks the rows.
        angles = np.arange(len(flow) - 1, -len(flow), -1)[:, None] * self._rates
        distances = np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(len(angles), -1).astype(np.float32)
        gaps = np.tile(len(flow) - 1 - places[:, None] + places, (self._heads, 1, 1))
        for half in self._halves:
            flow = half.run(None, {"flow": flow, "distances": distances, "gaps": gaps})[0]
        return np.asarray(flow)


def _subsampling(weights: Weights) -> Graph:
    graph = Graph(weights)
    flow = graph.input("mel", 4)
    halving: dict[str, Any] = {"strides": [2, 2], "pads": [1, 1, 1, 1]}
    channels = weights.shape("encoder.subsampling.layers.0/weight")[0]
    flow = graph.add("Relu", _convolved(graph, weights, flow, "encoder.subsampling.layers.0", **halving))
    for number in (2, 5):
        flow = _convolved(graph, weights, flow, f"encoder.subsampling.layers.{number}", group=channels, **halving)
        flow = graph.add("Relu", _convolved(graph, weights, flow, f"encoder.subsampling.layers.{number + 1}"))
    flow = graph.add("Reshape", graph.add("Transpose", flow, perm=[2, 0, 1, 3]), graph.constant([0, -1], np.int64))
    graph.output(graph.linear(flow, "encoder.subsampling.linear"), "subsampled")
    return graph


def _layers(weights: Weights, layers: list[str]) -> Graph:
    graph = Graph(weights)
    flow, distances = graph.input("flow", 2), graph.input("distances", 2)
    gaps = graph.input("gaps", 3, TensorProto.INT64)
    for at in layers:
        flow = _half_feed_forward(graph, flow, at, 1)
        normed = graph.norm(flow, f"{at}.norm_self_att")
        flow = graph.add("Add", flow, _attention(graph, weights, normed, distances, gaps, f"{at}.self_attn"))
        flow = graph.add("Add", flow, _convolution(graph, weights, graph.norm(flow, f"{at}.norm_conv"), f"{at}.conv"))
        flow = graph.norm(_half_feed_forward(graph, flow, at, 2), f"{at}.norm_out")
    graph.output(flow, "encoded")
    return graph


def _half_feed_forward(graph: Graph, flow: str, layer: str, number: int) -> str:
    at = f"{layer}.feed_forward{number}"
    hidden = _swish(graph, graph.linear(graph.norm(flow, f"{layer}.norm_feed_forward{number}"), f"{at}.linear1"))
    change = graph.add("Mul", graph.linear(hidden, f"{at}.linear2"), graph.constant(0.5, np.float32))
    return graph.add("Add", flow, change)


def _attention(graph: Graph, weights: Weights, flow: str, distances: str, gaps: str, at: str) -> str:
    size = weights.shape(f"{at}/bias_u")[1]

    def by_head(source: str, projection: str, order: list[int]) -> str:
        split = graph.add(
            "Reshape", graph.linear(source, f"{at}.{projection}"), graph.constant([0, -1, size], np.int64)
        )
        return graph.add("Transpose", split, perm=order)

    queries = by_head(flow, "q_proj", [1, 0, 2])
    for_content, for_place = (
        graph.add("Add", queries, graph.constant(weights.floats(f"{at}/bias_{name}")[:, None])) for name in "uv"
    )
    content = graph.add("MatMul", for_content, by_head(flow, "k_proj", [1, 2, 0]))
    place = graph.add("MatMul", for_place, by_head(distances, "relative_k_proj", [1, 2, 0]))
    scores = graph.add("Add", content, graph.add("GatherElements", place, gaps, axis=2))
    shares = graph.add("Softmax", graph.add("Mul", scores, graph.constant(size**-0.5, np.float32)))
    mixed = graph.add("Transpose", graph.add("MatMul", shares, by_head(flow, "v_proj", [1, 0, 2])), perm=[1, 0, 2])
    return graph.linear(graph.add("Reshape", mixed, graph.constant([0, -1], np.int64)), f"{at}.o_proj")


def _convolution(graph: Graph, weights: Weights, flow: str, at: str) -> str:
    width, _, span = weights.shape(f"{at}.depthwise_conv/weight")
    doubled = graph.linear(flow, f"{at}.pointwise_conv1")
    values, gates = graph.columns(doubled, 0, width), graph.columns(doubled, width, 2 * width)
    gated, first = graph.add("Mul", values, graph.add("Sigmoid", gates)), graph.constant([0], np.int64)
    in_time = graph.add("Unsqueeze", graph.add("Transpose", gated), first)
    in_time = _convolved(graph, weights, in_time, f"{at}.depthwise_conv", group=width, pads=[span // 2] * 2)
    flow = _swish(graph, graph.add("Transpose", graph.add("Squeeze", in_time, first)))
    return graph.linear(flow, f"{at}.pointwise_conv2")


def _convolved(graph: Graph, weights: Weights, flow: str, at: str, **attributes: Any) -> str:
    kernel = (graph.constant(weights.floats(f"{at}/{part}")) for part in ("weight", "bias"))
    return graph.add("Conv", flow, *kernel, **attributes)


def _swish(graph: Graph, flow: str) -> str:
    return graph.add("Mul", flow, graph.add("Sigmoid", flow))
