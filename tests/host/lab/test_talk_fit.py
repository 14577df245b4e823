"""The pieces of the command that fits the reader of free sentences."""

from random import Random

import numpy as np
import pytest

from grammar.learnt.examples import Example
from grammar.learnt.meanings import MEANT, PASSING
from host.lab.talk.examples import render


@pytest.mark.parametrize("seed", range(5))
def test_an_example_keeps_its_marks_however_it_is_said(seed):
    vote = render(Example("tricheur.accuse", "pas {~name}, je parle de {name}"), Random(seed))
    assert [label for _, label in vote.mentions] in ([PASSING, MEANT], [MEANT])
    assert vote.tokens[-1].text == "PLAYER"
    answer = render(Example("answering.answer", "il en a <vingt et un>, pas dix", "Combien ?"), Random(seed))
    assert [word.text for word, mark in zip(answer.words, answer.marks, strict=True) if mark] == ["21"]


def test_a_network_learns_what_no_single_clue_tells():
    training = pytest.importorskip("host.lab.talk.training", reason="the `fit` extra is not installed")
    # « Pas » turns each word round, as in « trop fort » and « pas assez fort ».
    shapes = [([1, 3], 0), ([2, 3], 1), ([1, 4], 1), ([2, 4], 0)] * 500
    clues = [[10 * clue + copy for clue in shape for copy in range(5)] for shape, _ in shapes]
    right = np.eye(2, dtype=bool)[[label for _, label in shapes]]
    lessons = training.Lessons(["a", "b"], clues, lambda batch: (np.zeros(1, np.float32), right[batch]))
    network = training.train(lessons, width=16, epochs=10, rarest=1)
    assert [max((scores := network.scores(each)), key=scores.get) for each in clues[:4]] == ["a", "b", "b", "a"]
