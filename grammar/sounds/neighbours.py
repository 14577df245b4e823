"""French words that sound close to a phrase: the decoys that a card's author did not think of.

The words, and how common each is, come from pyspellchecker's French list.
"""

import gzip
import json
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from grammar import numbers
from grammar.sounds.confusion import distance
from grammar.sounds.phonemes import join, phonemes, word_sounds
from grammar.sounds.words import Word, rejoin, split
from grammar.text import fold

_UNATTESTED = 50  # the count that the list gives to words that its corpus lacks
_EVERYDAY = 100  # the count above which a word is more than a name that the list happens to have
_SHORTLISTED = 24  # by spelling, before sounds are compared
_FARTHEST = 1.3
_SHORTEST_WORD = 3
_LONGEST_ALIKE = 4  # words that together sound like one
# Spellings brought closer to sounds: it would take seconds to work out the true sounds of the whole list.
_ROUGHLY = tuple(
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        ("e?au", "o"), ("ph", "f"), ("ch", "$"), ("h", ""), ("c(?=[eiy])", "s"), ("qu?|c", "k"), ("g(?=[eiy])", "j"),
        ("gu", "g"), ("y", "i"), ("[ae]i", "e"), ("ou", "w"), ("e?[sx]?$", ""), (r"(\w)\1", r"\1"),
    )
)  # fmt: skip


def neighbours(phrase: str, limit: int) -> list[str]:
    """The phrase with one word changed for a close one, closest first. None of them sounds the same as it."""
    words, sound = split(phrase), phonemes(phrase)
    found: dict[str, tuple[float, str]] = {}
    for place, word in enumerate(words):
        for other in _close_numbers(word) if word.text.isdecimal() else _close_words(word):
            parts = (rejoin(words[:place]), word.before * bool(place), other, _rest(words[place + 1 :]))
            text = "".join(parts)
            if (changed := phonemes(text)) != sound:
                found.setdefault(changed, (distance(changed, sound), text))
    return [text for _, text in sorted(found.values(), key=lambda entry: entry[0])[:limit]]


def is_french(text: str) -> bool:
    """Whether every word is in the list: a recogniser that only half heard a word makes one up."""
    return all(word.is_number or word.text.endswith("'") or word.text in _counts() for word in split(text))


def is_common(word: str) -> bool:
    """Whether it is an everyday word, unlike a name."""
    return _counts().get(word, 0) > _EVERYDAY


def sound_alikes(word: str) -> Iterator[str]:
    """Common words, or runs of them, that sound exactly like this one; fewest words first."""
    sound, by_sound = phonemes(word), _by_sound()
    runs: list[tuple[int, tuple[str, ...]]] = [(0, ())]
    for _ in range(_LONGEST_ALIKE):
        runs = [
            (end, (*run, other))
            for start, run in runs
            for end in range(len(sound), start, -1)
            for other in by_sound.get(sound[start:end], ())[:2]
        ]
        yield from (" ".join(run) for end, run in runs if end == len(sound))


def _rest(words: tuple[Word, ...]) -> str:
    return words[0].before + rejoin(words) if words else ""


def _close_numbers(word: Word) -> list[str]:
    value = int(word.text)
    hundreds = value - value % 100
    sound = phonemes(word.text)
    alike = [n for n in range(hundreds, hundreds + 100) if distance(phonemes(str(n)), sound) <= 2 * _FARTHEST]
    return [numbers.cardinal(str(n)) for n in (*alike, value - 1, value + 1, value - 100, value + 100) if n >= 0]


def _close_words(word: Word) -> list[str]:
    if len(word.text) < _SHORTEST_WORD or word.is_number:
        return []
    common, sound = _common(), phonemes(word.text)
    spelt_alike = process.extract(
        _rough(word.bare), _rough_spellings(), scorer=Levenshtein.distance, limit=_SHORTLISTED, score_cutoff=2
    )
    close = [common[index] for _, _, index in spelt_alike if distance(phonemes(common[index]), sound) <= _FARTHEST]
    return [other.capitalize() if word.written[:1].isupper() else other for other in close]


def _rough(text: str) -> str:
    for pattern, replacement in _ROUGHLY:
        text = pattern.sub(replacement, text)
    return text


@cache
def _counts() -> dict[str, int]:
    counts: dict[str, int] = json.loads(gzip.decompress((files("spellchecker") / "resources/fr.json.gz").read_bytes()))
    return {word.replace("œ", "oe"): count for word, count in counts.items()}


@cache
def _common() -> list[str]:
    """Commonest first."""
    counts = _counts()
    return sorted((w for w in counts if counts[w] > _UNATTESTED and w.isalpha()), key=counts.__getitem__, reverse=True)


@cache
def _rough_spellings() -> list[str]:
    return _rough(fold(" ".join(_common())).replace(" ", "\n")).split("\n")


@cache
def _by_sound() -> dict[str, list[str]]:
    words: dict[str, list[str]] = {}
    for word in _common():
        if len(word) <= 8:
            words.setdefault(join([word_sounds(word)[0]]), []).append(word)
    return words
