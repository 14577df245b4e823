"""Nobody sees what is not theirs, judged on the frames that the server sent."""

import json
import os

import pytest

from tests.host.fronts.web.party import NAMES


def sent(client):
    return "\n".join(client.frames)


def holds(client, text):
    return json.dumps(text, ensure_ascii=False)[1:-1] in sent(client)


def catch_up(party, clients):
    """Reads each client's frames up to the host's latest line, known by its id since the host repeats itself."""
    line = party.client("table").until(bool)["captions"][-1]["id"]
    for client in clients:
        client.until(lambda state: state["captions"] and state["captions"][-1]["id"] >= line)
        client.settled()


def test_no_page_of_le_tricheur_gets_a_role_a_list_or_an_answer_that_is_not_its_own(party):
    phones = {name: party.seat(name) for name in NAMES[:2]}  # Chloé goes to the isoloir
    # A display that shows a player's token is still only a display.
    public = [party.client("table"), party.client("table", token=phones["Alice"].token), party.client("phone")]
    party.carry_on("start")
    cards = {name: phone.until(lambda state: state["me"]["card"])["me"]["card"] for name, phone in phones.items()}
    (isoloir,) = party.room.events("secret")
    innocents = [phone for name, phone in phones.items() if cards[name][0] != "Tu es le Tricheur."]
    assert innocents
    everyone = [*public, *phones.values()]
    questions = 0

    while party.kind != "confirm":
        if party.kind != "sheets":
            party.speak((*party.turn.options, "je passe")[0])
            continue
        if key := party.turn[0].expectation.key:
            questions += 1
            catch_up(party, everyone)
            assert [client for client in (*public, *innocents) if holds(client, key.answer)] == []
            assert [client for client in public for field in ('"decoys"', '"answers":') if field in sent(client)] == []
        for sheet in party.turn:
            phones[sheet.player].reply(sheet, "je passe")
        party.next()

    catch_up(party, everyone)
    assert questions == 10
    for client in public:
        assert not any(holds(client, line) for card in cards.values() for line in card)
        assert '"card"' not in sent(client)
    for name, phone in phones.items():
        assert all(holds(phone, line) for line in cards[name])
        others = {line for card in cards.values() for line in card} - set(cards[name])
        assert len(others) >= 8
        assert not any(holds(phone, line) for line in others)
    for client in everyone:
        assert not holds(client, isoloir["text"])
        assert '"tricheur":' not in sent(client)
        assert '"role"' not in sent(client)
        assert not any(other.token in sent(client) for other in everyone if other.token != client.token)


def test_a_written_answer_reaches_no_page_and_gets_no_verdict_until_the_host_reads_it(party):
    phones = {name: party.seat(name) for name in NAMES}
    display = party.client("table")
    party.carry_on("start")
    alice, bruno, _ = party.speak("oui")
    phones["Alice"].reply(alice, alice.expectation.key.answer)
    phones["Bruno"].reply(bruno, "Tombouctou")
    for client in (display, *phones.values()):
        state = client.until(lambda state: [seat["writing"] for seat in state["seats"]] == [False, False, True])
        assert holds(client, "Tombouctou") == (client is phones["Bruno"])
        assert state["events"] == []
        assert [player["right"] for player in state["view"]["players"]] == [None] * 3
    assert not holds(display, alice.expectation.key.answer)
    right, wrong = ({**phones[name].state["me"], "name": "", "card": "", "sent": ""} for name in ("Alice", "Bruno"))
    assert right == wrong


@pytest.mark.parametrize("game", ["tricheur", "quiz"])
def test_until_the_reveal_the_display_is_sent_the_same_whoever_is_right(start, game):
    def pictures(spoken):
        party, seen = start(game), []
        phone = party.seat("Alice")
        party.carry_on("sheets")
        phone.reply(party.turn[0], "Tombouctou")
        party.next()
        while party.kind == "answer":
            state = party.client("table").until(bool)
            seen.append({field: state[field] for field in ("view", "feed", "seats", "asking")})
            party.speak(spoken(party.turn.expectation.key))
        return seen, party.client("table").until(bool)

    (right, revealed), (wrong, _) = pictures(lambda key: key.answer), pictures(lambda key: key.decoys[0])
    assert len(right) == 2
    assert right == wrong
    (turned_over,) = [event for event in revealed["feed"] if event["type"] == "answers"]
    said = ["Tombouctou", turned_over["answer"], turned_over["answer"]]
    assert [reply["text"] for reply in turned_over["replies"]] == said
    assert [player["said"] for player in revealed["view"]["players"]] == said


