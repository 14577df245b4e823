"""Writes a recogniser's text again, in the words that people use at the table.

A recogniser often has the sounds right and the words wrong: « l'enfant s'étalise », for « l'enfant c'est Alice ». So
its sounds are cut into words afresh. The best cut stays close to the sounds, and has words that follow one another as
they do in the examples. The prompt's own names stand where the examples have a slot of their kind.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from heapq import nlargest
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from grammar.expectation import Expectation
from grammar.learnt.examples import MARKED, VALUES, after, written_examples
from grammar.learnt.language import LanguageModel, Tokens
from grammar.learnt.mentions import MASKED, PLAYER, kind_of
from grammar.reading.wordings import without_article
from grammar.sounds.neighbours import is_french
from grammar.sounds.phonemes import WORD
from grammar.sounds.usual_names import usual_names
from grammar.sounds.word_tree import WordTree, ways_to_say
from grammar.speaking.spoken import to_words

_ANSWER = "answer"
_KINDS = (*MASKED, _ANSWER)  # of slot. Each has one token, whatever fills it
_UNKNOWN = len(_KINDS)  # the token of all the words that the examples lack, or have only once
_SLOT = "slot"  # makes one word of a kind, which no example has: "slotplayer"

# Log-probabilities, set on the development sets of benchmarks/talk.
_SLIP = -8.0  # of one sound taken for a quite different one
_RARE_WORD, _MADE_UP_WORD, _UNLISTED_ANSWER, _EACH_SOUND = -6.0, -14.0, -8.0, -0.5
_OTHER_WORD = -0.75  # of any word in the place of the recogniser's own, even one that sounds the same
_NEW_NAME = -5.5
_TYPICAL_SOUND = -1.8  # what a sentence loses for each of its sounds
_DRAFTS, _WORDS_TRIED = 8, 40  # at each place in the sounds
_LONGEST = 200  # characters: no reply is that long


class _Span(NamedTuple):
    """One way to write some of the sounds."""

    end: int
    written: str  # with what comes before it: a space, a comma
    token: int
    score: float


class _Draft(NamedTuple):
    score: float
    tokens: Tokens
    text: str


@dataclass(frozen=True)
class _Words:
    tree: WordTree
    tokens: dict[str, int]
    scores: dict[str, float]  # of a name among those of its kind. A plain word needs none


def reworded(text: str, expectation: Expectation) -> tuple[str, float]:
    """The new text, and how much likelier it is than most of its length, as a log-probability.

    It keeps its own words where none fit better. The card's candidates are all treated alike.
    """
    if len(text) > _LONGEST:
        return text, 0.0
    key = expectation.key
    language, usual = table_talk()
    heard, spans, gaps = _as_written(to_words(text), usual, at_a_question=bool(key))
    if not heard:
        return text, 0.0
    answers = tuple(sorted({key.answer, *key.also, *key.decoys, *key.choices})) if key else ()
    slots = frozenset(slot for option in expectation.options for slot in option.slots)
    names = _names(slots, answers, expectation.roster is not None)
    drafts: dict[int, list[_Draft]] = defaultdict(list, {0: [_Draft(0.0, (), "")]})
    for start in filter(drafts.__contains__, range(len(heard))):
        gap = gaps.get(start, " ").replace("-", " ")
        found = [*spans[start], *_spans(usual, heard, start, gap), *_spans(names, heard, start, gap)]
        tokens, scores = [span.token for span in found], np.array([span.score for span in found])
        for draft in _best(drafts.pop(start)):
            totals = draft.score + scores + np.log(language.following(draft.tokens)[tokens])
            for place in np.argsort(-totals, kind="stable")[:_WORDS_TRIED]:
                end, written, token, _ = found[place]
                joined = draft.text + (written.lstrip(" -") if draft.text[-1:] in "'" else written)
                drafts[end].append(_Draft(totals[place], (*draft.tokens, token), joined))
    whole = _best(drafts[len(heard)])
    score, best = max((draft.score + math.log(language.following(draft.tokens)[-1]), draft) for draft in whole)
    return best.text[:1].upper() + best.text[1:], float(score) - _TYPICAL_SOUND * len(heard)


@cache
def table_talk() -> tuple[LanguageModel, _Words]:
    """It takes about a second, so a host calls it while its recogniser loads."""
    examples = list(_examples())
    counts = Counter(chain.from_iterable(examples))
    usual = [word for word, count in counts.items() if count > 1 and not word.startswith((_SLOT, *"0123456789"))]
    tokens = {word: token for token, word in enumerate(usual, _UNKNOWN + 1)}
    every = tokens | {_SLOT + kind: token for token, kind in enumerate(_KINDS)}
    sentences = (tuple(every.get(word, _UNKNOWN) for word in words) for words in examples)
    return LanguageModel(sentences, len(every) + 1), _Words(WordTree(usual), tokens, {})


def _examples() -> Iterator[list[str]]:
    """Each one's words. A slot keeps its article, so that « au Coffre » is as usual as « le Coffre »."""
    rng = Random(0)

    def masked(value: str, kind: str) -> str:
        return re.match(r"(?:(?:les?|la|une?|d[eu]s?) |l')?", value)[0] + _SLOT + kind  # type: ignore[index]

    def filled(found: re.Match[str]) -> str:
        preposition, _, slot, own_words, sign, inside = found.groups()
        if inside:
            return masked(inside, PLAYER if sign else _ANSWER)
        value = own_words or rng.choice(VALUES[kind := kind_of(slot)])
        return after(preposition, value if own_words or kind not in MASKED else masked(value, kind))

    return (WORD.findall(MARKED.sub(filled, example.text.replace("’", "'")).lower()) for example in written_examples())


