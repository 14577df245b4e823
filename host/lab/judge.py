"""Judges trials as a game would judge the same replies."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from grammar.expectation import VERDICTS, AnswerKey, Expectation, Outcome, Reading
from grammar.phrasings import option
from grammar.reading.reader import read
from host.hearing.attempts import Attempts
from host.hearing.sound_files import FileEars, read_sound
from host.lab.trials import BadTrial, Trial
from host.script.commands import standing_options
from host.script.errors import UserError
from host.script.phrasebook import french


def at_a_question(key: AnswerKey) -> Expectation:
    """What makes sense when a game asks for this answer."""
    options = (option("pass", "common.pass"), option("same", "common.same_answer", listed=False))
    return Expectation((*options, *standing_options()), key)


def verdict_of(reading: Reading) -> str:
    return str(reading.outcome if reading.outcome in VERDICTS else Outcome.NONE)


class TrialJudge:
    """Loads no model until a trial has sound."""

    def __init__(self, engine: str, model: str | None) -> None:
        self._ears = FileEars(engine, model)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ears.close()

    def result(self, trial: Trial | BadTrial) -> dict[str, object]:
        if isinstance(trial, BadTrial):
            return _error(trial.line, trial.cause)
        try:
            if isinstance(trial.reply, tuple):
                reading, seconds = self._hear(trial.reply, trial.key)
            else:
                start = time.perf_counter()
                reading, seconds = read(trial.reply, at_a_question(trial.key)), time.perf_counter() - start
        except UserError as error:
            return _error(trial.line, str(error))
        return {"verdict": verdict_of(reading), "heard": reading.text, "seconds": round(seconds, 3)}

    def _hear(self, paths: Sequence[Path], key: AnswerKey) -> tuple[Reading, float]:
        """As in a game, an attempt is heard only if those before it decided nothing."""
        start = time.perf_counter()
        sounds = list(map(read_sound, paths))
        reading_seconds = time.perf_counter() - start
        self._ears.load()
        self._ears.attempts, readings = Attempts(), []
        start = time.perf_counter()
        for path, samples in zip(paths, sounds, strict=True):
            readings.append(self._ears.hear(path, samples, at_a_question(key))[0])
            if readings[-1].outcome in (Outcome.RIGHT, Outcome.WRONG):
                break
        answers = [reading for reading in readings if reading.outcome in VERDICTS]
        return (answers or readings)[-1], reading_seconds + time.perf_counter() - start


def _error(line: int, cause: str) -> dict[str, object]:
    message = french("hearing.trial_error", line=line, cause=cause)
    return {"verdict": "error", "heard": "", "seconds": 0.0, "message": message}
