"""How likely it is that a claim is what was said: logistic regressions on its clues.

`python -m host.lab.hearing.fit` writes their coefficients to belief.json. Here, "odds" are always logarithms.
"""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from host.hearing.clues import LEAD, Clues

FILE = Path(__file__).with_name("belief.json")
ALWAYS = "intercept"

Coefficients = dict[str, float]  # for each clue, and for ALWAYS


@dataclass(frozen=True)
class Belief:
    """One regression for each thing that may be known of a claim."""

    once: Coefficients  # Whisper's first hearing
    twice: Coefficients  # both of Whisper's hearings
    seconded: Coefficients  # Whisper's first hearing, and the second model's
    repeated: Coefficients  # the odds of two attempts by the player


@cache
def fitted() -> Belief:
    return Belief(**json.loads(FILE.read_bytes()))


def odds_of(coefficients: Coefficients, clues: Clues) -> float:
    return coefficients[ALWAYS] + sum(coefficients[name] * value for name, value in clues.items())


def odds_by_whisper(coefficients: Coefficients, clues: Clues) -> float:
    """When « poison » beats « poisson » in spite of the priming, Whisper alone gives evens at best."""
    return min(odds_of(coefficients, clues), 0 if clues[LEAD] < 0 else math.inf)


def of_both_hearings(first: Clues, again: Clues) -> Clues:
    return {name: (value + again[name]) / 2 for name, value in first.items()}


def of_both_attempts(earlier: float, latest: float) -> Clues:
    return {"earlier attempt": earlier, "latest attempt": latest}


def probability(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))
