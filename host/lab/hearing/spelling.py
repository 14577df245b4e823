"""`python -m host.lab.hearing.spelling BENCHMARK WORK`: measures spelt answers, put together from real letters."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from audio.samples import RATE, Samples
from content.grading import graded
from content.packs import builtin
from grammar.expectation import AnswerKey
from grammar.text import fold
from host.hearing.listener import Listener
from host.lab.bench.rooms import ROOMS
from host.lab.hearing import speakers
from host.lab.hearing.cases import party_and_cases
from host.lab.hearing.remembering import RememberingWhisper
from host.lab.hearing.speakers import Recording
from host.lab.judge import at_a_question, verdict_of

_WORDS = 12
_LETTERS = range(5, 9)
_BETWEEN_LETTERS = RATE // 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", type=Path)
    parser.add_argument("work", type=Path)
    options = parser.parse_args()
    party, _ = party_and_cases(options.work, options.benchmark)
    listener = Listener(RememberingWhisper(options.work))
    for speaker, letters in speakers.alphabets(speakers.unpacked(options.work)).items():
        for room in ROOMS:
            verdicts: dict[str, Counter[str]] = {"right": Counter(), "misspelt": Counter()}
            for word, kind, spelt in _spellings():
                sound = party.attempt(Recording(speaker, spelt, _joined(spelt, letters)), room, 0)
                verdicts[kind][verdict_of(listener.hear(sound, at_a_question(AnswerKey(word, spelling=True))))] += 1
            print(speaker, room, {kind: dict(counts) for kind, counts in verdicts.items()}, flush=True)


def _spellings() -> Iterator[tuple[str, str, str]]:
    """Each word, an answer of the stock, is spelt once as it should be, and once with a letter left out."""
    answers = {entry.question.answer for entry in graded(builtin())}
    draw = random.Random(0)
    for word in draw.sample(
        sorted(answer for answer in answers if answer.isalpha() and len(answer) in _LETTERS), _WORDS
    ):
        letters, gap = fold(word), draw.randrange(1, len(word))
        yield word, "right", letters
        yield word, "misspelt", letters[:gap] + letters[gap + 1 :]


def _joined(word: str, letters: dict[str, Samples]) -> Samples:
    return np.concatenate([np.pad(letters[letter], (0, _BETWEEN_LETTERS)) for letter in word])


if __name__ == "__main__":
    main()
