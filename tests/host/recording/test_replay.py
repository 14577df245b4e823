"""Replay's logic, on typed recordings. test_audio_games.py has the sound."""

import json
import shutil
import sys

import pytest

from grammar import phrasings
from grammar.reading.reader import read
from host import cli
from host.evening import programme
from host.fronts.base import Heard
from host.games.tricheur import payout, script
from host.games.tricheur.actions import Proceed
from host.games.tricheur.state import Phase
from host.recording import Recorder, cases, journal
from host.recording.ears import SteadyEars
from host.recording.replay import Payment, replay
from host.recording.report import report
from host.recording.scripted.script import DEMOS, read_script
from host.script.errors import UserError
from host.script.prompts import yes_or_no
from host.script.steps import Say
from tests.host.recording.typed_cast import play_typed
from tests.table import TypedTable, knows_everything


@pytest.fixture(scope="module")
def recordings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recordings")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANIMATEUR_HOME", str(tmp_path_factory.mktemp("home")))
        for game in ("tricheur", "ousk"):
            play_typed(read_script(DEMOS / f"{game}.script.toml"), record=folder / game)
    return folder


@pytest.fixture
def folder(recordings, tmp_path):
    return shutil.copytree(recordings / "tricheur", tmp_path / "soirée")


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["animateur", "replay", *map(str, arguments)])
        monkeypatch.setattr("signal.signal", lambda *_: None)
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, "".join(capsys.readouterr())

    return run


def retype(folder, kind, old, new):
    """As though today's host made something else of this reply."""
    path = folder / journal.JOURNAL
    entries = [json.loads(line) for line in path.read_bytes().splitlines()]
    next(entry for entry in entries if (entry.get("kind"), entry.get("text")) == (kind, old))["text"] = new
    path.write_bytes(b"".join(map(journal.line_of, entries)))


def differences(folder):
    return replay(folder, SteadyEars()).differences


def test_both_games_replay_clean_and_leave_the_home_alone(recordings, command, home):
    status, output = command(recordings)
    assert (status, output.count("aucune différence")) == (0, 2)
    assert not home.exists()


def test_one_changed_verdict_is_one_difference_with_its_money(folder, command):
    retype(folder, "answer", "Jupiter.", "Saturne")
    status, output = command(folder)
    assert status == 1
    assert "(Isabelle, answer, question 4)" in output
    assert "jugé : bonne réponse devient mauvaise réponse\n  payé : Isabelle passe de 600 $ à 400 $" in output
    assert " 1 différence " in output


def test_a_changed_final_vote_shows_in_the_totals(folder):
    retype(folder, "final_vote", "Isabelle.", "Nicolas")
    (found,) = differences(folder)
    assert [reply.phrase for reply in found.judged] == ["Isabelle", "Nicolas"]
    assert Payment("Isabelle", "total", 200, 5900) in found.paid


def test_a_changed_move_does_not_garble_the_rest_of_the_game(recordings, tmp_path):
    folder = shutil.copytree(recordings / "ousk", tmp_path / "r")
    retype(folder, "train", "Vers mon objectif.", "je reste à quai")
    retype(folder, "answer", "Un papillon.", "une abeille")
    train, answer = differences(folder)
    assert train.paid == (Payment("Isabelle", "points", 10, 12),)
    assert answer.paid == (Payment("Nicolas", "points", 14, 12),)


def test_accepting_makes_the_next_replay_clean_and_keeps_the_recording(folder, command):
    retype(folder, "answer", "Jupiter.", "Saturne")
    recorded = (folder / journal.JOURNAL).read_bytes()
    assert command(folder, "--accept")[0] == 0
    assert command(folder)[0] == 0
    assert (folder / journal.JOURNAL).read_bytes() == recorded
    retype(folder, "answer", "Saturne", "Jupiter")
    status, output = command(folder)
    assert status == 1
    assert "mauvaise réponse devient bonne réponse" in output


def test_a_change_in_the_rules_shows_as_money_and_can_be_accepted(folder, monkeypatch):
    monkeypatch.setattr(payout, "FOOLING_BONUS", 300)
    replayed = replay(folder, SteadyEars())
    assert [found.paid for found in replayed.differences] == [(Payment("Isabelle", "total", 200, 300),)]
    assert "avec les mêmes réponses" in report(replayed)
    replayed.accept()
    assert differences(folder) == []


def test_a_release_that_asks_other_things_still_hears_every_reply(folder, monkeypatch):
    def ready(state):
        yield from yes_or_no("brand_new", Say("tricheur.everyone_ready"))
        return Proceed()

    asks = replay(folder, SteadyEars()).asks
    monkeypatch.setitem(script._PHASES, Phase.READY, ready)
    replayed = replay(folder, SteadyEars())
    assert (replayed.differences, replayed.asks, replayed.skipped) == ([], asks, 0)


