import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.expectation import AnswerKey, Expectation, Outcome
from grammar.phrasings import option
from grammar.reading.reader import Leniency, read
from tests.sampling import ONE_IN

STANDING = tuple(
    option(name, f"common.{name}", standing=True)
    for name in ("repeat", "help", "rules", "pause", "scores", "whose_turn", "spell", "quit", "undo", "not_me")
)
OPTIONS = (option("pass", "common.pass"), option("same", "common.same_answer", name=("Alice", "Bruno")), *STANDING)
HEARD = Leniency(accept=0.8, doubt=0.6, margin=0.1, spoken=True)


def reading(text, answer, *decoys, leniency=None, **key):
    return read(text, Expectation(OPTIONS, AnswerKey(answer, decoys=decoys, **key)), leniency or Leniency())


def outcome(*args, **kwargs):
    return reading(*args, **kwargs).outcome


def rows(table):
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


CITIES = """
Sydney… non, Canberra | Canberra
sydney non canberra | Canberra
Sydney, enfin, plutôt Canberra | Canberra
Sydney ou plutôt Canberra | Canberra
Canberra… ah non, Sydney | Sydney
Perth, pardon, Canberra | Canberra
Pas Sydney, Canberra | Canberra
pas sydney canberra | Canberra
Canberra, pas Sydney | Canberra
Canberra et non Sydney | Canberra
Canberra plutôt que Sydney | Canberra
C'est pas Sydney, c'est Canberra | Canberra
c'est pas perth c'est canberra | Canberra
Canberra, non ? | Canberra
Ce serait pas Canberra ? | Canberra
C'est-tu Canberra ? | Canberra
C'est pas Canberra ? | Canberra
Je sais pas, Canberra peut-être | Canberra
je sais pas canberra peut-être | Canberra
Aucune idée… Canberra ? | Canberra
J'hésite entre Sydney et Canberra… allez, Canberra | Canberra
Sydney ou Canberra… je dirais Canberra | Canberra
Alice dit Sydney, mais moi je dis Canberra | Canberra
m'as dire Canberra | Canberra
au pif, Canberra | Canberra
ça doit être Canberra | Canberra
j'ai dit Canberra | Canberra
j'ai écrit Canberra | Canberra
euh ben là, tsé, Canberra, tabarnak | Canberra
putain euh Canberra je crois | Canberra
Canberra là je pense | Canberra
Sydney, c'est pas ça, Canberra | Canberra
c'est pas, euh, Canberra | none
pas sur Canberra | none
Can… Canberra | Canberra
j'pense que c'est Canberra | Canberra
Canberra parce que Sydney c'est trop facile | Canberra
c'est pas Canberra par hasard ? | Canberra
Canberra ? Non. | none
Canberra, d'abord. | Canberra
Canberra, Canberra ! | Canberra
canberra canberra | Canberra
Canberra, hein ? | Canberra
Attends… Canberra | Canberra
oui, Canberra | Canberra
à Canberra | Canberra
la ville de Canberra | Canberra
la capitale c'est Canberra | Canberra
la capitale de l'Australie est Canberra | Canberra
Canberra, j'y suis allée | Canberra
Canberra ou quelque chose comme ça | Canberra
Canberra, enfin, je sais pas | Canberra
comme Alice, Canberra | Canberra
Animateur, Canberra | Canberra
ha ha ha, Canberra | Canberra
Canberra (rires) | Canberra
C'est pas Canberra | none
Tout sauf Canberra | none
ni Sydney ni Canberra | none
pas Sydney ou Canberra | none
je pense pas que ce soit Canberra | none
Canberra… ah non | none
Canberra, sûrement pas | none
Canberra, c'est pas ça | none
Canberra n'est pas la capitale | none
Alice a dit Canberra | none
il a dit Canberra | none
mon frère est parti à Canberra l'été dernier avec sa copine | none
tu savais que c'est Canberra | none
hier soir on parlait de tout ça avec mon frère et sa copine au restaurant, Canberra, tu te rends compte | none
passe-moi les chips | none
ferme la porte | none
hahaha | none
euh | none
[Musique] | none
? | none
Sydney ou Canberra | several
Sydney, Canberra | several
sydney canberra | several
Sydney et Canberra | several
soit Sydney soit Canberra | several
Perth ou Canberra | several
Canberra ou Perth | several
Canberra ou peut-être Perth | several
Perth, Canberra | several
Perth ou Darwin | several
J'hésite entre Sydney et Canberra | several
je dirais Sydney ou je dirais Canberra | several
Perth | wrong
euh, je dirais Perth | wrong
je sais pas, Perth peut-être | wrong
Canberra, non, Perth | wrong
Laurel et Hardy | wrong
"""


