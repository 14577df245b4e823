"""What a sound may have meant: each listed meaning with the texts that would say it, and the texts that say none.

Nothing here asks which candidate is right.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from audio.recognisers.base import Transcripts
from grammar.expectation import Expectation, Option, Outcome, Reading
from grammar.reading import wordings
from grammar.reading.forms import respelt
from grammar.reading.kinds.truth import with_opposite
from grammar.reading.reader import Leniency, read
from grammar.sounds.neighbours import is_french
from grammar.sounds.phonemes import phonemes
from grammar.speaking.spoken import to_words
from grammar.text import fold

SPOKEN = Leniency(spoken=True)
SYLLABLE = 2  # sounds

_PRIMED_OPTIONS = 24
_FEW_OPTIONS = 9  # up to so many are all weighed, whatever was heard
_PRIMED_GUESSES = 4
_PLAIN_GUESSES = 3
_NEAR_PHRASES = 2  # for each guess, among the prompt's own options
_NEAR_ENOUGH = 0.5
_NEAR_ENOUGH_TO_INTERRUPT = 0.7


@dataclass
class Claim:
    reading: Reading
    phrases: list[str] = field(default_factory=list)  # as they are said
    texts: list[str] = field(default_factory=list)  # as a recogniser might write them


def shortlist(expectation: Expectation) -> list[str]:
    """What primes the recogniser. Alphabetical, so that its order says nothing of the answer."""
    key = expectation.key
    if key and key.spelling:
        return list(wordings.LETTERS)
    if key:
        phrases = list(map(wordings.with_article, answer_forms(expectation)))
    elif expectation.addressed:  # nothing was asked, and a primed option would be copied after the host's name
        phrases = []
    else:
        phrases = list(map(to_words, _offered(expectation)[:_PRIMED_OPTIONS]))
    phrases += map(to_words, expectation.hints)
    return [wordings.HOST_NAME] * expectation.addressed + sorted(set(phrases), key=lambda text: (fold(text), text))


def best_texts(heard: Transcripts) -> list[str]:
    guesses = (*heard.primed[:_PRIMED_GUESSES], *heard.plain[:_PLAIN_GUESSES])
    return list(dict.fromkeys(guess.text for guess in guesses))


def claims_and_strays(texts: Sequence[str], expectation: Expectation) -> tuple[list[Claim], list[str]]:
    """Strays are those of the recogniser's texts that match nothing listed."""
    claims: list[Claim] = []
    strays = []

    def add(reading: Reading, phrase: str, written: Sequence[str]) -> None:
        claim = next((claim for claim in claims if same_meaning(claim.reading, reading)), None)
        if claim is None:
            claims.append(claim := Claim(reading))
        claim.phrases = list(dict.fromkeys([*claim.phrases, phrase]))
        claim.texts = list(dict.fromkeys([*claim.texts, *written]))

    answers, likely = answer_forms(expectation), _likely_phrases(texts, expectation)
    candidates = [(form, wordings.without_article(form), wordings.answer_wordings(form)) for form in answers]
    candidates += [(near, to_words(near), wordings.phrase_wordings(near)) for near in likely]
    for phrase, said, written in candidates:
        reading = read(wordings.addressed(phrase)[0] if expectation.addressed else phrase, expectation, SPOKEN)
        if not reading.phrase or reading.outcome is Outcome.UNSURE:
            continue
        if expectation.addressed:
            written = [call for text in written for call in wordings.addressed(text)]
        mended = wordings.repaired(texts[0], said)
        if mended and mended not in written and same_meaning(read(mended, expectation, SPOKEN), reading):
            written.append(mended)
        add(reading, said, written)
    readings = {text: read(text, expectation, SPOKEN) for text in texts}
    listed = {text for text, reading in readings.items() if _is_listed(reading)}
    # « Vingt sets » reads as twenty, but is no sign of it when « vingt-sept » was heard too.
    # A made-up spelling such as « ceptante » is no other answer, and takes nothing from « septante ».
    others = (text for text in readings.keys() - listed if readings[text].outcome is Outcome.WRONG)
    other_sounds = {phonemes(text) for text in others if is_french(text)}
    other_sounds -= {phonemes(text) for claim in claims for text in claim.texts}
    for text, reading in readings.items():
        if text in listed and phonemes(text) not in other_sounds:
            aloud = to_words if reading.outcome is Outcome.CHOSEN else wordings.without_article
            add(reading, aloud(reading.phrase), [text])
        else:
            strays.append(text)
    return claims, strays


def _is_listed(reading: Reading) -> bool:
    """A meaning that was told from examples is no claim: its usual phrase is not what was said."""
    return (
        bool(reading.phrase)
        and reading.outcome is not Outcome.UNSURE
        and not (reading.learnt and reading.meaning is not None)
    )


def is_off_the_card(reading: Reading) -> bool:
    return reading.outcome is Outcome.WRONG and not reading.phrase


def same_meaning(one: Reading, other: Reading) -> bool:
    if one.outcome is not other.outcome:
        return False
    if one.outcome is Outcome.CHOSEN:
        return one.meaning == other.meaning
    return one.outcome is Outcome.RIGHT or one.phrase == other.phrase


def answer_forms(expectation: Expectation) -> list[str]:
    if not expectation.key:
        return []
    key = with_opposite(expectation.key)
    forms = (key.answer, *key.also, *key.decoys, *key.choices)
    return sorted({text for form in forms for text in (form, respelt(form, key))})


def _own(expectation: Expectation) -> list[Option]:
    return [option for option in expectation.options if not option.standing]


def _offered(expectation: Expectation) -> list[str]:
    """Each listed option's usual phrase; when they are few, their next one too (« j'accuse Bruno »)."""
    listed = [option for option in _own(expectation) if option.listed]
    return [phrase for option in listed for phrase in option.phrases[: 2 if len(listed) <= _FEW_OPTIONS else 1]]


def _likely_phrases(texts: Sequence[str], expectation: Expectation) -> list[str]:
    """Options have hundreds of phrases: only those that sound like something heard are worth weighing."""
    own = _own(expectation)
    offered = _offered(expectation)
    phrases = offered if len(offered) <= 2 * _FEW_OPTIONS and not expectation.key else []
    standing = [option for option in expectation.options if option.standing]
    searches = (
        (own, _NEAR_PHRASES, _NEAR_ENOUGH_TO_INTERRUPT if expectation.key else _NEAR_ENOUGH),
        (standing, 1, _NEAR_ENOUGH_TO_INTERRUPT),
    )
    call = phonemes(wordings.HOST_NAME) * expectation.addressed
    for options, limit, cutoff in searches:
        sounds = sounds_of(tuple(phrase for option in options for phrase in option.phrases))
        for text in texts:
            sound = phonemes(text)[len(call) :]
            near = process.extract(
                sound, sounds, scorer=Levenshtein.normalized_similarity, limit=limit, score_cutoff=cutoff
            )
            phrases += [phrase for _, _, phrase in near]
    return list(dict.fromkeys(phrases))


@lru_cache(maxsize=16)
def sounds_of(phrases: tuple[str, ...]) -> dict[str, str]:
    return {phrase: phonemes(phrase) for phrase in phrases}


def interrupts(reading: Reading, expectation: Expectation) -> bool:
    """Whether it is something else than the reply that was asked for."""
    if reading.outcome is not Outcome.CHOSEN:
        return False
    return bool(expectation.key) or not any(o.listed and o.meaning == reading.meaning for o in _own(expectation))
