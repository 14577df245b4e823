"""Reads `grammar/fr/examples`.

[FILE.INTENT]                                the intent of the lines that follow
c'est pas {~name}, c'est {name}              {x} is the slot's value, and {~x} another of its kind
fais-la {direction=reculer} de {n}           the value's own words may follow "="
Que mange le koala ? | il mange <du gui>     a question, and a reply with its answer marked
pas <-Mathis>, <+Mathys>                     a player to remove, and one to add
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

from grammar.learnt.mentions import DIRECTION, NUMBER, PLAYER
from grammar.speaking.templates import fill

MARKED = re.compile(r"(?:\b(de|à|que) )?\{(~?)(\w+)(?:=([^{}]+))?\}|<([+-]?)([^<>]+)>")
VALUES = {
    PLAYER: ("Léon", "Inès", "Karim", "Odile", "Tom", "Margaux", "Yanis", "Élise", "Gaspard", "Nour"),
    "place": ("le Coffre", "la Clé Nord", "l'Amphore", "le Livre", "Castor 2", "la Banque", "le Train Sud"),
    "card": ("Panne", "Péage", "Parapluie", "Billet"),
    "role": ("la journaliste", "le détective", "l'archéologue"),
    NUMBER: ("un", "une", "deux", "deux", "trois", "trois", "quatre", "cinq", "six"),
    DIRECTION: ("en arrière", "en avant", "à gauche", "à droite", "en haut", "en bas", "vers l'arrière"),
    "side": ("Nord", "Sud", "Ouest"),
}


@dataclass(frozen=True)
class Example:
    intent: str
    text: str
    question: str = ""


def written_examples() -> Iterator[Example]:
    for file in sorted(files("grammar").joinpath("fr", "examples").iterdir(), key=lambda file: file.name):
        intent = ""
        for line in map(str.strip, file.read_text(encoding="utf-8").splitlines()):
            if line.startswith("["):
                intent = line.strip("[]")
            elif line and not line.startswith("#"):
                question, _, text = line.rpartition(" | ")
                yield Example(intent, text, question)


def after(preposition: str | None, value: str) -> str:
    """« de » and « le Coffre » give « du Coffre »."""
    return fill(f"{{value:{preposition}}}", {"value": value}) if preposition else value
