import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from content.packs import PackError, load_pack
from content.packs.loading import MAX_FILE_MB
from content.questions import Question
from tests.sampling import ONE_IN

CLEAN = "Question;Réponse\nQu'est-ce que pond la poule, l'été ?;un œuf\nQuelle année à la Bastille ?;1789\n"
QUESTIONS = (
    Question("Qu'est-ce que pond la poule, l'été ?", "un œuf"),
    Question("Quelle année à la Bastille ?", "1789"),
)
BODY = CLEAN.partition("\n")[2]
SAVED = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(";", "\t"),
    "bars": CLEAN.replace(";", "|"),
    "commas": "".join('"' + line.replace(";", '","') + '"\n' for line in CLEAN.splitlines()),
    "declared separator": "sep=;\n" + CLEAN,
    "windows": CLEAN.replace("\n", "\r\n").replace("'", "’").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "two encodings": CLEAN[:17].encode() + BODY.encode("cp1252"),
    "encoded twice": CLEAN.replace("'", "’").encode().decode("cp1252"),
    "windows read as latin-1": CLEAN.replace("'", "’").encode("cp1252").decode("latin-1"),
    "title": "Les 60 ans de Mamie;\nÀ lire à table\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n;\n\n"),
    "empty columns": "".join(f";{line};;\n" for line in CLEAN.splitlines()),
    "capitals": " QUESTIONS ;REPONSES\n" + BODY,
    "english": "Question;Correct answer\n" + BODY,
    "no header": BODY,
    "numbered without a header": "".join(f"{n};{line}\n" for n, line in enumerate(BODY.splitlines(), 1)),
    "answer first": "".join(";".join(line.split(";")[::-1]) + "\n" for line in CLEAN.splitlines()),
    "header again": CLEAN.replace("œuf\n", "œuf\nQuestion;Réponse\n"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ?", "\u202f? "),
    "line break in a cell": CLEAN.replace("Quelle année à la Bastille ?", '"Quelle année\nà la Bastille ?"'),
    "whole lines in one cell": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "year with decimals": CLEAN.replace("1789", "1789.0"),
    "year kept as text": CLEAN.replace("1789", '="1789"'),
}


def told(pack):
    return [(problem.location.row, problem.severity) for problem in pack.problems]


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_gives_the_same_questions(load, how):
    pack = load(SAVED[how])
    assert (pack.questions, pack.problems) == (QUESTIONS, ())


@pytest.mark.parametrize(
    ("written", "read", "doubtful"),
    [
        ("14/07/1789", "14 juillet 1789", False),
        ("7/14/1789", "14 juillet 1789", False),
        ("1969-07-21 00:00:00", "21 juillet 1969", False),
        ("21 Jul 1969", "21 juillet 1969", False),
        ("Jul 21, 1969", "21 juillet 1969", False),
        ("01-mai", "1er mai", False),
        ("24-Jun", "24 juin", False),
        ("01/02/2024", "1er février 2024", True),
        ("juil-69", "juillet 69", True),
        ("25405", "21 juillet 1969", True),
        ("1.789", "1.789", True),
        ("=1+1", "=1+1", True),
        ("3/4", "3/4", False),
        ("4-4-2", "4-4-2", False),
        ("Apollo-13", "Apollo-13", False),
        ("007", "007", False),
    ],
)
def test_what_a_spreadsheet_made_of_an_answer_is_undone_and_doubt_is_reported(load, written, read, doubtful):
    pack = load(f"Question;Réponse\nÀ quelle date ?;{written}\n")
    assert pack.questions[0].answer == read
    assert told(pack) == [(2, "warning")] * doubtful


def test_five_digits_stay_a_number_when_no_date_is_asked(load):
    assert load("Combien de mètres dans un marathon ?;42195").questions[0].answer == "42195"


@pytest.mark.parametrize(
    "header",
    [
        "Question;Réponse;Formes acceptées;Mauvaises réponses;Difficulté;Type;Anecdote;Prononciation",
        "question;answer;Accepted forms (optional);decoys;level;kind;anecdote;pronounce",
    ],
)
def test_optional_columns_are_read_in_french_or_english(load, header):
    pack = load(f"{header}\nQui ?;Bach;Jean-Sébastien Bach;Haydn, AC/DC, 3,14;Difficile;Énigme;Vingt enfants.;Bak\n")
    decoys = ("Haydn", "AC/DC", "3,14")
    optional = {"level": 3, "anecdote": "Vingt enfants.", "pronounce": {"Bach": "Bak"}}
    assert pack.questions == (Question("Qui ?", "Bach", ("Jean-Sébastien Bach",), decoys, "enigme", **optional),)
    assert not pack.problems


def test_numbered_columns_hold_one_decoy_each(load):
    pack = load("Question;Réponse;Leurre 1;Leurre 2\nOù ?;Rome;Washington, D.C.;Oslo\n")
    assert pack.questions[0].decoys == ("Washington, D.C.", "Oslo")


def test_an_answer_given_as_a_letter_is_that_choice(load):
    (question,) = load("Question;A;B;C;Bonne réponse\nOù est le Colisée ?;Oslo;Rome;Berne;B\n").questions
    assert (question.answer, question.decoys) == ("Rome", ("Oslo", "Berne"))
    assert question.choices == ("Berne", "Oslo", "Rome")


