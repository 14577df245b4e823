"""The language model of the examples, and the help that it gives a search."""

import numpy as np
import pytest

from audio.recognisers.guide import Guide
from audio.recognisers.language import LanguageModel

END, FULL_STOP = 1000, 999
LANGUAGE = LanguageModel([(1, 2, 3)] * 20 + [(4, 2, 5)] * 20 + [(6,)], END)


@pytest.mark.parametrize("text", [(), (1,), (1, 2), (1, 2, 3), (7, 8, 9, 2), (500,)])
def test_the_chances_add_up_and_no_token_is_ruled_out(text):
    chances = LANGUAGE.following(text)
    assert chances.sum() == pytest.approx(1, abs=1e-4) and chances.min() > 0


@pytest.mark.parametrize(("text", "following"), [((1, 2), 3), ((4, 2), 5), ((1, 2, 3), END), ((9, 9, 9, 4), 2)])
def test_the_likeliest_token_depends_on_several_before_it(text, following):
    assert LANGUAGE.following(text).argmax() == following


def test_usual_words_are_helped_and_others_held_back():
    bonus = Guide(LANGUAGE, [], [END, FULL_STOP]).bonus((1, 2))
    assert bonus[3] > 0 > bonus[500]


def test_the_shortlist_is_helped_though_no_example_has_it():
    alone, primed = (Guide(LANGUAGE, phrases, [END, FULL_STOP]) for phrases in ([], [(500, 501)]))
    assert primed.bonus((1,))[500] > alone.bonus((1,))[500]
    assert primed.bonus((1, 500))[501] > primed.bonus((1,))[501]


def test_saying_a_usual_sentence_again_earns_nothing():
    assert np.all(Guide(LANGUAGE, [], [END, FULL_STOP]).bonus((1, 2, 3, FULL_STOP, 1)) <= 0)
