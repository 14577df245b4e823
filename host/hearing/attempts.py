"""A player who is asked again gives a second sample of the same word, so both are heard together."""

from dataclasses import replace

from grammar.expectation import Expectation, Leaning, Outcome, Reading

_UNDECIDED = (Outcome.UNSURE, Outcome.NONE)


class Attempts:
    """Remembers, for each seat, which way its last undecided attempt leant."""

    def __init__(self) -> None:
        self._undecided: dict[int | None, tuple[object, Leaning]] = {}

    def recalled(self, seat: int | None, expectation: Expectation) -> Expectation:
        asked, leaning = self._undecided.get(seat, (None, None))
        return replace(expectation, earlier=leaning) if leaning and asked == _asked(expectation) else expectation

    def note(self, seat: int | None, expectation: Expectation, reading: Reading) -> None:
        if _asked(expectation) is not None and reading.leaning and reading.outcome in _UNDECIDED:
            self._undecided[seat] = (_asked(expectation), reading.leaning)
        elif expectation.key and reading.outcome in (Outcome.RIGHT, Outcome.WRONG):
            self._undecided.pop(seat, None)


def _asked(expectation: Expectation) -> object | None:
    """A question's key, or the names taken so far: each stays the same until the reply is understood."""
    return expectation.key or expectation.roster
