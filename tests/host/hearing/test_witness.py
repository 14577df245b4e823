"""What another transcript of the same sound changes, on a scripted recogniser."""

from dataclasses import replace

import pytest

from audio.recognisers.base import Guess, Transcripts
from grammar.expectation import Outcome, Reading
from grammar.reading.reader import read
from host.hearing.listener import Listener
from host.hearing.witness import after_rewording, reconciled
from host.lab.talk.scenes import expectation_at
from tests.host.hearing.test_listener import VOICE, Scripted, question


def hear(expectation, written, second=None, clarity=-2.0):
    listener = Listener(Scripted({written: clarity}))
    listener.second_text = lambda _: second
    return listener.hear(VOICE, expectation)


def meaning(phrase, scene):
    return read(phrase, expectation_at(scene)).meaning


@pytest.mark.parametrize("clarity", [-2.0, -20.0])
def test_what_only_the_second_model_understood_is_checked_first(clarity):
    vote, misheard = expectation_at("vote"), "Le gâteau est dans le four"
    assert hear(vote, misheard, clarity=clarity).meaning is None
    reading = hear(vote, misheard, second="Parle un peu moins vite", clarity=clarity)
    assert (reading.outcome, reading.meaning) == (Outcome.UNSURE, meaning("moins vite", "vote"))


def test_what_is_only_understood_once_reworded_is_checked_first_unless_it_was_mumbled():
    vote, misheard = expectation_at("vote"), "Montez un peu le sang"
    meant = meaning("plus fort", "vote")
    assert read(misheard, vote).meaning != meant
    reading = hear(vote, misheard)
    assert (reading.outcome, reading.meaning) == (Outcome.UNSURE, meant)
    assert hear(vote, misheard, clarity=-9.0).meaning != meant


@pytest.mark.parametrize(("for_david", "meant"), [(0.0, "Bruno"), (0.5, None), (1.0, "David")])
def test_a_witness_that_wavers_between_two_meanings_gives_neither(for_david, meant):
    vote = expectation_at("vote")
    bruno, david = (read(text, vote) for text in ("Je vote Bruno", "Je vote David"))
    for first in (Reading(Outcome.NONE), bruno):
        reading = reconciled(first, [(1 - for_david, bruno), (for_david, david)], vote, may_propose=True)
        assert reading.meaning == (meant and meaning(meant, "vote"))


def test_a_name_that_priming_cut_out_of_a_remark_is_no_vote():
    vote, remark = expectation_at("vote"), "Bruno Passmoi lékakahuette"
    bruno, heard = read("Bruno", vote), Transcripts((Guess("Bruno", -3.0),), (Guess(remark, -5.0),))
    assert after_rewording(bruno, heard, vote).meaning is None


@pytest.mark.parametrize(
    ("second", "is_taken", "is_for_host"),
    [
        ("Moi je vote pour Bruno", True, True),
        ("Mois jeu votent four brûlot", True, True),
        ("Moi je vote pour David", False, True),
        ("Moi je vote pour Bruno ou David", False, True),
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
    assert "second" not in recogniser.calls


@pytest.mark.parametrize("card", [("poisson", "tortue"), ("tortue", "poisson")])
def test_at_a_question_the_witness_saves_a_turn_and_gives_no_verdict(card):
    asked, witness = question(*card), "Je dirais un poisson"
    assert hear(asked, "Gédiré Zimboa", clarity=-0.5).outcome is Outcome.WRONG
    assert hear(asked, "Gédiré Zimboa", clarity=-0.5, second=witness).outcome is Outcome.UNSURE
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


def test_a_rare_name_that_is_said_again_is_not_reworded_away():
    names = expectation_at("first name")
    first = hear(names, "Moi c'est Annelore", clarity=-0.5)
    assert first.outcome is Outcome.NONE
    assert hear(replace(names, earlier=first.leaning), "Moi c'est Annelore", clarity=-0.5).meaning == ("Annelore",)


def test_no_witness_passes_for_a_player():
    asked = question("poisson", "tortue")
    assert hear(asked, "Le chien des voisins aboie encore", second="Bon ben je passe").outcome is Outcome.NONE
    assert hear(asked, "Le chien des voisins aboie encore", second="Tu peux répéter").outcome is Outcome.CHOSEN


def test_a_choice_that_only_the_primed_search_heard_is_not_taken_for_silence():
    window, heard = expectation_at("objection"), Transcripts((Guess("Objection", -0.5),), (Guess("Abjecte", -3.0),))
    reading = after_rewording(Reading(Outcome.NONE), heard, window)
    assert reading.meaning is None and reading.is_for_host
    talk = Transcripts(*[(Guess("Qui veut du gâteau", -1.0),)] * 2)
    assert not after_rewording(Reading(Outcome.NONE), talk, window).is_for_host


def test_a_check_is_dropped_when_its_meaning_does_not_survive_the_rewording():
    vote = expectation_at("vote")
    likely = replace(read("Bruno", vote), outcome=Outcome.UNSURE, learnt=True)

    def after(text):
        return after_rewording(likely, Transcripts((Guess(text, -1.0),), (Guess(text, -1.0),)), vote)

    assert after("Je vote Bruno") == likely
    dropped = after("Il pleut")
    assert (dropped.meaning, dropped.is_for_host) == (None, True)
