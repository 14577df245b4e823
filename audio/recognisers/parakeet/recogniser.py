"""Parakeet: the sound is encoded once, and then any text can be weighed against it."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from audio.files import read_audio
from audio.recognisers.base import Guess, reading_model_files
from audio.recognisers.cleaning import cleaned, levelled
from audio.recognisers.graph import usual_threads
from audio.recognisers.parakeet.conformer import Conformer
from audio.recognisers.parakeet.conversion import KIND
from audio.recognisers.parakeet.transducer import Transducer
from audio.recognisers.tree import TokenIds
from audio.recognisers.weights import Weights
from audio.samples import RATE, Samples

# Parakeet cannot be told the language, and takes a lone word in noise for English. So it first hears these words.
LEAD_IN_WORDS, LEAD_IN_FILE = "Voici ma réponse.", Path(__file__).with_name("lead_in.flac")
HOPELESS = -40.0  # the score of any text that does no better

_LONGEST_SECONDS = 12
_BACKGROUND = RATE // 4  # at either end of a clip, before and after the words
_FRAME = RATE * 80 // 1000
_WORDINGS = 3  # of one candidate, followed at a time
_WORDING_MARGIN = 8.0
_LONGEST_TEXT = 48


class Parakeet:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._threads = threads or usual_threads()
        with reading_model_files():
            weights = Weights(folder / "model.bin", KIND)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._conformer = Conformer(weights, self._threads)
        self._transducer = Transducer(weights, self._threads)
        self._lead_in = _lead_in()
        self._full_stop: int = self._tokenizer.get_vocab()["."]
        self._last: tuple[Samples, Guess] | None = None

    def listen(self, samples: Samples) -> Guess:
        """Gives what it would write, which may be nothing. One reply may be asked about twice, and is encoded once."""
        if self._last is None or not np.array_equal(samples, self._last[0]):
            self._last = samples, self._written(samples)
        return self._last[1]

    def _written(self, samples: Samples) -> Guess:
        sound = cleaned(samples[-_LONGEST_SECONDS * RATE :])
        # The lead-in gets the room's noise. After a clean one, the model would take the reply for mere background.
        quiet = min(sound[:_BACKGROUND], sound[-_BACKGROUND:], key=np.std)
        lead_in = self._lead_in + np.resize(np.concatenate([quiet, quiet[::-1]]), len(self._lead_in))
        self._transducer.start(self._conformer.encode(np.concatenate([lead_in, sound]))[len(lead_in) // _FRAME :])
        text: TokenIds = ()
        while len(text) < _LONGEST_TEXT:
            prefix = self._transducer.prefixes[text]
            following = prefix.following()
            if following.max() < prefix.ended:
                break
            text = (*text, int(following.argmax()))
            self._transducer.grow([text])
        return Guess(self._tokenizer.decode(list(text)).strip(" .!?"), self._transducer.prefixes[text].ended)

    def weigh(self, groups: Sequence[Sequence[str]]) -> list[float]:
        """For each group, the log-probability that the last sound was one of its texts."""
        return [self._weigh({tuple(self._tokenizer.encode(text).ids) for text in group}) for group in groups]

    def warm_up(self) -> float:
        start = time.process_time()
        self.listen(np.zeros(RATE, np.float32))
        return (time.process_time() - start) / self._threads

    def _weigh(self, texts: set[TokenIds]) -> float:
        """Follows the most promising texts, one token at a time."""
        transducer, total = self._transducer, HOPELESS
        live = {(*text, self._full_stop) for text in texts}
        for length in range(1, _LONGEST_TEXT):
            starts = {text[:length] for text in live}
            promises = {start: float(np.logaddexp.reduce(transducer.arrivals(start))) for start in starts}
            floor = max(max([total, *promises.values()]) - _WORDING_MARGIN, HOPELESS)
            best = [s for s in sorted(promises, key=lambda s: (-promises[s], s))[:_WORDINGS] if promises[s] > floor]
            transducer.grow(best)
            whole = [transducer.prefixes[start].ended for start in best if start in texts or start in live]
            total = float(np.logaddexp.reduce([total, *whole]))
            if not (live := {text for text in live if len(text) > length and text[:length] in best}):
                break
        return total


def _lead_in() -> Samples:
    """With a short pause after it, and a whole number of frames long."""
    sound = np.pad(levelled(read_audio(LEAD_IN_FILE)), (0, RATE // 10))
    return np.pad(sound, (0, -len(sound) % _FRAME))
