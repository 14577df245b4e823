"""Reads a board from its TOML file, and names everything that is wrong with it.

Case and accents do not matter in the file's words. They are the game's own terms, as printed on its board.
"""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from content.boards import BUILDINGS, SIDES, TREASURES, Board, Kind, Ligne, Picture, Square
from content.decoding import decode

VERSION = 1
SHIPPED = ("classique", "grand")
SIZES = range(3, 16)
LONGEST_SIDE = 30
LARGEST_FILE = 100_000
LARGEST_TREASURY = 999

_KEYS = ("version", "nom", "colonnes", "damier", "lignes", "chemin", "dessins", "tresorier")
_ANIMALS = "colonnes.txt"
_CHEMIN_WORDS = {
    **{word: Square(Kind.PLAIN) for word in (".", "vide")},
    **{kind.value: Square(kind) for kind in (Kind.DEPART, Kind.CLE, Kind.TRAIN, Kind.DE, Kind.MARECAGE)},
    **{building: Square(Kind.BATIMENT, item=building) for building in BUILDINGS},
    "porte": Square(Kind.PORTE, way_in=True, way_out=True),
    "porte-entree": Square(Kind.PORTE, way_in=True),
    "porte-sortie": Square(Kind.PORTE, way_out=True),
}
_SEUIL_WORDS = {
    "seuil": Square(Kind.SEUIL, way_in=True, way_out=True),
    "entree": Square(Kind.SEUIL, way_in=True),
    "sortie": Square(Kind.SEUIL, way_out=True),
}
_DAMIER_WORDS = {
    **{word: Square(Kind.PLAIN) for word in (".", "vide")},
    **{treasure: Square(Kind.TRESOR, item=treasure) for treasure in TREASURES},
    **{f"champignon-{cost}": Square(Kind.CHAMPIGNON, cost=cost) for cost in (1, 2, 3)},
    **_SEUIL_WORDS,
    **{f"{word}-{side}": replace(seuil, side=side) for word, seuil in _SEUIL_WORDS.items() for side in SIDES},
}
_PICTURE_WORDS = {
    "question": Picture.QUESTION,
    "e-mail": Picture.EMAIL,
    "email": Picture.EMAIL,
    "marche": Picture.MARCHE,
    "rien": Picture.BLANK,
}
_DEFAULT_PICTURES = ["question", "question", "question", "e-mail", "marche", "rien"]
_DEFAULT_TREASURY = {"points": 24, "pierres": 8}


@dataclass(frozen=True)
class BoardProblem:
    line: str  # a name in `fr/lines/board.toml`
    values: Mapping[str, object]


class BoardError(Exception):
    def __init__(self, problems: Iterable[BoardProblem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)


@cache
def _shipped(name: str) -> Board:
    return parse_board(shipped_text(f"{_fold(name)}.toml"), name)


def load_board(source: str | Path) -> Board:
    """A shipped board by its name, or a file."""
    if isinstance(source, str) and _fold(source) in SHIPPED:
        return _shipped(source)
    path = Path(source).expanduser()
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise _error("missing", shipped=SHIPPED) from None
    except OSError:
        raise _error("unreadable") from None
    if len(data) > LARGEST_FILE or "\0" in (text := decode(data)):
        raise _error("not_text")
    return parse_board(unicodedata.normalize("NFC", text), path.stem)


def parse_board(text: str, default_name: str) -> Board:
    try:
        data = tomllib.loads(_lenient(text))
    except RecursionError:
        raise _error("not_text") from None
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+)", str(error))
        raise _error("syntax", number=int(place[1]) if place else len(text.splitlines())) from None
    return _Reader().board(data, default_name)


def shipped_text(name: str) -> str:
    return files("content").joinpath("fr", "boards", name).read_text(encoding="utf-8")


def _lenient(text: str) -> str:
    """TOML refuses old line ends, no-break spaces and an accent in a section's name; people type all three."""
    text = re.sub(r"\r\n?", "\n", re.sub("[\xa0\u202f]", " ", text))
    return re.sub(r"(?m)^ *\[ *(\w+) *\]", lambda section: f"[{_fold(section[1])}]", text)


