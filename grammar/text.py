"""Text made safe to show, and text made easy to compare."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

from ftfy.fixes import fix_character_width

_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)"  # titles, links and other strings
    r"|\x1b[ -/]*[0-~]"
)
_INVISIBLE = ("Cc", "Cf", "Cs", "Co")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ʼ": "'"})


def plain(text: str) -> str:
    """One line, without terminal escapes, control characters or full-width letters."""
    if not text.isprintable():
        text = re.sub(r"[\t-\r\x85\u2028\u2029]", " ", _ESCAPE.sub("", text))
        text = "".join(char for char in text if unicodedata.category(char) not in _INVISIBLE)
    return re.sub(" {2,}", " ", unicodedata.normalize("NFC", fix_character_width(text))).strip()


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Letters and digits only, without capitals or accents: « L’Île-de-Ré ! » gives "l ile de re"."""
    letters = unicodedata.normalize("NFKD", plain(text)).casefold().translate(_LIGATURES)
    return " ".join(re.findall(r"[^\W_]+", "".join(filterfalse(unicodedata.combining, letters))))


def holds(text: str, phrases: Iterable[str]) -> bool:
    """Whether one of the phrases stands in the text, as whole words."""
    words = f" {fold(text)} "
    return any(f" {fold(phrase)} " in words for phrase in phrases)
