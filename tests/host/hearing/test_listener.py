"""The rules of a verdict, on a scripted recogniser."""

from dataclasses import replace

import numpy as np
import pytest

from audio.recognisers.base import Guess, Transcripts
from audio.samples import RATE
from grammar.expectation import AnswerKey, Expectation, Outcome
from grammar.reading.names import parse_names
from grammar.text import fold
from host.hearing.listener import Listener
from host.lab.bench.cases import at_a_vote
from host.lab.judge import at_a_question
from host.script.commands import Command, standing_options
from host.script.prompts import yes_and_no

HISS = np.random.default_rng(0).normal(0, 0.002, 2 * RATE).astype(np.float32)
VOICE = HISS * np.repeat([1, 100, 1, 1], RATE // 2).astype(np.float32)
VOTE = at_a_vote(["Alice", "Bruno", "Maëlyss"])


class Scripted:
    """Knows the log-probability of a few texts, primed and plain; any other is far behind."""

    supports = (4.0, 1.0, 0.0)

    def __init__(self, primed, plain=None):
        self.primed, self.plain, self.calls = primed, plain or primed, []

    def transcribe(self, samples, shortlist):
        self.calls.append(shortlist)
        return Transcripts(*(tuple(Guess(*pair) for pair in texts.items()) for texts in (self.primed, self.plain)))

    def rehear(self, shortlist):
        return self.transcribe(None, shortlist)

    def prior(self, texts):
        self.calls.append(texts)
        return -16.0

    def support(self, lead, words):
        self.calls.append((lead, words))
        return self.supports

    def weigh(self, groups, shortlist):
        self.calls.append((groups, shortlist))
        known = {fold(text): score for text, score in (self.primed if shortlist else self.plain).items()}
        return [max(known.get(fold(text), -20.0) for text in group) for group in groups]


def question(answer, *decoys):
    return at_a_question(AnswerKey(answer, decoys=decoys))


def hear(expectation, primed, plain=None, sound=VOICE):
    return Listener(Scripted(primed, plain)).hear(sound, expectation)


@pytest.mark.parametrize(
    ("primed", "plain", "if_answer", "if_decoy"),
    [
        ({"Un poisson": -0.2}, None, Outcome.RIGHT, Outcome.WRONG),
        ({"Un poisson": -1.2, "Impoissant": -2}, {"Impoissant": -2, "Un poisson": -4}, Outcome.RIGHT, Outcome.WRONG),
        ({"Un poison": -0.7, "Un poisson": -1.5}, {"Un poison": -0.3}, Outcome.UNSURE, Outcome.UNSURE),
        ({"Une girafe": -0.3}, None, Outcome.WRONG, Outcome.WRONG),
        ({"La tortue, non, le poisson": -0.5}, None, Outcome.RIGHT, Outcome.WRONG),
        ({"Pas poisson": -0.7, "La poisson": -0.9}, None, Outcome.NONE, Outcome.NONE),
        ({"Poisson ou tortue": -0.5}, None, Outcome.SEVERAL, Outcome.SEVERAL),
        ({"Tu as donné à manger au poisson": -1}, None, Outcome.NONE, Outcome.NONE),
        ({"Un poisson": -3}, {"Sous-titres réalisés par la communauté": -1}, Outcome.NONE, Outcome.NONE),
    ],
)
def test_the_work_and_the_doubt_are_the_same_whichever_candidate_is_right(primed, plain, if_answer, if_decoy):
    one, other = Scripted(primed, plain), Scripted(primed, plain)
    assert Listener(one).hear(VOICE, question("poisson", "tortue")).outcome is if_answer
    assert Listener(other).hear(VOICE, question("tortue", "poisson")).outcome is if_decoy
    assert one.calls == other.calls


class Changing(Scripted):
    """Hears something else the second time."""

    def __init__(self, *hearings):
        self.hearings, self.calls = list(hearings), []

    def transcribe(self, samples, shortlist):
        self.primed, self.plain = self.hearings.pop(0)
        return super().transcribe(samples, shortlist)


@pytest.mark.parametrize(
    ("second", "outcome"),
    [({"Un poisson": -0.2}, Outcome.RIGHT), ({"Une boisson": -0.2}, Outcome.UNSURE), ({}, Outcome.UNSURE)],
)
def test_a_doubt_is_heard_again(second, outcome):
    recogniser = Changing(({"Un poison": -1.2, "Un poisson": -1.5}, {"Un poison": -3}), (second, second))
    assert Listener(recogniser).hear(VOICE, question("poisson", "tortue")).outcome is outcome
    assert not recogniser.hearings


@pytest.mark.parametrize("clear", ["Un poisson", "Une girafe"])
def test_a_clear_reply_is_heard_once(clear):
    recogniser = Changing(*[({clear: -0.2}, {clear: -0.2})] * 2)
    Listener(recogniser).hear(VOICE, question("poisson", "tortue"))
    assert len(recogniser.hearings) == 1


@pytest.mark.parametrize(("supports", "outcome"), [((4, 3, 0), Outcome.RIGHT), ((11, -4, 0), Outcome.UNSURE)])
def test_the_sound_must_support_the_end_of_a_word_as_well_as_its_start(supports, outcome):
    recogniser = Scripted({"Un poisson": -1.0, "Impoissant": -2}, {"Impoissant": -3, "Un poisson": -6})
    recogniser.supports = supports
    assert Listener(recogniser).hear(VOICE, question("poisson", "tortue")).outcome is outcome


def test_a_number_is_not_paid_for_a_longer_one_that_was_also_written_with_a_noun():
    heard = {"Trente-sept": -1.5, "Trente sets": -2.0, "Trente": -4.5}
    assert hear(question("30", "12"), heard).outcome is not Outcome.RIGHT
    assert hear(question("30", "12"), {"Trente points": -0.5}).outcome is Outcome.RIGHT


def test_a_lead_that_only_priming_gives_is_heard_again():
    recogniser = Changing(
        ({"Un poisson": -0.3, "Une boisson": -3.5}, {"Une pression": -1}), ({"Une pression": -0.5},) * 2
    )
    assert Listener(recogniser).hear(VOICE, question("poisson", "tortue")).outcome is not Outcome.RIGHT


def test_a_sound_that_nobody_wants_any_more_gets_no_further_work():
    doubt = {"Un poison": -1.2, "Un poisson": -1.5}, {"Un poison": -3}
    whole, dropped = Scripted(*doubt), Scripted(*doubt)
    Listener(whole).hear(VOICE, question("poisson", "tortue"))
    Listener(dropped, lambda: bool(dropped.calls)).hear(VOICE, question("poisson", "tortue"))
    assert len(whole.calls) > len(dropped.calls) == 1


def test_a_din_is_heard_once():
    recogniser = Changing(*[({"Un poison": -1.2, "Un poisson": -1.5}, {"Un poison": -3})] * 2)
    assert Listener(recogniser).hear(HISS, question("poisson", "tortue")).outcome is Outcome.NONE
    assert len(recogniser.hearings) == 1


def test_silence_never_reaches_the_recogniser():
    recogniser = Scripted({"Un poisson": 0.0})
    assert Listener(recogniser).hear(0 * VOICE, question("poisson")).outcome is Outcome.SILENCE
    assert not recogniser.calls


def test_a_word_read_into_steady_noise_is_not_paid():
    assert hear(question("poisson"), {"Un poisson": -0.5}, sound=HISS).outcome is Outcome.NONE


class Once(Scripted):
    def rehear(self, shortlist):
        return Transcripts()


def meaning_at_first(primed, plain=None):
    return Listener(Once(primed, plain)).hear(VOICE, question("poisson")).meaning


def test_an_interruption_needs_the_plain_pass_too():
    assert meaning_at_first({"Pause": -0.5}) is Command.PAUSE
    assert meaning_at_first({"Pause": -0.5}, {"Une prose": -1}) is None


def test_an_interruption_that_the_plain_search_dropped_counts_if_it_is_the_likeliest_text():
    found = {"Une prose": -7, "Pomme": -8, "Pau": -9}
    assert meaning_at_first({"Pause": -1}, found | {"Pause": -2}) is Command.PAUSE
    assert meaning_at_first({"Pause": -1}, found | {"Pause": -6}) is None


@pytest.mark.parametrize(
    ("second", "outcome", "meaning"),
    [
        ({"Plus vite": -0.3}, Outcome.CHOSEN, Command.FASTER),
        ({"Plus vide": -1.0, "Plus vite": -1.5}, Outcome.UNSURE, None),
        ({"Plumite": -0.3}, Outcome.WRONG, None),
        ({"Un poisson": -0.3}, Outcome.WRONG, None),
        ({}, Outcome.WRONG, None),
    ],
)
def test_what_sounds_like_an_interruption_is_heard_again_for_it(second, outcome, meaning):
    recogniser = Changing(({"Plumite": -2}, {"Plumite": -2}), (second, second))
    reading = Listener(recogniser).hear(VOICE, question("poisson", "tortue"))
    assert (reading.outcome, reading.meaning) == (outcome, meaning)
    primings = [call for call in recogniser.calls if "une tortue" in call]
    assert ["plus vite" in priming for priming in primings] == [False, True]


def test_the_same_answer_is_never_suspected_since_it_could_be_paid():
    recogniser = Changing(({"Pareillé": -2},) * 2, ({"Pareil": -0.1},) * 2)
    assert Listener(recogniser).hear(VOICE, question("poisson")).meaning is None


def test_a_lone_syllable_needs_more_belief_than_a_longer_way_of_saying_it(monkeypatch):
    monkeypatch.setattr("host.hearing.listener.probability", lambda *_: 0.7)
    closed = Expectation(yes_and_no())
    assert hear(closed, {"D'accord": -1}).meaning is True
    assert hear(closed, {"Oui": -1}).outcome is Outcome.UNSURE


def test_a_vote_is_heard_through_a_name_that_no_dictionary_has():
    assert hear(VOTE, {"J'accuse Maëlyss": -0.5}, {"J'accuse ma hélice": -1}).meaning == "Maëlyss"
    assert hear(VOTE, {"Tout sauf Bruno": -0.5}).meaning is None


def test_outside_a_window_the_host_must_be_called():
    aside = replace(VOTE, addressed=True)
    assert hear(aside, {"Animateur, pause": -0.5}).meaning is Command.PAUSE
    assert hear(aside, {"Pause": -0.1}).outcome is Outcome.NONE


def test_outside_a_window_no_option_primes_the_recogniser():
    recogniser = Scripted({"Animateur, pause": -0.5})
    Listener(recogniser).hear(VOICE, replace(VOTE, addressed=True))
    assert recogniser.calls[0] == ["Animateur"]


def test_a_full_stop_after_the_host_s_name_does_not_hide_what_follows():
    class Stopping(Scripted):
        def weigh(self, groups, shortlist):
            weights = zip(groups, super().weigh(groups, shortlist), strict=True)
            return [-0.5 if group == ["Animateur"] else weight for group, weight in weights]

    recogniser = Stopping({"Animateur. Plus fort": -1, "Animateur": -4})
    assert Listener(recogniser).hear(VOICE, replace(VOTE, addressed=True)).meaning is Command.LOUDER


def test_a_parser_gets_what_was_clearly_said_and_nothing_mumbled():
    names = Expectation(standing_options(), parser=parse_names, hints=("moi c'est Chloé",))
    assert hear(names, {"Moi c'est Djibril": -2}).meaning == ("Djibril",)
    assert hear(names, {"Djibril": -9}).outcome is Outcome.NONE


@pytest.mark.parametrize(
    ("primed", "outcome"),
    [
        ({"N. A. P. P. E": -1}, Outcome.RIGHT),
        ({"N. R. P. P. E": -1, "N. A. P. P. E": -4}, Outcome.UNSURE),
        ({"N. A. P. E": -1}, Outcome.WRONG),
        ({"M. A. T. U": -4}, Outcome.UNSURE),
        ({"Nappe": -1}, Outcome.NONE),
    ],
)
def test_a_spelling_is_judged_on_its_letters(primed, outcome):
    assert hear(at_a_question(AnswerKey("nappe", spelling=True)), primed).outcome is outcome


def test_a_clear_sentence_counts_even_if_the_recogniser_doubts_that_anyone_spoke():
    class Doubting(Scripted):
        def transcribe(self, samples, shortlist):
            return replace(super().transcribe(samples, shortlist), silence=0.9)

    listener = Listener(Doubting({"Est-ce que tu pourrais parler un peu moins vite": -0.5}))
    assert listener.hear(VOICE, VOTE).meaning is Command.SLOWER
