"""Keeps the optional second model running. A game never depends on it: without it, Whisper listens again instead."""

import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from audio import models
from audio.recognisers.base import RecogniserError, SecondRecogniser
from audio.recognisers.process import RecogniserProcess
from audio.samples import Samples
from grammar.expectation import Expectation
from host.hearing.clues import Clues
from host.hearing.evidence import Contest
from host.hearing.second_opinion import second_clues

Result = TypeVar("Result")

RECOGNISER = "audio.recognisers.parakeet.recogniser:Parakeet"
SLOWEST_SECONDS = 1.0  # for one reply, on an idle machine
LEAST_MEMORY = 6_000_000_000  # bytes: a laptop that is sold with 8 GB reports a little less

_BEAT_SECONDS = 2.0  # a game waits no longer
_PATIENT_SECONDS = 30.0
_STARTS = 3  # in one evening


def second_model(named_model: str | None) -> Path | None:
    """Its folder, if it is to be used. Whoever names a model gets that model alone."""
    return None if named_model or os.environ.get("ANIMATEUR_SECOND_MODEL") == "no" else models.find_parakeet()


class SecondModel:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._process: RecogniserProcess | None = None
        self._loading: threading.Thread | None = None
        self._ready = False
        self._starts_left = _STARTS if folder else 0
        self._seconds = _BEAT_SECONDS

    def start(self) -> None:
        """Returns at once. Doubts get no second opinion until the model has loaded."""
        if self._starts_left > 0 and self._process is None and self._folder:
            self._starts_left -= 1
            try:
                self._process = RecogniserProcess(RECOGNISER, self._folder)
            except RecogniserError:
                return
            self._loading = threading.Thread(target=self._load, args=[self._process], daemon=True)
            self._loading.start()

    def wait_until_loaded(self) -> None:
        """For recorded sound, whose verdicts must not depend on how busy the machine is."""
        self._seconds = _PATIENT_SECONDS
        if self._loading:
            self._loading.join()

    def clues(self, samples: Samples, contest: Contest, expectation: Expectation) -> Clues | None:
        return self._asked(lambda second: second_clues(second, samples, contest, expectation))

    def text(self, samples: Samples) -> str | None:
        return self._asked(lambda second: second.listen(samples).text)

    def close(self) -> None:
        self._starts_left, self._ready = 0, False
        if self._process:
            self._process.close()

    def _asked(self, work: Callable[[SecondRecogniser], Result]) -> Result | None:
        if not self._ready or not self._process:
            return None
        self._process.timeout = self._seconds
        try:
            return work(self._process)
        except RecogniserError:  # the supervisor has logged it, and closed the process
            self._process, self._ready = None, False
            self.start()
            return None

    def _load(self, process: RecogniserProcess) -> None:
        try:
            self._ready = process.warm_up() <= SLOWEST_SECONDS
        except RecogniserError:
            return
        if not self._ready:
            process.close()
