import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from content.packs import PackError, load_pack
from tests.sampling import ONE_IN

KAHOOT_HEADERS = [
    "Question - max 120 characters;"
    + "".join(f"Answer {rank} - max 75 characters;" for rank in "1234")
    + "Time limit (sec) – 5, 10, 20 or 240 secs;Correct answer(s) - choose at least one",
    "Question - 120 caractères max.;"
    + "".join(f"Réponse {rank} - 75 caractères max.;" for rank in "1234")
    + "Limite de temps (s) - 5, 10 ou 20;Bonne(s) réponse(s) - choisissez-en au moins une",
]
QUIZIZZ = """Question Text;Question Type;Option 1;Option 2;Option 3;Correct Answer;Time in seconds;Image Link
Text of the question (required);Question Type;Text for option 1;Text for option 2;Text for option 3;A rank;Time;Link
Combien de bosses a un chameau ?;Multiple Choice;2;1;3;1;30;
Quel fruit est jaune ?;Checkbox;la mûre;le citron;;2;30;citron.png
Lesquels volent ?;Checkbox;la pie;le loup;le geai;1,3;30;
Qui a peint Guernica ?;Fill-in-the-Blank;Picasso;Pablo Picasso;;;30;
Ton dessert préféré ?;Poll;la tarte;le flan;;;30;
"""
AIKEN = """1. Quel arbre donne
des glands ?
A) le hêtre
B) le chêne
ANSWER: B
Quelle question a perdu sa réponse ?
A. celle-ci
B. une autre

A. Dumas a créé quel mousquetaire ?

a. Athos
b. Lupin
Réponse : a

Quelle vitamine abonde dans l'orange ?
A. C
B. A
ANSWER: A

Quel choix manque ?
A. le premier
C. le troisième
ANSWER: C
"""
MOXQUIZZ = """# Un commentaire
Category: Musique
Answer: Jacques #Brel#
Question: Qui chante : Amsterdam ?
Level: hard
Tip: B...

Q : Quelle ville abrite le Kremlin ?

R : Moscou
Regexp: (Moscou|Moskva)
Question: Quelle question n'a pas de réponse ?
Question: Quelle note suit le fa ?
Answer: sol
Regexp: s[o0]l+
"""
IRC = """// Un commentaire
Au Japon, quel volcan domine Tokyo ?*le #Fuji#*Fujiyama
Combien font 6*7 ? *42
Capitale du Mali*Bamako
Géographie*Quel fleuve arrose Paris ?*la Seine
"""
ANKI = """#separator:Semicolon
#html:true
#guid column:1
#deck column:2
#tags column:5
#x1;Quiz;"Combien font 10<sup>3</sup>&nbsp;?";"<div class=""a"">mille</div>[sound:a.mp3]";calcul
x2;Quiz;{{c1::Oslo::une ville}} est en {{c2::Norvège}}.;;villes
x3;Quiz;"Quel est ce drapeau ? <img src=""a.png"">";le Chili;
x4;Quiz;"Qui a écrit
<i>Candide</i> ?";Voltaire;
"""


def read(pack):
    return [(question.question, question.answer, *question.also) for question in pack.questions]


def told(pack):
    return [(problem.location.row, problem.severity) for problem in pack.problems]


@pytest.mark.parametrize("header", KAHOOT_HEADERS, ids=["English", "French"])
def test_kahoot_gives_ranks_even_when_they_could_be_values(load, header):
    rows = "1;Combien de bosses a un chameau ?;2;1;3;4;20;1\n2;Un nombre pair ?;1;4;;2;20;2,4\n3;;;;;;20;\n"
    pack = load(f";Mon quiz\n;{header}\n{rows}")
    assert read(pack) == [("Combien de bosses a un chameau ?", "2"), ("Un nombre pair ?", "4", "2")]
    assert told(pack) == [(4, "warning")]


def test_quizizz_is_read_by_the_type_of_each_question(load):
    pack = load(QUIZIZZ)
    assert [forms for _, *forms in read(pack)] == [["2"], ["le citron"], ["Picasso", "Pablo Picasso"]]
    assert pack.questions[2].choices == pack.questions[2].decoys == ()
    assert told(pack) == [(4, "warning"), (5, "error"), (7, "error")]


