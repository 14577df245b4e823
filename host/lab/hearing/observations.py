"""The clues that each hearing of a case gives, with whether its likeliest claim was really said."""

from dataclasses import dataclass

from audio.recognisers.base import ScoringRecogniser, SecondRecogniser
from audio.samples import Samples
from grammar.reading.reader import read
from host.hearing.claims import SPOKEN, same_meaning, shortlist
from host.hearing.clues import Clues, clues, foregone
from host.hearing.evidence import contest, defence, weigh
from host.hearing.second_opinion import second_clues
from host.lab.hearing.cases import Case


@dataclass(frozen=True)
class Observation:
    candidate: str
    is_true: bool
    first: Clues
    again: Clues  # Whisper's second hearing
    second: Clues  # the second model's


def observe(case: Case, sound: Samples, whisper: ScoringRecogniser, second: SecondRecogniser) -> Observation | None:
    """None where no belief is computed: there is no claim, or it is far ahead or far behind."""
    expectation = case.expectation
    heard = whisper.transcribe(sound, shortlist(expectation))
    found = contest(whisper, heard, expectation) if heard.primed and heard.plain else None
    if found is None or foregone(found, heard) is not None:
        return None
    first = clues(found, weigh(whisper, found, heard, expectation), heard)
    heard = whisper.rehear(shortlist(expectation))
    if not heard.primed or not heard.plain:
        return None
    defended = defence(whisper, found.claim, heard, expectation)
    again = clues(defended, weigh(whisper, defended, heard, expectation), heard)
    is_true = same_meaning(found.claim.reading, read(case.recording.said, expectation, SPOKEN))
    return Observation(found.claim.phrases[0], is_true, first, again, second_clues(second, sound, found, expectation))