@pytest.mark.parametrize("leniency", [None, HEARD], ids=["typed", "heard"])
@pytest.mark.parametrize(("text", "expected"), rows(CITIES))
def test_a_reply_is_understood_the_same_whichever_candidate_is_right(text, expected, leniency):
    for answer, decoy in (("Canberra", "Sydney"), ("Sydney", "Canberra")):
        result = reading(text, answer, decoy, leniency=leniency)
        if expected.islower():
            assert result.outcome == expected
        else:
            assert (result.phrase, result.outcome) == (expected, "right" if expected == answer else "wrong")


SAME = """
fotografi | photographie
jirafe | la girafe
elefan | l'éléphant
élephant | éléphant
krokodil | crocodile
ver | le verre
sot | un seau
mère | la mer
sang | 100
Troyes | trois
bordo | Bordeaux
marsèye | Marseille
foutbol | le football
ouikènde | week-end
tchaïkovski | Tchaïkovsky
medsin | médecin
brin | brun
patte | pâte
egypte | l'Égypte
noel | Noël
mais | le maïs
les | le lait
oeuf | un œuf
Litalie | Italie
l espagne | Espagne
en Espagne | l'Espagne
aux états unis | les États-Unis
étazuni | États-Unis
st laurent | le Saint-Laurent
A.D.N. | l'ADN
a d n | ADN
havre | Le Havre
le Pas-de-Calais | Pas-de-Calais
pas de calais | le Pas-de-Calais
Roméo et Juliette | Roméo et Juliette
le jaune et le bleu | bleu et jaune
je pense donc je suis | Je pense, donc je suis
vingt et un | 21
vingt-et-une | 21
quatre-vingt-huit | 88
huitante-huit | 88
nonante et un | 91
dix-neuf cent douze | 1912
mille neuf cent douze | 1912
mil neuf cent douze | 1912
dix-neuf quarante-cinq | 1945
en 1912 | mille neuf cent douze
1 000 000 | un million
3 millions | 3 000 000
trois virgule quatorze | 3,14
3.14 | 3,14
moins quarante | -40
zéro | 0
un | 1
une seule | 1
je dirais un | 1
deux, non, un | 1
henri quatre | Henri IV
henri iv | Henri 4
françois premier | François Ier
charles cinq | Charles V
le dix-neuvième | le XIXe siècle
19 | le XIXe siècle
au 19ème siècle | XIXe
vingt mille lieues sous les mers | 20 000 lieues sous les mers
les 3 mousquetaires | Les Trois Mousquetaires
huit pattes | 8
il y en a huit | huit
huit | huit pattes
100 °C | cent degrés
cent degrés | 100
cinquante pour cent | 50 %
50 | 50 %
42 km | quarante-deux kilomètres
le fleuve Niger | le Niger
Everest | le mont Everest
le Pacifique | l'océan Pacifique
la couleur rouge | rouge
la lettre A | A
la | la
c'est le la | le la
l'est | l'est
Personne | Personne
pause | la Pause
pose | la Pause
jupitère | Jupiter
képlère | Kepler
mandéla | Mandela
elvisse | Elvis
rinse | Reims
papiyon | papillon
ténis | le tennis
anegdote | anecdote
tor | Thor
animateur radio | un animateur radio
darouine | Darwin
kampigne | le camping
quatrevingt | 80
co2 | CO₂
le 1 mai | le 1er mai
la seconde guerre mondiale | la Deuxième Guerre mondiale
un car | car
un pas | pas
c'est clair | clair
c'est faux | faux
la minute | une minute
non | le nom
"""


@pytest.mark.parametrize(("text", "answer"), rows(SAME))
def test_any_wording_that_sounds_like_the_answer_is_right(text, answer):
    assert outcome(text, answer) == "right"


DIFFERENT = """
dessert | désert
cousin | coussin
bon | banc
vin | vent
rue | roue
boule | bulle
poule | boule
pâte | pâté
patte | pâté
arme | armée
pêche | péché
plage | pelage
fille | fil
Autriche | Australie
Slovaquie | Slovénie
Guinée équatoriale | Guinée
Guinée | Guinée équatoriale
Nouvelle-Calédonie | Calédonie
pomme de terre | la pomme
terre | pomme de terre
lapin | le pin
nord-est | le nord
Corée du Sud | Corée du Nord
Paul Richard | Richard
le lac Victoria | les chutes Victoria
la mer Rouge | rouge
Henri III | Henri IV
cent un | 100
deux cents | 2
soixante | 70
quatre-vingt | 24
deux et demi | 2
deux douzaines | 2
moins quarante | 40
plus de huit | 8
un chat | 1
un cinquième | 5
3,14 | 314
huit mètres | huit kilomètres
trois | Les Trois Mousquetaires
14 | le 14 juillet
euh | les œufs
hein ? | 1
bergère | le berger
manette | Manet
tasse | un tas
lait | la haie
vitamine A | vitamine
Paris, ah | paria
東京 | 北京
"""


