"""Hears the names of players whom the host does not know yet.

No list can prime the recogniser for them, and it writes what it likes: « Natalie », « Gayton ». A common name that fits
the sound about as well is preferred. Any other name is more often a sentence misheard, so it is kept only if both
searches heard it, and either left no doubt or were given a second try.
"""

import re
from collections.abc import Iterable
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
    meaning, added = reading.meaning, new_names_in(reading)
    if not added:
        return reading
    found = [_usual(name, reading.text, heard, recogniser) for name in added]
    names = tuple(dict.fromkeys(name for names in found for name in names))
    is_clear = is_plain_as_day(heard) and all(name in reading.text for name in added)  # with its capital letter
    if not all(found) or not (are_common(names) or is_a_repeat or is_clear):
        return names_in_doubt(reading, added)
    return replace(reading, meaning=replace(meaning, added=names) if isinstance(meaning, NameChanges) else names)


def names_in_doubt(reading: Reading, names: Iterable[str]) -> Reading:
    """The host asks again, and the leaning tells the next hearing that it is a repeat."""
    return Reading(Outcome.NONE, reading.text, for_host=True, leaning=Leaning(", ".join(names), 0.0))


def new_names_in(reading: Reading) -> tuple[str, ...]:
    added = reading.meaning.added if isinstance(reading.meaning, NameChanges) else reading.meaning
    return added if isinstance(added, tuple) and not reading.phrase else ()


def are_common(names: Iterable[str]) -> bool:
    return all(usual_spelling(half) for name in names for half in name.replace("-", " ").split())


def _usual(name: str, text: str, heard: Transcripts, recogniser: ScoringRecogniser) -> list[str]:
    """Two common names with no comma between them are two players. Empty if the name is only a guess."""
    usual = [_hyphenated(word) if "-" in word else usual_spelling(word) for word in name.split()]
    if all(usual):
        return list(filter(None, usual))
    if "-" in name:
        return [_hyphenated(name)]
    if written := re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE):  # it may have been taken for a plain word
        rivals = names_like(name, _RIVALS)
        before, after = text[: written.start()], text[written.end() :]
        own, *others = recogniser.weigh([[before + other + after] for other in (written[0], *rivals)], ())
        if max(others) + _HEAD_START >= own:
            return [rivals[others.index(max(others))]]
    return [name] if all(phonemes(name) in phonemes(guesses[0].text) for guesses in (heard.primed, heard.plain)) else []


def _hyphenated(name: str) -> str:
    return "-".join(usual_spelling(half) or half for half in name.split("-"))
