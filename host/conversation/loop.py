"""Runs scripts, and owns `apply`, saving and undo. A game's script starts afresh from the state after each action."""

import errno
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from grammar.expectation import Option, Outcome, Reading, offered
from grammar.text import fold
from host.conversation.dials import SETTING_COMMANDS, setting_change
from host.conversation.guidance import help_for, quoted, spelling
from host.conversation.moves import Move
from host.conversation.open_ears import OpenEars
from host.conversation.prompter import Moment, Prompter
from host.conversation.reseating import Reseating
from host.conversation.secrets import Secrets
from host.conversation.speaker import Speaker
from host.conversation.table import Table, TableChanged
from host.conversation.undo import Rewind, UndoStack
from host.fronts.base import FrontEnd
from host.games.registry import pitches
from host.script.commands import DECLINED, Command, Quit
from host.script.game import (
    Cancelled,
    Departure,
    Game,
    Renaming,
    Replacement,
    State,
    StateDumper,
    TableChange,
    names_after,
)
from host.script.phones import ANYONE, MAJORITY, Voters
from host.script.phrasebook import Phrasebook
from host.script.prompts import yes_or_no
from host.script.steps import (
    Announce,
    Aside,
    Ask,
    Cue,
    IsBrief,
    Music,
    Newcomer,
    PlayClip,
    Say,
    Script,
    Secret,
    Sheets,
    Show,
    Step,
    T,
    Wait,
)
from host.storage.files import home
from host.storage.settings import SettingsStore


class Restart(Exception):
    """Leaves a script that `Conversation.settle` runs, to start it afresh with what the table has just asked for."""


class Evening(Protocol):
    """What the conversation needs from the evening around its games."""

    def options(self) -> Iterable[Option]: ...

    def overhear(self, text: str) -> Aside | None: ...

    def several_wishes(self, text: str, *, among_names: bool) -> Aside | None:
        """The meaning of a sentence that asks for more than one thing. It comes before what the reader made of it."""

    def scores(self) -> Script[None] | None:
        """The reply to « les scores » between games, if it has one."""

    def note(self, move: Move) -> None: ...


