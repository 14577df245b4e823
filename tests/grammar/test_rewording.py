"""A recogniser's text, cut into words afresh."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.expectation import AnswerKey, Expectation
from grammar.learnt.rewording import reworded
from grammar.phrasings import option
from grammar.sounds.word_tree import WordTree
from grammar.text import fold

VOTE = Expectation(tuple(option(name, "tricheur.accuse", name=name) for name in ("Olga", "Norbert", "Anatole")))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Je pense que s'étolga", "Je pense que c'est Olga"),
        ("Je vote pour nord berre", "Je vote pour Norbert"),
        ("On fait une petite pose", "On fait une petite pause"),
        ("Parle mois vite", "Parle moins vite"),
    ],
)
def test_the_same_sounds_get_the_words_of_the_table(written, meant):
    text, score = reworded(written, VOTE)
    assert text == meant
    assert score > reworded("Vite mois pose berre que", VOTE)[1]


@pytest.mark.parametrize(
    "text", ["Olga, passe-moi le tire-bouchon", "C'est pas Norbert, c'est Anatole", "Mon ornithorynque a la varicelle"]
)
def test_what_was_written_well_is_left_alone(text):
    assert fold(reworded(text, VOTE)[0]) == fold(text)


def test_common_first_names_are_found_only_where_names_are_asked_for():
    assert reworded("Il y a aussi beau douin", Expectation(roster=()))[0] == "Il y a aussi Baudouin"
    assert "baudouin" not in fold(reworded("Il y a aussi beau douin", VOTE)[0])


def test_the_right_answer_is_no_more_favoured_than_a_decoy():
    keys = (AnswerKey("l'orange", decoys=("l'ananas",)), AnswerKey("l'ananas", decoys=("l'orange",)))
    one, other = (reworded("Je dirais laure ange", Expectation(key=key)) for key in keys)
    assert one == other and one[0].endswith("orange")


def test_a_word_is_found_with_its_liaison_or_a_slip_and_each_costs_something():
    tree = WordTree(["les", "lézard", "lit", "pont"])
    found = {text: (end, cost) for text, end, cost in tree.starting_at("lezaʁ", 0)}
    assert found.keys() == {"les", "lézard", "lit"}
    assert found["lézard"] == (5, 0) and 0 < found["lit"][1] < 1


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.text("aeéioulrstn' -,.12中œ", max_size=30))
def test_any_text_gives_a_text(text):
    assert bool(fold(reworded(text, VOTE)[0])) == bool(fold(text))
