"""What the conversation needs from a game. States are frozen dataclasses that pydantic can save."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import TypeAdapter
from typer import Typer

from content.packs import Pack
from content.questions import Question
from content.stock import Stock
from grammar.expectation import Option
from host.script.ranks import ranks
from host.script.steps import Say, Script, SecretCard

State = TypeVar("State")
Purses = dict[str, dict[str, int]]  # by player, then by what is counted


def draw(seed: int, stream: str, counter: int = 0) -> random.Random:
    """Each kind of draw has its own stream, so that one (the role) says nothing of another."""
    return random.Random(f"{seed}/{stream}/{counter}")


@dataclass(frozen=True)
class Lineup:
    """What the lobby settled before the game's own set-up."""

    players: tuple[str, ...]
    seed: int
    first_time: bool = False  # this game has never been played here: teach it
    short: bool = False  # « une partie courte »
    note_length: Callable[[bool], None] = lambda short: None  # for a set-up in which the table changes `short`
    wishes: Mapping[str, object] = field(default_factory=dict)  # by flag name: what the table asked for aloud
    habits: Mapping[str, object] = field(default_factory=dict)  # `Game.habits`, if the table plays "as last time"
    packs: tuple[Pack, ...] = ()  # those of the command line
    home_packs: Callable[[], Iterable[Pack]] = tuple  # loads those of the home's folder
    asked: Sequence[str] = ()  # the ids of the questions already played, oldest first
    best_scores: Mapping[str, int] = field(default_factory=dict)  # of a lone player, by `Game.solo_score`'s category


@dataclass(frozen=True)
class Wish:
    """The meaning of words that do in the lobby what one of the game's flags does on the command line."""

    flag_name: str
    value: object


@dataclass(frozen=True)
class Arrival:
    name: str


@dataclass(frozen=True)
class Departure:
    seat: int


@dataclass(frozen=True)
class Replacement:
    """Another person takes the seat, with its purse and its role."""

    seat: int
    name: str


@dataclass(frozen=True)
class Renaming:
    """The same person, or the same team, under another name."""

    seat: int
    name: str


TableChange = Arrival | Departure | Replacement | Renaming


def names_after(players: tuple[str, ...], change: TableChange) -> tuple[str, ...]:
    """A newcomer sits last, and the seats after a leaver's move up."""
    if isinstance(change, Arrival):
        return (*players, change.name)
    sitter = () if isinstance(change, Departure) else (change.name,)
    return (*players[: change.seat], *sitter, *players[change.seat + 1 :])


@dataclass(frozen=True)
class Flag:
    """A command-line option of one game. Its value goes to the game's constructor, under the same name."""

    name: str  # its help is the game's line `option_<name>`
    placeholder: str | None  # a line of `cli.toml`, shown for the value; None makes a switch, whose value is True
    parse: Callable[[str], object] = str


class IllegalAction(ValueError):
    """The rules do not allow this action in this state."""


