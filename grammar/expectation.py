"""What makes sense at a prompt, and what a reply turned out to mean.

One `Expectation` primes the recogniser, drives the matcher and is the spoken help.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

Slots = tuple[tuple[str, tuple[str, ...]], ...]  # each slot's name, with the synonyms of its value


@dataclass(frozen=True)
class Option:
    """One thing a player may mean. `grammar.phrasings.option` builds it from the phrasings files."""

    meaning: object
    phrases: tuple[str, ...]  # the first is the one that help and JSON show
    standing: bool = False  # an interruption that works at any prompt; the prompt's own options win a tie
    listed: bool = True  # False for what is understood but not offered, such as a vote for oneself
    intent: str = ""  # its name in the phrasings and the examples; without one, only its phrases are understood
    slots: Slots = ()  # what a sentence must mention to mean it, such as a player's name


def offered(options: Iterable[Option]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(option.phrases[0] for option in options if option.listed))


@dataclass(frozen=True)
class AnswerKey:
    answer: str
    also: tuple[str, ...] = ()
    decoys: tuple[str, ...] = ()
    spelling: bool = False
    choices: tuple[str, ...] = ()  # as read out, so that « la deuxième » means something
    sounds: tuple[tuple[str, str], ...] = ()  # (written, as it is said) for names that spelling misleads on
    question: str = ""  # its own words help to find the answer in a sentence


@dataclass(frozen=True)
class Leaning:
    """The candidate that a spoken answer was closest to, whether or not it is the right one."""

    candidate: str
    odds: float  # the logarithm of the odds that it was said
    is_an_answer: bool = False  # one of the card's, unlike « répète » or « annule »


@dataclass(frozen=True)
class Expectation:
    options: tuple[Option, ...] = ()
    key: AnswerKey | None = None  # set for an open answer
    parser: Callable[[str], object | None] | None = None  # for what no list can hold (names, steps); tried last
    hints: tuple[str, ...] = ()  # examples of what `parser` takes, for the recogniser and for help
    addressed: bool = False  # outside a listening window: only « Animateur, … » counts
    roster: tuple[str, ...] | None = None  # the players so far, where a reply may add or remove some
    earlier: Leaning | None = None  # of this player's attempt before, if it decided nothing


class Outcome(StrEnum):
    CHOSEN = "chosen"  # an option, or the parser's result: see `meaning`
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"  # words in doubt near any candidate, right or not; with a `meaning`, one that is worth checking
    SEVERAL = "several"  # two live candidates
    NONE = "none"  # chatter, laughter or a bare negation
    SILENCE = "silence"


VERDICTS = (Outcome.RIGHT, Outcome.WRONG, Outcome.UNSURE)


@dataclass(frozen=True)
class Reading:
    outcome: Outcome
    text: str = ""  # the words as typed or heard
    meaning: object = None
    phrase: str = ""  # the candidate that matched, as it stands in the expectation
    score: float = 0.0  # how close the words were to it, from 0 to 1
    learnt: bool = False  # no phrase matched: the meaning was told from examples, and `score` is its probability
    for_host: bool = False  # with NONE: it was not understood, but does not sound like talk among the players
    leaning: Leaning | None = None

    @property
    def is_for_host(self) -> bool:
        """False for silence, and for talk among the players."""
        return self.for_host or self.outcome not in (Outcome.NONE, Outcome.SILENCE)
