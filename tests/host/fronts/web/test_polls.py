"""The rules that combine replies, and which prompt has which."""

from contextlib import suppress

import pytest

from host.evening import programme
from host.fronts.web.badges import faces, labels
from host.fronts.web.polls import Ballot, Poll
from host.script.phones import EVERYONE, MAJORITY, Voters
from tests.table import TypedTable, knows_everything

FOUR = ("A", "B", "C", "D")


def outcomes(voters, *votes, first=True):
    poll = Poll(voters, first)
    cast = (poll.cast(Ballot(str(meaning), meaning, (name,)), FOUR, reserved=False) for name, meaning in votes)
    return [ballot and ballot.meaning for ballot in cast]


@pytest.mark.parametrize(
    ("voters", "votes", "expected"),
    [
        (EVERYONE, [("A", True), ("A", True), ("B", True), ("C", True), ("D", True)], [None] * 4 + [True]),
        (EVERYONE, [("A", True), ("B", False)], [None, False]),
        (MAJORITY, [("A", False), ("A", False), ("B", False), ("C", False)], [None, None, None, False]),
        (MAJORITY, [("A", False), ("B", True), ("C", True), ("A", True)], [None, None, None, True]),
        (MAJORITY, [("A", True), ("B", True), ("C", False), ("D", False)], [None, None, None, False]),
        (Voters("majority", tie=True), [("A", False), ("B", False), ("C", True), ("D", True)], [None] * 3 + [True]),
        (MAJORITY, [("A", "x"), ("B", "y"), ("C", "y"), ("D", "z")], [None, None, None, "y"]),
        (MAJORITY, [("A", 1), ("B", 1), ("C", True)], [None, None, None]),  # a seat is not a yes
    ],
)
def test_replies_combine(voters, votes, expected):
    assert outcomes(voters, *votes) == expected


def test_when_time_is_up_silence_agrees_in_a_window_and_elsewhere_only_with_most_of_the_table():
    poll = Poll(EVERYONE, True)
    assert poll.once_time_is_up(FOUR, window=True) is None
    ready = []
    for name in FOUR[:3]:
        poll.cast(Ballot("prêt", True, (name,)), FOUR, reserved=False)
        assert poll.once_time_is_up(FOUR, window=True).meaning is True
        ready.append(poll.once_time_is_up(FOUR, window=False) is not None)
    assert ready == [False, False, True]


@pytest.mark.parametrize(
    ("game", "options", "expected"),
    [
        ("tricheur", {}, {"start": "all", "objection": "all", "confirm": "all"}),
        ("tricheur", {"box": True}, {"start": "all", "objection": "all", "confirm_confession": "majority"}),
        ("quiz", {}, {"objection": "all"}),
        ("ousk", {}, {"objection": "all"}),
    ],
)
def test_once_a_game_has_begun_no_single_phone_decides_for_the_table(game, options, expected):
    only_reports = {"marks", "confession"}  # each is then open to an objection, or put to a vote

    class Table(TypedTable):
        def checkpoint(self, game, state):
            self.begun_at = getattr(self, "begun_at", len(self.requests))

    table = Table(player=lambda r: "non" if r.kind == "again" else knows_everything(r), interactive=True, most_asks=60)
    with suppress(AssertionError if game == "ousk" else ()):
        programme.run(table, programme.Plan(game, ("Alice", "Bruno", "Chloé"), 4, options=options, short=True))
    rules = {request.kind: request.voters.rule for request in table.requests[table.begun_at :] if request.seat is None}
    assert expected.items() <= rules.items()
    assert {kind for kind, rule in rules.items() if rule not in ("all", "majority")} <= only_reports


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("Alice", "Bruno", "Émilie"), ["A", "B", "E"]),
        (("Marie-Christine", "Marie-Claire", "Michel"), ["Mh", "Ml", "Mi"]),
        (("Léa", "Léane", "Léo"), ["L", "Ln", "Lo"]),
        (("Anna", "Anne", "Alma", "Aline"), ["Aa", "Ae", "Am", "Ai"]),
        (("Jo", "Jô", "jo"), ["J", "J2", "J3"]),
    ],
)
def test_no_two_players_have_the_same_label(names, expected):
    assert list(labels(names).values()) == expected


def test_a_player_keeps_a_face_and_a_newcomer_takes_a_free_one():
    assert faces(["Chloé", "David", "Alice"], faces(["Alice", "Bruno", "Chloé"], {})) == {
        "Alice": 0,
        "David": 1,
        "Chloé": 2,
    }
