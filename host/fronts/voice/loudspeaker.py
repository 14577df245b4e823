"""Puts the host's sounds on the air, and notices when the table cuts in or the loudspeaker goes away."""

import contextlib
import queue
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

import numpy as np

from audio import cues, music
from audio.detector import Detector
from audio.levels import amplify, silence
from audio.room import PLAY_RATE, Device, Room
from audio.samples import Samples
from audio.voices import Voice, VoiceError
from grammar.expectation import Expectation
from grammar.phrasings import option
from host.fronts.base import Typed
from host.fronts.console import Console
from host.fronts.voice.background_ears import BackgroundEars, Deaf
from host.fronts.voice.band import Band
from host.fronts.voice.endpointer import CUTTING_IN, Endpointer, phrases, words_of
from host.fronts.voice.keys import Keys
from host.fronts.voice.studio import Studio
from host.script.phrasebook import Phrasebook, french
from host.script.steps import Say

BREATH = 0.2  # seconds of silence after each sentence, in which its echo dies away before anyone is listened to
_LEAD_IN_FRAMES = 3  # of that breath, kept for a player who answers before the beep


class Loudspeaker:
    def __init__(
        self,
        room: Room,
        studio: Studio,
        hearing: BackgroundEars,
        console: Console,
        keys: Keys,
        inbox: queue.Queue[Typed],
    ) -> None:
        self.room, self.studio, self.console = room, studio, console
        self._hearing, self._keys, self._inbox = hearing, keys, inbox
        self.band = Band(room)
        self.volume = 1.0
        self.last_line = False  # the table is listened to after this line, so the music ends with it
        self.interrupted = False  # lines are only printed until the table has had its say
        self.called = False  # the interruption was somebody saying the host's name
        self.last_frames: deque[Samples] = deque(maxlen=_LEAD_IN_FRAMES)
        self._voice_name = studio.voice.name
        self._phrasebook = Phrasebook()  # it remembers which variants it has used
        self._speaker_lost = False
        self._over_host: Detector | None = None
        self._call: Endpointer | None = None

    def tell(self, key: str, **values: object) -> None:
        """A word about the equipment, shown and spoken."""
        text = self._phrasebook.render(Say(key, **values))
        self.console.note(text)
        self.speak(text)

    def use_voice(self, voice: Voice) -> None:
        earlier, self.studio.voice, self._voice_name = self.studio.voice, voice, voice.name
        self.studio.forget()
        earlier.close()

    def speak(self, text: str) -> None:
        self.interrupted |= self._keys.take_space()
        if self.interrupted:
            self.band.fade()
            return
        # The host's own « Animateur », if any of it got through the canceller, would be a perfect call.
        by_voice = not any(name in words_of(text) for name in phrases("voice.call"))
        takes = self.studio.takes(text)
        for number, take in enumerate(takes, 1):
            self.pass_time(take.done, take, by_voice=by_voice)
            if self.interrupted:
                break
            with contextlib.suppress(VoiceError):
                if self.last_line and number == len(takes):
                    self.band.fade(len(take.result()) / PLAY_RATE)
                self.play(take.result(), by_voice=by_voice)
        if self.studio.voice.name != self._voice_name:
            self._voice_name = self.studio.voice.name
            self.studio.forget()
            self.tell("voice.other_voice" if self._voice_name else "voice.no_voice")

    def play(self, sound: Samples, *, by_voice: bool = True, breath: float = BREATH) -> None:
        """To its end, unless the table cuts in; again from its start if the loudspeaker fails meanwhile."""
        sound = np.concatenate([amplify(sound, self.volume), silence(breath)])
        while self.await_speaker() and not self.interrupted:
            breaks = self.room.breaks()
            self.room.play(sound)
            self.pass_time(self.quiet, by_voice=by_voice)
            if self.room.breaks() == breaks:
                return

    def strike_up(self, piece: str) -> None:
        """Returns once the piece has been heard alone for as long as it should be."""
        self.band.piece = piece
        if not self.band.on:
            if cue := music.piece(piece).without_music:
                self.play(cues.cue(cue), breath=0.05)
        elif self.await_speaker() and not self.interrupted:
            alone = self.band.start(piece, self.volume, with_bed=not self.last_line)
            if alone:
                self.play(silence(alone), breath=0)

    def end_music(self) -> None:
        """What is played next comes after the last of it."""
        self.band.piece = None
        self.band.clear_the_air(BREATH)

    def signal(self, name: str) -> None:
        """Starts a cue without waiting for it."""
        self.room.play(amplify(cues.cue(name), self.volume))

    def quiet(self) -> bool:
        return self.room.now() >= self.room.quiet_at()

    def finish(self) -> None:
        """Lets what is playing end, whatever anybody does."""
        while not self.quiet():
            self.last_frames.append(self.room.read())

    def yield_floor(self) -> None:
        """The table is about to be listened to: any interruption has had its effect."""
        self.interrupted = self.called = self.last_line = False
        self._keys.take_space()
        if self._call:
            self._call.abandon()
        self._call = None

    def pass_time(self, done: Callable[[], bool], work: Future[Samples] | None = None, *, by_voice: bool) -> None:
        if work and not self.room.live:
            work.exception()
        while not done() and not self.interrupted:
            self.last_frames.append(self.room.read())
            self.called = self._hears_call(by_voice)
            if self.called or self._keys.take_space():
                self.interrupted = True
                self.room.hush()
                self.band.fade()
                self.room.play(silence(BREATH))
                self.finish()

    def await_speaker(self) -> bool:
        """Holds the game until sound is back. False if the table has chosen to go on from the screen."""
        if not self.room.works(Device.SPEAKER) and not self._speaker_lost:
            self._speaker_lost = True
            self.console.note(french("voice.speaker_lost"))
            while not self.room.works(Device.SPEAKER) and not self._keys.take_space() and self._inbox.empty():
                self.room.read()
        if self._speaker_lost and self.room.works(Device.SPEAKER):
            self._speaker_lost = False
            self.tell("voice.speaker_back")
        return not self._speaker_lost

    def _hears_call(self, allowed: bool) -> bool:
        frame = self.room.without_echo() if allowed else None
        if frame is None:
            return False
        self._over_host = self._over_host or Detector()
        if self._call is None:
            self._over_host.restart()
            expectation = Expectation(options=(option(True, "voice.cut_in"),))
            self._call = Endpointer(self._over_host, self._hearing, expectation, CUTTING_IN, live=self.room.live)
        self._over_host.feed(frame)
        try:
            heard = self._call.step()
        except Deaf:  # the next listening window will say so
            self._over_host.dismiss()
            self._call.abandon()
            return False
        named = words_of(self._call.last_words).startswith(phrases("voice.call"))  # whatever command follows
        return named or (heard is not None and heard.reading.meaning is True)
