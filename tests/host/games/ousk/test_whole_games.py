"""Whole games, typed through the real conversation."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

import host.games.ousk
from audio.cues import cue
from content.board_files import parse_board
from content.lines import variants
from grammar.expectation import Outcome, Reading
from grammar.reading.reader import read
from host.conversation import Conversation
from host.games.ousk import rules
from host.games.ousk.events import Fact, Reason, Way
from host.games.ousk.game import Ousk
from host.games.ousk.script.set_up import Decks
from host.games.ousk.state import Phase
from host.script.game import Lineup, state_from_data, state_to_data
from tests.host.games.ousk.positions import CARDS, NAMES, asked, at, position, rolled, talk, walk, where
from tests.sampling import sampled
from tests.table import TypedTable, first_option

ONE_WAY = """
version = 1
lignes = [2]
damier = '''
coffre  entrée  sortie       livre
sortie  .       champignon1  entrée
entrée  .       .            sortie
amphore sortie  entrée       parchemin
'''
[chemin]
nord = ["départ", "porte-entrée", ".", "porte-sortie", "clé", "clé", "mairie"]
est = ["départ", "train", "porte", "musée"]
sud = ["départ", "dé", "porte", ".", ".", "banque"]
ouest = ["départ", "porte", "marécage", "bibliothèque"]
"""


def play(player, seed, board=None, first_time=False, lines=()):
    table, game = TypedTable(*lines, player=player), Ousk(board)
    conversation = Conversation(table, seed)
    state = conversation.run(game.set_up(Lineup(NAMES[: 2 + seed % 3], seed, first_time), Decks(CARDS, CARDS)))
    table.state = conversation.play(game, state)
    return table


def mostly_first(seed):
    """Also checks that every option on offer is understood as itself."""
    chance = random.Random(seed)

    def player(request):
        listed = {o.phrases[0]: o.meaning for o in reversed(request.expectation.options) if o.listed and not o.standing}
        for phrase in request.options:
            reading = read(phrase, request.expectation)
            assert (reading.outcome, reading.meaning) == (Outcome.CHOSEN, listed[phrase]), (request.kind, phrase)
        if not request.options:
            return chance.choice(["le hibou", "le héron", "je passe", "Tombouctou"])
        return chance.choice(request.options) if chance.random() < 0.3 else request.options[0]

    return player


@pytest.mark.parametrize(("seed", "board"), sampled([(0, "classique"), (1, "grand"), (2, "classique")]))
def test_always_taking_the_first_option_reaches_the_end(seed, board):
    table = play(first_option, seed, board)
    totals = {player.name: player.pv for player in table.state.players}
    assert table.log[-1] == {"type": "end", "winners": [NAMES[table.state.winner]], "totals": totals}
    assert [secret["to"] for secret in table.events("secret")] == list(totals)
    assert len(table.events("verdict")) == len(table.state.asked)


@pytest.mark.parametrize(
    ("seed", "lines"),
    [
        (3, []),
        (4, ["le grand plateau"]),
        (5, ["de vrais dés", "oui"]),
        (6, ["lance à notre signal", "fais plus court"]),
    ],
)
def test_picking_among_the_options_reaches_the_end_and_each_is_understood(seed, lines):
    table = play(mostly_first(seed), seed, first_time=True, lines=lines)
    assert table.log[-1]["type"] == "end"
    assert all(len(cue(event["name"])) for event in table.events("cue"))


def test_an_owners_board_with_one_way_doors_plays_to_the_end(tmp_path):
    (tmp_path / "boite.toml").write_text(ONE_WAY, encoding="utf-8")
    table = play(mostly_first(7), 7, tmp_path / "boite.toml")
    assert (table.state.board.name, table.log[-1]["type"]) == ("boite", "end")


def test_on_such_a_board_one_enters_by_an_entree_and_leaves_by_a_sortie():
    layout = parse_board(ONE_WAY, "boite")
    entree, sortie = layout.cell(1, 0), layout.cell(2, 0)
    assert (layout.way_in(1), layout.way_in(3), layout.way_out(entree), layout.way_out(sortie)) == (
        entree,
        None,
        None,
        3,
    )


def test_a_first_game_explains_each_rule_once_and_later_ones_do_not():
    lesson = variants("ousk-lessons.phase_move").long[0]
    assert [play(first_option, 0, first_time=first).said.count(lesson) for first in (True, False)] == [1, 0]


def test_a_game_resumed_from_any_save_ends_the_same_way():
    saves = []
    start = rules.new_game(position().board, NAMES[:2], 9, CARDS)
    end = Conversation(TypedTable(player=first_option)).play(Ousk(), start, saves.append)
    assert Conversation(TypedTable(player=first_option)).play(Ousk(), saves[len(saves) // 2]) == end


def test_a_state_saved_by_the_first_release_still_plays():
    """Never write this file anew: it stands for the saves on people's disks."""
    data = json.loads(Path(__file__).with_name("saved_state.json").read_text(encoding="utf-8"))
    state = state_from_data(Ousk(), data)
    assert (state.phase, where(state), state.player.banks) == (Phase.VERDICT, "Seuil Nord", (-1, -1))
    assert state.all_silences
    assert talk(state, player=first_option).log[-1]["type"] == "end"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.update(players=[]),
        lambda data: data["turn"].update(seat=7),
        lambda data: data["players"][0].update(square=400),
        lambda data: data.update(asked=[[40, 0]]),
        lambda data: data.update(phase="push"),
        lambda data: data.update(phase="over"),
    ],
)
def test_a_save_of_an_impossible_state_is_refused_as_it_is_read(damage):
    data = state_to_data(Ousk(), position())
    assert state_from_data(Ousk(), data) == position()
    damage(data)
    with pytest.raises(ValueError, match="no game"):
        state_from_data(Ousk(), data)


