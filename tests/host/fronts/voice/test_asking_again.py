"""Who is asked next, in a real game by voice, after an answer that was half heard."""

from contextlib import suppress

import pytest

from grammar.expectation import Outcome, Reading
from host.conversation import Conversation
from host.fronts.base import EndOfInput
from host.fronts.relay import Relay
from host.games.tricheur.game import Tricheur
from tests.host.games.tricheur.games import first_round

DOUBT, CLEAR = Reading(Outcome.UNSURE, "Canne bec gras"), Reading(Outcome.WRONG, "Munich")


@pytest.mark.parametrize(
    ("readings", "order"),
    [
        ([DOUBT, CLEAR, CLEAR, CLEAR, CLEAR], [0, 0, 1, 2, 3]),
        ([DOUBT, DOUBT, CLEAR, CLEAR, CLEAR, CLEAR], [0, 0, 1, 2, 3, 0]),
    ],
)
def test_a_doubt_is_asked_for_again_at_once_and_a_second_one_after_the_others(rig, readings, order):
    state, asked = first_round(), []

    class Table(Relay):
        def listen(self, request):
            if request.kind != "answer":
                raise EndOfInput
            reading = readings[len(asked)]
            asked.append(request.seat)
            rig.ears.hear = lambda *_: reading
            rig.player(max(rig.room.now(), rig.room.quiet_at()) + 1, "Canberra")
            return self.inner.listen(request)

    with suppress(EndOfInput):
        Conversation(Table(rig.front)).play(Tricheur(), state)
    assert asked == [state.queue[place] for place in order]
