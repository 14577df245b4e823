"""Finds the values of slots in a sentence: a player or a square by its sound, a number, a direction.

The networks never see who or where, only that someone or somewhere was mentioned, so they work for any names.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from grammar.expectation import Option
from grammar.reading.forms import Words
from grammar.reading.legs import direction_of
from grammar.reading.markers import is_article
from grammar.sounds.confusion import distance
from grammar.sounds.neighbours import is_french
from grammar.sounds.usual_names import usual_spelling
from grammar.sounds.words import Word, sounds, spelling, split

NUMBER, DIRECTION, PLAYER = "number", "direction", "player"
# Slots that hold the same kind of value. Any other slot is a kind of its own.
_KINDS = {"name": PLAYER, "square": "place", "n": NUMBER, "count": NUMBER, "pierres": NUMBER, "first": "card"}
MASKED = (PLAYER, "place", "card", "role")  # the first kind wins where words could be of two
_LINKS = ("de", "du", "d'", "numero", "cote")  # « la clé du Sud » is « la Clé Sud »
_LONGEST = 5  # words
_SHORTEST_MISHEARD = 4  # sounds

Value = tuple[str, str]  # a kind, and one value of it in a standard spelling


@dataclass(frozen=True)
class Mention:
    kind: str
    value: str
    start: int  # its words in the reply
    end: int


def kind_of(slot: str) -> str:
    return _KINDS.get(slot, slot)


def values_of(option: Option) -> list[tuple[str, set[str]]]:
    """For each of its slots, the kind and the values that fill it."""
    return [(kind_of(slot), {_value(kind_of(slot), text)[0] for text in texts}) for slot, texts in option.slots]


def find_mentions(words: Words, options: Iterable[Option], spoken: bool = False) -> list[Mention]:
    """With `spoken`, a name may be written as a recogniser does: one sound off, or run into the next word."""
    index = _index(frozenset(slot for option in options for slot in option.slots))
    mentions = [*plain_mentions(words)]
    taken = 0
    for start, word in enumerate(words):
        if start < taken or is_article(word) or word.bare in _LINKS:
            continue
        for end in range(min(len(words), start + _LONGEST), start, -1):
            span = words[start:end]
            if span[-1].bare in _LINKS or (is_article(span[-1]) and not span[-1].is_number):
                continue
            found = _looked_up(span, index) or (_misheard(word, index) if spoken and len(span) == 1 else [])
            if found:
                mentions += [Mention(kind, value, start, end) for kind, value in found]
                taken = end
                break
    named = {place for m in mentions if m.kind in MASKED for place in range(m.start, m.end)}
    return [m for m in mentions if m.kind not in (NUMBER, DIRECTION) or m.start not in named]


def plain_mentions(words: Words) -> Iterator[Mention]:
    """Numbers and directions, which need no list."""
    for place, word in enumerate(words):
        if word.text.isdecimal():
            yield Mention(NUMBER, word.text, place, place + 1)
        elif direction := direction_of(word.bare):
            yield Mention(DIRECTION, direction, place, place + 1)


def _looked_up(span: Words, index: dict[str, list[Value]]) -> list[Value]:
    kept = _without_links(span)
    keys = [spelling(kept, accents=False)]
    if not any(word.after_pause for word in span[1:]):
        keys += [f"/{sound}" for sound in sounds(kept)]
    return next((index[key] for key in keys if key in index), [])


def _misheard(word: Word, index: dict[str, list[Value]]) -> list[Value]:
    heard = sounds((word,))[0]
    return _one_sound_off(word, heard, index) or _run_together(word, heard, index)


def _run_together(word: Word, heard: str, index: dict[str, list[Value]]) -> list[Value]:
    """A word that French lacks may begin or end with a name: « Brunoa », for « Bruno a »."""
    if is_french(word.text) or usual_spelling(word.text):
        return []
    names = {key[1:]: values for key, values in index.items() if key[0] == "/"}
    inside = {
        value
        for sound, values in names.items()
        if _SHORTEST_MISHEARD <= len(sound) < len(heard)
        and min(distance(heard[: len(sound)], sound), distance(heard[-len(sound) :], sound)) < 1
        for value in values
        if value[0] in MASKED
    }
    is_one_thing = len({value for _, value in inside}) == 1
    return sorted(inside) if is_one_thing else []


def _one_sound_off(word: Word, heard: str, index: dict[str, list[Value]]) -> list[Value]:
    if not word.written[:1].isupper() or len(heard) < _SHORTEST_MISHEARD:
        return []
    near = (values for key, values in index.items() if key[0] == "/" and Levenshtein.distance(key[1:], heard) == 1)
    players = list({value for values in near for value in values if value[0] == PLAYER})
    return players if len(players) == 1 else []


def _without_links(words: Words) -> Words:
    return tuple(w for w in words if w.is_number or not (is_article(w) or w.bare in _LINKS)) or words


@lru_cache(maxsize=4096)
def _value(kind: str, text: str) -> tuple[str, tuple[str, ...]]:
    """The standard spelling of a slot's text, and its sounds."""
    words = split(text)
    if kind in (NUMBER, DIRECTION):
        return next((mention.value for mention in plain_mentions(words) if mention.kind == kind), ""), ()
    kept = _without_links(words[1:] if len(words) > 1 and is_article(words[0]) else words)
    return spelling(kept, accents=False), sounds(kept)


@lru_cache(maxsize=32)
def _index(slots: frozenset[tuple[str, tuple[str, ...]]]) -> dict[str, list[Value]]:
    """By spelling, and by sound after a slash."""
    index: dict[str, set[Value]] = defaultdict(set)
    for slot, texts in slots:
        if (kind := kind_of(slot)) not in (NUMBER, DIRECTION):
            for value, said in (_value(kind, text) for text in texts if text):
                for key in (value, *(f"/{sound}" for sound in said)):
                    index[key].add((kind, value))
    return {key: sorted(values) for key, values in index.items()}
