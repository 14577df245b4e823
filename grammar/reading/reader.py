"""What a reply means: the one parser for typed and recognised words, for options and answers alike.

    words.py      cuts the text into words, with one spelling for each number
    shortlist.py  knows which words spell or sound like a candidate (candidates.py, forms.py, foreign.py)
    kinds/        knows the same answer in other words: a surname, a unit, a date, a list in another order
    pieces.py     cuts the reply into candidates, markers (markers.py) and other words
    choice.py     follows the corrections, negations and alternatives to the one thing that is meant
    sentences.py  takes over where that leaves a doubt (certainty.py), with what was learnt from examples

Only the last step, here, looks at whether that thing is the right answer. So « Une seule ! » and « Redis-le-moi »
tell the room nothing.
"""

import re
from dataclasses import replace
from functools import partial

from rapidfuzz.distance import Levenshtein

from grammar.expectation import AnswerKey, Expectation, Outcome, Reading
from grammar.reading import forms
from grammar.reading.candidates import CandidateKind, answer_candidates
from grammar.reading.certainty import Sentence, is_certain, sentence_of
from grammar.reading.choice import Choice, choose
from grammar.reading.forms import Words
from grammar.reading.leniency import EXACT, Leniency
from grammar.reading.markers import Role, marker_at
from grammar.reading.pieces import Piece, cut, with_near_matches, with_partial_matches, with_unsure_contrasts
from grammar.reading.sentences import read_sentence
from grammar.reading.shortlist import Match, Shortlist
from grammar.reading.spelling import letters_named, one_letter_misheard
from grammar.sounds.phonemes import phonemes
from grammar.sounds.words import rejoin, sounds, split
from grammar.text import fold, plain

__all__ = ["EXACT", "Leniency", "read", "read_exactly"]

_LONGEST_TEXT = 600  # characters
_LONGEST_REPLY = 40  # words; no reply is longer, so the rest is talk
_HOST_NAMES = ("animateur", "animatrice", "l'animateur")
# Raw phonemes, and the sounds that a recogniser describes: "[Musique]", "(rires)".
_NOT_WORDS = re.compile(r"\[+[^\[\]]*\]+|\*[^*]*\*|\((?:rires?|musique|bruits?|toux|silence)\)", re.IGNORECASE)


def read(text: str, expectation: Expectation, leniency: Leniency = EXACT) -> Reading:
    """By the phrasings where they leave no doubt, and otherwise by what was learnt from examples."""
    reading, sentence = _by_phrasings(text, expectation, leniency)
    if sentence is None:
        return reading
    read_part = partial(read_exactly, expectation=replace(expectation, addressed=False), leniency=leniency)
    return read_sentence(sentence, reading, expectation, leniency.spoken, read_part)


def read_exactly(text: str, expectation: Expectation, leniency: Leniency = EXACT) -> Reading:
    """By the phrasings and the card alone."""
    return _by_phrasings(text, expectation, leniency)[0]


def _by_phrasings(text: str, expectation: Expectation, leniency: Leniency) -> tuple[Reading, Sentence | None]:
    """The reading, and the sentence too unless that reading is certain."""
    too_long = len(text) > _LONGEST_TEXT and len(text.strip()) > _LONGEST_TEXT
    text = plain(text.strip()[:_LONGEST_TEXT])
    if not text:
        return Reading(Outcome.SILENCE), None
    said = _without_noises(text, expectation.key)
    words = everything = split(said)
    rest = _after_host_name(words, leniency)
    if rest:
        words, said = rest, rejoin(rest) + "?" * said.endswith("?")
    if too_long or not words or len(words) > _LONGEST_REPLY or (expectation.addressed and not rest):
        return Reading(Outcome.NONE, text), None
    key = expectation.key
    choice, pieces = _choose(words, said, expectation, leniency)
    if rest and choice.match is None and not expectation.addressed:  # the host's name may be part of a candidate
        with_name = _choose(everything, said, expectation, leniency)
        choice, pieces = with_name if with_name[0].whole else (choice, pieces)
    if key and key.spelling and not (choice.match and not choice.match.candidate.is_answer):
        if letters := letters_named(said):
            return _reading(_spelt(letters, key, leniency), text, expectation), None
        if leniency.spoken and choice.outcome is not Outcome.SEVERAL:
            choice = Choice(Outcome.NONE)  # the word was said, not spelt
    sentence = sentence_of(words, pieces, asking=said.endswith("?"))
    if expectation.parser and not choice.whole:
        for wording in dict.fromkeys((said, _last_thought(words))):
            if wording and (meaning := expectation.parser(wording)) is not None:
                # Almost any words pass for names: « enlève Paul ».
                return Reading(
                    Outcome.CHOSEN, text, meaning, score=1.0
                ), None if expectation.roster is None else sentence
    return _reading(choice, text, expectation), None if is_certain(choice, pieces) else sentence


