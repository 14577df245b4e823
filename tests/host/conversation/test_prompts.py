import random

import numpy as np
import pytest

from grammar.expectation import Outcome, Reading
from host.conversation import Conversation, Quit
from host.fronts.base import Heard
from host.games.tricheur.game import Tricheur
from host.games.tricheur.state import Phase
from host.script.commands import standing_options
from host.script.prompts import yes_or_no
from host.script.steps import Say
from host.storage.settings import SettingsStore
from tests.host.games.tricheur.games import advance, first_round, play, start, vote
from tests.sampling import sampled
from tests.table import TypedTable, knows_everything

CHATTER = Reading(Outcome.NONE, "tu me passes les chips")
HARMLESS = [
    *("répète", "aide", "je peux dire quoi ?", "c'est quoi la règle ?", "les scores", "c'est à qui ?", "épelle"),
    *("qu'est-ce qui s'est passé ?", "plus vite", "moins vite", "plus fort", "moins fort", "fais plus court"),
    *("donne-nous plus de temps", "sans musique", "change de voix"),
]


def kinds(table):
    return [ask["kind"] for ask in table.events("ask")]


@pytest.mark.parametrize("command", [*sampled(HARMLESS), "pause", "on arrête"])
def test_a_command_at_every_prompt_is_answered_and_changes_nothing(command):
    plain, interrupted = TypedTable(player=knows_everything), TypedTable()
    due = True

    def player(request):
        nonlocal due
        if request.kind in ("pause", "quit"):
            return "on reprend" if request.kind == "pause" else "non"
        due = not due
        return knows_everything(request) if due else command

    interrupted.player = player
    assert play(start(), interrupted) == play(start(), plain)
    replies = [i for i, event in enumerate(interrupted.log) if event["type"] == "reply" and event["text"] == command]
    assert len(replies) == len(plain.requests)
    assert all(interrupted.log[i + 1]["type"] == "say" for i in replies)
    assert "pas compris" not in interrupted.said


def test_repeat_gives_the_question_again_and_help_the_choices():
    answering, voting = TypedTable("Canberra", "hein ?"), TypedTable("aide")
    play(first_round(), answering)
    play(vote(), voting)
    assert answering.said.endswith("Quelle est la ville numéro 1 ? Bruno ?")
    assert "« Bruno », « Chloé », « David » ou « je passe »" in voting.said


def test_spell_names_the_letters_of_what_was_just_said():
    table = TypedTable("Canberra", "Canberra", "Canberra", "Canberra", "épelle")
    play(first_round(), table)
    assert "Canberra : " in table.said


@pytest.mark.parametrize("state", [first_round(), vote()], ids=["answer", "vote"])
def test_silence_is_asked_twice_then_pauses_without_nagging(state):
    table = TypedTable(*[""] * 60)
    assert play(state, table) == state
    assert kinds(table)[:3] == [kinds(table)[0], kinds(table)[0], "pause"]
    paused = table.log.index(table.events("ask")[2])
    assert not any(event["type"] == "say" for event in table.log[paused:])


def test_a_paused_game_takes_no_answer_until_it_resumes():
    table = TypedTable("pause", "Canberra", "on reprend", "Sydney")
    assert play(first_round(), table).replies[0].verdict == "wrong"


def test_endless_chatter_decides_nothing_and_ends_in_a_pause():
    table = TypedTable(*[CHATTER] * 50)
    assert play(vote(), table) == vote()
    assert set(kinds(table)[4:]) == {"pause"}


def test_chatter_costs_no_answer():
    table = TypedTable(CHATTER, CHATTER, CHATTER, "Canberra")
    assert play(first_round(), table).replies[0].verdict == "right"
    assert "« je passe »" in table.said


def test_after_two_failures_a_vote_is_taken_by_yes_and_no():
    table = TypedTable(CHATTER, CHATTER, "non", "oui")
    play(vote(), table)
    assert table.events("vote")[0]["accused"] == "Chloé"


def test_a_vote_can_be_taken_back():
    table = TypedTable("Bruno", "annule", "David")
    assert play(vote(), table).votes == (3, None, None, None)


def test_an_answer_is_only_taken_back_if_someone_else_gave_it():
    assert play(first_round(), TypedTable("Sydney", "annule")).replies[0].verdict == "wrong"
    assert play(first_round(), TypedTable("Sydney", "c'était pas moi", "Canberra")).replies[0].verdict == "right"


def test_nothing_is_taken_back_once_the_answer_is_out():
    table = TypedTable(*["Sydney"] * 4, "annule", "", "c'était pas moi")
    state = play(first_round(), table)
    assert (state.number, state.earnings) == (2, (0, 0, 0, 0))


