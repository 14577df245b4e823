"""Recognisers that keep their results on disk, so that a case can be heard again at once with another belief."""

import hashlib
import pickle
import sqlite3
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from audio import models
from audio.recognisers.base import Guess, Transcripts
from audio.recognisers.parakeet.recogniser import Parakeet
from audio.recognisers.whisper import Whisper
from audio.samples import Samples

_Call = tuple[str, tuple[Any, ...]]  # a method's name and its arguments


class _Remembering:
    def __init__(self, file: Path, load: Callable[[], object]) -> None:
        self._load = load
        self._results = sqlite3.connect(file, timeout=600, isolation_level=None)
        self._results.executescript(
            "pragma journal_mode=wal; pragma synchronous=off;"
            "create table if not exists results (call text primary key, result blob)"
        )
        self._sound = ""
        self._hearings: list[_Call] = []  # the calls that lead to the sound in question
        self._loaded: str | None = None  # the hearing that the real recogniser holds

    @cached_property
    def _real(self) -> object:
        return self._load()

    def _first(self, method: str, samples: Samples, *arguments: Any) -> Any:
        self._sound = hashlib.sha1(samples.tobytes() + repr(arguments).encode()).hexdigest()
        self._hearings = [(method, (samples, *arguments))]
        return self._call()

    def _call(self, *call: Any) -> Any:
        """A method's name and its arguments. With none, it gives the result of the latest hearing."""
        hearing = repr((self._sound, self._hearings[1:]))
        key = hashlib.sha1(f"{hearing}{call}".encode()).hexdigest()
        if row := self._results.execute("select result from results where call = ?", (key,)).fetchone():
            return pickle.loads(row[0])
        if self._loaded != hearing or not call:
            holds_the_sound = self._loaded is not None and self._sound in self._loaded
            for method, arguments in self._hearings[-1:] if holds_the_sound else self._hearings:
                result = getattr(self._real, method)(*arguments)
            self._loaded = hearing
        if call:
            result = getattr(self._real, call[0])(*call[1:])
        self._results.execute("insert or replace into results values (?, ?)", (key, pickle.dumps(result)))
        return result


class RememberingWhisper(_Remembering):
    def __init__(self, work: Path) -> None:
        super().__init__(work / "whisper.sqlite", lambda: Whisper(models.fetch_whisper(), threads=1))

    def transcribe(self, samples: Samples, shortlist: Sequence[str]) -> Transcripts:
        heard: Transcripts = self._first("transcribe", samples, shortlist)
        return heard

    def rehear(self, shortlist: Sequence[str]) -> Transcripts:
        self._hearings[1:] = [("rehear", (shortlist,))]
        heard: Transcripts = self._call()
        return heard

    def weigh(self, groups: Sequence[Sequence[str]], shortlist: Sequence[str]) -> list[float]:
        return list(self._call("weigh", groups, shortlist))

    def prior(self, texts: Sequence[str]) -> float:
        return float(self._call("prior", texts))

    def support(self, lead: str, words: str) -> list[float]:
        return list(self._call("support", lead, words))

    def warm_up(self) -> float:
        return 0.0

    def rest(self) -> None:
        return None


class RememberingParakeet(_Remembering):
    def __init__(self, work: Path) -> None:
        super().__init__(work / "parakeet.sqlite", lambda: Parakeet(models.fetch_parakeet(), threads=1))

    def listen(self, samples: Samples) -> Guess:
        written: Guess = self._first("listen", samples)
        return written

    def weigh(self, groups: Sequence[Sequence[str]]) -> list[float]:
        return [self._call("weigh", [group])[0] for group in groups]
