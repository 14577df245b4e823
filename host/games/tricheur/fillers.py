"""The useless lists that innocents hear or hold. A word overheard from one must not tell it from the true list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from content.grading import graded
from content.packs import builtin
from content.questions import Question, TricheurCard
from content.themes import has_theme
from host.games.tricheur.state import Hint
from host.script.game import draw

# Lines, each a label and an answer, by whether they are for children, then whether they are on the card's theme.
Shelves = dict[tuple[bool, bool], list[tuple[str, str]]]


def questions_like(card: TricheurCard) -> list[Question]:
    """The built-in questions of the card's region, with those for children marked as such."""
    return [question for region, question in _built_in() if card.region in (None, region)]


@cache
def _built_in() -> list[tuple[str | None, Question]]:
    return [
        (entry.region, replace(entry.question, kind="child") if entry.for_children else entry.question)
        for entry in graded(builtin())
        if not entry.from_board_game
    ]


def filler_lists(card: TricheurCard, others: Sequence[Question], seed: int, count: int) -> tuple[tuple[Hint, ...], ...]:
    """Each line is for the same age as the true one at its rank, and on the card's theme if it has one."""
    own = (*card.questions, *card.tests)
    linked = {form.casefold() for question in own for form in (question.answer, *question.also, *question.decoys)}
    themes = [theme for theme in own[0].themes if all(has_theme(question, theme) for question in card.questions)]
    # Decoys, unlike answers, spoil no later game.
    shelves: Shelves = {(c, t): [] for c in (True, False) for t in (True, False)}
    for question in others:
        if question.label and question.answer.casefold() not in linked:
            shelf = shelves[question.kind == "child", any(has_theme(question, theme) for theme in themes)]
            shelf += [(question.label, decoy) for decoy in question.decoys if decoy.casefold() not in linked]
    return tuple(_filler(card, shelves, seed, seat) for seat in range(count))


def _filler(card: TricheurCard, shelves: Shelves, seed: int, seat: int) -> tuple[Hint, ...]:
    rng = draw(seed, "filler", seat)
    taken: list[Hint] = []
    for question in card.questions:
        child = card.junior or question.kind == "child"
        answers, labels = {hint.answer for hint in taken}, {hint.label for hint in taken}
        for shelf in ((child, True), (child, False), (not child, True), (not child, False)):
            fresh = [line for line in shelves[shelf] if line[0] not in labels and line[1] not in answers]
            if left := fresh or [line for line in shelves[shelf] if line[1] not in answers]:
                taken.append(Hint(*rng.choice(left)))
                break
    return tuple(
        Hint(hint.label if question.label else "", hint.answer)
        for question, hint in zip(card.questions, taken, strict=False)
    )
