"""Gets the models, once. What could not be had is remembered, so that later starts stay off the network."""

import contextlib
import json
import sys
from collections.abc import Callable
from pathlib import Path

from audio import models
from audio.recognisers.base import RecogniserError
from audio.recognisers.process import RecogniserProcess
from host.hearing import second_model
from host.hearing.engines import ENGINES, SLOWEST_SECONDS, Model, wanted
from host.hearing.fetching import cause_of, showing_progress
from host.script.errors import UserError
from host.script.phrasebook import french

_VERSION = 1


def _to_terminal(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def fetch_models(
    engine: str = "auto",
    model: str | None = None,
    source: Path | None = None,
    *,
    retry: bool = False,
    voice: bool = True,
    tell: Callable[[str], None] = _to_terminal,
) -> bool:
    """True if a recogniser is there in the end. Says nothing when there is nothing to fetch.

    `source` is a folder to take models from in place of the hub. `retry` asks again for what was refused before.
    """
    choices = wanted(engine, model)
    if source and not source.is_dir():
        raise UserError("hearing.no_folder", path=source)
    fetcher = _Fetcher(source, retry, tell)
    if voice and not models.find_voice():
        fetcher.get(models.VOICE, models.fetch_voice, "hearing.no_voice")
    for choice in choices:
        last = choice is choices[-1]
        if choice.find():
            break
        failure = "hearing.refused" if last else "hearing.next_best"
        fetched = fetcher.get(choice.name, ENGINES[choice.engine].fetch, failure)
        if fetcher.cut or (fetched and (last or _keeps_up(choice, fetched))):
            break
        if fetched:
            tell(french("hearing.too_slow", name=choice.name))
    return any(choice.find() for choice in choices)


def can_carry_a_second_model() -> bool:
    import psutil

    return bool(psutil.virtual_memory().total >= second_model.LEAST_MEMORY and (psutil.cpu_count() or 1) >= 2)


def second_model_keeps_up(folder: Path) -> bool:
    """Raises `RecogniserError` if it does not load."""
    with contextlib.closing(RecogniserProcess(second_model.RECOGNISER, folder)) as recogniser:
        return bool(recogniser.warm_up() <= second_model.SLOWEST_SECONDS)


class _Fetcher:
    def __init__(self, source: Path | None, retry: bool, tell: Callable[[str], None]) -> None:
        self.cut = False  # the connection was lost in the middle of a recogniser
        self._source = source
        self._retry = retry
        self._tell = tell
        self._notes = models.models_dir() / "refused.json"

    def get(self, name: str, fetch: Callable[[str, Path | None], Path], failure: str) -> Path | None:
        refused = self._refused()
        if name in refused and not self._retry:
            return None
        title = french("hearing.voice_title") if name == models.VOICE else name
        self._tell(french("hearing.copying" if self._source else "hearing.downloading", name=title))
        try:
            with showing_progress(None if self._tell is _to_terminal else self._tell):
                return fetch(name, self._source)
        except models.ModelUnavailable as error:
            # A lesser model would stay for good in the place of one that the next start can finish.
            self.cut = error.reason == "cut" and name != models.VOICE
            self._tell(
                french("hearing.refused" if self.cut else failure, name=name, cause=cause_of(error, self._source))
            )
            if error.reason == "cut":
                return None
        with contextlib.suppress(OSError):  # a folder that cannot be written to has just been reported
            notes = {"version": _VERSION, "refused": sorted({*refused, name})}
            self._notes.parent.mkdir(parents=True, exist_ok=True)
            self._notes.write_text(json.dumps(notes), encoding="utf-8")
        return None

    def _refused(self) -> list[str]:
        try:
            notes = json.loads(self._notes.read_bytes())
            if notes["version"] > _VERSION:
                raise UserError("hearing.newer", path=self._notes)
            return [str(name) for name in notes["refused"]]
        except (OSError, ValueError, KeyError, TypeError):
            return []


def _keeps_up(model: Model, folder: Path) -> bool:
    try:
        with contextlib.closing(RecogniserProcess(ENGINES[model.engine].load, folder)) as recogniser:
            return bool(recogniser.warm_up() <= SLOWEST_SECONDS)
    except RecogniserError:
        return False