def test_quitting_is_confirmed():
    with pytest.raises(Quit):
        play(vote(), TypedTable("on arrête", "oui"))


def test_settings_take_effect_and_are_remembered():
    table = TypedTable(
        "plus vite", "moins fort", "fais plus court", "donne-nous plus de temps", player=knows_everything
    )
    Conversation(table, settings=SettingsStore.at_home()).play(Tricheur(), vote())
    settings = SettingsStore.at_home().current
    assert (settings.speed, settings.volume, settings.brief, settings.patience) == (1.2, 0.75, True, 1.5)
    assert {"type": "wait", "kind": "interrogation", "seconds": 45} in table.log
    assert "45 secondes" in table.said
    assert table.requests[-1].seconds == 12


@pytest.mark.parametrize(
    ("off", "on", "setting"),
    [("sans musique", "remets la musique", "music"), ("remets les commentaires", "fais plus court", "brief")],
)
def test_a_switch_is_remembered_both_ways(off, on, setting):
    for words, value in ((on, True), (off, False), (on, True)):
        table = TypedTable(words, player=knows_everything)
        Conversation(table, settings=SettingsStore.at_home()).run(yes_or_no("start", Say("talk.yes_or_no")))
        assert getattr(SettingsStore.at_home().current, setting) is value


def test_a_command_during_an_interrogatoire_stops_the_clock():
    table = TypedTable()
    scores = next(option.meaning for option in standing_options() if option.meaning == "scores")
    replies = [Heard(Reading(Outcome.CHOSEN, meaning=scores), elapsed=24)]
    marks_given = []
    table.wait = lambda request, marks: marks_given.append(marks) or (replies.pop() if replies else None)
    play(advance(start(), Phase.INTERROGATION), table)
    assert [wait["seconds"] for wait in table.events("wait")[:2]] == [30, 6]
    assert marks_given[:2] == [[(10, "warning")], []]


def test_an_objection_replays_that_players_own_clip():
    class Microphone(TypedTable):
        def listen(self, request):
            return Heard(super().listen(request).reading, np.full(4, request.seat or 0, np.float32))

        def play_clip(self, clip):
            self.log.append({"type": "clip", "seat": int(clip[0])})
            return True

    table = Microphone(*["Sydney"] * 4, "objection", "Chloé")
    play(first_round(), table)
    assert table.events("clip") == [{"type": "clip", "seat": 2}]
    assert "J'ai noté" not in table.said


def test_a_full_disk_is_told_once_and_the_game_goes_on():
    calls = []

    def keep(state):
        calls.append(state)
        if 5 < len(calls) < 20:
            raise OSError(28, "No space left on device")

    table = TypedTable(player=knows_everything)
    Conversation(table).play(Tricheur(), start(), keep)
    assert table.said.count("je n'arrive plus à sauvegarder") == table.said.count("fonctionne de nouveau") == 1
    assert table.events("end")


def test_any_mix_of_replies_still_ends_the_game():
    lines = [
        *HARMLESS,
        "",
        "annule",
        "objection",
        "non",
        "oui",
        "Bruno",
        "pause",
        "c'était pas moi",
        "\x1b[2J{x}",
        CHATTER,
    ]
    for seed in sampled(range(8)):
        rng = random.Random(seed)
        table = TypedTable(player=lambda r, rng=rng: rng.choice(lines) if rng.random() < 0.4 else knows_everything(r))
        Conversation(table, seed).play(Tricheur(), start(3 + seed % 6, seed))
        assert len(table.events("end")) == 1
        assert "\x1b" not in table.said


def test_a_player_whose_phone_has_gone_may_have_the_isoloir_once():
    table = TypedTable()
    seated = {1}
    table.phones = lambda: frozenset(seated)
    replies = [None, *["Bruno n'a plus de téléphone"] * 2]

    def player(request):
        if seated:
            seated.clear()
            return "répète"
        return replies.pop()

    table.player = player
    play(start(), table)
    assert [secret["to"] for secret in table.events("secret")] == ["Alice", "Chloé", "David", "Bruno"]


def test_whoever_plays_on_during_a_pause_is_told_how_to_resume():
    table = TypedTable("pause", "Bruno")
    assert play(vote(), table) == vote()
    assert table.said.endswith("Dites d'abord « on reprend ».")


def test_no_to_a_proposed_name_moves_on_even_where_no_could_decline():
    table = TypedTable(CHATTER, CHATTER, "non", "oui")
    state = advance(start(), Phase.SUMMON)
    targets = []
    table.checkpoint = lambda game, saved: targets.append(saved["target"])
    play(state, table)
    assert targets[1] == (state.turn + 2) % 4
