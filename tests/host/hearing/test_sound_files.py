import sys

import numpy as np
import pytest
import soundfile

from audio.samples import RATE
from grammar.expectation import AnswerKey
from host.lab.judge import TrialJudge
from host.lab.trials import Trial

KEY = AnswerKey("la tomate", decoys=("la carotte",))


@pytest.fixture(scope="module")
def judge(whisper):
    with TrialJudge("whisper", str(whisper)) as judge:
        yield judge


@pytest.fixture
def result(judge, say, tmp_path):
    """Of a file made of these parts: words, or seconds of a quiet room."""

    def judged(*parts, gains=(1,)):
        sound = np.concatenate([say(part) if isinstance(part, str) else np.zeros(part * RATE) for part in parts])
        sound += np.random.default_rng(0).normal(0, 0.001, len(sound))
        soundfile.write(tmp_path / "trial.wav", np.outer(sound, gains), RATE)
        return judge.result(Trial(1, KEY, (tmp_path / "trial.wav",)))

    return judged


@pytest.mark.parametrize(
    ("parts", "verdict"),
    [
        (("la tomate", 30), "right"),
        ((30, "la tomate"), "right"),
        ((25, "la carotte", 25), "wrong"),
        (("répète la question", 25, "la tomate", 25), "right"),
        (("la carotte", 30, "la tomate"), "none"),
        ((30,), "none"),
    ],
)
def test_a_long_file_is_heard_from_end_to_end(result, parts, verdict):
    assert result(*parts)["verdict"] == verdict


def test_stereo_in_opposite_phase_is_heard(result):
    assert result("la tomate", gains=(1, -1))["verdict"] == "right"


def test_talk_too_long_to_be_heard_is_refused_with_the_limit(result):
    refused = result("la tomate, " + "et puis nous sommes partis en vacances au bord de la mer, " * 9)
    assert refused["verdict"] == "error" and "plus de 19 secondes" in refused["message"]


def test_a_file_past_the_limit_is_refused_with_the_limit(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros(301 * 8000), 8000)
    message = TrialJudge("auto", None).result(Trial(1, KEY, (tmp_path / "long.flac",)))["message"]
    assert "long.flac dure plus de 5 minutes" in message


def test_an_m4a_without_its_library_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    (tmp_path / "mémo.m4a").write_bytes(b"\0\0\0\x10ftypM4A \0\0\0\0")
    assert "pip install av" in TrialJudge("auto", None).result(Trial(1, KEY, (tmp_path / "mémo.m4a",)))["message"]


def test_a_later_attempt_counts_only_if_those_before_it_decided_nothing(judge, say, tmp_path):
    sounds = {"silence": np.zeros(RATE), "tomato": say("la tomate"), "carrot": say("la carotte")}
    for name, sound in sounds.items():
        soundfile.write(tmp_path / f"{name}.wav", sound, RATE)

    def verdict(*names):
        return judge.result(Trial(1, KEY, tuple(tmp_path / f"{name}.wav" for name in names)))["verdict"]

    assert (verdict("silence", "tomato"), verdict("carrot", "tomato")) == ("right", "wrong")
    assert verdict("tomato", "absent") == "error"