def test_a_word_to_spell_must_be_spelt(load):
    pack = load("Épelle le mot rythme.;rythme\nÉpelle-t-on balade avec un ou deux L ?;un seul\n")
    assert [question.spelling for question in pack.questions] == [True, False]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Sans réponse ?;", "manque la réponse"),
        (";orpheline", "manque la question"),
        ("Avec; un séparateur ?;oui", "trop de cellules"),
        ("Une erreur ?;#NOM?", "code d'erreur"),
        ("QUELLE ANNEE A LA BASTILLE?;1789", "déjà plus haut, ligne 3"),
        ("Bavard ?;" + "bla " * 50, "trop longue"),
    ],
)
def test_a_row_that_is_left_out_is_named_with_its_file_row_and_cause(load, row, cause):
    pack = load(f"{CLEAN}\n{row}\n")
    assert pack.questions == QUESTIONS
    (problem,) = (problem for problem in pack.problems if problem.severity == "error")
    assert str(problem).startswith("quiz.csv, ligne 5 : ") and cause in str(problem)


def test_a_question_above_the_header_is_reported(load):
    assert told(load("Oubliée ?;oui\n" + CLEAN)) == [(1, "error")]


def test_a_stray_quotation_mark_swallows_no_row(load):
    pack = load('"Qui a chanté ?;Brel\nQuel disque ?;le 12"\n"Yesterday" est de qui ?;"Lennon; McCartney"\n')
    assert [question.answer for question in pack.questions] == ["Brel", 'le 12"', "Lennon; McCartney"]


def test_two_answers_to_one_question_are_both_kept_and_reported(load):
    pack = load("Qui ?;Brel\nQui ?;Piaf\n")
    assert (len(pack.questions), told(pack)) == (2, [(2, "warning")])


def test_sums_that_differ_by_a_sign_are_different_questions(load):
    pack = load("Question;Réponse;Leurres\n2 + 2 ?;4;-4\n2 × 2 ?;4;5\n")
    assert ([question.decoys for question in pack.questions], pack.problems) == ([("-4",), ("5",)], ())


def test_a_decoy_that_is_an_accepted_form_is_removed_and_reported(load):
    pack = load("Question;Réponse;Variantes;Leurres\nQui ?;Victor Hugo;Hugo;HUGO | Zola\n")
    assert (pack.questions[0].decoys, told(pack)) == (("Zola",), [(2, "warning")])


def test_columns_that_are_not_read_are_reported(load):
    assert "Indice" in str(load("Question;Réponse;Indice\nQui ?;Brel;belge\n").problems[0])
    pack = load("Musique;Qui ?;Brel;belge\nMusique;Où ?;Paris;ville\n")
    assert ([question.answer for question in pack.questions], told(pack)) == (["Brel", "Paris"], [(1, "warning")])


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("\x1b[31mrouge\x1b[0m\x1b]0;titre\x07", "rouge"),
        ("\u202eeguor\u202c\u200b\x00", "eguor"),
        ("[[b O~ Z u R]] [\u200b[a]\x07]", "[b O~ Z u R] [a]"),
        ("[bold]<b>{name}</b> $(ls) %s", "[bold]<b>{name}</b> $(ls) %s"),
    ],
)
def test_text_stays_text(load, written, read):
    pack = load(
        f"Question\tRéponse\tLeurres\tAnecdote\tNiveau\n{written} ?\t{written}\t{written}x\t{written}\t{written}\n"
    )
    assert pack.questions == (Question(f"{read} ?", read, decoys=(f"{read}x",), anecdote=read),)
    assert read in str(pack.problems[0])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "aucune question"),
        ("Question;Réponse\n", "aucune question"),
        ("Qui ?\nQuoi ?\n", "ligne 1 : il manque la réponse"),
        ("Question;Réponse;Answer\nQui ?;a;b\n", "double emploi"),
        ("Question;Réponse 1;Réponse 2\nQui ?;a;b\n", "où sont les bonnes réponses"),
        (bytes(range(256)) * 4, "format n'est pas reconnu"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "ancien format"),
        ("a;b\n" * 200_002, "200000 lignes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_played_is_refused_with_the_cause(load, content, cause):
    with pytest.raises(PackError, match=cause):
        load(content)


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(MAX_FILE_MB * 2**20 + 1)
    for name, cause in {"nothing.csv": "n'existe pas", ".": "dossier", "huge.csv": f"{MAX_FILE_MB} Mo"}.items():
        with pytest.raises(PackError, match=cause):
            load_pack(tmp_path / name)


PIECES = [
    *';,\t"\n\n?{}[]:=|1 \x00\x1b\x85',
    "Question",
    "Réponse",
    "Leurres",
    "Choix",
    "Qui ?",
    "Expert",
    "sep=",
    "fr",
]


@settings(max_examples=300 // ONE_IN, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_printable_questions_or_a_refusal(load, text):
    try:
        pack = load(text)
    except PackError as refusal:
        assert str(refusal).isprintable()
    else:
        assert all(q.question and q.answer and (q.question + q.answer).isprintable() for q in pack.questions)


def test_too_many_decoys_are_named_as_the_cause(load):
    with pytest.raises(PackError, match="trop de variantes, de leurres ou de choix : au plus 30"):
        load("Question;Réponse;Leurres\nQui ?;Brel;" + "|".join(f"leurre {number}" for number in range(31)))


def test_a_row_of_millions_of_separators_is_refused_before_it_is_cut_up(load):
    with pytest.raises(PackError, match=r"ligne 4 : .* 16384 colonnes"):
        load(CLEAN + ";" * 20_000_000)
