"""Renders sentences ahead of time, and remembers the public ones: the host's own fixed sentences, on disk."""

import re
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from functools import cache, partial

from audio.levels import even_out, trim
from audio.room import PLAY_RATE
from audio.samples import Samples
from audio.voices import Voice
from audio.voices.library import SoundLibrary
from content.lines import all_templates
from grammar.speaking.spoken import for_a_voice
from host.fronts.voice.background import Background

Rendering = Future[Samples]
_Shelf = OrderedDict[tuple[str, float], Rendering]  # by sentence and speed

PUBLIC_SECONDS, SECRET_SECONDS = 180, 300  # of sound kept; the least recently used goes first
_MOST_SENTENCES = 400
_NOW, _NEXT, _SPARE_TIME = range(3)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)\s+(?=[«\w])|(?<=…)\s+(?=[A-ZÀ-ÝŒ])")


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(for_a_voice(text).strip()) if any(map(str.isalnum, sentence))]


@cache
def fixed_sentences() -> frozenset[str]:
    """Those of the host's lines that have no field, and so hold no name, question, answer or score."""
    parts = {part for template in all_templates() for part in _SENTENCE_END.split(template.replace("{", "X{"))}
    return frozenset(sentence for part in parts if "{" not in part for sentence in sentences(part))


class Studio:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.library: SoundLibrary | None = None
        self.speed = 1.0
        self._thread = Background()
        self._public: _Shelf = OrderedDict()
        # Apart from the public ones, or an answer that a player has heard in secret would be quicker to say aloud.
        self._secret: _Shelf = OrderedDict()

    def takes(self, text: str, *, urgent: bool = True) -> list[Rendering]:
        """One for each sentence."""
        return self._order(self._public, sentences(text), _NOW if urgent else _NEXT, PUBLIC_SECONDS)

    def secret_takes(self, spoken: Iterable[str], *, urgent: bool = True) -> dict[str, Rendering]:
        """By sentence. They are rendered in alphabetical order, which says nothing of who will hear them."""
        ordered = sorted(spoken)
        takes = self._order(self._secret, ordered, _NEXT if urgent else _SPARE_TIME, SECRET_SECONDS)
        return dict(zip(ordered, takes, strict=True))

    def warm_up(self, sentence: str) -> None:
        """Loads the voice in spare time. A greeting that comes from the disk would leave that for later."""
        self._thread.submit(partial(self.voice.render, sentence, self.speed), _SPARE_TIME)

    def forget(self) -> None:
        """The voice has changed. Secrets go too, or the voice of a murmur could tell one card from another."""
        for shelf in (self._public, self._secret):
            for take in shelf.values():
                take.cancel()
            shelf.clear()

    def forget_secrets(self) -> None:
        self._secret.clear()

    def close(self) -> None:
        self._thread.close()
        self.voice.close()

    def _take(self, sentence: str, speed: float, rank: int, *, public: bool) -> Rendering:
        """A secret is neither looked for on the disk nor put there."""
        library = self.library if public else None
        if library and (kept := library.find(self.voice.name, sentence, speed)) is not None:
            take: Rendering = Future()
            take.set_result(kept)
            return take
        return self._thread.submit(partial(self._render, sentence, speed, library), rank)

    def _render(self, sentence: str, speed: float, library: SoundLibrary | None) -> Samples:
        voice = self.voice
        sound = even_out(trim(voice.render(sentence, speed)))
        if library and library.keeps(voice.name) and sentence in fixed_sentences():
            library.keep(voice.name, sentence, speed, sound)
        return sound

    def _order(self, shelf: _Shelf, spoken: list[str], rank: int, seconds: int) -> list[Rendering]:
        keys = [(sentence, self.speed) for sentence in spoken]
        for key in dict.fromkeys(keys):
            take = shelf.pop(key, None)
            # What is needed now, but still waits behind other lines, goes to the head of the queue.
            if take is None or _failed(take) or (rank == _NOW and take.cancel()):
                take = self._take(*key, rank, public=shelf is self._public)
            shelf[key] = take
        takes = [shelf[key] for key in keys]
        size, needed = sum(map(_size, shelf.values())), len(set(keys))
        while len(shelf) > needed and (size > seconds * PLAY_RATE or len(shelf) > _MOST_SENTENCES):
            size -= _size(shelf.popitem(last=False)[1])
        return takes


def _failed(take: Rendering) -> bool:
    return take.done() and take.exception() is not None


def _size(take: Rendering) -> int:
    return len(take.result()) if take.done() and not take.exception() else 0
