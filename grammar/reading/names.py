"""Players' names: picked out of an introduction, and told apart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from grammar.learnt.features import tokens_of
from grammar.learnt.spans import ADDED, REMOVED, marked_names
from grammar.reading.forms import Words
from grammar.reading.kinds.wordlists import is_first_name
from grammar.reading.markers import Role, marker_at, vocabulary
from grammar.sounds.phonemes import VOWELS, phonemes
from grammar.sounds.words import rejoin, split
from grammar.text import fold, plain

_LONGEST_NAME = 24  # characters
_LONGEST_TEXT = 400
_COUNT = r"(?:deux|trois|quatre|cinq|six|sept|huit|neuf|dix|\d+)"
_INTRODUCTION = re.compile(
    rf"\b(?:(?:on est|on sera|nous sommes|on joue à) {_COUNT}(?: joueurs| joueuses| personnes)?"
    r"|(?:je|j') ?(?:m'appelle|me nomme|suis)|(?:il|elle) s'appelle|appelle[sz]?[- ]moi|(?:tu peux|on) m'appeler?"
    r"|mon (?:pré|sur|petit )?nom,? (?:c'est|est)|(?:moi|lui|elle),? c'est|c'est|les joueurs,? (?:sont|c'est)"
    r"|(?:il y|y) ?a|on a|voici"
    r"|r?ajoute|mets|inscris|vas-y"
    r"|ici|chu|et moi|moi(?: aussi)?|avec|aussi|ensuite|après|puis|pis|et|tout le monde)(?![\w-])",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
# Words that are heard at a table and are nobody's name.
_NOT_NAMES = re.compile(
    r"est|sommes|etes|avez|avons|bien|tout|tous|rien|personne|encore|plus|ici|pret|prete|prets|fini"
    r"|joueurs?|bonsoir|coucou"
    r"|allo|bravo|super"
    r"|cool|genial|chut|stop|pause|aide|repete|musique|rires?|sous titr\w+|drole|nul|faim|soif|fatiguee?|pour|sans"
    r"|bonne|soiree|nuit|journee|demain|hier|aujourd hui|regarde|ouvre|ferme|viens|donne|passe|arrete|continue|commence"
)
_FIRST_HALVES = ("jean", "marie", "anne", "pierre", "louis", "marc", "paul", "charles", "lou", "lily", "mohamed")


@dataclass(frozen=True)
class NameChanges:
    """More than new names: « enlève Paul », « pas Marie-Ève, Marie-Pier », « non, ce soir c'est Léa et Tom »."""

    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    afresh: bool = False  # `added` takes the place of the whole list


def name_changes(words: Words, roster: Sequence[str], afresh: bool) -> tuple[str, ...] | NameChanges | None:
    """What a free sentence does to the list of players. One that only adds some gives their names."""
    found: dict[str, list[str]] = {ADDED: [], REMOVED: []}
    halves = [half for name in roster for half in re.split("[ -]", name)]
    end = 0
    for mark, run in marked_names(
        tokens_of(words), words, lambda word: any(sound_alike(word, half) for half in halves)
    ):
        start = next(place for place, word in enumerate(words) if word is run[0])
        if mark == ADDED and found[mark] and marker_at(words, end) == (Role.CORRECTION, start):  # « Léo, enfin, Léon »
            found[mark].pop()
        text, end = rejoin(run), start + len(run)
        if _lacks_its_commas(run, words[start:]):
            text = text.replace(" ", ", ")
        found[mark] += parse_names(text) or parse_names(text.title()) or ()
    added, removed = (tuple(dict.fromkeys(found[mark])) for mark in (ADDED, REMOVED))
    return NameChanges(added, removed, afresh) if removed or (afresh and added) else added or None


