"""The questions that a game may deal from: unseen ones first, then those asked longest ago."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import TypeVar

from content.packs.decoys import Sounds
from content.packs.pack import Pack, PackError, line
from content.packs.text import fold
from content.questions import OuskCard, Question, Region, TricheurCard

_MIDDLE_LEVEL = 2

Card = TypeVar("Card", TricheurCard, OuskCard)


@dataclass
class Stock:
    packs: Sequence[Pack]
    seed: int | str = 0  # the same one always gives the same deal
    seen: Sequence[str] = ()  # `question_id`s, from the oldest to the latest
    junior: bool = False
    region: Region | None = None
    usable: Callable[[Question], bool] = lambda question: True  # turns down what the recogniser cannot hear
    sounds: Sounds = fold  # keeps a homophone from being lent as a decoy
    theme: str | None = None  # one of `content.themes.themes_in(packs)`
    mixed: bool = False  # children and adults play together

    @property
    def narrowed(self) -> bool:
        """Whether the written cards will not do, so that `content.hands` must pick the questions one by one."""
        return self.theme is not None or self.mixed

    @cached_property
    def _ages(self) -> dict[str, int]:
        return {identity: rank for rank, identity in enumerate(self.seen, 1)}

    def age(self, *questions: Question) -> int:
        """0 if none was ever asked; otherwise higher for the more recent."""
        return max(self._ages.get(question_id(question), 0) for question in questions) if self._ages else 0

    def first(self, questions: Iterable[Question], count: int) -> list[Question]:
        """`usable` may be slow, so it is only asked about what would be dealt."""
        return list(islice(filter(self.usable, questions), count))

    def unseen(self, questions: Iterable[Question]) -> Iterator[Question]:
        return (question for question in questions if not self.age(question))

    def oldest(self, questions: Iterable[Question]) -> Iterator[Question]:
        yield from sorted(filter(self.age, questions), key=self.age)

    def in_turn(self, questions: Sequence[Question]) -> Iterator[Question]:
        yield from self.unseen(questions)
        yield from self.oldest(questions)

    def shuffled(self, rng: Random, cards: list[Card]) -> list[Card]:
        """The region's cards, then those of no region."""
        rng.shuffle(cards)
        if self.region is None:
            return cards
        return [card for wanted in (self.region, None) for card in cards if card.region == wanted] or cards

    def rows(self, broken_up: Callable[[Pack], Iterable[TricheurCard | OuskCard]]) -> list[Question]:
        """The loose questions, each once, with those of the cards that cannot be played as they are."""
        rows = [question for pack in self.packs for question in pack.questions]
        rows += [question for pack in self.packs for card in broken_up(pack) for question in card.questions]
        return rows if len(self.packs) == 1 else list({question_id(question): question for question in rows}.values())


def question_id(question: Question) -> str:
    """Survives a change of file, spelling marks or decoys."""
    return _digest(question.question, question.answer)


@lru_cache(maxsize=8192)  # a deal asks for each question's id several times
def _digest(question: str, answer: str) -> str:
    return hashlib.blake2b(f"{fold(question)}\n{fold(answer)}".encode(), digest_size=8).hexdigest()


def too_few(to_play: str, needed: int, count: int) -> PackError:
    missing = line("one_question") if needed - count == 1 else line("questions", count=needed - count)
    return PackError(line("too_few", missing=missing, game=to_play, needed=needed))


def level_of(question: Question) -> int:
    if question.kind == "child":
        return -1
    return _MIDDLE_LEVEL if question.level is None else question.level


def easiest(rows: list[Question], at_least: int) -> list[Question]:
    levels = sorted(map(level_of, rows))[:at_least]
    return [question for question in rows if level_of(question) <= levels[-1]]


def card_id(questions: Iterable[Question]) -> str:
    return "dealt-" + hashlib.blake2b("".join(map(question_id, questions)).encode(), digest_size=4).hexdigest()
