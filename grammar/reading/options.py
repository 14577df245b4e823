"""A prompt's options, searched by spelling and by sound.

A prompt can have thousands of phrases, and from one prompt to the next most options stay as they were. So each option
keeps an index of its own, and a prompt only gathers their keys.
"""

from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain

from grammar.reading.candidates import Candidate, CandidateIndex, CandidateKind, IndexedForm, Likeness
from grammar.reading.forms import Words, phrase_forms
from grammar.sounds.words import sounds, sounds_with_accents, spelling

NumberedPhrases = tuple[tuple[int, tuple[str, ...]], ...]


class OptionsIndex:
    def __init__(self, options: NumberedPhrases, kind: CandidateKind) -> None:
        self._each = {number: _index_of(phrases, kind) for number, phrases in options}
        self._letters = set[str]().union(*(index.by_letters for index in self._each.values()))
        self._sounds = set[str]().union(*(index.by_sound for index in self._each.values()))
        self.longest = max((index.longest for index in self._each.values()), default=0)

    @cached_property
    def sounds(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(index.by_sound for index in self._each.values())))

    def begins_with(self, words: Words) -> bool:
        letters = spelling(words, accents=False)
        return any(letters in index.beginnings for index in self._each.values())

    def exact(self, words: Words) -> list[tuple[Likeness, IndexedForm]]:
        letters, said = spelling(words, accents=False), (*sounds(words), *sounds_with_accents(words))
        if letters not in self._letters and self._sounds.isdisjoint(said):
            return []
        return [
            (how, _numbered(entry, number))
            for number, index in self._each.items()
            if letters in index.by_letters or not index.by_sound.keys().isdisjoint(said)
            for how, entry in index.exact(words)
        ]

    def sounding(self, sound: str) -> list[IndexedForm]:
        return [_numbered(entry, n) for n, index in self._each.items() for entry in index.by_sound.get(sound, ())]


options_index = lru_cache(maxsize=64)(OptionsIndex)


@lru_cache(maxsize=4096)
def _index_of(phrases: tuple[str, ...], kind: CandidateKind) -> CandidateIndex:
    # « les règles » is an interruption, but « règles » or « la règle » may well be an answer.
    kept = 1 if kind is CandidateKind.STANDING else 2
    return CandidateIndex(
        IndexedForm(Candidate(kind, 0, phrase), form, derived=bool(rank))
        for phrase in phrases
        for rank, form in enumerate(phrase_forms(phrase)[:kept])
    )


def _numbered(entry: IndexedForm, number: int) -> IndexedForm:
    return replace(entry, candidate=replace(entry.candidate, index=number))
