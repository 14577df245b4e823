"""The project's own encoder and decoder, against CTranslate2 on the same weights."""

import ctranslate2
import numpy as np
import pytest

from audio.recognisers.decoder import Decoder
from audio.recognisers.encoder import Encoded, Encoder
from audio.recognisers.features import log_mel
from audio.recognisers.tree import TokenTree
from audio.recognisers.weights import Weights
from audio.recognisers.whisper import LEAD_IN, LONGEST_SECONDS
from audio.samples import RATE

START = (50258, 50265, 50359, 50363)  # French, transcribed, without timestamps
FRAMES_PER_SECOND = 50


@pytest.fixture(scope="module")
def weights(whisper):
    return Weights(whisper / "model.bin")


@pytest.fixture(scope="module")
def encoder(weights):
    return Encoder(weights, 2)


@pytest.fixture(scope="module")
def reference(whisper):
    return ctranslate2.models.Whisper(str(whisper), compute_type="int8", intra_threads=2)


def in_a_window(reference, sound, seconds):
    return reference.encode(ctranslate2.StorageView.from_array(log_mel(sound, seconds, 80)))


def gap(frames, expected, sound):
    """The relative error over the frames that hold the sound."""
    count = len(sound) * FRAMES_PER_SECOND // RATE
    return np.linalg.norm(frames[:count] - expected[:count]) / np.linalg.norm(expected[:count])


def test_thinning_the_silence_stays_closer_to_the_full_window_than_cutting_it(encoder, reference, say):
    sound = say("Bonjour à tous.")
    full, cut = (np.array(in_a_window(reference, sound, seconds))[0] for seconds in (30, 10))
    thinned = encoder.encode(sound)
    assert len(thinned.frames) < len(cut) / 2
    assert np.exp(thinned.bias).sum() == pytest.approx(len(full), rel=0.01)
    assert gap(thinned.frames, full, sound) < 0.85 * gap(cut, full, sound)


def test_a_model_without_a_stride_gets_every_frame_of_a_short_window(weights, reference, say, monkeypatch):
    monkeypatch.setattr("audio.recognisers.encoder._STRIDES", {})
    sound = say("Bonjour à tous.")
    encoded, expected = Encoder(weights, 2).encode(sound), np.array(in_a_window(reference, sound, 10))[0]
    assert encoded.frames.shape == expected.shape and not encoded.bias.any()
    assert gap(encoded.frames, expected, sound) < 0.25


@pytest.mark.parametrize("length", [0, 1, LEAD_IN + LONGEST_SECONDS * RATE])
def test_the_shortest_and_the_longest_sounds_are_encoded(encoder, length):
    encoded = encoder.encode(np.random.default_rng(0).normal(0, 0.1, length).astype(np.float32))
    assert len(encoded.frames) == len(encoded.bias) > length * FRAMES_PER_SECOND / RATE
    assert np.isfinite(encoded.frames).all()


def test_the_tree_decoder_agrees_with_ctranslate2(weights, reference, say):
    encoded = in_a_window(reference, say("Bonjour à tous."), 10)
    text = tuple(reference.generate(encoded, [START], beam_size=1, max_length=12)[0].sequences_ids[0])[:3]
    texts = [text, (text[0], 1000, 2000), (3000, *text)]
    frames = np.array(encoded)[0]
    tree = TokenTree(Decoder(weights, 1), Encoded(frames, np.zeros(len(frames), np.float32)))
    tree.grow((START, text) for text in texts)
    for text in texts:
        (expected,) = reference.align(encoded, START[:3], [text], 2)
        # CTranslate2 shares the probability among words alone.
        words = [tree.following(START + text[:place])[:50257] for place in range(len(text))]
        scores = [scores[token] - np.logaddexp.reduce(scores) for scores, token in zip(words, text, strict=True)]
        assert scores == pytest.approx(np.log(expected.text_token_probs), abs=0.7)


def test_the_decoder_counts_a_frame_as_often_as_its_bias_says(weights, encoder, say):
    thinned, decoder = encoder.encode(say("Bonjour à tous.")), Decoder(weights, 1)
    repeated = np.repeat(thinned.frames, np.exp(thinned.bias).round().astype(int), axis=0)

    def first_word(frames, bias):
        tree = TokenTree(decoder, Encoded(frames, bias))
        tree.grow([(START, ())])
        return tree.following(START)

    expected = first_word(repeated, np.zeros(len(repeated), np.float32))
    with_bias, without = (first_word(thinned.frames, bias) for bias in (thinned.bias, 0 * thinned.bias))
    assert np.abs(with_bias - expected).mean() < np.abs(without - expected).mean() / 2
