"""Opens a question file. Its content decides how it is read: many a .xlsx is a CSV, and the reverse."""

import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path

from content.decoding import decode
from content.packs.apps import aiken, anki, gift, irc, moxquizz
from content.packs.delimited import is_delimited, read_delimited, split_lines
from content.packs.documents import read_document
from content.packs.entries import Collector
from content.packs.pack import Location, Pack, PackError, line, refusal
from content.packs.text import clean

MAX_FILE_MB = 32

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # an archive, and the container of Office before 2007
_FIRST_LINES = 200
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{\]]|\[\s*["{]))')


@cache
def builtin() -> Pack:
    sources = sorted(files("content").joinpath("fr", "questions").iterdir(), key=lambda source: source.name)
    packs = [_read_built_in(source) for source in sources if source.name.endswith(".json")]
    return Pack(
        "animateur",
        tricheur=tuple(card for pack in packs for card in pack.tricheur),
        ousk=tuple(card for pack in packs for card in pack.ousk),
        problems=tuple(problem for pack in packs for problem in pack.problems),
        locations={question: location for pack in packs for question, location in pack.locations.items()},
        reserve=tuple(question for pack in packs for question in pack.questions),
    )


def _read_built_in(source: Traversable) -> Pack:
    pack = Collector(source.name)
    read_document(source.read_text(encoding="utf-8"), Location(source.name), pack)
    return pack.pack()


def load_pack(path: Path | str) -> Pack:
    """The file's questions, at least one, with its `problems` for the caller to show. Otherwise a PackError."""
    pack = inspect_pack(Path(path))
    if next(pack.all_questions(), None) is None:
        raise no_questions(pack)
    return pack


def inspect_pack(path: Path) -> Pack:
    """As `load_pack`, but a file whose every row is at fault still gives its problems."""
    location = Location(clean(path.name or str(path)))
    try:
        if path.is_dir():
            raise refusal(location, "folder")
        if path.stat().st_size > MAX_FILE_MB * 2**20:
            raise refusal(location, "too_big", limit=MAX_FILE_MB)
        if not path.is_file():
            raise refusal(location, "unreadable")
        data = path.read_bytes()
    except FileNotFoundError as error:
        raise refusal(Location(clean(str(path))), "missing") from error
    except OSError as error:
        raise refusal(location, "unreadable") from error
    return _read(location.file, data)


def no_questions(pack: Pack) -> PackError:
    if not pack.problems:
        return refusal(Location(pack.name), "empty")
    first = min(pack.problems, key=lambda problem: problem.severity != "error")
    return PackError(line("nothing_usable", problem=first))


def _read(name: str, data: bytes) -> Pack:
    location, pack = Location(name), Collector(name)
    if data.startswith(_WORKBOOK_STARTS):
        from content.packs.workbook import read_workbook  # spares every other game the loading of calamine

        read_workbook(data, location, pack)
    elif not (text := decode(data).lstrip("\ufeff").rstrip("\0\x1a")).strip():
        raise refusal(location, "empty")
    elif _is_another_format(text[:4096]):
        raise refusal(location, "unknown_format")
    elif _JSON_START.match(text) or name.lower().endswith(".json"):
        read_document(text, location, pack)
    else:
        _read_lines(split_lines(text, location), location, pack)
    return pack.pack()


def _read_lines(lines: list[str], location: Location, pack: Collector) -> None:
    start = [line[:2000] for line in islice(filter(str.strip, lines), _FIRST_LINES)]
    for app in (anki,) if is_delimited(start) else (anki, gift, aiken, moxquizz, irc):
        if app.recognises(start):
            app.read(lines, location, pack)
            return
    read_delimited(lines, location, pack)


def _is_another_format(start: str) -> bool:
    is_binary = len(re.findall("[\0-\x06\x0e-\x19]", start)) > max(8, len(start) / 50)
    return is_binary or re.match(r"%PDF|\{\\rtf|\s*<(?:\?xml|!doctype|html)", start, re.IGNORECASE) is not None
