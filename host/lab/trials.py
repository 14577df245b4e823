"""Reads the trials of `animateur judge`: one JSON object a line."""

import difflib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from content.decoding import decode
from grammar.expectation import AnswerKey
from host.script.errors import UserError

_FIELDS = ("audio", "text", "answer", "also", "decoys", "spelling", "question")
_MOST_ATTEMPTS = 5


@dataclass(frozen=True)
class Trial:
    line: int
    key: AnswerKey
    reply: tuple[Path, ...] | str  # a recording of each attempt, or typed words


@dataclass(frozen=True)
class BadTrial:
    line: int
    cause: str


def read_trials(path: Path) -> list[Trial | BadTrial]:
    """Blank lines are no trials. Fields of the user's own are left alone."""
    try:
        lines = re.split(r"(?:\r\n|\r|\n)\ufeff?", decode(path.read_bytes()))
    except OSError as error:
        raise UserError("hearing.trials_unreadable", path=path) from error
    trials: list[Trial | BadTrial] = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                trials.append(_trial(number, line, path.parent))
            except UserError as error:
                trials.append(BadTrial(number, str(error)))
    if not trials:
        raise UserError("hearing.trials_empty", path=path)
    return trials


def _trial(number: int, line: str, folder: Path) -> Trial:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise UserError("hearing.trial_not_json")
    fields = {name: value for name, value in fields.items() if value is not None}
    _refuse_misspelt(fields)
    if ("audio" in fields) == ("text" in fields):
        raise UserError("hearing.trial_reply")
    if not isinstance(spelling := fields.get("spelling", False), bool):
        raise UserError("hearing.trial_flag", field="spelling")
    key = AnswerKey(
        _filled(fields, "answer"),
        _texts(fields, "also"),
        _texts(fields, "decoys"),
        spelling,
        question=_text(fields.get("question", ""), "question"),
    )
    reply = _recordings(fields, folder) if "audio" in fields else _text(fields["text"], "text")
    return Trial(number, key, reply)


def _recordings(fields: dict[str, Any], folder: Path) -> tuple[Path, ...]:
    if not isinstance(files := fields["audio"], list):
        files = [files]
    if not 1 <= len(files) <= _MOST_ATTEMPTS:
        raise UserError("hearing.trial_attempts", most=_MOST_ATTEMPTS)
    return tuple(folder / _filled({"audio": file}, "audio") for file in files)


def _refuse_misspelt(fields: dict[str, Any]) -> None:
    """Ignoring « decoy » or « Also » would change the verdict without a word."""
    absent = [name for name in _FIELDS if name not in fields]
    for name in fields:
        if name not in _FIELDS and (close := difflib.get_close_matches(name.strip().lower(), absent, 1, 0.85)):
            raise UserError("hearing.trial_misspelt", field=name, known=close[0])


def _filled(fields: dict[str, Any], name: str) -> str:
    if name not in fields:
        raise UserError("hearing.trial_missing", field=name)
    if not (text := _text(fields[name], name).strip()):
        raise UserError("hearing.trial_blank", field=name)
    return text


def _text(value: object, name: str) -> str:
    if type(value) not in (str, int):  # a year is often written without quotes
        raise UserError("hearing.trial_text", field=name)
    return str(value)


def _texts(fields: dict[str, Any], name: str) -> tuple[str, ...]:
    values = fields.get(name, [])
    if not isinstance(values, list) or any(type(value) not in (str, int) for value in values):
        raise UserError("hearing.trial_texts", field=name)
    return tuple(text for value in values if (text := str(value).strip()))
