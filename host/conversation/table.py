"""Who is at the table tonight, and the short exchange that settles a change before it touches the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from grammar.expectation import Option
from grammar.phrasings import option
from grammar.reading.names import parse_names
from grammar.text import fold
from host.conversation.moves import (
    Move,
    Moves,
    among,
    moves_after_a_remark,
    moves_in,
    names_in,
    seat_of,
    seats_after,
    strangers_in,
)
from host.conversation.nicknames import CanHear, distinct_name
from host.script.game import Game
from host.script.phones import LAST_SPEAKER, MAJORITY
from host.script.prompts import player_options, right_or_mistaken
from host.script.steps import Aside, Ask, Say, Script
from host.script.teams import LARGEST_TEAM, members, people

TABLE_CHANGE = "table_change"  # the kind of the ask that confirms one


class TableChanged(Exception):
    """Leaves the running script, which starts afresh once the seats have been rearranged."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.moves = moves


class _Dropped(Exception):
    """The table thought better of it."""


class Table:
    def __init__(self, can_hear: CanHear) -> None:
        self.seats: tuple[str, ...] = ()  # those of the next game: latecomers who wait are in it, and leavers are not
        self.game: Game[Any] | None = None
        self.playing: Sequence[str] = ()  # the seats of the game in progress
        self.leaver = ""  # the latest, whom « sa place » speaks of
        self.seats_with_leaver: tuple[str, ...] = ()  # as long as his seat can still be handed on
        self.last_words = ""  # the latest reply, which may hold a name that its meaning left out
        self.busy = False  # one change is settled at a time
        self._can_hear = can_hear
        self._options_of = lru_cache(maxsize=1)(self._list_options)

    def begin(self, playing: tuple[str, ...]) -> None:
        self.seats, self.playing, self.leaver = self.seats or playing, playing, ""

    def options(self) -> tuple[Option, ...]:
        return () if self.busy or not self.seats else self._options_of(self.seats)

    def _list_options(self, seats: tuple[str, ...]) -> tuple[Option, ...]:
        unlisted = partial(option, standing=True, listed=False)
        options = []
        for bare, named, unnamed in (
            (Move("departure"), "departure", "someone_leaves"),
            (Move("replacement"), "replaced", "someone_replaces"),
            (Move("renaming"), "misnamed", "someone_misnamed"),
        ):
            options.append(unlisted(self.aside(bare), f"table.{unnamed}"))
            for name in people(seats):
                options.append(unlisted(self.aside(replace(bare, who=name)), f"table.{named}", name=name))
        return tuple(options)

    def overhear(self, text: str) -> Aside | None:
        """The meaning of a sentence that holds a name which no option has."""
        moves = None if self.busy else self._moves_in(text)
        # Two who already hold a role or a purse cannot merge them, so « Alice joue avec Bruno » is only talk.
        if moves is None or any(m.kind == "teaming" and {m.who, m.new} <= {*people(self.playing)} for m in moves.each):
            return None
        return self.aside(*moves.each)

    def aside(self, *moves: Move) -> Aside:
        return Aside(_Exchange(self, moves))

    def settle(self, moves: Sequence[Move]) -> Script[None]:
        """Asks for what is missing, has it confirmed, and raises `TableChanged`."""
        if self.busy or not self.seats:
            yield Say("table.later")
            return
        self.busy = True
        try:
            moves = yield from self._confirmed(self._with_names_heard(moves))
            seats, settled = self.seats, []
            for move in moves:
                seats = self.seats_with_leaver if self.hands_on(move) else seats
                settled.append((yield from self._fitted(move, seats)))
                seats = seats_after(seats, settled[-1])
        except _Dropped:
            yield Say("table.unchanged")
            return
        finally:
            self.busy = False
        raise TableChanged(settled)

    def hands_on(self, move: Move) -> bool:
        """Whether the move gives away the seat of someone who has only just left."""
        return move.kind == "replacement" and move.who == self.leaver and bool(self.seats_with_leaver)

    def _moves_in(self, text: str) -> Moves | None:
        known = people(self.seats)
        # There are no seats while names are being taken, and the reader then knows better what a long sentence does.
        moves = moves_after_a_remark(text, known) if known else moves_in(text, known)
        if moves is None and self.leaver and (moves := moves_in(text, (*known, self.leaver))):
            return moves if moves.each[0].kind == "replacement" else None
        return moves

    def _with_names_heard(self, moves: Sequence[Move]) -> Sequence[Move]:
        """« Y a Sylvie qui voudrait bien jouer » should not be asked « Quel est son prénom ? »."""
        move, names = moves[0], strangers_in(self.last_words, (*people(self.seats), self.leaver))
        if len(moves) > 1 or move.new or move.kind == "departure" or not names:
            return moves
        return [replace(move, new=name) for name in names] if move.kind == "arrival" or len(names) == 1 else moves

    def _confirmed(self, moves: Sequence[Move]) -> Script[Sequence[Move]]:
        while True:
            if moves[0] == Move("departure"):
                moves = [Move("departure", name) for name in (yield from _who_leaves(self.seats))]
            if len(moves) == 1:
                moves = [(yield from self._completed(moves[0]))]
            reply = yield self._confirmation(moves)
            if reply is True:
                return moves
            if reply is False:
                raise _Dropped
            if not isinstance(reply, Moves):  # a name alone: the one that was misheard, or who takes the seat
                kind = "replacement" if moves[0].kind == "departure" else moves[0].kind
                reply = Moves((Move(kind, moves[0].who, reply[0]),))
            moves = [replace(m, who=m.who or moves[0].who) if m.kind == "replacement" else m for m in reply.each]

    def _confirmation(self, moves: Sequence[Move]) -> Ask:
        kind = moves[-1].kind
        who = list(dict.fromkeys(move.who for move in moves if move.who))
        new = [move.new for move in moves if move.kind == kind]
        may_hand_on = kind == "departure" and len(moves) == 1 and seat_of(who[0], self.playing) == who[0]
        prompt = Say("table.confirm_departure_or_replace" if may_hand_on else f"table.confirm_{kind}", who=who, new=new)
        options = (*right_or_mistaken(), option(False, "common.undo", listed=False))
        if may_hand_on:
            somebody = Moves((Move("replacement", who[0]),))
            options += (
                option(somebody, "table.someone_replaces"),
                option(True, "table.departure", listed=False, name=who),
            )

        def correction(text: str) -> object:
            return self._moves_in(text) or (parse_names(text) if len(moves) == 1 else None)

        return Ask(
            TABLE_CHANGE, (prompt,), None, options, parser=correction, help=Say("table.confirm_help"), voters=MAJORITY
        )

    def _completed(self, move: Move) -> Script[Move]:
        if move.kind == "replacement":
            move = replace(move, who=move.who or self.leaver)
            if move.who and move.who not in people(self.seats) and not self.hands_on(move):
                if self.playing:
                    yield Say("table.seat_gone", name=move.who)
                move = Move("arrival", new=move.new)
        if not move.who and move.kind != "arrival":
            move = replace(move, who=(yield from _whom(Say(f"table.who_{move.kind}"), self.seats)))
        while move.kind != "departure" and (not move.new or self._is_taken(move)):
            if move.kind == "teaming":
                yield Say("table.taken", name=move.new)
                raise _Dropped
            prompt = Say("table.taken", name=move.new) if move.new else Say(f"table.new_{move.kind}", name=move.who)
            example = Say("table.name_example")
            names = yield Ask(
                "new_name", (prompt,), None, _never_mind(), parser=parse_names, example=example, voters=LAST_SPEAKER
            )
            if names is False:
                raise _Dropped
            move = replace(move, new=names[0])
        return move

    def _is_taken(self, move: Move) -> bool:
        """Someone who waits for the next game is free to take a seat. A leaver may come back, but to wait."""
        taken = {"arrival": self.seats, "renaming": (*self.seats, *self.playing)}.get(move.kind, self.playing)
        return move.new == move.who or fold(move.new) in (fold(name) for name in people(taken) if name != move.who)

    def _fitted(self, move: Move, seats: Sequence[str]) -> Script[Move]:
        """With a name that can be told from the others, and a team if there is no seat left."""
        if move.kind == "arrival" and self.game and len(seats) >= self.game.seats[-1]:
            move = Move("teaming", (yield from _whom(Say("table.full", name=move.new), seats)), move.new)
        if move.kind == "teaming" and len(members(seat_of(move.who, seats) or "")) >= LARGEST_TEAM:
            yield Say("table.team_full", most=LARGEST_TEAM)
            raise _Dropped
        if move.kind != "departure" and move.new not in people(seats):
            others = [name for name in people(seats) if name != move.who or move.kind == "teaming"]
            taken = (*people(seats), *people(self.playing))
            move = replace(move, new=(yield from distinct_name(move.new, others, taken, self.game, self._can_hear)))
        return move


