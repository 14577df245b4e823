"""The candidates for a reply, indexed by spelling and by sound. `options.py` does the same for many options at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from grammar.expectation import AnswerKey
from grammar.reading import forms
from grammar.reading.forms import Form, Words
from grammar.reading.kinds.wordlists import is_first_name
from grammar.sounds.foreign import blurred_sounds, is_foreign
from grammar.sounds.words import sounds, sounds_to_the_end, sounds_with_accents, spelling, split
from grammar.text import plain


class CandidateKind(IntEnum):
    """In the order that wins a tie."""

    RIGHT = 0
    DECOY = 1
    OPTION = 2
    STANDING = 3


class Likeness(IntEnum):
    """How words are the same as a candidate, the most direct first."""

    SPELLING = 0
    LETTERS = 1  # typed without accents
    SOUND = 2
    SOUND_WITH_ACCENTS = 3
    LOOSE_SOUND = 4  # a number or a foreign name, written as it is said


@dataclass(frozen=True, slots=True)
class Candidate:
    kind: CandidateKind
    index: int  # of the option (from the end, if standing) or the decoy; every accepted form of the answer has 0
    phrase: str

    @property
    def identity(self) -> tuple[CandidateKind, int]:
        return self.kind, self.index

    @property
    def rank(self) -> CandidateKind:
        """The kind, but the same for the right answer and for a decoy."""
        return max(self.kind, CandidateKind.DECOY)

    @property
    def is_answer(self) -> bool:
        return self.kind <= CandidateKind.DECOY


@dataclass(frozen=True, slots=True)
class IndexedForm:
    candidate: Candidate
    form: Form
    derived: bool = False  # a shortened form or a rank, which gives way to anything written out


class CandidateIndex:
    def __init__(self, entries: Iterable[IndexedForm]) -> None:
        self.by_letters: dict[str, list[IndexedForm]] = defaultdict(list)
        self.by_sound: dict[str, list[IndexedForm]] = defaultdict(list)
        self._entries = list(entries)
        for entry in self._entries:
            self.by_letters[entry.form.bare_letters].append(entry)
            for sound in entry.form.sounds:
                self.by_sound[sound].append(entry)
        self.longest = max((len(entry.form.words) for entry in self._entries), default=0)

    @cached_property
    def beginnings(self) -> set[str]:
        """How the phrases that start with « je » are spelt, cut short after each word."""
        phrases = (entry.form.words for entry in self._entries if entry.form.words[0].text in ("je", "j'"))
        return {spelling(words[:end], accents=False) for words in phrases for end in range(2, len(words))}

    def exact(self, words: Words, by_sound: bool = True) -> list[tuple[Likeness, IndexedForm]]:
        letters, bare = spelling(words), spelling(words, accents=False)
        same = self.by_letters.get(bare, [])
        found = [(Likeness.SPELLING, entry) for entry in same if entry.form.letters == letters]
        if letters == bare:
            found += [(Likeness.LETTERS, entry) for entry in same]
        if by_sound:
            found += self._sounding(Likeness.SOUND, sounds(words))
            found += self._sounding(Likeness.SOUND_WITH_ACCENTS, sounds_with_accents(words))
        return found

    def _sounding(self, how: Likeness, said: Iterable[str]) -> list[tuple[Likeness, IndexedForm]]:
        return [(how, entry) for sound in said for entry in self.by_sound.get(sound, ())]


class AnswersIndex(CandidateIndex):
    """Also finds numbers and foreign names under spellings that no dictionary reads as their writer meant."""

    def __init__(self, entries: Sequence[IndexedForm]) -> None:
        super().__init__(entries)
        self._has_numbers = any(entry.form.numbers for entry in entries)
        self._foreign: dict[str, list[IndexedForm]] = defaultdict(list)
        for entry in entries:
            if is_foreign(entry.form.words):
                for sound in blurred_sounds(entry.form.words):
                    self._foreign[sound].append(entry)

    def exact(self, words: Words, by_sound: bool = True) -> list[tuple[Likeness, IndexedForm]]:
        return [(how, entry) for how, entry in self._found(words, by_sound) if not _parted_by_an_s(words, entry)]

    def _found(self, words: Words, by_sound: bool) -> list[tuple[Likeness, IndexedForm]]:
        found = super().exact(words, by_sound)
        if found or not by_sound:
            return found
        if self._has_numbers and (sound := sounds_to_the_end(words)):
            found = [(Likeness.LOOSE_SOUND, e) for e in self.by_sound.get(sound, ()) if e.form.words[-1].is_number]
        if self._foreign and len(words) <= self.longest + 1:
            found += [(Likeness.LOOSE_SOUND, e) for s in blurred_sounds(words) for e in self._foreign.get(s, ())]
        return found


def _parted_by_an_s(words: Words, entry: IndexedForm) -> bool:
    """The last s of an English name is said, so « William » is not « Williams ». That of « les Vikings » is not."""
    said, own = words[-1].bare, entry.form.words[-1]
    if not own.written[:1].isupper() or entry.candidate.phrase.lower().startswith("les "):
        return False
    stem = own.bare.removesuffix("s")
    differs = not said.endswith(("s", "z", "x", "se", "ze", "ce")) if stem != own.bare else said == f"{stem}s"
    return differs and stem[-1:] not in "aeiouys" and (is_foreign((own,)) or is_first_name(stem))


@lru_cache(maxsize=64)
def answers_index(key: AnswerKey) -> CandidateIndex:
    candidates = answer_candidates(key)
    entries: list[IndexedForm] = []
    for candidate in candidates:
        others = [c.phrase for c in candidates if c.identity != candidate.identity and c.phrase not in key.also]
        as_said = candidate.phrase if key.spelling else forms.respelt(candidate.phrase, key)
        for text in dict.fromkeys((candidate.phrase, as_said)):
            entries += [IndexedForm(candidate, form) for form in forms.answer_forms(text)]
            entries += [IndexedForm(candidate, form, derived=True) for form in forms.short_forms(text, others)]
    return AnswersIndex(entries)


@lru_cache(maxsize=64)
def ranks_index(key: AnswerKey) -> CandidateIndex:
    chosen = (_same(choice, answer_candidates(key)) for choice in key.choices)
    return CandidateIndex(
        IndexedForm(candidate, form)
        for index, candidate in enumerate(chosen)
        if candidate
        for form in forms.rank_forms(key, index)
    )


def answer_candidates(key: AnswerKey) -> list[Candidate]:
    """The accepted forms, the decoys, then the choices that are neither."""
    candidates = [Candidate(CandidateKind.RIGHT, 0, phrase) for phrase in (key.answer, *key.also)]
    for phrase in (*key.decoys, *key.choices):
        if _same(phrase, candidates) is None:
            candidates.append(Candidate(CandidateKind.DECOY, len(candidates), phrase))
    return candidates


def _same(phrase: str, candidates: Sequence[Candidate]) -> Candidate | None:
    """« requin » is « le requin », but « la tour » is not « le tour »."""
    whole, bare = _letters(phrase)
    same = [c for c in candidates if _letters(c.phrase)[0] == whole]
    same += [c for c in candidates if _letters(c.phrase)[0] == bare or _letters(c.phrase)[1] == whole]
    return same[0] if same else None


@lru_cache(maxsize=4096)
def _letters(phrase: str) -> tuple[str, str]:
    words = split(plain(phrase))
    return spelling(words), spelling(forms.core(words))
