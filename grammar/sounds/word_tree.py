"""Finds the words that may start at some place in a string of sounds, even where a sound or two was misheard."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from grammar.sounds.confusion import gap_cost, swap_cost
from grammar.sounds.phonemes import VOWELS, word_sounds, words_of

_LIAISONS = {"s": "z", "x": "z", "z": "z", "t": "t", "d": "t", "n": "n"}  # a last letter, and its sound before a vowel
_LIAISON, _DOUBLED = 0.15, 0.1  # what they cost, where a plain substitution costs 1
_LONG = 5  # sounds
# Words that are not said in a sentence as they are alone.
_IN_A_SENTENCE = {"y": ["i"], "ben": ["bẽ", "ben"], "six": ["sis", "si"], "dix": ["dis", "di"], "tous": ["tu", "tus"]}


def ways_to_say(word: str) -> list[str]:
    """Unlike `phonemes`, it keeps a mute e, since the next word is not known."""
    return _IN_A_SENTENCE.get(word) or [sound.replace("ə", "ø") for sound in word_sounds(word)[:2]]


class WordTree:
    def __init__(self, texts: Iterable[str]) -> None:
        """A text may have several words, as « Clé Nord » has."""
        self._texts: dict[str, list[str]] = defaultdict(list)
        self._with_liaison: dict[str, list[str]] = defaultdict(list)
        for text in texts:
            *first, last = words_of(text) or [""]
            for ending in filter(None, ways_to_say(last)):
                sound = "".join(ways_to_say(word)[0] for word in first) + ending
                self._texts[sound].append(text)
                if last != "et" and not sound.endswith(liaison := _LIAISONS.get(last[-1], "")):
                    self._with_liaison[sound + liaison].append(text)
        self._branches: dict[str, str] = {}  # the sounds that may follow each beginning
        for sound in (*self._texts, *self._with_liaison):
            for place, following in enumerate(sound):
                if following not in (known := self._branches.get(sound[:place], "")):
                    self._branches[sound[:place]] = known + following

    def starting_at(self, heard: str, start: int) -> Iterator[tuple[str, int, float]]:
        """Each text, with where it ends and what its differences from the sounds cost."""
        for (sound, end), cost in self._paths(heard, start).items():
            if end > start:
                yield from ((text, end, cost) for text in self._texts.get(sound, ()))
                if end < len(heard) and heard[end] in f"{VOWELS}jw":
                    yield from ((text, end, cost + _LIAISON) for text in self._with_liaison.get(sound, ()))

    def _paths(self, heard: str, start: int) -> dict[tuple[str, int], float]:
        """The least cost of each beginning of a text, by how far it goes in the sounds."""
        costs: dict[tuple[str, int], float] = {}
        waiting = [("", start, 0.0)]
        while waiting:
            sound, end, cost = waiting.pop()
            if costs.get((sound, end), cost + 1) <= cost:
                continue
            costs[sound, end] = cost
            left, here, before = _allowance(len(sound)) - cost, heard[end : end + 1], heard[end - 1 : end]
            for following in self._branches.get(sound, ""):
                if here and (step := swap_cost(here, following)) <= left:
                    waiting.append((sound + following, end + 1, cost + step))
                is_shared = not sound and following == before and following not in VOWELS  # « par route »
                if (step := _DOUBLED if is_shared else gap_cost(following)) <= left:
                    waiting.append((sound + following, end, cost + step))
            is_doubled = here == before and here not in VOWELS
            if sound and here and (step := _DOUBLED if is_doubled else gap_cost(here)) <= left:
                waiting.append((sound, end + 1, cost + step))
        return costs


def _allowance(length: int) -> float:
    """What the slips may cost in a word's first sounds. A long word is still itself after more of them."""
    return 1.5 if length > _LONG else min(1.0, 0.5 + 0.12 * length)
