from dataclasses import replace
from itertools import product

import pytest

from grammar.expectation import Leaning, Outcome, Reading
from host.script.answering import GivenAnswer
from tests.host.games.tricheur.games import first_round, play
from tests.table import TypedTable

NOT_ME = "c'était pas moi"


def verdicts(*lines, state=None):
    replies = play(state or first_round(), TypedTable(*lines)).replies
    return [reply and reply.verdict for reply in replies]


def test_a_second_undo_does_not_reach_the_player_before():
    assert verdicts("Sydney", "Canberra", NOT_ME, NOT_ME, "Canberra") == ["wrong", "right", None, None]


@pytest.mark.parametrize("undo", ["annule", NOT_ME])
def test_a_pass_stands_once_the_next_answer_is_out(undo):
    assert verdicts("je passe", undo, "Canberra") == ["right", None, None, None]
    assert verdicts("je passe", "Canberra", NOT_ME, undo, "Canberra") == ["pass", "right", None, None]


def test_an_answer_stands_once_the_next_is_read_out_from_a_phone():
    state = replace(first_round(), written=(1,), replies=(None, GivenAnswer("right", "Canberra"), None, None))
    assert verdicts("Sydney", NOT_ME, "Canberra", state=state) == ["wrong", "right", "right", None]


def test_an_answer_stands_once_the_next_player_has_named_candidates():
    assert verdicts("Sydney", "Canberra ou Toronto", NOT_ME, "Canberra") == ["wrong", "right", None, None]


def test_an_answer_stands_once_the_next_player_has_been_half_heard():
    half_heard = Reading(Outcome.NONE, "Canne berra", for_host=True, leaning=Leaning("Canberra", 0.0, True))
    assert verdicts("Sydney", half_heard, NOT_ME, "Canberra") == ["wrong", "right", None, None]


def test_an_undo_that_was_only_half_heard_can_be_said_again():
    half_heard = Reading(Outcome.NONE, "Cet épa moi", for_host=True, leaning=Leaning(NOT_ME, 0.0))
    assert verdicts("Sydney", half_heard, NOT_ME, "Canberra") == ["right", None, None, None]


def test_the_same_turn_can_be_taken_back_again_and_again():
    assert verdicts("Sydney", "Munich", NOT_ME, "Toronto", NOT_ME, "Canberra") == ["wrong", "right", None, None]


def test_no_run_of_replies_asks_a_player_again_after_a_later_one_has_replied():
    for lines in product(["Sydney", "je passe", "annule", NOT_ME], repeat=4):
        table = TypedTable("Sydney", *lines)
        play(first_round(), table)
        furthest = 0
        for request, line in zip(table.requests, ("Sydney", *lines, None), strict=False):
            if request.kind == "answer" and request.fields["number"] == 1:
                assert request.seat >= furthest, lines
                furthest = request.seat if line in ("Sydney", "je passe") else furthest
