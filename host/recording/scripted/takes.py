"""A take is one attempt to say something. Its sound comes from Kokoro, from espeak-ng or from a file."""

import io
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import soundfile

from audio.levels import even_out, resample, silence, trim
from audio.models import find_kokoro
from audio.room import PLAY_RATE
from audio.samples import RATE, Samples
from audio.voices import VoiceError, kokoro_voices
from audio.voices.kokoro import SPEAKERS
from audio.voices.process import ProcessVoice
from grammar.speaking.spoken import for_a_voice
from host.recording.sounds import read_sound
from host.script.errors import UserError

KOKORO = "kokoro:"  # before the name of one of its speakers; any other voice is espeak-ng's
# (speed, pitch): as usual, then as to someone who has not understood. Kokoro has no pitch to set.
MANNERS = ((1.0, 50), (0.85, 45), (0.92, 62), (0.75, 36))
_WORDS_A_MINUTE = 150
_HESITATION_SECONDS = 0.35  # at each « … »
_GAIN = 0.7
_ESPEAK_SECONDS = 60


@dataclass(frozen=True)
class Take:
    text: str
    voice: str
    manner: int = 0
    sound: Path | None = None
    speaker: str = field(default="", compare=False)
    pause: float = field(default=0.0, compare=False)  # before it, on top of the time to react


class Troupe:
    """Gives takes their sound. Kokoro is slow, so it is loaded only if a take needs it, and says nothing twice."""

    def __init__(self, threads: int = 0) -> None:
        self._threads = threads
        self._kokoro: ProcessVoice | None = None
        self._said: dict[tuple[str, float, str], Samples] = {}

    def sound_of(self, take: Take) -> Samples:
        """At `RATE`. A file is played as it is, or a little slower."""
        speed, pitch = MANNERS[take.manner]
        if take.sound:
            return resample(read_sound(take.sound), RATE * speed**0.3, RATE)
        sounds = []
        for words in map(for_a_voice, filter(str.strip, take.text.split("…"))):
            if take.voice.startswith(KOKORO):
                sounds.append(self._by_kokoro(words, speed, take.voice))
            else:
                sounds.append(_espeak(words, take.voice, speed, pitch))
            sounds.append(silence(_HESITATION_SECONDS))
        return resample(even_out(np.concatenate([silence(0), *sounds[:-1]])) * np.float32(_GAIN), PLAY_RATE, RATE)

    def close(self) -> None:
        if self._kokoro:
            self._kokoro.close()

    def _by_kokoro(self, words: str, speed: float, voice: str) -> Samples:
        if (words, speed, voice) not in self._said:
            folder = _kokoro_folder(voice)
            self._kokoro = self._kokoro or kokoro_voices(folder, self._threads)
            try:
                self._said[words, speed, voice] = trim(self._kokoro.render(words, speed, voice.removeprefix(KOKORO)))
            except VoiceError as error:
                raise UserError("recording.kokoro_failed", path=folder, cause=str(error)) from error
        return self._said[words, speed, voice]


def first_present(voices: Sequence[str]) -> str:
    """The voice to use among those that a script offers. If none is present, it is the last."""
    return next((voice for voice in voices if not voice.startswith(KOKORO) or find_kokoro()), voices[-1])


def check_voices(voices: Sequence[str]) -> None:
    """Refuses an unknown voice even where it would not be used, since another machine may use it."""
    speakers = [KOKORO + speaker for speaker in SPEAKERS]
    for voice in voices:
        if not voice.startswith(KOKORO):
            _check_espeak_voice(voice)
        elif voice not in speakers:
            raise UserError("recording.no_such_speaker", voice=voice, voices=speakers)
    if (voice := first_present(voices)) in speakers:
        _kokoro_folder(voice)


def _kokoro_folder(voice: str) -> Path:
    if not (folder := find_kokoro()):
        raise UserError("recording.no_kokoro", voice=voice)
    return folder


def _check_espeak_voice(voice: str) -> None:
    """espeak-ng itself would silently ignore an unknown variant."""
    variant = voice.partition("+")[2]
    if variant and f"!v/{variant} ".encode() not in _run(voice, "--voices=variant").replace(b"\n", b" "):
        raise UserError("recording.no_such_voice", voice=voice)
    _run(voice, "-q", "-v", voice, "a")


def _espeak(text: str, voice: str, speed: float, pitch: int) -> Samples:
    manner = ("-s", str(round(_WORDS_A_MINUTE * speed)), "-p", str(pitch))
    wav = _run(voice, "-v", voice, *manner, "-b", "1", "--stdout", text=text)
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return trim(resample(samples, rate, PLAY_RATE))


def _run(voice: str, *arguments: str, text: str = "") -> bytes:
    if not (program := shutil.which("espeak-ng")):
        raise UserError("recording.no_espeak")
    try:
        return subprocess.run(
            [program, *arguments], input=text.encode(), capture_output=True, check=True, timeout=_ESPEAK_SECONDS
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise UserError("recording.no_such_voice", voice=voice) from error
