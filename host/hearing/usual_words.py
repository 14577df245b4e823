"""Writes a sentence again, in the words that people use at the table.

A recogniser often has the sounds right and the words wrong: « enlève la pose ». A guided search, which favours the
turns of phrase of the examples, writes « enlève la pause ». It also makes sentences up, so its text counts only where
it sounds like one that was found without the guide.
"""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from audio.recognisers.base import Guess, Transcripts
from grammar.sounds.phonemes import phonemes
from host.hearing.free_sentences import has_words_enough, uncut

# Set on the development sets of benchmarks/talk.
_ALIKE = 0.7  # the share of the sounds that must be the same
_BEHIND = 2.0  # the log-probability by which a text may trail the guide's best


def usual_texts(guided: Sequence[Guess], heard: Transcripts) -> list[str]:
    """The guide's best sentences, less those that it made up or cut short."""
    sounds = [phonemes(uncut(guesses)[0].text) for guesses in (heard.primed, heard.plain)]

    def is_alike(own: str) -> bool:
        likeness = max(Levenshtein.normalized_similarity(own, sound) for sound in sounds)
        return likeness >= _ALIKE and len(own) >= _ALIKE * max(map(len, sounds))

    best = (guess.text for guess in uncut(guided) if guess.score >= guided[0].score - _BEHIND)
    return [text for text in best if has_words_enough(text) and is_alike(phonemes(text))]
