"""What a question's own words say about its answer: « Quel roman… », « Combien de grammes… », « dans l'ordre »."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile

from grammar.reading.forms import Words, core
from grammar.reading.kinds.wordlists import data, listed, singular
from grammar.sounds.words import split
from grammar.text import fold, plain

_OPENERS = ("quel", "quelle", "quels", "quelles", "comment")
_LONGEST_NOUN = 3  # words, as in « kilomètres par heure »


@dataclass(frozen=True, slots=True)
class Asked:
    """With no question, nothing is known and every test below is false."""

    words: Words = ()
    opener: str = ""  # « qui », « combien », « quelle »…
    noun: str = ""  # what « quel » or « comment s'appelle » asks for, in the singular
    counted: Words = ()  # what follows « combien de »

    @property
    def for_person(self) -> bool:
        return self.opener == "qui" or any(self.noun in listed("people", name) for name in ("men", "women", "either"))

    @property
    def for_work(self) -> bool:
        return self.noun in listed("question", "works")

    @property
    def for_amount(self) -> bool:
        return self.opener == "combien" or self.noun in listed("question", "amounts")

    @property
    def for_several(self) -> bool:
        return self.opener in ("quels", "quelles", "qui")

    @property
    def for_an_order(self) -> bool:
        text = f" {' '.join(word.bare for word in self.words)} "
        return any(f" {fold(phrase)} " in text for phrase in data("kinds")["question"]["ordered"])

    @property
    def offers_a_choice(self) -> bool:
        return any(word.text == "ou" for word in self.words)

    def says(self, words: Words) -> bool:
        """Whether the question has these words, one after the other."""
        said, own = (f" {' '.join(word.bare for word in part)} " for part in (core(words), self.words))
        return said in own


@lru_cache(maxsize=64)
def asked_by(question: str) -> Asked:
    words = split(plain(question))
    for index, word in enumerate(words):
        rest = words[index + 1 :]
        if word.bare == "combien":
            return Asked(words, word.bare, counted=_counted(rest))
        if word.bare in _OPENERS:
            rest = tuple(dropwhile(lambda w: w.is_number or w.bare in listed("question", "skipped"), rest))
            noun = singular(rest[0].bare) if rest else ""
            return Asked(words, word.bare, noun, _counted(rest[1:]) if noun == "nombre" else ())
    # Further on, « qui » only opens a relative clause.
    who = any(word.bare == "qui" and (index < 2 or word.after_pause) for index, word in enumerate(words))
    return Asked(words, "qui" if who else "")


def _counted(words: Words) -> Words:
    return words[1 : 1 + _LONGEST_NOUN] if words and words[0].bare in ("de", "d'") else ()
