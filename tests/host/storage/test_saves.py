import json
import shutil
import signal
import stat
import time
from pathlib import Path

import pytest

from host.evening.programme import Plan, run
from host.games.registry import games_with
from host.script.errors import UserError
from host.script.game import StateDumper, state_from_data, state_to_data
from host.storage.saves import DamagedSave, Saved, Slot, decode, encode
from tests.program import ANIMATEUR, Program, animateur
from tests.table import TypedTable, first_option

VERSION_1 = Path(__file__).parent / "v1"
PLAYERS = ("Alice", "Bruno", "Chloé")
GAME = ("tricheur", "--players", ",".join(PLAYERS), "--seed", "5")


def evening(*lines, player=None, **plan):
    table = TypedTable(*lines, player=player, interactive=True)
    run(table, Plan(**plan))
    return table


@pytest.fixture
def save(home):
    """A game of Le Tricheur left at its first vote."""
    plan = {"game": "tricheur", "players": PLAYERS, "seed": 5}
    table = evening(player=lambda request: None if request.kind == "vote" else first_option(request), **plan)
    (path,) = (home / "saves").glob("*.json")
    path.with_name("secrets.txt").write_text(json.dumps(table.events("secret")))
    return path


def steps(events):
    """What each ask was, without its id."""
    return [(e["kind"], e["player"], e.get("number"), e["options"]) for e in events if e["type"] == "ask"]


@pytest.mark.parametrize("game", ["tricheur", "ousk"])
def test_a_game_killed_again_and_again_ends_as_if_it_never_was(game):
    arguments = (game, *GAME[1:])
    with Program(*arguments) as whole:
        whole.play()
    stride = len(steps(whole.events)) // 7
    lives = []
    while not lives or lives[-1][-1]["type"] != "end":
        with Program(*(("resume",) if lives else arguments)) as program:
            ask = program.play(stride + len(lives))
            # Every other death comes while the reply is being applied and saved.
            if ask and len(lives) % 2:
                program.reply(ask["options"][0] if ask["options"] else "je passe")
                time.sleep(0.001 * len(lives))
            program.process.send_signal((signal.SIGKILL, signal.SIGKILL, signal.SIGINT, signal.SIGTERM)[len(lives) % 4])
            program.process.wait(60)
            assert "Traceback" not in program.process.stderr.read()
        lives.append(program.events)
    assert len(lives) >= 5
    assert lives[-1][-1] == whole.events[-1]
    asked_again = sum(len(steps(life)) for life in lives) - len(steps(whole.events))
    assert 0 <= asked_again <= 2 * (len(lives) - 1)


def test_the_end_of_input_saves_and_resume_asks_the_same_thing():
    with Program(*GAME) as first:
        ask = first.play(12)
        first.process.stdin.close()
        assert first.process.wait() == 0
        first.process.stdin = None
    with Program("resume") as second:
        assert steps([second.next_ask()]) == steps([ask])


def test_the_next_start_offers_the_game_and_recaps_without_a_secret(save):
    table = evening("oui")
    assert "partie du Tricheur en cours, avec Alice, Bruno et Chloé" in table.said
    assert "vote qui suit la question 4" in table.said
    assert table.requests[-1].kind == "vote"
    secrets = json.loads(save.with_name("secrets.txt").read_text())
    assert not table.events("secret")
    assert not any(answer in table.said for secret in secrets for answer in secret["answers"][4:])


def test_a_save_is_its_owners_alone_and_shows_no_secret(save):
    assert stat.S_IMODE(save.stat().st_mode) == 0o600
    assert set(json.loads(save.read_text())) == {"format", "version", "game", "postponed", "state"}
    answer = decode(save.read_bytes()).state["card"]["questions"][0]["question"]
    assert answer[:15] not in save.read_text()


def test_a_declined_game_is_kept_and_only_offered_on_request(save):
    evening("non")
    assert evening().requests[0].kind == "game"
    assert evening("on reprend", "oui").requests[-1].kind == "vote"


def test_a_finished_game_leaves_nothing_to_resume(save):
    evening(player=lambda request: "non" if request.kind == "again" else first_option(request))
    result = animateur("resume", "--json")
    assert (result.returncode, result.stderr) == (2, "Il n'y a aucune partie à reprendre.\n")
    assert [path.name for path in save.parent.iterdir()] == ["secrets.txt"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: data[:-200] + b"A" * 100 + data[-100:],
        lambda data: data.replace(b'"tricheur"', b'"ousk"'),
        lambda data: data.replace(b'"version": 1', b'"version": null'),
        lambda data: b"[1, 2]",
    ],
)
def test_a_damaged_save_is_named_set_aside_and_never_deleted(save, damage):
    damaged = damage(save.read_bytes())
    save.write_bytes(damaged)
    table = evening()
    assert f"{save.name} est abîmée" in table.said
    assert table.requests[0].kind == "game"
    assert save.with_name(f"{save.name}.abime-1").read_bytes() == damaged
    assert "abîmée" not in evening().said


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("tricheur", {"number": 40}),
        ("tricheur", {"players": []}),
        ("tricheur", {"tricheur": 9}),
        ("tricheur", {"fillers": [], "prizes": []}),
        ("ousk", {"players": []}),
        ("ousk", {"cards": []}),
    ],
)
def test_a_save_of_a_state_that_cannot_be_is_set_aside_like_a_damaged_one(home, game, changes):
    stored = decode((VERSION_1 / f"{game}.json").read_bytes()).state
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "game.json").write_bytes(encode(Saved(game, {**stored, **changes})))
    table = TypedTable(player=first_option)
    with pytest.raises(UserError) as error:
        run(table, Plan(resume=True))
    assert "game.json est abîmée" in f"{table.said} {error.value}"
    assert (home / "saves" / "game.json.abime-1").exists()


