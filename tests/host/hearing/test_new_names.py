"""Names that are heard for the first time."""

import pytest

from audio.recognisers.base import Guess, Transcripts
from grammar.expectation import Expectation, Outcome, Reading
from grammar.reading.names import NameChanges
from host.hearing.attempts import Attempts
from host.hearing.new_names import with_usual_names


class Weigher:
    """Gives the texts that it knows their scores, and any other a poor one."""

    def __init__(self, scores):
        self.scores = scores

    def weigh(self, groups, shortlist):
        return [self.scores.get(text, -20.0) for (text,) in groups]


def heard_as(meaning, text, plain=None, clarity=-1, is_a_repeat=False, **scores):
    heard = Transcripts((Guess(text, clarity),), (Guess(plain or text, clarity),))
    return with_usual_names(Reading(Outcome.CHOSEN, text, meaning), heard, Weigher({text: -2.0, **scores}), is_a_repeat)


@pytest.mark.parametrize(
    ("written", "names"),
    [("Filipe", "Philippe"), ("Jan-Mark", "Jean-Marc"), ("Odile Samir", "Odile|Samir"), ("Grand Paul", "Grand Paul")],
)
def test_a_name_gets_its_usual_spelling(written, names):
    assert heard_as((written,), written).meaning == tuple(names.split("|"))


def test_a_common_name_that_fits_the_sound_nearly_as_well_is_preferred():
    assert heard_as(("Bernadek",), "Bernadek", Bernadette=-4.0).meaning == ("Bernadette",)
    assert heard_as(("Bernadek",), "Bernadek", Bernadette=-9.0).meaning == ("Bernadek",)


def test_a_hyphenated_name_and_the_next_one_are_two_players():
    assert heard_as(("Marie-Claude Simon",), "Marie-Claude Simon").meaning == ("Marie-Claude", "Simon")


def test_a_name_that_was_written_as_a_plain_word_is_mended_or_asked_again():
    assert heard_as(("Sabine",), "Ajoute sabine").meaning == ("Sabine",)
    assert heard_as(("Cabine",), "Ajoute cabine", **{"Ajoute Sabine": -3.0}).meaning == ("Sabine",)
    assert heard_as(("Cabine",), "Ajoute cabine").outcome is Outcome.NONE


def test_a_rare_name_is_asked_again_unless_both_searches_heard_it():
    assert heard_as(("Tandiwé",), "Tandiwé").meaning == ("Tandiwé",)
    missed = heard_as(("Tandiwé",), "Tandiwé", plain="Tends-lui")
    assert missed.outcome is Outcome.NONE and missed.is_for_host


def test_a_name_without_its_accent_does_not_become_another():
    assert heard_as(("Anne-Eve",), "Anne-Eve").meaning == ("Anne-Ève",)


def test_a_rare_name_that_was_not_clear_is_taken_at_the_second_attempt():
    attempts, roll_call = Attempts(), Expectation(roster=())
    first = heard_as(("Tandiwé",), "Tandiwé", clarity=-4)
    assert first.outcome is Outcome.NONE and first.is_for_host
    attempts.note(None, roll_call, first)
    assert attempts.recalled(None, roll_call).earlier
    assert not attempts.recalled(None, Expectation(roster=("Tandiwé",))).earlier
    assert heard_as(("Tandiwé",), "Tandiwé", clarity=-4, is_a_repeat=True).meaning == ("Tandiwé",)


def test_a_common_name_is_taken_at_once_though_it_was_not_clear():
    assert heard_as(("Odile",), "Odile", clarity=-4).meaning == ("Odile",)


def test_a_correction_keeps_whom_it_removes():
    change = heard_as(NameChanges(("Sofi",), ("Sofia",)), "pas Sofia, Sofi").meaning
    assert change == NameChanges(("Sophie",), ("Sofia",))
