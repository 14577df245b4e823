"""Hears a sentence that is on no list.

The recogniser is primed with the listed phrases, and the belief in a claim asks how well the sound fits them. A free
sentence fits none. It is believed instead when the pass that was primed and the one that was not come to the same
meaning, whatever words each of them wrote.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from audio.recognisers.base import Guess, Transcripts
from grammar.expectation import Expectation, Outcome, Reading
from grammar.reading.reader import read
from grammar.reading.wordings import is_introduced
from grammar.sounds.phonemes import phonemes
from grammar.sounds.words import split
from grammar.text import fold
from host.hearing.claims import SPOKEN, is_off_the_card, same_meaning

_GUESSES = 3  # of each pass
_SHORTEST = 3  # words: fewer are more likely a listed phrase misheard
_CLEAR = -1.3  # log-probability for each word, under which a sentence is mostly the recogniser's guess
_PLAIN_AS_DAY = 0.22  # the probability of a whole text, from which even one word is taken as it was written
_SPARE_SOUNDS = 4
_AGREED, _LEANING = 0.7, 0.45  # the share of the guesses that a meaning needs, to be acted on or to be checked

Votes = list[tuple[float, Reading]]  # each reading, after its share of the say


def is_sentence(guess: Guess) -> bool:
    """Whether it is long enough, and was heard clearly enough, to be taken at its word."""
    return len(split(guess.text)) >= _SHORTEST and _clarity(guess) >= _CLEAR


def is_plain_as_day(heard: Transcripts) -> bool:
    """Whether both passes wrote the same words with hardly a doubt."""
    words = fold(heard.primed[0].text)
    chance = sum(math.exp(guess.score) for guess in heard.plain if fold(guess.text) == words)
    return chance >= _PLAIN_AS_DAY and fold(heard.plain[0].text) == words


def free_sentence(heard: Transcripts, expectation: Expectation) -> Reading | None:
    """None where the listed phrases are the better guide."""
    guesses = [uncut(heard.primed), uncut(heard.plain)]
    if not is_sentence(guesses[1][0]) and (expectation.key or not is_plain_as_day(heard)):
        return None
    primed, plain = (votes_of(each, expectation) for each in guesses)
    if not (_is_free([reading for _, reading in plain]) or primed[0][1].learnt):
        return None
    votes = [*primed, *plain]
    meant = [reading for _, reading in votes if _means_something(reading)]
    if not meant:
        return None
    share, best = max(((_share(reading, votes), reading) for reading in meant), key=lambda pair: pair[0])
    if best.meaning is None:  # money may move, so the unprimed pass must have heard this very answer
        doubts = any(other.phrase and other.phrase != best.phrase for _, other in votes)
        return best if share >= _AGREED and _same(best, plain[0][1]) and not doubts else None
    sure = sum(weight for weight, other in votes if other.outcome is Outcome.CHOSEN and other.meaning == best.meaning)
    if share >= _AGREED and sure >= _LEANING:
        return replace(best, outcome=Outcome.CHOSEN)
    # Where the passes disagree, the primed one knows the names and the squares.
    is_likely = share >= _LEANING and primed[0][1].meaning in (None, best.meaning)
    # A guess that means nothing is most often the same words, misheard.
    is_likely |= (
        _same(best, primed[0][1])
        and any(_same(best, other) for _, other in plain)
        and all(_same(best, other) for other in meant)
    )
    return replace(best, outcome=Outcome.UNSURE) if is_likely and best.phrase and not expectation.key else None


def says_more(plain: Guess, claim: Reading, expectation: Expectation) -> bool:
    """Whether priming has cut a sentence down to a listed phrase: « oui », out of « oui, ah non, c'est faux »."""
    is_longer = _is_longer(plain.text, claim.phrase)
    return is_longer and is_sentence(plain) and read(plain.text, expectation, SPOKEN).meaning != claim.meaning


def uncut(guesses: Sequence[Guess]) -> list[Guess]:
    """The best few, less those that are only the start of a clearer one.

    Every word lowers a text's probability, so « Bonsoir » can beat « Bonsoir, je m'appelle Yvon ».
    """
    folded = {guess.text: fold(guess.text) for guess in guesses}

    def is_cut(guess: Guess) -> bool:
        start = f"{folded[guess.text]} "
        return any(folded[other.text].startswith(start) and _clarity(other) > _clarity(guess) for other in guesses)

    return [guess for guess in guesses if not is_cut(guess)][:_GUESSES]


def _clarity(guess: Guess) -> float:
    return guess.score / (len(split(guess.text)) + 1)


def _is_free(readings: Sequence[Reading]) -> bool:
    """Whether no listed phrase can stand for the best of these."""
    reading = readings[0]
    if is_off_the_card(reading):
        return is_introduced(reading.text) or any(other.learnt and _same(reading, other) for other in readings)
    is_wrapped = reading.outcome is Outcome.CHOSEN and reading.phrase and _is_longer(reading.text, reading.phrase)
    return reading.learnt or bool(is_wrapped)


def _is_longer(text: str, phrase: str) -> bool:
    return len(phonemes(text)) > len(phonemes(phrase)) + _SPARE_SOUNDS


def _means_something(reading: Reading) -> bool:
    return reading.meaning is not None or reading.outcome in (Outcome.RIGHT, Outcome.WRONG, Outcome.SEVERAL)


def votes_of(guesses: Sequence[Guess], expectation: Expectation) -> Votes:
    """Each pass has half of the say, which its guesses share by their probability."""
    weights = [math.exp(guess.score - guesses[0].score) for guess in guesses]
    return [
        (weight / sum(weights) / 2, read(guess.text, expectation, SPOKEN))
        for weight, guess in zip(weights, guesses, strict=True)
    ]


def _share(reading: Reading, votes: Votes) -> float:
    return sum(weight for weight, other in votes if _same(reading, other))


def _same(one: Reading, other: Reading) -> bool:
    """A meaning counts whether it is sure or only likely."""
    return one.meaning == other.meaning if one.meaning is not None else same_meaning(one, other)
