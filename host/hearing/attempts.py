"""A player who is asked again gives a second sample of the same word, so both are heard together."""

from dataclasses import replace

from grammar.expectation import AnswerKey, Expectation, Leaning, Outcome, Reading
from grammar.reading.reader import read

_UNDECIDED = (Outcome.UNSURE, Outcome.NONE)


class Attempts:
    """Remembers, for each seat, which way its last undecided attempt leant, and at which question it was in doubt."""

    def __init__(self) -> None:
        self._undecided: dict[int | None, tuple[object, Leaning]] = {}
        self._doubted: dict[int | None, AnswerKey] = {}

    def recalled(self, seat: int | None, expectation: Expectation) -> Expectation:
        asked, leaning = self._undecided.get(seat, (None, None))
        return replace(expectation, earlier=leaning) if leaning and asked == _asked(expectation) else expectation

    def note(self, seat: int | None, expectation: Expectation, reading: Reading) -> None:
        if _asked(expectation) is not None and reading.leaning and reading.outcome in _UNDECIDED:
            self._undecided[seat] = (_asked(expectation), reading.leaning)
        elif expectation.key and reading.outcome in (Outcome.RIGHT, Outcome.WRONG):
            self._undecided.pop(seat, None)

    def missed_if_first_doubt(self, seat: int | None, expectation: Expectation, reading: Reading) -> Reading:
        """A first doubt about which words were said is a miss like any other, so the host asks again at once.

        The words may have been « répète », which must not wait for the other players. The room then hears the same
        « Pardon ? » whether or not they were close to a candidate. A second doubt stays UNSURE, so that the table can
        settle it, and so do words that would be in doubt if they were typed.
        """
        key = expectation.key
        if key is None or reading.outcome is not Outcome.UNSURE or self._doubted.get(seat) == key:
            return reading
        if read(reading.text, expectation).outcome is Outcome.UNSURE:
            return reading
        self._doubted[seat] = key
        return Reading(Outcome.NONE, reading.text, for_host=True, leaning=reading.leaning)


def _asked(expectation: Expectation) -> object | None:
    """A question's key, or the names taken so far: each stays the same until the reply is understood."""
    return expectation.key or expectation.roster
