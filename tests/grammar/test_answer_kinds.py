"""Answers read by their kind: a person, a quantity, a date, a list, a title, true or false."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.expectation import AnswerKey
from grammar.reading.reader import Leniency, read
from host.lab.judge import at_a_question, verdict_of
from tests.sampling import ONE_IN

VERDICTS = {"+": "right", "-": "wrong", "?": "unsure", "0": "none"}
LINES = Path(__file__).with_name("answers_by_kind.txt").read_text(encoding="utf-8").splitlines()
CARDS = [line.split(" | ") for line in LINES if line and not line.startswith("#")]
SPOKEN = Leniency(spoken=True)


def key_of(card):
    forms, _, question = card.partition(" @")
    answer, *also = forms.split("; ")
    return AnswerKey(answer, tuple(also), question=question)


def verdict(text, key, *leniency):
    return verdict_of(read(text, at_a_question(key), *leniency))


def missed(path):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert cases
    for case in cases:
        also, decoys = (tuple(case.get(field, ())) for field in ("also", "decoys"))
        given = verdict(case["text"], AnswerKey(case["answer"], also, decoys, question=case.get("question", "")))
        if given not in case["verdicts"]:
            yield case["text"], given


@pytest.mark.parametrize("row", CARDS, ids=[row[0] for row in CARDS])
def test_each_reply_gets_its_verdict(row):
    card, *replies = row
    verdicts = {reply: verdict(reply[1:], key_of(card)) for reply in replies}
    assert {reply: given for reply, given in verdicts.items() if given != VERDICTS[reply[0]]} == {}


def test_words_from_a_recogniser_are_paid_exactly_when_typed_ones_are():
    for card, *replies in CARDS:
        paid = [reply for reply in replies if verdict(reply[1:], key_of(card), SPOKEN) == "right"]
        assert paid == [reply for reply in replies if reply[0] == "+"]


def test_a_doubt_or_a_second_try_comes_alike_for_the_answer_and_for_a_decoy():
    for card, *replies in CARDS:
        key = key_of(card)
        other = {"Vrai": "Faux", "Non": "Oui"}.get(key.answer, "Tombouctou")
        as_answer = replace(key, also=(), decoys=(other,))
        as_decoy = replace(key, also=(), answer=other, decoys=(key.answer,))
        for reply in replies:
            one, two = (read(reply[1:], at_a_question(each)) for each in (as_answer, as_decoy))
            assert one.phrase == two.phrase, reply
            assert one.outcome == two.outcome or {one.outcome, two.outcome} == {"right", "wrong"}, reply


def test_a_surname_that_two_candidates_share_is_in_doubt():
    key = AnswerKey("Marie Curie", decoys=("Pierre Curie",))
    assert [verdict(text, key) for text in ("Curie", "madame Curie", "monsieur Curie")] == ["unsure", "right", "wrong"]


def test_a_scythe_is_not_a_no():
    assert verdict("non", AnswerKey("faux", decoys=("râteau", "pelle"))) != "right"


def test_the_shared_fair_answers_get_an_acceptable_verdict(shared):
    assert list(missed(shared / "hearing" / "fair.jsonl")) == []


def test_the_development_answers_get_an_acceptable_verdict():
    assert list(missed(Path(__file__).parents[2] / "benchmarks" / "verdicts" / "development.jsonl")) == []


WORDS = "0 un 2 19e 1789 1,5 et demi moins le de sur / - , : heures km kg par mai avant J.-C. M. roi Victor Hugo A oui"
PHRASES = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=5).map(" ".join)


@settings(max_examples=400 // ONE_IN, deadline=None, derandomize=True)
@given(PHRASES, PHRASES, st.sampled_from(["", "Combien de", "Quel", "Qui ?", "Quel roman ?", "En quelle année ?"]))
def test_no_jumble_of_the_rules_own_words_raises(text, answer, question):
    assert verdict(text, AnswerKey(answer, question=question)) in VERDICTS.values()


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Hugo", "Victor Hugo"),
        ("4 kg", "4000 g"),
        ("mai 1453", "1453"),
        ("vert et bleu", "bleu et vert"),
        ("faux", "Non"),
    ],
)
def test_no_rule_takes_a_hedge_for_a_part_of_the_answer(text, answer):
    hedges = "bien sûr|je crois|à mon avis|par hasard|d'abord|c'est sûr|sans doute|peut-être|hein|là|de mémoire|OK|hé"
    replies = [reply for hedge in hedges.split("|") for reply in (f"{text} {hedge}", f"{hedge}, {text}")]
    assert [reply for reply in replies if verdict(reply, AnswerKey(answer)) != "right"] == []


def test_the_table_of_the_manual_is_true():
    page = (Path(__file__).parents[2] / "docs" / "answers.md").read_text(encoding="utf-8")
    rows = [[cell.strip() for cell in line.split("|")[2:-1]] for line in page.splitlines() if line.count("|") == 6]
    assert len(rows) > 10
    for answer, *columns in rows[2:]:
        for due, replies in zip(("right", "unsure", "wrong"), columns, strict=True):
            for reply in filter(None, replies.split("; ")):
                assert verdict(reply, AnswerKey(answer)) == due, (answer, reply)
