"""A player who is asked again gives a second sample of the same word, so both are heard together."""

from dataclasses import replace

from grammar.expectation import AnswerKey, Expectation, Leaning, Outcome, Reading

_UNDECIDED = (Outcome.UNSURE, Outcome.NONE)


class Attempts:
    """Remembers, for each seat, which way its last undecided attempt leant."""

    def __init__(self) -> None:
        self._undecided: dict[int | None, tuple[AnswerKey, Leaning]] = {}

    def recalled(self, seat: int | None, expectation: Expectation) -> Expectation:
        key, leaning = self._undecided.get(seat, (None, None))
        return replace(expectation, earlier=leaning) if leaning and key == expectation.key else expectation

    def note(self, seat: int | None, expectation: Expectation, reading: Reading) -> None:
        if expectation.key and reading.leaning and reading.outcome in _UNDECIDED:
            self._undecided[seat] = (expectation.key, reading.leaning)
        elif expectation.key and reading.outcome in (Outcome.RIGHT, Outcome.WRONG):
            self._undecided.pop(seat, None)