@dataclass(frozen=True)
class _Exchange:
    """Unlike a closure, it equals another of the same moves: two hearings of one sentence must agree."""

    table: Table
    moves: tuple[Move, ...]

    def __call__(self) -> Script[None]:
        return self.table.settle(self.moves)


def _never_mind() -> tuple[Option, ...]:
    return option(False, "common.undo"), option(False, "common.no", listed=False)


def _who_leaves(seats: Sequence[str]) -> Script[Sequence[str]]:
    known = people(seats)

    def several(text: str) -> tuple[str, ...] | None:
        found = [among(name, known) for name in names_in(text, known)]
        return tuple(dict.fromkeys(filter(None, found))) if found and all(found) else None

    choice = yield from _chosen(Say("table.who_departure"), known, several)
    return choice if isinstance(choice, tuple) else (known[choice],)


def _whom(prompt: Say, seats: Sequence[str]) -> Script[str]:
    name: str = people(seats)[(yield from _chosen(prompt, people(seats)))]
    return name


def _chosen(prompt: Say, names: Sequence[str], parser: Callable[[str], object] | None = None) -> Script[Any]:
    options = (*player_options(names, range(len(names))), *_never_mind())
    if (choice := (yield Ask("whom", (prompt,), None, options, parser=parser, voters=LAST_SPEAKER))) is False:
        raise _Dropped
    return choice
