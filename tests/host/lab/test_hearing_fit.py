"""The parts of the belief's fit that need no recogniser.

Each test imports what it tests, since scipy and pyroomacoustics would cost every worker two seconds to collect.
"""

from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest

from audio.samples import RATE
from grammar.expectation import Expectation
from host.hearing.belief import ALWAYS, odds_of, probability
from host.lab.bench.rooms import MARGIN
from host.lab.hearing.speakers import Recording
from tests.sound import hiss

pytestmark = pytest.mark.skipif(not find_spec("pyroomacoustics"), reason="the fit extra is not installed")

WORD = Recording("June", "mardi", hiss(0.6, 0.1))


def test_the_regression_finds_the_true_slopes_and_leans_towards_doubt():
    from host.lab.hearing.regression import logistic

    draw = np.random.default_rng(0)
    values = draw.normal([5, 0], [2, 30], (4000, 2))
    truths = [draw.random() < probability(0.8 * (useful - 5)) for useful, _ in values]
    found = logistic([{"useful": useful, "noise": noise} for useful, noise in values], truths)
    assert found.keys() == {ALWAYS, "useful", "noise"}
    assert (found["useful"], found["noise"]) == (pytest.approx(0.8, abs=0.08), pytest.approx(0, abs=0.004))
    assert 0.25 < probability(odds_of(found, {"useful": 5, "noise": 0})) < 0.35


def test_a_room_is_the_same_each_time_and_a_loud_one_has_ten_decibels_more_noise():
    from host.lab.hearing.rooms import Party

    party = Party(hiss(5), [hiss(1)])
    lively, loud = (party.attempt(WORD, room, 0) for room in ("lively", "loud"))
    assert np.array_equal(loud, party.attempt(WORD, "loud", 0))
    assert len(party.attempt(WORD, "loud", 1)) > len(loud) == 0.6 * RATE + 2 * MARGIN
    for sound, decibels in ((lively, 20), (loud, 10)):
        assert 20 * np.log10(sound[MARGIN:-MARGIN].std() / sound[:MARGIN].std()) == pytest.approx(decibels, abs=3)


def test_the_report_keeps_synthetic_speakers_apart_from_real_ones():
    from host.lab.hearing.cases import SYNTHETIC, Case
    from host.lab.hearing.report import report
    from host.lab.hearing.trying import Result

    voices = (WORD, replace(WORD, speaker=SYNTHETIC))
    cases = [Case(voice, room, "right", Expectation()) for voice in voices for room in ("quiet", "lively", "loud")]
    results = [Result("right", "right"), Result("undecided", "right"), Result("wrong", "wrong")]
    _, _, real, _, synthetic = report(cases, results + [Result("right", "right")] * 3)
    assert real.startswith("| All real speakers | 1 | 100.0 / 0.0 / 0.0 | 100.0 / 100.0 / 0.0 | 0.0 / 0.0 / 100.0 |")
    assert synthetic.startswith(f"| {SYNTHETIC} | 1 | 100.0 / 100.0 / 100.0 |")
