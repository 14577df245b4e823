"""Keeps one recogniser running: the best that loads and keeps up, started again if it dies."""

import contextlib
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from audio.recognisers.base import RecogniserError
from audio.recognisers.process import RecogniserProcess
from audio.samples import Samples
from grammar.expectation import Expectation, Reading
from grammar.learnt.rewording import table_talk
from grammar.reading.reader import read
from grammar.reading.wordings import HOST_NAME
from grammar.sounds.neighbours import neighbours
from host.hearing.engines import ENGINES, SLOWEST_SECONDS, AnyListener, present
from host.hearing.lexicon import LexiconListener
from host.hearing.listener import Listener
from host.hearing.second_model import SecondModel, second_model

Result = TypeVar("Result")

_TRIES_PER_MODEL = 2


def open_ears(engine: str = "auto", model: str | None = None) -> "Ears":
    """Returns at once and loads in the background. Raises `UserError` if no model is on this machine."""
    return Ears(present(engine, model), second_model(model))


class Ears:
    """Any thread may call its methods. Raises `RecogniserError` once every model has failed."""

    def __init__(self, models: Sequence[tuple[str, Path]], second: Path | None = None) -> None:
        self.models = list(models)  # engines and folders: the one in use, then those to fall back on
        self.recogniser: RecogniserProcess | None = None
        self._listener: AnyListener | None = None
        self._second = SecondModel(second)
        self._turn = threading.Lock()
        self._closed = False
        self._hearing: Samples | None = None
        self._unwanted: Samples | None = None
        threading.Thread(target=self._load_quietly, daemon=True).start()

    def hear(self, samples: Samples, expectation: Expectation) -> Reading:
        """Keeps nothing from one call to the next, so a result may be thrown away."""

        def work(listener: AnyListener) -> Reading:
            self._hearing = samples
            return listener.hear(samples, expectation)

        return self._with_listener(work)

    def give_up(self, samples: Samples) -> None:
        """If this very array is being heard, `hear` ends early, with a result that means nothing."""
        self._unwanted = samples

    def can_hear(self, phrase: str) -> bool:
        """False if the recogniser could never make these words out."""
        if not ENGINES[self.models[0][0]].fixed_lexicon:
            return True  # there is no need to wait for the model to load
        return self._with_listener(lambda used: not isinstance(used, LexiconListener) or used.can_hear(phrase))

    def wait_until_loaded(self) -> None:
        self._with_listener(lambda _: None)
        self._second.wait_until_loaded()

    def rest(self) -> None:
        """Gives memory back. The next reply is a little slower for it."""
        with self._turn, contextlib.suppress(RecogniserError):  # a dead one is started again by the next reply
            self._hearing = self._unwanted = None
            if self.recogniser:
                self.recogniser.rest()

    def close(self) -> None:
        self._closed = True
        self._second.close()
        self._stop()

    def _load_quietly(self) -> None:
        with contextlib.suppress(RecogniserError):  # it is raised again to whoever first needs to hear
            self._with_listener(lambda _: None)

    def _with_listener(self, work: Callable[[AnyListener], Result]) -> Result:
        with self._turn:
            failures = 0
            while not self._closed:
                try:
                    return work(self._listener or self._start())
                except RecogniserError:
                    self._stop()
                    failures += 1
                    if failures == _TRIES_PER_MODEL:
                        if len(self.models) == 1:
                            raise
                        self.models, failures = self.models[1:], 0
            raise RecogniserError("closed")

    def _start(self) -> AnyListener:
        engine, folder = self.models[0]
        self.recogniser = recogniser = RecogniserProcess(ENGINES[engine].load, folder)
        if self._closed:  # another thread closed these ears while the process was starting
            recogniser.close()
        _prepare_grammar()
        if not ENGINES[engine].fixed_lexicon:
            table_talk()
        if recogniser.warm_up() > SLOWEST_SECONDS and len(self.models) > 1:
            recogniser.close()
            self.models = self.models[1:]
            return self._start()
        self._listener = ENGINES[engine].listen(recogniser, lambda: self._hearing is self._unwanted)
        if isinstance(self._listener, Listener):
            self._listener.second_opinion, self._listener.second_text = self._second.clues, self._second.text
            self._second.start()
        return self._listener

    def _stop(self) -> None:
        self._listener = None
        if recogniser := self.recogniser:
            recogniser.close()


def _prepare_grammar() -> None:
    """Fills the caches of sounds and words while the model loads, so that the first reply is as quick as the rest."""
    read(HOST_NAME, Expectation())
    neighbours(HOST_NAME, 1)
