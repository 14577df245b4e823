"""The rules for a recogniser with a fixed lexicon, on a scripted one."""

import numpy as np
import pytest

from audio.recognisers.base import Guess, Transcripts
from grammar.expectation import AnswerKey, Outcome
from grammar.sounds.neighbours import is_french, sound_alikes
from grammar.sounds.phonemes import phonemes
from host.hearing.lexicon import LexiconListener
from host.lab.judge import at_a_question


class Scripted:
    def __init__(self, primed="", plain=""):
        self.heard = Transcripts(*((Guess(text, 0.0),) if text else () for text in (primed, plain)))

    def transcribe(self, samples, shortlist):
        self.grammar = shortlist
        return self.heard

    def knows(self, words):
        return [word.isalpha() and word.islower() and is_french(word) for word in words]


def hear(recogniser, answer, *decoys):
    return LexiconListener(recogniser).hear(np.zeros(1), at_a_question(AnswerKey(answer, decoys=decoys)))


@pytest.mark.parametrize(
    ("primed", "plain", "if_answer", "if_decoy"),
    [
        ("le poisson", "le poisson", Outcome.RIGHT, Outcome.WRONG),
        ("poisson", "poisse", Outcome.RIGHT, Outcome.WRONG),
        ("poisson", "maison", Outcome.UNSURE, Outcome.UNSURE),
        ("poison", "poison", Outcome.UNSURE, Outcome.UNSURE),
        ("poisson", "girafe", Outcome.WRONG, Outcome.WRONG),
        ("poisson", "tu veux encore du café", Outcome.NONE, Outcome.NONE),
        ("poisson", "", Outcome.NONE, Outcome.NONE),
        ("", "", Outcome.SILENCE, Outcome.SILENCE),
    ],
)
def test_the_grammar_is_believed_only_when_free_recognition_sounds_close(primed, plain, if_answer, if_decoy):
    assert hear(Scripted(primed, plain), "poisson", "tortue").outcome is if_answer
    assert hear(Scripted(primed, plain), "tortue", "poisson").outcome is if_decoy


def test_the_grammar_holds_only_known_words_and_does_not_tell_which_is_right():
    one, other = Scripted(), Scripted()
    hear(one, "Canberra", "72")
    hear(other, "72", "Canberra")
    assert one.grammar == other.grammar
    assert {"soixante douze", "je passe", "pause"} <= set(one.grammar)
    assert all(one.knows(" ".join(one.grammar).split()))


def test_a_word_that_the_lexicon_lacks_is_won_through_words_that_sound_the_same():
    recogniser = Scripted()
    hear(recogniser, "Canberra")
    (alike,) = (phrase for phrase in recogniser.grammar if phonemes(phrase) == phonemes("Canberra"))
    assert hear(Scripted(alike, alike), "Canberra").outcome is Outcome.RIGHT


def test_it_says_which_phrases_it_could_never_hear():
    listener = LexiconListener(Scripted())
    assert [listener.can_hear(name) for name in ("Marie-Klaire", "Maëlyss", "Zvrtchk", "")] == [
        True,
        True,
        False,
        False,
    ]


def test_a_name_can_be_spelt_with_common_words():
    alike = next(sound_alikes("Maëlyss"))
    assert is_french(alike)
    assert phonemes(alike) == phonemes("Maëlyss")
