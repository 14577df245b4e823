"""Whisper's text decoder as an ONNX graph that takes a tree of tokens.

CTranslate2 decodes one text at a time, and projects the sound anew for each text that it scores. Checking a shortlist
needs dozens of texts for one sound. Here a mask says which earlier tokens each token follows, so that texts share the
sound and their common beginnings, and a whole shortlist is one pass over the weights. Those are read from the same
`model.bin` as the encoder's.
"""

from collections.abc import Sequence

import numpy as np
from onnx import TensorProto

from audio.recognisers.encoder import Encoded
from audio.recognisers.graph import HEAD_SIZE, Floats, Graph
from audio.recognisers.weights import Weights


class Decoder:
    def __init__(self, weights: Weights, threads: int) -> None:
        # A graph takes three times its size while it loads, so the largest comes first, when little else is held.
        self._step = _step(weights).session(threads)
        self._embeddings, self._scales = weights.quantised("decoder/embeddings")
        self._positions = weights.floats("decoder/position_encodings/encodings")
        self._heads = self._embeddings.shape[1] // HEAD_SIZE
        self._layers = weights.layers("decoder")
        self._project = _projection(weights).session(threads)

    def start(self, encoded: Encoded) -> dict[str, Floats]:
        """The state before any token."""
        names = [output.name for output in self._project.get_outputs()]
        state = dict(zip(names, self._project.run(names, {"encoded": encoded.frames}), strict=True))
        nothing = np.zeros((self._heads, 0, HEAD_SIZE), np.float32)
        state["sound_bias"] = encoded.bias
        return state | {f"past_{part}{layer}": nothing for layer in range(self._layers) for part in "kv"}

    def extend(
        self, state: dict[str, Floats], tokens: list[int], depths: list[int], mask: Floats, rows: Sequence[int]
    ) -> Floats:
        """Adds tokens to `state`. For those at `rows`, gives the log-probability of each token that may come next.

        `mask` has a row for each new token and a column for every token so far: 0 for itself and those it follows,
        minus infinity for the rest.
        """
        embedded = self._embeddings[tokens] / self._scales[tokens, None] + self._positions[depths]
        inputs = {"embedded": embedded, "mask": mask, "rows": np.array(rows, np.int64)}
        *pasts, following = self._step.run(None, state | inputs)
        state.update(zip((name for name in list(state) if name.startswith("past")), pasts, strict=True))
        return np.asarray(following)


def _projection(weights: Weights) -> Graph:
    graph = Graph(weights)
    encoded = graph.input("encoded", 2)
    for layer in range(weights.layers("decoder")):
        keys, values = graph.split(graph.linear(encoded, f"decoder/layer_{layer}/attention/linear_1"), 2)
        graph.output(graph.add("Transpose", keys, perm=[0, 2, 1]), f"sound_k{layer}")
        graph.output(values, f"sound_v{layer}")
    return graph


def _step(weights: Weights) -> Graph:
    graph = Graph(weights)
    flow, mask, bias = graph.input("embedded", 2), graph.input("mask", 2), graph.input("sound_bias", 1)
    for layer in range(weights.layers("decoder")):
        at = f"decoder/layer_{layer}/self_attention"
        queries, *new = graph.split(graph.linear(graph.norm(flow, at), f"{at}/linear_0"), 3)
        keys, values = (
            graph.output(graph.add("Concat", graph.input(f"past_{part}{layer}", 3), own, axis=1), f"{part}{layer}")
            for part, own in zip("kv", new, strict=True)
        )
        mixed = graph.attend(queries, graph.add("Transpose", keys, perm=[0, 2, 1]), values, mask)
        flow = graph.add("Add", flow, graph.linear(mixed, f"{at}/linear_1"))

        at = f"decoder/layer_{layer}/attention"
        (queries,) = graph.split(graph.linear(graph.norm(flow, at), f"{at}/linear_0"), 1)
        mixed = graph.attend(queries, graph.input(f"sound_k{layer}", 3), graph.input(f"sound_v{layer}", 3), bias)
        flow = graph.add("Add", flow, graph.linear(mixed, f"{at}/linear_2"))
        flow = graph.feed_forward(flow, f"decoder/layer_{layer}/ffn")
    flow = graph.add("Gather", flow, graph.input("rows", 1, TensorProto.INT64))
    logits = graph.linear(graph.norm(flow, "decoder"), "decoder/projection")
    graph.output(graph.add("LogSoftmax", logits), "following")
    return graph
