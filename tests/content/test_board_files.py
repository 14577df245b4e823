import unicodedata

import pytest

from content.board_files import BoardError, load_board, shipped_text
from content.boards import Kind
from host.games.ousk.boards import open_board, problems
from host.script.errors import UserError
from tests.program import animateur

CLASSIQUE = shipped_text("classique.toml")


@pytest.fixture
def file(tmp_path):
    def write(content):
        (tmp_path / "plateau.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "plateau.toml"

    return write


def complaints(path):
    with pytest.raises(BoardError) as raised:
        load_board(path)
    return problems("p", raised.value)


def test_the_large_board_is_nine_by_nine_with_far_more_room_for_pierres():
    board = load_board("Grand")
    assert (len(board.columns), board.rows, len(board.all(Kind.PLAIN))) == (9, 9, 64)


@pytest.mark.parametrize(
    "content",
    [
        CLASSIQUE.encode("utf-8-sig"),
        CLASSIQUE.encode("utf-16"),
        CLASSIQUE.encode("cp1252"),
        CLASSIQUE.replace("\n", "\r\n"),
        CLASSIQUE.replace("\n", "\r"),
        CLASSIQUE.replace(" = ", "\xa0=\xa0"),
        unicodedata.normalize("NFD", CLASSIQUE),
        CLASSIQUE.replace('"départ", "clé"', '"DEPART", " Cle "').replace("[chemin]", "[Chemin]"),
        CLASSIQUE.replace("= 1", '= "1"').replace("= 24", '= "24"'),
        CLASSIQUE.replace("[tresorier]", "[trésorier]"),
        CLASSIQUE.replace("champignon2", "Champignon 2").replace('"Castor", 3', '"castor", "3"'),
        CLASSIQUE.replace("colonnes =", "#").replace("dessins =", "#").partition("[tresorier]")[0],
    ],
    ids=range(12),
)
def test_a_board_reads_the_same_however_it_was_typed_and_saved(file, content):
    assert load_board(file(content)) == load_board("classique")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("version = 1", "", "il manque « version = 1 »"),
        ("version = 1", "version = 2", "version plus récente"),
        ('"classique"', "“classique”", "la ligne 3 n'est pas du TOML valide"),
        ('"classique"', "3", "« nom » doit être un texte"),
        ("lignes =", "linges =", "« linges » est inconnu"),
        ("points = 24", "lignes = []", "« lignes » doit se trouver plus haut"),
        ("damier =", "#\nDamier = 3\ndamier =", "« damier » figure deux fois"),
        ("livre      .", "livre", "la rangée 5 du damier a 4 cases au lieu de 5"),
        ("amphore", "anphore", "rangée 5, colonne 5 : « anphore » est inconnu ; serait-ce « amphore » ?"),
        ("champignon3", "xyz", "rangée 3, colonne 3 : « xyz » est inconnu"),
        ("amphore", "coffre", "« coffre » sur le damier, et une seule ; j'en compte 2"),
        ("champignon3", "seuil", "précisez le côté"),
        ("parchemin  .            seuil", "parchemin . .", "un seuil du côté nord du damier"),
        ("parchemin  .            seuil", "parchemin . entrée", "une sortie du côté nord du damier"),
        ('"Aigle", ', "", "une liste de 5 noms"),
        ('"Aigle"', '"Bison"', "« Bison » ne peut pas nommer une colonne"),
        ('"Aigle"', '"A1"', "sans chiffre"),
        ('"Castor", 3', '"Aigle", 3', "« Aigle » ne peut pas être une ligne"),
        ('"Castor", 3', '"Castor", 5', "une rangée de 2 à 4"),
        ('"marché", ', "", "six faces"),
        ('"dé", "mairie"', '"dé"', "« mairie » sur le chemin"),
        ('"dé", "mairie"', '"départ", "mairie"', "un départ du côté nord du chemin, et un seul ; j'en compte 2"),
        ('"porte", "dé", "musée"', '"musée"', "une porte du côté sud"),
        ('"dé", "musée"', '"musée", "piscine"', "côté sud, case 6 : « piscine » est inconnu"),
        ('"clé", ', "", "aucune case « clé »"),
        ("ouest = [", "#", "le côté ouest du chemin"),
        ("points = 24", "points = -1", "nombres entiers de 0 à 999"),
        ("points = 24", "points = true", "nombres entiers de 0 à 999"),
    ],
)
def test_what_is_wrong_is_named(file, old, new, complaint):
    assert complaint in " ".join(complaints(file(CLASSIQUE.replace(old, new))))


@pytest.mark.parametrize(
    "content", [b"", b"\x89PNG\0\0\x81", b"version = 1", b"x" * 200_000, b"version=1\na=" + b"[" * 5000], ids=range(5)
)
def test_a_file_that_is_no_board_is_refused_in_a_sentence(file, content):
    with pytest.raises(UserError, match=r"^Plateau [^\n]+$"):
        open_board(file(content))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert "classique et grand" in complaints("moyen")[0]
    assert "pas un fichier" in complaints(tmp_path)[0]


def test_the_command_accepts_its_own_template_and_lists_every_problem(file):
    def board(*words):
        return animateur("board", *words)

    template = board("template", "grand").stdout
    good = board("check", file(template))
    assert (good.returncode, "« grand » est jouable" in good.stdout) == (0, True)
    bad = board("check", file(template.replace("coffre", "cofre").replace('"banque"', '"bank"')))
    assert (bad.returncode, len(bad.stderr.splitlines())) == (2, 2)