def _error(line: str, **values: object) -> BoardError:
    return BoardError([BoardProblem(line, values)])


def _fold(word: object) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFD", str(word).casefold()) if not unicodedata.combining(c))
    return re.sub(r"[\s_-]+|(?<=[a-z])(?=\d)", "-", bare.strip())


def _count(value: object) -> int:
    """A whole number, in quotes or not; -1 for anything else."""
    return int(str(value)) if re.fullmatch(r"[0-9]{1,9}", str(value).strip()) else -1


class _Reader:
    """Goes on after a problem, so that one check shows them all."""

    def __init__(self) -> None:
        self.problems: list[BoardProblem] = []

    def report(self, line: str, **values: object) -> None:
        self.problems.append(BoardProblem(line, values))

    def stop_if_wrong(self) -> None:
        if self.problems:
            raise BoardError(self.problems)

    def board(self, raw: dict[str, Any], default_name: str) -> Board:
        version = next((_count(value) for key, value in raw.items() if _fold(key) == "version"), 0)
        if version < 1:
            raise _error("no_version", version=VERSION)
        if version > VERSION:
            raise _error("newer", version=version)
        data = self.table(raw, "", _KEYS)
        grid = self.grid(data.get("damier"))
        columns = self.columns(data.get("colonnes"), len(grid[0])) if grid else ()
        name = data.get("nom") or default_name
        if not isinstance(name, str):
            self.report("name")
        treasury = self.treasury(data.get("tresorier", {}))
        board = Board(
            name=" ".join(str(name).split()),
            columns=columns,
            chemin=self.chemin(data.get("chemin")),
            damier=self.damier(grid),
            lignes=self.lignes(data.get("lignes"), columns, len(grid)) if columns else (),
            pictures=self.pictures(data.get("dessins", _DEFAULT_PICTURES)),
            treasury_pv=treasury["points"],
            treasury_pierres=treasury["pierres"],
        )
        self.stop_if_wrong()
        self.count_squares(board)
        self.stop_if_wrong()
        return board

    def table(self, raw: Mapping[str, Any], section: str, keys: tuple[str, ...]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in raw.items():
            if _fold(key) in table:
                self.report("repeated_key", key=key)
            elif _fold(key) in keys:
                table[_fold(key)] = value
            elif section and _fold(key) in _KEYS:
                self.report("misplaced_key", key=key, section=section)
            else:
                self.report("unknown_key", key=key, keys=keys)
        return table

    def word(self, word: object, words: Mapping[str, Square], line: str, **place: object) -> Square:
        if _fold(word) not in words:
            close = difflib.get_close_matches(_fold(word), words, n=1)
            self.report(f"{line}_typo" if close else line, word=word, close="".join(close), **place)
        return words.get(_fold(word), Square(Kind.PLAIN))

    def grid(self, text: object) -> list[list[str]]:
        if not isinstance(text, str) or not text.strip():
            self.report("no_damier")
            return []
        rows = [re.sub(r"(?<=\w)\s+(?=\d)", "-", row).split() for row in text.splitlines() if row.strip()]
        widths = [len(row) for row in rows]
        width = max(widths, key=widths.count)
        uneven = [(number, found) for number, found in enumerate(widths, 1) if found != width]
        for number, found in uneven:
            self.report("uneven_row", row=number, found=found, expected=width)
        if width not in SIZES or len(rows) not in SIZES:
            self.report("size", columns=width, rows=len(rows), least=SIZES[0], most=SIZES[-1])
            return []
        return [] if uneven else rows

    def damier(self, grid: list[list[str]]) -> tuple[Square, ...]:
        squares = []
        for row, words in enumerate(grid, 1):
            for column, word in enumerate(words, 1):
                square = self.word(word, _DAMIER_WORDS, "unknown_cell", row=row, column=column)
                if square.kind is Kind.SEUIL and not square.side:
                    touches = (row == 1, column == len(words), row == len(grid), column == 1)
                    edges = [side for side, touched in zip(SIDES, touches, strict=True) if touched]
                    if len(edges) != 1:
                        self.report("seuil_side", word=word, row=row, column=column)
                    square = replace(square, side="".join(edges))
                squares.append(square)
        return tuple(squares)

    def columns(self, names: object, width: int) -> tuple[str, ...]:
        if names is None:
            return tuple(shipped_text(_ANIMALS).split()[:width])
        if not isinstance(names, list) or len(names) != width:
            self.report("columns", expected=width)
            return ()
        folded = [_fold(name) for name in names]
        for index, name in enumerate(names):
            if not isinstance(name, str) or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", name.strip()):
                self.report("column_name", name=name)
            elif folded[index] in (*folded[:index], *_CHEMIN_WORDS, *_DAMIER_WORDS, *SIDES, "pierre", "champignon"):
                self.report("column_taken", name=name)
        return tuple(str(name).strip() for name in names)

    def lignes(self, names: object, columns: tuple[str, ...], rows: int) -> tuple[Ligne, ...]:
        if not isinstance(names, list):
            self.report("no_lignes")
            return ()
        known = {_fold(name): Ligne(True, index) for index, name in enumerate(columns) if 0 < index < len(columns) - 1}
        known |= {str(index + 1): Ligne(False, index) for index in range(1, rows - 1)}
        for name in names:
            if _fold(name) not in known:
                self.report("unknown_ligne", name=name, columns=columns[1:-1], last=rows - 1)
        return tuple(dict.fromkeys(known[_fold(name)] for name in names if _fold(name) in known))

    def chemin(self, raw: object) -> tuple[Square, ...]:
        if not isinstance(raw, dict):
            self.report("no_chemin")
            return ()
        sides = self.table(raw, "chemin", SIDES)
        squares: list[Square] = []
        for side in SIDES:
            words = sides.get(side)
            if not isinstance(words, list) or not 0 < len(words) <= LONGEST_SIDE:
                self.report("no_side", side=side, most=LONGEST_SIDE)
                continue
            for rank, word in enumerate(words, 1):
                square = self.word(word, _CHEMIN_WORDS, "unknown_square", side=side, rank=rank)
                squares.append(replace(square, side=side))
        return tuple(squares)

    def pictures(self, faces: object) -> tuple[Picture, ...]:
        if isinstance(faces, list) and len(faces) == 6 and all(_fold(face) in _PICTURE_WORDS for face in faces):
            return tuple(_PICTURE_WORDS[_fold(face)] for face in faces)
        self.report("pictures")
        return ()

    def treasury(self, raw: object) -> dict[str, int]:
        if isinstance(raw, dict):
            given = self.table(raw, "tresorier", tuple(_DEFAULT_TREASURY))
            stock = _DEFAULT_TREASURY | {key: _count(value) for key, value in given.items()}
            if all(0 <= count <= LARGEST_TREASURY for count in stock.values()):
                return stock
        self.report("treasury", most=LARGEST_TREASURY)
        return _DEFAULT_TREASURY

    def count_squares(self, board: Board) -> None:
        for item in TREASURES + BUILDINGS:
            found = sum(square.item == item for square in board.squares)
            if found != 1:
                self.report("treasure_count" if item in TREASURES else "building_count", item=item, found=found)
        if not board.all(Kind.CLE):
            self.report("no_cle")
        for side in SIDES:
            squares = [square for square in board.squares if square.side == side]
            counts = {"depart": sum(square.kind is Kind.DEPART for square in squares)}
            for kind in (Kind.PORTE, Kind.SEUIL):
                ways_in = sum(square.kind is kind and square.way_in for square in squares)
                ways_out = sum(square.kind is kind and square.way_out for square in squares)
                alike = ways_in == ways_out
                counts |= {kind.value: ways_in} if alike else {f"{kind}_in": ways_in, f"{kind}_out": ways_out}
            for what, found in counts.items():
                if found != 1:
                    self.report(f"{what}_count", side=side, found=found)
