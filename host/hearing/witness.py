"""Holds a reading up against a witness: another transcript of the same sound, made in another way.

Whisper's two searches share their mistakes, so their agreement proves little about a misheard sentence. The witness is
the second model's text, or else the guided search's. Nothing here asks which candidate is right.
"""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from audio.recognisers.base import Transcripts
from grammar.expectation import Expectation, Outcome, Reading
from grammar.reading.forms import core
from grammar.sounds.phonemes import phonemes
from grammar.sounds.words import split
from host.hearing.claims import is_off_the_card
from host.hearing.free_sentences import has_words_enough, is_plain_as_day
from host.hearing.new_names import are_common, names_in_doubt, new_names_in

_SAME_WORDS = 0.5  # the share of the sounds that two transcripts of the same words have in common, at the least


def needs_a_witness(first: Reading, heard: Transcripts, expectation: Expectation) -> bool:
    """A one-word answer, a believed candidate and a clear listed phrase need none, so they take no longer."""
    if key := expectation.key:
        is_open = is_off_the_card(first) or first.outcome in (Outcome.NONE, Outcome.UNSURE)
        return is_open and not key.spelling and len(core(split(heard.plain[0].text))) > 1
    is_settled = first.outcome is Outcome.CHOSEN and not first.learnt and is_plain_as_day(heard)
    return not (expectation.addressed or is_settled)


def reconciled(first: Reading, witnessed: Sequence[Reading], expectation: Expectation) -> Reading:
    """`witnessed` is what the witness's texts mean, the likeliest first."""
    if not witnessed:
        return first
    witness = witnessed[0]
    if expectation.key:
        return _at_a_question(first, witness)
    if expectation.roster is not None and (new_names_in(first) or new_names_in(witness)):
        return _among_names(first, witness, expectation)
    if first.meaning is not None:
        return _confirmed(first, witness)
    wavers = any(other.meaning not in (None, witness.meaning) for other in witnessed)
    if witness.outcome is not Outcome.CHOSEN or wavers:
        return first
    return replace(witness, outcome=Outcome.UNSURE) if witness.phrase else witness  # the host checks it first


def _confirmed(first: Reading, witness: Reading) -> Reading:
    if witness.meaning == first.meaning:
        return first
    if witness.outcome in (Outcome.CHOSEN, Outcome.SEVERAL):
        return Reading(Outcome.NONE, first.text, for_host=True)
    # Priming can make a listed phrase out of a whole sentence that is about something else.
    is_unlike = Levenshtein.normalized_similarity(phonemes(witness.text), phonemes(first.text)) < _SAME_WORDS
    if is_unlike and has_words_enough(witness.text):
        return Reading(Outcome.NONE, witness.text, for_host=witness.is_for_host)
    return first


def _at_a_question(first: Reading, witness: Reading) -> Reading:
    """A witness may save a player's turn, but never gives a verdict: it can miss the « non » that takes one back."""
    is_listed = witness.phrase and witness.outcome in (Outcome.RIGHT, Outcome.WRONG, Outcome.CHOSEN)
    if not is_listed or not has_words_enough(witness.text):
        return first
    if is_off_the_card(first):
        return Reading(Outcome.UNSURE, first.text, leaning=first.leaning)
    return witness if witness.outcome is Outcome.CHOSEN and first.phrase in ("", witness.phrase) else first


def _among_names(first: Reading, witness: Reading, expectation: Expectation) -> Reading:
    """Any misheard word passes for a rare name, so only common ones count. They win if the dispute comes up twice."""
    names = new_names_in(witness)
    are_the_same = "".join(map(phonemes, names)) == "".join(map(phonemes, new_names_in(first)))
    if not names or not are_common(names) or are_the_same:
        return first
    return witness if expectation.earlier else names_in_doubt(first, names)
