"""What holds for the tree as a whole."""

import ast
import importlib.metadata
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from audio.downloads import pins
from content.lines import lines_of
from host.games.registry import game_names
from tests.program import Program

ROOT = Path(__file__).parents[1]
PACKAGES = ("audio", "content", "grammar", "host")
FLOORS = (
    ("script",),
    ("printing",),
    ("games", "storage", "hearing"),
    ("fronts",),
    ("conversation",),
    ("evening",),
    ("recording",),
    ("lab",),
    ("cli",),
)


@cache
def imports_and_calls(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom | ast.Call)]


def nodes(package):
    for path in (ROOT / package).rglob("*.py"):
        yield from imports_and_calls(path)


@pytest.mark.parametrize("package", PACKAGES[:3])
def test_only_host_imports_the_other_packages(package):
    modules = [node.module for node in nodes(package) if isinstance(node, ast.ImportFrom) and node.module]
    modules += [alias.name for node in nodes(package) if isinstance(node, ast.Import) for alias in node.names]
    assert {module.split(".")[0] for module in modules} & set(PACKAGES) == {package}


def imported_by(folder):
    for node in nodes(folder):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_host_has_no_loose_module_and_each_folder_imports_only_from_the_floors_below():
    floor_of = {folder: number for number, floor in enumerate(FLOORS) for folder in floor}
    assert {path.stem for path in (ROOT / "host").glob("[!_.]*")} == floor_of.keys()
    for folder, floor in floor_of.items():
        used = {name.split(".")[1] for name in imported_by(f"host/{folder}") if name.startswith("host.")}
        assert {other for other in used - {folder} if floor_of[other] >= floor} == set(), folder


def test_no_shared_module_names_a_game():
    """A benchmark may measure one game in particular, and the stored format of a pack has each game's cards."""
    games = [ROOT / "host" / "games" / name for name in game_names()]
    own = [*games, ROOT / "host" / "games" / "registry.py", ROOT / "host" / "lab"]
    shared = [path for package in ("audio", "grammar", "host") for path in (ROOT / package).rglob("*.py")]
    for path in shared:
        named = {name for name in game_names() if name in path.read_text(encoding="utf-8").lower()}
        if not any(path.is_relative_to(place) for place in own):
            assert not named, path
    for game in games:
        others = {name.split(".")[2] for name in imported_by(game) if name.startswith("host.games.")}
        assert others == {game.name}


def test_every_dependency_is_bounded_on_both_sides_of_the_tested_release():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (line.split("==") for line in (ROOT / "constraints.txt").read_text().splitlines() if "==" in line)
    tested = {canonicalize_name(name): version for name, version in pins}
    for requirement in map(Requirement, project["dependencies"]):
        operators = {bound.operator for bound in requirement.specifier}
        if operators != {"=="}:
            assert operators == {">=", "<"}, requirement
            assert tested[canonicalize_name(requirement.name)] in requirement.specifier, requirement


def test_every_line_that_the_code_names_exists_and_gets_its_values():
    calls = [
        node
        for node in nodes("host")
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in ("Say", "french", "UserError")
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 200
    for call in calls:
        file, name = call.args[0].value.split(".", 1)
        line = lines_of(file)[name]
        given = {keyword.arg for keyword in call.keywords}
        wanted = {field for text in (*line.long, *line.short) for _, field, _, _ in Formatter().parse(text) if field}
        assert None in given or wanted <= given, call.args[0].value


def installed_whole(source, tmp_path):
    repository, target = tmp_path / "repository", tmp_path / "installed"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, repository / package, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    pip = (sys.executable, "-m", "pip", "--quiet")
    offline = ("--no-deps", "--no-build-isolation", "--no-index")
    if source == "wheel":
        subprocess.run([*pip, "wheel", *offline, "--wheel-dir", tmp_path, repository], check=True)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
        for command in (("init",), ("add", "."), ("commit", "-m", "All")):
            subprocess.run(["git", *identity, *command], cwd=repository, check=True, capture_output=True)
        requirement = f"git+{repository.as_uri()}"
    subprocess.run([*pip, "install", *offline, "--no-compile", "--target", target, requirement], check=True)

    def files(root):
        return {path.relative_to(root) for package in PACKAGES for path in (root / package).rglob("*.*")}

    assert files(target) == files(repository)
    return target


def test_the_wheel_installs_every_file(tmp_path):
    assert (installed_whole("wheel", tmp_path) / "bin" / "animateur").is_file()


@pytest.mark.skipif(not shutil.which("git"), reason="git is absent")
def test_a_copy_installed_from_git_works_outside_the_checkout(tmp_path):
    target = installed_whole("git URL", tmp_path)
    # -S leaves out the .pth file through which the checkout is importable.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(target), sysconfig.get_path("purelib")])}
    command = (sys.executable, "-S", target / "bin" / "animateur")
    with Program("tricheur", "--players", "Alice,Bruno,Chloé", command=command, cwd=tmp_path, env=environment) as game:
        game.play()
    assert game.events[-1]["type"] == "end"


def test_every_model_and_copyleft_dependency_is_credited():
    credits = (ROOT / "docs" / "credits.md").read_text(encoding="utf-8")
    waiting = list(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"])
    licences = {}
    while waiting:
        needed = Requirement(waiting.pop())
        if needed.name not in licences and (not needed.marker or needed.marker.evaluate({"extra": ""})):
            about = importlib.metadata.metadata(needed.name)
            fields = (about.get_all(field, []) for field in ("License-Expression", "License", "Classifier"))
            licences[needed.name] = " ".join(text[:100] for field in fields for text in field)
            waiting += about.get_all("Requires-Dist", [])
    copyleft = {name for name, licence in licences.items() if re.search("GPL|MPL", licence)}
    assert "piper-tts" in copyleft
    assert {name for name in copyleft if f"`{name}`" not in credits} == set()
    for repository in pins():
        family = repository.split("/")[1].removeprefix("faster-").split("-")[0]
        assert family.lower() in credits.lower()
