"""Sentences that no phrasing lists, read at the real prompts."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from grammar.expectation import Outcome
from grammar.learnt.examples import written_examples
from grammar.learnt.mentions import find_mentions
from grammar.learnt.network import network
from grammar.phrasings import templates
from grammar.reading.names import NameChanges
from grammar.reading.reader import read, read_exactly
from grammar.sounds.words import split
from host.hearing.claims import SPOKEN
from host.lab.talk.examples import TAUGHT_ONLY
from host.lab.talk.scenes import expectation_at
from host.lab.talk.score import result_of

PANDA = "Que mange le panda ?"


def verdict(said, answer, question=PANDA):
    return read(said, expectation_at("answer", question, answer)).outcome


@pytest.mark.parametrize(
    ("scene", "said", "means"),
    [
        ("game", "on va jouer au Tricheur", "le Tricheur"),
        ("deck", "tu peux parler moins vite ?", "moins vite"),
        ("memory", "dix c'est ben trop, un peu à la fois", "par blocs"),
        ("deck", "un mélange", "classiques"),
        ("vote", "Chloé est honnête, mais David me paraît bien louche", "David"),
        ("vote", "c'est sûrement pas David, mon suspect c'est Bruneau", "Bruno"),
        ("objection", "t'as mal compris, il a dit cousu", "objection"),
        ("end of turn", "je veux bloquer Bruno", "gêne Bruno"),
        ("card", "moi ! je la joue !", "Panne"),
        ("marche", "je voudrais te revendre deux roches", "je vends deux pierres"),
        ("push", "fais-la donc reculer de deux cases s'il te plaît", "en arrière de 2"),
        ("confirm players", "c'est correct", "oui"),
    ],
)
def test_a_free_sentence_means_what_its_plain_phrase_does(scene, said, means):
    expectation = expectation_at(scene)
    reading = read(said, expectation)
    assert (reading.outcome, reading.meaning) == (Outcome.CHOSEN, read_exactly(means, expectation).meaning)


@pytest.mark.parametrize(
    "said", ["David, enlève tes pieds de la table", "Bruno, tu me sers un verre ?", "c'est Chloé qui a fait le gâteau"]
)
def test_talk_that_names_a_player_casts_no_vote(said):
    assert not read(said, expectation_at("vote")).is_for_host


@pytest.mark.parametrize(
    "said", ["il mange du {}", "je crois qu'il se nourrit de {}", "ben le panda, ça bouffe du {} toute la journée"]
)
def test_an_answer_is_found_inside_a_sentence_right_or_wrong_alike(said):
    assert [verdict(said.format(food), "le bambou") for food in ("bambou", "poisson")] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("said", "answer", "question"),
    [
        ("il mange de la pomme de terre", "la pomme", "Que mange le hérisson ?"),
        ("c'est madame Hugo qui l'a écrit", "Victor Hugo", "Qui a écrit Les Misérables ?"),
        ("je pense qu'il pèse quatre grammes", "quatre kilos", "Combien pèse un chat ?"),
        ("elle en a plus de huit", "8", "Combien de pattes a une araignée ?"),
        ("elle se trouve près de Paris", "Paris", "Où se trouve la tour Eiffel ?"),
        ("le Colisée n'est pas à Rome", "Rome", "Dans quelle ville se trouve le Colisée ?"),
        ("on le fait jamais avec des pommes", "la pomme", "Quel fruit sert à faire le cidre ?"),
        ("il mange pas de bambou", "le bambou", PANDA),
    ],
)
def test_no_answer_is_paid_by_cutting_its_sentence_short(said, answer, question):
    assert verdict(said, answer, question) != "right"


@pytest.mark.parametrize(
    ("said", "answer", "question"),
    [
        ("Avec le cacao, on fait du chocolat.", "le chocolat", "Quelle friandise tire-t-on de la fève de cacao ?"),
        ("On les emprunte à la bibliothèque.", "la bibliothèque", "Dans quel lieu emprunte-t-on des livres ?"),
        ("On change de chaîne avec la télécommande.", "la télécommande", "Quel boîtier sert à changer de chaîne ?"),
        ("Elles libèrent de l'oxygène.", "l'oxygène", "Quel gaz les plantes vertes libèrent-elles à la lumière ?"),
        ("Les plantes rejettent de l'oxygène.", "l'oxygène", "Quel gaz les plantes libèrent-elles à la lumière ?"),
    ],
)
def test_the_questions_own_words_are_a_clue_and_never_part_of_the_answer(said, answer, question):
    assert verdict(said, answer, question) == "right"


@pytest.mark.parametrize(
    ("said", "outcome"),
    [("Ma sœur est partie en Bretagne", Outcome.NONE), ("Si je me souviens bien c'est Quito", Outcome.WRONG)],
)
def test_a_sentence_with_nothing_of_the_card_costs_a_turn_only_if_it_is_surely_an_answer(said, outcome):
    assert read(said, expectation_at("answer", "Quelle est la capitale du Pérou ?", "Lima"), SPOKEN).outcome is outcome


def test_two_answers_in_a_sentence_are_still_two():
    assert verdict("il mange soit du bambou soit des feuilles", "le bambou") == "several"


@pytest.mark.parametrize(
    ("scene", "said", "meaning"),
    [
        ("first name", "moi c'est Gaétan, je suis aveugle", ("Gaétan",)),
        ("more names", "vous avez oublié ma tante Ginette", ("Ginette",)),
        ("more names", "enlève Bruno", NameChanges(removed=("Bruno",))),
        ("confirm players", "non, pas Chloé, Cléo", NameChanges(("Cléo",), ("Chloé",))),
    ],
)
def test_names_are_picked_out_of_a_sentence(scene, said, meaning):
    assert read(said, expectation_at(scene)).meaning == meaning


def test_every_example_has_a_real_intent_and_is_known_to_the_networks():
    intents = {example.intent for example in written_examples()}
    assert all(templates(intent) for intent in intents - TAUGHT_ONLY)
    assert intents <= set(network("meaning").labels), "run python -m host.lab.talk.fit"


def test_no_case_of_the_shared_benchmark_was_copied_into_the_examples(shared):
    """Two writers often think of the same few words, so only long sentences are a sign of copying."""

    def words(text):
        return tuple(re.findall(r"\w+", text.lower()))

    lines = (shared / "talk" / "cases.jsonl").read_text(encoding="utf-8").splitlines()
    cases = {words(json.loads(line)["said"]) for line in lines}
    assert not {text for example in written_examples() if len(text := words(example.text)) > 10} & cases


def test_the_development_cases_are_understood():
    results = Counter()
    for line in (Path(__file__).parents[2] / "benchmarks/talk/development-2.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        expectation = expectation_at(case["scene"], case.get("question", ""), case.get("answer", ""))
        wanted = case["means"] and read_exactly(case["means"], expectation)
        results[result_of(read(case["said"], expectation), wanted, expectation.key is not None)] += 1
    assert results.total() == 600
    assert results["asked again"] <= 20 and results["wrong action"] <= 6 and results["acted on"] <= 3


@pytest.mark.parametrize(
    ("scene", "heard", "means"),
    [("vote", "je suis sûr que Brunoa triché", "Bruno"), ("vote", "mon suspect c'est évidemandavid", "David")],
)
def test_a_name_that_a_recogniser_ran_into_its_neighbour_is_still_found(scene, heard, means):
    expectation = expectation_at(scene)
    assert read(heard, expectation, SPOKEN).meaning == read_exactly(means, expectation).meaning


@pytest.mark.parametrize("word", ["Brunoa", "davidien"])
def test_only_speech_is_searched_for_names_inside_words(word):
    options = expectation_at("vote").options
    assert find_mentions(split(word), options, spoken=True) and not find_mentions(split(word), options)


def test_a_french_word_that_holds_a_name_is_no_mention():
    assert not find_mentions(split("quelle malice"), expectation_at("vote").options, spoken=True)


def test_a_spoken_contrast_that_sounds_like_a_correction_leaves_both_choices_standing():
    vote = expectation_at("vote")
    assert read("Chloé et non David", vote, SPOKEN).outcome is Outcome.SEVERAL
    for clear in (read("Chloé et non David", vote), read("Chloé et non pas David", vote, SPOKEN)):
        assert (clear.outcome, clear.phrase) == (Outcome.CHOSEN, "Chloé")