def _lacks_its_commas(run: Words, to_the_end: Words) -> bool:
    """« Alice Bruno et Chloé » are three players, but « tonton Michel » and « Jean Pierre » are one each."""
    is_a_list = any(word.text == "et" for word in to_the_end) and not any(word.after_pause for word in to_the_end[1:])
    return is_a_list and all(is_first_name(word.bare) for word in run) and run[0].bare not in _FIRST_HALVES


def parse_names(text: str) -> tuple[str, ...] | None:
    """The names in « moi c'est Chloé » or « Alice, Bruno et Chloé »; None for laughter, chatter and sentences."""
    text = plain(text).replace("’", "'")
    if len(text) > _LONGEST_TEXT or re.search(r"[\[\]*<>{}=@\\]", text):
        return None
    text = re.sub(r"\bc'est tout\b|\bs'il (?:te|vous) pla[iî]t", ",", text, flags=re.IGNORECASE)
    names: list[str] = []
    unpunctuated_list = "," not in text and " et " in text
    for part in re.split(r"[,.;:!?…&/+«»\"()]| - ", _INTRODUCTION.sub(",", text)):
        words = _without_fillers(part.split(), alone=part.strip() == text.strip(" .!"))
        if words is None or not all(map(_may_be_a_name, words)):
            return None
        if part.strip().lower() in ("non", "pardon", "euh non", "ah non") and names:
            names.pop()
        found = _grouped(words, unpunctuated_list)
        if found is None:
            return None
        names += found
    return tuple(dict.fromkeys(names)) or None


def sound_alike(one: str, other: str) -> bool:
    """Whether a microphone across the table could take one name for the other."""
    a, b = (phonemes(name).replace("j", "i").replace("w", "u") for name in (one, other))
    if fold(one) == fold(other) or a == b:
        return True
    distance = Levenshtein.distance(a, b)
    if distance == 1:
        return max(len(a), len(b)) > 1
    # Vowels carry across a room and consonants do not.
    same_tune = [sound for sound in a if sound in VOWELS] == [sound for sound in b if sound in VOWELS]
    return distance == 2 and (max(len(a), len(b)) >= 8 or (same_tune and max(len(a), len(b)) >= 6))


def _without_fillers(words: list[str], alone: bool) -> list[str] | None:
    kept: list[str] = []
    for written in words:
        parts = split(written)
        marker = marker_at(parts, 0) if parts else None
        # « Ben » opens a sentence as often as it names a player.
        if (written.lower() == "ben" and len(words) == 1 and (alone or written == "Ben")) or marker is None:
            kept.append(written)
        elif marker[1] < len(parts) or marker[0] in (Role.LINK, Role.NEGATION, Role.REPORT, Role.EITHER):
            if not (written[0].isupper() and "'" in written and written[2:3].isupper()):  # D'Artagnan
                return None
            kept.append(written)
    return kept


def _may_be_a_name(word: str) -> bool:
    if not _NAME.fullmatch(word) or not 1 < len(word) <= _LONGEST_NAME or _NOT_NAMES.fullmatch(fold(word)):
        return False
    parts = split(word)
    if "'" in word and word[0].isupper() and word.partition("'")[2][0].isupper():  # N'Golo
        return True
    return not any(part.text in vocabulary("sentence") or part.is_number for part in parts)


def _grouped(words: list[str], unpunctuated_list: bool) -> list[str] | None:
    """Two words are one player (« Marie Ève », « Grand Paul »); three or more, a list said without a pause."""
    names = [_capitalised(word) for word in words]
    if len(names) == 2 and fold(names[0]) in _FIRST_HALVES:
        return ["-".join(names)]
    # A recogniser gives names their capitals, and only the first word of a sentence.
    is_sentence = any(word[0].islower() for word in words) and words[0][0].isupper()
    if is_sentence:
        return None
    return [" ".join(names)] if len(names) == 2 and not unpunctuated_list else names


def _capitalised(word: str) -> str:
    if word.islower() or (word.isupper() and len(word) > 2):
        return word.title()
    return re.sub(r"(?:^|(?<=-))\w", lambda letter: letter[0].upper(), word)
