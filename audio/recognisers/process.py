"""A recogniser in a process of its own, so that a crash or a hang in native code never takes the game with it."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from audio.recognisers.base import RecogniserError, Transcripts
from audio.samples import Samples

_LOAD_SECONDS = 60.0
_CALL_SECONDS = 30.0
_ENVIRONMENT = {
    "ORT_DISABLE_TELEMETRY": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "GOMP_SPINCOUNT": "10000",  # threads that spin for longer starve a busy machine
    "TOKENIZERS_PARALLELISM": "false",
}


class RecogniserProcess:
    """Starts loading at once. After a `RecogniserError` it is closed for good. One call at a time."""

    def __init__(self, engine: str, folder: Path, timeout: float = _CALL_SECONDS) -> None:
        self.timeout = timeout
        self._loading = True
        # -P keeps a folder named « audio » where the user stands from being taken for this package.
        search = os.pathsep.join(filter(None, (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))))
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "audio.recognisers.worker", engine, str(folder.resolve())],
                env=os.environ | _ENVIRONMENT | {"PYTHONPATH": search},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise RecogniserError(repr(error)) from error

    def transcribe(self, samples: Samples, shortlist: Sequence[str]) -> Transcripts:
        return cast(Transcripts, self._call("transcribe", samples, shortlist))

    def rehear(self, shortlist: Sequence[str]) -> Transcripts:
        return cast(Transcripts, self._call("rehear", shortlist))

    def weigh(self, groups: Sequence[Sequence[str]], shortlist: Sequence[str]) -> list[float]:
        return cast(list[float], self._call("weigh", groups, shortlist))

    def prior(self, texts: Sequence[str]) -> float:
        return cast(float, self._call("prior", texts))

    def support(self, lead: str, words: str) -> list[float]:
        return cast(list[float], self._call("support", lead, words))

    def knows(self, words: Sequence[str]) -> list[bool]:
        return cast(list[bool], self._call("knows", words))

    def warm_up(self) -> float:
        return cast(float, self._call("warm_up"))

    def rest(self) -> None:
        self._call("rest")

    def close(self) -> None:
        """May be called from another thread, and makes a call in progress fail."""
        self.process.kill()
        self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()

    def _call(self, method: str, *arguments: object) -> Any:
        requests, results = self.process.stdin, self.process.stdout
        assert requests and results
        watchdog = threading.Timer(self.timeout + _LOAD_SECONDS * self._loading, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump((method, arguments), requests)
            requests.flush()
            succeeded, result = pickle.load(results)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            succeeded, result = False, f"the process ended: {error!r}"
        finally:
            watchdog.cancel()
        if not succeeded:
            self.close()
            raise RecogniserError(result)
        self._loading = False
        return result
