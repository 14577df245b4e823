"""What a table may ask of its evening: its length, its questions, its running score, and the same as last time."""

import pytest

from content.packs import builtin, load_pack
from content.themes import has_theme
from host.script.errors import UserError
from tests.host.evening.evenings import FOUR, evening, kinds, only, steered, until
from tests.table import first_option

PAIR = ("Alice", "Bruno")


def questions_asked(table):
    texts = {request.expectation.key.question for request in table.requests if request.kind == "answer"}
    return [question for question in builtin().all_questions() if question.question in texts]


@pytest.mark.parametrize(
    "steps",
    [
        ("une partie courte", "le quiz", "Léa", "c'est tout", "oui"),
        ("le quiz", "Léa", "une partie courte", "c'est tout", "oui"),
        ("le quiz", "Léa", "c'est tout", "oui", "une partie courte"),
    ],
)
def test_a_short_game_is_asked_for_at_any_prompt_of_the_lobby(steps):
    assert kinds(evening(player=steered(*steps, "@again"))).count("answer") == 5


@pytest.mark.parametrize(
    ("steps", "theme"),
    [
        (("le quiz", "Noël"), "Noël"),
        (("le quiz", "on aimerait bien un peu de foot"), "sport"),
        (("des questions de sport", "le quiz"), "sport"),
    ],
)
def test_a_theme_takes_the_place_of_the_choice_of_questions(steps, theme):
    asked = questions_asked(evening(player=steered(*steps, "@again"), players=("Léa",), seed=1))
    assert len(asked) >= 10 and all(has_theme(question, theme) for question in asked)


def test_the_host_names_its_themes_and_says_when_none_fits():
    table = evening("quels thèmes ?", "on veut un autre thème que ceux-là", "pas de sport", game="quiz", players=PAIR)
    assert table.said.count("Mes thèmes : sport, Noël") >= 2
    assert "pas de thème qui corresponde" in table.said and "Va pour" not in table.said
    with pytest.raises(UserError, match=r"pas le thème « tricot ».*sport"):
        evening(game="quiz", players=PAIR, theme="tricot")


@pytest.mark.parametrize(("theme", "thin"), [("jardin", False), ("Voitures", True)])
def test_a_packs_own_themes_work_and_a_thin_one_is_owned_up_to(tmp_path, theme, thin):
    rows = [f"Quel est le numéro {n} ?;{n};{'Jardin' if n < 110 else 'Voitures'}" for n in range(100, 116)]
    (tmp_path / "maison.csv").write_text("\n".join(["Question;Réponse;Thème", *rows]), encoding="utf-8")
    table = evening(
        player=until("again"),
        game="quiz",
        players=("Léa",),
        packs=(load_pack(tmp_path / "maison.csv"),),
        theme=theme,
        seed=1,
    )
    numbers = {int(request.expectation.key.answer) for request in table.requests if request.kind == "answer"}
    assert (numbers != set(range(100, 110)), "pas assez de questions" in table.said) == (thin, thin)


def test_children_and_adults_get_questions_of_both_kinds():
    table = evening("enfants et adultes", player=until("again"), game="quiz", players=("Léa",), seed=1)
    junior = {question for card in builtin().tricheur if card.junior for question in card.questions + card.tests}
    assert sum(question in junior or question.kind == "child" for question in questions_asked(table)) in range(3, 8)


def test_a_games_own_wish_chooses_it_and_needs_no_questions():
    table = evening("on joue avec la boîte", player=until("vote"), players=FOUR, seed=1)
    assert "Avec la boîte, d'accord." in table.said
    assert "deck" not in kinds(table) and not table.events("secret")


def test_the_running_score_survives_a_resume_and_a_new_name_and_crowns_a_champion():
    plan = {"game": "quiz", "players": ("Alice & Tom", "Bruno", "Chloé"), "seed": 1, "short": True}
    evening(player=steered("@again", "oui", "@answer", otherwise=only("Alice & Tom")), **plan)
    steps = ("Bruno s'appelle Benoît", "oui", "@again", "les scores", "non")
    table = evening(player=steered(*steps, otherwise=only("Benoît", "Alice & Tom")), resume=True)
    points = {"Alice": 6, "Tom": 6, "Benoît": 5, "Chloé": 3}
    assert [event["points"] for event in table.events("standings")] == [points] * 2
    assert table.events("champion") == [{"type": "champion", "winners": ["Alice", "Tom"], "points": points, "games": 2}]


def test_a_program_that_asks_for_an_evening_is_offered_another_game():
    plan = {"game": "quiz", "players": PAIR, "seed": 1, "short": True, "interactive": False}
    assert "again" not in kinds(evening(player=first_option, **plan))
    assert evening(player=steered("@again", "oui", "@again", "non"), several_games=True, **plan).events("champion")


@pytest.mark.parametrize("game", [None, "tricheur"])
def test_a_table_that_has_played_before_starts_with_one_yes(game, home):
    evening("junior", "sur papier", "par blocs", game="tricheur", players=FOUR, player=until("start"))
    for path in (home / "saves").iterdir():
        path.unlink()
    table = evening("oui", player=until("answer"), game=game)
    assert "au Tricheur avec Alice, Bruno, Chloé et David, comme la dernière fois : questions junior ?" in table.said
    assert kinds(table)[1:] == ["start", "answer"]
    assert "Écrivez" in table.said and len(table.events("secret")[0]["answers"]) == 4


