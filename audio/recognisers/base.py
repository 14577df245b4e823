"""What a recogniser does."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from audio.samples import Samples
from audio.supervisor import WorkerError


@dataclass(frozen=True)
class Guess:
    text: str
    score: float  # a log-probability, or a recogniser's nearest thing to one


@dataclass(frozen=True)
class Transcripts:
    """The likeliest texts for one sound, best first."""

    primed: tuple[Guess, ...] = ()  # found by a search that was given the shortlist
    plain: tuple[Guess, ...] = ()  # found by a search that was given nothing
    silence: float = 0.0  # the probability that nobody spoke


class Recogniser(Protocol):
    def transcribe(self, samples: Samples, shortlist: Sequence[str]) -> Transcripts: ...

    def warm_up(self) -> float:
        """Gets ready for the first sound, and gives the seconds that a short one takes when this machine is idle."""

    def rest(self) -> None:
        """Forgets the last sound, and gives back the memory that hearing took."""


class ScoringRecogniser(Recogniser, Protocol):
    """A recogniser that can tell how well any text fits the last sound."""

    def rehear(self, shortlist: Sequence[str]) -> Transcripts:
        """Transcribes the last sound again, altered so that the recogniser makes different mistakes."""

    def weigh(self, groups: Sequence[Sequence[str]], shortlist: Sequence[str]) -> list[float]:
        """For each group, the log-probability that the last sound was one of its texts."""

    def prior(self, texts: Sequence[str]) -> float:
        """What `weigh` would give these texts with no shortlist and no sound: how common the recogniser finds them."""

    def support(self, lead: str, words: str) -> list[float]:
        """How much the last sound raises the log-probability of each token of `words` after `lead`, and their end."""


class SecondRecogniser(Protocol):
    """A stronger model that is only asked about doubts. Nothing primes it."""

    def listen(self, samples: Samples) -> Guess:
        """Its own likeliest text, which may be empty."""

    def weigh(self, groups: Sequence[Sequence[str]]) -> list[float]:
        """For each group, the log-probability that the last sound was one of its texts."""


class LexiconRecogniser(Recogniser, Protocol):
    """A recogniser that can only write the words of a fixed list."""

    def knows(self, words: Sequence[str]) -> list[bool]: ...


class RecogniserError(WorkerError):
    """The recogniser could not load, died or hung."""


class DamagedModel(RecogniserError):
    """The model's own files cannot be read, so fetching it again will help."""


@contextmanager
def reading_model_files() -> Iterator[None]:
    """Only a failure in here is blamed on the model."""
    try:
        yield
    except (ImportError, AttributeError, TypeError, MemoryError):  # an installed library is at fault, or the machine
        raise
    except Exception as error:  # the libraries raise a bare Exception for a bad file
        raise DamagedModel(repr(error)) from error
