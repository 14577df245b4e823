"""Change only the contracts: nothing that the room hears or sees may change."""

import random
from dataclasses import replace

import pytest

from content.boards import BUILDINGS, TREASURES
from host.games.ousk import rules
from host.games.ousk.game import Ousk
from host.games.ousk.script.phases import next_step
from host.games.ousk.state import Contract, Phase
from host.script.steps import Aside, Ask, Say, Secret
from tests.host.games.ousk.bots import random_bot, sensible_bot
from tests.host.games.ousk.positions import CARDS, NAMES, at, board, position, rolled, talk, walk
from tests.sampling import sampled

GAME = Ousk()


def reshuffled(state):
    """Every building moves on by one, and so does every treasure that is still a secret."""
    hidden = [t for t in TREASURES if not any(p.treasure and p.contract.treasure == t for p in state.players)]
    treasures = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    buildings = dict(zip(BUILDINGS, BUILDINGS[1:] + BUILDINGS[:1], strict=True))
    contracts = [(treasures.get(p.contract.treasure, p.contract.treasure), p.contract.building) for p in state.players]
    players = [
        replace(player, contract=Contract(treasure, buildings[building]))
        for player, (treasure, building) in zip(state.players, contracts, strict=True)
    ]
    return replace(state, players=tuple(players))


def up_to_the_next_ask(script, reply=None):
    """What is said, and the ask that follows if there is one."""
    steps = []
    try:
        step = script.send(reply)
        while not isinstance(step, Ask):
            steps.append(step.peers if isinstance(step, Secret) else step)
            step = script.send(None)
    except StopIteration:
        return steps, None
    return steps, step


def public_face(state):
    """The prompt, every phrase understood, and what each refusal and each question about the board would say."""
    said, ask = up_to_the_next_ask(next_step(state))
    if ask is None:
        return said, GAME.view(state)
    options = (*ask.options, *GAME.standing(state, ask.seat))
    phrases = [(option.phrases, option.listed) for option in options]
    asides = [up_to_the_next_ask(o.meaning.script())[0] if isinstance(o.meaning, Aside) else None for o in options]
    told = [list(script(state)) for script in (GAME.scores, GAME.recap)]
    return said, ask.prompt, ask.help, phrases, asides, told, GAME.view(state)


@pytest.mark.parametrize(
    ("seed", "name", "bot"),
    sampled([(1, "classique", sensible_bot), (5, "classique", random_bot), (2, "grand", sensible_bot)]),
)
def test_no_prompt_menu_refusal_answer_or_view_depends_on_a_contract(seed, name, bot):
    state, chance = replace(rules.new_game(board(name), NAMES, seed, CARDS), easy_stops=seed == 1), random.Random(seed)
    phases = set()
    while state.phase is not Phase.OVER:
        if state.phase not in (Phase.QUESTION, Phase.VERDICT, Phase.PIERRES) or chance.random() < 0.2:
            assert public_face(reshuffled(state)) == public_face(state)
            phases.add(state.phase)
        state, _ = rules.apply(state, bot(state, chance))
    assert {Phase.CONTRACTS, Phase.MOVE, Phase.TRAIN, Phase.PUSH, Phase.PIERRES} <= phases


@pytest.mark.parametrize(
    ("state", "lines"),
    [
        (rolled(position(at("Coffre", treasure=True)), 2), ["je sors", "vers la sortie"]),
        (rolled(position("Aigle 2"), 2), ["où est mon trésor ?", "le coffre", "vers le livre", "gêne Bruno", "oui"]),
        (walk(position(at("Clé Nord", cle=True)), 1), ["mon bâtiment", "j'embarque", "vers mon objectif", "non"]),
        (walk(position(at("Clé Nord", treasure=True)), 1), ["mon bâtiment", "non", "vers mon objectif", "non"]),
        (walk(position(at("Clé Nord", treasure=True, pv=4)), 1), ["mon bâtiment", "oui"]),
        (walk(position("Clé Nord"), 1), ["oui"]),
        (walk(position("Parchemin", "Bison 3"), 3, "Bison 3"), ["le pire pour lui"]),
    ],
)
def test_the_same_words_get_the_same_replies_whatever_the_contracts(state, lines):
    other = reshuffled(state)
    assert talk(state, *lines).log == talk(other, *lines).log == talk(reshuffled(other), *lines).log


def test_the_reminder_goes_to_its_owner_alone_and_is_padded_to_every_possible_contract():
    table = talk(rolled(position("Aigle 2"), 2), "rappelle-moi mon contrat", "répète", "le contrat de Bruno")
    assert [(s["to"], s["treasure"], s["building"]) for s in table.events("secret")] == [
        ("Alice", "le Coffre", "le Musée"),
        ("Bruno", "le Livre", "la Banque"),
    ]
    assert "Musée" not in table.said
    secret = next(next_step(rules.new_game(board("classique"), NAMES, 1)))
    assert (len(secret.peers), secret.card in secret.peers, type(secret.card.lines[0])) == (16, True, Say)


def test_when_the_whole_table_is_being_asked_the_host_asks_whose_contract():
    state = walk(position("Dé Nord", at("Musée", cards=["peage"])), 1)
    assert [secret["to"] for secret in talk(state, "rappelle-moi mon contrat", "Chloé").events("secret")] == ["Chloé"]
