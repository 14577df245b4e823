import json
import subprocess
import sys

import numpy as np
import pytest

from grammar.expectation import Outcome, Reading
from host.evening import programme
from host.fronts.base import Heard
from host.lab.judge import TrialJudge
from host.lab.trials import read_trials
from host.recording import Recorder, journal
from host.recording.ears import SteadyEars
from host.recording.replay import replay
from host.recording.scripted.script import DEMOS, read_script
from host.script.errors import UserError
from tests.host.recording.typed_cast import play_typed
from tests.table import TypedTable, first_option, knows_everything

TRICHEUR = read_script(DEMOS / "tricheur.script.toml")
PLAN = programme.Plan("tricheur", ("Alice", "Bruno", "Chloé"), seed=1)


def record(folder, table, plan=PLAN):
    recorder = Recorder(table, folder)
    programme.run(recorder, plan)
    recorder.close()
    return recorder.folder


def until(count, player=knows_everything):
    left = iter(range(count))
    return TypedTable(player=lambda request: None if next(left, None) is None else player(request))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_recording_is_announced_once_and_first(tmp_path):
    record(tmp_path / "r", table := until(6))
    assert "enregistrée" in table.log[0]["text"]
    assert table.said.count("enregistrée") == 1


def test_a_game_in_progress_shows_no_secret_at_a_glance_and_is_its_owners_alone(tmp_path):
    folder = record(
        tmp_path / "r", table := until(5, first_option), programme.Plan("tricheur", PLAN.players, 987654321)
    )
    text = (folder / journal.JOURNAL).read_text(encoding="utf-8")
    answers = next(secret["answers"] for secret in table.events("secret") if secret["role"] == "tricheur")
    assert [word for word in (*answers[1:], "987654321", '"tricheur":') if len(word) > 4 and word in text] == []
    assert journal.read_steps(folder)[1].state["seed"] == 987654321
    if sys.platform != "win32":
        assert [path.stat().st_mode & 0o077 for path in (folder, folder / journal.JOURNAL)] == [0, 0]


def test_earlier_recordings_and_other_files_are_never_touched(tmp_path):
    folder = tmp_path / "r"
    first = record(folder, until(3))
    (folder / "notes.txt").write_text("à moi")
    before = contents(folder)
    later = [record(folder, until(4)), record(folder, until(5))]
    assert first == folder
    assert before.items() < contents(folder).items()
    assert journal.recordings_in(folder) == [folder, *later]


def test_a_file_in_place_of_the_folder_is_refused_before_the_game(tmp_path):
    (tmp_path / "r").write_text("à moi")
    with pytest.raises(UserError, match="il faut un dossier"):
        Recorder(TypedTable(), tmp_path / "r")


def test_a_recording_cut_at_any_point_replays_as_far_as_it_goes(tmp_path):
    path = record(tmp_path / "r", until(12)) / journal.JOURNAL
    whole, counts = path.read_bytes(), []
    for size in range(whole.index(b"\n"), len(whole), 997):
        path.write_bytes(whole[:size])
        replayed = replay(path.parent, SteadyEars())
        assert replayed.differences == []
        counts.append(replayed.asks)
    assert counts == sorted(counts)
    assert counts[0] == 0 and counts[-1] >= 10


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_stops_the_recording_and_not_the_game(tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000)); "
    command = [sys.executable, "-B", "-c", limit + "from host.cli import main; main()", "tricheur", "--json"]
    options = ["--players", "Alice,Bruno,Chloé", "--seed", "1", "--record", tmp_path / "r"]
    events = []
    with subprocess.Popen(
        [*command, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as host:
        for line in host.stdout:
            events.append(event := json.loads(line))
            if event["type"] == "ask":
                print((event["options"] or ["je passe"])[0], file=host.stdin, flush=True)
    assert (host.returncode, events[-1]["type"]) == (0, "end")
    assert sum("plus écrire l'enregistrement" in event.get("text", "") for event in events) == 1
    replayed = replay(tmp_path / "r", SteadyEars())
    assert (replayed.differences, replayed.finished) == ([], False)
    assert replayed.asks > 3


def test_a_resumed_game_is_recorded_from_where_it_stood(tmp_path):
    programme.run(until(30), PLAN)
    folder = record(tmp_path / "r", TypedTable(player=knows_everything), programme.Plan(resume=True))
    replayed = replay(folder, SteadyEars())
    assert journal.read_steps(folder)[1].state["number"] > 1
    assert (replayed.differences, replayed.finished) == ([], True)


def test_a_long_pause_does_not_grow_the_recording(tmp_path):
    folder = record(tmp_path / "r", TypedTable("pause", *[""] * 200, "on reprend"))
    assert [asked.kind for asked in journal.read_steps(folder)[0].asks][1:] == ["pause", "pause"]


def test_an_upheld_objection_is_a_trial_that_judge_can_run(tmp_path):
    play_typed(TRICHEUR, record=tmp_path / "r")
    trials = tmp_path / "r" / "objections.jsonl"
    trial = json.loads(trials.read_text(encoding="utf-8"))
    assert (trial["text"], trial["answer"], trial["paid"]) == ("La voiture.", "l'automobile", True)
    assert "la locomotive" in trial["decoys"]
    assert [TrialJudge("auto", None).result(trial)["verdict"] for trial in read_trials(trials)] == ["wrong"]


@pytest.mark.parametrize(
    ("verdict", "ruling", "kept"),
    [("wrong", "oui", True), ("right", "non", True), ("wrong", "non", False), ("unsure", "oui", False)],
)
def test_only_a_verdict_that_the_table_overturns_makes_a_trial_and_it_has_the_sound(tmp_path, verdict, ruling, kept):
    class Spoken(TypedTable):
        def listen(self, request):
            return Heard(super().listen(request).reading, np.full(800, 0.25, np.float32))

    def player(request):
        if request.kind == "answer":
            own = Reading(Outcome(verdict), "des mots") if request.player == "Bruno" else "je passe"
            return own if request.fields["number"] == 1 else None
        if request.kind == "objection":
            return "" if table.events("ruling") else "objection pour Bruno"
        return ruling if request.kind == "ruling" else request.options[0]

    trials = record(tmp_path / "r", table := Spoken(player=player)) / "objections.jsonl"
    assert len(table.events("ruling")) == 1
    assert trials.exists() == kept
    if kept:
        assert [file.is_file() for trial in read_trials(trials) for file in trial.reply] == [True]
