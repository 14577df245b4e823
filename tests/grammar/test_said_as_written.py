import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.speaking.spoken import to_words, unsaid_signs
from tests.sampling import ONE_IN

OPEN, CLOSE = "ouvrez la parenthèse,", "fermez la parenthèse"
SAID = {
    "operators": {
        "6*7": "six fois sept",
        "Combien font 6 * 7 * 2 ?": "Combien font six fois sept fois deux ?",
        "Combien font 10-3 ?": "Combien font dix moins trois ?",
        "Calcule : 15 – 20": "Calcule : quinze moins vingt",
        "10-3 ?": "dix moins trois ?",
        "10-3, ça fait combien ?": "dix moins trois, ça fait combien ?",
        "10-3 = ?": "dix moins trois égale combien ?",
        "7 - 3": "sept moins trois",
        "Que font -3-2 ?": "Que font moins trois moins deux ?",
        "Que font 10 € - 3 € ?": "Que font dix euros moins trois euros ?",
        "Que vaut 12/4 ?": "Que vaut douze divisé par quatre ?",
        "Que vaut 12:10 ?": "Que vaut douze divisé par dix ?",
        "Si 2x-3 = 7": "Si deux x moins trois égale sept",
        "3 + ? = 5": "trois plus combien égale cinq",
        "(2+3)*4": f"{OPEN} deux plus trois, {CLOSE}, fois quatre",
        "2(3+4) ?": f"deux fois {OPEN} trois plus quatre, {CLOSE} ?",
        "Que vaut 5! ?": "Que vaut factorielle cinq ?",
        "√16": "racine carrée de seize",
        "f(x)": "f de x",
        "A+ ou O- ?": "A plus ou O moins ?",
    },
    "powers": {
        "5²": "cinq au carré",
        "2^3": "deux au cube",
        "2^10 et 2**4": "deux puissance dix et deux puissance quatre",
        "10⁻³ et 10^-3": "dix puissance moins trois et dix puissance moins trois",
        "(-2)²": f"{OPEN} moins deux, {CLOSE}, au carré",
        "E=mc²": "E égale mc au carré",
        "H₂O": "H deux O",
    },
    "comparisons": {
        "3 < 5": "trois inférieur à cinq",
        "a<b et c>d": "a inférieur à b et c supérieur à d",
        "2<=3 et 4 ≥ 1": "deux inférieur ou égal à trois et quatre supérieur ou égal à un",
        "4 != 5": "quatre différent de cinq",
        "~10 et ±2": "environ dix et plus ou moins deux",
    },
    "fractions": {
        "1/2 + 1/4": "un demi plus un quart",
        "les 2/5 de 20": "les deux cinquièmes de vingt",
        "2/3, 1/100, 3/20e": "deux tiers, un centième, trois vingtièmes",
        "⅓, 1½, 2 3/4": "un tiers, un et demi, deux et trois quarts",
        "12/4 et 18/20": "douze sur quatre et dix-huit sur vingt",
        "0,5 ou 0,50": "zéro virgule cinq ou zéro virgule cinquante",
    },
    "not sums": {
        "1939-1945": "mille neuf cent trente-neuf-mille neuf cent quarante-cinq",
        "de 10 - 20 ans": "de dix à vingt ans",
        "le résultat de la guerre de 14-18": "le résultat de la guerre de quatorze-dix-huit",
        "Qui a fait 3-0 ?": "Qui a fait trois-zéro ?",
        "Qui a gagné 3 - 0 ?": "Qui a gagné trois à zéro ?",
        "20-2 et 100-3": "vingt à deux et cent à trois",
        "un 4-4-2": "un quatre-quatre-deux",
        "24/7, 24h/24": "vingt-quatre sur sept, vingt-quatre heures sur vingt-quatre",
        "2023/2024": "deux mille vingt-trois-deux mille vingt-quatre",
        "Combien y a-t-il de B-52 ?": "Combien y a-t-il de B-cinquante-deux ?",
        "Que vaut-il, AC/DC et/ou Jean-Paul ?": "Que vaut-il, AC/DC et/ou Jean-Paul ?",
        "1,2,3 et Web 2.0": "un, deux, trois et Web deux point zéro",
    },
    "blanks": {
        "Qui vole un ___ vole un bœuf": "Qui vole un quelque chose vole un bœuf",
        "Qui vole un ... vole un bœuf": "Qui vole un quelque chose vole un bœuf",
        "Complète : qui… dîne": "Complète : qui quelque chose dîne",
        "2, _, 6, _ _ _, […]": "deux, quelque chose, six, quelque chose, quelque chose",
        "Un… deux… trois": "Un… deux… trois",
        "**gras** et _fin_": "gras et fin",
    },
    "dates": {
        **dict.fromkeys(
            ("14/07/1789", "14-7-1789", "14.07.1789", "1789-07-14", "07/14/1789"),
            "quatorze juillet mille sept cent quatre-vingt-neuf",
        ),
        "01/05/68": "premier mai soixante-huit",
        "le 25/12, le 1/4 de": "le vingt-cinq décembre, le un quart de",
        "le 1 mai": "le premier mai",
        "du 1 au 03 mai": "du premier au trois mai",
    },
    "times": {
        "13:00": "treize heures",
        "9h05 et 1:21": "neuf heures cinq et une heure vingt et une",
        "2:03:59": "deux heures trois minutes cinquante-neuf secondes",
        "13:00 + 2:30": "treize heures plus deux heures trente",
        "le format 16:10": "le format seize sur dix",
        "Dans Jean 3:16": "Dans Jean trois, seize",
    },
    "units": {
        "300.000 km/s": "trois cent mille kilomètres par seconde",
        "10 m3 et 1 km²": "dix mètres cubes et un kilomètre carré",
        "9 m/s²": "neuf mètres par seconde au carré",
        "50 hab./km2": "cinquante habitants par kilomètre carré",
        "2 L, 21 t, 50 Hz": "deux litres, vingt et une tonnes, cinquante hertz",
        "5 M$ et 1 Md€": "cinq millions de dollars et un milliard d'euros",
        "en km/h, un m³": "en kilomètres heure, un mètre cube",
        "48°51'": "quarante-huit degrés cinquante et une minutes",
        "Quel mot prend 2 L et 2 m ?": "Quel mot prend deux L et deux m ?",
        "2 t-shirts": "deux t-shirts",
    },
    "notes": {
        "do#, C#, si♭": "do dièse, C dièse, si bémol",
        "fa # mineur": "fa dièse mineur",
        "le #1, la #MeToo": "le numéro un, la hashtag MeToo",
    },
    "ordinals": {
        "la 2de, le 2d Empire, les 2nds": "la seconde, le second Empire, les seconds",
        "les 1ers, la 1ʳᵉ, la 1e fois": "les premiers, la première, la première fois",
        "le 3è, le XXè s.": "le troisième, le vingtième siècle",
        "en 2D, 2 de plus": "en deux D, deux de plus",
    },
    "gender": {
        "Les 1001 Nuits": "Les mille et une Nuits",
        "21 cartes, 1 question, 1 fois": "vingt et une cartes, une question, une fois",
        "21 points, 31 villages, 1 homme": "vingt et un points, trente et un villages, un homme",
        "41 petites îles": "quarante et une petites îles",
        "21 autres joueurs, 21 autres dents": "vingt et un autres joueurs, vingt et une autres dents",
        "la question 1 porte sur 1 contre 1": "la question un porte sur un contre un",
        "en 2001 certaines": "en deux mille un certaines",
    },
    "Roman numerals": {
        "Que vaut XIV en chiffres arabes ?": "Que vaut X.I.V en chiffres arabes ?",
        "Que vaut MCMXC ?": "Que vaut M.C.M.X.C ?",
        "XL, ça fait combien ?": "X.L, ça fait combien ?",
        "XII + IV": "X.I.I plus I.V",
        "Combien d'enfants eut Louis XIV ?": "Combien d'enfants eut Louis quatorze ?",
        "Quel chiffre romain date du XVe ?": "Quel chiffre romain date du quinzième ?",
    },
}


@pytest.mark.parametrize(
    ("text", "words"), [pytest.param(*pair, id=f"{kind}: {pair[0]}") for kind in SAID for pair in SAID[kind].items()]
)
def test_a_text_keeps_its_meaning_in_words(text, words):
    assert (to_words(text), unsaid_signs(text)) == (words, [])


def test_signs_with_no_words_are_listed_once_each():
    assert unsaid_signs("« Œil » |x| → ch_t, 東 ?") == ["|", "→", "_", "東"]


@settings(max_examples=300 // ONE_IN, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*"0129 ,.-/:*^()=!<>²⁻½_#°'xhme", "12", "000", "km", "Que vaut "]), max_size=20))
def test_any_run_of_signs_comes_out_with_no_digit_and_no_order(pieces):
    assert not set(to_words("".join(pieces))) & set("0123456789²½*^<>_#")
