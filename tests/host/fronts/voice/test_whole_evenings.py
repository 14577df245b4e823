"""The real game and conversation on a `VoiceFront`."""

import zlib
from contextlib import suppress
from dataclasses import replace

import numpy as np

from audio.levels import decibels, resample
from audio.room import FRAME, PLAY_RATE
from audio.samples import RATE
from grammar.reading.reader import read
from host.conversation import Conversation
from host.evening import programme
from host.fronts.base import EndOfInput, Typed
from host.fronts.relay import Relay
from host.fronts.voice.isoloir import ISOLOIR_GAIN
from host.games.tricheur.game import Tricheur
from host.games.tricheur.state import Phase
from tests.host.fronts.voice.rig import HummingVoice, new_state
from tests.sampling import ONE_IN
from tests.sound import spoken

PLAYERS = ("Alice", "Bruno", "Chloé")


class Table(Relay):
    """Speaks during the deal and the first question, and types the rest to be quick. Stops before the reveal."""

    def __init__(self, rig):
        super().__init__(rig.front)
        self.rig, self.visits, self.listenings = rig, [], []

    def checkpoint(self, game, state):
        self.state = state
        if state["phase"] == Phase.PAYOUT:
            raise EndOfInput

    def listen(self, request):
        key = request.expectation.key
        words = (key.decoys[0] if request.seat == 1 else key.answer) if key else request.options[0]
        if self.state["number"] == 1:
            self.rig.room.add(self.rig.room.now() + 1, spoken("voilà"))
            self.rig.ears.hear = lambda _, expectation: read(words, expectation)
        else:
            self.inbox.put(Typed(words))
        self.listenings.append(self.rig.room.now())
        return self.inner.listen(request)

    def wait(self, request, marks):
        self.listenings.append(self.rig.room.now())
        return self.inner.wait(request, marks)

    def confide(self, secret):
        self.visits.append(len(self.rig.room.played))
        self.inner.confide(secret)


def test_the_room_hears_the_same_sounds_at_the_same_times_whoever_cheats(make_rig):
    public, private = [], []
    for tricheur in range(len(PLAYERS)):
        table = Table(rig := make_rig(voice=HummingVoice(seconds_a_letter=0.002)))
        with suppress(EndOfInput):
            Conversation(table).play(Tricheur(), replace(new_state(PLAYERS), tricheur=tricheur))
        assert table.state["phase"] == Phase.PAYOUT
        timeline = [
            (start, len(sound), None if index in table.visits else zlib.crc32(sound))
            for index, (start, sound, _) in enumerate(rig.room.played)
        ]
        music = [(start, zlib.crc32(sound)) for start, sound in rig.room.music.sounds]
        public.append((timeline, music, rig.printed))
        whispers = [rig.room.played[index][1] for index in table.visits]
        assert max(np.abs(sound).max() for sound in whispers) < ISOLOIR_GAIN
        private.append(tuple(map(zlib.crc32, whispers)))
    assert public[0] == public[1] == public[2]
    assert len(set(private)) == len(PLAYERS)
    # The same game shows that the music is always over by the time that the host wants to listen.
    beds = [
        (start, sound) for start, sound in rig.room.music.sounds if decibels(resample(sound, PLAY_RATE, RATE)) > -80
    ]
    assert len(beds) > 10
    for start, sound in beds:
        assert not [at for at in table.listenings if start + FRAME < at * PLAY_RATE < start + len(sound)]


def test_the_recogniser_rests_between_two_games(make_rig):
    class Typists(Relay):
        def listen(self, request):
            if request.kind == "again":
                rested.append(rig.ears.rested.wait(30))
                raise EndOfInput
            assert not rig.ears.rested.is_set()
            key = request.expectation.key
            self.inbox.put(Typed(key.answer if key else request.options[0]))
            return self.inner.listen(request)

    rig, rested = make_rig(voice=HummingVoice(seconds_a_letter=0.002)), []
    programme.run(Typists(rig.front), programme.Plan("tricheur", PLAYERS, seed=1))
    assert rested == [True]


def play_for(rig, seconds):
    """Gives the states that the game went through, starting at a vote."""

    def leave():
        raise EndOfInput

    rig.room.at(seconds, leave)
    states = []
    vote = replace(new_state(PLAYERS), number=4, phase=Phase.VOTE, paid=((),) * 4, ballots=(None,) * 3)
    with suppress(EndOfInput):
        Conversation(rig.front).play(Tricheur(), vote, states.append)
    return states


def test_in_an_empty_room_the_host_pauses_and_is_silent_for_an_hour(rig):
    assert len(play_for(rig, 3600 / ONE_IN)) == 1
    assert rig.room.quiet_at() < 45


def test_under_a_television_the_host_pauses_and_nobody_votes(rig):
    rig.room.looped = np.pad(spoken("demain il fera beau sur tout le pays sauf en Bretagne"), (0, 16_000))
    rig.ears.otherwise = "demain il fera beau sur tout le pays sauf en Bretagne"
    assert len(play_for(rig, 100)) == 1
    assert rig.room.quiet_at() < 70
