"""Text as a voice must be given it: espeak-ng reads « Louis XIV » as « Louis quatorze romain », and skips « < ».

Each step turns the signs that it is sure of into words, and leaves the others, and all digits, to the steps after it.
"""

import re
from functools import lru_cache

from grammar.speaking.abbreviations import without_abbreviations
from grammar.speaking.dates import with_dates_and_times
from grammar.speaking.marks import SILENT_SIGN, with_blanks, with_signs_named, without_markup
from grammar.speaking.misread import without_misread_words
from grammar.speaking.quantities import with_numbers_in_words
from grammar.speaking.romans import is_about_romans, spelt_romans, without_romans
from grammar.speaking.sums import with_fractions, with_operators
from grammar.text import plain

_NOT_FOR_A_FRENCH_VOICE = re.compile(r"[^ -~¡-ɏΑ-ωḀ-ỿ\s‐-‟…‹›€ʼ]|[¤¦§¨¬¯´¶·¸]")


def to_words(text: str) -> str:
    """Numbers, symbols and abbreviations written out; nothing left that a voice would take for an order."""
    text = SILENT_SIGN.sub(" ", _written_out(text))
    return re.sub(r" (?=[,.](?!\.))", "", re.sub(" {2,}", " ", text)).strip()


def for_a_voice(text: str) -> str:
    return without_misread_words(to_words(text))


def unsaid_signs(text: str) -> list[str]:
    """The signs that `to_words` drops or has no words for, in order."""
    text = _written_out(text)
    return list(dict.fromkeys(sign for sign in text if SILENT_SIGN.match(sign) or _NOT_FOR_A_FRENCH_VOICE.match(sign)))


@lru_cache(maxsize=1024)
def _written_out(text: str) -> str:
    text = without_abbreviations(with_blanks(without_markup(re.sub(r"\s", " ", plain(text)))))
    text = without_romans(spelt_romans(text) if is_about_romans(text) else text)
    return with_signs_named(with_numbers_in_words(with_fractions(with_operators(with_dates_and_times(text)))))
