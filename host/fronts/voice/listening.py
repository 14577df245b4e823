"""Listening windows and timed waits."""

import queue
from collections.abc import Callable, Sequence
from dataclasses import replace

from audio import cues
from audio.detector import Detector
from audio.levels import silence
from audio.room import FRAME_SECONDS, PLAY_RATE, Device
from audio.samples import Samples
from grammar.expectation import Expectation, Outcome, Reading
from host.fronts.base import Heard, Request, Typed
from host.fronts.typing import heard_from
from host.fronts.voice.background_ears import BackgroundEars, Deaf
from host.fronts.voice.endpointer import ASIDE, REPLY, Endpointer
from host.fronts.voice.hush import Hush
from host.fronts.voice.keys import Keys
from host.fronts.voice.loudspeaker import Loudspeaker
from host.hearing.attempts import Attempts

_OVERTIME = 3.0  # seconds for which talk may hold open a window that silence would have closed
_AFTER_A_CALL = 4.0
_MUTED_SECONDS = 6.0
_MUTED_REMINDER = 600.0


class ListeningWindows:
    def __init__(
        self, loudspeaker: Loudspeaker, hearing: BackgroundEars, keys: Keys, inbox: queue.Queue[Typed]
    ) -> None:
        self._loudspeaker, self._room, self._hearing, self._keys, self._inbox = (
            loudspeaker,
            loudspeaker.room,
            hearing,
            keys,
            inbox,
        )
        self._detector = Detector()
        self._attempts, self._hush = Attempts(), Hush(loudspeaker, self._detector)
        self._paused = False
        self._closed = False  # the last window has had its closing beep
        self._microphone_lost = False
        self._deaf = False
        self._by_keyboard = False  # the table goes on without the microphone
        self._zeros = 0.0  # seconds of digital silence, up to now
        self._gated = False  # some microphones give digital silence whenever the room is quiet
        self._muted_told: float | None = None

    def listen(self, request: Request) -> Heard:
        pause = request.kind == "pause"
        beep = not (pause and self._paused)
        self._loudspeaker.yield_floor()
        request = replace(request, expectation=self._attempts.recalled(request.seat, request.expectation))
        while (heard := self._window(request, beep)) is None:
            beep = True
        self._attempts.note(request.seat, request.expectation, heard.reading)
        reading = self._attempts.missed_if_first_doubt(request.seat, request.expectation, heard.reading)
        heard = replace(heard, reading=reading)
        self._paused = pause and heard.reading.outcome is not Outcome.CHOSEN
        if not self._paused and not self._closed:
            self._close()
        self._loudspeaker.yield_floor()
        if heard.reading.outcome is Outcome.SILENCE and not pause and not request.window:
            self._mention_mute()
        elif _was_missed(heard) and not pause and not request.window:
            self._hush.after_a_miss(request.player)
        return heard

    def wait(self, request: Request, marks: Sequence[tuple[float, str]]) -> Heard | None:
        invited = not request.expectation.addressed
        called = invited or self._loudspeaker.called  # whoever has just cut the host short need not say its name again
        self._loudspeaker.yield_floor()
        self._room.play(silence(0))  # catches up with the present
        self._loudspeaker.finish()
        start = last_voice = self._room.now()
        if called:
            self._open()
        else:
            self._detector.restart()
        end = start + request.seconds - FRAME_SECONDS / 2
        due = sorted((end - left, name) for left, name in marks if left <= request.seconds)
        endpointer = self._endpointer(replace(request.expectation, addressed=not called))
        try:
            while True:
                while due and self._room.now() >= due[0][0]:
                    self._loudspeaker.signal(due.pop(0)[1])
                now = self._room.now()
                if now >= end + (_OVERTIME if invited and endpointer.under_way else 0):
                    return None
                last_voice = now if self._detector.utterance else last_voice
                if request.lull and last_voice + request.lull <= now <= end - request.lull:
                    return Heard(Reading(Outcome.SILENCE), elapsed=now - start)
                if called and not invited and now > start + _AFTER_A_CALL and not endpointer.under_way:
                    called, endpointer = False, self._endpointer(replace(request.expectation, addressed=True))
                heard = self._take_typed(request)
                if heard is None:
                    self._feed(self._room.read())
                    heard = self._step(endpointer, quietly=True)
                if heard and heard.reading.outcome is Outcome.CHOSEN:
                    return replace(heard, elapsed=self._room.now() - start)
        finally:
            endpointer.abandon()
            self._loudspeaker.yield_floor()

    def _endpointer(
        self, expectation: Expectation, patience: float = 1.0, closing: Callable[[], None] | None = None
    ) -> Endpointer:
        pace = ASIDE if expectation.addressed else REPLY
        return Endpointer(
            self._detector, self._hearing, expectation, pace, live=self._room.live, patience=patience, closing=closing
        )

    def _window(self, request: Request, beep: bool) -> Heard | None:
        """None if the equipment spoilt it, so that it must be opened again."""
        self._closed = False
        if typed := self._await_microphone(request):
            return typed
        breaks, deaf, lost = self._room.breaks(), self._deaf, self._microphone_lost
        if beep:
            self._open()
        endpointer = self._endpointer(
            request.expectation, request.patience, None if request.kind == "pause" else self._close
        )
        deadline = max(self._room.now(), self._room.quiet_at()) + request.seconds
        limit = deadline + (_OVERTIME if request.window else REPLY.longest + _OVERTIME) * request.patience
        try:
            while True:
                if typed := self._take_typed(request):
                    return typed
                late = self._room.now() >= limit
                if not late:
                    self._feed(self._room.read())
                elif self._room.live:
                    self._room.read()  # the last words are being decoded
                if heard := self._step(endpointer, last_call=late):
                    return heard
                if self._deaf > deaf or lost == self._room.works(Device.MICROPHONE):
                    return None
                if self._room.breaks() != breaks:
                    self._loudspeaker.tell("voice.woke")
                    return None
                if self._keys.typing or not self._inbox.empty():
                    deadline = max(deadline, self._room.now() + _OVERTIME)
                    limit = max(limit, deadline)
                closing = not endpointer.under_way or (late and self._detector.utterance is None)
                if self._room.now() >= deadline and closing:
                    return Heard(
                        Reading(Outcome.NONE if endpointer.chatter else Outcome.SILENCE, leaning=endpointer.leaning)
                    )
        finally:
            self._closed = endpointer.closed
            endpointer.abandon()

    def _open(self) -> None:
        """Plays the beep. Sound from just before it may lead into a word, but only sound from it on may start one."""
        self._loudspeaker.signal("listen_open")
        self._detector.restart(beep=True)
        for frame in self._loudspeaker.last_frames:
            self._detector.keep(frame)
        self._loudspeaker.last_frames.clear()
        length = len(cues.cue("listen_open")) / PLAY_RATE
        while self._room.now() + FRAME_SECONDS <= self._room.quiet_at() - length:
            self._detector.keep(self._room.read())

    def _close(self) -> None:
        self._loudspeaker.signal("listen_close")

    def _feed(self, frame: Samples) -> None:
        self._detector.feed(frame)
        self._zeros = 0.0 if frame.any() else self._zeros + FRAME_SECONDS

    def _step(self, endpointer: Endpointer, *, last_call: bool = False, quietly: bool = False) -> Heard | None:
        try:
            heard = endpointer.step(last_call=last_call)
        except Deaf:
            endpointer.abandon()
            self._detector.dismiss()
            if not self._deaf and not quietly:
                self._deaf = True
                self._loudspeaker.tell("voice.deaf")
            return None
        if heard:
            self._deaf, self._gated = False, self._zeros > 0
        return heard

    def _take_typed(self, request: Request) -> Heard | None:
        while not self._inbox.empty():
            typed = self._inbox.get()
            if typed.ask in (None, request.id):
                return heard_from(typed, request)
        return None

    def _await_microphone(self, request: Request) -> Heard | None:
        """No time runs out while the host cannot hear, unless the table has taken to typing."""
        if not self._room.works(Device.MICROPHONE) and not self._microphone_lost:
            self._microphone_lost, self._by_keyboard = True, False
            self._loudspeaker.tell("voice.microphone_lost")
        while self._microphone_lost and not self._by_keyboard and not self._room.works(Device.MICROPHONE):
            if typed := self._take_typed(request):
                self._by_keyboard = True
                return typed
            self._room.read()
        if self._microphone_lost and self._room.works(Device.MICROPHONE):
            self._microphone_lost = False
            self._loudspeaker.tell("voice.microphone_back")
        return None

    def _mention_mute(self) -> None:
        now = self._room.now()
        if not self._room.live or self._microphone_lost or self._gated or self._zeros < _MUTED_SECONDS:
            return
        if self._muted_told is None or now - self._muted_told > _MUTED_REMINDER:
            self._muted_told = now
            self._loudspeaker.tell("voice.muted")


def _was_missed(heard: Heard) -> bool:
    """A typed reply has words but no clip, and a doubt with a meaning is about to be checked."""
    is_typed = heard.clip is None and bool(heard.reading.text)
    return heard.reading.outcome in (Outcome.NONE, Outcome.UNSURE) and heard.reading.meaning is None and not is_typed