@pytest.mark.parametrize(
    ("lines", "asks"),
    [
        (["non", "le quiz", "oui"], ["game", "game", "same_players", "deck"]),
        (["oui, plus Sylvie", "oui", "oui"], ["game", "table_change", "game", "answer"]),
        (["une partie complète", "oui"], ["game", "game", "answer"]),
    ],
)
def test_the_same_as_last_time_can_be_amended_or_declined(lines, asks):
    evening(player=until("again"), game="quiz", players=PAIR, short=True)
    assert kinds(evening(*lines)) == asks


def test_a_seeded_program_is_asked_the_same_things_whatever_was_played_before():
    def asks():
        return kinds(evening(player=until("start"), interactive=False, game="tricheur", players=FOUR, seed=1))

    assert asks() == asks() == ["deck", "commitment", "memory", "start"]


@pytest.mark.parametrize(
    ("players", "lines"),
    [(PAIR, []), ((), ["Alice et Bruno", "c'est tout"]), ((), ["on est deux", "Alice et Bruno"])],
)
@pytest.mark.parametrize("way_out", [["OUSK"], ["un autre jeu", "OUSK"]])
def test_a_pair_who_choose_le_tricheur_can_play_another_game_without_naming_themselves_again(players, lines, way_out):
    table = evening("le Tricheur", *lines, *way_out, "oui", player=until("set_up"), players=players)
    assert "ou jouons à OUSK? ou au Quiz" in table.said
    assert "Nous avons donc Alice et Bruno" in table.said and kinds(table)[-2:] == ["deck", "set_up"]


@pytest.mark.parametrize("steps", [["Camille, Julien et Odile"], ["oui, plus Sylvie", "Camille, Julien et Odile"]])
def test_a_whole_new_list_takes_the_place_of_the_one_read_out(steps):
    evening(player=until("start"), interactive=False, game="tricheur", players=FOUR[:3])
    table = evening(*steps, interactive=False, game="tricheur")
    assert table.said.endswith("Nous avons donc Camille, Julien et Odile. C'est bien ça ?")


def test_other_names_answer_the_offer_of_last_times_game():
    evening(player=until("again"), game="quiz", players=PAIR, short=True)
    assert evening("Camille, Julien et Odile").said.endswith(
        "Nous avons donc Camille, Julien et Odile. C'est bien ça ?"
    )


@pytest.mark.parametrize(
    "steps",
    [
        ("un quiz rapide sur le sport",),
        ("le quiz", "du sport, et une partie courte"),
        ("le Tricheur", "finalement un quiz de sport, en version courte", "oui"),
        ("le quiz", "@again", "oui, mais une courte sur le sport"),
    ],
)
def test_one_sentence_may_ask_for_several_things(steps):
    table = evening(player=steered(*steps, "@wager", "@again", otherwise=only(*FOUR)), players=FOUR, seed=1)
    last_game = [request.expectation.key.question for request in table.requests if request.kind == "answer"][-20:]
    assert "C'est noté : questions de sport, partie courte." in table.said
    assert [has_theme(q, "sport") for q in questions_asked(table) if q.question in last_game] == [True] * 5


def test_players_who_bear_the_names_of_a_theme_and_a_deck_are_players():
    assert "Nous avons donc Noël et France" in evening("Noël et France", "c'est tout", game="quiz").said


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["le Tricheur", ", ".join(FOUR), "c'est tout", "oui", "junior", "finalement on joue au quiz", "oui"], "miser"),
        (["on est deux"], "À 2, on peut jouer à OUSK? ou au Quiz."),
        (["on a la boîte de OUSK", "Alice et Bruno", "c'est tout", "oui", "junior"], "chasse au trésor"),
        (
            ["le Tricheur", ", ".join(FOUR), "c'est tout", "oui", "on change de jeu", "le quiz", "oui", "junior"],
            "miser",
        ),
    ],
)
def test_a_table_is_helped_to_the_right_game(lines, said):
    assert said in evening(*lines).said


@pytest.mark.parametrize("game", ["tricheur", "ousk"])
def test_a_themed_game_for_all_ages_is_played_to_its_end(game):
    plan = {"game": game, "players": FOUR[:3], "seed": 3, "short": True, "theme": "Noël", "all_ages": True}
    table = evening(player=only("Alice"), interactive=False, **plan)
    asked = questions_asked(table)
    assert len(asked) >= 3 and all(has_theme(question, "Noël") for question in asked)
    assert table.log[-1]["type"] == "end" and table.log[-1]["winners"]


def test_talk_that_happens_to_hold_the_words_of_two_wishes_asks_for_nothing():
    assert "noté" not in evening("Ça court drôlement vite, ces bestioles, tu ne trouves rien à y redire ?").said


@pytest.mark.parametrize("sentence", ["retire Chloé, ajoute Fanny", "enlève Chloé, et rajoute juste Fanny"])
def test_a_name_that_is_added_does_not_hide_one_that_is_removed(sentence):
    table = evening("Alice, Bruno et Chloé", "c'est tout", sentence, game="quiz")
    assert table.said.endswith("Nous avons donc Alice, Bruno et Fanny. C'est bien ça ?")
