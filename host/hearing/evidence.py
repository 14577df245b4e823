"""Asks the recogniser how well the likeliest claim, its rivals and close French words explain a sound."""

import math
from dataclasses import dataclass, replace

from audio.recognisers.base import Guess, ScoringRecogniser, Transcripts
from grammar.expectation import Expectation, Outcome
from grammar.reading import wordings
from grammar.reading.reader import read
from grammar.sounds.neighbours import neighbours
from grammar.sounds.words import split
from host.hearing.claims import SPOKEN, Claim, best_texts, claims_and_strays, interrupts, same_meaning, shortlist

_RIVALS = 2
_NEIGHBOURS = 3
_INTERRUPTION_HANDICAP = 3.0  # interruptions are many, short and common, so one of them always fits a little


@dataclass(frozen=True)
class Contest:
    """A claim and what it is up against."""

    claim: Claim
    rivals: list[Claim]  # the likeliest first
    strays: list[str]
    fit: float  # the claim's log-probability, primed
    lead: float  # over the best rival or stray


@dataclass(frozen=True)
class Evidence:
    """Log-probabilities. The last three are under the same priming as the first, and the others under none."""

    primed: float
    prior: float  # with no sound at all
    support: list[float]  # what the sound adds, token by token
    plain: float
    plain_rivals: list[float]
    plain_strays: list[float]
    rivals: list[float]
    strays: list[float]
    neighbours: list[float]


def contest(recogniser: ScoringRecogniser, heard: Transcripts, expectation: Expectation) -> Contest | None:
    claims, strays = claims_and_strays(best_texts(heard), expectation)
    if not claims:
        return None
    weights = recogniser.weigh([claim.texts for claim in claims], shortlist(expectation))
    ranked = sorted(
        zip(weights, claims, strict=True),
        key=lambda pair: _INTERRUPTION_HANDICAP * interrupts(pair[1].reading, expectation) - pair[0],
    )
    (fit, first), *rivals = ranked
    return _contest(first, fit, rivals, strays, heard)


def defence(recogniser: ScoringRecogniser, claim: Claim, heard: Transcripts, expectation: Expectation) -> Contest:
    """The same claim against another hearing, whether or not it leads there."""
    claims, strays = claims_and_strays(best_texts(heard), expectation)
    own = next((other for other in claims if same_meaning(other.reading, claim.reading)), claim)
    rivals = [other for other in claims if other is not own]
    fit, *weights = recogniser.weigh([other.texts for other in (own, *rivals)], shortlist(expectation))
    ranked = sorted(zip(weights, rivals, strict=True), key=lambda pair: -pair[0])
    return _contest(own, fit, ranked, strays, heard)


def is_another_number(recogniser: ScoringRecogniser, contest: Contest) -> bool:
    """Whether the sound, unprimed, fits the same choice with another number: priming turns « de un » into « deux »."""

    def without_numbers(claim: Claim) -> set[tuple[str, ...]]:
        return {tuple(word.text for word in split(phrase) if not word.is_number) for phrase in claim.phrases}

    if contest.claim.reading.outcome is not Outcome.CHOSEN:
        return False
    twins = [rival.texts for rival in contest.rivals if without_numbers(rival) & without_numbers(contest.claim)]
    if not twins:
        return False
    own, *others = recogniser.weigh([contest.claim.texts, *twins], ())
    return max(others) > own


def weigh(recogniser: ScoringRecogniser, contest: Contest, heard: Transcripts, expectation: Expectation) -> Evidence:
    own, strays = contest.claim.texts, [[text] for text in contest.strays]
    rivals = [rival.texts for rival in contest.rivals]
    close = [wordings.answer_wordings(text) for text in unlisted_neighbours(contest.claim, expectation)]
    primed = iter(recogniser.weigh([own, *rivals, *strays, *close], shortlist(expectation)))
    plain = iter(recogniser.weigh([own, *rivals, *strays], ()))
    weights = Evidence(
        next(primed),
        recogniser.prior(own),
        recogniser.support(*wordings.article_and_rest(_wording(contest.claim, heard))),
        next(plain),
        *([next(plain) for _ in groups] for groups in (rivals, strays)),
        *([next(primed) for _ in groups] for groups in (rivals, strays, close)),
    )
    return _without_credit_for_sequels(weights, contest, heard) if expectation.addressed else weights


def _without_credit_for_sequels(weights: Evidence, contest: Contest, heard: Transcripts) -> Evidence:
    """A text is weighed up to its full stop, so « Animateur » would always beat « Animateur. Plus fort »."""

    def mended(strays: list[float], guesses: tuple[Guess, ...]) -> list[float]:
        ended = {guess.text: guess.score for guess in guesses}
        pairs = zip(contest.strays, strays, strict=True)
        return [weight if " " in text else ended.get(text, -math.inf) for text, weight in pairs]

    primed, plain = mended(weights.strays, heard.primed), mended(weights.plain_strays, heard.plain)
    return replace(weights, strays=primed, plain_strays=plain)


def _wording(claim: Claim, heard: Transcripts) -> str:
    """The claim as it was written, or else as it is most often said."""
    usual = claim.texts[0] if claim.reading.outcome is Outcome.CHOSEN else wordings.with_article(claim.reading.phrase)
    return next((guess.text for guess in heard.primed if guess.text in claim.texts), usual[:1].upper() + usual[1:])


def _contest(
    claim: Claim, fit: float, rivals: list[tuple[float, Claim]], strays: list[str], heard: Transcripts
) -> Contest:
    others = [weight for weight, _ in rivals] + [guess.score for guess in heard.primed if guess.text in strays]
    return Contest(claim, [rival for _, rival in rivals[:_RIVALS]], strays, fit, fit - max(others, default=-math.inf))


def unlisted_neighbours(claim: Claim, expectation: Expectation) -> list[str]:
    close = [] if claim.reading.outcome is Outcome.CHOSEN else neighbours(claim.phrases[0], _NEIGHBOURS)
    return [text for text in close if not read(text, expectation, SPOKEN).phrase]
