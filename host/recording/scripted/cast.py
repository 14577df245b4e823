"""The players of a script. They find the line that is due, and cope with the host as people do.

If the host does not understand, they speak more slowly or use other words. If it takes one choice for another, they say
« annule ». If its verdict is wrong, they object and vote on what was really said. They know only what the room knows:
what was asked, what the host made of the reply, and whether the game has gone back to an earlier point.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from audio.samples import Samples
from grammar.expectation import VERDICTS, Outcome, Reading
from grammar.reading.reader import read
from grammar.text import fold
from host.conversation.retries import NEXT_PROPOSAL
from host.fronts.base import Heard, Request
from host.recording.scripted.rephrasing import phrases, rephrasings, same, to_a_proposal
from host.recording.scripted.script import FixtureScript, Line, ScriptFailed
from host.recording.scripted.takes import MANNERS, Take, first_present
from host.script.commands import Command
from host.script.phrasebook import french
from host.script.steps import Aside

_TRIES_IN_A_WINDOW = 3
_WINDOWS_FOR_ONE_REPLY = 14
_WINDOWS_TO_UNDO = 4
_MOST_WINDOWS = 2000
_DETOURS = {"pause": "recording.resume", "quit": "recording.no", "redeal": "recording.no"}
_SELF_MENDING = (*_DETOURS, "ready", "sound_check", "objection", "objection_player")  # no need to undo a slip here

_Asked = tuple[str, str | None]  # a kind of ask, and who is asked; None for whoever


@dataclass
class _Progress:
    """How far the script has got. An undo rewinds this along with the game."""

    steps: Counter[_Asked] = field(default_factory=Counter)  # in how many earlier steps each was asked
    spent: set[int] = field(default_factory=set)
    grievances: list[str] = field(default_factory=list)  # players whose verdict is unjust


@dataclass(frozen=True)
class Part:
    """What is said in one window: each take is tried in turn, until the host stops listening."""

    takes: Sequence[Take] = ()
    together: bool = False
    noise: float | None = None
    meant: Reading | None = None
    as_good: Sequence[Reading] = ()  # what the line's other wordings mean
    line: int | None = None
    right: bool | None = None


class Cast:
    def __init__(self, script: FixtureScript) -> None:
        self._script = script
        self._progress = _Progress()
        self._asked: set[_Asked] = set()
        self._step = ""
        self._earlier: dict[str, _Progress] = {}
        self._regretted: str | None = None  # the step to go back to
        self._undo_heard = False
        self._undos_left = 0
        self._answers: dict[str, tuple[Samples | None, bool]] = {}  # each player's last, and whether it was right
        self._on_trial = True
        self._meant: Reading | None = None  # by the last reply, in case the host checks it
        self._failures: Counter[Take] = Counter()
        self._windows: Counter[tuple[str, _Asked]] = Counter()
        self._said: set[int] = set()
        self._listens = 0
        self.replies = 0  # replies that the host understood as they were meant
        self.repeats = 0  # attempts that it missed or misheard
        self.misjudged = 0  # answers that the host got wrong, and the table had to put right

    @property
    def unsaid(self) -> list[int]:
        """The ranks of the lines that no ask called for."""
        return [index + 1 for index in range(len(self._script.lines)) if index not in self._said]

    def checkpoint(self, state: Mapping[str, Any]) -> None:
        self._progress.steps.update(self._asked)
        self._asked, self._undo_heard = set(), False
        self._step = json.dumps(state, sort_keys=True)
        self._progress = deepcopy(self._earlier.setdefault(self._step, self._progress))
        if self._regretted == self._step:
            self._regretted = None

    def announce(self, event: Mapping[str, object]) -> None:
        player, grievances = str(event.get("player")), self._progress.grievances
        if event["type"] in ("verdict", "ruling") and player in self._answers:
            grievances[:] = [name for name in grievances if name != player]
            if event["type"] == "verdict" and event["right"] != self._answers[player][1]:
                grievances.append(player)

    def overhear(self, clip: Samples) -> None:
        """The host replays an answer for the table to judge."""
        self._on_trial = next((right for heard, right in self._answers.values() if heard is clip), True)

    def reply(self, request: Request) -> Part:
        self._count_window(request)
        # It is too late once « annule » has been heard to no effect, or a new question has been read.
        if self._undo_heard or request.expectation.key or not self._undos_left:
            self._regretted, self._undo_heard = None, False
        if self._regretted == self._step and (request.kind, request.player) in self._asked:
            self._regretted = None  # the host asks again, which is a chance to put it right
        if self._regretted == self._step and request.kind == "confirm":
            return self._part(request, Line(ask=request.kind, say=phrases("recording.no")))
        if self._regretted and request.kind not in _DETOURS:
            self._undos_left -= 1
            return self._part(request, Line(ask=request.kind, say=phrases("recording.undo")))
        due = self._due(request)
        if due:
            return self._part(request, self._script.lines[due[0]], due[0])
        return self._part(request, self._routine(request))

    def meanwhile(self, request: Request) -> Part:
        """What is said while time passes."""
        if request.kind == "chorus":
            number = self._number(request, None)
            answers = [line for line in self._script.lines if line.ask == "answer" and line.number == number]
            last = {line.player: line for line in answers if line.player and line.say}
            return Part([self._take(request, line, line.say[0].split("…")[0]) for line in last.values()], together=True)
        parts = [self._part(request, self._script.lines[index], index) for index in self._due(request)]
        self._progress.spent.update(part.line for part in parts if part.line is not None)
        return Part([take for part in parts for take in part.takes], noise=parts[0].noise if parts else None)

    def notice(self, request: Request, part: Part, spoken: Sequence[Take], heard: Heard) -> bool:
        """Learns from what the host made of it. False if the reply was missed or misheard."""
        reading, meant = heard.reading, part.meant
        decided = _decides(request, reading)
        self._meant = self._meant if request.kind == "did_you_mean" else meant
        answered = decided and request.expectation.key is not None and meant is not None and _decides(request, meant)
        proposal = reading.meaning is NEXT_PROPOSAL
        understood = meant is None or answered or proposal or any(same(m, reading) for m in (meant, *part.as_good))
        missed = [] if meant is None else spoken[: -1 if understood else None]
        self._failures.update(missed)
        self.repeats += len(missed)
        self._undo_heard = self._regretted is not None and reading.meaning is Command.UNDO
        if answered and meant and request.player:
            on_the_card = meant.outcome is Outcome.RIGHT
            self._answers[request.player] = heard.clip, on_the_card if part.right is None else part.right
            self._progress.grievances.clear()
            misjudged = reading.outcome is not Outcome.UNSURE and (reading.outcome is Outcome.RIGHT) != on_the_card
            self.misjudged += misjudged
            understood = not misjudged
        elif decided and not (understood and meant) and request.kind not in _SELF_MENDING and not self._regretted:
            self._regretted, self._undos_left = self._step, _WINDOWS_TO_UNDO
        if (answered or understood) and not proposal:
            self.replies += meant is not None
            if meant is not None or request.window:
                del self._windows[self._step, (request.kind, request.player)]
            self._spend(request, part)
        return understood

    def _spend(self, request: Request, part: Part) -> None:
        """Marks the line as used, except the last reply to an ask, which is kept in case the host asks again."""
        if part.line is not None and (
            not part.meant or not _decides(request, part.meant) or len(self._due(request)) > 1
        ):
            self._progress.spent.add(part.line)

    def _count_window(self, request: Request) -> None:
        self._listens += 1
        self._windows[self._step, (request.kind, request.player)] += 1
        if self._windows[self._step, (request.kind, request.player)] > _WINDOWS_FOR_ONE_REPLY:
            raise ScriptFailed("recording.stuck", ask=self._describe(request))
        if self._listens > _MOST_WINDOWS:
            raise ScriptFailed("recording.endless", count=_MOST_WINDOWS)

    def _number(self, request: Request, player: str | None) -> int:
        """A question's own number; otherwise how many times this has come up, for this player or for anyone."""
        self._asked |= {(request.kind, request.player), (request.kind, None)}
        number = request.fields.get("number")
        return number if isinstance(number, int) else self._progress.steps[request.kind, player] + 1

    def _due(self, request: Request) -> list[int]:
        """The lines that fit this ask most closely, in their order."""
        fits: dict[tuple[bool, bool], list[int]] = {}
        self._number(request, None)
        for index, line in enumerate(self._script.lines):
            asked = line.player if request.player else None
            if line.ask != request.kind or asked not in (None, request.player) or index in self._progress.spent:
                continue
            if line.number in (None, self._number(request, asked)):
                fits.setdefault((line.number is not None, asked is not None), []).append(index)
        return fits[max(fits)] if fits else []

    def _routine(self, request: Request) -> Line:
        """What players say without being told."""
        kind, wronged = request.kind, next(iter(self._progress.grievances), None)
        if kind in _DETOURS:
            return Line(ask=kind, say=phrases(_DETOURS[kind]))
        if kind == "did_you_mean":
            offered = read(request.options[0], request.expectation)
            return Line(
                ask=kind, say=phrases("recording.yes" if self._meant and same(self._meant, offered) else "recording.no")
            )
        if kind == "ruling":
            return Line(ask=kind, say=phrases("recording.yes" if self._on_trial else "recording.no"))
        if kind in ("objection", "objection_player") and wronged:
            objector = wronged if self._answers[wronged][1] else next(n for n in self._script.players if n != wronged)
            return Line(ask=kind, player=objector, say=phrases(f"recording.{kind}", name=wronged))
        if request.window:
            return Line(ask=kind)
        if not request.options:
            raise ScriptFailed("recording.unanswered", ask=self._describe(request))
        return Line(ask=kind, say=request.options[-1:] if kind == "objection_player" else request.options[:1])

    def _part(self, request: Request, line: Line, index: int | None = None) -> Part:
        if index is not None:
            self._said.add(index)
        if not line.say:
            takes = [self._take(request, line, line.chat or "")] if line.chat or line.sound else []
            return Part(takes, noise=line.noise, line=index)
        meant = read(line.say[0], request.expectation)
        if meant.outcome in (Outcome.NONE, Outcome.SILENCE):
            raise ScriptFailed("recording.meaningless", text=line.say[0], ask=self._describe(request))
        texts: dict[str, str] = {}
        for text in line.say[:1] if line.sound else (*line.say, *rephrasings(meant, request.expectation)):
            texts.setdefault(fold(text), text)
        takes = self._best(request, line, list(texts.values()))
        if short := to_a_proposal(meant, request.expectation):
            takes = [*self._best(request, line.model_copy(update={"sound": None}), short)[:2], takes[0]]
        takes = [replace(takes[0], pause=line.pause), *(replace(take, pause=0.0) for take in takes[1:])]
        as_good = [read(text, request.expectation) for text in line.say[1:]] if index is not None else []
        return Part(takes, noise=line.noise, meant=meant, as_good=as_good, line=index, right=line.right)

    def _best(self, request: Request, line: Line, texts: Sequence[str]) -> list[Take]:
        """Each new try changes both the words and the manner, and what has failed before comes last."""
        usual = self._take(request, line, "")
        takes = [
            replace(usual, text=text, manner=(rank + lap) % len(MANNERS))
            for lap in range(len(MANNERS))
            for rank, text in enumerate(texts)
        ]
        return sorted(takes, key=lambda take: self._failures[take])[:_TRIES_IN_A_WINDOW]

    def _take(self, request: Request, line: Line, text: str) -> Take:
        speaker = request.player or line.player or next(iter(self._script.players))
        voices = line.voice or self._script.players.get(speaker) or next(iter(self._script.players.values()))
        sound = self._script.sound_file(line.sound) if line.sound else None
        return Take(text, first_present(voices), sound=sound, speaker=speaker, pause=line.pause)

    def _describe(self, request: Request) -> str:
        key = "recording.ask_of_player" if request.player else "recording.ask_of_table"
        ask = french(key, kind=request.kind, player=request.player, number=self._number(request, request.player))
        return french("recording.ask_options", ask=ask, options=request.options) if request.options else ask


def _decides(request: Request, reading: Reading) -> bool:
    """True if the game goes on after it."""
    if reading.outcome is not Outcome.CHOSEN:
        return request.expectation.key is not None and reading.outcome in VERDICTS
    return not isinstance(reading.meaning, Command | Aside) and reading.meaning is not NEXT_PROPOSAL
