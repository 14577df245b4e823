"""From the QR code to a running game with phones alone, and back after a restart."""

import json

import pytest

from tests.host.fronts.web.party import NAMES


def names(phone, *expected):
    return phone.until(lambda state: tuple(seat["name"] for seat in state["seats"]) == expected)


def until(party, kind, roster=None):
    while party.kind != kind or roster not in (None, party.turn.expectation.roster):
        party.next()
    return party.turn


@pytest.fixture
def roll_call(start):
    """Alice and Bruno have joined by phone, and the host is asking who else plays."""
    party = start("tricheur", (), interactive=True)
    phones = [party.join("alice"), party.join("Bruno")]
    until(party, "name", NAMES[:2])
    return party, phones


def test_phones_give_their_names_choose_the_game_and_set_it_up(start):
    party = start(None, (), interactive=True)
    alice, bruno, chloe = phones = [party.join(name) for name in NAMES]
    say = {game["name"]: game["say"] for game in chloe.asked(party.turn)["about"]["games"]}
    alice.reply(party.turn, say["ousk"])
    bruno.reply(party.turn, say["tricheur"])
    assert party.still_asks(alice) and party.still_asks(bruno)
    assert party.together([chloe], say["tricheur"]).expectation.roster == NAMES
    alice.asked(party.turn)  # the game is shown a moment before the list of names opens
    assert alice.until(lambda state: state["game"] == "tricheur")["lobby"] == {"editable": True}
    assert bruno.asked(party.turn)["buttons"] == ["c'est tout", "un autre jeu"]
    assert party.together([bruno], "c'est tout").kind == "confirm_players"
    assert "une partie courte" in alice.asked(party.together(phones, "oui"))["buttons"]
    party.together([alice], "une partie courte")
    while party.kind != "start":
        assert party.kind != "phones"
        party.together([alice], party.turn.options[0])
    assert all(phone.until(lambda state: state["me"]["card"]) for phone in phones)
    assert alice.state["view"]["of"] == 5
    assert party.room.events("secret") == []
    assert "point 0 point" not in party.room.said  # nobody needs the address


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("ALICE", "name_taken"),
        ("Alicé", "name_taken"),
        ("A & B", "bad_name"),
        ("42", "bad_name"),
        ("a" * 31, "bad_name"),
    ],
)
def test_a_name_that_cannot_be_told_apart_or_said_is_refused(roll_call, name, reason):
    phone = roll_call[0].client()
    phone.send(type="join", name=name)
    assert phone.refusal() == reason


def test_the_list_takes_voices_and_phones_and_a_typo_can_be_put_right(roll_call):
    party, (alice, bruno) = roll_call
    party.speak("Chloé et David")
    until(party, "name", (*NAMES, "David"))
    bruno.send(type="leave")
    until(party, "name", ("Alice", "Chloé", "David"))
    bruno.send(type="join", name="Benoît")
    until(party, "name", ("Alice", "Chloé", "David", "Benoît"))
    alice.send(type="dismiss", name="Benoît")
    assert alice.refusal() == "not_yours"
    alice.send(type="dismiss", name="David")
    until(party, "name", ("Alice", "Chloé", "Benoît"))
    assert party.join("chloe").state["me"]["name"] == "Chloé"
    party.carry_on("deck", {"name": "c'est tout"})
    assert party.front.phones() == {0, 1, 2}
    alice.send(type="dismiss", name="Chloé")
    assert alice.refusal() == "list_closed"


def test_a_phone_follows_its_player_into_a_team(roll_call):
    party, (alice, _) = roll_call
    party.speak("Chloé et David")
    party.speak("Alice joue avec David")
    assert alice.until(lambda state: state["me"]["name"] != "Alice")["me"]["name"] == "David & Alice"


def test_a_phone_follows_its_player_to_a_nickname(roll_call):
    party, _ = roll_call
    phone = party.join("Pause")
    until(party, "name", ("Alice", "Bruno", "Pause"))
    party.carry_on("nickname", {"name": "c'est tout"})
    party.together([phone], "Gaston")
    assert phone.until(lambda state: state["me"]["name"] != "Pause")["me"]["name"] == "Gaston"


