import subprocess
import sys

import pytest

from grammar.sounds.phonemes import ALPHABET, phonemes


@pytest.mark.parametrize(
    ("text", "sounds"),
    [("un bon vin blanc", "ẽbõvẽblã"), ("l’Italie", "litali"), ("Louis XIV", "lwikatoʁz"), ("OUSK?", "usk"), ("", "")],
)
def test_each_sound_is_one_character(text, sounds):
    assert phonemes(text) == sounds


def test_english_words_get_french_sounds():
    assert phonemes("week-end") == "wikend"
    assert set(phonemes("The Beatles thinking through Birmingham")) <= set(ALPHABET)


def test_raw_phonemes_are_not_obeyed():
    assert phonemes("[[bɔ̃ʒuʁ]] chat") == phonemes("chat")


def test_an_english_voice_in_the_same_process_leaves_the_sounds_french():
    program = """
from grammar.sounds.phonemes import phonemes
phonemes("chat")
from piper.phonemize_espeak import EspeakPhonemizer
EspeakPhonemizer().phonemize("en-us", "pain")
assert phonemes("pain") == "p\\u1ebd"
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
