import json

import numpy as np
import pytest
import soundfile

from tests.program import animateur

CANBERRA = {"answer": "Canberra", "decoys": ["Sydney"]}


@pytest.fixture(autouse=True)
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("ANIMATEUR_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


def judge(tmp_path, *trials, encoding="utf-8"):
    lines = [trial if isinstance(trial, str) else json.dumps(trial, ensure_ascii=False) for trial in trials]
    (tmp_path / "trials.jsonl").write_text("\r\n".join(lines), encoding=encoding)
    done = animateur("judge", str(tmp_path / "trials.jsonl"))
    assert "Traceback" not in done.stderr
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_typed_trials_are_judged_in_order_with_no_model(tmp_path, encoding):
    replies = {
        "kanbéra": "right",
        "Sydney": "wrong",
        "Perth": "wrong",
        "je passe": "none",
        "c'est pas Canberra": "none",
        "Sydney ou Canberra": "none",
        "": "none",
    }
    status, results = judge(tmp_path, "", *({"text": text, **CANBERRA} for text in replies), encoding=encoding)
    assert (status, {result["heard"]: result["verdict"] for result in results}) == (0, replies)
    assert all(set(result) == {"verdict", "heard", "seconds"} for result in results)
    assert not (tmp_path / "models").exists()


def test_each_bad_trial_says_why_and_the_rest_go_on(tmp_path):
    (tmp_path / "notes.wav").write_text("ceci n'est pas un son")
    causes = {
        "{oups": "JSON",
        "[1]": "JSON",
        '{"text": "a"}': "« answer »",
        '{"text": "a", "answer": " "}': "« answer »",
        '{"answer": "a"}': "« audio » ou « text »",
        '{"text": "a", "audio": "a.wav", "answer": "a"}': "un seul",
        '{"text": "a", "answer": "a", "decoys": "b"}': "liste",
        '{"text": "a", "answer": "a", "decoy": ["b"]}': "« decoys »",
        '{"text": "a", "answer": "a", "spelling": "non"}': "true ou false",
        '{"audio": "absent.wav", "answer": "a"}': str(tmp_path / "absent.wav"),
        '{"audio": [], "answer": "a"}': "de un à 5 fichiers",
        '{"audio": ["notes.wav", null], "answer": "a"}': "« audio »",
        '{"audio": "notes.wav", "answer": "a"}': "notes.wav n'est pas un son",
    }
    status, (*errors, last) = judge(tmp_path, *causes, {"text": "douze", "answer": 12, "id": "mine"})
    assert (status, last["verdict"]) == (2, "right")
    for line, (error, cause) in enumerate(zip(errors, causes.values(), strict=True), 1):
        assert error["verdict"] == "error"
        assert error["message"].startswith(f"Ligne {line} :") and cause in error["message"]


def test_a_recording_with_no_model_to_be_had_says_what_to_run(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(8000), 8000)
    status, results = judge(tmp_path, {"audio": "a.wav", **CANBERRA}, {"text": "Canberra", **CANBERRA})
    assert (status, results[1]["verdict"]) == (2, "right")
    assert "animateur setup" in results[0]["message"]


def test_a_missing_trials_file_is_one_sentence(tmp_path):
    done = animateur("judge", str(tmp_path / "absent.jsonl"))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "absent.jsonl" in done.stderr


def test_every_written_answer_of_the_benchmark_gets_its_pay(shared):
    path = shared / "hearing" / "typed.jsonl"
    paid = [json.loads(line)["paid"] for line in path.read_text(encoding="utf-8").splitlines()]
    results = animateur("judge", str(path)).stdout.splitlines()
    assert [json.loads(result)["verdict"] == "right" for result in results] == paid
