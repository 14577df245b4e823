"""Makes a voice from across a room sound closer."""

import numpy as np

from audio.levels import resample
from audio.samples import RATE, Samples

_PEAK = 0.7
_FRAME = 512
_HOP = 128
_TAPER = np.hanning(_FRAME + 1)[:-1]
_EARLY_FRAMES = 2  # the first 16 ms of echo are part of the voice
_ECHO_FRAMES = 10
_PASSES = 2
_FASTER = 1.08


def cleaned(samples: Samples) -> Samples:
    """At a standard level, with less reverberation."""
    return _dereverberated(levelled(samples)) if len(samples) >= _FRAME else samples


def hurried(samples: Samples) -> Samples:
    """Faster and higher, as if someone else had said it, and with the room's echo left in."""
    return levelled(resample(samples - samples.mean(), RATE * _FASTER, RATE)) if len(samples) >= _FRAME else samples


def contrast(samples: Samples) -> float:
    """How many decibels the loudest moment stands above the background. A crowd or a fan has few."""
    frames = samples[: len(samples) // (RATE // 10) * (RATE // 10)].reshape(-1, RATE // 10)
    if not len(frames):
        return 0.0
    levels = 10 * np.log10(frames.var(axis=1) + 1e-10)
    return float(levels.max() - np.quantile(levels, 0.2))


def levelled(samples: Samples) -> Samples:
    peak = float(np.ptp(samples)) / 2
    return np.asarray((samples - samples.mean()) * (_PEAK / peak if peak else 0), np.float32)


def _dereverberated(samples: Samples) -> Samples:
    """Weighted prediction error: in each band, what the last few frames predict of this one is echo."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, _FRAME), _FRAME)[::_HOP]
    heard = direct = np.fft.rfft(windows * _TAPER).T.astype(np.complex64, order="C")
    length = heard.shape[1]
    delays = range(_EARLY_FRAMES, _EARLY_FRAMES + _ECHO_FRAMES)
    past = np.stack([np.pad(heard, ((0, 0), (delay, 0)))[:, :length] for delay in delays], axis=1)
    for _ in range(_PASSES):
        power = np.abs(direct) ** 2
        power = (power + np.roll(power, 1, axis=1) + np.roll(power, -1, axis=1)) / 3
        weighted = past * (1 / np.maximum(power, 1e-3 * power.mean(axis=1, keepdims=True) + 1e-12))[:, None]
        covariance = weighted @ past.conj().transpose(0, 2, 1) + 1e-6 * np.eye(_ECHO_FRAMES)
        echo = np.linalg.solve(covariance, weighted @ heard.conj()[:, :, None])
        direct = heard - (echo.conj().astype(np.complex64).transpose(0, 2, 1) @ past)[:, 0]

    sound = np.zeros(length * _HOP + _FRAME, np.float32)
    for number, frame in enumerate(np.fft.irfft(direct.T) * _TAPER):
        sound[number * _HOP : number * _HOP + _FRAME] += frame
    return np.asarray(sound[_FRAME : _FRAME + len(samples)] * _HOP / (_TAPER**2).sum(), np.float32)
