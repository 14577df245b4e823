"""What tells whether a claim was really said, from Whisper's weights.

Priming finds a quiet right answer, and also pulls a close wrong one in: once the first syllable fits, the rest is
copied from the shortlist. So the sound must support every part of the claim, which must also beat what else the
recogniser would have written, and sound like it.
"""

import math
from collections.abc import Sequence
from itertools import compress

from audio.recognisers.base import Guess, Transcripts
from grammar.expectation import Outcome
from grammar.sounds.confusion import distance
from grammar.sounds.neighbours import is_french
from grammar.sounds.phonemes import phonemes
from host.hearing.claims import Claim
from host.hearing.evidence import Contest, Evidence

Clues = dict[str, float]
LEAD = "lead over real words"

_LONG_PHRASE = 12  # sounds
_GUESSES = 3
_MUCH_THE_SAME = 0.15


def foregone(contest: Contest, heard: Transcripts) -> float | None:
    """The belief, where more evidence would change nothing. It spares most replies the time to get it."""
    if contest.lead < -5 or (contest.lead < 0 and contest.fit < -7):
        return 0.0
    if contest.lead > 3 and contest.fit > -1 and contest.claim.reading.outcome is not Outcome.CHOSEN:
        # Priming alone can give such a lead, so the unprimed pass must have heard much the same.
        return 0.95 if _distance(heard.plain, contest.claim) < _MUCH_THE_SAME else None
    return None


def clues(contest: Contest, evidence: Evidence, heard: Transcripts) -> Clues:
    """Each is bounded, so that no single one can decide."""
    sounds = {phonemes(text) for text in contest.claim.texts}
    length = len(phonemes(contest.claim.phrases[0]))
    different = [phonemes(text) not in sounds for text in contest.strays]
    # A made-up word is a half-heard one; a real word may be another answer.
    real = [differs and is_french(text) for differs, text in zip(different, contest.strays, strict=True)]
    real_rivals = [*compress(evidence.strays, real), *evidence.neighbours, *evidence.rivals]
    other_words = [*compress(evidence.plain_strays, real), *evidence.plain_rivals]
    return {
        "fit": within(-10, evidence.primed, 0),
        "prejudice": within(-35, evidence.prior, 0),
        "support": within(-5, sum(evidence.support), 20),
        "weakest support": within(-6, min(evidence.support), 3),
        LEAD: within(-10, evidence.primed - best(*real_rivals), 6),
        "lead over other sounds": within(-8, evidence.primed - best(*compress(evidence.strays, different)), 6),
        "unprimed lead over rivals": within(-8, evidence.plain - best(*evidence.plain_rivals), 8),
        "clarity": within(-10, best(evidence.plain, *evidence.plain_strays), 0),
        "clarity of another word": math.exp(within(-10, best(*other_words), 0) / 2),
        "distance from clear words": _distance(heard.primed, contest.claim) * math.exp(heard.primed[0].score / 3),
        "distance from the nearest unprimed words": min(_distance([guess], contest.claim) for guess in heard.plain),
        "length": math.log(within(1, length, _LONG_PHRASE)),
    }


def _distance(guesses: Sequence[Guess], claim: Claim) -> float:
    """From the recogniser's best guesses, each counting for its probability, to the claim's nearest wording."""
    guesses, sounds, length = guesses[:_GUESSES], set(map(phonemes, claim.texts)), len(phonemes(claim.phrases[0]))
    shares = [math.exp(guess.score - guesses[0].score) for guess in guesses]
    gaps = [min(distance(phonemes(guess.text), sound) for sound in sounds) / (length + 2) for guess in guesses]
    return sum(share * min(1, gap) for share, gap in zip(shares, gaps, strict=True)) / sum(shares)


def best(*scores: float) -> float:
    return max(scores, default=-math.inf)


def within(lowest: float, value: float, highest: float) -> float:
    return min(highest, max(lowest, value))
