"""The real Parakeet, in its own process and beside the real Whisper."""

import os
import signal
from contextlib import closing

import numpy as np
import pytest

from audio.recognisers.parakeet.recogniser import HOPELESS
from audio.samples import RATE
from audio.voices.kokoro import SPEAKERS
from grammar.expectation import AnswerKey, Outcome, Reading
from host.hearing import second_model
from host.hearing.claims import Claim
from host.hearing.evidence import Contest
from host.hearing.second_model import SecondModel
from host.lab.judge import at_a_question
from host.recording.scripted.takes import KOKORO, Take, Troupe
from tests.sound import hiss, reverberated

FRUIT = at_a_question(AnswerKey("framboise", decoys=("groseille",)))


def contest_for(word):
    return Contest(Claim(Reading(Outcome.RIGHT, phrase=word), [word], [word, f"Une {word}"]), [], [], -1.0, 0.0)


@pytest.fixture(scope="module")
def raspberry(kokoro):
    with closing(Troupe()) as troupe:
        speech = reverberated(np.pad(troupe.sound_of(Take("Une framboise", KOKORO + next(iter(SPEAKERS)))), RATE // 3))
    return speech + hiss(len(speech) / RATE, speech.std() / 10)


def test_it_tells_what_was_said_from_a_close_word_and_its_death_costs_one_opinion(parakeet, raspberry, monkeypatch):
    monkeypatch.setattr(second_model, "SLOWEST_SECONDS", 60)
    with closing(SecondModel(parakeet)) as second:
        assert second.clues(raspberry, contest_for("framboise"), FRUIT) is None  # it has not been started
        second.start()
        second.wait_until_loaded()
        said, close = (second.clues(raspberry, contest_for(word), FRUIT) for word in ("framboise", "ardoise"))
        assert said["second fit"] > -3 > close["second fit"]
        assert said["second likeness"] > close["second likeness"]

        process = second._process
        assert second.text(hiss(1)).lower() != "une framboise"
        assert process.listen(raspberry).text.lower() == "une framboise" == second.text(raspberry).lower()
        alone, other, both, far = process.weigh(
            [["Une framboise"], ["Une ardoise"], ["Une framboise", "Une ardoise"], ["Le train de nuit pour Berlin"]]
        )
        assert both == pytest.approx(np.logaddexp(alone, other), abs=0.05) and both <= 0
        assert far == pytest.approx(HOPELESS, abs=1)

        os.kill(process.process.pid, signal.SIGKILL)
        assert second.clues(raspberry, contest_for("framboise"), FRUIT) is None
        assert second._process not in (None, process)


def test_a_damaged_second_model_gives_no_opinion_and_raises_nothing(tmp_path):
    for name in ("model.bin", "tokenizer.json"):
        (tmp_path / name).write_bytes(b"damaged")
    with closing(SecondModel(tmp_path)) as second:
        second.start()
        second.wait_until_loaded()
        assert second.clues(hiss(1), contest_for("framboise"), FRUIT) is None
        assert second.text(hiss(1)) is None


def test_it_is_left_out_on_request_and_beside_a_model_that_was_named(tmp_path, monkeypatch):
    monkeypatch.setattr("audio.models.find_parakeet", lambda: tmp_path)
    assert second_model.second_model(None) is None  # the tests' own setting
    monkeypatch.delenv("ANIMATEUR_SECOND_MODEL")
    assert second_model.second_model(None) == tmp_path
    assert second_model.second_model("whisper-base") is None
