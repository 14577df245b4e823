"""French sounds, one character each, so that an edit distance counts phonemes.

    vowels      a e i o u y ø ã ẽ õ        (u as in « loup », y as in « lu », ø as in « feu » and « le »)
    glides      j w
    consonants  p b t d k g f v s z ʃ ʒ m n l ʁ

espeak-ng gives the sounds. Only what French speakers do not tell apart reliably is folded: é and è, the two o,
the two a, eu and e, un and in, doubled consonants, and the e that drops out of « médecin ». A word that espeak-ng reads
as English gets the French sounds that a French speaker would use. There are no spaces: speech has none.
"""

import re
import sys
import threading
import tomllib
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files

from grammar.sounds.espeak import bridge
from grammar.speaking.spoken import to_words
from grammar.text import fold

VOWELS = "aeiouyøãẽõ"
CONSONANTS = "pbtdkgfvszʃʒmnlʁ"
ALPHABET = VOWELS + "jw" + CONSONANTS

_LONGEST_WORD = 60
_LONGEST_TEXT = 2000
_ESPEAK = threading.Lock()  # espeak-ng keeps its state in globals

WORD = re.compile(r"(?:jusqu|lorsqu|qu|[cdjlmnst])'|[^\W_]+", re.IGNORECASE)
_ELIDED = {"c'": "s", "j'": "ʒ", "qu'": "k", "jusqu'": "ʒysk", "lorsqu'": "loʁsk"}
_NASALS = {"ɑ̃": "ã", "ɛ̃": "ẽ", "œ̃": "ẽ", "ɔ̃": "õ"}
_FOLDS = str.maketrans(
    dict(zip("ɛɔɑœɥɡrɹɾxɪʊɒæɐʌɜθðɫ", "eoaøygʁʁʁʁiuoaaøøtzl", strict=True)) | {"ɲ": "nj", "ŋ": "ng", "ʎ": "j"}
)
_ENGLISH = {"eɪ": "e", "əʊ": "o", "oʊ": "o", "aɪ": "aj", "ɔɪ": "oj", "aʊ": "aw", "wɒ": "wa", "ŋk": "nk"}
# Respellings that keep espeak-ng from taking a word for English.
_AS_FRENCH = (
    ("sh", "ch"), ("oo", "ou"), ("ee", "i"), ("th", "t"), ("^h", ""), ("wh?", "ou"), ("y", "i"),
    ("ing(s?)$", "inngue"), ("c?ks?$", "que"), ("c?k(?=[eéèi])", "qu"), ("c?k", "c"),
)  # fmt: skip
# Spellings that can be read a second way: « solèy », « papiyon », « parkigne », « ténis ».
_SECOND_READINGS = (
    ("[eéè]ye?s?$", "eille"),
    ("(?<=[au])y(?=e$)|(?<=ou)y(?=[aeo])", "ill"),
    ("iy(?=[aeiouéè])", "ill"),
    ("i(?:gn|ngu)e$", "ing"),
    ("ouil$", "ouille"),
    ("ks$", "x"),  # no plural's mute s: « hendriks »
    ("^dj", "j"),  # the English j of « Jimi »
    ("z(?=[bdglmnr])", "s"),  # an s is often voiced there: « Asmara », « Israël »
    ("(?<=[iy])z(?=es?$)", "s"),  # espeak-ng takes any « -ize » for English
    ("^(.*[aeiouyéèë][^aeiouyéèë]+[aiouy])s$", r"\1sse"),
)
_SMOOTHING = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"([{VOWELS}][{CONSONANTS}]+)ə(?=[{CONSONANTS}])", r"\1"),
        ("ə", "ø"),
        (rf"(?<=[pbtdkgfv][ʁl])ij(?=[{VOWELS}])", "j"),
        (rf"i(?=[{VOWELS}])", "j"),
        (rf"u(?=[{VOWELS}])", "w"),
        (rf"(?<=in)eg(?![{VOWELS}ʁljw])", "g"),  # « ineg » is how French spells an English -ing
        ("b(?=[tksf])", "p"),  # « obtenir »
        ("k(?=[db])", "g"),  # « anecdote »
        ("gz", "ks"),  # an x is said both ways: « Exupéry », « Xavier »
        (rf"([{CONSONANTS}j])\1+", r"\1"),
    )
)


@lru_cache(maxsize=8192)
def phonemes(text: str) -> str:
    """How the text sounds, word by word, without liaisons."""
    return join([word_sounds(word)[0] for word in words_of(text)])


