"""A reply cut into words, with its pauses kept and each number made one word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, islice, product

from grammar import numbers
from grammar.sounds.phonemes import join, word_sounds
from grammar.speaking.romans import without_romans
from grammar.text import fold

_LONGEST_NUMBER = 12  # words, or digits
_MOST_MISSING_ACCENTS = 4
_MOST_WAYS = 8  # to say one phrase

_ELISION = r"(?:jusqu|lorsqu|qu|[cdjlmnst])"
_UNIT = "|".join(re.escape(unit) for unit in sorted(numbers.UNITS, key=len, reverse=True))
_TOKEN = re.compile(
    rf"(?P<ordinal>\d+){numbers.ORDINAL_ENDING}\b"
    rf"|(?P<minus>(?<!\S)[-−](?=\d))?(?P<digits>{numbers.DIGITS})(?:\s?(?P<unit>(?-i:{_UNIT}))(?![^\W\d]|['’]))?"
    r"|(?P<je>j['’](?=[bcdfglmnprstv])|(?-i:j)(?=sais|crois|pense|dirais|passe|vote|suis))"
    rf"|(?P<elided>{_ELISION})\s?['’ʼ`´‘]"
    # An apostrophe that was not typed, as in "c est" and "l italie".
    r"|(?P<unmarked>^[cjl]|(?-i:qu|[cdjlmnst]))(?= (?!(?:et|ou|euh|alors|enfin|[eé]videmment|[aeiou])\b)[aeéèêiîouyh])"
    r"|(?P<letters>[^\W\d_]+)|(?P<sign>[&+½♯♭]|(?<=\w)\^(?=\w)|(?<=[^\W\d])\#)",
    re.IGNORECASE,
)
_SMALL_ROMAN = re.compile(r"(?!vie$|vi$|xi$)([ivx]{2,})(e|[èe]me)?|(i)er")
_POWER = re.compile(r"(?<=\d)[²³]")
_POWERS = {"²": " au carré", "³": " au cube"}
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_FRACTIONS = {"1/2": "un demi", "1/3": "un tiers", "2/3": "deux tiers", "1/4": "un quart", "3/4": "trois quarts"}
_FRACTION = re.compile(rf"(?<![\d/])(?:{'|'.join(_FRACTIONS)})(?![\d/])")
_SHORT_FORMS = {
    "st": "saint",
    "ste": "sainte",
    "mme": "madame",
    "dr": "docteur",
}
_SIGNS = {"&": "et", "+": "plus", "½": "demi", "#": "dièse", "♯": "dièse", "♭": "bémol", "^": "puissance"}
_E_THAT_MAY_LACK_AN_ACCENT = re.compile(r"e(?=(?:[^aeiouyx]|ch|ph|th|gn|[bcdfgptv][lr])[aeiouyéèê]|[aio]|es?$)")


@dataclass(frozen=True, slots=True)
class Word:
    text: str  # in lower case; a number is in digits ("72", "19e"); an elided word ends with its apostrophe
    bare: str  # without accents
    written: str  # as it stands in the reply
    before: str = " "  # what parts it from the last word

    @property
    def is_number(self) -> bool:
        return self.text[0].isdecimal()

    @property
    def after_pause(self) -> bool:
        return not self.after_hyphen and any(char in ",.;:!?…/—–-()" for char in self.before)

    @property
    def after_hyphen(self) -> bool:
        return self.before in ("-", "‑", "‐")


@lru_cache(maxsize=4096)
def split(text: str) -> tuple[Word, ...]:
    text = _FRACTION.sub(lambda found: _FRACTIONS[found[0]], without_romans(text.translate(_SUBSCRIPTS)))
    text = _POWER.sub(lambda found: _POWERS[found[0]], text)
    words: list[Word] = []
    end = 0
    for found in _TOKEN.finditer(text):
        first, *others = _texts(found)
        words.append(_word(first, found[0], text[end : found.start()]))
        words += [_word(other, "", "") for other in others]
        end = found.end()
    return tuple(_with_numbers(words))


def rejoin(words: Sequence[Word]) -> str:
    """These words as they were written."""
    return "".join((word.before if index else "") + word.written for index, word in enumerate(words))


def spelling(words: Sequence[Word], accents: bool = True) -> str:
    """The letters alone: the same for « Saint-Malo » and « saint malo », or for « ADN » and « A.D.N. »."""
    return "".join(f"<{w.text}>" if w.is_number else (w.text if accents else w.bare).rstrip("'") for w in words)


def sounds(words: Sequence[Word]) -> tuple[str, ...]:
    """The ways to say these words, the usual one first."""
    return _sounds_in_a_row(tuple([word.text for word in words]))


@lru_cache(maxsize=16384)
def _sounds_in_a_row(texts: tuple[str, ...]) -> tuple[str, ...]:
    ways = product(*map(_sounds, texts))
    return tuple(dict.fromkeys(join(list(way)) for way in islice(ways, _MOST_WAYS)))


def sounds_as_foreign_name(words: Sequence[Word]) -> list[str]:
    """In a name from abroad every letter is said, where French would drop some: « Mandela », « Kepler », « Cortez »."""
    ways = []
    for word in words:
        said = [word.text]
        if word.written[:1].isupper() and len(word.text) > 4 and not word.is_number:
            said += [re.sub("(?<!i)er$", ending, word.text) for ending in ("ère", "eur")] + [
                re.sub("ez$", "èze", word.text)
            ]
            if re.search("[wk]|sh", word.text):  # not French, so « Darwin » does not rhyme with « vin »
                said.append(re.sub("([aio]n)$", r"\1ne", word.text))
            said += [_E_THAT_MAY_LACK_AN_ACCENT.sub("é", text) for text in said]
        ways.append(dict.fromkeys(_sounds(text)[0] for text in said))
    return [join(list(way)) for way in islice(product(*ways), 1, _MOST_WAYS)]


def sounds_with_accents(words: Sequence[Word]) -> list[str]:
    """What these words would sound like if accents were left out in typing: « elefan » may be « éléfan »."""
    said = [_sounds(word.text)[0] for word in words]
    return [
        join([*said[:index], sound, *said[index + 1 :]])
        for index, word in enumerate(words)
        for sound in _accented(word.text)
    ]


def sounds_to_the_end(words: Sequence[Word]) -> str:
    """With a last « s » or « t » said aloud, as it is in « sis » and « uit »; nothing if there is none."""
    last = words[-1]
    if last.is_number or not re.search("[aeiou][st]$", last.text):
        return ""
    return join([*(_sounds(word.text)[0] for word in words[:-1]), _sounds(f"{last.text}{last.text[-1]}e")[0]])


@lru_cache(maxsize=16384)
def _sounds(text: str) -> tuple[str, ...]:
    if not text[0].isdecimal() or len(text) > _LONGEST_NUMBER:
        return word_sounds(text) if text.rstrip("'").isalpha() else (text,)
    said = numbers.ordinal(text[:-1]) if text.endswith("e") else numbers.cardinal(text)
    apart = "".join(word_sounds(word)[0] for word in re.split("[ -]", said))
    return tuple(dict.fromkeys((word_sounds(said)[0], apart)))  # only the first has the liaison of « dix-neuf »


@lru_cache(maxsize=4096)
def _accented(text: str) -> tuple[str, ...]:
    places = [found.start() for found in _E_THAT_MAY_LACK_AN_ACCENT.finditer(text)][:_MOST_MISSING_ACCENTS]
    return tuple(
        word_sounds("".join("é" if index in chosen else letter for index, letter in enumerate(text)))[0]
        for count in range(1, len(places) + 1)
        for chosen in combinations(places, count)
    )


def _texts(found: re.Match[str]) -> list[str]:
    if found["ordinal"]:
        return [f"{found['ordinal']}e"]
    if found["digits"]:
        unit = numbers.UNITS.get(found["unit"], "").lower().split()
        return ["moins"] * bool(found["minus"]) + [numbers.tidy(found["digits"]), *unit]
    if found["je"]:
        return ["je"]
    if elided := found["elided"] or found["unmarked"]:
        return [f"{elided.lower()}'"]
    text = found[0].lower().replace("œ", "oe").replace("æ", "ae")
    small = _SMALL_ROMAN.fullmatch(text)
    if small and (value := numbers.roman((small[1] or small[3]).upper())):
        return [f"{value}{'e' if small[2] or small[3] else ''}"]
    return [_SIGNS.get(text) or _SHORT_FORMS.get(text, text)]


def _word(text: str, written: str, before: str) -> Word:
    bare = text if text.isascii() else fold(text).replace(" ", "") or text
    return Word(text, bare, written, before)


def _with_numbers(words: list[Word]) -> list[Word]:
    merged: list[Word] = []
    start = 0
    while start < len(words):
        word, length = _number_at(words, start)
        start += length
        if merged and (whole := _together(merged[-1], word)):
            merged[-1] = Word(whole, whole, rejoin([merged[-1], word]), merged[-1].before)
        else:
            merged.append(word)
    return merged


def _number_at(words: list[Word], start: int) -> tuple[Word, int]:
    run: list[Word] = []
    for word in words[start : start + _LONGEST_NUMBER]:
        inside = bool(run) and word.bare in ("et", "virgule")
        if (run and word.after_pause) or not (inside or numbers.is_number_word(word.bare)):
            break
        run.append(word)
    for length in range(len(run), 0, -1):
        text = " ".join(word.bare for word in run[:length])
        # Alone, these are more often a plant, a coin or a unit than a number.
        if text not in ("mil", "cents", "milles") and (value := numbers.from_words(text)):
            return replace(run[0], text=value, bare=value, written=rejoin(run[:length])), length
    return words[start], 1


def _together(first: Word, second: Word) -> str | None:
    """« dix-neuf, soixante-seize » said without a pause is a year; « 3 millions » is one number."""
    if second.after_pause or not second.text.isdecimal() or not re.fullmatch(r"\d{1,3}(,\d{1,3})?", first.text):
        return None
    if second.written.isalpha() and second.text in ("1000", "1000000", "1000000000") and first.written[:1].isdecimal():
        return str(round(float(first.text.replace(",", ".")) * int(second.text)))
    if first.text in ("17", "18", "19") and len(second.text) == 2 and abs(int(second.text) - int(first.text)) > 2:
        return first.text + second.text
    return None
