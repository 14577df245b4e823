import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from audio.samples import RATE
from grammar.expectation import Expectation, Option, Outcome
from host.fronts.base import Typed
from tests.host.fronts.voice.rig import CAPITAL, YES_OR_NO, SampleRoom, SpeakingVoice, request
from tests.sound import hiss, spoken

DONE = Expectation((Option("done", ("j'ai fini",)),), addressed=True)
TALK = "alors moi je vous raconte mes vacances à la montagne avec toute la famille et le chien du voisin"


def names(room):
    return [name for _, name in room.cues()]


def test_a_window_opens_and_closes_with_a_sound_and_keeps_the_clip(rig):
    rig.player(1, "Canberra")
    heard = rig.listen()
    assert heard.reading.outcome is Outcome.RIGHT
    assert names(rig.room) == ["listen_open", "listen_close"]
    assert np.sum(heard.clip**2) == pytest.approx(np.sum(spoken("Canberra", voice="fr+f3") ** 2), rel=0.02)


def test_a_curt_oui_begun_on_the_beep_is_kept_whole(make_rig):
    rig = make_rig(SampleRoom(echo=1.0), SpeakingVoice())
    rig.say("On rejoue ?")
    oui = spoken("oui", speed=200)
    assert len(oui) / RATE < 0.26
    rig.room.add(rig.room.now(), oui)
    rig.ears.otherwise = "oui"
    heard = rig.listen(YES_OR_NO)
    assert heard.reading.meaning is True
    assert np.correlate(heard.clip, oui).max() > 0.9 * (oui @ oui)


@pytest.mark.parametrize("prompt", ["Alice, oui ou non ?", "Qui accuses-tu ? Bruno !", "Dis oui."])
def test_the_hosts_own_voice_and_beep_never_reach_the_recogniser(make_rig, prompt):
    rig = make_rig(SampleRoom(echo=2.0), SpeakingVoice())
    rig.say(prompt)
    assert rig.listen(YES_OR_NO, seconds=2).reading.outcome is Outcome.SILENCE
    assert rig.listen(YES_OR_NO, seconds=2).reading.outcome is Outcome.SILENCE
    assert rig.ears.clips == []


def test_right_and_wrong_answers_close_the_window_equally_soon(make_rig):
    closes = []
    for answer in ("Canberra", "Sydney"):
        rig = make_rig()
        end = rig.player(1, "Canberra")
        outcome = rig.listen(Expectation(key=replace(CAPITAL.key, answer=answer, decoys=("Perth",)))).reading.outcome
        closes.append((outcome, rig.room.now() - end))
    assert [outcome for outcome, _ in closes] == [Outcome.RIGHT, Outcome.WRONG]
    assert closes[0][1] == closes[1][1] < 1


@pytest.mark.parametrize(
    ("first", "pause", "then"),
    [
        ("Sydney", 0.6, "non, Canberra"),
        ("Sydney, non", 1.8, "Canberra"),
        ("Sydney, euh", 1.8, "non, Canberra"),
        ("je dirais", 1.8, "Canberra"),
        ("euh", 4, "Canberra"),
    ],
)
def test_a_player_may_hesitate_and_change_their_mind(rig, first, pause, then):
    end = rig.player(rig.player(1, first) + pause, then)
    assert rig.listen().reading.outcome is Outcome.RIGHT
    assert 0 < rig.room.now() - end < 1


@pytest.mark.parametrize("echo", [0.0, 0.5, 2.0])
@pytest.mark.parametrize("answer", ["Canberra", "Sydney", "Perth"])
def test_the_closing_beep_comes_early_and_is_not_taken_for_more_words(make_rig, echo, answer):
    rig = make_rig(SampleRoom(echo=echo))
    end = rig.player(1, answer)
    rig.listen()
    (_, _), (beep, name) = rig.room.cues()
    assert name == "listen_close" and beep + 0.2 < rig.room.now() < end + 1
    assert len(rig.ears.clips) == 1


def test_a_player_who_goes_on_over_the_closing_beep_is_heard_out_and_gets_another(make_rig):
    rig = make_rig(SampleRoom(echo=0.5))
    end = rig.player(rig.player(1, "Sydney") + 0.6, "non, Canberra")
    assert rig.listen().reading.outcome is Outcome.RIGHT
    assert [start > end for start, name in rig.room.cues() if name == "listen_close"] == [False, True]


def test_a_plain_non_is_a_whole_reply(rig):
    end = rig.player(1, "non")
    assert rig.listen(YES_OR_NO).reading.meaning is False
    assert rig.room.now() - end < 1


def test_patience_stretches_the_pause(rig):
    rig.player(rig.player(1, "Sydney") + 1.4, "non, Canberra")
    assert rig.listen(patience=2).reading.outcome is Outcome.RIGHT


def test_chatter_leaves_the_window_open_for_the_real_reply(rig):
    rig.player(0.5, "passe-moi les chips")
    rig.player(5, "oui")
    assert rig.listen(YES_OR_NO).reading.meaning is True


def test_chatter_alone_ends_the_window_at_its_time(rig):
    rig.player(0.5, "passe-moi les chips")
    assert rig.listen(YES_OR_NO).reading.outcome is Outcome.NONE
    assert rig.room.now() == pytest.approx(8.14, abs=0.04)


