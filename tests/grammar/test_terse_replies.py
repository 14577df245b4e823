"""Replies of a few words, with no verb or comma to tell their parts apart."""

import pytest

from grammar.expectation import Outcome
from grammar.reading.reader import EXACT, read
from host.hearing.claims import SPOKEN
from host.lab.talk.scenes import expectation_at

PERU = "Quelle est la capitale du Pérou ?"


def outcome(said, answer="Lima", question=PERU, leniency=EXACT):
    return read(said, expectation_at("answer", question, answer), leniency).outcome


@pytest.mark.parametrize("leniency", [EXACT, SPOKEN], ids=["typed", "heard"])
@pytest.mark.parametrize(
    "said", ["normalement {}", "a priori {}", "je dirais bien {}", "{} bien entendu", "{} mais sans garantie"]
)
def test_an_aside_changes_no_verdict(said, leniency):
    assert [outcome(said.format(city), leniency=leniency) for city in ("Lima", "Quito")] == ["right", "wrong"]


@pytest.mark.parametrize(
    "said",
    [
        "Lima impossible",
        "Lima aucune chance",
        "Lima pas du tout",
        "nullement Lima",
        "autre que Lima",
        "ni Lima ni Quito",
    ],
)
def test_an_answer_that_is_denied_is_not_paid(said):
    assert outcome(said) is not Outcome.RIGHT


@pytest.mark.parametrize(
    ("said", "answer", "question"),
    [
        ("normalement le chou rouge", "le chou", "Quel légume sert à faire la choucroute ?"),
        ("la Guinée équatoriale bien entendu", "la Guinée", "Quel pays a Conakry pour capitale ?"),
        ("un téléphone sans fil", "un téléphone", "Quel appareil Bell a-t-il fait breveter ?"),
    ],
)
def test_words_that_make_another_answer_are_no_aside(said, answer, question):
    assert outcome(said, answer, question) is Outcome.WRONG


@pytest.mark.parametrize(
    "said", ["rien compris", "question suivante", "un petit indice peut-être", "une autre question"]
)
def test_a_terse_request_is_not_judged_as_an_answer(said):
    assert outcome(said) in (Outcome.CHOSEN, Outcome.NONE)


@pytest.mark.parametrize("said", ["le Pérou ?", "c'est où le Pérou", "la capitale du Pérou", "capitale de quoi"])
def test_the_questions_own_words_alone_cost_no_turn(said):
    reading = read(said, expectation_at("answer", PERU, "Lima"))
    assert reading.outcome is Outcome.NONE and reading.is_for_host


@pytest.mark.parametrize(
    ("said", "answer", "question"),
    [
        ("le renard", "le corbeau", "Dans Le Corbeau et le Renard, qui tient un fromage ?"),
        ("la mer Noire ?", "la mer Rouge", "Laquelle borde l'Égypte, la mer Noire ou la mer Rouge ?"),
    ],
)
def test_a_word_of_the_question_can_still_be_a_wrong_answer(said, answer, question):
    assert outcome(said, answer, question) is Outcome.WRONG


def test_thanks_to_a_player_cast_no_vote_but_a_filler_does():
    vote = expectation_at("vote")
    assert [read(said, vote).outcome is Outcome.CHOSEN for said in ("merci Bruno", "ben Bruno")] == [False, True]


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("Alice Bruno et Chloé", ("Alice", "Bruno", "Chloé")),
        ("on est trois, Alice Bruno et Chloé", ("Alice", "Bruno", "Chloé")),
        ("Jean Pierre et Léa", ("Jean-Pierre", "Léa")),
        ("tonton Michel et Léa", ("Tonton Michel", "Léa")),
    ],
)
def test_a_list_of_first_names_needs_no_commas(said, names):
    assert read(said, expectation_at("first name")).meaning == names


@pytest.mark.parametrize("said", ["la voiture", "une fourchette", "un caillou", "le lave-vaisselle", "zéro"])
def test_an_everyday_word_is_a_wrong_answer_and_not_chatter(said):
    assert outcome(said) is Outcome.WRONG