def _without_noises(text: str, key: AnswerKey | None) -> str:
    """What looks like a noise is kept if a candidate is written that way, as a pack's may be."""
    phrases = (key.answer, *key.also, *key.decoys) if key else ()
    return _NOT_WORDS.sub(lambda noise: noise[0] if any(noise[0] in p for p in phrases) else " ", text).strip()


def _choose(words: Words, said: str, expectation: Expectation, leniency: Leniency) -> tuple[Choice, list[Piece]]:
    shortlist = Shortlist(expectation)
    pieces = cut(words, shortlist)
    if min(leniency.accept, leniency.doubt) < 1:
        pieces = with_near_matches(pieces, shortlist, leniency)
    if leniency.spoken:
        pieces = with_partial_matches(pieces, shortlist)
        pieces = pieces if expectation.key else with_unsure_contrasts(pieces)
    choice = choose(pieces, shortlist, open_answer=expectation.key is not None, asking=said.endswith("?"))
    return Choice(choice.outcome, choice.match, whole=_explains_all(choice, pieces)), pieces


def _explains_all(choice: Choice, pieces: list[Piece]) -> bool:
    return choice.match is not None and choice.match.sure and not any(piece.is_unknown for piece in pieces)


def _reading(choice: Choice, text: str, expectation: Expectation) -> Reading:
    if choice.match is None:
        return Reading(choice.outcome or Outcome.NONE, text)
    candidate, score = choice.match.candidate, choice.match.score
    meaning = None if candidate.is_answer else expectation.options[candidate.index].meaning
    outcome = {CandidateKind.RIGHT: Outcome.RIGHT, CandidateKind.DECOY: Outcome.WRONG}.get(
        candidate.kind, Outcome.CHOSEN
    )
    return Reading(outcome if choice.match.sure else Outcome.UNSURE, text, meaning, candidate.phrase, score)


def _spelt(letters: str, key: AnswerKey, leniency: Leniency) -> Choice:
    """Exact letters. Accents may go unsaid, but one that is said must be the right one."""
    spellings = [(form, c) for c in answer_candidates(key) for form in forms.answer_forms(c.phrase)[:1]]
    bare = fold(letters)
    same = [(form, candidate) for form, candidate in spellings if form.bare_letters == bare]
    for form, candidate in sorted(same, key=lambda found: found[0].letters != letters):
        if all(given in (wanted, fold(wanted)) for given, wanted in zip(letters, form.letters, strict=False)):
            return Choice(match=Match(candidate), whole=True)
    for form, candidate in sorted(spellings, key=lambda found: found[0].letters):
        if leniency.spoken and one_letter_misheard(bare, form.bare_letters):
            return Choice(match=Match(candidate, 1 - 1 / len(bare), sure=False))
    return Choice(Outcome.WRONG)


def _after_host_name(words: Words, leniency: Leniency) -> Words:
    """What follows a leading « Animateur », or « Hé, l'animateur »; nothing if the host was not called."""
    start = 0
    while start < len(words):
        for end in range(start + 1, min(start + 3, len(words)) + 1):
            heard = sounds(words[start:end])[0]
            # No other word is within a sound of this long one, so a recogniser's « Alimateur » is a call too.
            if any(Levenshtein.distance(heard, phonemes(name)) <= leniency.spoken for name in _HOST_NAMES):
                return words[end:]
        marker = marker_at(words, start)
        if marker is None or marker[0] not in (Role.HESITATION, Role.FILLER, Role.YES, Role.CORRECTION):
            break
        if any(word.text == "animateur" for word in words[start : marker[1]]):
            return words[marker[1] :]
        start = marker[1]
    return ()


def _last_thought(words: Words) -> str:
    """For a parser that refused the whole reply: what follows the last correction, without the fillers."""
    kept: Words = ()
    start = 0
    while start < len(words):
        role, end = marker_at(words, start) or (None, start + 1)
        if role in (Role.CORRECTION, Role.RETRACTION):
            kept = ()
        elif role not in (Role.HESITATION, Role.FILLER, Role.YES, Role.DECISION) or words[start].text == "pis":
            kept += words[start:end]
        start = end
    return rejoin(kept)
