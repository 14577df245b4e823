"""A name: « le général de Gaulle » is « Charles de Gaulle », and « madame Hugo » is not Victor Hugo."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import DamerauLevenshtein, Prefix

from grammar.reading.forms import Words, core
from grammar.reading.kinds.asked import Asked
from grammar.reading.kinds.expected import Expected, Fit, alike, best, could_be_a_name, is_capitalised, is_link
from grammar.reading.kinds.wordlists import data, first_names, is_first_name, listed
from grammar.reading.markers import is_article, vocabulary
from grammar.sounds.words import Word
from grammar.text import fold

_LONGEST_NAME = 7  # words
_MOST_UNKNOWN_WORDS = 3
_SHARED_START = 4  # letters: « Charles » and « Charlie » may be one man
_SEXES = ("men", "women")


@dataclass(frozen=True, slots=True)
class Name:
    titles: tuple[str, ...]
    words: Words  # without the titles and the number
    number: str = ""  # of a sovereign or a sequel


def compare(words: Words, expected: Expected) -> Fit | None:
    if len(words) > _LONGEST_NAME + 2 or not (names := _names_of(expected)):
        return None
    # A first word may be a title, or begin the name: « sainte Jeanne d'Arc », « Saint Exupéry ».
    readings = dict.fromkeys(filter(None, (_name_in(words), _name_in(words, titled=False))))
    fits = [_compare_with_all(said, names, expected) for said in readings]
    return Fit.SAME if Fit.SAME in fits else next(iter(fits), None)


def _compare_with_all(said: Name, names: tuple[Name, ...], expected: Expected) -> Fit | None:
    found = [(fit, name) for name in names if (fit := _compare(said, name, names, expected.asked))]
    # « Armstrong », listed beside « Neil Armstrong », does not let any first name in.
    fits = {fit for fit, _ in found}
    fit = Fit.OTHER if Fit.OTHER in fits and _only_for_lack_of_a_first_name(found) else best(fits)
    if fit is None:
        return None
    return min(fit, _titles(said, names, expected), _number(said, names, expected.asked))


def _only_for_lack_of_a_first_name(found: list[tuple[Fit, Name]]) -> bool:
    fullest = max(len(name.words) for fit, name in found if fit is Fit.OTHER)
    return all(fit is Fit.OTHER or (fit is Fit.DOUBT and len(name.words) < fullest) for fit, name in found)


def _compare(said: Name, own: Name, names: tuple[Name, ...], asked: Asked) -> Fit | None:
    words = said.words
    for start in _starts(own.words):
        surname, given = own.words[start:], _without_particles(own.words[:start])
        for cut in range(len(words)):
            if not words[cut].after_hyphen and alike(words[cut:], surname):
                before = _without_particles(words[:cut])
                if not given:
                    return _with_unknown_words(before) if before else Fit.SAME
                if not _is_a_person(own, asked):
                    return None if before else Fit.DOUBT
                return _first_names(before, given) if before else _surname_alone(surname, given, names, asked)
        for cut in range(1, len(words)) if given else ():  # « Hugo, Victor »
            if alike(words[:cut], surname) and alike(_without_particles(words[cut:]), given):
                return Fit.SAME if _is_a_person(own, asked) else Fit.DOUBT
    for cut in range(1, len(words)):  # « Napoléon Bonaparte » for « Napoléon »
        after = words[cut:]
        is_more = is_capitalised(after) or is_first_name(own.words[0].bare) or asked.for_person
        if is_more and not after[0].after_hyphen and not after[0].after_pause and alike(words[:cut], own.words):
            return None if is_article(after[0]) and not is_capitalised(after) else _with_unknown_words(after)
    return None


def _with_unknown_words(words: Words) -> Fit | None:
    named = tuple(word for word in words if not _is_initial(word))
    return Fit.DOUBT if len(words) <= _MOST_UNKNOWN_WORDS and could_be_a_name(named) else None


def _surname_alone(surname: Words, given: Words, names: tuple[Name, ...], asked: Asked) -> Fit:
    """It is not enough when the question gives it, or when the first name is the point, as for « Théo » Van Gogh."""
    first_name_wanted = asked.noun == "prenom" or alike(names[0].words, given)
    return Fit.DOUBT if first_name_wanted or asked.says(surname) or asked.for_work else Fit.SAME


def _first_names(said: Words, own: Words) -> Fit | None:
    if alike(said, own):
        return Fit.SAME
    if not _with_unknown_words(said):
        return None
    known = [word for word in said if any(_stands_for(word, name) for name in own)]
    if len(known) == len(said):  # but « Jacques » is only half of « Jacques-Yves »
        return Fit.DOUBT if any(word.after_hyphen for word in own) and len(said) < len(own) else Fit.SAME
    if (known and not any(word.after_hyphen for word in own)) or any(
        _may_be(word, own[0]) for word in said if word not in known
    ):
        return Fit.DOUBT
    # An unknown word without a capital may be an adjective, or a first name that is badly spelt.
    return Fit.OTHER if any(is_first_name(word.bare) or word.written[:1].isupper() for word in said) else Fit.DOUBT


def _stands_for(said: Word, own: Word) -> bool:
    by_initial = (_is_initial(said) or _is_initial(own)) and said.bare[0] == own.bare[0]
    return by_initial or alike((said,), (own,))


def _may_be(said: Word, own: Word) -> bool:
    """Another spelling, language or pet form of the same first name."""
    one, other = said.bare, own.bare
    if any({one, other} <= set(fold(line).split()) for line in data("first_names")["variants"]):
        return True
    if is_first_name(one) and is_first_name(other) and _sex_of(one) != _sex_of(other):
        return False
    close = DamerauLevenshtein.normalized_similarity(one, other) >= 0.6
    return close or Prefix.similarity(one, other) >= min(_SHARED_START, len(one) + _is_initial(said), len(other))


def _titles(said: Name, names: tuple[Name, ...], expected: Expected) -> Fit:
    if not said.titles:
        return Fit.SAME
    # « monsieur de La Fontaine » keeps the article, but « le Roi Soleil » is not « Le Soleil ».
    has_article = all(is_article(wording[0]) for wording in expected.wordings) and not names[0].titles
    if has_article and not any(map(is_article, said.words)):
        return Fit.DOUBT
    if _is_a_relative(said, names):
        return Fit.OTHER
    sex, own_sex = _sex_of_title(said.titles[0]), _sex(names, expected.asked)
    if sex and own_sex and sex != own_sex:
        return Fit.OTHER
    ranks = [set(titles) & listed("people", "ranks") for titles in (said.titles, names[0].titles)]
    # « madame Hugo » may be the wife of a Hugo whose first name the card lacks.
    maybe_a_wife = sex == "women" and not own_sex and said.titles[0] in listed("people", "civilities")
    return Fit.DOUBT if maybe_a_wife or (all(ranks) and ranks[0] != ranks[1]) else Fit.SAME


def _is_a_relative(said: Name, names: tuple[Name, ...]) -> bool:
    """« Le père de Foucauld » is the man himself, since the card has that particle too."""
    is_of_someone = said.titles[-1] in listed("people", "relatives") and said.words[0].text in ("de", "d'", "du")
    return is_of_someone and not any(said.words[0].bare == word.bare for name in names for word in name.words)


def _number(said: Name, names: tuple[Name, ...], asked: Asked) -> Fit:
    numbers = {name.number for name in names} - {""}
    if said.number in numbers or not (said.number or names[0].number):
        return Fit.SAME
    return Fit.OTHER if said.number and (numbers or (asked.for_work and said.number != "1")) else Fit.DOUBT


def _sex(names: tuple[Name, ...], asked: Asked) -> str | None:
    """By a title on the card, the question's words or a first name, whichever says it first."""
    clues = [_sex_of_title(title) for name in names for title in name.titles]
    clues += ["women"] * (_sex_of_title(asked.noun) == "women")  # as George Sand is
    clues += [_sex_of(name.words[0].bare) for name in names if len(name.words) > 1 or name.number]
    if asked.noun in listed("people", "either") - {"personne", "personnage"}:
        clues.append({"quel": "men", "quelle": "women"}.get(asked.opener))
    return next(filter(None, (*clues, _sex_of_title(asked.noun))), None)


