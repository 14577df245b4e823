"""Finds an utterance in a stream of microphone frames.

Silero says which frames hold a voice, but at a party some voice is always there. So a frame belongs to the utterance
only if it also stands out: from the room's background, and not too far under the utterance's own loudest frame. That
is worked out again at each frame, so a player who speaks up over a murmur takes the utterance over from it.
"""

from collections import deque
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

import numpy as np

from audio.cues import without_beep
from audio.levels import decibels
from audio.room import FRAME, FRAME_SECONDS
from audio.samples import RATE, Samples

MEMORY_SECONDS = 28.0  # nothing older is kept, however long people talk
_VOICED = 0.5
_SILERO_LEAD_IN = 64  # samples
_SHORTEST = 3  # frames: a curt « oui » has about six
_BEEP_FRAMES = 28  # from a restart until the beep and its echo are surely over
_INAUDIBLE_DB = -70.0
_OVER_BACKGROUND_DB = 9.0
_UNDER_PEAK_DB = (10.0, 17.0)  # a voice this close to the peak always counts; this far under it, never
_LEAD_IN, _LEAD_OUT = 10, 7  # frames kept around the voiced ones, for soft consonants


class Silero:
    """The probability that a frame holds a voice."""

    def __init__(self) -> None:
        self._model = _silero()
        self._state: Samples
        self.reset()

    def __call__(self, frame: Samples) -> float:
        # The model wants a lead-in. A mirror of the frame serves, because inaudible frames are never shown to it.
        sound = np.concatenate([frame[_SILERO_LEAD_IN:0:-1], frame], dtype=np.float32)
        voiced, self._state = self._model.run(None, {"input": sound[None], "state": self._state, "sr": np.array(RATE)})
        return float(voiced[0, 0])

    def reset(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)


@cache
def _silero() -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = files("audio").joinpath("silero", "silero_vad_16k_op15.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@dataclass(frozen=True)
class Utterance:
    first: int  # frames, counted from the detector's creation
    last: int

    @property
    def seconds(self) -> float:
        return (self.last - self.first + 1) * FRAME_SECONDS


class Detector:
    def __init__(self) -> None:
        self._voice = Silero()
        self._frames: deque[Samples] = deque(maxlen=round(MEMORY_SECONDS / FRAME_SECONDS))
        self._background: deque[float] = deque(maxlen=round(8 / FRAME_SECONDS))
        self._voiced: deque[tuple[int, float]] = deque()  # (frame, level) since the last `dismiss`
        self._run: list[tuple[int, float]] = []  # voiced frames in a row, until there are enough to believe
        self._streak = 0
        self._count = 0
        self._beep_at: int | None = None
        self.utterance: Utterance | None = None
        self.loudest: float | None = None  # the level of the loudest voice since the last `restart`, in decibels

    def restart(self, *, beep: bool = False) -> None:
        """Forgets all but the room's background level. With `beep`, `listen_open` is kept out of the clips."""
        self._beep_at = self._count if beep else None
        self._voice.reset()
        self._frames.clear()
        self.loudest = None
        self.dismiss()

    def dismiss(self) -> None:
        """The utterance so far was no reply."""
        self._voiced.clear()
        self._run.clear()
        self._streak = 0
        self.utterance = None

    def keep(self, frame: Samples) -> None:
        """A frame that may lead into an utterance, but cannot start one."""
        self._frames.append(frame)
        self._count += 1

    def feed(self, frame: Samples) -> None:
        level = decibels(frame)
        self._background.append(level)
        if level > _INAUDIBLE_DB and self._voice(frame) >= _VOICED:
            self._streak += 1
            self._run.append((self._count, level))
        else:
            self._streak = 0
            self._run.clear()
        self.keep(frame)
        if self._streak >= _SHORTEST:
            self._voiced += self._run
            self._run.clear()
            while self._voiced[0][0] < self._count - len(self._frames):
                self._voiced.popleft()
            self.utterance = self._foreground()

    @property
    def stirring(self) -> bool:
        """A word may have just begun."""
        return bool(self._run)

    @property
    def background(self) -> float:
        """The level of the room over the last few seconds, in decibels."""
        return sorted(self._background)[len(self._background) * 3 // 10]

    @property
    def pause(self) -> float:
        """Seconds since the utterance's last sound."""
        return (self._count - 1 - self.utterance.last) * FRAME_SECONDS if self.utterance else 0.0

    def clip(self) -> Samples:
        if self.utterance is None:
            return np.zeros(0, np.float32)
        oldest = self._count - len(self._frames)
        start, end = self.utterance.first - _LEAD_IN - oldest, self.utterance.last + 1 + _LEAD_OUT - oldest
        clip = np.concatenate(list(islice(self._frames, max(start, 0), max(end, 1))))
        if (
            self._beep_at is not None
            and (ringing := (self._beep_at + _BEEP_FRAMES - oldest - max(start, 0)) * FRAME) > 0
        ):
            clip[:ringing] = without_beep(clip)[:ringing]
        return clip

    def _foreground(self) -> Utterance:
        peak = max(level for _, level in self._voiced)
        self.loudest = peak if self.loudest is None else max(self.loudest, peak)
        near, far = _UNDER_PEAK_DB
        floor = min(max(self.background + _OVER_BACKGROUND_DB, peak - far), peak - near)
        loud = [frame for frame, level in self._voiced if level >= floor]
        return Utterance(loud[0], loud[-1])
