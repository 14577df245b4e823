import random
from collections import Counter
from itertools import groupby

import pytest

from host.games.tricheur import rules
from host.games.tricheur.actions import CommitVotes, Object, Proceed, Respond, Rule, Vote
from host.games.tricheur.game import Tricheur
from host.games.tricheur.payout import settle
from host.games.tricheur.secret_cards import secret_card
from host.games.tricheur.state import Phase, Style
from host.script.answering import GivenAnswer
from host.script.game import state_from_data, state_to_data
from tests.host.games.tricheur.games import CARD, advance, after, start
from tests.sampling import sampled

MEMORIES = ("at_once", "in_blocks", "refresher")


def states_of(state, choose):
    for _ in range(2000):
        yield state
        if state.phase is Phase.PAYOUT:
            return
        state, _ = rules.apply(state, choose(rules.legal_actions(state)))
    raise AssertionError("the game does not end")


def landmarks(state, *phases):
    seen = ((s.phase.value, s.number) for s in states_of(state, lambda actions: actions[0]) if s.phase in phases)
    return [key for key, _ in groupby(seen)]


@pytest.mark.parametrize("seeds", [range(200), pytest.param(range(200, 2000), marks=pytest.mark.long)])
def test_every_random_game_ends_and_its_money_adds_up(seeds):
    for seed in sampled(seeds):
        rng = random.Random(seed)
        style = Style(memory=rng.choice(MEMORIES))
        *_, end = states_of(start(rng.randint(3, 8), seed, style), rng.choice)
        payout = settle(end.earnings, end.tricheur, end.votes)
        accusations = Counter(vote for vote in end.votes if vote not in (None, end.tricheur))
        fooled = len(end.players) - 1 - end.votes.count(end.tricheur)
        bonuses = 200 * fooled * (end.tricheur in end.votes)
        bonuses += sum(200 * n + 500 * (n == len(end.players) - 1) for n in accusations.values() if n >= 3)
        assert len(end.paid) == 10
        assert sum(payout.totals) + payout.discarded == sum(end.earnings) + bonuses, seed
        assert min(payout.totals) >= 0
        assert 0 <= payout.discarded < len(end.players)


def test_every_state_survives_being_saved():
    game = Tricheur()
    for state in states_of(start(5, style=Style(memory="in_blocks")), random.Random(3).choice):
        assert state_from_data(game, state_to_data(game, state)) == state


def test_every_seat_is_the_tricheur_about_as_often():
    counts = Counter(start(4, seed).tricheur for seed in range(800))
    assert len(counts) == 4
    assert min(counts.values()) > 160


def test_only_the_tricheur_gets_the_ten_answers_and_nobody_the_test_answers():
    state = start(tricheur=2)
    answers = [question.answer for question in CARD.questions]
    lists = [secret_card(state, seat).fields["answers"] for seat in state.seats]
    assert lists[2] == answers
    for filler in (lists[0], lists[1], lists[3]):
        assert len(filler) == 10
        assert not set(filler) & set(answers)
    assert lists[0] != lists[1]
    assert not any(test.answer in told for test in CARD.tests for told in lists)


@pytest.mark.parametrize(
    ("memory", "visits"),
    [("at_once", {1: 10}), ("in_blocks", {1: 4, 5: 4, 9: 2}), ("refresher", {1: 10, 5: 6})],
)
def test_the_answers_are_confided_as_the_table_chose(memory, visits):
    states = states_of(start(style=Style(memory=memory)), lambda actions: actions[0])
    told = {s.number: secret_card(s, s.tricheur).fields["answers"] for s in states if s.phase is Phase.DEAL}
    assert told == {n: [q.answer for q in CARD.questions[n - 1 : n - 1 + count]] for n, count in visits.items()}


def test_every_right_answer_earns_the_full_amount():
    end = advance(start(), Phase.PAYOUT, right=lambda s: s.turn < 2 or (s.turn == 2 and s.number == 7))
    assert end.earnings == (3000, 3000, 400, 0)


def test_tests_follow_2_5_and_7_and_votes_follow_4_and_8():
    order = landmarks(start(), Phase.TEST, Phase.VOTE, Phase.FINAL_VOTE)
    assert order == [("test", 2), ("vote", 4), ("test", 5), ("test", 7), ("vote", 8), ("final_vote", 10)]


def test_the_first_speaker_moves_one_seat_a_question():
    first = [advance(start(), Phase.ANSWER, number).turn for number in range(1, 6)]
    assert first == [(first[0] + step) % 4 for step in range(5)]
    assert len({advance(start(seed=seed), Phase.ANSWER).turn for seed in range(30)}) == 4


def test_doubt_is_asked_again_then_goes_to_the_table():
    state = advance(start(3), Phase.ANSWER)
    first, second, _ = state.queue
    state = after(state, *(Respond(GivenAnswer(verdict)) for verdict in ("unsure", "unsure", "wrong")))
    assert (state.phase, state.queue) == (Phase.RECHECK, (first, second))
    state = after(state, Respond(GivenAnswer("right")), Respond(GivenAnswer("unsure")), Proceed())
    assert (state.phase, state.queue) == (Phase.RULING, (second,))
    assert after(state, Rule(True)).earnings[second] == 100


def test_an_answer_is_contested_once_and_only_before_the_game_moves_on():
    state = after(advance(start(), Phase.OBJECTION), Object(1), Rule(False))
    assert state.earnings == (100, 0, 100, 100)
    for moment, action in ((state, Object(1)), (after(state, Proceed()), Object(2))):
        with pytest.raises(rules.IllegalAction):
            rules.apply(moment, action)


def test_the_test_goes_to_someone_who_was_right_untested_first():
    for seed in range(20):
        tests = advance(start(seed=seed), Phase.ACCUSE, right=lambda s: s.turn != 0).tests
        assert sorted(test.seat for test in tests) == [1, 2, 3]


def test_no_right_answer_skips_the_test_and_a_lone_one_is_tested_again():
    tests = advance(start(), Phase.ACCUSE, right=lambda s: s.turn == 3 and s.number != 5).tests
    assert [(test.number, test.seat) for test in tests] == [(2, 3), (7, 3)]


def test_a_test_moves_no_money():
    state = advance(start(), Phase.TEST)
    assert {after(state, action).earnings for action in rules.legal_actions(state)} == {state.earnings}


def test_nobody_votes_for_themselves():
    state = advance(start(), Phase.VOTE)
    with pytest.raises(rules.IllegalAction):
        rules.apply(state, Vote(state.turn))
    with pytest.raises(rules.IllegalAction):
        rules.apply(advance(state, Phase.ACCUSE), CommitVotes(((1, 1),)))


def suspects(votes, seed=1):
    state = advance(start(len(votes), seed), Phase.VOTE)
    state = after(state, *(Vote(votes[seat]) for seat in state.queue))
    return state.queue if state.phase is Phase.SUMMON else ()


@pytest.mark.parametrize(
    ("votes", "expected"),
    [((1, 0, 1, 1), (1,)), ((3, 3, 1, 1), (1, 3)), ((4, 4, 4, 2, 2, 0), (4, 2)), ((None, None, None), ())],
)
def test_two_votes_give_an_interrogatoire_most_votes_first(votes, expected):
    assert suspects(votes) == expected


def test_single_votes_are_settled_by_lot_among_those_named():
    assert {suspects((1, 2, 0, None), seed) for seed in range(30)} == {(0,), (1,), (2,)}
