"""Every choice on OUSK?'s board can be made by touching a square, and the screens can follow every pawn."""

from contextlib import suppress

import pytest

from grammar.reading.reader import read
from host.conversation import Conversation
from host.fronts.base import EndOfInput
from host.fronts.web.prompts import Prompt
from host.games.ousk.actions import PlanPierre
from host.games.ousk.game import Ousk
from tests.host.games.ousk.positions import at, do, position, rolled, talk, walk
from tests.table import TypedTable, knows_everything

POSITIONS = {
    "move": lambda on: rolled(position("Bison 2", "Castor 2", on=on), 3),
    "push": lambda on: walk(position("Départ Nord", "Départ Est" if on == "classique" else "Mairie", on=on), 6),
    "train": lambda on: walk(position(at("Clé Nord", pv=9), on=on), 1),
    "pierre": lambda on: do(rolled(position("Porte Nord", on=on), 3), PlanPierre()),
}


def destination(meaning):
    return (
        meaning.route.end
        if hasattr(meaning, "route")
        else getattr(meaning, "to", None) or vars(meaning).get("square", 0)
    )


@pytest.mark.parametrize("on", ["classique", "grand"])
@pytest.mark.parametrize("kind", POSITIONS)
def test_each_square_that_is_lit_means_itself_and_has_no_button(kind, on):
    table = talk(POSITIONS[kind](on), player=lambda request: None if request.kind == kind else request.options[0])
    request = table.requests[-1]
    ask = Prompt(request, "one", ("Alice",)).private("Alice", is_asked=True)
    assert request.kind == kind
    assert len(ask["squares"]) > 3
    assert 1 <= len(ask["buttons"]) <= 5
    for square in ask["squares"]:
        assert destination(read(square["say"], request.expectation).meaning) == square["square"], square


def test_no_square_is_lit_where_a_touch_would_do_nothing():
    request = talk(rolled(position(at("Porte Nord", cle=True)), 1)).requests[-1]
    assert (request.kind, request.touch.squares) == ("entry", ())


def test_the_events_lead_from_each_view_to_the_next():
    """What the display acts out must end where the next view puts the pawns and the points."""

    class Display(TypedTable):
        def __init__(self):
            super().__init__(player=lambda request: knows_everything(request) if len(self.requests) < 60 else None)
            self.has_screens, self.pawns, self.points, self.kinds = True, None, None, set()

        def illustrate(self, event):
            self.kinds.add(event["type"])
            if event["type"] == "moved":
                assert event["path"][-1] == event["to"]
                self.pawns[event["seat"]] = event["to"]
            elif event["type"] == "paid":
                self.points[event["seat"]] -= event["amount"]
                if event["to"] is not None:
                    self.points[event["to"]] += event["amount"]
            elif event["type"] in ("gained", "traded"):
                self.points[event["seat"]] = event["holds"]["pv"]

        def show(self, game, players, view):
            pawns, points = ([player[field] for player in view["players"]] for field in ("square", "pv"))
            if self.pawns:
                assert (self.points, self.pawns) == (points, pawns)
            self.pawns, self.points = pawns, points

    display = Display()
    with suppress(EndOfInput):
        Conversation(display).play(Ousk("classique"), position(players=3))
    assert {"rolled", "moved", "paid", "gained", "drew", "fact", "answers"} <= display.kinds
