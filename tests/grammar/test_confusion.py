import pytest

from grammar.sounds.confusion import distance, similarity
from grammar.sounds.neighbours import is_french, neighbours
from grammar.sounds.phonemes import phonemes


@pytest.mark.parametrize(
    ("word", "slip", "other"),
    [("pain", "bain", "rein"), ("vent", "vin", "vie"), ("table", "tab", "tac"), ("tu", "tsu", "stu")],
)
def test_a_slip_of_the_ear_or_an_accent_costs_less_than_another_sound(word, slip, other):
    assert 0 < distance(phonemes(slip), phonemes(word)) < distance(phonemes(other), phonemes(word))


def test_similarity_runs_from_nothing_alike_to_the_same():
    assert [similarity("ʃa", "ʃa"), similarity("k", "i"), similarity("", "")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("phrase", "close"),
    [("poisson", "poison"), ("la mer Noire", "la mer Boire"), ("16", "treize"), ("1515", "mille cinq cent seize")],
)
def test_neighbours_are_close_words_and_close_numbers(phrase, close):
    assert close in neighbours(phrase, 30)


def test_a_word_that_sounds_the_same_is_no_neighbour():
    assert phonemes("vert") not in map(phonemes, neighbours("vert", 30))


def test_a_made_up_word_is_not_french():
    assert is_french("l'œuf et 2 bœufs")
    assert not is_french("une gâtadrine")
