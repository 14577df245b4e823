"""Which token follows which."""

import pytest

from grammar.learnt.language import LanguageModel

END = 1000
LANGUAGE = LanguageModel([(1, 2, 3)] * 20 + [(4, 2, 5)] * 20 + [(6,)], END)


@pytest.mark.parametrize("text", [(), (1,), (1, 2), (1, 2, 3), (7, 8, 9, 2), (500,)])
def test_the_chances_add_up_and_no_token_is_ruled_out(text):
    chances = LANGUAGE.following(text)
    assert chances.sum() == pytest.approx(1, abs=1e-4) and chances.min() > 0


@pytest.mark.parametrize(("text", "following"), [((1, 2), 3), ((4, 2), 5), ((1, 2, 3), END), ((9, 9, 9, 4), 2)])
def test_the_likeliest_token_depends_on_several_before_it(text, following):
    assert LANGUAGE.following(text).argmax() == following
