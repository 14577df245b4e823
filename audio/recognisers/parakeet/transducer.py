"""The exact probability of a text given a sound, under a token-and-duration transducer.

At each frame the model writes a token or a blank, and then skips from 0 to 4 frames. A text's probability is the sum
over all the ways of writing it. Texts with a common beginning share that part of the sum.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from audio.recognisers.graph import Floats, Graph
from audio.recognisers.tree import TokenIds
from audio.recognisers.weights import Weights

_SKIPS = 5
_LSTM_LAYERS = 2
_NEGLIGIBLE = 14.0  # log-probability under the likeliest frame at which a text may have been finished


@dataclass(frozen=True)
class Prefix:
    """What is known once some tokens have been written. Scores are log-probabilities."""

    memory: Floats  # the state of the network that reads the text
    first: int  # the frame that the first row of the next three is about
    reached: Floats  # for each frame: these tokens and no others were written before it
    tokens: Floats  # for each frame: what is written there
    skips: Floats  # for each frame: how far the model then goes
    ended: float  # the sound ends with no further token

    def following(self) -> Floats:
        """For each token, a close bound on the score of the texts that go on with it."""
        return np.asarray((self.reached[:, None] + self.tokens[:, :-1]).max(axis=0, initial=-np.inf))


class Transducer:
    def __init__(self, weights: Weights, threads: int) -> None:
        self._embeddings = weights.floats("decoder.embedding/weight")
        self._project, self._read, self._join = (
            build(weights).session(threads) for build in (_projection, _reading, _joint)
        )
        self._frames = self._embeddings[:0]
        self.prefixes: dict[TokenIds, Prefix] = {}

    def start(self, encoded: Floats) -> None:
        self._frames = self._project.run(None, {"encoded": encoded})[0]
        arrivals = np.full(len(encoded) + _SKIPS, -np.inf)
        arrivals[0] = 0
        blank, memory = len(self._embeddings) - 1, np.zeros((2 * _LSTM_LAYERS, self._frames.shape[1]), np.float32)
        self.prefixes = {(): self._written([blank], [memory], [arrivals])[0]}

    def arrivals(self, text: TokenIds) -> Floats:
        """For each frame, the score of landing on it straight after the last token. The rest must have been grown."""
        before = self.prefixes[text[:-1]]
        written = (before.reached + before.tokens[:, text[-1]])[:, None] + before.skips
        landings = np.full((_SKIPS, len(self._frames) + _SKIPS), -np.inf, np.float32)
        for skip in range(_SKIPS):
            landings[skip, before.first + skip : before.first + skip + len(written)] = written[:, skip]
        return np.asarray(np.logaddexp.reduce(landings))

    def grow(self, texts: Iterable[TokenIds]) -> None:
        """Each text must be one token longer than one that has been grown."""
        if new := [text for text in dict.fromkeys(texts) if text not in self.prefixes]:
            memories = [self.prefixes[text[:-1]].memory for text in new]
            grown = self._written([text[-1] for text in new], memories, [self.arrivals(text) for text in new])
            self.prefixes.update(zip(new, grown, strict=True))

    def _written(self, tokens: list[int], memories: list[Floats], arrivals: list[Floats]) -> list[Prefix]:
        read, memory = self._read.run(None, {"embedded": self._embeddings[tokens], "memory": np.stack(memories, 1)})
        prefixes = []
        for number, landed in enumerate(arrivals):
            first = min(int(np.argmax(landed >= landed.max() - _NEGLIGIBLE)), len(self._frames) - 1)
            written, skips = self._join.run(None, {"frames": self._frames[first:], "read": read[number]})
            reached = landed[first:].copy()
            for frame, blank in enumerate(written[:, -1:] + skips[:, 1:]):  # a blank always moves on
                ahead = reached[frame + 1 : frame + _SKIPS]
                np.logaddexp(ahead, reached[frame] + blank, out=ahead)
            ended = float(np.logaddexp.reduce(reached[len(written) :]))
            prefixes.append(Prefix(memory[:, number], first, reached[: len(written)], written, skips, ended))
        return prefixes


def _projection(weights: Weights) -> Graph:
    graph = Graph(weights)
    graph.output(graph.linear(graph.input("encoded", 2), "encoder_projector"), "frames")
    return graph


def _reading(weights: Weights) -> Graph:
    """One step of the LSTM, for several texts at once. Its memory is each layer's output and cell, in turn."""
    graph = Graph(weights)
    flow, memory, kept = graph.input("embedded", 2), graph.input("memory", 3), []
    width = weights.shape("decoder.embedding/weight")[1]
    for layer in range(_LSTM_LAYERS):
        output, cell = (graph.add("Gather", memory, graph.constant(2 * layer + part, np.int64)) for part in (0, 1))
        fed = graph.linear(flow, f"decoder.lstm.ih_l{layer}"), graph.linear(output, f"decoder.lstm.hh_l{layer}")
        gates = graph.add("Add", *fed)
        admit, keep, news, show = (
            graph.add(squash, graph.columns(gates, part * width, (part + 1) * width))
            for part, squash in enumerate(("Sigmoid", "Sigmoid", "Tanh", "Sigmoid"))
        )
        cell = graph.add("Add", graph.add("Mul", keep, cell), graph.add("Mul", admit, news))
        flow = graph.add("Mul", show, graph.add("Tanh", cell))
        kept += [graph.add("Unsqueeze", part, graph.constant([0], np.int64)) for part in (flow, cell)]
    graph.output(graph.linear(flow, "decoder.decoder_projector"), "read")
    graph.output(graph.add("Concat", *kept, axis=0), "kept")
    return graph


def _joint(weights: Weights) -> Graph:
    graph = Graph(weights)
    joined = graph.add("Relu", graph.add("Add", graph.input("frames", 2), graph.input("read", 1)))
    scores, size = graph.linear(joined, "joint.head"), weights.shape("joint.head/weight")[0]
    graph.output(graph.add("LogSoftmax", graph.columns(scores, 0, size - _SKIPS)), "tokens")
    graph.output(graph.add("LogSoftmax", graph.columns(scores, size - _SKIPS, size)), "skips")
    return graph
