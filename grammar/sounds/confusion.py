"""How far apart two strings of sounds are for a listener: slips that noise or an accent cause cost less.

The sounds are those of `grammar.sounds.phonemes`.
"""

from functools import lru_cache
from itertools import combinations

from grammar.sounds.phonemes import VOWELS

# Any two sounds of a group may be swapped at its cost. Where groups overlap, the cheaper one counts.
_SWAPS = (
    (0.85, (VOWELS, "pbtdkgfvszʃʒmnlʁjw")),
    (0.65, ("ptkf", "bdgv", "fsʃ", "vzʒ", "mnl", "lʁ", "bm", "dn", "dl", "jl", "jʒ", "wv", "aeø", "oa", "iyu", "eẽ")),
    (0.5, ("pb", "td", "kg", "fv", "sz", "ʃʒ", "mn", "ie", "ou", "øo", "øe", "øy", "aã", "aẽ", "oõ", "ẽõ")),
    (0.4, ("ãẽ", "ãõ")),  # Québec's « an » is close to France's « in »
    (0.2, ("ij", "uw", "yw")),  # Belgium says « huit » as « ouit »
)
# What it costs to lose or to gain a sound.
_GAPS = {"ø": 0.4, "ʁ": 0.6, "j": 0.6, "w": 0.7, "l": 0.7}
_GAP = 0.9
_AFFRICATION = 0.2  # Québec says « tsu » and « dzi »
_AFFRICATES = {first + vowel for first in ("ts", "dz") for vowel in "iyj"}
_COSTS = {
    pair: cost
    for cost, groups in _SWAPS
    for group in groups
    for one, other in combinations(group, 2)
    for pair in (one + other, other + one)
}


@lru_cache(maxsize=16384)
def distance(heard: str, expected: str) -> float:
    """An edit distance in which a plain substitution costs 1."""
    missing = _gaps(expected)
    row = [0.0]
    for gap in missing:
        row.append(row[-1] + gap)
    for sound, extra in zip(heard, _gaps(heard), strict=True):
        above, row = row, [row[0] + extra]
        for place, wanted in enumerate(expected):
            swap = swap_cost(sound, wanted)
            row.append(min(above[place] + swap, above[place + 1] + extra, row[place] + missing[place]))
    return row[-1]


def similarity(heard: str, expected: str) -> float:
    """From 0, nothing alike, to 1, the same sounds."""
    longest = max(len(heard), len(expected))
    return max(0.0, 1 - distance(heard, expected) / longest) if longest else 0.0


def swap_cost(heard: str, expected: str) -> float:
    return 0.0 if heard == expected else _COSTS.get(heard + expected, 1.0)


def gap_cost(sound: str) -> float:
    return _GAPS.get(sound, _GAP)


def _gaps(sounds: str) -> list[float]:
    return [
        _AFFRICATION if place and sounds[place - 1 : place + 2] in _AFFRICATES else gap_cost(sound)
        for place, sound in enumerate(sounds)
    ]
