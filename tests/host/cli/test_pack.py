import json

from tests.program import animateur


def pack(*arguments):
    return animateur("pack", *arguments)


def test_a_usable_file_exits_0_despite_its_problems(tmp_path):
    (tmp_path / "quiz.csv").write_text("question,answer,decoys\nQuelle ville ?,Canberra,Sydney\nQui ?,\n")
    result = pack("check", tmp_path / "quiz.csv", "--json")
    report = json.loads(result.stdout)
    assert result.returncode == 0
    assert report["questions"] == [
        {"question": "Quelle ville ?", "answer": "Canberra", "also": [], "decoys": ["Sydney"]}
    ]
    assert [problem["row"] for problem in report["problems"]] == [3, None, None, None]
    assert "12 questions" in report["problems"][1]["message"]


def test_an_unusable_file_lists_every_problem_and_exits_2(tmp_path):
    (tmp_path / "quiz.csv").write_text("question,answer\nQui ?,\nQuoi ?,\n")
    result = pack("check", tmp_path / "quiz.csv")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "ligne 2" in result.stdout and "ligne 3" in result.stdout


def test_a_missing_file_still_gives_json(tmp_path):
    result = pack("check", tmp_path / "nothing.csv", "--json")
    assert result.returncode == 2
    assert "n'existe pas" in json.loads(result.stdout)["problems"][0]["message"]


def test_the_template_passes_the_check_and_is_never_overwritten(tmp_path):
    path = tmp_path / "quiz.xlsx"
    assert pack("template", path).returncode == 0
    assert "13 questions utilisables, aucun problème" in pack("check", path).stdout
    path.write_text("mine")
    assert (pack("template", path).returncode, path.read_text()) == (2, "mine")


def test_the_check_shows_the_first_questions_with_the_answers_that_it_took(tmp_path):
    rows = "".join(f'Où, en {year} ?;Oslo;Rome;Berne;"B, C"\n' for year in range(2001, 2021))
    (tmp_path / "quiz.csv").write_text(f"Question;A;B;C;Réponse\n{rows}", encoding="utf-8")
    shown = [line for line in pack("check", tmp_path / "quiz.csv").stdout.splitlines() if line.startswith("- ")]
    assert shown == [f"- Où, en {year} ? Réponse : Rome (aussi : Berne)" for year in range(2001, 2006)]
