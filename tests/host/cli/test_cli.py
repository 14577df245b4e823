import os
import pty
import re
import subprocess
import sys

import pytest

from tests.program import ANIMATEUR, Program, animateur

PLAYERS = ("--players", "Alice,Bruno,Chloé,David")


def test_a_program_plays_le_tricheur_over_json():
    def player(ask):
        (secret,) = (event for event in program.events if event.get("role") == "tricheur")
        if ask["kind"] == "answer":
            return secret["answers"][ask["number"] - 1] if ask["player"] == secret["to"] else "Tombouctou"
        if ask["kind"] == "final_vote" and ask["player"] != secret["to"]:
            return secret["to"]
        return ask["options"][0] if ask["options"] else "je passe"

    with Program("tricheur", *PLAYERS, "--seed", "11", "--prizes", "1,2,3,4,5,6,7,8,9,15") as program:
        program.play(player=lambda ask: player(ask) if ask["id"] > 3 else ask["options"][0])
        assert program.process.wait() == 0
        assert program.process.stderr.read() == ""
    end = program.events[-1]
    assert end["type"] == "end"
    assert end["earnings"][end["tricheur"]] == 60
    assert sorted(end["totals"].values()) == [0, 20, 20, 20]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("tricheur --json --players Alice,Bruno", "de 3 à 8"),
        ("ousk --json --players A,B,C,D,E", "de 2 à 4"),
        ("tricheur --json --players Alice,alice,Bruno", "Deux joueurs"),
        ("tricheur --json --players Alice,?,Bruno", "prénom"),
        ("tricheur --json --text", "choisir"),
        ("tricheur --json --pack absent.csv", "absent.csv"),
        ("ousk --json --board absent.toml", "absent.toml"),
        ("tricheur --json --prizes 1,2", "dix montants"),
        ("tricheur --seed demain", "--seed"),
        ("tricheur --json --engine perroquet", "perroquet"),
        ("tricheur --couleur", "--couleur"),
        ("tricheur --bind 127.0.0.1", "--web"),
        ("--text tricheur", "après"),
        ("belote", "n'existe pas"),
        ("setup --kokoro --from absent", "absent n'existe pas"),
        ("setup --kokoro --engine vosk", "que Kokoro"),
        ("setup --parakeet --model whisper-base", "que Parakeet"),
        ("judge", "Il manque"),
    ],
)
def test_a_mistake_ends_with_status_2_and_one_french_sentence(arguments, words):
    result = animateur(*arguments.split())
    assert result.returncode == 2
    assert words in result.stderr
    assert result.stderr.count("\n") == 1


def test_help_is_in_french():
    for command in ((), ("pack", "check"), ("judge",)):
        page = animateur(*command, "--help").stdout
        assert "Affiche cette aide" in page
        assert not re.search(r"\b(Show|Commands|default|required|ARGS)\b", page)


def test_bytes_that_are_not_text_stop_no_game():
    lines = b"\xff\xfe\x00\nclassiques\n"
    result = subprocess.run([*ANIMATEUR, "tricheur", *PLAYERS, "--json"], input=lines, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b'"kind": "commitment"' in result.stdout


def test_a_program_that_stops_reading_gets_no_traceback():
    with Program("tricheur", *PLAYERS, command=ANIMATEUR) as program:
        program.next_ask()
        program.process.stdout.close()
        program.reply("classiques")
        program.process.wait()
        assert program.process.stderr.read() == ""
        program.process.stdout = None


@pytest.mark.skipif(sys.platform != "linux", reason="only ALSA's sound cards can be hidden")
@pytest.mark.parametrize(("reply", "status"), [("oui\n", 0), ("non\n", 2)])
def test_with_no_sound_card_the_host_says_why_and_offers_the_keyboard(tmp_path, monkeypatch, reply, status):
    (tmp_path / "asound.conf").write_text("pcm.default { type hw card 99 }\nctl.default { type hw card 99 }\n")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "asound.conf"))
    result = animateur(stdin=reply)
    assert re.search(r"(micro|haut-parleur|PortAudio).*jouer au clavier", result.stdout)
    assert ("à quoi joue-t-on" in result.stdout) == (status == 0)
    assert result.returncode == status


def at_a_terminal(keys, until, **environment):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    command = [*ANIMATEUR, "tricheur", *PLAYERS, "--text", "--seed", "1"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        try:
            os.write(ours, keys.encode())
            screen = b""
            while until.encode() not in screen:
                screen += os.read(ours, 4096)
        finally:
            process.kill()
            os.close(ours)
    return screen.decode(errors="replace")


def test_at_a_terminal_each_secret_is_shown_on_a_screen_that_is_then_wiped():
    screen = at_a_terminal("classiques\nen chœur\nd'un coup\n" + "\n" * 8, until="(oui)")
    private = re.findall(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", screen, re.DOTALL)
    assert [card.count("Tu es le Tricheur") + card.count("Tu n'es pas le Tricheur") for card in private] == [1] * 4
    assert screen.count("pas le Tricheur") == 3


def test_no_color_gives_plain_lines():
    assert "\x1b[1m" in at_a_terminal("", until="classiques")
    assert "\x1b" not in at_a_terminal("", until="classiques", NO_COLOR="1")