@pytest.mark.parametrize(
    "encode", [html.escape, quote, quote_plus, lambda text: base64.b64encode(text.encode()).decode()]
)
def test_open_trivia_db_is_read_in_each_of_its_encodings(load, encode):
    items = [
        ("multiple", 'Qui a créé "C++" ?', "l'ami Bjarne", "Tom & Jerry"),
        ("boolean", "Il neige.", "True", "False"),
    ]
    results = [
        {
            "type": encode(kind),
            "question": encode(text),
            "correct_answer": encode(right),
            "incorrect_answers": [encode(wrong)],
        }
        for kind, text, right, wrong in items
    ]
    pack = load(json.dumps({"response_code": 0, "results": results}))
    assert (read(pack), told(pack)) == ([('Qui a créé "C++" ?', "l'ami Bjarne"), ("Il neige.", "vrai")], [])
    assert [(q.decoys, q.choices) for q in pack.questions] == [(("Tom & Jerry",), ()), (("faux",), ("vrai", "faux"))]


def test_aiken_keeps_each_answer_with_its_own_question(load):
    pack = load(AIKEN)
    assert read(pack) == [
        ("Quel arbre donne des glands ?", "le chêne"),
        ("A. Dumas a créé quel mousquetaire ?", "Athos"),
        ("Quelle vitamine abonde dans l'orange ?", "C"),
    ]
    assert told(pack) == [(6, "error"), (21, "error")]


def test_moxquizz_takes_its_lines_in_any_order_and_runs_no_pattern(load):
    pack = load(MOXQUIZZ)
    assert read(pack) == [
        ("Qui chante : Amsterdam ?", "Jacques Brel", "Brel"),
        ("Quelle ville abrite le Kremlin ?", "Moscou", "Moskva"),
        ("Quelle note suit le fa ?", "sol"),
    ]
    assert (pack.questions[0].level, told(pack)) == (3, [(12, "error"), (13, "warning")])


def test_irc_lines_are_cut_at_the_star_that_ends_the_question(load):
    pack = load(IRC)
    assert read(pack) == [
        ("Au Japon, quel volcan domine Tokyo ?", "le Fuji", "Fuji", "Fujiyama"),
        ("Combien font 6*7 ?", "42"),
        ("Capitale du Mali", "Bamako"),
    ]
    assert told(pack) == [(5, "error")]


@pytest.mark.parametrize(
    "text", ["Combien font 6*7 ?", "6*7", "a*b", "Que vaut {=1} ?", "Question : qui ?", "Que fait <br> ?"]
)
def test_a_spreadsheet_is_not_taken_for_another_programs_file(load, text):
    assert read(load(f"{text};42\n")) == [(text, "42")]


def test_anki_notes_lose_their_markup_and_each_gap_is_a_question(load):
    pack = load(ANKI)
    assert read(pack) == [
        ("Combien font 10³ ?", "mille"),
        ("___ est en Norvège.", "Oslo"),
        ("Oslo est en ___.", "Norvège"),
        ("Qui a écrit Candide ?", "Voltaire"),
    ]
    assert told(pack) == [(8, "error")]


def test_anki_says_whether_its_fields_are_html(load):
    assert read(load("Qui ?<br>\t<b>Brel</b>\n")) == [("Qui ?", "Brel")]
    assert read(load("#html:false\nQuelle balise ?\t<b>\n")) == [("Quelle balise ?", "<b>")]


