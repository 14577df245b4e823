"""What players say for each intent, kept as templates in fr/phrasings/<file>.toml.

    (a|b)     one of the alternatives
    [a]       may be left out;  [a|b] is one of them, or nothing
    {name}    a slot: a text, or a tuple of synonyms

The first expansion (first alternatives, no optional part, first synonyms) is the phrase that help shows.
Its slots are those that a free sentence must mention to mean the intent.
Templates need no fillers, hedges or « s'il te plaît »: `grammar.reading.reader` skips those. « de le », « à les » and
« de Alice » are contracted after a slot is filled.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product

from grammar.expectation import Option, Slots
from grammar.speaking.templates import fill

FOLDER = files("grammar") / "fr" / "phrasings"


_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SLOT = re.compile(r"\{(\w+)\}")
_SLOT_AFTER_PREPOSITION = re.compile(r"(?<![\w'])(de|à|que) \{(\w+)\}")


def option(
    meaning: object, intent: str, *, standing: bool = False, listed: bool = True, **slots: str | int | Sequence[str]
) -> Option:
    """The option for `intent`, which is "<file>.<name>". Templates that need a slot left empty are skipped."""
    synonyms = tuple((name, (str(v),) if isinstance(v, str | int) else tuple(v)) for name, v in slots.items())
    phrases, needed = _phrases_and_needed_slots(intent, synonyms)
    return Option(meaning, phrases, standing, listed, intent, needed)


def templates(intent: str) -> list[str]:
    file, _, name = intent.partition(".")
    return _templates(file)[name]


@lru_cache(maxsize=4096)
def expand(template: str) -> tuple[str, ...]:
    """Every wording of a template, with its slots still to fill."""
    return tuple(dict.fromkeys(" ".join(text.split()).replace("' ", "'") for text in _wordings(template)))


def _wordings(template: str) -> Iterator[str]:
    group = _GROUP.search(template)
    if group is None:
        if re.search(r"[()\[\]|]", template):
            raise ValueError(f"unbalanced phrasing: {template!r}")
        yield template
        return
    for choice in group[1].split("|") if group[1] is not None else ["", *group[2].split("|")]:
        yield from _wordings(template[: group.start()] + choice + template[group.end() :])


@lru_cache(maxsize=2048)
def _phrases_and_needed_slots(intent: str, slots: Slots) -> tuple[tuple[str, ...], Slots]:
    values = dict(slots)
    phrases = [
        phrase for template in templates(intent) for text in expand(template) for phrase in _filled(text, values)
    ]
    if not phrases:
        raise KeyError(f"{intent} needs a slot that was not given")
    needed = _SLOT.findall(expand(templates(intent)[0])[0])
    return tuple(dict.fromkeys(phrases)), tuple(slot for slot in slots if slot[0] in needed)


def _filled(text: str, values: dict[str, tuple[str, ...]]) -> Iterator[str]:
    names = list(dict.fromkeys(_SLOT.findall(text)))
    template = _SLOT_AFTER_PREPOSITION.sub(r"{\2:\1}", text)
    for chosen in product(*(values.get(name, ()) for name in names)):
        yield fill(template, dict(zip(names, chosen, strict=True)))


@cache
def _templates(file: str) -> dict[str, list[str]]:
    return tomllib.loads((FOLDER / f"{file}.toml").read_text(encoding="utf-8"))
