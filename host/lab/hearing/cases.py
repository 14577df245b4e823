"""The replies that the belief is fitted on and measured with, each with what was expected at that moment."""

import random
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from audio.voices.kokoro import SPEAKERS
from content.grading import graded
from content.packs import builtin
from content.questions import Question
from grammar.expectation import AnswerKey, Expectation, offered
from grammar.sounds.phonemes import phonemes
from host.lab.bench.corpus import sound_of
from host.lab.bench.rooms import ROOMS
from host.lab.hearing import speakers
from host.lab.hearing.rooms import Party
from host.lab.hearing.speakers import Recording
from host.lab.judge import at_a_question
from host.lab.talk.scenes import expectation_at
from host.recording.scripted.takes import KOKORO, Take, Troupe
from host.recording.sounds import encode
from host.script.answer_key import answer_key

SYNTHETIC = "Kokoro"
_MOST_WORDS = {"Tux Paint": 90, "Armelle": 32}  # so that no speaker takes most of the time; the others say all theirs
_DECOYS = 4
_STOCK_QUESTIONS, _GUESTS_SENTENCES = 40, 24
_SCENES = ("game", "deck", "start", "vote", "final vote", "interrogate", "move", "card", "push", "confirm players")
_OPTIONS_A_SCENE = 3
_COMMANDS = ("répète", "pause", "je passe", "moins vite", "plus fort", "on arrête", "je ne sais pas", "les scores")


@dataclass(frozen=True)
class Case:
    recording: Recording
    room: str
    kind: str  # what the speaker gave: a "right" answer, a "wrong" one, or an "option"
    expectation: Expectation


def party_and_cases(work: Path, benchmark: Path) -> tuple[Party, list[Case]]:
    share = speakers.unpacked(work)
    real = [*speakers.of_ktuberling(share), *speakers.of_benchmark(benchmark), *speakers.of_armelle(share)]
    with closing(_Voices(work / "kokoro")) as voices:
        questions = [entry.question for entry in graded(builtin())]
        questions = random.Random(0).sample([q for q in questions if q.decoys and not q.spelling], 2 * _STOCK_QUESTIONS)
        talk = np.concatenate([voices.say(q.question).samples for q in questions[-_GUESTS_SENTENCES:]])
        party = Party(talk, [voices.say("Ha ha ha ha ! Hi hi hi !").samples for _ in SPEAKERS])
        synthetic = [*_stock_answers(questions[:_STOCK_QUESTIONS], voices), *_options(voices)]
    return party, [*_real_answers(real), *synthetic]


def _real_answers(recordings: Sequence[Recording]) -> Iterator[Case]:
    """Each word is right once and wrong once. In turn it is then a decoy, the answer's closest word, or any word."""
    for speaker in dict.fromkeys(recording.speaker for recording in recordings):
        own, draw = [recording for recording in recordings if recording.speaker == speaker], random.Random(speaker)
        for turn, recording in enumerate(draw.sample(own, _MOST_WORDS.get(speaker, len(own)))):
            closest, *rest = _other_words(recording, recordings)
            stranger, *far = draw.sample(rest, _DECOYS + 1)
            said = recording.said
            right = (said, closest, *far[1:]) if turn % 3 == 0 else (said, *far)
            wrong = ((closest, said, *far[1:]), (closest, *far), (stranger, *far))[turn % 3]
            for room in ROOMS:
                for kind, (answer, *decoys) in (("right", right), ("wrong", wrong)):
                    yield Case(recording, room, kind, at_a_question(AnswerKey(answer, decoys=tuple(decoys))))


def _other_words(recording: Recording, recordings: Sequence[Recording]) -> list[str]:
    """Those of its group that share no word with it, the closest in sound first."""
    sound, words = phonemes(recording.said), set(recording.said.split())
    others = {other.said for other in recordings if other.group == recording.group}
    others = {other for other in others if phonemes(other) != sound and words.isdisjoint(other.split())}
    return sorted(others, key=lambda other: (Levenshtein.normalized_distance(phonemes(other), sound), other))


def _stock_answers(questions: Sequence[Question], voices: "_Voices") -> Iterator[Case]:
    """A wrong answer is the question's first decoy, which every other time is struck off the card."""
    for turn, question in enumerate(questions):
        key = answer_key(question)
        struck = replace(key, decoys=key.decoys[turn % 2 :])
        for kind, said, card in (("right", key.answer, key), ("wrong", key.decoys[0], struck)):
            recording = voices.say(said)
            yield from (Case(recording, room, kind, at_a_question(card)) for room in ROOMS)


def _options(voices: "_Voices") -> Iterator[Case]:
    """Names, moves and other choices at the games' own prompts, and interruptions at a question."""
    said = [(phrase, expectation_at("answer")) for phrase in _COMMANDS]
    for expectation in map(expectation_at, _SCENES):
        own = offered(option for option in expectation.options if not option.standing)
        said += [(phrase, expectation) for phrase in own[:_OPTIONS_A_SCENE]]
    for phrase, expectation in said:
        recording = voices.say(phrase)
        yield from (Case(recording, room, "option", expectation) for room in ROOMS)


class _Voices:
    """Kokoro's speakers take turns. What they have said is kept in a folder."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self._folder, self._troupe, self._speakers = folder, Troupe(), cycle(SPEAKERS)

    def say(self, text: str) -> Recording:
        take = Take(text, KOKORO + next(self._speakers))
        if not (path := self._folder / f"{zlib.crc32(f'{take.voice}{text}'.encode())}.flac").exists():
            path.write_bytes(encode(self._troupe.sound_of(take)))
        return Recording(SYNTHETIC, text, sound_of(path))

    def close(self) -> None:
        self._troupe.close()
