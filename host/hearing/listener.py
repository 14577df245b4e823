"""From a sound to a reading, with a recogniser that can weigh texts.

The work done, and so the time taken, is the same whichever candidate is the right one. So is the choice of UNSURE.
"""

import math
from collections.abc import Callable
from dataclasses import replace

from audio.recognisers.base import ScoringRecogniser, Transcripts
from audio.recognisers.cleaning import contrast
from audio.samples import RATE, Samples
from grammar.expectation import Expectation, Leaning, Outcome, Reading
from grammar.reading import wordings
from grammar.reading.reader import read
from grammar.sounds.phonemes import phonemes
from grammar.speaking.spoken import to_words
from host.hearing.belief import fitted, odds_by_whisper, odds_of, of_both_attempts, of_both_hearings, probability
from host.hearing.claims import (
    SPOKEN,
    SYLLABLE,
    Claim,
    answer_forms,
    best_texts,
    interrupts,
    is_off_the_card,
    same_meaning,
    shortlist,
)
from host.hearing.clues import Clues, clues, foregone
from host.hearing.evidence import Contest, contest, defence, is_another_number, weigh
from host.hearing.free_sentences import free_sentence, is_plain_as_day, is_sentence, says_more
from host.hearing.interruptions import suspects
from host.hearing.kinds import by_the_rules
from host.hearing.new_names import with_usual_names
from host.hearing.spelling import spelt
from host.hearing.witness import after_rewording, after_second_text, needs_a_witness

# Degrees of belief in a claim.
_CERTAIN = 0.97  # needed in a din
_VERY_SURE = 0.85  # needed for what can be heard in almost anything. From here up, one hearing is enough
SURE = 0.7  # needed for an answer, which may be any word, and for an interruption, which is rare
_LIKELY = 0.55  # needed for an option that was offered, and for the host to check any other
_DOUBT = 0.1
TRACE = 0.03  # enough not to judge an answer wrong: asking again costs less than refusing a right one
_LEAST_ODDS = math.log(TRACE / (1 - 2 * TRACE))  # two hearings that disagree still leave a trace

_INAUDIBLE = 1e-4
_SHORTEST = RATE // 20
_DIN = 8.0  # decibels of contrast under which no voice stands out
_MUMBLED = -5.5  # the log-probability under which a text is only the recogniser's guess
_NOBODY_SPOKE = 0.6

SecondOpinion = Callable[[Samples, Contest, Expectation], Clues | None]


