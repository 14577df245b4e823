"""What settles a doubt: a second model, or a second attempt."""

from dataclasses import replace

import pytest

from grammar.expectation import Leaning, Outcome, Reading
from host.hearing.attempts import Attempts
from host.hearing.listener import Listener
from tests.host.hearing.test_listener import VOICE, Changing, Scripted, question

DOUBT = {"Un poison": -1.2, "Un poisson": -1.5}, {"Un poison": -3}
HALF_HEARD = {"Un poisson": -2.0, "Impoissant": -2.2}, {"Impoissant": -3, "Un poisson": -7}
FISH = question("poisson", "tortue")
AGREES = {
    "second fit": -0.5,
    "second lead over rivals": 12,
    "second lead over other words": 6,
    "second lead over its own text": 0,
    "second likeness": 1,
    "second wrote nothing": 0,
}
DISAGREES = AGREES | {
    "second fit": -20,
    "second lead over other words": -10,
    "second lead over its own text": -15,
    "second likeness": 0.3,
}


def seconded(recogniser, opinion, asked=None):
    listener = Listener(recogniser)
    listener.second_opinion = lambda _, contest, __: (
        (asked is not None and asked.append(contest.claim.texts)) or opinion
    )
    return listener


@pytest.mark.parametrize(("opinion", "outcome"), [(AGREES, Outcome.RIGHT), (DISAGREES, Outcome.UNSURE)])
def test_the_second_model_settles_a_doubt_in_place_of_a_second_hearing(opinion, outcome):
    recogniser = Changing(DOUBT, DOUBT)
    assert seconded(recogniser, opinion).hear(VOICE, FISH).outcome is outcome
    assert len(recogniser.hearings) == 1


def test_with_no_second_opinion_whisper_listens_again():
    recogniser = Changing(DOUBT, ({"Un poisson": -0.2},) * 2)
    assert seconded(recogniser, None).hear(VOICE, FISH).outcome is Outcome.RIGHT


def test_the_second_model_is_asked_the_same_whichever_candidate_is_right_and_only_in_doubt():
    if_answer, if_decoy, if_clear = [], [], []
    assert seconded(Scripted(*DOUBT), AGREES, if_answer).hear(VOICE, FISH).outcome is Outcome.RIGHT
    assert (
        seconded(Scripted(*DOUBT), AGREES, if_decoy).hear(VOICE, question("tortue", "poisson")).outcome is Outcome.WRONG
    )
    seconded(Scripted({"Un poisson": -0.2}), AGREES, if_clear).hear(VOICE, FISH)
    assert if_answer == if_decoy != if_clear == []


def half_heard(earlier=None):
    recogniser = Scripted(*HALF_HEARD)
    recogniser.supports = (3.0, -1.4, 0.0)
    return Listener(recogniser).hear(VOICE, replace(FISH, earlier=earlier))


def test_two_attempts_that_each_fall_just_short_are_believed_together():
    first = half_heard()
    assert first.outcome is Outcome.UNSURE and first.leaning.is_an_answer
    assert half_heard(first.leaning).outcome is Outcome.RIGHT


def test_an_attempt_that_leant_to_another_candidate_is_no_help():
    assert half_heard(Leaning("tortue", 0.8)).outcome is Outcome.UNSURE


def test_an_attempt_is_recalled_for_its_own_seat_and_question_until_a_verdict():
    attempts, leaning = Attempts(), Leaning("poisson", 0.3)
    attempts.note(1, FISH, Reading(Outcome.UNSURE, leaning=leaning))
    assert attempts.recalled(1, FISH).earlier == leaning
    assert attempts.recalled(2, FISH).earlier is None
    assert attempts.recalled(1, question("poisson", "requin")).earlier is None
    attempts.note(1, FISH, Reading(Outcome.CHOSEN, meaning="repeat"))
    assert attempts.recalled(1, FISH).earlier == leaning
    attempts.note(1, FISH, Reading(Outcome.WRONG))
    assert attempts.recalled(1, FISH).earlier is None


@pytest.mark.parametrize("near", ["poisson", "tortue", ""])
def test_a_first_doubt_about_the_words_is_a_miss_whatever_it_was_near_and_a_second_one_stands(near):
    attempts, doubt = Attempts(), Reading(Outcome.UNSURE, "Impoissant", phrase=near)
    missed = Reading(Outcome.NONE, doubt.text, for_host=True)
    assert attempts.missed_if_first_doubt(1, FISH, doubt) == missed
    assert attempts.missed_if_first_doubt(2, FISH, doubt) == missed
    assert attempts.missed_if_first_doubt(1, FISH, doubt) is doubt
    assert attempts.missed_if_first_doubt(1, question("poisson", "requin"), doubt) == missed


def test_words_that_the_card_cannot_settle_were_heard_well_and_are_no_miss():
    doubt = Reading(Outcome.UNSURE, "Victor")
    assert Attempts().missed_if_first_doubt(1, question("Victor Hugo", "Émile Zola"), doubt) is doubt