def _sex_of(first_name: str) -> str | None:
    sexes = [sex for sex in _SEXES if first_name in first_names(sex)]
    return sexes[0] if len(sexes) == 1 else None


def _sex_of_title(title: str) -> str | None:
    return next((sex for sex in _SEXES if title in listed("people", sex)), None)


def _is_a_person(name: Name, asked: Asked) -> bool:
    if asked.noun in vocabulary("classes") or _title(name.words):
        return False
    if name.words[0].bare in listed("people", "place_words"):
        return False
    is_called_so = asked.for_person and name.words[-1].bare not in listed("people", "place_words")
    return is_called_so or bool(name.titles) or is_first_name(name.words[0].bare) or _is_initial(name.words[0])


def _starts(words: Words) -> list[int]:
    """Where the surname may begin, the longest first: « García Márquez », then « Márquez »."""
    starts = [0]
    for index, (before, word) in enumerate(pairwise(words), 1):
        is_an_epithet = not {"le", "la"}.isdisjoint((before.written, word.written))  # « Alexandre le Grand »
        if not (word.after_hyphen or is_an_epithet or _is_initial(word) or before.bare == "saint"):
            starts.append(index)
    return starts


@lru_cache(maxsize=256)
def _names_of(expected: Expected) -> tuple[Name, ...]:
    """The wordings that are proper names: capitals throughout, apart from titles and particles."""
    names = []
    for wording in expected.wordings:
        name = _name_in(core(wording), titled=_may_have_a_title(wording))
        is_a_thing = name and not name.titles and wording[0].written in vocabulary("articles") - {"du", "des"}
        if name and not is_a_thing and all(w.written[:1].isupper() or _is_particle(w) for w in name.words):
            names.append(name)
    return tuple(names)


