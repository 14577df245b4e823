"""Fits the belief's four regressions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from host.hearing.belief import ALWAYS, Belief, Coefficients, odds_by_whisper, of_both_attempts, of_both_hearings
from host.hearing.clues import Clues
from host.lab.hearing.observations import Observation

# Believing a false claim costs this many times as much as doubting a true one: the first pays a wrong answer, and the
# second only asks again.
_COST_OF_A_FALSE_CLAIM = 2.4
_RIDGE = 15.0  # on standardised clues

_Numbers = NDArray[np.float64]


def of_single_attempts(seen: Sequence[Observation]) -> Belief:
    """Its regression for repeats is left empty."""
    truths = [one.is_true for one in seen]
    return Belief(
        once=logistic([one.first for one in seen], truths),
        twice=logistic([of_both_hearings(one.first, one.again) for one in seen], truths),
        seconded=logistic([one.first | one.second for one in seen], truths),
        repeated={},
    )


def with_repeats(belief: Belief, pairs: Sequence[tuple[Observation, Observation]]) -> Belief:
    """Each pair is two attempts that leant to the same candidate."""
    both = [of_both_attempts(odds_after_two_hearings(belief, a), odds_after_two_hearings(belief, b)) for a, b in pairs]
    return replace(belief, repeated=logistic(both, [latest.is_true for _, latest in pairs], ridge=1.0))


def odds_after_two_hearings(belief: Belief, seen: Observation) -> float:
    return odds_by_whisper(belief.twice, of_both_hearings(seen.first, seen.again))


def logistic(examples: Sequence[Clues], truths: Sequence[bool], ridge: float = _RIDGE) -> Coefficients:
    names, truth = list(examples[0]), np.array(truths)
    values = np.array([[clues[name] for name in names] for clues in examples])
    mean, spread = values.mean(axis=0), values.std(axis=0) + 1e-9
    standard = np.column_stack([np.ones(len(values)), (values - mean) / spread])
    costs, ridges = np.where(truth, 1, _COST_OF_A_FALSE_CLAIM), np.array([0, *[ridge] * len(names)])

    def loss_and_slope(slopes: _Numbers) -> tuple[float, _Numbers]:
        odds = standard @ slopes
        loss = costs @ (np.logaddexp(0, odds) - truth * odds) + ridges @ slopes**2 / 2
        return float(loss), standard.T @ (costs * (expit(odds) - truth)) + ridges * slopes

    intercept, *slopes = minimize(loss_and_slope, np.zeros(len(ridges)), jac=True, method="L-BFGS-B").x
    found = {ALWAYS: intercept - (slopes / spread) @ mean, **dict(zip(names, slopes / spread, strict=True))}
    return {name: round(float(value), 3) for name, value in found.items()}