def test_a_release_with_other_phrasings_differs_only_where_a_reply_is_no_longer_understood(folder, monkeypatch):
    templates = phrasings._templates("tricheur")
    monkeypatch.setitem(templates, "accuse", ["haro sur {name}", *templates["accuse"]])
    monkeypatch.setitem(templates, "decline", ["sans façon"])
    monkeypatch.setattr("grammar.reading.reader.read_sentence", lambda sentence, exact, *_: exact)  # nor any examples
    monkeypatch.setattr(phrasings, "_phrases_and_needed_slots", phrasings._phrases_and_needed_slots.__wrapped__)
    assert [found.asked.reply.text for found in differences(folder)] == ["Pas besoin."]


def test_names_undoing_a_new_deal_and_a_second_game_replay_clean(tmp_path):
    detours = {"vote": ["Alice", "annule", "les scores", "n'importe quoi", "on redistribue"], "redeal": ["oui"]}
    detours |= {"name": ["Alice et Bruno", "Chloé", "c'est tout"], "again": ["oui", "non"]}

    def player(request):
        return detours[request.kind].pop(0) if detours.get(request.kind) else knows_everything(request)

    table = TypedTable(player=player, interactive=True)
    programme.run(recorder := Recorder(table, tmp_path / "r"), programme.Plan(seed=3))
    recorder.close()
    replayed = replay(tmp_path / "r", SteadyEars())
    assert len(table.events("end")) == 2
    assert (replayed.differences, replayed.asks) == ([], len(table.requests))


def test_replies_from_phones_are_replayed_too(tmp_path):
    class Phones(TypedTable):
        def phones(self):
            return frozenset({0, 2})

        def collect(self, requests):
            return {r.seat: Heard(read(knows_everything(r), r.expectation), phone=r.seat) for r in requests}

    recorder = Recorder(Phones(player=knows_everything), folder := tmp_path / "r")
    programme.run(recorder, programme.Plan("tricheur", ("Alice", "Bruno", "Chloé"), seed=1))
    recorder.close()
    assert differences(folder) == []
    sheet = next(asked for step in journal.read_steps(folder) for asked in step.asks if asked.way == "sheet")
    retype(folder, "answer", sheet.reply.text, "je passe")
    assert [found.paid for found in differences(folder)] == [(Payment("Alice", "dollars", 100, 0),)]


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda rows: [], "est abîmé"),
        (lambda rows: rows[1:], "est abîmé"),
        (lambda rows: [rows[0].replace(b'"version": 1', b'"version": 2'), *rows[1:]], "version plus récente"),
        (lambda rows: [*rows[:4], b"{oups\n", *rows[5:]], "abîmé à la ligne 5"),
        (lambda rows: [row.replace(b'"veiled": "eJ', b'"veiled": "eJA') for row in rows], "abîmé à la ligne"),
        (lambda rows: [row for row in rows if b'"id": 7,' not in row], "abîmé à la ligne"),
        (lambda rows: [row.replace(b'"audio": null', b'"audio": "../x.flac"') for row in rows], "est abîmé"),
        (lambda rows: [row.replace(b'"game": "tricheur"', b'"game": "ousk"') for row in rows], "est abîmé"),
    ],
)
def test_a_damaged_recording_is_named_with_status_2(folder, command, damage, complaint):
    path = folder / journal.JOURNAL
    path.write_bytes(b"".join(damage(path.read_bytes().splitlines(keepends=True))))
    status, output = command(folder)
    assert status == 2
    assert complaint in output and str(path) in output


def test_a_missing_recording_is_named_with_status_2(tmp_path, command):
    assert command(tmp_path / "r") == (
        2,
        f"Je ne trouve pas d'enregistrement : il manque {tmp_path}/r/recording.jsonl.\n",
    )


def test_a_damaged_accepted_result_is_not_ignored(folder):
    (folder / journal.ACCEPTED).write_bytes(journal.line_of(journal.header(journal.ACCEPTED)) + b'{"type": "ask", ')
    with pytest.raises(UserError, match=r"accepted\.jsonl est abîmé à la ligne 2"):
        differences(folder)


def test_a_case_fails_with_the_difference(folder):
    (case,) = cases(folder)
    case.check()
    retype(folder, "answer", "Jupiter.", "Saturne")
    with pytest.raises(AssertionError, match="bonne réponse devient mauvaise réponse"):
        case.check(wording=False)
