"""What another transcript of the same sound changes, on a scripted recogniser."""

from dataclasses import replace

import pytest

from audio.recognisers.base import Guess
from grammar.expectation import Outcome, Reading
from grammar.reading.reader import read
from host.hearing.listener import Listener
from host.hearing.witness import reconciled
from host.lab.talk.scenes import expectation_at
from tests.host.hearing.test_listener import VOICE, Scripted, question


def hear(expectation, written, guided=(), second=None, clarity=-2.0):
    recogniser = Scripted({written: clarity})
    recogniser.usual = tuple(Guess(text, -place) for place, text in enumerate(guided))
    listener = Listener(recogniser)
    listener.second_text = lambda _: second
    return listener.hear(VOICE, expectation)


def meaning(phrase, scene):
    return read(phrase, expectation_at(scene)).meaning


@pytest.mark.parametrize("witness", [{"guided": ["Parle un peu moins vite"]}, {"second": "Parle un peu moins vite"}])
def test_what_only_the_witness_understood_is_checked_first(witness):
    vote, misheard = expectation_at("vote"), "Par l'impôt moi vide"
    assert hear(vote, misheard).meaning is None
    reading = hear(vote, misheard, **witness)
    assert (reading.outcome, reading.meaning) == (Outcome.UNSURE, meaning("moins vite", "vote"))


def test_a_sentence_that_the_guide_made_up_counts_for_nothing():
    assert hear(expectation_at("vote"), "Le gâteau est dans le four", guided=["Je vote pour Bruno"]).meaning is None


def test_a_guide_that_wavers_between_two_meanings_gives_neither():
    vote, missed = expectation_at("vote"), Reading(Outcome.NONE)
    bruno, nothing, david = (read(text, vote) for text in ("Je vote Bruno", "Je vois des brûlots", "Je vote David"))
    assert reconciled(missed, [bruno, nothing], vote).meaning == bruno.meaning
    assert reconciled(missed, [bruno, david], vote) is missed


@pytest.mark.parametrize(
    ("second", "is_taken", "is_for_host"),
    [
        ("Moi je vote pour Bruno", True, True),
        ("Mois jeu votent four brûlot", True, True),
        ("Moi je vote pour David", False, True),
        ("Bruno, passe-moi les cacahuètes s'il te plaît", False, False),
    ],
)
def test_a_choice_is_dropped_if_the_witness_heard_something_else(second, is_taken, is_for_host):
    reading = hear(expectation_at("vote"), "Moi je vote pour Bruno", second=second)
    assert (reading.meaning == meaning("Bruno", "vote"), reading.is_for_host) == (is_taken, is_for_host)


@pytest.mark.parametrize(("expectation", "written"), [(expectation_at, "Bruno"), (question, "Une girafe")])
def test_a_clear_word_waits_for_no_witness(expectation, written):
    recogniser = Scripted({written: -0.2})
    listener = Listener(recogniser)
    listener.second_text = lambda _: recogniser.calls.append("second")
    assert listener.hear(VOICE, expectation("vote")).outcome in (Outcome.CHOSEN, Outcome.WRONG)
    assert "guided" not in recogniser.calls and "second" not in recogniser.calls


@pytest.mark.parametrize("card", [("poisson", "tortue"), ("tortue", "poisson")])
def test_at_a_question_the_witness_saves_a_turn_and_gives_no_verdict(card):
    asked, witness = question(*card), "Je dirais un poisson"
    assert hear(asked, "Gédiré Zimboa", clarity=-0.5).outcome is Outcome.WRONG
    assert hear(asked, "Gédiré Zimboa", clarity=-0.5, second=witness).outcome is Outcome.UNSURE
    assert hear(asked, "Gédiré Zimboa", clarity=-0.5, guided=[witness]).outcome is Outcome.WRONG
    assert hear(asked, "Le chien des voisins aboie encore", second=witness).outcome is Outcome.NONE


def test_names_in_dispute_are_asked_again_and_then_the_witness_wins():
    names = expectation_at("first name")
    assert hear(names, "Hélène et Paul", second="Hélène et Pol").meaning == ("Hélène", "Paul")
    first = hear(names, "Hélène et Paul", second="Hélène et Pauline")
    assert first.outcome is Outcome.NONE and first.is_for_host
    again = hear(replace(names, earlier=first.leaning), "Hélène et Paul", second="Helene et Pauline")
    assert again.meaning == ("Hélène", "Pauline")


def test_a_rare_name_from_the_witness_disputes_nothing():
    assert hear(expectation_at("first name"), "Hélène et Paul", second="Hélène et Polk").meaning == ("Hélène", "Paul")
