"""`--json`: one event a line on standard output, one reply on standard input after each `ask`.

A reply is a line of French, or `{"audio": "PATH"}` for a sound file that stands in for the microphone.
"""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from host.fronts.base import FrontEnd, Heard, Request, SealedSecret, Speech
from host.fronts.typing import LineReader
from host.script.errors import UserError
from host.script.phrasebook import french

if TYPE_CHECKING:
    from host.hearing.sound_files import FileEars

# Even a malformed object must be told apart from words, or it would be judged as a wrong answer.
_MEANT_AS_JSON = re.compile(r"""\W*\{\s*(["'}]|audio\b)""")


class JsonFront(FrontEnd):
    interactive = False

    def __init__(
        self, source: TextIO | None = None, sink: TextIO | None = None, engine: str = "auto", model: str | None = None
    ) -> None:
        super().__init__()
        self._lines = LineReader(source or sys.stdin, self.inbox)
        self._sink = sink or sys.stdout
        self._choice = (engine, model)
        self._ears: FileEars | None = None

    def say(self, speech: Speech) -> None:
        self.announce({"type": "say", "text": speech.text})

    def confide(self, secret: SealedSecret) -> None:
        text = " ".join(speech.text for speech in secret.speech)
        self.announce({"type": "secret", "to": secret.to, "text": text, **secret.fields})

    def listen(self, request: Request) -> Heard:
        ask = {"type": "ask", "kind": request.kind, "player": request.player, "options": request.options}
        while True:
            self.announce({**ask, "id": request.id, **request.fields})
            typed = self._lines.next(request.id)
            # A reply that names its ask comes from a phone, which must never make the host open a file.
            if typed is None or typed.ask is not None or not _MEANT_AS_JSON.match(typed.text):
                return self._lines.heard(typed, request)
            try:
                return self._hear(_audio_path(typed.text), request)
            except UserError as error:
                self.announce({"type": "error", "message": french("hearing.reply_error", cause=str(error))})

    def wait(self, request: Request, marks: Sequence[tuple[float, str]]) -> Heard | None:
        return None

    def announce(self, event: Mapping[str, object]) -> None:
        print(json.dumps(event, ensure_ascii=False), file=self._sink, flush=True)

    def close(self) -> None:
        if self._ears:
            self._ears.close()

    def _hear(self, path: Path, request: Request) -> Heard:
        from host.hearing.sound_files import FileEars, read_sound  # a typed game starts faster without them

        self._ears = self._ears or FileEars(*self._choice)
        reading, clip = self._ears.hear(path, read_sound(path), request.expectation, request.seat)
        return Heard(self._ears.attempts.missed_if_first_doubt(request.seat, request.expectation, reading), clip)


def _audio_path(line: str) -> Path:
    try:
        match json.loads(line.removeprefix("\ufeff")):
            case {"audio": str(path)} if path.strip():
                return Path(path)
    except (ValueError, RecursionError) as error:
        raise UserError("hearing.reply_not_json") from error
    raise UserError("hearing.reply_no_audio")
