"""What `animateur doctor` checks: devices, models, the voice, then a word spoken and heard."""

import contextlib
from collections.abc import Callable
from functools import partial

import numpy as np

from audio import models
from audio.devices import discovery
from audio.devices.discovery import DeviceError
from audio.devices.live import LiveRoom
from audio.levels import decibels
from audio.room import FRAME_SECONDS, Device
from audio.supervisor import log_file
from audio.voices import Voice, VoiceError
from grammar.expectation import Expectation, Outcome
from grammar.phrasings import option
from host.fronts.base import Request, SealedSecret, Speech
from host.fronts.console import Console
from host.fronts.voice.background_ears import Hearer
from host.fronts.voice.front import VoiceFront
from host.fronts.voice.live import NoSound, open_room
from host.fronts.voice.sound_check import SoundCheck
from host.fronts.voice.voices import Voices
from host.hearing import open_ears
from host.hearing.engines import wanted
from host.hearing.second_model import second_model
from host.script.phrasebook import french
from host.storage.settings import SettingsStore

_LEVEL_SECONDS = 1.5
_SECONDS_TO_BEGIN = 6.0
_TRIES = 2
_NOISY_DB = -35.0


class Checkup:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._problems = 0

    def run(
        self, engine: str, model: str | None, earbud: str | None, microphone: str | None, speaker: str | None
    ) -> bool:
        """True if a game can be played by voice."""
        self._list_devices()
        recogniser = self._check_models(engine, model)
        voices, settings = Voices(), SettingsStore.at_home()
        if settings.damaged:
            self._console.note(french("lobby.damaged_settings", file=settings.damaged.name))
        with contextlib.closing(voices.open(voices.chosen(settings.current.voice))) as voice:
            self._check_voice(voice)
            try:
                room = open_room(earbud, microphone, speaker, afresh=True)
            except NoSound as error:
                self._problem("no_sound", reason=str(error))
            else:
                self._try_room(room, voice, partial(open_ears, engine, model), recogniser)
        self._note("log", path=log_file())
        self._note("problems" if self._problems else "all_well", count=self._problems)
        return not self._problems

    def _list_devices(self) -> None:
        with contextlib.suppress(DeviceError):
            for device in (Device.MICROPHONE, Device.SPEAKER):
                for card in discovery.cards():
                    if card.channels(device):
                        self._note(device, number=card.number, name=card.name)

    def _check_models(self, engine: str, model: str | None) -> bool:
        self._note("models_folder", folder=models.models_dir())
        found = [folder.name for choice in wanted(engine, model) if (folder := choice.find())]
        if found:
            self._note("recognisers", names=[*found, *(folder.name for folder in [second_model(model)] if folder)])
        else:
            self._problem("no_recogniser")
        return bool(found)

    def _check_voice(self, voice: Voice) -> None:
        first = voice.name
        try:
            voice.render(french("doctor.hello"))
        except VoiceError as error:
            self._problem("no_voice", cause=str(error))
            return
        if voice.name != first:
            self._note("voice_failed", name=first.partition(":")[0].capitalize())
        self._note(f"voice_{voice.name.partition(':')[0]}")

    def _try_room(self, room: LiveRoom, voice: Voice, ears: Callable[[], Hearer], recogniser: bool) -> None:
        with contextlib.closing(VoiceFront(room, voice, ears, self._console)) as front:
            self._note("chosen", microphone=room.card(Device.MICROPHONE).name, speaker=room.card(Device.SPEAKER).name)
            self._check_background(room)
            if recogniser:
                front.wake_ears()
            front.say(_line("hello"))
            if room.echo.delay is not None:
                self._note("echo", delay=round(room.echo.delay * 1000))
            self._note("barge_in" if room.echo.safe else "half_duplex")
            if front.has_earbud():
                front.say(_line("earbud_next"))
                front.confide(SealedSecret(0, french("doctor.you"), (_line("earbud"),), (), {}))
            if not SoundCheck(front, room).run():
                self._problems += 1
            elif recogniser:
                self._note("heard_on", microphone=room.card(Device.MICROPHONE).name)
                self._check_hearing(front)

    def _check_background(self, room: LiveRoom) -> None:
        sound = np.concatenate([room.read() for _ in range(round(_LEVEL_SECONDS / FRAME_SECONDS))])
        level = decibels(sound)
        self._note("zeros" if not sound.any() else "noisy" if level > _NOISY_DB else "calm", level=round(level))

    def _check_hearing(self, front: VoiceFront) -> None:
        words = option(True, "voice.test")
        request = Request(0, "doctor", None, None, Expectation((words,)), words.phrases[:1], _SECONDS_TO_BEGIN)
        for attempt in range(_TRIES):
            front.say(_line("again" if attempt else "speak", words=words.phrases[0]))
            heard = front.listen(request)
            if heard.reading.outcome is Outcome.CHOSEN:
                front.say(_line("understood"))
                return
        self._problems += 1
        front.say(_line("not_heard" if heard.reading.outcome is Outcome.SILENCE else "not_understood"))

    def _note(self, key: str, /, **values: object) -> None:
        self._console.note(french(f"doctor.{key}", **values))

    def _problem(self, key: str, /, **values: object) -> None:
        self._problems += 1
        self._note(key, **values)


def _line(key: str, /, **values: object) -> Speech:
    text = french(f"doctor.{key}", **values)
    return Speech(text, text)
