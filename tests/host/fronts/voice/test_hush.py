"""What the host does about the room when it has missed a reply."""

import numpy as np
import pytest

from content.lines import lines_of
from grammar.expectation import Leaning, Outcome, Reading
from tests.sound import hiss, spoken

NOISE = 0.02


def asks_for_quiet(rig):
    return sum(rig.printed.count(line[:15]) for line in lines_of("voice")["hush"].long)


def misses(rig, level=1.0, outcome=Outcome.NONE):
    """A player speaks and is not understood. Gives the time from their last syllable to the next prompt."""
    end = rig.room.add(rig.room.now() + 2, spoken("Canberra", voice="fr+f3") * np.float32(level))
    rig.ears.hear = lambda *_: Reading(Outcome.UNSURE, "Canne berra")
    assert rig.listen().reading.outcome is outcome
    return rig.room.now() - end


def test_a_miss_in_a_calm_room_is_not_blamed_on_the_room(rig):
    misses(rig)
    assert not asks_for_quiet(rig) and "micro" not in rig.printed


def test_a_loud_room_is_asked_for_quiet_but_not_at_every_miss(rig):
    rig.room.looped = hiss(5, NOISE)
    misses(rig)
    assert asks_for_quiet(rig) == 1
    misses(rig, outcome=Outcome.UNSURE)
    assert asks_for_quiet(rig) == 1


def test_the_host_goes_on_as_soon_as_the_room_calms_down_and_in_any_case(make_rig):
    stubborn, obliging = make_rig(), make_rig()
    stubborn.room.looped = hiss(5, NOISE)
    obliging.room.add(0, hiss(5, NOISE))
    waited, hurried = misses(stubborn), misses(obliging)
    assert asks_for_quiet(obliging) == 1
    assert hurried + 2 < waited < 10


def test_a_faint_player_is_asked_by_name_to_come_closer(rig):
    misses(rig, level=0.07)
    assert "Alice, " in rig.printed and not asks_for_quiet(rig)


@pytest.mark.parametrize("words", ["Canberra", "Sydney"])
def test_an_answer_that_was_heard_in_a_loud_room_gets_no_remark(rig, words):
    rig.room.looped = hiss(5, NOISE)
    rig.player(2, words)
    assert rig.listen().reading.outcome in (Outcome.RIGHT, Outcome.WRONG)
    assert not asks_for_quiet(rig)


def test_a_repeat_is_heard_together_with_the_attempt_before_it(rig):
    leaning, recalled = Leaning("Canberra", 0.2), []

    def hear(_, expectation):
        recalled.append(expectation.earlier)
        return Reading(Outcome.UNSURE, "Canne berra", leaning=leaning)

    rig.ears.hear = hear
    for _ in range(2):
        recalled.clear()
        rig.player(rig.room.now() + 1, "Canberra")
        rig.listen()
    assert set(recalled) == {leaning}
