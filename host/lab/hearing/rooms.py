"""Living rooms simulated from their geometry, with a party going on in them."""

import zlib
from collections.abc import Sequence

import numpy as np
import pyroomacoustics
from scipy.signal import fftconvolve

from audio import music
from audio.levels import resample
from audio.room import PLAY_RATE
from audio.samples import RATE, Samples
from host.lab.bench.rooms import MARGIN, ROOMS
from host.lab.hearing.speakers import Recording

_SMALLEST, _LARGEST = (3.5, 3.2, 2.4), (7.0, 5.0, 3.0)  # metres
_REVERBERATION_SECONDS = (0.3, 0.55)
_SPEAKER_METRES = (1.0, 1.5)  # from the microphone
_REFLECTIONS = 25
_TALKERS = 3
_REPEAT_PACE = 0.94  # a player who is asked again speaks a little slower


class Party:
    """`talk` is what the guests say, and `laughs` how they laugh."""

    def __init__(self, talk: Samples, laughs: Sequence[Samples]) -> None:
        self._talk, self._laughs = talk, laughs
        beds = filter(len, map(music.bed, music.NAMES))
        self._tunes = [resample(bed, PLAY_RATE, RATE) for bed in beds]

    def attempt(self, recording: Recording, room: str, number: int) -> Samples:
        """A repeat is the same recording, slowed down, in the same room at another moment."""
        speech = resample(recording.samples, RATE * _REPEAT_PACE, RATE) if number else recording.samples
        return self._heard(speech, room, zlib.crc32(f"{recording}{room}".encode()), number)

    def _heard(self, speech: Samples, room: str, place: int, moment: int) -> Samples:
        """The seed `place` builds the room and seats everyone. The seed `moment` draws what the guests do."""
        dry = np.pad(speech, MARGIN)
        if (decibels := ROOMS[room]) is None:
            return dry
        to_speaker, to_din, *to_talkers = _responses(np.random.default_rng(place))
        draw, length = np.random.default_rng([place, moment]), len(dry) + RATE  # the room already rings at the start
        voice = fftconvolve(dry, to_speaker)[: len(dry)]
        talk = sum(fftconvolve(_stretch(self._talk, length, draw), path)[RATE:length] for path in to_talkers)
        din = fftconvolve(self._din(length, draw), to_din)[RATE:length]
        noise = _unit(np.asarray(talk)) + _unit(din) * draw.uniform(0, 1)
        mixed = voice + _unit(noise) * voice[MARGIN:-MARGIN].std() / 10 ** (decibels / 20)
        return np.asarray(mixed / (2 * np.abs(mixed).max()), np.float32)

    def _din(self, length: int, draw: np.random.Generator) -> Samples:
        """Laughter, music or clatter."""
        sounds = (self._laughs, self._tunes, [_clatter(length, draw)])[draw.integers(3)]
        return _stretch(sounds[int(draw.integers(len(sounds)))], length, draw)


def _responses(draw: np.random.Generator) -> list[Samples]:
    """From each source to the microphone: the speaker first, and then the others, who may be anywhere."""
    size = draw.uniform(_SMALLEST, _LARGEST)
    absorption, _ = pyroomacoustics.inverse_sabine(draw.uniform(*_REVERBERATION_SECONDS), size)
    room = pyroomacoustics.ShoeBox(size, RATE, materials=pyroomacoustics.Material(absorption), max_order=_REFLECTIONS)
    microphone = np.array([*draw.uniform(1.55, size[:2] - 1.55), 0.75])  # on a table, with room all around it
    angle, reach, rise = draw.uniform(0, 2 * np.pi), draw.uniform(*_SPEAKER_METRES), 0.4
    across = np.sqrt(reach**2 - rise**2)
    room.add_microphone(microphone)
    room.add_source(microphone + np.array([across * np.cos(angle), across * np.sin(angle), rise]))
    for _ in range(1 + _TALKERS):
        room.add_source([*draw.uniform(0.3, size[:2] - 0.3), draw.uniform(1, 1.7)])
    room.compute_rir()
    return list(room.rir[0])


def _clatter(length: int, draw: np.random.Generator) -> Samples:
    """Glasses and cutlery: a few knocks a second, each of which rings at a few high pitches."""
    seconds = np.arange(RATE // 3) / RATE
    rings = np.sin(2 * np.pi * draw.uniform(1500, 7000, (4, 1)) * seconds).sum(axis=0) * np.exp(-seconds * 30)
    knocks = np.zeros(length)
    knocks[draw.integers(length, size=4 * length // RATE)] = draw.uniform(0.2, 1, 4 * length // RATE)
    return np.asarray(fftconvolve(knocks, rings)[:length], np.float32)


def _stretch(sound: Samples, length: int, draw: np.random.Generator) -> Samples:
    return sound.take(draw.integers(len(sound)) + np.arange(length), mode="wrap")


def _unit(sound: Samples) -> Samples:
    return np.asarray(sound / max(sound.std(), 1e-9))
