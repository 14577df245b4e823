"""Speech recognition for replays and demos, whose results must be the same every time."""

from typing import Self

from audio.recognisers.base import RecogniserError
from audio.samples import Samples
from grammar.expectation import Expectation, Reading
from host.hearing import Ears
from host.hearing.engines import explained, present, wanted
from host.hearing.second_model import second_model
from host.hearing.setup import fetch_models


class SteadyEars:
    """Keeps to the same models, however busy the machine is. A live game survives a failure; here `check` raises it."""

    def __init__(self, engine: str = "auto", model: str | None = None) -> None:
        wanted(engine, model)  # a mistyped option is told at once
        self._choice = (engine, model)
        self._ears: Ears | None = None
        self._failure: Exception | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._ears:
            self._ears.close()

    def load(self) -> Ears:
        """Fetches a model if there is none."""
        if self._ears is None:
            fetch_models(*self._choice, voice=False)
            self._ears = Ears(present(*self._choice)[:1], second_model(self._choice[1]))
            try:
                self._ears.wait_until_loaded()
            except RecogniserError as error:
                self._failure = error
        self.check()
        return self._ears

    def check(self) -> None:
        if self._ears and isinstance(self._failure, RecogniserError):
            raise explained(self._failure, self._ears.models[0][1]) from self._failure
        if self._failure:
            raise self._failure

    def hear(self, samples: Samples, expectation: Expectation) -> Reading:
        try:
            return self.load().hear(samples, expectation)
        except Exception as error:
            self._failure = error
            raise

    def give_up(self, samples: Samples) -> None:
        """A replay waits for every result."""

    def rest(self) -> None:
        """A replay is one evening long: it keeps what it has."""

    def can_hear(self, phrase: str) -> bool:
        return self.load().can_hear(phrase)

    def close(self) -> None:
        """Does nothing, because several front ends use these ears in turn. Leaving the `with` block closes them."""