def words_of(text: str) -> list[str]:
    """As `word_sounds` takes them, with numbers and signs written out."""
    return WORD.findall(to_words(text[:_LONGEST_TEXT]).lower().replace("’", "'"))


def join(sounds: list[str]) -> str:
    """The sounds of words, as `word_sounds` gives them, said one after the other."""
    return _smoothed("".join(sounds))


@lru_cache(maxsize=8192)
def _smoothed(text: str) -> str:
    for pattern, replacement in _SMOOTHING:
        text = pattern.sub(replacement, text)
    return text


@lru_cache(maxsize=32768)
def word_sounds(word: str) -> tuple[str, ...]:
    """The ways to say one lower-case word, the usual one first. They are comparable only after `join`."""
    if word.endswith("'"):
        return (_ELIDED.get(word, word[:-1]),)
    if len(word) > _LONGEST_WORD or not fold(word).isascii():
        return (word,)  # espeak-ng would give every word of another script the same sounds
    others = [re.sub(pattern, replacement, word) for pattern, replacement in _SECOND_READINGS]
    spellings = dict.fromkeys([*_pronunciations().get(word, ()), word, *others])
    ways = (way for spelling in spellings for way in _readings(spelling))
    # espeak-ng hears two syllables in the « aï » of « taïga ».
    return tuple(dict.fromkeys(way.replace("ai", "aj") if re.search("aï[^s]", word) else way for way in ways))


@lru_cache(maxsize=4096)
def is_read_as_english(word: str) -> bool:
    return len(word) <= _LONGEST_WORD and word.isascii() and "(en)" in _espeak(word)


@cache
def _pronunciations() -> dict[str, list[str]]:
    return tomllib.loads((files("grammar") / "fr" / "pronunciations.toml").read_text(encoding="utf-8"))


def _readings(word: str) -> tuple[str, ...]:
    ipa = _espeak(word)
    if "(en)" not in ipa:
        return (_folded(ipa),)
    respelt = word
    for pattern, replacement in _AS_FRENCH:
        respelt = re.sub(pattern, replacement, respelt)
    english, second = _folded(_with_french_accent(ipa, word)), _espeak(respelt)
    french = english if "(en)" in second else _folded(second)
    # A word with an accent, or one that starts like « ouest », is French whatever espeak-ng thinks.
    looks_french = re.match("ou(?!t)", word) or not word.isascii()
    return (french, english) if looks_french else (english, french)


def _with_french_accent(ipa: str, word: str) -> str:
    ipa = re.sub(r"\(\w+\)|[ˈˌ]", "", ipa)
    for english, french in _ENGLISH.items():
        ipa = ipa.replace(english, french)
    if re.search(r"r(?![aeiouy])|res?$", word):  # British English drops this r
        ipa = re.sub(r"(?<=[iɪeʊ])ə(?=z?$)|(?<=[ɑɔɜ])ː(?![ɹl])", "ʁ", ipa)
        ipa = re.sub(r"ə(?=[zd]?$)", "œʁ", ipa)
    # English blurs the last vowel, where French says the one that is written.
    if written := re.search(r"([aeiou])[^aeiouyr]*$", word):
        ipa = re.sub(
            r"ə(?=[^aeiouɪəʁ]*$)",
            {"u": "œ", "e": "ə" if word.endswith(("le", "les")) else "e"}.get(written[1], written[1]),
            ipa,
        )
    return ipa


def _folded(ipa: str) -> str:
    ipa = unicodedata.normalize("NFD", re.sub(r"\([\w-]+\)", "", ipa))
    for nasal, single in _NASALS.items():
        ipa = ipa.replace(nasal, single)
    sounds = "".join(char for char in ipa.translate(_FOLDS) if char in ALPHABET or char == "ə")
    return re.sub(rf"(?<=[{VOWELS}])([{CONSONANTS}j]+)ə$", r"\1", sounds)


def _espeak(word: str) -> str:
    with _ESPEAK:
        return _engine()(word)


@cache
def _engine() -> Callable[[str], str]:
    espeakbridge = bridge()  # unlike Piper's phonemiser, it says when a word was read as English
    espeakbridge.set_voice("fr")

    def transcribe(word: str) -> str:
        if "piper" in sys.modules:  # it shares espeak-ng with us, and may have chosen another language
            espeakbridge.set_voice("fr")
        return "".join(clause[0] for clause in espeakbridge.get_phonemes(word))

    return transcribe
