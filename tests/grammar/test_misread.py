"""Words that a voice would get wrong, checked on the sounds that espeak-ng gives it."""

import pytest

from grammar.sounds.phonemes import _espeak
from grammar.speaking.spoken import for_a_voice, to_words


def sounds(text):
    return _espeak(for_a_voice(text))


@pytest.mark.parametrize(
    "text",
    [
        "Quel pays se trouve à l'est du Mali ?",
        "L'est de la Chine",
        "Les Cantons-de-l’Est",
        "Le Grand Est",
        "Plein est.",
    ],
)
def test_the_east_is_not_said_like_the_verb(text):
    assert "st" in sounds(text)


@pytest.mark.parametrize(
    "text", ["C'est celui qui le dit qui l'est.", "La côte est belle.", "Alors Est-ce vrai ?", "Le Ciel Est Bleu"]
)
def test_the_verb_is_left_alone(text):
    assert for_a_voice(text) == text


@pytest.mark.parametrize("text", ["Allons-y !", "Vas-y, Nour.", "Pensez-y"])
def test_a_y_after_a_verb_is_not_the_letter_s_name(text):
    assert "zˈi" in sounds(text) and "ɡʁ" not in sounds(text)
    assert to_words(text) == text
