"""Hears a word spelt aloud. The recogniser is primed with no word at all, or it would correct the player."""

from dataclasses import replace

from audio.recognisers.base import ScoringRecogniser, Transcripts
from grammar.expectation import Expectation, Outcome, Reading
from grammar.reading.reader import read
from grammar.reading.wordings import letter_wordings
from host.hearing.claims import SPOKEN, answer_forms, shortlist

# How far behind the letters heard, in log-probability, a candidate's letters may be.
_AS_LIKELY = 1.0
_IN_DOUBT = 8.0
_CLEAR = -2.5  # the log-probability under which the letters heard are too much of a guess to be judged wrong


def spelt(recogniser: ScoringRecogniser, heard: Transcripts, expectation: Expectation) -> Reading:
    # A recogniser tends to write the word that it knows rather than its letters: a later guess may have them.
    readings = [read(guess.text, expectation, SPOKEN) for guess in (*heard.primed[:3], *heard.plain[:2])]
    reading = next((reading for reading in readings if reading.outcome is not Outcome.NONE), readings[0])
    if reading.outcome not in (Outcome.WRONG, Outcome.UNSURE) or (reading.phrase and reading.score == 1):
        return reading
    candidates = [letter_wordings(form) for form in answer_forms(expectation)]
    own, *weights = recogniser.weigh([[reading.text], *candidates], shortlist(expectation))
    weight, nearest = max(zip(weights, candidates, strict=True))
    if weight >= own - _AS_LIKELY:
        return replace(read(nearest[0], expectation, SPOKEN), text=reading.text)
    return replace(reading, outcome=Outcome.UNSURE) if weight >= own - _IN_DOUBT or own < _CLEAR else reading
