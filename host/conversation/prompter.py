"""Puts a script's asks and waits to the front end, until one of the script's own meanings comes back."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from audio.samples import Samples
from grammar.expectation import Expectation, Option, Outcome, Reading, offered
from grammar.phrasings import option
from grammar.text import plain
from host.conversation.guidance import check_of
from host.conversation.retries import NEXT_PROPOSAL, Retries
from host.conversation.speaker import Speaker
from host.fronts.base import Heard, Interrupted, Request, Speech
from host.script.answer_key import answer_key
from host.script.commands import Command, standing_options
from host.script.phones import ANYONE, Voters
from host.script.prompts import right_or_mistaken
from host.script.steps import Answer, Aside, Ask, Say, Script, Sheets, Wait, retort

_SECONDS_TO_BEGIN = 8.0
_SECONDS_FOR_A_SHEET = 40.0
_SECONDS_PER_PAUSED_LISTEN = 60.0
_LONGEST_QUOTE = 80
_RESUME = object()
_DENIED = "not what was meant"
_APOLOGISED = Heard(Reading(Outcome.NONE, for_host=True))  # a miss that the host has already owned up to
_VERDICTS: dict[Outcome, Literal["right", "wrong", "unsure"]] = {
    Outcome.RIGHT: "right",
    Outcome.WRONG: "wrong",
    Outcome.UNSURE: "unsure",
}


@dataclass(frozen=True)
class Moment:
    """Where a command broke in."""

    ask: Ask
    news: tuple[Speech, ...]  # what the host had said since the last reply


class Context(Protocol):
    """What the prompter needs from the conversation around it."""

    @property
    def players(self) -> Sequence[str]: ...

    @property
    def patience(self) -> float: ...

    def standing(self, seat: int | None) -> tuple[Option, ...]: ...

    def voters(self, ask: Ask) -> Voters: ...

    def digress(self, script: Script[None]) -> None: ...

    def note_attempt(self) -> None:
        """The room has heard a player try to answer, though the reply did not count."""

    def obey(self, command: Command, moment: Moment) -> None: ...


class Prompter:
    def __init__(self, speaker: Speaker, context: Context) -> None:
        self._speaker = speaker
        self._front = speaker.front
        self._context = context
        self._ids = itertools.count(1)
        self._interjecting = False
        self.clips: dict[str, Samples | None] = {}

    def ask(self, ask: Ask) -> object:
        earlier = tuple(self._speaker.news)
        prompt = [self._speaker.render(line) for line in ask.prompt]
        moment = Moment(ask, (*earlier, *prompt))
        retries = Retries(ask, self._name(ask.seat))
        lines: Sequence[Say | Speech] = prompt
        while True:
            self.let_front_interject()
            self._speaker.say(*lines)
            self._speaker.flush_to_listen()
            heard = self._listen(ask, ask.window or _SECONDS_TO_BEGIN, retries.options)
            self._speak_for_phones(ask, heard)
            meaning = _meaning(ask, heard)
            if meaning is NEXT_PROPOSAL:
                lines = retries.next_proposal()
            elif isinstance(meaning, Command | Aside):
                self._interrupt(meaning, moment)
                lines = () if meaning is Command.REPEAT else prompt
            elif meaning is not None or (ask.window and not heard.reading.is_for_host):
                return self._accept(ask, heard, meaning)
            else:
                if ask.question and _gave_an_answer_away(heard.reading):
                    self._context.note_attempt()
                lines = retries.after(heard.reading, apologised=heard is _APOLOGISED)
                if ask.question and retries.insisted_on_several:
                    return self._accept(ask, heard, Answer("wrong", _quote(heard)))
                if retries.exhausted:
                    self.pause(Say("talk.pause_by_itself"), moment)
                    retries, lines = Retries(ask, self._name(ask.seat)), [*ask.context, *prompt]

    def wait(self, wait: Wait) -> object:
        ask = Ask(wait.kind, (), None, wait.options, voters=wait.voters, about=wait.about)
        moment = Moment(ask, tuple(self._speaker.news))
        left, lull = wait.seconds, wait.lull
        while left > 0:
            self._speaker.flush_to_listen()
            stretch = self._context.patience if wait.elastic else 1.0
            request = replace(self._request(ask, 0, addressed=wait.addressed), seconds=left * stretch)
            request = replace(request, lull=lull[0] * stretch if lull else None)
            self._front.announce({"type": "wait", "kind": wait.kind, "seconds": round(request.seconds)})
            heard = self._front.wait(request, [mark for mark in wait.marks if mark[0] < request.seconds])
            if heard is None:
                break
            meaning = lull[1] if lull and heard.reading.outcome is Outcome.SILENCE else heard.reading.meaning
            if not isinstance(meaning, Command | Aside):
                return meaning
            left, lull = left - heard.elapsed / stretch, None
            self._interrupt(meaning, moment)
        return None

    def collect(self, sheets: Sheets) -> dict[int, object]:
        asks = {ask.seat: ask for ask in sheets.asks if ask.seat in self._front.phones()}
        if not asks:
            return {}
        news = tuple(self._speaker.news)
        while True:
            self._speaker.flush()
            try:
                replies = self._front.collect([self._request(ask, _SECONDS_FOR_A_SHEET) for ask in asks.values()])
                break
            except Interrupted as interruption:
                heard = interruption.heard
            assert isinstance(heard.reading.meaning, Command | Aside), "nothing else breaks in on the sheets"
            own = next((ask for ask in sheets.asks if ask.seat == heard.phone), sheets.asks[0])
            self._interrupt(heard.reading.meaning, Moment(own, news))
        meanings = {}
        for seat, heard in replies.items():
            meaning = _meaning(asks[seat], heard)
            if meaning is not None and not isinstance(meaning, Command | Aside):
                self._keep_clip(asks[seat], heard)
                meanings[seat] = replace(meaning, written=True) if isinstance(meaning, Answer) else meaning
        return meanings

    def pause(self, line: Say, moment: Moment) -> None:
        """Waits for « on reprend ». Only someone who tries to play on is reminded of it: chatter gets no reply."""
        reminder = retort(Say("talk.still_paused"))
        playing_on = (replace(choice, meaning=reminder, listed=False) for choice in moment.ask.options if choice.listed)
        options = (option(_RESUME, "common.resume"), *playing_on)
        ask = Ask("pause", (), None, options, help=Say("talk.paused_help"), voters=ANYONE)
        self._speaker.say(line)
        while True:
            self.let_front_interject()
            self._speaker.flush_to_listen()
            meaning = _meaning(ask, self._listen(ask, _SECONDS_PER_PAUSED_LISTEN))
            if meaning is _RESUME:
                self._speaker.say(Say("talk.resumed"))
                return
            if isinstance(meaning, Command | Aside) and meaning is not Command.PAUSE:
                self._interrupt(meaning, moment if meaning is Command.WHAT_HAPPENED else Moment(ask, ()))

    def _listen(self, ask: Ask, seconds: float, extra: tuple[Option, ...] = ()) -> Heard:
        """A likely meaning is checked first. Never at a question: that would tell the room who is close."""
        request = self._request(ask, seconds, extra)
        heard = self._front.listen(request)
        reading = heard.reading
        likely = (
            o for o in request.expectation.options if o.meaning == reading.meaning and reading.phrase in o.phrases
        )
        if ask.question or reading.outcome is not Outcome.UNSURE or (meant := next(likely, None)) is None:
            return heard
        self._speaker.say(check_of(meant))
        self._speaker.flush()
        # « Non, David » corrects it in one go, so the prompt's other choices stay open.
        replies = right_or_mistaken(meant.meaning, _DENIED)
        others = (replace(o, listed=False) for o in ask.options if o.intent not in (reply.intent for reply in replies))
        check = Ask("did_you_mean", (), ask.seat, (*replies, *others), parser=ask.parser, roster=ask.roster)
        check = replace(check, voters=ask.voters, reserved=ask.reserved)
        reply = self._front.listen(self._request(check, _SECONDS_TO_BEGIN))
        if reply.reading.meaning is _DENIED:
            self._speaker.say(Say("talk.misheard"))
            return _APOLOGISED
        return reply

    def _interrupt(self, meaning: Command | Aside, moment: Moment) -> None:
        if isinstance(meaning, Aside):
            self._context.digress(meaning.script())
        else:
            self._context.obey(meaning, moment)

    def _accept(self, ask: Ask, heard: Heard, meaning: object) -> object:
        self._keep_clip(ask, heard)
        if meaning is not None:
            self._speaker.news.clear()
        return meaning

    def _keep_clip(self, ask: Ask, heard: Heard) -> None:
        if ask.clip:
            self.clips[ask.clip] = heard.clip

    def _speak_for_phones(self, ask: Ask, heard: Heard) -> None:
        if heard.senders and heard.reading.text and heard.reading.outcome is not Outcome.NONE:
            key, name = "talk.phone_says" if len(heard.senders) == 1 else "talk.phones_say", heard.senders[-1]
            speech = self._speaker.render(Say(key, name=name, text=_quote(heard)))
            self._speaker.say(speech if ask.question else replace(speech, echo_of=name))

    def let_front_interject(self) -> None:
        if self._interjecting:
            return
        self._interjecting = True
        try:
            while script := self._front.interjection():
                self._context.digress(script)
        finally:
            self._interjecting = False

    def _request(self, ask: Ask, seconds: float, extra: tuple[Option, ...] = (), addressed: bool = False) -> Request:
        options = (*extra, *ask.options, *self._context.standing(ask.seat), *standing_options())
        key = answer_key(ask.question) if ask.question else None
        return Request(
            id=next(self._ids),
            kind=ask.kind,
            seat=ask.seat,
            player=self._name(ask.seat),
            expectation=Expectation(options, key, ask.parser, ask.hints, addressed, ask.roster),
            options=() if ask.question else offered(ask.options),
            seconds=seconds * self._context.patience,
            window=ask.window is not None,
            patience=self._context.patience,
            clip=ask.clip,
            fields=ask.fields,
            voters=self._context.voters(ask),
            reserved=ask.reserved,
            touch=ask.touch,
            about=ask.about,
        )

    def _name(self, seat: int | None) -> str | None:
        return None if seat is None else self._context.players[seat]


def _meaning(ask: Ask, heard: Heard) -> object:
    """None when the reply gave nothing."""
    outcome = heard.reading.outcome
    if ask.question and outcome in _VERDICTS:
        return Answer(_VERDICTS[outcome], _quote(heard))
    return heard.reading.meaning if outcome is Outcome.CHOSEN else None


def _gave_an_answer_away(missed: Reading) -> bool:
    """The room hears better than the host, so it has heard an answer that the host only half heard."""
    is_half_heard = missed.is_for_host and missed.leaning is not None and missed.leaning.is_an_answer
    return missed.outcome is Outcome.SEVERAL or is_half_heard


def _quote(heard: Heard) -> str:
    return plain(heard.reading.text)[:_LONGEST_QUOTE]
