"""Hears the cases, in one of the fit's worker processes. A case is named by its number."""

from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from audio.samples import Samples
from grammar.expectation import Expectation, Outcome, Reading
from grammar.reading.reader import read
from host.hearing.attempts import Attempts
from host.hearing.belief import Belief
from host.hearing.claims import SPOKEN, same_meaning
from host.hearing.listener import Listener
from host.hearing.second_opinion import second_clues
from host.lab.hearing.cases import Case, party_and_cases
from host.lab.hearing.observations import Observation, observe
from host.lab.hearing.remembering import RememberingParakeet, RememberingWhisper
from host.lab.hearing.speakers import Recording

_DECISIVE = (Outcome.RIGHT, Outcome.WRONG, Outcome.CHOSEN)


@dataclass(frozen=True)
class Result:
    """An answer is "right", "wrong" or "undecided". An option is "right" if it was understood."""

    first: str
    after_repeat: str


class Trier:
    def __init__(self, work: Path, benchmark: Path) -> None:
        self._party, self._cases = party_and_cases(work, benchmark)
        self._whisper, self._parakeet = RememberingWhisper(work), RememberingParakeet(work)
        self._sound = lru_cache(maxsize=4)(self._simulated)  # a right case and a wrong one share each sound

    def observation(self, number: int, attempt: int) -> Observation | None:
        case = self._cases[number]
        return observe(case, self._sound(case.recording, case.room, attempt), self._whisper, self._parakeet)

    def results(self, number: int, belief: Belief) -> tuple[Result, Result]:
        """With Whisper alone, and with the second model. Both go through the game's own listener."""
        alone, seconded = Listener(self._whisper), Listener(self._whisper)
        alone.belief = seconded.belief = belief
        seconded.second_opinion = partial(second_clues, self._parakeet)
        seconded.second_text = lambda samples: self._parakeet.listen(samples).text
        return self._result(self._cases[number], alone), self._result(self._cases[number], seconded)

    def _result(self, case: Case, listener: Listener) -> Result:
        attempts = Attempts()

        def heard(attempt: int, expectation: Expectation) -> Reading:
            return listener.hear(self._sound(case.recording, case.room, attempt), expectation)

        first = last = heard(0, case.expectation)
        if first.outcome not in _DECISIVE:
            attempts.note(None, case.expectation, first)
            last = heard(1, attempts.recalled(None, case.expectation))
        return Result(_verdict(first, case), _verdict(last, case))

    def _simulated(self, recording: Recording, room: str, attempt: int) -> Samples:
        return self._party.attempt(recording, room, attempt)


def _verdict(reading: Reading, case: Case) -> str:
    if reading.outcome not in _DECISIVE:
        return "undecided"
    if case.kind == "option":
        return "right" if same_meaning(reading, read(case.recording.said, case.expectation, SPOKEN)) else "wrong"
    return "undecided" if reading.outcome is Outcome.CHOSEN else str(reading.outcome)
