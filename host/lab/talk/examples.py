"""Says each example in a new way every time that it is asked for."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from random import Random

from grammar.learnt.examples import MARKED, VALUES, Example, after
from grammar.learnt.features import Token, tokens_of
from grammar.learnt.meanings import ANSWER, CHATTER, MEANT, NAMES, OTHER_NAMES, PASSING
from grammar.learnt.mentions import MASKED, Mention, kind_of, plain_mentions
from grammar.learnt.spans import ADDED, INSIDE, OUTSIDE, REMOVED
from grammar.phrasings import expand, templates
from grammar.reading.forms import Words
from grammar.sounds.words import split

TAUGHT_ONLY = {CHATTER, ANSWER, NAMES, OTHER_NAMES}  # intents that have examples, but no phrasings

_OPEN, _CLOSE = "⟦", "⟧"  # around each marked span, until the text is cut into words
_ANSWER = re.compile(r"<([^<>]+)>")
_ADDED_NAME = re.compile(r"<\+([A-ZÉ][\w-]+)>")
_CAPITALISED = re.compile(r"(?<!\w-)\b[A-ZÉ][\w-]+")
_PLAIN_WORD = re.compile(r"(?<= )[a-zéèêà]{4,}(?=[ ,])")
_PHRASES_KEPT = 25  # of one intent's phrasings, which would otherwise drown its examples
_WITH_A_REMARK = 0.25
_ANSWERS_FOR_AN_ASIDE = 4
_UNSPOTTED = 0.15  # the share of passing mentions left as words, as they are where no option lists them
_OPENERS = ("euh", "bon", "ben", "alors", "bah", "ah", "hum", "eh bien", "bon ben", "écoute", "du coup", "là")


@dataclass(frozen=True)
class Rendition:
    """One way that an example might reach the reader."""

    words: Words
    tokens: list[Token]
    asking: bool
    marks: list[str]  # for each word: INSIDE, ADDED, REMOVED or OUTSIDE
    mentions: list[tuple[Mention, str]]  # each with MEANT or PASSING


def phrasing_examples(intents: Iterable[str], rng: Random) -> Iterator[Example]:
    for intent in sorted(intents):
        texts = [text for template in templates(intent) for text in expand(template)]
        texts = [text for text in texts if all(kind_of(slot) in VALUES for slot in re.findall(r"\{(\w+)", text))]
        yield from (Example(intent, text) for text in rng.sample(texts, min(len(texts), _PHRASES_KEPT)))


def with_remarks(examples: Sequence[Example], rng: Random) -> list[Example]:
    """Some of the examples again, beside a piece of chatter: people wrap what they want in remarks of all sorts."""
    remarks = [
        e.text
        for e in examples
        if e.intent == CHATTER and "{" not in e.text and "," not in e.text and "?" not in e.text
    ]
    whole = [
        example
        for example in examples
        if len(example.text.split()) > 2 and "<" not in example.text and "," not in example.text
    ]
    return [
        replace(example, text=", ".join(rng.sample([example.text.rstrip(" .!"), rng.choice(remarks).rstrip(" .!")], 2)))
        for example in rng.sample(whole, round(len(whole) * _WITH_A_REMARK))
    ]


def with_asides(examples: Sequence[Example], rng: Random) -> list[Example]:
    """Some of the answers again, each beside words that would go with any other: « normalement Lima »."""
    lines = files("grammar").joinpath("fr", "asides.txt").read_text(encoding="utf-8").splitlines()
    answers = [replace(e, text=found[1]) for e in examples if e.intent == ANSWER and (found := _ANSWER.search(e.text))]
    return [
        replace(answer, text=aside.format(answer.text))
        for aside in lines
        if "{}" in aside and not aside.startswith("#")
        for answer in rng.sample(answers, _ANSWERS_FOR_AN_ASIDE)
    ]


def with_other_names(examples: Sequence[Example], rng: Random) -> Callable[[Example], Example]:
    """Gives an example other players' names. A name that is often removed would otherwise come to mean "remove"."""
    names = sorted({name for example in examples for name in _ADDED_NAME.findall(example.text)})
    known = set(names)

    def renamed(example: Example) -> Example:
        if example.intent not in (NAMES, OTHER_NAMES):
            return example
        others = {word: rng.choice(names) for word in _CAPITALISED.findall(example.text) if word in known}
        return replace(example, text=_CAPITALISED.sub(lambda word: others.get(word[0], word[0]), example.text))

    return renamed


def render(example: Example, rng: Random, question: str = "") -> Rendition:
    """With new values in its slots, and now and then a filler more, a word misheard or no punctuation."""
    spans: list[tuple[str, str]] = []  # the kind of each marked span, and its label

    def marked(found: re.Match[str]) -> str:
        preposition, passing, slot, own_words, sign, inside = found.groups()
        if inside:
            spans.append(("", {"+": ADDED, "-": REMOVED}.get(sign, INSIDE)))
            return f"{_OPEN}{inside}{_CLOSE}"
        spans.append((kind_of(slot), PASSING if passing else MEANT))
        value = own_words or rng.choice(VALUES[kind_of(slot)])
        phrase = after(preposition, value)
        core = re.sub("^(?:le |la |l')", "", value)
        return f"{phrase.removesuffix(core)}{_OPEN}{core}{_CLOSE}"

    text = _varied(MARKED.sub(marked, example.text), rng)
    parts = re.split(f"[{_OPEN}{_CLOSE}]", text)
    words = split("".join(parts))
    # A number may be several words in one, so the words up to each end of a span are counted again.
    starts = [len(split("".join(parts[:count]) + "z")) - 1 for count in range(1, len(parts), 2)]
    ends = [len(split("".join(parts[:count]))) for count in range(2, len(parts), 2)]
    marks, mentions, plain = [OUTSIDE] * len(words), [], list(plain_mentions(words))
    for (kind, label), start, end in zip(spans, starts, ends, strict=True):
        if not kind:
            marks[start:end] = [label] * len(marks[start:end])
        elif kind in MASKED and start < end <= len(words) and (label == MEANT or rng.random() > _UNSPOTTED):
            mentions.append((Mention(kind, "", start, end), label))
        elif label == MEANT:
            mentions += [(m, MEANT if start <= m.start < end else PASSING) for m in plain if m.kind == kind]
    tokens = tokens_of(words, [mention for mention, _ in mentions], example.question or question)
    return Rendition(words, tokens, text.rstrip().endswith("?"), marks, mentions)


def _misheard(word: str, rng: Random) -> str:
    """As a recogniser might write it: a letter changed, lost or added, or the word cut in two."""
    place, letter = rng.randrange(1, len(word)), rng.choice("aeioulnrst")
    head, tail = word[:place], word[place:]
    return rng.choice((head + letter + tail[1:], head + tail[1:], head + letter + tail, f"{head} {tail}"))


def _varied(text: str, rng: Random) -> str:
    if rng.random() < 0.1:
        text = f"{rng.choice(_OPENERS)}{rng.choice((',', ''))} {text}"
    if rng.random() < 0.2 and len(slips := list(_PLAIN_WORD.finditer(text))) > 2:
        slip = rng.choice(slips)
        text = text[: slip.start()] + _misheard(slip[0], rng) + text[slip.end() :]
    if rng.random() < 0.25:
        text = re.sub(r"[,.!…:;]", "", text)
    if rng.random() < 0.4:  # the recogniser never writes a final question mark
        text = text.replace("?", "")
    if rng.random() < 0.15:
        return text.lower()
    return re.sub(r"\w", lambda first: first[0].upper(), text, count=1) if rng.random() < 0.5 else text
