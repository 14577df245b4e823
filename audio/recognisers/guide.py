"""Favours, while a sound is being searched, the turns of phrase that are usual at the table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from audio.recognisers.graph import Floats
from audio.recognisers.language import LanguageModel
from audio.recognisers.tree import TokenIds

# Set on the development sets of benchmarks/talk. With more weight, the guide writes its own sentences over the sound.
_WEIGHT = 0.3
_NEUTRAL = -5.0  # the log-probability of a token that is neither helped nor held back
_LEAST = 2e-5  # the probability of any token, so that a word that no example has can still be heard
_STARTS, _GOES_ON = 0.05, 0.3  # the probability that a word of the shortlist starts, and that its phrase goes on


class Guide:
    def __init__(self, language: LanguageModel, phrases: Iterable[TokenIds], endings: Sequence[int]) -> None:
        """`phrases` is the shortlist, from each of its words on. The first of `endings` is the end of the text."""
        self._language, self._endings = language, list(endings)
        self._starts: set[int] = set()
        self._sequels: dict[int, set[int]] = defaultdict(set)
        for phrase in phrases:
            self._starts.update(phrase[:1])
            for token, following in pairwise(phrase):
                self._sequels[token].add(following)

    def bonus(self, text: TokenIds) -> Floats:
        """What to add to the log-probability of each token after this text."""
        start = max((place for place, token in enumerate(text, 1) if token in self._endings), default=0)
        sentence = text[start:]
        chances = self._language.following(sentence)
        for tokens, share in ((self._starts, _STARTS), (self._sequels[sentence[-1]] if sentence else (), _GOES_ON)):
            chances[list(tokens)] += share / max(len(tokens), 1)
        bonus: Floats = _WEIGHT * (np.log(chances + _LEAST) - _NEUTRAL)
        if start:  # or it would pay to say a usual sentence again and again
            bonus = np.minimum(bonus, 0)
        bonus[self._endings] = bonus[-1] if sentence else 0
        return bonus
