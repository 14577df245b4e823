"""The scripted players' logic, against a host that mishears on purpose."""

import random
from pathlib import Path

import pytest

from grammar.expectation import Expectation, Outcome, Reading
from grammar.phrasings import option
from grammar.reading.reader import read
from host.recording import cases
from host.recording.scripted.script import DEMOS, Line, ScriptFailed, read_script
from tests.host.recording.typed_cast import play_typed
from tests.sampling import sampled

TRICHEUR = read_script(DEMOS / "tricheur.script.toml")
OUSK = read_script(DEMOS / "ousk.script.toml")


def once(kind, player, instead):
    """Takes this player's first reply of that kind for other words."""
    left = [instead]
    return lambda request, take: left.pop() if left and (request.kind, request.player) == (kind, player) else take.text


def replies(table, kind):
    return [event["text"] for event in table.events("reply") if event["kind"] == kind]


def with_lines(script, *lines, without=None):
    kept = (line for line in script.lines if line.ask != without)
    return script.model_copy(update={"lines": (*lines, *kept)})


@pytest.mark.parametrize("case", [*cases(DEMOS), *cases(Path(__file__).parent / "human")], ids=str)
def test_a_script_that_is_heard_perfectly_uses_every_line_and_reaches_its_totals(case):
    script = read_script(case.path)
    table = play_typed(script)
    assert table.totals == script.totals
    assert table.cast.unsaid == []
    assert (table.cast.repeats, table.cast.misjudged) == (0, 0)


def test_a_misheard_final_vote_is_undone_and_given_again():
    table = play_typed(TRICHEUR, once("final_vote", "Olivier", "Nicolas"))
    assert len(table.events("undo")) == 1
    assert table.totals == TRICHEUR.totals


def test_a_doubt_about_a_vote_is_no_vote_to_undo():
    doubts = [Reading(Outcome.UNSURE, "Zabelle")]
    table = play_typed(TRICHEUR, lambda asked, take: doubts.pop() if doubts and asked.kind == "vote" else take.text)
    assert replies(table, "vote")[:2] == ["Zabelle", "j'accuse Olivier"]
    assert table.totals == TRICHEUR.totals


def test_players_give_up_an_undo_that_is_never_understood_and_play_on():
    slip = once("vote", "Nicolas", "Olivier")
    undo = option(True, "common.undo")

    def mishear(request, take):
        return "" if read(take.text, Expectation((undo,))).meaning else slip(request, take)

    table = play_typed(TRICHEUR, mishear)
    assert (table.events("undo"), table.totals) == ([], TRICHEUR.totals)


def test_a_slip_that_the_host_follows_with_the_same_question_needs_no_undo():
    table = play_typed(OUSK, once("confirm", "Isabelle", "non"))
    assert (table.events("undo"), table.totals) == ([], OUSK.totals)


def test_a_misheard_move_is_undone():
    table = play_typed(OUSK, once("move", "Isabelle", "le Coffre"))
    assert len(table.events("undo")) == 1
    assert table.totals == OUSK.totals


@pytest.mark.parametrize(("player", "heard", "right"), [("Isabelle", "la Grèce", True), ("Olivier", "l'Italie", False)])
def test_the_table_objects_to_a_misheard_answer_whoever_it_favours(player, heard, right):
    table = play_typed(TRICHEUR, once("answer", player, heard))
    assert (table.events("ruling")[0]["player"], table.events("ruling")[0]["right"]) == (player, right)
    assert table.totals == TRICHEUR.totals
    assert table.cast.misjudged == 1


@pytest.mark.parametrize(("heard", "detour"), [("pause", "pause"), ("on arrête", "quit"), ("on redistribue", "redeal")])
def test_players_find_their_way_back_from_a_command_they_never_gave(heard, detour):
    table = play_typed(TRICHEUR, once("vote", "Nicolas", heard))
    assert len(replies(table, detour)) == 1
    assert table.totals == TRICHEUR.totals


def test_a_player_whose_vote_is_never_understood_rephrases_then_answers_yes_or_no():
    def deaf_to_names(request, take):
        return (
            "blabla" if request.kind.endswith("vote") and any(n in take.text for n in TRICHEUR.players) else take.text
        )

    tried = []
    table = play_typed(TRICHEUR, lambda request, take: tried.append(take) or deaf_to_names(request, take))
    assert len({take.text for take in tried if take.speaker == "Nicolas" and "Olivier" in take.text}) >= 3
    assert len({take.manner for take in tried}) >= 3
    assert {"Oui, bien sûr.", "Absolument pas."} <= set(replies(table, "vote"))
    assert table.totals == TRICHEUR.totals


@pytest.mark.parametrize("script", [TRICHEUR, OUSK], ids=["tricheur", "ousk"])
@pytest.mark.parametrize("seed", sampled(range(3)))
def test_the_totals_survive_a_host_that_misses_four_replies_in_ten(script, seed):
    chance = random.Random(seed)

    def mishear(request, take):
        # An objection has one short window, so nothing can make up for missing it altogether.
        if request.window or chance.random() > 0.4:
            return take.text
        return chance.choice(["", "", "", "", "répète", "pause", "annule", "les scores"])

    table = play_typed(script, mishear)
    assert table.totals == script.totals
    assert table.cast.repeats > 0


def test_lines_for_one_ask_are_said_in_their_order():
    at = {"ask": "final_vote", "player": "Nicolas", "number": 1}
    lines = [Line(**at), Line(**at, chat="Quelqu'un veut du café ?"), Line(**at, say="les scores")]
    table = play_typed(with_lines(TRICHEUR, *lines, Line(**at, say="Isabelle")))
    said = [event["text"] for event in table.events("reply") if event["player"] == "Nicolas"]
    assert said[-3:] == ["Quelqu'un veut du café ?", "les scores", "Isabelle"]
    assert table.totals == {"Isabelle": 0, "Nicolas": 3100, "Olivier": 2800}


def test_an_answer_that_the_script_lacks_is_named():
    with pytest.raises(ScriptFailed, match=r"pas de réplique pour la demande « test » numéro 1 faite à Olivier"):
        play_typed(with_lines(TRICHEUR, without="test"))


def test_a_line_that_could_never_be_understood_is_named_with_the_choices():
    script = with_lines(TRICHEUR, Line(ask="vote", say="Gaston"), without="vote")
    with pytest.raises(ScriptFailed, match=r"« Gaston » ne répond pas à la demande « vote ».*choix : Nicolas, Olivier"):
        play_typed(script)


def test_a_host_that_never_understands_is_an_error_and_not_a_hang():
    with pytest.raises(ScriptFailed, match=r"bloquée.*« start »"):
        play_typed(TRICHEUR, lambda request, take: "" if request.kind == "start" else take.text)
