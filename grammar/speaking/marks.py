"""Marks that are neither letters nor numbers: markup to drop, blanks to make heard, signs to name."""

import re

BLANK = "quelque chose"
# Some voices take these for orders, and the others skip them.
SILENT_SIGN = re.compile(r"[\[\]*_`#~^<>{}|\\]")

_TAG = re.compile(r"</?[a-zA-Z]\w*(?:\s+[\w-]+=[^<>]*)?\s*/?>")
_ORDER = re.compile(r"\[\[.*?\]\]|\[/[a-z ]*\]|\[(?:bold|italic|dim)[a-z ]*\]")
_EMPHASIS = re.compile(r"(?<![\w*)])(\*{1,3}|_{1,2}|`)(?=[^\W_])([^*_`]+)(?<=\S)\1(?![\w*(])")
# No possessive quantifier here: Python 3.11.2, which Debian 12 has, gets them wrong.
_BLANK = re.compile(
    r"(?<![^\W_])_+(?: _+)*(?!\w| _)|\[(?: |…|\.{3}|\?)\]|\((?:…|\.{3})\)|\.{4,}|…{2,}"
    r"|(?<![\w*])\*{3,}(?![\w*])|(?<=[\w,] )(?:…|\.{3})(?= [a-zà-ÿ\d]|,)"
)
# Elsewhere, an ellipsis that touches a word is a pause.
_ASKS_TO_COMPLETE = re.compile(r"\bcompl[éè]te[rz]?\b|\bmanqu(?:e|ant)", re.IGNORECASE)
_INNER_ELLIPSIS = re.compile(r"(?:…|\.{3})(?= ?[a-zà-ÿ\d,])")
_NOTE = r"\b((?i:do|ré|re|mi|fa|sol|la|si)|[A-G])"
_SIGNS = tuple(
    (re.compile(pattern), words)
    for pattern, words in (
        (rf"{_NOTE} ?#(?!\w\w)", r"\1 dièse "),
        (r"(?<![\w&])#(?=[^\W\d_])", "hashtag "),
        ("♯", " dièse "),
        ("♭", " bémol "),
        ("♮", " bécarre "),
        ("&", " et "),
        (r"\$", " dollars "),
    )
)


def without_markup(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _TAG.sub(" ", _ORDER.sub(" ", text)))


def lone_tags(text: str) -> list[str]:
    """Tags that enclose nothing, as in « À quoi sert <hr> ? ». They are dropped like any other."""
    return [tag for tag in _TAG.findall(text) if len(re.findall(rf"</?{re.findall(r'[^</> ]+', tag)[0]}\b", text)) < 2]


def with_blanks(text: str) -> str:
    text = _BLANK.sub(f" {BLANK} ", text)
    if _ASKS_TO_COMPLETE.search(text):
        text = _INNER_ELLIPSIS.sub(f" {BLANK} ", text)
    return re.sub(" {2,}", " ", text)


def with_signs_named(text: str) -> str:
    for pattern, words in _SIGNS:
        text = pattern.sub(words, text)
    return text
