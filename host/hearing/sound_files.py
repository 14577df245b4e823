"""Hears the whole of a sound file, though a recogniser takes only a few seconds at a time.

A short file is one reply. In a longer one, the game's own detector finds each stretch of speech, and each is heard.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from audio.detector import Detector
from audio.files import AudioFileError, read_audio
from audio.recognisers.base import RecogniserError
from audio.room import FRAME
from audio.samples import RATE, Samples
from grammar.expectation import VERDICTS, Expectation, Outcome, Reading
from host.hearing.attempts import Attempts
from host.hearing.ears import Ears, open_ears
from host.hearing.engines import explained, wanted
from host.hearing.setup import fetch_models
from host.script.errors import UserError

_LONGEST_FILE_MINUTES = 5
_LONGEST_REPLY_SECONDS = 10  # in a game too, any more is conversation
_PAUSE_SECONDS = 2.2  # the longest that a game waits for a player to go on, so « Sydney… non, Canberra » stays whole
_CUT_TO_THE_WORD = 3 * RATE // 2
_MARGIN = 3 * RATE // 10
_LONGEST_CLIP_SECONDS = 19  # with its margins, a clip must fit in the 20 s that Whisper hears


def read_sound(path: Path) -> Samples:
    try:
        return read_audio(path, 60 * _LONGEST_FILE_MINUTES)
    except AudioFileError as error:
        raise UserError(f"hearing.audio_{error.fault}", path=path, minutes=_LONGEST_FILE_MINUTES) from error


class FileEars:
    """Loads no model, and fetches none, until it is needed. Every failure is a `UserError`."""

    def __init__(self, engine: str, model: str | None) -> None:
        wanted(engine, model)  # a mistyped option is told at once
        self._choice = (engine, model)
        self._ears: Ears | None = None
        self.attempts = Attempts()

    def load(self) -> Ears:
        if self._ears is None:
            fetch_models(*self._choice, voice=False)
            self._ears = open_ears(*self._choice)
        with _explaining(self._ears):
            self._ears.wait_until_loaded()
        return self._ears

    def hear(
        self, path: Path, samples: Samples, expectation: Expectation, seat: int | None = None
    ) -> tuple[Reading, Samples]:
        """The reply that the file holds, wherever it is, and the clip that it is in."""
        reading, clip = self._reply(path, samples, self.attempts.recalled(seat, expectation))
        self.attempts.note(seat, expectation, reading)
        return reading, clip

    def close(self) -> None:
        if self._ears:
            self._ears.close()

    def _reply(self, path: Path, samples: Samples, expectation: Expectation) -> tuple[Reading, Samples]:
        ears = self.load()
        with _explaining(ears):
            if len(samples) <= _LONGEST_REPLY_SECONDS * RATE:
                clip = _with_margins(samples)
                return ears.hear(clip, expectation), clip
            clips = list(_speech(samples))
            heard = [(ears.hear(clip, expectation), clip) for clip in clips if clip is not None]
        text = " … ".join(reading.text for reading, _ in heard if reading.text)
        answers = [(reading, clip) for reading, clip in heard if reading.outcome in VERDICTS]
        if not answers and len(heard) < len(clips):
            raise UserError("hearing.audio_no_pause", path=path, seconds=_LONGEST_CLIP_SECONDS)
        choices = [(reading, clip) for reading, clip in heard if reading.outcome is Outcome.CHOSEN]
        if answers and not {Outcome.RIGHT, Outcome.WRONG} <= {reading.outcome for reading, _ in answers}:
            reading, clip = max(answers, key=lambda answer: answer[0].outcome is Outcome.UNSURE)
        elif choices and not answers and all(reading.meaning == choices[0][0].meaning for reading, _ in choices):
            reading, clip = choices[0]
        else:  # replies that disagree are no single reply
            reading, clip = Reading(Outcome.NONE if clips else Outcome.SILENCE), samples
        return replace(reading, text=text), clip


@contextmanager
def _explaining(ears: Ears) -> Iterator[None]:
    try:
        yield
    except RecogniserError as error:
        raise explained(error, ears.models[0][1]) from error


def _speech(samples: Samples) -> Iterator[Samples | None]:
    """A clip for each stretch of speech, or None for one that is too long to be heard."""
    detector = Detector()
    padding = -len(samples) % FRAME + FRAME * round((_PAUSE_SECONDS + 1) * RATE / FRAME)
    for frame in np.pad(samples, (0, padding)).reshape(-1, FRAME):
        detector.feed(frame)
        if detector.utterance and detector.pause >= _PAUSE_SECONDS and not detector.stirring:
            yield detector.clip() if detector.utterance.seconds <= _LONGEST_CLIP_SECONDS else None
            detector.dismiss()


def _with_margins(samples: Samples) -> Samples:
    """A game's clip has some room around the words. In one cut to the word, the voice would pass for steady noise."""
    return np.pad(samples, _MARGIN) if len(samples) < _CUT_TO_THE_WORD else samples
