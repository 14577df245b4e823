"""The small words around a reply (fr/markers.toml), each with the part it plays."""

import re
import tomllib
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any

from grammar.phrasings import expand
from grammar.sounds.words import Word, split

_LAUGH = re.compile(r"(?:h+[aeio]){2,}h*|(?:[aeo]h+){2,}|h+[ai]|h?e+u+h+m*|h?m{2,}h*|[ao]+h+")


class Role(StrEnum):
    HESITATION = "hesitation"  # never an answer, though « euh » sounds like « œufs »
    FILLER = "filler"  # changes nothing: hedges, carriers, swearing
    YES = "yes"  # a filler too, but the reply itself among other fillers
    LINK = "link"  # articles and prepositions: skipped before an answer, kept inside one
    DECISION = "decision"  # « je dirais »: what follows is the answer, unless « ou » came just before
    CORRECTION = "correction"  # « non »: what follows, if anything does, replaces what came before
    RETRACTION = "retraction"  # « ah non »: what came before is withdrawn
    NEGATION = "negation"  # what follows is ruled out
    REPORT = "report"  # « Alice dit Bruno »: neither is the speaker's choice
    REASON = "reason"  # « parce que »: what follows explains the reply and is no part of it
    EITHER = "either"
    BOTH = "both"


def marker_at(words: Sequence[Word], start: int) -> tuple[Role, int] | None:
    """The longest marker that begins at `start`, and where it ends.

    It cuts neither « Pas-de-Calais » nor « vitamine A ».
    """
    if words[start].after_hyphen or (words[start].written == "A" and start and not words[start].after_pause):
        return None
    found = (Role.HESITATION, start + 1) if _LAUGH.fullmatch(words[start].text) else None
    roles, beginnings = _markers()
    key: tuple[str, ...] = ()
    for end in range(start + 1, len(words) + 1):
        key += (_key(words[end - 1]),)
        if key not in beginnings:
            break
        if key in roles and not (end < len(words) and words[end].after_hyphen):
            found = roles[key], end
    if found and found[0] is Role.REPORT and start and words[start - 1].text in ("je", "j'"):
        return None
    if found and [word.text for word in words[start : start + 2]] == ["ce", "qui"]:
        return None  # it is not « cé » typed without its accent
    if found and _is_misread(words, start, found[1]):
        return (Role.FILLER if words[start].text == "là" else Role.NEGATION), start + 1
    if found is None and is_indefinite(words[start]):
        return Role.LINK, start + 1
    return found


def is_indefinite(word: Word) -> bool:
    return word.written.lower() in ("un", "une")


def is_article(word: Word) -> bool:
    return word.text in vocabulary("articles") or is_indefinite(word)


@cache
def vocabulary(name: str) -> frozenset[str]:
    """One of the word lists, with and without accents."""
    return frozenset(text for entry in _data()["words"][name] for w in split(entry) for text in (w.text, w.bare)) - {
        "ou"
    }


def _is_misread(words: Sequence[Word], start: int, end: int) -> bool:
    """Markers are looked up without accents, but « là » is not « la », nor « pas sur Bruno » « pas sûr, Bruno »."""
    texts = [word.text for word in words[start:end]]
    return texts == ["là"] or (texts == ["pas", "sur"] and end < len(words) and not words[end].after_pause)


def _key(word: Word) -> str:
    """An accent may be missing from a marker, but « maïs » is not « mais »."""
    return word.bare if word.text in _accented() else word.text


@cache
def _phrases() -> list[tuple[Role, tuple[Word, ...]]]:
    roles = _data()["roles"].items()
    return [(Role(role), split(text)) for role, templates in roles for each in templates for text in expand(each)]


@cache
def _accented() -> frozenset[str]:
    return frozenset(word.text for _, words in _phrases() for word in words if word.text != word.bare)


@cache
def _markers() -> tuple[dict[tuple[str, ...], Role], frozenset[tuple[str, ...]]]:
    roles = {tuple(word.bare for word in words): role for role, words in _phrases()}
    return roles, frozenset(key[:length] for key in roles for length in range(1, len(key) + 1))


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((files("grammar") / "fr" / "markers.toml").read_text(encoding="utf-8"))
