"""The texts that a recogniser might write for a phrase that was really said."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from grammar.expectation import Expectation
from grammar.reading.forms import core
from grammar.reading.kinds.expected import Fit
from grammar.reading.markers import Role, is_article, marker_at
from grammar.reading.pieces import cut
from grammar.reading.shortlist import Shortlist
from grammar.sounds.phonemes import VOWELS, phonemes
from grammar.sounds.words import rejoin, sounds, split
from grammar.speaking.spoken import to_words
from grammar.text import fold

HOST_NAME = "Animateur"
# Primes a recogniser for spelling, without a hint of any word.
LETTERS = ("B", "E accent aigu", "deux L", "I grec", "A", "R", "K", "O", "T", "U", "H", "M", "S")

_ARTICLES = ("un ", "une ", "le ", "la ", "les ", "des ")
_CARRIER = "c'est "
_FEMININE = re.compile(r"(?<!ag)(?<!ism)e$|[st]ion$|té$")
_WITHHOLDING = (Role.NEGATION, Role.RETRACTION, Role.REPORT, Role.EITHER, Role.BOTH)
_CREDITS = re.compile(r"sous titr(?:es|age)|amara org|merci d avoir regarde|abonnez vous")
_RAMBLING_WORDS, _RAMBLING_SOUNDS = 3, 2
_SPARE_WORDS = 2
# What a closed grammar needs beside the candidates.
SMALL_WORDS = (*_ARTICLES, _CARRIER, HOST_NAME, "euh", "je dirais", "non", "pas", "ou", "et", "plutôt")


def without_article(answer: str) -> str:
    """In words, as it is said."""
    words = split(answer)
    return to_words(rejoin(core(words)) if words and is_article(words[0]) and core(words) != words else answer)


def with_article(answer: str) -> str:
    """As most people would say it. A gender that is guessed wrong costs little: the ear still expects an article."""
    words, said = split(answer), to_words(answer)
    if not words or is_article(words[0]) or words[0].is_number or not answer[0].islower() or len(answer) < 3:
        return said
    noun = words[0].text
    return ("des " if noun.endswith("s") else "une " if _FEMININE.search(noun) else "un ") + said


def article_and_rest(text: str) -> tuple[str, str]:
    """The article is empty unless it is a word of its own, before another."""
    first, _, rest = text.partition(" ")
    return (first, rest) if rest and f"{first.lower()} " in _ARTICLES else ("", text)


def answer_wordings(answer: str) -> list[str]:
    """Bare and after each article, since a card need not say which one is right; numbers in digits too."""
    bare = without_article(answer)
    texts = [lead + bare for lead in ("", *_ARTICLES, _CARRIER)]
    if phonemes(bare)[:1] in set(VOWELS + "jw"):
        texts.append(f"l'{bare}")
        # The liaison makes a plural sound like another word, so the recogniser may not find it unaided.
        if bare.isalpha() and bare.islower() and not bare.endswith(("s", "x")):
            texts += [f"{article} {bare}s" for article in ("les", "des")]
    return _both_cases([*texts, answer, to_words(answer), _in_digits(answer)])


def phrase_wordings(phrase: str) -> list[str]:
    return _both_cases([phrase, to_words(phrase), _in_digits(phrase)])


def letter_wordings(answer: str) -> list[str]:
    letters = fold(without_article(answer)).replace(" ", "").upper()
    return [joint.join(letters) for joint in (". ", ", ", "-")]


def addressed(text: str) -> list[str]:
    return _both_cases([f"{HOST_NAME.lower()}{comma} {text}" for comma in (",", "")])


def repaired(text: str, phrase: str) -> str | None:
    """The text with the phrase in place of the words that sound most like it, if any do."""
    words, sound = split(text), phonemes(phrase)
    longest = len(split(phrase)) + _SPARE_WORDS
    spans = [(start, end) for end in range(len(words) + 1) for start in range(max(0, end - longest), end)]
    if not spans:
        return None
    scores = {span: Levenshtein.normalized_similarity(sounds(words[slice(*span)])[0], sound) for span in spans}
    start, end = max(spans, key=scores.__getitem__)
    if scores[start, end] < 0.5:
        return None
    before = rejoin(words[:start]) + words[start].before if start else ""
    return before + phrase + (words[end].before + rejoin(words[end:]) if end < len(words) else "")


def withholds(text: str, phrase: str) -> bool:
    """Whether the text names the phrase beside a word that may take it back: « pas Sydney », « Sydney ou Perth »."""
    words, own = split(text), {word.bare for word in split(phrase)}
    markers = (marker_at(words, place) for place, word in enumerate(words) if word.bare not in own)
    named = phonemes(without_article(phrase)) in phonemes(text)
    return named and any(marker and marker[0] in _WITHHOLDING for marker in markers)


def fit_by_kind(text: str, expectation: Expectation) -> Fit | None:
    """The worst that a rule of kinds/ says of any of the words, if it takes such a rule to read them."""
    pieces = cut(split(text), Shortlist(expectation)) if expectation.key else []
    fits = (Fit.OTHER if piece.contradicts else piece.match.fit if piece.match else None for piece in pieces)
    return min(filter(None, fits), default=None)


def rambles(text: str, answers: Sequence[str]) -> bool:
    """Whether the text is too long to be a reply of the same sort as these answers."""
    longest = max((len(phonemes(answer)) for answer in answers), default=0)
    return len(core(split(text))) >= _RAMBLING_WORDS and len(phonemes(text)) > longest + _RAMBLING_SOUNDS


def is_introduced(text: str) -> bool:
    """Whether it opens with words that announce an answer: « je dirais… », « il me semble que… »."""
    role, end = marker_at(words, 0) or (None, 0) if (words := split(text)) else (None, 0)
    return role in (Role.FILLER, Role.DECISION) and end > 1


def is_hallucination(text: str) -> bool:
    """The credits of the subtitles that Whisper learnt from, which it recites over noise."""
    return bool(_CREDITS.search(fold(text)))


def _in_digits(text: str) -> str:
    words = split(text)
    written = (word.text if word.text.isdecimal() and not is_article(word) else word.written for word in words)
    return "".join(word.before + part for word, part in zip(words, written, strict=True)).strip()


def _both_cases(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(case for text in texts if text for case in (text, text[0].upper() + text[1:])))
