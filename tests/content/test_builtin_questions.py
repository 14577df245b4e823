"""Every built-in question. A failure lists all its offenders, each with its card."""

import hashlib
import re
from collections import Counter, defaultdict
from itertools import combinations, permutations

from rapidfuzz.fuzz import token_sort_ratio

from content.packs import builtin
from content.packs.text import fold
from content.questions import respell
from content.spoilers import gives_away
from content.stock import question_id
from host.lab import pack_check
from tests.sampling import sampled

LONGEST_ANECDOTE = 22  # words
PACK = builtin()
CARDS = [(card.id, card.questions + card.tests) for card in PACK.tricheur]
CARDS += [(card.id, card.questions) for card in PACK.ousk]
QUESTIONS = [(card, question) for card, questions in CARDS for question in questions]
QUESTIONS += [(PACK.locations[question].file, question) for question in PACK.reserve]


def assert_none(offenders):
    offenders = list(offenders)
    assert not offenders, f"{len(offenders)} to mend:\n" + "\n".join(offenders)


def faults(find, questions=QUESTIONS):
    return (f"{card} « {question.question} »: {fault}" for card, question in questions for fault in find(question))


def verdict_faults(find):
    """For the checks that have several replies to each question judged, which is slow."""
    return faults(find, sampled(QUESTIONS))


def unless(holds, fault):
    return faults(lambda question: [] if holds(question) else [fault])


def test_the_files_load_without_a_problem():
    assert_none(map(str, PACK.problems))


def test_there_are_forty_cards_ten_junior_cards_and_sixty_for_ousk():
    assert Counter(card.junior for card in PACK.tricheur) == {False: 40, True: 10}
    assert len(PACK.ousk) == 60
    assert len(QUESTIONS) == 50 * 13 + 60 * 6 + len(PACK.reserve)


def test_each_card_has_its_own_id():
    assert_none(card for card, count in Counter(card for card, _ in CARDS).items() if count > 1)


def test_each_region_has_cards_in_both_games():
    for cards in (PACK.tricheur, PACK.ousk):
        assert {card.region for card in cards} == {None, "quebec", "france"}


def test_the_last_question_of_an_ousk_card_is_the_childs():
    assert_none(card.id for card in PACK.ousk if card.questions[-1].kind != "child")


def test_each_answer_that_the_tricheur_must_remember_has_a_label():
    assert_none(f"{card.id} « {q.question} »" for card in PACK.tricheur for q in card.questions if not q.label)
    assert_none(question.question for question in PACK.reserve if not question.label)


def test_le_tricheur_has_spelling_questions():
    assert sum(question.kind == "spelling" for card in PACK.tricheur for question in card.questions) >= 5


def test_a_spelling_question_hides_its_letters_on_a_screen_and_is_spoken_whole():
    for question in (question for question in PACK.all_questions() if question.kind == "spelling"):
        assert "…" in question.question
        assert "…" not in respell(question.question, question.pronounce)


def test_every_question_has_three_decoys():
    assert_none(unless(lambda question: len(question.decoys) >= 3, "fewer than three decoys"))


def test_a_question_that_reads_out_choices_has_its_answer_among_them():
    assert_none(unless(lambda q: not q.choices or {q.answer, *q.also} & set(q.choices), "answer not in choices"))


def test_every_pronunciation_is_of_a_name_that_is_said():
    def unused(question):
        forms = (question.answer, *question.also, *question.decoys, *question.choices)
        said = " | ".join((question.question, *forms, question.anecdote))
        return [f"{name} is never said" for name in question.pronounce if respell(said, {name: "*"}) == said]

    assert_none(faults(unused))


def test_no_question_is_asked_twice_even_in_other_words():
    by_answer, by_words = defaultdict(list), defaultdict(list)
    for card, question in QUESTIONS:
        by_answer[fold(question.answer)].append((card, question))
        by_words[fold(question.question), question.choices].append((card, question))
    assert_none(
        f"{card} « {one.question} » and {other_card} « {other.question} »"
        for group in (*by_answer.values(), *by_words.values())
        for (card, one), (other_card, other) in combinations(group, 2)
        if token_sort_ratio(fold(one.question), fold(other.question)) >= (97 if one.kind == "spelling" else 85)
    )


def test_no_question_gives_its_answer_away():
    assert_none(faults(pack_check.given_away))


def test_accepted_forms_are_judged_right_and_decoys_wrong_and_none_sound_the_same():
    assert_none(verdict_faults(pack_check.misjudged))


def test_the_cards_keep_the_questions_and_the_order_that_histories_and_seeds_rely_on():
    identities = "".join(question_id(question) for _, questions in CARDS for question in questions)
    assert hashlib.sha256(identities.encode()).hexdigest()[:16] == "742b2b135baf8877"


def test_each_question_of_the_reserve_has_a_theme_and_a_level():
    assert_none(question.question for question in PACK.reserve if not (question.themes and question.level))


def test_each_question_of_a_game_of_ten_has_a_short_anecdote_of_its_own():
    told = [question for card in PACK.tricheur for question in card.questions] + list(PACK.reserve)
    assert_none(q.question for q in told if not 4 <= len(re.findall(r"\w\S*", q.anecdote)) <= LONGEST_ANECDOTE)
    assert_none(anecdote for anecdote, count in Counter(q.anecdote for q in told).items() if count > 1)


def test_each_anecdote_is_one_sentence():
    outside_quotes = (re.sub("«.*?»", "", question.anecdote) for _, question in QUESTIONS)
    assert_none(anecdote for anecdote in outside_quotes if re.search(r"[.!?…] +\w", anecdote))


def test_no_anecdote_answers_another_question_of_its_card():
    assert_none(
        f"{card} « {question.anecdote} »: {other.answer}"
        for card, questions in CARDS
        for question, other in permutations(questions, 2)
        if gives_away(question.anecdote, other)
    )
