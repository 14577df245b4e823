import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.speaking.letters import spell_out
from grammar.speaking.spoken import to_words
from tests.sampling import ONE_IN


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("en 1984.", "en mille neuf cent quatre-vingt-quatre."),
        ("1 100 $", "mille cent dollars"),
        ("4\u202f700\u00a0$ !", "quatre mille sept cents dollars !"),
        ("1 $", "un dollar"),
        ("1 000 000 $", "un million de dollars"),
        ("3,05", "trois virgule zéro cinq"),
        ("1, 2, 3", "un, deux, trois"),
        ("50 %", "cinquante pour cent"),
        ("-40 °C", "moins quarante degrés Celsius"),
        ("21 h", "vingt et une heures"),
        ("14-18", "quatorze-dix-huit"),
        ("7 x 8", "sept fois huit"),
        ("007", "zéro zéro sept"),
        ("H2O", "H deux O"),
        ("Louis XIV", "Louis quatorze"),
        ("le XIXe siècle", "le dix-neuvième siècle"),
        ("la Ve République", "la cinquième République"),
        ("Napoléon Ier", "Napoléon premier"),
        ("Élisabeth Ire", "Élisabeth première"),
        ("Charles X", "Charles dix"),
        ("le 1er, la 1re, le 80e", "le premier, la première, le quatre-vingtième"),
        ("M. Dupont et Mme Roy", "monsieur Dupont et madame Roy"),
        ("52 av. J.-C.", "cinquante-deux avant Jésus-Christ"),
        ("On joue à OUSK? ce soir", "On joue à ousque ce soir"),
        ("a [[bɔ̃]] <b>gras</b> *b*\x07", "a gras b"),
    ],
)
def test_what_a_voice_would_misread_is_written_out(text, words):
    assert to_words(text) == words


@pytest.mark.parametrize(
    "text",
    [
        "Le CD",
        "la vitamine C",
        "Malcolm X",
        "les rayons X",
        "Ce Mer De Vie",
        "taille XL",
        "Washington DC",
        "Tu viens ?",
    ],
)
def test_letters_that_are_not_numbers_stay(text):
    assert to_words(text) == text


@settings(max_examples=200 // ONE_IN, deadline=None, derandomize=True)
@given(st.text("0123456789 ,.$%-eIVX[]\x1b²٣", max_size=40))
def test_no_digit_bracket_or_control_character_is_left(text):
    assert not set(to_words(text)) & set("0123456789[]$\x1b")


def test_a_word_is_spelt_with_its_accents_and_hyphens():
    assert spell_out("Ève-Y") == "eu accent grave, vé, eu, trait d'union, i grec"
