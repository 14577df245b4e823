"""What a recogniser does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from audio.samples import Samples


@dataclass(frozen=True)
class Guess:
    text: str
    score: float  # a log-probability, or a recogniser's nearest thing to one


@dataclass(frozen=True)
class Transcripts:
    """The likeliest texts for one sound, best first."""

    primed: tuple[Guess, ...] = ()  # knowing the shortlist
    plain: tuple[Guess, ...] = ()  # knowing nothing
    silence: float = 0.0  # the probability that nobody spoke


class Recogniser(Protocol):
    def transcribe(self, samples: Samples, shortlist: Sequence[str]) -> Transcripts: ...

    def rehear(self, shortlist: Sequence[str]) -> Transcripts:
        """The last sound again, altered so that the recogniser's slips change. Empty if it has no such means."""

    def weigh(self, groups: Sequence[Sequence[str]], shortlist: Sequence[str]) -> list[float]:
        """For each group, the log-probability that the last sound was one of its texts. Empty if it cannot tell."""

    def prior(self, texts: Sequence[str]) -> float:
        """What `weigh` would give these texts, unprimed, with no sound at all: the recogniser's prejudice."""

    def support(self, lead: str, words: str) -> list[float]:
        """For each token of the words after `lead`, and for their end, what the last sound adds to its log-probability.

        Empty if it cannot tell.
        """

    def knows(self, words: Sequence[str]) -> list[bool]:
        """Whether each word could ever come out."""

    def warm_up(self) -> float:
        """Gets ready for the first sound. Gives the least seconds that one takes on this machine when it is idle."""

    def rest(self) -> None:
        """Forgets the last sound, and gives back the memory that hearing took."""


class RecogniserError(Exception):
    """The recogniser could not load, died or hung."""