@pytest.mark.parametrize("reply", ["oui", "non"])
def test_once_the_list_is_closed_a_newcomer_needs_the_tables_vote(party, reply):
    phones = [party.seat(name) for name in NAMES]
    party.carry_on("start")
    late = party.join("Sylvie")
    assert late.state["me"]["joining"] == "Sylvie"
    until(party, "table_change")
    party.together(phones[:2], reply)
    me = late.until(lambda state: not state["me"].get("joining"))["me"]
    assert (me["name"], me.get("turned_down")) == (("Sylvie", None) if reply == "oui" else (None, True))


@pytest.fixture
def stopped(party, monkeypatch):
    """The tokens of a game that was stopped on its first sheets, once Alice had handed hers in."""
    monkeypatch.setattr("host.fronts.web.seats.SECONDS_TO_COME_BACK", 600)
    phones = [party.seat(name) for name in NAMES]
    display = party.client("table")
    party.carry_on("start")
    sheet = party.speak("oui")[0]
    phones[0].reply(sheet, sheet.expectation.key.answer)
    phones[0].until(lambda state: state["me"]["sent"])
    party.close()
    return [client.token for client in (*phones, display)], phones[0].state["me"]


def test_after_a_restart_the_pages_come_back_to_their_seats_cards_and_sheets(stopped, start):
    tokens, before = stopped
    party = start(resume=True)
    assert party.kind == "sheets"
    alice, bruno, chloe = (party.client(token=token) for token in tokens[:3])
    assert party.client("table", token=tokens[3]).until(bool)["invitation"]["code"] == party.front.code
    me = alice.until(lambda state: state["me"].get("sent"))["me"]
    assert (me["name"], me["card"], me["sent"]["text"]) == ("Alice", before["card"], before["sent"]["text"])
    bruno.reply(party.turn[1], "je passe")
    chloe.reply(party.turn[2], "je passe")
    assert party.next().kind == "objection"
    assert [event["right"] for event in party.room.events("verdict")] == [True, False, False]


def test_without_that_memory_the_new_code_is_given_before_the_question(stopped, start, home):
    (home / "screens.json").write_text("{oups")
    party = start(resume=True)
    assert party.client(token=stopped[0][0]).greeting == {"type": "refused", "reason": "code_needed"}
    question = party.turn.expectation.key.question
    assert party.room.said.index("Le code est") < party.room.said.index(question)


def test_a_list_given_for_a_new_game_hands_no_phone_a_seat_of_a_resumed_one(stopped, start):
    party = start("quiz", (), interactive=True)
    party.carry_on("name", {"same_players": "non"})
    phones = [party.join(name) for name in ("Xavier", "Yasmine", "Zoé")]
    until(party, "name", ("Xavier", "Yasmine", "Zoé"))
    party.speak("un autre jeu")
    party.speak("on reprend")
    party.speak("oui")
    assert [phone.until(lambda state: state["view"])["me"]["name"] for phone in phones] == [None] * 3


def test_a_phone_is_forgotten_after_a_month(stopped, start, home):
    memory = json.loads((home / "screens.json").read_text())
    memory["guests"][0]["seen"] = "2001-01-01"
    (home / "screens.json").write_text(json.dumps(memory))
    party = start(resume=True)
    assert [party.client(token=token).greeting["type"] for token in stopped[0][:2]] == ["refused", "welcome"]


def test_remembered_phones_can_accept_the_offer_to_resume_but_a_name_alone_gets_no_secret(stopped, start):
    party = start(None, (), interactive=True)
    assert party.kind == "resume"
    alice, bruno = (party.client(token=token) for token in stopped[0][:2])
    names(bruno, "Alice", "Bruno")
    stranger = party.join("Chloé")
    party.together([alice, bruno], "oui")
    assert party.kind == "consent"
    assert alice.until(lambda state: state["me"].get("card"))["me"]["card"] == stopped[1]["card"]
    assert stranger.until(lambda state: state["view"])["me"]["name"] is None
    assert not any('"card": [' in frame for frame in stranger.frames)
