"""Imported by the process that `tests.forked` copies, so that each host finds the code and the word caches loaded."""

import gc
import os

import host.cli.app  # noqa: F401
from content.decoding import decode
from host.evening.programme import Plan, run
from host.games.registry import GAMES
from host.storage.files import temporary_home
from tests.table import TypedTable, first_option


def play_the_start_of(game):
    table = TypedTable(player=lambda request: first_option(request) if len(table.requests) < 15 else None)
    with temporary_home():
        run(table, Plan(game=game.name, players=("Alice", "Bruno", "Chloé")))


os.fsync = lambda _: None  # as in conftest.py
for game in GAMES:
    play_the_start_of(game)
decode("Chloé".encode())  # the detector loads its tables
gc.freeze()
