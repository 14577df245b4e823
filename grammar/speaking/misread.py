"""Plain words that espeak-ng, which gives every voice its sounds, misreads in a sentence.

These spellings are for a voice alone. A recogniser is still primed with the usual ones.
"""

import re

_EAST = "esste"
_BEFORE_A_PLACE = r"à|a|de|vers|dans|pour|par|sur|depuis|entre|direction|c['’]est|et|ou"
_MISREAD = tuple(
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"(?<=[sz])-y\b", " zi"),  # « allons-y » would end in « i grec »
        # « Est » is always read as the verb, which « celui qui le dit qui l'est » needs.
        (rf"(?i)((?:^|[,.;:!?] |\b(?:{_BEFORE_A_PLACE})[ -])l['’])est\b", rf"\1{_EAST}"),
        (r"(\bl['’]|[a-zà-ÿ] )Est\b(?!-| [A-ZÀ-Ý])", rf"\1{_EAST}"),
        (r"(?i)\b(plein|côté|côte|rive|façade|nord,) est(?= ?(?:[,.;:!?]|$)| d[eu]\b| d['’])", rf"\1 {_EAST}"),
    )
)


def without_misread_words(text: str) -> str:
    for pattern, spelling in _MISREAD:
        text = pattern.sub(spelling, text)
    return text
