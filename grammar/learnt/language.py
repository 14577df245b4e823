"""Which token usually follows which in some sentences: a small language model, with Kneser-Ney smoothing."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
from numpy.typing import NDArray

Tokens = tuple[int, ...]

_ORDER = 4  # tokens in a row that are counted. At 16 bits each, they make one integer
_BITS = 16
_DISCOUNT = 0.8  # taken off each count, and shared among what the shorter runs suggest
_UNSEEN = 0.1  # the count of a token that no sentence has


class LanguageModel:
    def __init__(self, sentences: Iterable[Tokens], end: int) -> None:
        """Every token must be below `end`, which stands for the edge of a sentence."""
        self._edge = edge = (end,) * (_ORDER - 1)
        tokens = np.fromiter(chain(edge, (end,), chain.from_iterable(each + edge for each in sentences)), np.uint64)
        windows = np.lib.stride_tricks.sliding_window_view(tokens, _ORDER)
        windows = windows[(windows[:, -2:] != end).any(axis=1)]  # the others lie between two sentences
        runs = windows @ np.array([1 << _BITS * place for place in reversed(range(_ORDER))], np.uint64)
        # A shorter run is counted once for each longer run that ends with it, however often that one was seen.
        self._counts: dict[int, tuple[NDArray[np.uint64], NDArray[np.intp]]] = {}
        for length in range(_ORDER, 0, -1):
            runs, counts = np.unique(runs & np.uint64(2 ** (_BITS * length) - 1), return_counts=True)
            self._counts[length] = runs, counts
        self._alone = np.full(end + 1, _UNSEEN, np.float32)
        self._alone[runs] += counts
        self._alone /= self._alone.sum()

    def following(self, text: Tokens) -> NDArray[np.float32]:
        """The probability of each token after this start of a sentence. The last is that of its end."""
        chances, before = self._alone.copy(), 0
        for length, token in enumerate(reversed((self._edge + text)[1 - _ORDER :]), 1):
            before |= token << _BITS * length
            runs, counts = self._counts[length + 1]
            first, last = np.searchsorted(runs, np.array([before, before + 2**_BITS], np.uint64))
            if first == last:
                break
            total = counts[first:last].sum()
            chances *= _DISCOUNT * (last - first) / total
            chances[runs[first:last] - np.uint64(before)] += (counts[first:last] - _DISCOUNT) / total
        return chances