def test_a_reply_begun_at_the_last_moment_is_heard_out(rig):
    rig.player(7.9, "je pense que c'est Canberra")
    assert rig.listen().reading.outcome is Outcome.RIGHT


def test_a_reply_is_picked_out_of_a_murmur_that_never_stops(rig):
    rig.room.looped = spoken(TALK) * 0.1
    end = rig.player(3, "Canberra")
    assert rig.listen().reading.outcome is Outcome.RIGHT
    assert rig.room.now() - end < 1.2
    assert rig.ears.clips[-1] < 1.6


def test_talk_holds_an_objection_window_open_only_briefly(rig):
    rig.room.looped = spoken(TALK)
    assert rig.listen(YES_OR_NO, seconds=3, window=True).reading.outcome is Outcome.NONE
    assert rig.room.now() < 6.5


def test_endless_talk_ends_each_window_with_no_reply_and_no_growth(rig):
    rig.room.looped = spoken(TALK)
    rig.ears.otherwise = "oui"
    assert rig.listen(YES_OR_NO).reading.outcome is Outcome.NONE
    closed_at, cue = rig.room.cues()[-1]  # the host then asks for quiet, and waits for it
    assert cue == "listen_close" and closed_at < 11
    tracemalloc.start()
    assert rig.listen(YES_OR_NO, kind="pause", seconds=45).reading.outcome is Outcome.NONE
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 35 * RATE * 4
    assert rig.ears.clips == []


def test_a_long_pause_makes_one_beep_and_prints_nothing(rig):
    while rig.room.now() < 300:
        assert rig.listen(YES_OR_NO, kind="pause", seconds=60).reading.outcome is Outcome.SILENCE
    assert (names(rig.room), rig.printed) == (["listen_open"], "")
    rig.player(rig.room.now() + 1, "oui")
    assert rig.listen(YES_OR_NO, kind="pause", seconds=60).reading.meaning is True
    assert names(rig.room) == ["listen_open", "listen_close"]


def test_hiss_is_silence(rig):
    rig.room.looped = hiss(2, level=0.02)
    assert rig.listen(seconds=3).reading.outcome is Outcome.SILENCE


def test_a_wait_keeps_exact_time_whatever_is_said(rig):
    rig.player(3, "j'ai fini")
    rig.player(29, "je n'ai jamais triché de ma vie")
    assert rig.front.wait(request(DONE, seconds=30), [(10, "warning")]) is None
    assert rig.room.now() == pytest.approx(30, abs=0.02)
    assert rig.room.cues() == [(pytest.approx(20, abs=0.02), "warning")]


def test_a_wait_is_cut_short_by_addressing_the_host_even_with_a_pause_after_its_name(rig):
    end = rig.player(rig.player(3, "Animateur") + 0.9, "j'ai fini")
    heard = rig.front.wait(request(DONE, seconds=30), [])
    assert heard.reading.meaning == "done"
    assert end < heard.elapsed < end + 1


def test_a_wait_that_invites_a_reply_needs_no_call_and_lets_it_finish(rig):
    rig.player(5.7, "oui")
    assert rig.front.wait(request(YES_OR_NO, seconds=6), []).reading.outcome is Outcome.CHOSEN
    assert [name for _, name in rig.room.cues()] == ["listen_open"]


def test_a_lull_ends_a_wait_unless_people_talk_or_it_is_nearly_over(rig):
    end = rig.player(5, "je n'ai jamais triché de ma vie")
    heard = rig.front.wait(request(DONE, seconds=30, lull=8), [])
    assert heard.reading.outcome is Outcome.SILENCE
    assert end + 8 < heard.elapsed < end + 9
    assert rig.front.wait(request(DONE, seconds=12, lull=8), []) is None


def test_a_typed_line_answers_and_a_stale_one_is_dropped(rig):
    rig.front.inbox.put(Typed("Sydney", seat=1, ask=6))
    rig.room.at(2, lambda: rig.front.inbox.put(Typed("kanbéra", seat=2, ask=7)))
    heard = rig.listen(id=7)
    assert (heard.reading.outcome, heard.phone, heard.clip) == (Outcome.RIGHT, 2, None)


def test_a_typed_line_ends_a_wait_without_the_hosts_name(rig):
    rig.room.at(4, lambda: rig.front.keys.press("j'ai fini\n"))
    assert rig.front.wait(request(DONE, seconds=30), []).elapsed == pytest.approx(4, abs=0.05)


def test_a_window_waits_for_a_line_being_typed(rig):
    rig.room.at(7, lambda: rig.front.keys.press("Can"))
    rig.room.at(12, lambda: rig.front.keys.press("berra\n"))
    assert rig.listen().reading.outcome is Outcome.RIGHT


def test_the_transcript_shows_a_choice_but_not_the_words_of_an_answer(make_rig):
    screens = []
    for words, expectation in (("Canberra", CAPITAL), ("Sydney", CAPITAL), ("oui", YES_OR_NO)):
        rig = make_rig()
        rig.player(1, words)
        rig.listen(expectation)
        screens.append(rig.printed)
    assert screens == ["Alice : (réponse donnée)\n", "Alice : (réponse donnée)\n", "Alice : oui\n"]