@pytest.mark.parametrize(
    ("written", "right", "decoys"),
    [
        ("::Q1:: Où ? {\n=Rome#Oui !\n\n~Oslo#Non\n####Sept collines\n}", ("Où ?", "Rome"), ("Oslo",)),
        ("::Q2::[html]<p>Où&nbsp;?</p>{~%100%<b>Rome</b> ~%50%Italie ~%-25%Oslo}", ("Où ?", "Rome"), ("Oslo",)),
        (r"Résous 1 \= x \{ici\} \: {=x \= 1 ~x \~ 2}", ("Résous 1 = x {ici} :", "x = 1"), ("x ~ 2",)),
        ("Où ? {=Rome =Roma =%0%Oslo}", ("Où ?", "Rome", "Roma"), ("Oslo",)),
        ("Le {~loup =chat} miaule.", ("Le ___ miaule.", "chat"), ("loup",)),
        ("La Lune est une étoile. {FALSE#Non#Oui}", ("La Lune est une étoile.", "faux"), ("vrai",)),
        ("Vrai ou faux : il neige. {T}", ("Vrai ou faux : il neige.", "vrai"), ("faux",)),
        ("Combien ? {#2.5:0}", ("Combien ?", "2,5"), ()),
        ("Quand ? {# =1889:0 =%50%1889:2}", ("Quand ?", "1889"), ()),
    ],
)
def test_gift_questions_of_each_kind(load, written, right, decoys):
    pack = load(f"// Un commentaire\n$CATEGORY: quiz\n\n{written}\nQui ? {{=Brel}}\n")
    assert (read(pack), pack.questions[0].decoys, told(pack)) == ([right, ("Qui ?", "Brel")], decoys, [])


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("Raconte. {}", "pas de bonne réponse"),
        ("Où ? {~Rome ~Oslo}", "pas de bonne réponse"),
        ("Lesquels ? {~%50%la pie ~%50%le geai ~le loup}", "plusieurs réponses"),
        ("Relie. {=Italie -> Rome =Norvège -> Oslo}", "plusieurs réponses"),
        ("Où ? {=Rome" + " ~Oslo" * 99 + "}", "trop de variantes"),
        ("Combien ? {#1..5}", "intervalle"),
        ("Où ? {=Rome ~Oslo", "forme GIFT"),
        ("Un {=chat} et un {=chien}.", "forme GIFT"),
    ],
)
def test_a_gift_question_that_cannot_be_played_is_left_out_with_its_cause(load, written, cause):
    pack = load(f"{written}\n\nQui ? {{=Brel}}\n")
    assert (read(pack), told(pack)) == ([("Qui ?", "Brel")], [(1, "error")])
    assert cause in pack.problems[0].cause


LINES = [line for text in (QUIZIZZ, AIKEN, MOXQUIZZ, IRC, ANKI) for line in text.splitlines()]


@settings(max_examples=300 // ONE_IN, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*LINES, "Où ? {", "=a ~b", "}", "{#", "::", '"', "<![x", "{T}"]), max_size=12))
def test_any_mix_of_their_lines_gives_printable_questions_or_a_refusal(load, lines):
    try:
        pack = load("\n".join(lines))
    except PackError as refusal:
        assert str(refusal).isprintable()
    else:
        assert all(q.question and q.answer and (q.question + q.answer).isprintable() for q in pack.questions)


FIVE = ["Lima", "le Rhône", "3", "l'hirondelle", "2"]


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        *((name, FIVE) for name in ("kahoot.xlsx", "quizizz.xlsx", "index.json", "option-A-D.csv", "aiken.txt")),
        ("gift.txt", [*FIVE, "le corbeau"]),
        ("irc-commas.txt", ["le Rhône", "Lima", "le corbeau", "ré"]),
        ("moxquizz.txt", ["Émile Zola", "le Rhône"]),
        ("opentdb.json", ["Molière", "l'eau", "faux"]),
        ("anki.txt", ["Lima", "le Rhône", "l'hirondelle"]),
        ("parens.csv", ["la pieuvre", "(Émile) Zola", "New Delhi", "l'or", "AC/DC", "États-Unis"]),
    ],
)
def test_the_shared_files_give_their_right_answers(shared, name, answers):
    pack = load_pack(shared / "quiz-files" / "other-apps" / name)
    assert [question.answer for question in pack.questions] == answers
    assert all(q.question.endswith((" ?", ".")) and not set(q.question) & set("<&{*") for q in pack.questions)
    assert all(problem.severity == "warning" for problem in pack.problems)


def test_the_shared_sheets_accept_each_alternative(shared):
    notes, family = (load_pack(shared / "quiz-files" / "other-apps" / name) for name in ("parens.csv", "famille.xlsx"))
    assert [q.also for q in notes.questions] == [("le poulpe",), ("Zola",), ("Delhi",), (), (), ("USA",)]
    assert (len(family.questions), family.questions[9].also) == (15, ("Gaspard", "Melchior", "Balthazar"))
