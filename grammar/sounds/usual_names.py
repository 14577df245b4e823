"""The common first names, found by their sound."""

from functools import cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from grammar.sounds.confusion import distance
from grammar.sounds.phonemes import phonemes
from grammar.text import fold

_ROUGHLY_ALIKE = 30  # found quickly, before the slower distance ranks them


def usual_spelling(name: str) -> str | None:
    """« Lucas » for « Luca ». None if no common name sounds the same."""
    # The letters come first, because a name without its accents sounds like another: « Eve » like « Yves ».
    same_letters = _by_letters().get(fold(name))
    by_sound = _by_sound().get(phonemes(name))
    return same_letters if same_letters and phonemes(same_letters) != phonemes(name) else by_sound


def names_like(word: str, count: int) -> list[str]:
    """The common names that a listener would most easily take for this word."""
    heard, names = phonemes(word), _by_sound()
    alike = (
        sound for sound, _, _ in process.extract(heard, list(names), scorer=Levenshtein.distance, limit=_ROUGHLY_ALIKE)
    )
    return [names[sound] for sound in sorted(alike, key=lambda sound: distance(heard, sound))[:count]]


@cache
def _by_sound() -> dict[str, str]:
    return {phonemes(name): name for name in usual_names()}


@cache
def _by_letters() -> dict[str, str]:
    return {fold(name): name for name in usual_names()}


def usual_names() -> list[str]:
    """The first lines come last, so that their spellings win."""
    lines = (files("grammar") / "fr" / "usual_names.txt").read_text(encoding="utf-8").splitlines()
    return [name for line in reversed(lines) if not line.startswith("#") for name in line.split()]
