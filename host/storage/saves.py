"""Saved games: one file each, replaced whole after every step.

The state is compressed and in base 64, so a glance at the file shows no secret; zlib's checksum catches damage.
A running host holds its save's lock, so that a second one neither resumes nor overwrites it.
"""

import base64
import json
import os
import secrets
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from host.storage.files import home, write_atomically

FORMAT = "animateur-save"
VERSION = 1
_LARGEST_STATE = 64 * 2**20


class DamagedSave(Exception):
    pass


class NewerSave(Exception):
    """Written by a later release: it is left exactly as it is."""


@dataclass(frozen=True)
class Saved:
    game: str
    state: Mapping[str, Any]
    postponed: bool = False  # the table declined it once, so it is only offered on request
    evening: Mapping[str, Any] = field(default_factory=dict)  # the running score, and who waits for the next game


class _Compressor:
    """Compresses one state after another. A deck is most of a state and never changes, so it is compressed once."""

    def __init__(self) -> None:
        self._steady: Mapping[str, Any] | None = None  # the fields that have been the same objects in every state

    def compress(self, state: Mapping[str, Any]) -> bytes:
        known = state if self._steady is None else self._steady
        steady = {name: value for name, value in known.items() if name in state and state[name] is value}
        if self._steady is None or len(steady) < len(self._steady):
            self._steady, self._after_steady = steady, zlib.compressobj(1)
            self._start = self._after_steady.compress(json.dumps(steady).removesuffix("}").encode())
        others = {name: value for name, value in state.items() if name not in steady}
        end = "," * bool(steady and others) + json.dumps(others).removeprefix("{")
        stream = self._after_steady.copy()
        return self._start + stream.compress(end.encode()) + stream.flush()


def encode(saved: Saved, compressor: _Compressor | None = None) -> bytes:
    state = base64.b64encode((compressor or _Compressor()).compress(saved.state)).decode()
    envelope = {"format": FORMAT, "version": VERSION, "game": saved.game, "postponed": saved.postponed, "state": state}
    return json.dumps(envelope | ({"evening": saved.evening} if saved.evening else {})).encode() + b"\n"


def decode(data: bytes) -> Saved:
    try:
        envelope = json.loads(data)
        if envelope["format"] != FORMAT:
            raise DamagedSave
        if envelope["version"] > VERSION:
            raise NewerSave
        inflater = zlib.decompressobj()
        state = inflater.decompress(base64.b64decode(envelope["state"]), _LARGEST_STATE)
        if not inflater.eof:
            raise DamagedSave
        return Saved(
            str(envelope["game"]), json.loads(state), bool(envelope.get("postponed")), envelope.get("evening", {})
        )
    except (ValueError, KeyError, TypeError, RecursionError, zlib.error) as error:
        raise DamagedSave from error


class Slot:
    """One game's save file, with the lock that a host holds while it plays that game."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False, mode=0o600)
        self._compressor = _Compressor()

    @classmethod
    def fresh(cls, game: str) -> "Slot":
        return cls(_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.json")

    @classmethod
    def newest_first(cls) -> list["Slot"]:
        dated = []
        with suppress(OSError):
            for path in _folder().glob("*.json"):
                with suppress(OSError):  # another host may have just finished it
                    dated.append((path.stat().st_mtime_ns, path))
        return [cls(path) for _, path in sorted(dated, reverse=True)]

    @classmethod
    def any_in_use(cls) -> bool:
        """Whether another host is playing a saved game."""
        for slot in cls.newest_first():
            if not slot.claim():
                return True
            slot.release()
        return False

    def claim(self) -> bool:
        """False if another host is playing this game."""
        try:
            if not self._lock.is_locked:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire()
                for draft in self.path.parent.glob(f".{self.path.name}.*.tmp"):
                    draft.unlink()  # left by a host that was killed while writing
        except Timeout:
            return False
        except OSError:
            pass  # a full or read-only disk must not keep a game from being resumed
        return True

    def read(self) -> Saved:
        return decode(self.path.read_bytes())

    def write(self, saved: Saved) -> None:
        self.claim()
        write_atomically(self.path, encode(saved, self._compressor))

    def postpone(self, saved: Saved) -> None:
        with suppress(OSError):
            played = self.path.stat()
            self.write(replace(saved, postponed=True))
            os.utime(self.path, ns=(played.st_atime_ns, played.st_mtime_ns))

    def release(self) -> None:
        self._lock.release()
        if not self.path.exists():
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()

    def finish(self) -> None:
        """The game is over: there is nothing left to resume."""
        with suppress(OSError):
            self.path.unlink()
        self.release()


def _folder() -> Path:
    return home() / "saves"
