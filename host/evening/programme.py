"""An evening, from the greeting to the goodbye: resume or set up a game, play it, offer another."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from content.packs import Pack
from content.questions import Question
from content.themes import theme_called
from grammar.expectation import Option
from host.conversation import Conversation, Quit
from host.conversation.moves import Move
from host.evening import decks, lobby
from host.evening.choices import Choices
from host.evening.resuming import Resumable, SavedEvening, crash_is_damage, find_game
from host.evening.set_up import SEED_BITS, SetUp
from host.evening.standings import Standings
from host.fronts.base import EndOfInput, FrontEnd
from host.games.registry import games_with
from host.script.errors import UserError
from host.script.game import Cancelled, Game, StateDumper
from host.script.steps import Aside, Music, Say, Script, retort
from host.storage.history import History
from host.storage.saves import Saved, Slot
from host.storage.settings import SettingsStore


@dataclass(frozen=True)
class Plan:
    """What the command line settled. The rest is asked aloud."""

    game: str | None = None
    players: tuple[str, ...] = ()
    seed: int | None = None
    packs: tuple[Pack, ...] = ()
    resume: bool = False
    options: Mapping[str, object] = field(default_factory=dict)  # the values of the games' own flags
    short: bool = False
    theme: str | None = None  # as it was typed
    all_ages: bool = False
    several_games: bool = False  # even a program is offered another game


def run(front: FrontEnd, plan: Plan) -> None:
    """Returns when the table stops or input ends. A game in progress is then on disk."""
    with suppress(EndOfInput):
        _Evening(front, plan).run()


def _choices(plan: Plan) -> Choices:
    own = decks.Deck(plan.packs) if plan.packs else None
    deck = own or (decks.named("classic") if plan.theme is not None or plan.all_ages else None)
    if deck and plan.all_ages:
        deck = replace(deck, mixed=True)
    themes = decks.themes_of(deck) if plan.theme is not None else {}
    theme = None if plan.theme is None else theme_called(plan.theme, list(themes))
    if plan.theme is not None and theme is None:
        raise UserError("cli.no_such_theme", theme=plan.theme[:40], themes=decks.on_offer(themes))
    is_open = plan.seed is None and not (plan.players or plan.packs or plan.options)
    return Choices(
        games_with(plan.options), plan.game, deck, own and deck, theme, plan.short or None, offers_usual=is_open
    )


class _Evening:
    def __init__(self, front: FrontEnd, plan: Plan) -> None:
        self._front = front
        self._plan = plan
        self._choices = _choices(plan)
        self._settings = SettingsStore.at_home()
        seed = secrets.randbits(SEED_BITS) if plan.seed is None else plan.seed
        self._talk = Conversation(front, seed, self._settings, self)
        self._set_up = SetUp(self._talk, self._choices, seed, seeded=plan.seed is not None)
        self._standings = Standings()
        self._in_lobby = False
        self._saved = False

    def run(self) -> None:
        try:
            current = self._talk.run(self._open())
            if not current:
                self._talk.table.seats = self._plan.players or self._settings.current.players
                self._set_up.agreed = bool(self._plan.players)
            while True:
                self._in_lobby = True
                if not self._play(current or self._talk.settle(self._next_game)):
                    return
                current = None
        except Quit:
            self._talk.run(self._goodbye())

    def options(self) -> Iterator[Option]:
        yield self._standings.request()
        if self._in_lobby:
            yield from self._choices.options()

    def overhear(self, text: str) -> Aside | None:
        if self._in_lobby:
            return self._choices.overhear(text)
        return retort(Say("lobby.too_late")) if decks.says(text, "lobby.words_of_a_wish") else None

    def several_wishes(self, text: str, *, among_names: bool) -> Aside | None:
        return self._choices.several_wishes(text, among_names=among_names) if self._in_lobby else None

    def scores(self) -> Script[None] | None:
        return self._standings.tell() if self._standings.games else None

    def note(self, move: Move) -> None:
        if move.kind == "renaming":
            self._standings.rename(move.who, move.new)
            best = dict(self._settings.current.best_scores)
            if move.who in best and move.new not in best:
                best[move.new] = best.pop(move.who)
                self._settings.update(best_scores=best)
        if self._talk.table.seats and self._set_up.agreed:
            self._settings.update(players=self._talk.table.seats)

    def _open(self) -> Script[Resumable | None]:
        plan, taught = self._plan, self._set_up.taught
        if not plan.resume:
            yield Say("lobby.hello" if taught else "lobby.first_hello")
            if self._front.has_isoloir and not taught:
                yield Say("lobby.after_the_beep")
        if self._settings.damaged:
            yield Say("lobby.damaged_settings", file=self._settings.damaged.name)
        if not plan.resume:
            return (yield from self._resume(only=plan.game)) if self._front.interactive else None
        if found := (yield from self._resume(requested=True, ask=False)):
            return found
        self._talk.say()
        raise UserError(_nothing_to_resume())

    def _resume(self, only: str | None = None, requested: bool = False, ask: bool = True) -> Script[Resumable | None]:
        table = self._talk.table
        seats, table.seats, in_lobby, self._in_lobby = table.seats, (), self._in_lobby, False
        found = yield from find_game(self._choices.games, only=only, requested=requested, ask=ask)
        table.seats, self._in_lobby = seats, in_lobby
        if found:
            game, players = found.game, found.game.players(found.state)
            self._set_up.resumed(game.name, found.evening.seats or players)
            if not self._standings.games:
                self._standings = found.evening.standings
                yield from self._standings.show()
            yield Say("lobby.resuming", game=Say(f"{game.name}.of_title"), names=players)
            yield from game.recap(found.state)
        return found

    def _resume_on_request(self) -> Script[Resumable | None]:
        if not (found := (yield from self._resume(requested=True))):
            yield Say(_nothing_to_resume())
        return found

    def _next_game(self) -> Script[Resumable]:
        found: Resumable | None = yield from self._set_up.choose_game(self._resume_on_request)
        if found:
            return found
        game = self._choices.games[self._choices.game or ""]
        return Resumable(game, (yield from self._set_up.first_state(game)), Slot.fresh(game.name))

    def _play(self, current: Resumable) -> bool:
        """True if another game follows."""
        game, slot, dumper = current.game, current.slot, StateDumper(current.game)
        marked: set[Question] = set()

        def keep(state: Any) -> None:
            self._mark(game.seen(state), marked)
            seats = self._talk.table.seats
            evening = SavedEvening(() if seats == game.players(state) else seats, self._standings)
            self._saved = False
            slot.write(Saved(game.name, dumper.dump(state), evening=evening.to_data()))
            self._saved = True

        self._in_lobby = False
        try:
            with crash_is_damage(current):
                last = self._talk.play(game, current.state, keep)
        except Cancelled:
            self._finish(slot)
            return True
        finally:
            slot.release()
        self._finish(slot)
        self._count(game, last)
        if not (self._front.interactive or self._plan.several_games):
            return False
        self._talk.run(self._standings.after_a_game())
        self._in_lobby, self._choices.plays_again = True, None
        return self._talk.settle(self._again)

    def _finish(self, slot: Slot) -> None:
        slot.finish()
        self._saved = False
        self._front.rest()

    def _count(self, game: Game[Any], state: Any) -> None:
        players = game.players(state)
        self._standings.count([players[seat] for seat in tied] for tied in game.ranking(state))
        if solo := game.solo_score(state):
            (category, score), best = solo, self._settings.current.best_scores
            own = best.get(players[0], {})
            if score > own.get(category, -1):
                self._settings.update(best_scores={**best, players[0]: {**own, category: score}})

    def _mark(self, questions: Iterable[Question], marked: set[Question]) -> None:
        if new := [question for question in questions if question not in marked]:
            marked.update(new)
            self._set_up.asked += new
            with suppress(OSError):  # the save that follows reports the disk's trouble
                History().mark(new)

    def _again(self) -> Script[bool]:
        choices = self._choices
        choice = choices.plays_again or (yield from lobby.play_again(choices.games))
        choices.plays_again = True
        if choice is False:
            yield from self._goodbye()
        elif choice is not True and choice != choices.game:
            self._set_up.change_game(None if choice == lobby.ANOTHER_GAME else choice)
            if choice == lobby.ANOTHER_GAME:  # « on change de questions » means this too
                choices.deck, choices.theme, choices.offers_usual = choices.own_deck, None, False
        return choice is not False

    def _goodbye(self) -> Script[None]:
        yield from self._standings.crown()
        yield Music(None)
        yield Say("lobby.goodbye_saved" if self._saved else "lobby.goodbye")


def _nothing_to_resume() -> str:
    return "lobby.played_elsewhere" if Slot.any_in_use() else "lobby.nothing_to_resume"