def test_what_is_kept_for_a_restart_holds_no_card_and_is_its_owners_alone(party, home):
    phone = party.seat("Alice")
    party.carry_on("start")
    card = phone.until(lambda state: state["me"]["card"])["me"]["card"]
    kept = home / "screens.json"
    assert phone.token in kept.read_text()
    assert not any(line in kept.read_text() for line in card)
    assert os.name != "posix" or kept.stat().st_mode & 0o077 == 0


def test_no_page_of_ousk_gets_a_contract_that_is_not_its_own(start):
    party = start("ousk", seed=4)
    phones = {name: party.seat(name) for name in NAMES}
    display = party.client("table")
    party.carry_on("move")
    party.speak("rappelle-moi mon contrat")
    catch_up(party, [display, *phones.values()])
    cards = {name: phone.state["me"]["card"] for name, phone in phones.items()}
    for name, client in {None: display, **phones}.items():
        others = {line for card in cards.values() for line in card} - set(cards.get(name, ()))
        assert len(others) >= 4
        assert not any(holds(client, line) for line in others)
        assert '"contract": {' not in sent(client)
        assert '"treasure": "' not in sent(client)  # nobody carries one yet
    assert party.room.events("secret") == []


def card_on(phone):
    return phone.until(lambda state: state["me"].get("card"))["me"]["card"]


def test_phones_keep_their_own_seats_and_secrets_as_people_come_and_go(start):
    party = start("ousk", ("Alice", "Bruno", "Chloé", "David"), seed=4)
    phones = {name: party.seat(name) for name in ("Alice", "Bruno", "David")}
    party.carry_on("move")
    cards = {name: card_on(phone) for name, phone in phones.items()}
    for sentence in ("Alice s'en va", "Sylvie remplace Bruno", "David s'appelle Denis"):
        party.speak(sentence)
        party.speak("oui")
        party.carry_on("move")
    catch_up(party, phones.values())
    assert (phones["David"].state["me"]["name"], phones["David"].state["me"]["card"]) == ("Denis", cards["David"])
    assert phones["Bruno"].state["me"]["name"] is None
    assert "Sylvie" in [secret["to"] for secret in party.room.events("secret")]  # not sent to the leaver's phone
    for name, phone in phones.items():
        shown = [state["me"].get("card") for state in map(json.loads, phone.frames) if state["type"] == "state"]
        assert all(card in (None, cards[name]) for card in shown)


def test_when_seats_move_up_no_phone_is_shown_its_neighbours_role_or_sheet(start):
    party = start("tricheur", ("Alice", "Bruno", "Chloé", "David"), seed=1)
    phones = {name: party.seat(name) for name in ("Alice", "Bruno", "Chloé", "David")}
    party.carry_on("start")
    cards = {name: card_on(phone) for name, phone in phones.items()}
    leaver = next(name for name, card in cards.items() if card[0] != "Tu es le Tricheur.")
    party.speak(f"{leaver} s'en va")
    party.speak("oui")
    sheets = party.speak("oui")
    assert [sheet.player for sheet in sheets] == [name for name in phones if name != leaver]
    for sheet in sheets:
        assert phones[sheet.player].asked(sheet)["player"] == sheet.player
    assert phones[leaver].until(lambda state: len(state["seats"]) == 3)["me"]["name"] is None
    for name, phone in phones.items():
        shown = [state["me"].get("card") for state in map(json.loads, phone.frames) if state["type"] == "state"]
        assert all(card in (None, cards[name]) for card in shown)
