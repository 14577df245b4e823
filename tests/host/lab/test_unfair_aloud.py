import pytest

from content.packs import Pack, builtin
from content.questions import Question
from host.lab import pack_check
from host.lab.unfair_aloud import unfair_aloud
from tests.sampling import sampled


@pytest.mark.parametrize(
    ("question", "warning"),
    [
        (Question("Que signifie km/h ?", "kilomètre heure"), "donne sa réponse"),
        (Question("Que veut dire Mme ?", "madame"), "donne sa réponse"),
        (Question("Comment s'écrit 80 en lettres ?", "quatre-vingts"), "donne sa réponse"),
        (Question("En quel mois tombe le 14/07 ?", "en juillet"), "donne sa réponse"),
        (Question("Quel est le rang de Louis XIV ?", "14"), "donne sa réponse"),
        (Question("Que vaut |-3| ?", "trois"), "ne sait pas dire « | »"),
        (Question("Quelle lettre manque dans ch_t ?", "le a"), "ne sait pas dire « _ »"),
        (Question("Quelle ville s'écrit 東京 ?", "Tokyo"), "« 東 » et « 京 »"),
        (Question("À quoi sert <hr> ?", "un trait"), "« <hr> »"),
        (Question("Quelle flèche monte ?", "la seconde", choices=("↓", "↑")), "« ↓ » et « ↑ »"),
        (Question("Comment s'appelle le signe « & » ?", "esperluette"), "porte sur le signe « & »"),
        (Question("Écris 54 en chiffres romains.", "LIV"), "se dit « cinquante-quatre »"),
        (Question("Écris 14 en chiffres romains.", "XIV", choices=("XIV", "XVI")), "se dit « quatorze »"),
        (Question("Trouve 10-3 de tête.", "sept"), "« 10-3 » ne sera pas dit comme une soustraction"),
        (Question("Qui est sur cette photo ?", "Molière"), "qu'il faut voir"),
    ],
)
def test_pack_check_warns_of_a_question_that_cannot_be_said_fairly(question, warning):
    assert any(warning in problem.cause for problem in pack_check.check(Pack("quiz", questions=(question,))))


@pytest.mark.parametrize(
    "question",
    [
        Question("Que vaut XIV en chiffres arabes ?", "14"),
        Question("Combien font 10-3 ?", "7"),
        Question("Combien font 21-1 ?", "20"),
        Question("Combien font 7*1 ?", "7"),
        Question("Quel est le plus grand, 3/4 ou 2/3 ?", "trois quarts"),
        Question("Qui vole un ___ vole un bœuf.", "œuf"),
        Question("Qui a écrit <i>Germinal</i> ?", "Zola"),
    ],
    ids=lambda question: question.question,
)
def test_a_question_that_is_said_fairly_gets_no_warning(question):
    assert list(unfair_aloud(question)) == []


def test_every_built_in_question_can_be_said_fairly():
    questions = sampled(list(builtin().all_questions()))
    assert [cause for question in questions for cause in unfair_aloud(question)] == []
