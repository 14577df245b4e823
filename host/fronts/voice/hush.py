"""When a reply was lost in the noise, the host asks for quiet, or for a closer voice, before anyone tries again."""

import math

from audio.detector import Detector
from audio.levels import decibels
from host.fronts.voice.loudspeaker import Loudspeaker

# Decibels. In the simulated rooms, a voice's loudest moment is some 29 above a lively room and 19 above a loud one.
_AUDIBLE_MARGIN = 22.0
_FAINT = -36.0  # the level that the sound check calls weak: this voice is far from the microphone
_CALMER = 6.0
_LONGEST_WAIT_SECONDS = 4.0
_CALM_FRAMES = 16  # half a second
_SECONDS_BETWEEN_REQUESTS = 45.0


class Hush:
    def __init__(self, loudspeaker: Loudspeaker, detector: Detector) -> None:
        self._loudspeaker, self._room, self._detector = loudspeaker, loudspeaker.room, detector
        self._asked_at = -math.inf

    def after_a_miss(self, player: str | None) -> None:
        """It goes by levels alone, so it tells the table nothing of what was said."""
        voice, background = self._detector.loudest, self._detector.background
        if voice is None or self._room.now() - self._asked_at < _SECONDS_BETWEEN_REQUESTS:
            return
        if voice < _FAINT:
            self._asked_at = self._room.now()
            self._loudspeaker.tell("voice.come_closer_player" if player else "voice.come_closer", name=player)
        elif voice - background < _AUDIBLE_MARGIN:
            self._asked_at = self._room.now()
            self._loudspeaker.tell("voice.hush")
            self._await_calm(background - _CALMER)

    def _await_calm(self, level: float) -> None:
        end, calm = self._room.now() + _LONGEST_WAIT_SECONDS, 0
        while calm < _CALM_FRAMES and self._room.now() < end and not self._loudspeaker.interrupted:
            calm = calm + 1 if decibels(self._room.read()) <= level else 0