def _may_have_a_title(wording: Words) -> bool:
    """On a card, « Saint Louis » and « Le Roi Lion » are names in themselves, unlike « Le Général de Gaulle »."""
    first, *rest = core(wording)
    if first.bare in ("saint", "sainte") or not rest:
        return False
    is_a_nickname = is_article(wording[0]) and first.written[:1].isupper()
    return not is_a_nickname or _is_particle(rest[0]) or is_first_name(rest[0].bare)


@lru_cache(maxsize=4096)
def _name_in(words: Words, titled: bool = True) -> Name | None:
    titles: tuple[str, ...] = ()
    while titled and len(words) > 1 and (title := _title(words)):
        titles, words = (*titles, title), words[1:]
    number = ""
    if len(words) > 1 and words[-1].is_number and len(words[-1].text.rstrip("e")) <= 2 and not words[-1].after_pause:
        number, words = words[-1].text.rstrip("e"), words[:-1]
    if not 0 < len(words) <= _LONGEST_NAME or any(word.is_number for word in words) or is_link(words, len(words) - 1):
        return None
    # A comma may only part a surname from the first name that follows it.
    breaks = [n for n in range(1, len(words)) if words[n].after_pause and not _is_initial(words[n - 1])]
    return None if breaks and not is_first_name(words[breaks[0]].bare) else Name(titles, words, number)


def _title(words: Words) -> str | None:
    word = words[0]
    if word.written == "M" and words[1].before.startswith("."):
        return "monsieur"
    if words[1].after_hyphen or words[1].after_pause:
        return None
    return word.bare if any(word.bare in listed("people", name) for name in (*_SEXES, "either")) else None


def _without_particles(words: Words) -> Words:
    return tuple(word for word in words if not _is_particle(word))


def _is_particle(word: Word) -> bool:
    return word.bare in listed("people", "particles")


def _is_initial(word: Word) -> bool:
    return len(word.bare) == 1 and word.written.isupper()
