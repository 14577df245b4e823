"""Hears the names of players whom the host does not know yet.

No list can prime the recogniser for them, and it writes what it likes: « Natalie », « Gayton ». A common name that fits
the sound about as well is preferred. Any other name is more often a sentence misheard, so it is kept only if both
searches heard it, and either left no doubt or were given a second try.
"""

from dataclasses import replace

from audio.recognisers.base import ScoringRecogniser, Transcripts
from grammar.expectation import Leaning, Outcome, Reading
from grammar.reading.names import NameChanges
from grammar.sounds.phonemes import phonemes
from grammar.sounds.usual_names import names_like, usual_spelling
from host.hearing.free_sentences import is_plain_as_day

_RIVALS = 4
_HEAD_START = 3.0  # log-probability: people bear a common name some twenty times as often as an unheard-of one


def with_usual_names(
    reading: Reading, heard: Transcripts, recogniser: ScoringRecogniser, is_a_repeat: bool = False
) -> Reading:
    """Leaves a reading that adds no name as it is."""
    meaning = reading.meaning
    added = meaning.added if isinstance(meaning, NameChanges) else meaning
    if reading.phrase or not isinstance(added, tuple):
        return reading
    found = [_usual(name, reading.text, heard, recogniser) for name in added]
    names = tuple(dict.fromkeys(name for names in found for name in names))
    are_usual = all(usual_spelling(half) for name in names for half in name.replace("-", " ").split())
    if not all(found) or not (are_usual or is_a_repeat or is_plain_as_day(heard)):
        return Reading(Outcome.NONE, reading.text, for_host=True, leaning=Leaning(", ".join(added), 0.0))
    return replace(reading, meaning=replace(meaning, added=names) if isinstance(meaning, NameChanges) else names)


def _usual(name: str, text: str, heard: Transcripts, recogniser: ScoringRecogniser) -> list[str]:
    """Two common names with no comma between them are two players. Empty if the name is only a guess."""
    if "-" in name:
        return ["-".join(usual_spelling(half) or half for half in name.split("-"))]
    halves = [usual for half in name.split() if (usual := usual_spelling(half))]
    if len(halves) == len(name.split()):
        return halves
    if name in text:
        rivals = names_like(name, _RIVALS)
        own, *others = recogniser.weigh([[text.replace(name, other)] for other in (name, *rivals)], ())
        if max(others) + _HEAD_START >= own:
            return [rivals[others.index(max(others))]]
    return [name] if all(phonemes(name) in phonemes(guesses[0].text) for guesses in (heard.primed, heard.plain)) else []