def test_an_answer_in_doubt_is_asked_again_then_settled_by_the_table():
    doubt = Reading(Outcome.UNSURE, "le hébou")
    table = talk(asked(position(players=2)), doubt, doubt, "oui")
    assert [ask["kind"] for ask in table.events("ask")] == ["answer", "answer", "ruling", "end_of_turn"]
    assert table.events("verdict") == [{"type": "verdict", "player": "Alice", "right": True}]


@pytest.mark.parametrize(("said", "ruling", "paid"), [("le héron", "oui", True), ("le hibou", "non", False)])
def test_an_objection_can_overturn_a_verdict_either_way(said, ruling, paid):
    state = asked(position(players=2))
    table = talk(state, said, "objection", ruling)
    assert [verdict["right"] for verdict in table.events("verdict")] == [not paid, paid]
    assert (table.state.treasury != state.treasury) == paid


def test_a_game_saved_after_the_answer_was_given_out_does_not_ask_again():
    saved = talk(asked(position()), "le héron").state
    assert saved.phase is Phase.VERDICT
    assert [ask["kind"] for ask in talk(saved).events("ask")] == ["objection"]


def test_the_view_is_json_and_shows_the_squares_within_reach():
    state = rolled(position("Parchemin", at("Dauphin 4", treasure=True, cards=["panne"]), at("Musée", pv=0)), 1)
    view = json.loads(json.dumps(Ousk().view(state)))
    assert [square["say"] for square in view["reach"]] == ["Bison 1", "Aigle 2"]
    assert [(p["treasure"], p["cards"], p["square"] is None) for p in view["players"][1:3]] == [
        ("livre", ["Panne"], False),
        (None, [], True),
    ]
    assert view["dice"] == {"number": 1, "picture": "blank"}
    over = Ousk().view(walk(position(at("Dé Sud", treasure=True)), 1))
    assert (over["winner"], over["players"][0]["contract"]) == (0, {"treasure": "coffre", "building": "musee"})


def test_the_voice_is_told_that_est_is_not_the_verb():
    assert Ousk().pronunciations(replace(position(), asked=()))["Porte Est"] == "Porte Esste"


def test_every_line_that_the_code_can_ask_for_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(host.games.ousk.__file__).parent.rglob("*.py"))
    keys = re.findall(r'(?:Say|french)\(\s*"([\w.-]+)"', source) + re.findall(r'"(ousk-[\w-]+\.\w+)"', source)
    keys += [f"ousk-refusals.{name}" for name in re.findall(r'refuse\("(\w+)"', source)]
    keys += [
        f"ousk.{fact}" for fact in Fact if fact not in (Fact.CONTRACT_HEARD, Fact.QUESTION_DRAWN, Fact.NOTHING_HERE)
    ]
    keys += [f"ousk.paid_{reason}" for reason in Reason] + [f"ousk.moved_{way}" for way in Way]
    assert len(keys) > 150
    assert all(variants(key).long for key in keys)