@pytest.mark.parametrize(("text", "answer"), rows(DIFFERENT))
def test_nothing_else_is_right(text, answer):
    assert outcome(text, answer) != "right"


def test_the_shared_typed_answers_are_paid_as_labelled(shared):
    trials = [json.loads(line) for line in (shared / "hearing" / "typed.jsonl").read_text("utf-8").splitlines()]
    assert trials
    for trial in trials:
        key = {"also": tuple(trial.get("also", ())), "spelling": trial.get("spelling", False)}
        assert (outcome(trial["text"], trial["answer"], *trial.get("decoys", ()), **key) == "right") == trial["paid"], (
            trial
        )


@pytest.mark.parametrize(
    "text",
    [
        "je passe",
        "chais pas",
        "aucune idée",
        "je sèche",
        "langue au chat",
        "j'sais pu",
        "j'ai un blanc",
        "euh, je sais pas",
        "Mars, non, je passe",
        "ben là, je sais vraiment pas",
    ],
)
def test_a_pass_is_not_an_answer(text):
    assert reading(text, "Mars").meaning == "pass"


@pytest.mark.parametrize(
    ("text", "meaning"), [("pareil", "same"), ("comme Alice", "same"), ("hein ?", "repeat"), ("attends", "pause")]
)
def test_options_still_work_at_a_question(text, meaning):
    assert reading(text, "Mars").meaning == meaning


def test_a_short_form_that_two_candidates_share_is_in_doubt():
    assert outcome("Victoria", "le lac Victoria", "les chutes Victoria") == "unsure"


def test_an_article_may_be_all_that_parts_the_answer_from_a_decoy():
    assert [outcome(text, "le tour", "la tour") for text in ("le tour", "la tour", "tour")] == [
        "right",
        "wrong",
        "unsure",
    ]


@pytest.mark.parametrize(
    ("text", "answers", "expected"),
    [
        ("do, non, si", ("si", "do"), "si"),
        ("si, non, do", ("si", "do"), "do"),
        ("do, si je me trompe pas", ("si", "do"), "do"),
        ("si ou do", ("si", "do"), ""),
        ("la ou do", ("la", "do"), ""),
        ("oui, enfin, non", ("oui", "non"), "non"),
        ("oui ou non", ("oui", "non"), ""),
        ("le blé, mais je suis pas sûr", ("le maïs", "le blé"), "le blé"),
    ],
)
def test_an_answer_that_is_also_a_small_word_counts_like_any_other(text, answers, expected):
    assert reading(text, *answers).phrase == reading(text, *reversed(answers)).phrase == expected


def test_a_sentence_is_a_wrong_answer_where_the_answers_are_sentences():
    assert [outcome("elle chante", answer) for answer in ("elle craquette", "Mars")] == ["wrong", "none"]


def test_a_number_may_drop_the_noun_that_every_candidate_has():
    assert outcome("sept", "sept nains", "six nains", "huit nains") == "right"


def test_a_decoy_that_sounds_the_same_is_wrong_only_when_it_is_what_was_written():
    assert [outcome(text, "la pomme", "la paume") for text in ("pomme", "paume", "pome")] == ["right", "wrong", "right"]


def test_a_name_may_be_given_as_it_is_said():
    assert outcome("kraillfe", "Cruyff") == "wrong"
    assert outcome("kraillfe", "Cruyff", sounds=(("Cruyff", "Craillfe"),)) == "right"


@pytest.mark.parametrize(
    ("text", "rank"),
    [
        ("le requin", 1),
        ("la deux", 1),
        ("la deuxième", 1),
        ("réponse B", 1),
        ("B", 1),
        ("deux", 1),
        ("la dernière", 2),
        ("la une", 0),
        ("le premier", 0),
        ("A", 0),
        ("la A", 0),
        ("je dirais la C", 2),
        ("la deux, non, la trois", 2),
        ("la deux, le requin", 1),
        ("numéro 3", 2),
    ],
)
def test_a_choice_may_be_named_by_its_rank_or_letter(text, rank):
    choices = ("le manchot", "le requin", "la tortue")
    for answer in choices:
        result = reading(text, answer, choices=choices)
        assert (result.phrase, result.outcome) == (choices[rank], "right" if answer == choices[rank] else "wrong")


def test_among_numbers_a_bare_number_is_a_value_and_not_a_rank():
    phrases = [reading(text, "2", choices=("2", "3", "4")).phrase for text in ("deux", "la deux", "la deuxième", "un")]
    assert phrases == ["2", "3", "3", ""]