class Cancelled(Exception):
    """Raised by a script when the game cannot go on fairly: it is dealt again, for these players."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self.players = players


class Game(ABC, Generic[State]):
    """Its lines and its phrasings are in the files that bear its `name`. docs/architecture.md has the recipe."""

    name: ClassVar[str]
    state_type: type[State]
    seats: ClassVar[range]  # how many may play
    flags: ClassVar[tuple[Flag, ...]] = ()
    reserved_intents: ClassVar[tuple[str, ...]] = ()  # nobody may be called by one of their phrases
    reserved_words: tuple[str, ...] = ()  # a name that sounds like one of these is offered a nickname

    @staticmethod
    def add_commands(app: Typer) -> None:
        """Adds the game's own tools to the command line, if it has any."""

    @abstractmethod
    def deal(self, stock: Stock) -> Any:
        """The questions of a new game, in the form that `set_up` takes. Raises `PackError` if there are too few."""

    @abstractmethod
    def set_up(self, lineup: Lineup, dealt: Any) -> Script[State]:
        """Teaches the game if need be, asks for its options and gives the first state."""

    @abstractmethod
    def script(self, state: State) -> Script[Any]:
        """The next step of the game: returns an action, or None once the end has been announced."""

    @abstractmethod
    def apply(self, state: State, action: Any) -> tuple[State, Sequence[Any]]:
        """The state after the action, and the events that it brought about."""

    @abstractmethod
    def narrate(self, state: State, events: Sequence[Any]) -> Script[None]:
        """Tells the table what an action did. `state` is the one after it."""

    @abstractmethod
    def players(self, state: State) -> tuple[str, ...]: ...

    @abstractmethod
    def purses(self, state: State) -> Purses:
        """What each player holds. A replay compares these, and words each unit with the game's line `unit_<name>`."""

    @abstractmethod
    def rules(self) -> Script[None]: ...

    @abstractmethod
    def scores(self, state: State) -> Script[None]: ...

    @abstractmethod
    def recap(self, state: State) -> Script[None]:
        """Where the game stands, from public facts alone."""

    @abstractmethod
    def seen(self, state: State) -> Iterable[Question]:
        """The questions that this game has used up so far."""

    def wishes(self) -> Iterable[Option]:
        """Unlisted options that mean a `Wish`. They work at every prompt before the game begins.

        The host answers one with the game's line `wish_<flag_name>_<value>`, and starts `set_up` again.
        """
        return ()

    def needs_questions(self, wishes: Mapping[str, object]) -> bool:
        """If not, no deck is chosen and `set_up` is dealt None."""
        return True

    def habits(self) -> Mapping[str, object]:
        """What the table chose in the last `set_up`, as JSON data. Given back in a `Lineup`, it spares the asking."""
        return {}

    def solo_score(self, state: State) -> tuple[str, int] | None:
        """For a finished game that one seat played alone: a category of best score, and this game's score."""
        return None

    def reseat(self, state: State, change: TableChange) -> Script[State]:
        """Tells the table what follows from a change that it has confirmed, and gives the new state.

        That is the same state when a latecomer must wait for the next game. A leaver's seat is removed.
        Raises `Cancelled` if the game cannot go on. The script then starts afresh.
        """
        if isinstance(change, Arrival):
            yield Say("lobby.next_game", name=change.name)
            return state
        raise Cancelled(names_after(self.players(state), change))

    def ranking(self, state: State) -> Sequence[Sequence[int]]:
        """The seats of a finished game from first to last, ties together."""
        purses = self.purses(state)
        return [seats for _, seats in ranks([tuple(purses[name].values()) for name in self.players(state)])]

    def can_undo(self, action: Any, events: Sequence[Any]) -> bool:
        """False once something new has come out: dice, a card, a verdict or a secret."""
        return False

    def standing(self, state: State, seat: int | None) -> Iterable[Option]:
        """The game's own interruptions, for whoever is being asked. Their meanings are `Aside`s."""
        return ()

    def view(self, state: State) -> Mapping[str, object]:
        """What a screen may show to everyone, as JSON data."""
        return {}

    def secret_card(self, state: State, seat: int) -> SecretCard | None:
        """What that seat alone may read now."""
        return None

    def pronunciations(self, state: State) -> Mapping[str, str]:
        return {name: sound for question in self.seen(state) for name, sound in question.pronounce.items()}


def state_to_data(game: Game[State], state: State) -> dict[str, Any]:
    data: dict[str, Any] = _adapter(game.state_type).dump_python(state, mode="json")
    return data


class StateDumper:
    """`state_to_data` for one step after another. A field that the step left alone keeps the very same data."""

    def __init__(self, game: Game[Any]) -> None:
        self._adapter = _adapter(game.state_type)
        self._values: dict[str, object] = {}
        self._data: dict[str, Any] = {}

    def dump(self, state: Any) -> dict[str, Any]:
        before, self._values = self._values, {each.name: getattr(state, each.name) for each in fields(state)}
        changed = {name for name, value in self._values.items() if name not in before or before[name] is not value}
        self._data = {**self._data, **self._adapter.dump_python(state, mode="json", include=changed)}
        return self._data


def state_from_data(game: Game[State], data: Mapping[str, Any]) -> State:
    """Raises ValueError if the data is not a state of this game."""
    state: State = _adapter(game.state_type).validate_python(data)
    return state


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