class Listener:
    def __init__(self, recogniser: ScoringRecogniser, given_up: Callable[[], bool] = lambda: False) -> None:
        """It asks `given_up` between its steps, and does no more for a result that nobody wants."""
        self._recogniser, self._given_up = recogniser, given_up
        self.belief = fitted()
        self.second_opinion: SecondOpinion = lambda *_: None
        self.second_text: Callable[[Samples], str | None] = lambda _: None

    def hear(self, samples: Samples, expectation: Expectation) -> Reading:
        if len(samples) < _SHORTEST or samples.std() < _INAUDIBLE:
            return Reading(Outcome.SILENCE)
        heard = self._recogniser.transcribe(samples, shortlist(expectation))
        if not heard.primed or not heard.plain or self._given_up():
            return Reading(Outcome.NONE)
        din = contrast(samples) < _DIN or any(wordings.is_hallucination(g[0].text) for g in (heard.primed, heard.plain))
        reading = self._with_names(self._reading(samples, din, heard, expectation), heard, expectation)
        if din or not needs_a_witness(reading, heard, expectation) or self._given_up():
            return reading
        settled = after_rewording(reading, heard, expectation)
        if text := self.second_text(samples):
            settled = after_second_text(settled, text, expectation)
        return reading if settled is reading else self._with_names(settled, heard, expectation)

    def _with_names(self, reading: Reading, heard: Transcripts, expectation: Expectation) -> Reading:
        if expectation.roster is None:
            return reading
        return with_usual_names(reading, heard, self._recogniser, is_a_repeat=expectation.earlier is not None)

    def _reading(self, samples: Samples, din: bool, heard: Transcripts, expectation: Expectation) -> Reading:
        literal = read(heard.primed[0].text, expectation, SPOKEN)
        if expectation.key and expectation.key.spelling and literal.outcome is not Outcome.CHOSEN:
            return Reading(Outcome.NONE, literal.text) if din else spelt(self._recogniser, heard, expectation)
        sentence = None if din else free_sentence(heard, expectation)
        if sentence and sentence.outcome is not Outcome.UNSURE and not is_off_the_card(sentence):
            return sentence
        claim = self._likeliest(None if din or expectation.addressed else samples, heard, literal, expectation)
        if din:
            return claim if claim and claim.score >= _CERTAIN else Reading(Outcome.NONE, literal.text)
        reading = by_the_rules(claim, heard, expectation) or self._settled(claim, sentence, literal, heard, expectation)
        return replace(reading, leaning=claim.leaning) if claim else reading

    def _settled(
        self,
        claim: Reading | None,
        sentence: Reading | None,
        literal: Reading,
        heard: Transcripts,
        expectation: Expectation,
    ) -> Reading:
        if claim and claim.meaning is not None and says_more(heard.plain[0], claim, expectation):
            claim = replace(claim, score=min(claim.score, _DOUBT))
        if claim and claim.score >= _needed(claim, expectation):
            return claim
        if sentence and is_off_the_card(sentence) and claim and claim.score >= TRACE:
            return Reading(Outcome.UNSURE, sentence.text)
        reading = sentence or _unlisted(literal, claim, heard, expectation)
        if reading.outcome in (Outcome.CHOSEN, Outcome.SEVERAL) or expectation.addressed:
            return reading
        return self._unless_an_interruption(reading, heard, expectation)

    def _likeliest(
        self, samples: Samples | None, heard: Transcripts, literal: Reading, expectation: Expectation
    ) -> Reading | None:
        """The best listed meaning, scored with the belief in it. Without `samples`, a doubt is not heard again."""
        found = contest(self._recogniser, heard, expectation)
        if found is None or self._given_up():
            return None
        claim, leaning = found.claim.reading, None
        if literal.outcome in (Outcome.NONE, Outcome.SEVERAL) and wordings.withholds(literal.text, claim.phrase):
            return None
        # Interruptions are not in the shortlist, so one that the unprimed search missed can at best be a doubt.
        at_best_a_doubt = interrupts(claim, expectation) and not self._found_unprimed(found.claim, heard, expectation)
        at_best_a_doubt |= is_another_number(self._recogniser, found)
        if (score := foregone(found, heard)) is None:
            odds, candidate = self._odds(samples, found, heard, expectation), found.claim.phrases[0]
            if expectation.earlier and expectation.earlier.candidate == candidate:
                odds = odds_of(self.belief.repeated, of_both_attempts(expectation.earlier.odds, odds))
            if (score := probability(odds)) >= TRACE and expectation.key:
                leaning = Leaning(candidate, odds, is_an_answer=claim.outcome is not Outcome.CHOSEN)
        if claim.outcome is Outcome.CHOSEN and literal.phrase and same_meaning(claim, literal):
            claim = literal  # « d'accord » is no lone syllable, though it means « oui »
        score = min(score, _DOUBT) if at_best_a_doubt else score
        return replace(claim, text=literal.text, score=score, leaning=leaning)

    def _unless_an_interruption(self, reading: Reading, heard: Transcripts, expectation: Expectation) -> Reading:
        """A misheard « répète » must not cost a player the question."""
        phrases = suspects(best_texts(heard), expectation)
        if not phrases or self._given_up():
            return reading
        expectation = replace(expectation, hints=(*expectation.hints, *phrases))
        heard = self._recogniser.rehear(shortlist(expectation))
        if not heard.primed or not heard.plain or self._given_up():
            return reading
        found = contest(self._recogniser, heard, expectation)
        if found is None or set(found.claim.phrases).isdisjoint(map(to_words, phrases)):
            return reading
        if any(wordings.withholds(text, found.claim.reading.phrase) for text in (reading.text, heard.primed[0].text)):
            return reading
        score = probability(odds_by_whisper(self.belief.once, self._clues(found, heard, expectation)))
        if score >= _VERY_SURE:  # it was picked among hundreds, just because it sounds alike
            return replace(found.claim.reading, text=heard.primed[0].text, score=score)
        if score >= SURE and not expectation.key:
            return _in_doubt(replace(found.claim.reading, text=reading.text, score=score), expectation)
        if score >= _DOUBT and reading.outcome is Outcome.WRONG:
            return Reading(Outcome.UNSURE, reading.text)
        return reading

    def _found_unprimed(self, claim: Claim, heard: Transcripts, expectation: Expectation) -> bool:
        """Whether the plain search found the claim, or dropped it early although it beats all that was found."""
        unprimed = (read(guess.text, expectation, SPOKEN) for guess in heard.plain[:3])
        if expectation.addressed or any(same_meaning(claim.reading, reading) for reading in unprimed):
            return True
        return self._recogniser.weigh([claim.texts], ())[0] > max(heard.plain[0].score, _MUMBLED)

    def _odds(self, samples: Samples | None, found: Contest, heard: Transcripts, expectation: Expectation) -> float:
        """A doubt goes to the second model. With none, Whisper hears it again, faster, and makes other mistakes."""
        first = self._clues(found, heard, expectation)
        odds = odds_by_whisper(self.belief.once, first)
        if samples is None or not TRACE < probability(odds) < _VERY_SURE or self._given_up():
            return odds
        if second := self.second_opinion(samples, found, expectation):
            return max(odds_of(self.belief.seconded, first | second), _LEAST_ODDS)
        if probability(odds) < _DOUBT:
            return odds
        heard = self._recogniser.rehear(shortlist(expectation))
        if not heard.primed or not heard.plain or self._given_up():
            return min(odds, 0)
        again = self._clues(defence(self._recogniser, found.claim, heard, expectation), heard, expectation)
        return max(odds_by_whisper(self.belief.twice, of_both_hearings(first, again)), _LEAST_ODDS)

    def _clues(self, found: Contest, heard: Transcripts, expectation: Expectation) -> Clues:
        return clues(found, weigh(self._recogniser, found, heard, expectation), heard)


