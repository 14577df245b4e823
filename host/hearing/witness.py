"""Holds a reading up against a witness: the same sound, put into words in another way.

Whisper's two searches share their mistakes, so their agreement proves little about a misheard sentence. One witness is
their texts reworded as people talk at the table, and the second model's text is another. Nothing here asks which
candidate is right.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from rapidfuzz.distance import Levenshtein

from audio.recognisers.base import Guess, Transcripts
from grammar.expectation import Expectation, Outcome, Reading
from grammar.learnt.rewording import reworded
from grammar.reading.forms import core
from grammar.reading.reader import read
from grammar.sounds.phonemes import phonemes
from grammar.sounds.words import split
from host.hearing.claims import SPOKEN, is_off_the_card
from host.hearing.free_sentences import Votes, is_plain_as_day, is_sentence, uncut, votes_of
from host.hearing.new_names import are_common, names_in_doubt, new_names_in

_SAME_WORDS = 0.5  # the share of the sounds that two transcripts of the same words have in common, at the least
_WHOLE_SENTENCE = 10  # sounds. Words would not do, since one rare name can be misheard as three short ones
_NEGLIGIBLE = 3.0  # the log-probability by which a guess may trail its search's best
# These were set on the development sets of benchmarks/talk.
_USUALNESS = 0.4  # what a text's usual words count for, beside the recogniser's own score
_LEAST_SAY = 0.15  # the share of a witness's say that a meaning needs, to count at all
_TO_DISPUTE = 0.4  # the part of the first meaning's share that it needs as well
_TO_ASK_AGAIN, _TO_PROPOSE = 0.4, 0.7  # the shares from which it is more than talk, and is put forward
_HALF = 0.5


def needs_a_witness(first: Reading, heard: Transcripts, expectation: Expectation) -> bool:
    """A one-word answer, a believed candidate and a clear listed phrase need none, so they take no longer."""
    if key := expectation.key:
        is_open = is_off_the_card(first) or first.outcome in (Outcome.NONE, Outcome.UNSURE, Outcome.SEVERAL)
        return is_open and not key.spelling and len(core(split(heard.plain[0].text))) > 1
    is_settled = first.outcome is Outcome.CHOSEN and not first.learnt and is_plain_as_day(heard)
    return not (expectation.addressed or is_settled)


def after_rewording(first: Reading, heard: Transcripts, expectation: Expectation) -> Reading:
    if expectation.earlier and new_names_in(first):  # a rare name that is said twice must not be reworded away twice
        return first
    # Usual words can be found in any mumble, and in the first words of a search that gave up.
    may_propose = is_sentence(uncut(heard.plain)[0])
    votes = _rewordings(heard, expectation)
    settled = reconciled(first, votes, expectation, may_propose)
    is_checked = settled.outcome is Outcome.UNSURE and settled.learnt and settled.meaning is not None
    if is_checked and _share(settled, votes) < _LEAST_SAY:  # it was only likely because of a misheard word
        return Reading(Outcome.NONE, first.text, for_host=True)
    return settled


def after_second_text(first: Reading, text: str, expectation: Expectation) -> Reading:
    """Against a meaning of Whisper's, the second model has only half of the say."""
    share = 1.0 if first.meaning is None else _HALF
    return reconciled(first, [(share, read(text, expectation, SPOKEN))], expectation, may_propose=True)


def reconciled(first: Reading, votes: Votes, expectation: Expectation, may_propose: bool) -> Reading:
    rival = _rival_of(first, votes)
    if rival is None:
        return first if first.meaning is None or expectation.key else _unless_made_up(first, votes)
    share = _share(rival, votes)
    is_proposed = may_propose and share >= _TO_PROPOSE
    if expectation.key:
        return _at_a_question(first, rival if is_proposed else None, expectation)
    if names := new_names_in(rival):  # they need no check, since the host reads them back
        if first.meaning is None:
            return rival if is_proposed else first
        return rival if expectation.earlier and share >= _HALF else names_in_doubt(first, names)
    if is_proposed and rival.phrase:
        return replace(rival, outcome=Outcome.UNSURE)  # the host checks it first
    if first.meaning is not None:
        return Reading(Outcome.NONE, first.text, for_host=True)
    # About one search in two heard a choice, so a silent window must not close on it.
    return replace(first, for_host=True) if share >= _TO_ASK_AGAIN else first


def _rewordings(heard: Transcripts, expectation: Expectation) -> Votes:
    """What the best texts of each search mean once they are reworded, the unprimed ones first."""
    reword = cache(partial(reworded, expectation=expectation))

    def reworded_search(guesses: Sequence[Guess]) -> list[Guess]:
        likely = (guess for guess in guesses if guess.score >= guesses[0].score - _NEGLIGIBLE)
        found = [Guess(reword(each.text)[0], each.score + _USUALNESS * reword(each.text)[1]) for each in likely]
        return sorted(found, key=lambda guess: -guess.score)

    searches = (reworded_search(uncut(guesses)) for guesses in (heard.plain, heard.primed))
    return [vote for guesses in searches for vote in votes_of(guesses, expectation)]


def _rival_of(first: Reading, votes: Votes) -> Reading | None:
    """The witness's best other meaning, if it has enough of the say to count."""
    others = [other for _, other in votes if _gist(other) not in (None, _gist(first))]
    rival = max(others, key=lambda other: _share(other, votes), default=None)
    return rival if rival and _share(rival, votes) >= max(_LEAST_SAY, _TO_DISPUTE * _share(first, votes)) else None


def _unless_made_up(first: Reading, votes: Votes) -> Reading:
    """Priming can make a listed phrase out of a whole sentence that is about something else."""
    witness = votes[0][1]
    is_unlike = Levenshtein.normalized_similarity(phonemes(witness.text), phonemes(first.text)) < _SAME_WORDS
    if is_unlike and len(phonemes(witness.text)) >= _WHOLE_SENTENCE and _gist(witness) != _gist(first):
        return Reading(Outcome.NONE, witness.text, for_host=witness.is_for_host)
    return first


def _at_a_question(first: Reading, proposed: Reading | None, expectation: Expectation) -> Reading:
    """A witness may save a player's turn, but never ends it: it can miss the « non » that takes an answer back."""
    if is_off_the_card(first):
        return Reading(Outcome.UNSURE, first.text, leaning=first.leaning)
    if proposed is None or proposed.outcome is not Outcome.CHOSEN or first.phrase not in ("", proposed.phrase):
        return first
    is_harmless = any(option.standing and option.meaning == proposed.meaning for option in expectation.options)
    return proposed if is_harmless else first


def _gist(reading: Reading) -> object:
    """Equal for readings that mean the same. Any misheard word passes for a rare name, so only common ones count."""
    if names := new_names_in(reading):
        return "".join(map(phonemes, names)) if are_common(names) else None
    if reading.outcome is Outcome.SEVERAL:
        return Outcome.SEVERAL
    return (reading.phrase or None) if reading.meaning is None else (reading.meaning,)


def _share(reading: Reading, votes: Votes) -> float:
    gist = _gist(reading)
    return sum(weight for weight, other in votes if gist is not None and _gist(other) == gist)
