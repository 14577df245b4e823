"""Seeded games on the bare rules, and what must hold all through each. Only a long run plays them all."""

import random
from collections import Counter

import pytest
from pydantic import TypeAdapter

from content.boards import Kind
from host.games.ousk import rules
from host.games.ousk.game import Ousk
from host.games.ousk.state import Phase, State, Tokens
from tests.host.games.ousk.bots import random_bot, sensible_bot
from tests.host.games.ousk.positions import CARDS, NAMES, board, read_email
from tests.sampling import sampled

MOST_ROUNDS = {random_bot: 400, sensible_bot: 80}
SHARING = (Phase.CARDS, Phase.PARAPLUIE, Phase.PUSH)


def states(name, bot, seed):
    state, chance = rules.new_game(board(name), NAMES[: 2 + seed % 3], seed, CARDS), random.Random(seed)
    yield state
    while state.phase is not Phase.OVER:
        state, _ = rules.apply(state, bot(state, chance))  # raises if the bot found nothing legal
        yield state


def tokens(state):
    pv, pierres, cards = state.treasury.pv, state.treasury.pierres + len(state.pierres), len(state.emails)
    assert min(pv, state.treasury.pierres) >= 0
    for player in state.players:
        assert player.pv >= 0 and player.pierres >= 0
        pv, pierres, cards = pv + player.pv, pierres + player.pierres, cards + len(player.cards)
    return pv, pierres, cards


def cut_off(state):
    """By a search of its own, not the rules'."""
    layout = state.board
    pawns = [player.square for player in state.players if player.pv and layout.on_damier(player.square)]
    needed = {*layout.all(Kind.TRESOR), *layout.all(Kind.SEUIL), *pawns}
    reached, edge = set(), {min(needed)}
    while edge:
        reached |= edge
        edge = {other for cell in edge for other in layout.neighbours[cell]} - reached - set(state.pierres)
    return needed - reached


@pytest.mark.parametrize("one_in", [10, pytest.param(1, marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("name", "bot", "games"),
    [
        ("classique", sensible_bot, 1200),
        ("classique", random_bot, 400),
        ("grand", sensible_bot, 300),
        ("grand", random_bot, 100),
    ],
)
def test_every_game_ends_with_its_tokens_conserved_and_nobody_cut_off(name, bot, games, one_in):
    seeds, endings = range(0, games, one_in), Counter()
    if bot is sensible_bot:  # a random one needs all its games to fulfil a contract once
        seeds = sampled(seeds)
    for seed in seeds:
        game = states(name, bot, seed)
        before = next(game)
        stock = tokens(before)
        for state in game:
            assert tokens(state) == stock, seed
            assert state.round <= MOST_ROUNDS[bot], seed
            if state.pierres != before.pierres:
                assert not cut_off(state), seed
            if state.players is not before.players and state.phase not in (*SHARING, Phase.OVER):
                squares = [player.square for player in state.players if player.pv]
                assert len({*squares, *state.pierres}) == len(squares) + len(state.pierres), seed
            before = state
        assert not cut_off(before), seed
        endings["contract" if len(before.living) > 1 or before.player.treasure else "last standing"] += 1
    assert endings["contract"] > (0.8 * len(seeds) if bot is sensible_bot else 0)


def test_a_state_comes_back_from_json_unchanged_in_every_phase():
    adapter, left = TypeAdapter(State), Counter(dict.fromkeys(Phase, 3))
    shortage = read_email(card="carriere", treasury=Tokens(0, 0))
    games = (state for seed in range(40) for state in states(("classique", "grand")[seed % 2], random_bot, seed))
    for state in (shortage, shortage, shortage, *games):
        if left[state.phase] > 0 and (state.round > 2 or state.round == 0 or state is shortage):
            left[state.phase] -= 1
            copy = adapter.validate_json(adapter.dump_json(state))
            assert copy == state
            for action in rules.legal_actions(state):
                assert rules.apply(copy, action) == rules.apply(state, action)
    assert not +left


def test_only_the_questions_asked_count_as_seen():
    *_, last = states("classique", sensible_bot, 3)
    seen = list(Ousk().seen(last))
    assert len(set(seen)) == len(last.asked) > 0
    assert seen[-1] == last.question