def _in_doubt(claim: Reading, expectation: Expectation) -> Reading:
    """It keeps its meaning, for the host to check, only if that is more likely than not."""
    is_likely = claim.score >= _LIKELY and not expectation.key
    return replace(claim, outcome=Outcome.UNSURE, meaning=claim.meaning if is_likely else None)


def _needed(claim: Reading, expectation: Expectation) -> float:
    if claim.outcome is not Outcome.CHOSEN:
        return SURE
    if len(phonemes(claim.phrase)) <= SYLLABLE:  # « non », « hein »
        return _VERY_SURE
    return SURE if interrupts(claim, expectation) else _LIKELY


def _unlisted(literal: Reading, claim: Reading | None, heard: Transcripts, expectation: Expectation) -> Reading:
    """When no claim is believed, tells apart an unlisted answer, a parsed choice, a doubt and mere talk."""
    mumbled = heard.plain[0].score < _MUMBLED or (heard.silence > _NOBODY_SPOKE and not is_plain_as_day(heard))
    if literal.outcome is Outcome.CHOSEN and not literal.phrase and not mumbled:
        return literal
    is_a_choice = literal.outcome is Outcome.CHOSEN and not expectation.key and not literal.learnt
    if is_a_choice and is_plain_as_day(heard) and len(phonemes(literal.text)) > SYLLABLE:
        return literal
    # A half-heard « je passe » must not become a wrong answer; other half-heard interruptions are only talk.
    matters = literal.outcome is Outcome.WRONG or (claim and not interrupts(claim, expectation))
    if claim and (claim.score >= _DOUBT if matters else claim.score >= _LIKELY and not expectation.key):
        return _in_doubt(claim, expectation)
    if literal.phrase or literal.outcome is Outcome.UNSURE:  # priming may have caused it, so read the plain text
        literal = read(heard.plain[0].text, expectation, SPOKEN)
    if literal.outcome is Outcome.SEVERAL and not mumbled:
        return literal
    if (
        literal.outcome is not Outcome.WRONG
        or literal.phrase
        or wordings.rambles(literal.text, answer_forms(expectation))
    ):
        return Reading(Outcome.NONE, literal.text, for_host=literal.is_for_host and is_sentence(heard.plain[0]))
    unclear = mumbled or (claim and claim.score >= TRACE)
    return Reading(Outcome.UNSURE, literal.text) if unclear else literal
