"""Decides when a player has finished.

Decoding starts at the first pause and is thrown away if the player goes on. How long the pause must then last depends
on how the words end and on whether they named one thing, never on whether that thing is right.
"""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache

from audio.detector import MEMORY_SECONDS, Detector, Utterance
from audio.samples import Samples
from grammar.expectation import Expectation, Leaning, Outcome, Reading
from grammar.phrasings import option
from grammar.text import fold
from host.fronts.base import Heard
from host.fronts.voice.background_ears import BackgroundEars

_FIRST_PAUSE = 0.22
_LIST_PAUSE = 1.2  # names and steps come one after the other
_UNFINISHED_PAUSE = 2.2
_LAST_CHANCE = 0.28  # seconds from the closing beep to the real end, in which a player may still go on


@dataclass(frozen=True)
class Pace:
    pause: float  # the silence that ends a finished reply
    longest: float  # any more is conversation, and is not decoded

    def stretched(self, patience: float) -> "Pace":
        return Pace(self.pause * patience, min(self.longest * patience, MEMORY_SECONDS - 8))


REPLY = Pace(pause=0.8, longest=10.0)
ASIDE = Pace(pause=0.45, longest=5.0)  # « Animateur, … » in the middle of other talk
CUTTING_IN = Pace(pause=_FIRST_PAUSE, longest=2.5)


class Endpointer:
    """Follows a detector that someone else feeds. `closing` is called, at most once, just before a reply is taken."""

    def __init__(
        self,
        detector: Detector,
        hearing: BackgroundEars,
        expectation: Expectation,
        pace: Pace,
        *,
        live: bool,
        patience: float = 1.0,
        closing: Callable[[], None] | None = None,
    ) -> None:
        self._detector, self._hearing, self._expectation = detector, hearing, expectation
        self._pace, self._patience, self._live = pace.stretched(patience), patience, live
        self._decoded: Utterance | None = None
        self._decoding: Future[Reading] | None = None
        self._clip: Samples | None = None
        self._closing = closing
        self.closed = False  # `closing` was called, and nobody has spoken since
        self.chatter = False  # something was said that was no reply
        self.last_words = ""  # of the last utterance, reply or not
        self.leaning: Leaning | None = None  # of that utterance too

    @property
    def under_way(self) -> bool:
        """A reply may be being spoken or decoded."""
        utterance = self._detector.utterance
        return utterance.seconds <= self._pace.longest if utterance else self._detector.stirring

    def step(self, *, last_call: bool = False) -> Heard | None:
        """Call after each frame: gives a finished reply. `last_call` takes the words so far as finished."""
        utterance, pause = self._detector.utterance, self._detector.pause
        if utterance is None:
            return None
        if self._decoded != utterance:
            self.abandon()
        over = last_call or (pause >= self._pace.pause and not self._detector.stirring)
        nearly = over or bool(
            self._closing and pause >= self._pace.pause - _LAST_CHANCE and not self._detector.stirring
        )
        if utterance.seconds > self._pace.longest:
            self.chatter = True
            if over:
                self._detector.dismiss()
            return None
        # Where decoding takes no time, nothing is gained by starting early.
        if self._decoding is None and (nearly or (self._live and pause >= _FIRST_PAUSE)):
            self._decoded, self._clip = utterance, self._detector.clip()
            self._decoding = self._hearing.start(self._clip, self._expectation)
        reading = self._hearing.result(self._decoding, block=not self._live) if nearly and self._decoding else None
        if reading is None or (not last_call and pause < self._pause_after(reading)):
            return None
        if not over:
            if self._closing and reading.is_for_host:
                self._closing()
                self._closing, self.closed = None, True
            return None
        self._detector.dismiss()
        self.last_words, self.leaning = reading.text, reading.leaning
        if not reading.is_for_host:
            self.chatter |= reading.outcome is Outcome.NONE
            return None
        return Heard(reading, self._clip)

    def abandon(self) -> None:
        if self._decoding and self._clip is not None:
            self._hearing.abandon(self._decoding, self._clip)
        self._decoded = self._decoding = None
        self.closed = False

    def _pause_after(self, reading: Reading) -> float:
        if self._pace.pause < ASIDE.pause:
            return 0.0
        if reading.outcome is Outcome.SEVERAL or _unfinished(reading):
            return _UNFINISHED_PAUSE * self._patience
        by_parser = reading.outcome is Outcome.CHOSEN and self._expectation.parser and not reading.phrase
        return _LIST_PAUSE * self._patience if by_parser else 0.0


def words_of(text: str) -> str:
    """Folded, with a space around each word."""
    return f" {fold(text)} "


@cache
def phrases(intent: str) -> tuple[str, ...]:
    return tuple(map(words_of, option(None, intent).phrases))


def _unfinished(reading: Reading) -> bool:
    words = words_of(reading.text)
    if words.endswith(phrases("voice.hesitation")):
        return True
    corrects = words.endswith(phrases("voice.correction"))
    if reading.outcome is Outcome.CHOSEN:  # « non » or « attends » may be the reply itself
        return (
            corrects
            and not any(word in words_of(reading.phrase) for word in phrases("voice.correction"))
            and len(words.split()) > 1
        )
    return corrects or words.endswith(phrases("voice.lead_in"))
