"""The real Whisper, in its own process."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest
import soundfile

from audio import models
from audio.recognisers.base import RecogniserError
from audio.samples import RATE
from grammar.expectation import AnswerKey, Expectation, Outcome
from grammar.phrasings import option
from grammar.reading.reader import read
from host.hearing import Ears
from host.hearing import ears as ears_module
from host.lab.bench.cases import at_a_vote
from host.lab.judge import at_a_question
from host.script.commands import standing_options

TOMATO = at_a_question(AnswerKey("la tomate", decoys=("la carotte", "le poireau")))


@pytest.mark.parametrize("name", ["Maëlyss", "Marie-Ève"])
def test_a_name_that_no_dictionary_has_wins_a_vote(ears, say, name):
    assert ears.hear(say(name), at_a_vote(["Bruno", "Djibril", "Maëlyss", "Marie-Ève"])).meaning == name


@pytest.mark.parametrize("words", ["plus vite", "les scores", "aucune idée", "c'est à qui"])
def test_an_interruption_is_not_taken_for_an_answer(ears, say, words):
    assert ears.hear(say(words), TOMATO).meaning == read(words, TOMATO).meaning is not None


@pytest.mark.parametrize(
    ("words", "ends"),
    [("j'ai fini", True), ("c'est tout", True), ("tu triches", False), ("c'est lui", False), ("tu es drôle", False)],
)
def test_a_remark_to_the_host_does_not_end_an_interrogation(ears, say, words, ends):
    interrogation = Expectation((option(True, "tricheur.finished"), *standing_options()), addressed=True)
    assert (ears.hear(say(f"Animateur, {words}"), interrogation).meaning is True) == ends


def test_the_prior_follows_the_language_and_never_the_sound(ears, say):
    ears.hear(say("la tomate"), TOMATO)
    rare = ears.recogniser.prior(["Un ornithorynque"])
    assert ears.recogniser.prior(["Merci"]) > rare
    ears.hear(say("un ornithorynque"), TOMATO)
    assert ears.recogniser.prior(["Un ornithorynque"]) == rare


def test_a_sound_supports_what_was_said_and_not_words_that_only_start_like_it(ears, say):
    ears.wait_until_loaded()
    ears.recogniser.transcribe(say("la tomate"), ())
    said, longer = (ears.recogniser.support("La", words) for words in ("tomate", "tomate verte"))
    assert said[0] == pytest.approx(longer[0], abs=0.01) and sum(said) > 0
    assert min(longer) < min(0, *said)


def test_a_second_hearing_finds_the_same_words_with_other_scores(ears, say):
    ears.wait_until_loaded()
    shortlist = ["la carotte", "la tomate"]
    first = ears.recogniser.transcribe(say("la tomate"), shortlist).primed[0]
    second = ears.recogniser.rehear(shortlist).primed[0]
    assert first.text == second.text == "La tomate"
    assert first.score != second.score


def test_giving_up_one_sound_spares_the_next(ears, say):
    sound = say("la tomate")
    ears.give_up(sound)
    assert ears.hear(sound, TOMATO).outcome is Outcome.NONE
    assert ears.hear(sound.copy(), TOMATO).outcome is Outcome.RIGHT


def test_a_rest_forgets_the_last_sound_and_changes_no_verdict(ears, say):
    before = ears.hear(say("la tomate"), TOMATO)
    assert ears.recogniser.weigh([["la tomate"]], ())
    ears.rest()
    assert not ears.recogniser.weigh([["la tomate"]], ())
    assert ears.hear(say("la tomate"), TOMATO) == before


def test_a_recogniser_that_died_before_a_rest_is_started_again(ears, say):
    ears.wait_until_loaded()
    ears.recogniser.process.kill()
    ears.rest()
    assert ears.hear(say("la tomate"), TOMATO).outcome is Outcome.RIGHT


def test_a_recogniser_that_dies_is_started_again(ears, say):
    before = ears.hear(say("la tomate"), TOMATO)
    ears.recogniser.process.kill()
    assert ears.hear(say("la tomate"), TOMATO) == before
    assert before.outcome is Outcome.RIGHT


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="processes cannot be frozen here")
def test_a_recogniser_that_hangs_is_replaced(ears, say):
    ears.wait_until_loaded()
    frozen = ears.recogniser
    frozen.timeout = 0.1
    frozen.process.send_signal(signal.SIGSTOP)
    assert ears.hear(say("la tomate"), TOMATO).outcome is Outcome.RIGHT
    assert frozen.process.poll() is not None


def test_a_model_that_cannot_load_gives_way_to_the_next_and_so_does_a_slow_one(whisper, tmp_path, monkeypatch):
    monkeypatch.setattr(ears_module, "SLOWEST_SECONDS", 0)
    with closing(Ears([("vosk", tmp_path), ("whisper", whisper), ("vosk", tmp_path / "lighter")])) as ears:
        with pytest.raises(RecogniserError):
            ears.hear(np.ones(RATE, np.float32), TOMATO)
        assert ears.models == [("vosk", tmp_path / "lighter")]


def test_closed_ears_leave_no_process(ears, whisper):
    closed = Ears([("whisper", whisper)])
    closed.close()
    with pytest.raises(RecogniserError):
        closed.wait_until_loaded()
    assert closed.recogniser is None or closed.recogniser.process.poll() is not None


JUDGE_AND_SPEAK = """
import socket, sys
from audio import models
from audio.voices import piper_voice, system_voice
from host.cli import main

for voice in [system_voice(), *map(piper_voice, sys.argv[2:])]:
    assert voice.render("Noté.").any()
    voice.close()
socket.socket(socket.AF_INET, socket.SOCK_DGRAM).connect(("127.0.0.1", 9))  # sends nothing; the trace must show it
sys.argv[1:] = ["judge", sys.argv[1]]
main()
"""


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_judging_and_speaking_open_no_network_connection(whisper, say, tmp_path):
    soundfile.write(tmp_path / "a.flac", say("la tomate"), RATE)
    (tmp_path / "trials.jsonl").write_text('{"audio": "a.flac", "answer": "la tomate"}')
    piper = models.find_voice() or models.find_voice("en_US-ljspeech-medium")
    trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", tmp_path / "trace"]
    program = [sys.executable, "-c", JUDGE_AND_SPEAK, tmp_path / "trials.jsonl", *filter(None, [piper])]
    environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    done = subprocess.run([*trace, *program], capture_output=True, env=environment, check=True)
    assert json.loads(done.stdout)["verdict"] == "right"
    addresses = re.findall(r"sa_family=AF_INET6?, (.*?)}", (tmp_path / "trace").read_text())
    assert addresses == ['sin_port=htons(9), sin_addr=inet_addr("127.0.0.1")']
