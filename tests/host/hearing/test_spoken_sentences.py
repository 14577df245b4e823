"""Replies that are on no list, on a scripted recogniser."""

from dataclasses import replace

import pytest

from grammar.expectation import Outcome
from grammar.reading.reader import read
from host.hearing.listener import Listener
from host.lab.talk.scenes import expectation_at
from tests.host.hearing.test_listener import VOICE, Scripted, hear, question


def means(reading, phrase, expectation):
    return reading.outcome is Outcome.CHOSEN and reading.meaning == read(phrase, expectation).meaning


class Doubting(Scripted):
    """The sound supports no listed phrase, and Whisper thinks that nobody spoke."""

    supports = (-5.0, -6.0)

    def transcribe(self, samples, shortlist):
        return replace(super().transcribe(samples, shortlist), silence=0.9)


def test_a_sentence_is_not_cut_down_to_its_first_word():
    vote = expectation_at("vote", "", "")
    assert means(hear(vote, {"Bruno": -4.0, "Bruno, non attends, David": -4.2}), "David", vote)


def test_a_clear_word_does_not_give_way_to_a_faint_sequel():
    vote = expectation_at("vote", "", "")
    assert means(hear(vote, {"Bruno": -0.2, "Bruno, non attends, David": -4.2}), "Bruno", vote)


def test_a_listed_phrase_counts_inside_a_longer_sentence():
    vote = expectation_at("vote", "", "")
    heard = Listener(Doubting({"Au début je pensais à Bruno mais finalement c'est David": -2.5})).hear(VOICE, vote)
    assert means(heard, "David", vote)


@pytest.mark.parametrize(("clarity", "is_taken"), [(-0.3, True), (-3.0, False)])
def test_a_short_reply_that_both_passes_wrote_counts_if_it_is_clear(clarity, is_taken):
    market = expectation_at("marche", "", "")
    assert means(Listener(Doubting({"J'achète": clarity})).hear(VOICE, market), "j'achète", market) is is_taken


@pytest.mark.parametrize(("clarity", "outcome"), [(-0.3, Outcome.WRONG), (-3.0, Outcome.UNSURE)])
def test_a_clear_wrong_answer_counts_even_if_the_recogniser_doubts_that_anyone_spoke(clarity, outcome):
    assert Listener(Doubting({"Une girafe": clarity})).hear(VOICE, question("poisson")).outcome is outcome


@pytest.mark.parametrize(("unprimed", "is_taken"), [(-9.0, True), (-1.0, False)])
def test_priming_alone_does_not_choose_between_two_numbers(unprimed, is_taken):
    push = expectation_at("push", "", "")
    plain = dict(sorted({"En arrière de deux": -2.0, "En arrière de un": unprimed}.items(), key=lambda pair: -pair[1]))
    heard = hear(push, {"En arrière de deux": -0.2, "En arrière de un": -4}, plain)
    assert means(heard, "en arrière de 2", push) is is_taken


def test_asking_what_has_just_happened_brings_no_newcomer():
    vote = expectation_at("vote", "", "")
    assert means(read("Raconte ce qui vient d'arriver", vote), "qu'est-ce qui s'est passé", vote)


@pytest.mark.parametrize(("word", "misspelt", "answer"), [("Nonante", "Nonnante", "90"), ("Huitante", "Uitante", "80")])
def test_a_misspelling_takes_nothing_from_the_word_that_it_sounds_like(word, misspelt, answer):
    assert hear(question(answer), {word: -0.4, misspelt: -3.0}).outcome is Outcome.RIGHT


def test_a_plural_that_the_liaison_hid_is_not_judged_wrong():
    recogniser = Scripted({"Lézorange": -2.0})
    recogniser.weigh = lambda groups, _: [-2.5 if "Les oranges" in group else -20.0 for group in groups]
    assert Listener(recogniser).hear(VOICE, question("l'orange")).outcome in (Outcome.RIGHT, Outcome.UNSURE)
