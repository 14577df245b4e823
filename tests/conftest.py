import gc
import itertools
import os
import signal
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from audio import models

SHARED = Path(__file__).resolve().parents[2] / "shared"
EQUIPMENT = {"whisper", "kokoro", "parakeet", "vosk", "browser", "scenes"}  # fixtures
_HOMES = itertools.count()


def pytest_configure():
    # A shell starts background jobs deaf to Ctrl-C, and the hosts that the tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Without its bytecode, every host that a test starts would compile the whole project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The tests are of the default models, also on a machine that has the optional one.
    os.environ["ANIMATEUR_SECOND_MODEL"] = "no"
    os.fsync = lambda _: None  # no test can cut the power, and each step of each game is saved
    gc.set_threshold(50_000, 100)  # the word caches are large and have no cycles, so collecting often only costs time


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """The quick tests often wait for a server or another process, and one more worker fills those gaps."""
    return (yield) + ("not equipment" in config.option.markexpr)


def pytest_collection_finish():
    gc.freeze()  # what is loaded by now stays to the end, so no collection needs to look at it again


def pytest_runtest_logfinish():
    gc.collect(0)  # while it is still small and fresh in the processor's cache
    gc.freeze()  # what outlives a test is a cache of words


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if not EQUIPMENT.isdisjoint(item.fixturenames):
            item.add_marker("equipment")
    # The tests that start a host go first, and together. As the last of a run they would keep one core busy while the
    # others wait, and each worker that meets one has to load the process that `tests.forked` copies.
    items.sort(key=lambda item: vars(item.module).keys().isdisjoint(("Program", "animateur")))


@pytest.fixture(scope="session")
def whisper():
    """The real model, which is fetched by the first test that asks for it."""
    return models.fetch_whisper()


@pytest.fixture(scope="session")
def shared():
    """The folder of outside recordings and quiz files, which is no part of the project."""
    if not SHARED.is_dir():
        pytest.skip("../shared is absent")
    return SHARED


def optional_model(name, folder):
    if folder is None:
        pytest.skip(f"{name} is absent: run `animateur setup --{name.lower()}`")
    return folder


@pytest.fixture(scope="session")
def kokoro():
    return optional_model("Kokoro", models.find_kokoro())


@pytest.fixture(scope="session")
def parakeet():
    return optional_model("Parakeet", models.find_parakeet())


@pytest.fixture
def without_kokoro(tmp_path_factory, monkeypatch):
    """This machine's models, less Kokoro."""
    folder = tmp_path_factory.mktemp("models")
    for model in models.models_dir().glob("[!.]*"):
        if model.name != models.KOKORO:
            (folder / model.name).symlink_to(model)
    monkeypatch.setenv("ANIMATEUR_MODELS", str(folder))


@pytest.fixture(scope="session")
def homes():
    """In memory on Linux, whose disks are slow to replace a file, as a game does at each step."""
    with TemporaryDirectory(prefix="animateur-", dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as folder:
        yield Path(folder)


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test reads or writes the real saves, settings and log. Most need no folder, so none is made here."""
    folder = homes / f"home-{next(_HOMES)}"
    monkeypatch.setenv("XDG_STATE_HOME", f"{folder}-state")
    monkeypatch.setenv("ANIMATEUR_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def quick_voice(monkeypatch):
    """A live host would otherwise time Kokoro, and might speak with it, on a machine that has it."""
    monkeypatch.setenv("ANIMATEUR_VOICE", "system")
