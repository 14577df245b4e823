"""The log-mel spectrograms that Whisper and Parakeet were trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from audio.samples import RATE, Samples

HOP = 160
WINDOW = 400
_DYNAMIC_RANGE = 8.0  # in powers of ten
_PARAKEET_FFT = 512
_PRE_EMPHASIS = 0.97


def log_mel(samples: Samples, seconds: float, bands: int) -> NDArray[np.float32]:
    """Shaped (1, bands, frames), after padding the sound with silence to `seconds`."""
    frames = round(seconds * RATE / HOP)
    padded = np.zeros(frames * HOP + WINDOW, np.float32)
    kept = samples[: frames * HOP]
    padded[WINDOW // 2 : WINDOW // 2 + len(kept)] = kept
    windows = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:frames]
    sounding = min(frames, len(kept) // HOP + 3)
    power = np.abs(np.fft.rfft(windows[:sounding] * np.hanning(WINDOW + 1)[:-1].astype(np.float32))) ** 2
    mel = np.zeros((bands, frames), np.float32)
    # einsum keeps numpy's BLAS threads asleep: once woken they spin, and slow the model down.
    mel[:, :sounding] = np.einsum("bf,tf->bt", _filters(bands, WINDOW), power)
    levels = np.log10(np.maximum(mel, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - _DYNAMIC_RANGE)[None] + 4) / 4, np.float32)


def standardised_log_mel(samples: Samples, bands: int) -> NDArray[np.float32]:
    """Parakeet's, shaped (frames, bands). Each band is brought to a mean of 0 and a spread of 1 over the sound."""
    sharpened = np.append(samples[:1], samples[1:] - _PRE_EMPHASIS * samples[:-1])
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(sharpened, WINDOW // 2), WINDOW)[::HOP]
    power = np.abs(np.fft.rfft(windows[: len(samples) // HOP] * np.hanning(WINDOW), _PARAKEET_FFT)) ** 2
    levels = np.log(np.einsum("bf,tf->tb", _filters(bands, _PARAKEET_FFT), power) + 2**-24)
    return np.asarray((levels - levels.mean(axis=0)) / (levels.std(axis=0, ddof=1) + 1e-5), np.float32)


@cache
def _filters(bands: int, fft_size: int) -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's mel scale: linear up to 1 kHz (15 mels), logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(log_step * (mels - 15)))
    hertz = np.fft.rfftfreq(fft_size, 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(bands)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)