SPELT = """
b a l l o n | ballon | right
B-A-L-L-O-N. | ballon | right
B, A, deux L, O, N | ballon | right
bé a 2 ailes eau haine | ballon | right
B comme Bernard, A, double L, O, N comme Nicolas | ballon | right
ballon : b a l l o n | ballon | right
euh, b, a, euh, l, l, o, n, ballon | ballon | right
b a l o, non, b a l l o n | ballon | right
b a l l e, non, o, n | ballon | right
erre, i grec, té, ache, emme, e | rythme | right
double vé a g o n | wagon | right
e accent aigu, t, e accent aigu | été | right
e t e | été | right
l e c cédille o n | leçon | right
c o e u r | cœur | right
e accent grave, t, e | été | wrong
b a l o n | ballon | wrong
b a l l o n s | ballon | wrong
b a l l o m | ballon | unsure
ballon | ballon | none
balcon | ballon | none
"""


@pytest.mark.parametrize(("text", "answer", "expected"), rows(SPELT))
def test_a_spelling_said_aloud_names_each_letter(text, answer, expected):
    assert outcome(text, answer, spelling=True, leniency=HEARD) == expected


def test_a_typed_spelling_has_the_exact_letters():
    texts = ("Ballon", "c'est ballon", "b a l l o n", "balon", "b a l l o m", "balon ou ballon", "je passe")
    expected = ["right", "right", "right", "wrong", "wrong", "several", "chosen"]
    assert [outcome(text, "ballon", spelling=True) for text in texts] == expected


@pytest.mark.parametrize(
    ("text", "answer", "decoy", "expected"),
    [
        ("Camberra", "Canberra", "Sydney", "right"),
        ("je dirais Canbella", "Canberra", "Sydney", "right"),
        ("Roméo et Julienne", "Roméo et Juliette", "Hamlet", "right"),
        ("pas Canbella", "Canberra", "Sydney", "none"),
        ("Canbella ou Sidné", "Canberra", "Sydney", "several"),
        ("Calbella", "Canberra", "Sydney", "wrong"),
        ("un gros requin", "le requin", "le thon", "unsure"),
        ("un gros thon", "le requin", "le thon", "unsure"),
        ("Canbelli", "Canberra", "Sydney", "unsure"),
        ("Minet", "Monet", "Manet", "unsure"),
        ("Manet", "Monet", "Manet", "wrong"),
        ("mille neuf cent treize", "1916", "1914", "wrong"),
        ("Louis treize", "Louis XVI", "Louis XIV", "wrong"),
        ("l'Amérique du Sud", "l'Amérique du Nord", "l'Asie", "wrong"),
    ],
)
def test_heard_words_may_be_close_but_not_between_two_candidates(text, answer, decoy, expected):
    assert outcome(text, answer, decoy, leniency=HEARD) == expected


def test_doubt_near_a_decoy_is_the_same_as_doubt_near_the_answer():
    near_answer, near_decoy = (
        reading("Canbelli", *pair, leniency=HEARD) for pair in (("Canberra", "Sydney"), ("Sydney", "Canberra"))
    )
    assert near_answer == near_decoy
    assert (near_answer.phrase, round(near_answer.score, 2)) == ("Canberra", 0.67)


def test_the_leniency_s_own_measure_is_the_one_used():
    assert (
        outcome("Perth", "Canberra", leniency=Leniency(lambda heard, expected: float(expected == "kãbeʁa"), 0.9, 0.9))
        == "right"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "silence"),
        (" \t\n", "silence"),
        ("\x00\x1b[2J", "silence"),
        ("\x1b[31mMars\x1b[0m\x07", "right"),
        ("[[mars]]", "none"),
        ("Mars " * 5000, "none"),
        ("a" * 100_000, "none"),
        ("9" * 500, "wrong"),
        ("\ud800Mars", "right"),
    ],
    ids=range(9),
)
def test_odd_input_is_harmless(text, expected):
    assert outcome(text, "Mars") == expected


@settings(max_examples=150 // ONE_IN, deadline=None, derandomize=True)
@given(st.text(max_size=30), st.text(max_size=12), st.booleans())
def test_no_text_and_no_key_raises(text, answer, spelling):
    assert outcome(text, answer, spelling=spelling, choices=(answer, "?"), leniency=HEARD) in Outcome


def test_threads_may_read_at_once():
    def judge(number):
        return outcome(
            f"farmassi{'bcdfg'[number % 5]}{'aiou'[number % 4]}", f"pharmaci{'bcdfg'[number % 5]}{'aiou'[number % 4]}"
        )

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(judge, range(80))) == {"right"}