def test_a_game_that_another_host_has_open_is_not_called_missing(save):
    other = Slot(save)
    assert other.claim()
    with pytest.raises(UserError, match="ouverte dans un autre animateur"):
        evening(resume=True)
    assert "ouverte dans un autre animateur" in evening("on reprend").said
    other.release()


def test_a_host_that_cannot_save_does_not_promise_to_keep_the_game(home):
    home.write_text("a file where the folder should be")
    replies = {"start": "on arrête", "quit": "oui"}
    table = evening(player=lambda r: replies.get(r.kind) or first_option(r), game="tricheur", players=PLAYERS)
    assert f"impossible d'écrire dans {home}" in table.said and "vous ne retrouverez pas la partie" in table.said
    assert "Je garde" not in table.said and "sauvegardée" not in table.said


def test_no_cut_of_a_save_is_taken_for_a_game(save):
    data = save.read_bytes().rstrip()
    for size in range(0, len(data), 37):
        with pytest.raises(DamagedSave):
            decode(data[:size])


def test_a_save_from_a_later_release_is_left_alone(save):
    newer = save.read_bytes().replace(b'"version": 1', b'"version": 2')
    save.write_bytes(newer)
    assert "version plus récente" in evening().said
    assert save.read_bytes() == newer


def test_two_hosts_at_once_keep_two_games_and_never_share_one(home):
    with Program(*GAME) as first, Program("tricheur", "--players", "Léa,Omar,Victor") as second:
        asks = first.play(10), second.play(14)
        assert animateur("resume", "--json").returncode == 2
    with Program("resume") as latest:
        assert steps([latest.next_ask()]) == steps(asks[1:])
        with Program("resume") as earlier:
            assert steps([earlier.next_ask()]) == steps(asks[:1])


def test_a_disk_that_takes_no_more_keeps_the_last_save_and_the_game_goes_on(save):
    resource = pytest.importorskip("resource")
    before = save.read_bytes()
    with Program(
        "resume", command=ANIMATEUR, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))
    ) as program:
        assert program.play(10) is not None
    assert sum("sauvegarder" in event.get("text", "") for event in program.events) == 1
    assert save.read_bytes() == before


@pytest.mark.parametrize(
    ("game", "totals"),
    [
        ("tricheur", {"Alice": 400, "Bruno": 700, "Chloé": 900, "David": 1700}),
        ("ousk", {"Alice": 1, "Bruno": 13, "Chloé": 6, "David": 18}),
    ],
)
def test_a_version_1_save_opens_whole_and_plays_to_its_end(home, game, totals):
    stored = decode((VERSION_1 / f"{game}.json").read_bytes()).state
    rules = games_with({})[game]
    assert contains(state_to_data(rules, state_from_data(rules, stored)), stored)
    (home / "saves").mkdir(parents=True)
    shutil.copy(VERSION_1 / f"{game}.json", home / "saves")
    table = TypedTable(player=first_option)
    run(table, Plan(resume=True))
    assert table.log[-1]["totals"] == totals


def contains(today, stored):
    """Later releases may add fields, but must keep all that was stored."""
    if isinstance(stored, dict):
        return all(key in today and contains(today[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(today) == len(stored) and all(map(contains, today, stored))
    return today == stored


@pytest.mark.parametrize("game", ["tricheur", "ousk"])
def test_each_step_is_saved_whole_though_only_its_changes_are_worked_out(game, home, monkeypatch):
    dump, states = StateDumper.dump, []
    monkeypatch.setattr(StateDumper, "dump", lambda dumper, state: states.append(state) or dump(dumper, state))

    def player(request):
        for path in (home / "saves").glob("*.json"):
            saved.append(decode(path.read_bytes()).state == state_to_data(rules, states[-1]))
        return first_option(request) if len(saved) < 30 else None

    rules, saved = games_with({})[game], []
    evening(player=player, game=game, players=PLAYERS, seed=5)
    assert saved == [True] * 30


def test_a_slot_takes_states_that_share_all_some_or_none_of_their_fields():
    deck, slot = ["Canberra", "\ud83d"], Slot.fresh("quiz")
    for state in ({"deck": deck}, {"deck": deck}, {"turn": 1, "deck": deck}, {"turn": 2}, {}, {"deck": deck[:1]}):
        slot.write(Saved("quiz", state))
        assert slot.read().state == state