class Conversation:
    def __init__(
        self, front: FrontEnd, seed: int = 0, settings: SettingsStore | None = None, evening: Evening | None = None
    ) -> None:
        self.front = front
        self.settings = settings or SettingsStore(None)
        self.table = Table(front.can_hear)
        self.players: Sequence[str] = ()  # the seats that asks and phones count by
        self._evening = evening
        self._state_with_leaver: Any = None
        self._state: Any = None
        ears = OpenEars(front, lambda: self.players, self._overhear, self._reconsider)
        self._speaker = Speaker(ears, Phrasebook(seed))
        self._prompter = Prompter(self._speaker, self)
        self._secrets = Secrets(front, self._speaker.flush)
        self._undo = UndoStack()
        self._digressions = 0
        self._saving_fails = False
        self._apply_settings()

    @property
    def game(self) -> Game[Any] | None:
        return self.table.game

    @game.setter
    def game(self, game: Game[Any] | None) -> None:
        self.table.game = game

    @property
    def patience(self) -> float:
        return self.settings.current.patience

    def say(self, *lines: Say) -> None:
        self._speaker.say(*lines)
        self._speaker.flush()

    def run(self, script: Script[T]) -> T:
        """Carries out a script outside any game, such as the set-up."""
        result = self._drive(script)
        self._speaker.flush()
        return result

    def settle(self, script: Callable[[], Script[T]]) -> T:
        """Runs a script outside any game, from its start again whenever the players or their wishes change."""
        while True:
            try:
                return self.run(script())
            except Restart:
                continue
            except TableChanged as changed:
                self._rearrange(changed.moves, None, None)

    def play(self, game: Game[State], state: State, keep: Callable[[State], None] | None = None) -> State:
        """Plays to the end and gives the last state. `keep` saves each state, and may raise OSError."""
        self.game, self.players = game, game.players(state)
        self.table.begin(self.players)
        self._undo = UndoStack()
        self._enter(game, state, keep)
        self._show(game, state)
        welcomes, dumper = self.front.has_screens, StateDumper(game)
        try:
            while True:
                try:
                    if welcomes:  # phones are seated, or invited back, before a secret or a question goes to them
                        welcomes = False
                        self._speaker.flush()
                        self._prompter.let_front_interject()
                    self.front.checkpoint(game.name, dumper.dump(self._state))
                    if not self._step(game, keep):
                        last: State = self._state
                        return last
                except Rewind as rewind:
                    self._undo.begin_step()
                    self._enter(game, rewind.state, keep)
                    self._speaker.say(Say("talk.undone"))
                    self._speaker.then(partial(self.front.announce, {"type": "undo"}))
                    self._show(game, rewind.state)
                except TableChanged as changed:
                    self._rearrange(changed.moves, game, keep)
        finally:
            self._state, self.table.playing, self.table.seats_with_leaver = None, (), ()
            self._prompter.clips.clear()
            self._secrets.forget()

    def standing(self, seat: int | None) -> tuple[Option, ...]:
        if self.table.busy:
            return ()
        anywhere = (*self.table.options(), *(self._evening.options() if self._evening else ()))
        if self.game is None or self._state is None or self._digressions:
            return anywhere
        return (*anywhere, *self.game.standing(self._state, seat), *self._secrets.fallbacks(self.players))

    def voters(self, ask: Ask) -> Voters:
        if ask.seat is not None:
            return Voters("one", (ask.seat,))
        if self.game is None or self._state is None:
            return ask.voters or ANYONE
        voters = ask.voters or MAJORITY
        seats = range(len(self.players)) if voters.seats is None else voters.seats
        return replace(voters, seats=tuple(seats))

    def digress(self, script: Script[None]) -> None:
        """Carries out a script whose replies are no part of the game."""
        self._digressions += 1
        try:
            self._drive(script)
        finally:
            self._digressions -= 1

    def note_attempt(self) -> None:
        self._undo.forget()

    def obey(self, command: Command, moment: Moment) -> None:
        say, ask = self._speaker.say, moment.ask
        match command:
            case Command.REPEAT:
                say(*((*ask.context, *ask.prompt) if ask.context else moment.news or help_for(ask)))
            case Command.HELP:
                say(*help_for(ask), Say("talk.help"))
            case Command.WHAT_CAN_I_SAY:
                say(*help_for(ask), Say("talk.commands"))
                if phrases := offered(self.standing(ask.seat)):
                    say(Say("talk.game_commands", phrases=quoted(phrases)))
            case Command.SPELL:
                say(*spelling(ask, moment.news, self.players))
            case Command.PAUSE:
                self._prompter.pause(Say("talk.pause"), moment)
                say(*ask.context)
            case Command.OBJECTION:
                say(Say("talk.no_objection_now"))
            case Command.UNDO | Command.NOT_ME:
                if self._state is not None and not self._digressions:
                    self._undo.rewind(self._state, answers_too=command is Command.NOT_ME)
                say(Say("talk.cannot_undo"))
            case Command.QUIT:
                self.digress(self._confirm_quit())
            case Command.NEWCOMER:
                self.digress(self.table.settle([Move("arrival")]))
            case Command.RULES | Command.SCORES | Command.WHOSE_TURN | Command.WHAT_HAPPENED:
                self._inform(command, moment)
            case _ if command in DECLINED:
                say(Say(f"common.{command}"))
            case _ if command in SETTING_COMMANDS:
                self._speaker.flush()
                changes, reply = setting_change(command, self.settings.current)
                self.settings.update(**changes)
                self._apply_settings()
                say(reply)
            case Command.OTHER_VOICE:
                self._change_voice()

    def _change_voice(self) -> None:
        self._speaker.flush()
        voice = self.front.next_voice()
        if voice is None:
            self._speaker.say(Say("talk.only_voice"))
            return
        self.settings.update(voice=voice.name)
        self._apply_settings()
        self._speaker.say(Say("talk.other_voice" if voice.keeps_up else "talk.slow_voice"))

    def _inform(self, command: Command, moment: Moment) -> None:
        if command is Command.WHAT_HAPPENED:
            self._speaker.say(*moment.news[: len(moment.news) - len(moment.ask.prompt)])
        if self.game and command is Command.RULES:
            self.digress(self.game.rules())
        elif self._state is None and command is Command.SCORES and self._evening and (scores := self._evening.scores()):
            self.digress(scores)
        elif self.game is None or self._state is None:
            self._speaker.say(pitches() if command is Command.RULES else Say("talk.no_game"))
        else:
            self.digress((self.game.scores if command is Command.SCORES else self.game.recap)(self._state))

    def _confirm_quit(self) -> Script[None]:
        key = "talk.quit_lobby" if self._state is None else "common.quit_unsaved" if self._saving_fails else "talk.quit"
        if (yield from yes_or_no("quit", Say(key), voters=MAJORITY)):
            raise Quit

    def _overhear(self, text: str) -> Aside | None:
        if self.table.busy:
            return None
        return (self._evening and self._evening.overhear(text)) or self.table.overhear(text)

    def _reconsider(self, reading: Reading, among_names: bool) -> Aside | None:
        self.table.last_words = reading.text
        if self.table.busy or self._digressions or not self._evening:
            return None
        # A pack may be called « Noël en famille ».
        is_listed = reading.outcome is Outcome.CHOSEN and fold(reading.text) == fold(reading.phrase or "")
        return None if is_listed else self._evening.several_wishes(reading.text, among_names=among_names)

    def _rearrange(self, moves: Sequence[Move], game: Game[Any] | None, keep: Callable[[Any], None] | None) -> None:
        """The table's own seats take every move, even if one of them ends the game."""
        table, cancelled = self.table, None
        for move in moves:
            if table.hands_on(move):
                table.seats, self._state = table.seats_with_leaver, self._state_with_leaver
            seats, state = table.seats, self._state
            reseating = Reseating.of(move, seats)
            table.seats, table.seats_with_leaver = reseating.seats, ()
            table.leaver = move.who if move.kind == "departure" else ""
            self._perform(reseating.event())
            if self._evening:
                self._evening.note(move)
            change = reseating.for_game(game.players(state)) if game and not cancelled else None
            if change is None or isinstance(change, Renaming):
                self._speaker.say(reseating.line())
            if game and change:
                try:
                    self._reseat(game, change, keep)
                except Cancelled as error:
                    cancelled = error
                if isinstance(change, Departure):
                    table.seats_with_leaver, self._state_with_leaver = seats, state
        if cancelled:
            raise cancelled
        if game:
            self._enter(game, self._state, keep)  # who waits for the next game is saved too
        elif self.front.has_screens and self.game and self.players:
            self.players = table.seats
            self._speaker.then(partial(self.front.show, self.game.name, table.seats, {}))

    def _reseat(self, game: Game[Any], change: TableChange, keep: Callable[[Any], None] | None) -> None:
        before = game.players(self._state)
        if isinstance(change, Renaming):
            self._secrets.rename(before[change.seat], change.name)
        self.players = before if isinstance(change, Departure) else names_after(before, change)
        if isinstance(change, Replacement) and self.front.has_screens:
            # The leaver's phone must lose the seat before its secret is given to the one who takes it.
            self._speaker.then(partial(self.front.show, game.name, self.players, game.view(self._state)))
        self._speaker.flush()
        self.table.busy = True
        try:
            self._digressions += 1
            state = self._drive(game.reseat(self._state, change))
        finally:
            self._digressions -= 1
            self.table.busy = False
            self.players = before
        self.players = self.table.playing = game.players(state)
        if len(self.players) < len(before):
            self._prompter.clips.clear()  # they are kept by seat
        self._undo = UndoStack()
        self._enter(game, state, keep)
        self._show(game, state)
        self._speaker.flush()  # phones are counted by the seats that the screens were last shown

    def _step(self, game: Game[Any], keep: Callable[[Any], None] | None) -> bool:
        before = self._state
        action = self._drive(game.script(before))
        self._speaker.flush()  # a step is only saved as done once the room has heard it
        if action is None:
            return False
        after, events = game.apply(before, action)
        self.table.seats_with_leaver = ()
        self._undo.end_step(before, game.can_undo(action, events))
        self._enter(game, after, keep)
        self._drive(game.narrate(after, events))
        self._show(game, after)
        return True

    def _enter(self, game: Game[State], state: State, keep: Callable[[State], None] | None) -> None:
        self._state = state
        self._speaker.pronunciations = game.pronunciations(state)
        try:
            if keep:
                keep(state)
        except OSError as error:
            if not self._saving_fails:
                is_full = error.errno in (None, errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
                self._speaker.say(Say("talk.cannot_save") if is_full else Say("common.unwritable", folder=home()))
            self._saving_fails = True
        else:
            if self._saving_fails:
                self._speaker.say(Say("talk.saving_again"))
            self._saving_fails = False

    def _show(self, game: Game[State], state: State) -> None:
        if self.front.has_screens:
            self._speaker.then(partial(self.front.show, game.name, self.players, game.view(state)))
            self._speaker.then(partial(self._secrets.slip, game, state))

    def _drive(self, script: Script[T]) -> T:
        reply: object = None
        while True:
            try:
                step = script.send(reply)
            except StopIteration as stop:
                result: T = stop.value
                return result
            reply = self._perform(step)

    def _perform(self, step: Step) -> object:
        match step:
            case Say():
                self._speaker.say(step)
            case Cue(name):
                self._speaker.then(partial(self.front.cue, name))
            case Music(piece):
                self._speaker.then(partial(self.front.music, piece))
            case IsBrief():
                return self.settings.current.brief
            case Announce(event):
                self._speaker.then(partial(self.front.announce, event))
            case Show(event) if self.front.has_screens:
                self._speaker.then(partial(self.front.illustrate, event))
            case Newcomer(name):
                self.digress(self.table.settle([Move("arrival", new=name)]))
            case Secret(seat):
                self.digress(self._secrets.visit(step, self.players[seat], self._speaker.pronunciations))
            case PlayClip(name, otherwise):
                self._speaker.flush()
                clip = self._prompter.clips.get(name)
                if clip is None or not self.front.play_clip(clip):
                    self._speaker.say(otherwise)
            case Wait():
                return self._prompter.wait(step)
            case Sheets():
                return self._prompter.collect(step)
            case Ask():
                meaning = self._prompter.ask(step)
                if not self._digressions:
                    self._undo.note_reply(step, meaning)
                return meaning
        return None

    def _apply_settings(self) -> None:
        settings = self.settings.current
        self._speaker.phrasebook.brief = settings.brief
        self._speaker.phrasebook.patience = settings.patience
        self.front.adjust(settings)