@lru_cache(maxsize=8)
def _names(slots: frozenset[tuple[str, tuple[str, ...]]], answers: tuple[str, ...], are_new: bool) -> _Words:
    by_kind: dict[str, set[str]] = {kind: set() for kind in _KINDS}
    for slot, texts in (*slots, (_ANSWER, answers)):
        by_kind.get(kind_of(slot), set()).update(map(without_article, filter(None, texts)))
    new = usual_names() if are_new else []
    tokens, scores = dict.fromkeys(new, _KINDS.index(PLAYER)), dict.fromkeys(new, _NEW_NAME)
    for token, kind in reversed(list(enumerate(_KINDS))):
        for name in sorted(by_kind[kind]):
            tokens[name], scores[name] = token, -math.log(len(by_kind[kind]))
    return _Words(WordTree(tokens), tokens, scores)


def _as_written(text: str, usual: _Words, at_a_question: bool) -> tuple[str, dict[int, list[_Span]], dict[int, str]]:
    """The text's sounds and, by where they start in those, its own words and what comes before each."""
    heard, spans, gaps, end = "", defaultdict(list), {}, 0
    for found in WORD.finditer(text := text.replace("’", "'")):
        if sound := ways_to_say(word := found[0].lower())[0]:
            start, heard = len(heard), heard + sound
            gaps[start], end = text[end : found.start()] * bool(start) or " ", found.end()
            written, unusual = gaps[start] + found[0], _EACH_SOUND * len(sound)
            token = usual.tokens.get(word, _UNKNOWN)
            rarity = 0.0 if token != _UNKNOWN else unusual + (_RARE_WORD if is_french(word) else _MADE_UP_WORD)
            spans[start].append(_Span(len(heard), written, token, rarity))
            if at_a_question:  # any word may be an answer
                spans[start].append(_Span(len(heard), written, _KINDS.index(_ANSWER), _UNLISTED_ANSWER + unusual))
    return heard, spans, gaps


def _spans(words: _Words, heard: str, start: int, gap: str) -> Iterator[_Span]:
    for text, end, cost in words.tree.starting_at(heard, start):
        yield _Span(end, gap + text, words.tokens[text], words.scores.get(text, _OTHER_WORD) + _SLIP * cost)


def _best(drafts: list[_Draft]) -> list[_Draft]:
    different: dict[Tokens, _Draft] = {}
    for draft in nlargest(4 * _DRAFTS, drafts, key=lambda draft: draft.score):
        different.setdefault(draft.tokens, draft)
    return list(different.values())[:_DRAFTS]
