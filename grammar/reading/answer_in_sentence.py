"""Finds the answer inside a sentence: « il mange du bambou ».

The words are picked out without a look at the card, then judged as if they had been said alone. The card only serves to
notice a doubtful cut, and then its decoys count as much as its answer.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from grammar.expectation import VERDICTS, AnswerKey, Outcome, Reading
from grammar.learnt.features import Token, tokens_of
from grammar.learnt.spans import answer_chances
from grammar.reading.certainty import Sentence
from grammar.reading.forms import Words
from grammar.reading.kinds.asked import asked_by
from grammar.reading.kinds.truth import is_true_or_false
from grammar.reading.markers import Role, is_article, marker_at, vocabulary
from grammar.sounds.words import rejoin

_CUTS = (0.5, 0.2, 0.8)  # how likely a word must be to belong to the answer: the best guess, a wide one, a narrow one
_SURELY_AN_ASIDE = 0.05  # under this, a word is left out even with no pause or verb to set it apart
_SECOND_ANSWER = 0.85  # how likely another run of words must be, to stand beside the first
_OF = ("de", "d'", "du", "des")
_PREPOSITIONS = (*_OF, "à", "au", "aux", "en", "dans", "sur", "sous", "avec", "par", "chez", "pour")
_ASKING = ("quoi", "où", "qui", "quel", "quelle")
_DENIALS = ("pas", "jamais", "ni")
_DOUBTING = ("sais", "pourquoi")  # before « pas », these deny nothing
ANSWERED = (*VERDICTS, Outcome.SEVERAL)

Span = tuple[int, int]
Run = tuple[float, int, int]  # a span, after the chance of its likeliest word


def answer_in(
    sentence: Sentence, exact: Reading, key: AnswerKey, read_part: Callable[[str], Reading]
) -> Reading | None:
    """`exact` is the reading of the whole sentence by the phrasings. None if no words stand out."""
    words, found = sentence.words, exact if exact.outcome in ANSWERED else None
    tokens = tokens_of(words, (), key.question)
    if key.spelling or (found and found.phrase and (found.outcome is not Outcome.UNSURE or is_true_or_false(key))):
        return found
    chances = answer_chances(tokens)
    spare = [place for place, chance in enumerate(chances) if chance < _CUTS[0] and not marker_at(words, place)]
    if found and not spare:
        return found
    suggests = exact.text.endswith("?")  # « il n'est pas à Rome ? »
    every = ([run for run in _runs(chances, cut) if not _is_quoted(words, run[2])] for cut in _CUTS)
    cuts = ([run for run in runs if suggests or not _is_denied(words, run[1])] for runs in every)
    best, wide, narrow = (_judged(words, tokens, runs, read_part) for runs in cuts)
    if wide is None or (found and found.phrase and not any(cut and cut.phrase for cut in (best, wide, narrow))):
        return found
    if wide.phrase or best is None:
        best = wide
    elif Outcome.SEVERAL not in (best.outcome, wide.outcome):
        # Only a narrower cut is on the card: was it « pomme », or « pomme de terre »?
        listed = next((reading for reading in (best, narrow) if reading and reading.phrase), None)
        best = replace(listed, outcome=Outcome.UNSURE) if listed else best
    if best.phrase in sentence.ruled_out or (not key.question and not best.phrase and best.outcome is Outcome.WRONG):
        return found  # with no question to go by, words that the card lacks may be anything
    if found and not all(_is_an_aside(words, tokens, chances, place) for place in spare):
        if not best.phrase or found.outcome is Outcome.SEVERAL:
            return found
        best = replace(best, outcome=Outcome.UNSURE)
    return replace(best, text=exact.text, learnt=True)


def echoes_the_question(words: Words, key: AnswerKey, asking: bool) -> bool:
    """« Du Pérou ? » and « la capitale du Pérou… » ask again or think aloud. `asking` is a final question mark.

    One of the question's words, stated plainly, may still be an answer: « le renard », to a question about the fable.
    """
    asked = asked_by(key.question)
    if key.spelling or key.choices or asked.offers_a_choice:
        return False
    own = [w for place, w in enumerate(words) if not (marker_at(words, place) or w.text in vocabulary("sentence"))]
    own = [word for word in own if word.text != "est"]
    if not own or not all(asked.says((word,)) and not word.is_number for word in own):
        return False
    is_a_phrase = any(word.written.islower() for word in own) and len(own) > 1  # unlike the two parts of a name
    return asking or is_a_phrase or any(word.text in _ASKING for word in words)


def _is_an_aside(words: Words, tokens: Sequence[Token], chances: Sequence[float], place: int) -> bool:
    """For a reply that already has a verdict, and so no verb: « un coup de soleil » must not become « soleil »."""
    is_a_name = tokens[place].capital and (place > 0 or words[min(1, len(words) - 1)].after_pause)
    # In « le panda dévore du bambou », the word between the question's subject and the answer is a verb.
    is_a_verb = place and tokens[place - 1].is_echo and max(chances[place:]) >= _CUTS[0]
    has_clauses = is_a_verb or any(word.after_pause for word in words)
    is_unlikely = chances[place] < (_CUTS[1] if has_clauses else _SURELY_AN_ASIDE)
    return tokens[place].asked or (is_unlikely and not is_a_name and not words[place].is_number)


def _adds_nothing(words: Words, tokens: Sequence[Token], place: int) -> bool:
    """An article, or a word of the question that does not change the meaning of what follows."""
    word = words[place]
    return is_article(word) or (tokens[place].asked and word.text not in vocabulary("shifting"))


def _runs(chances: Sequence[float], cut: float) -> list[Run]:
    """The runs of likely words, the likeliest first."""
    runs = [
        list(run) for inside, run in groupby(range(len(chances)), key=lambda place: chances[place] >= cut) if inside
    ]
    return sorted(((max(chances[place] for place in run), run[0], run[-1] + 1) for run in runs), reverse=True)


def _judged(
    words: Words, tokens: Sequence[Token], runs: Sequence[Run], read_part: Callable[[str], Reading]
) -> Reading | None:
    """The likeliest run, unless another is likely enough to be a second answer. The question's words come last."""
    readings: list[Reading] = []
    echo = None
    for peak, *span in runs:
        if len(readings) > 1 or (readings and peak < _SECOND_ANSWER):
            break
        start, end = _whole(words, tokens, *span)
        reading = read_part(text := rejoin(words[start:end]))
        own = next((place for place in range(start, end) if not _adds_nothing(words, tokens, place)), None)
        if not reading.phrase and own is not None and any(token.is_echo for token in tokens[start:own]):
            rest = read_part(rejoin(words[own:end]))  # the run began too early, in the question's words
            reading = rest if rest.phrase and rest.outcome in ANSWERED else reading
        reading = reading if reading.outcome in ANSWERED else Reading(Outcome.WRONG, text)
        if own is None and not reading.phrase:
            echo = echo or reading
        else:
            readings.append(reading)
    if len({reading.phrase or reading.text for reading in readings}) > 1:
        return Reading(Outcome.SEVERAL)
    return readings[0] if readings else echo


def _is_quoted(words: Words, end: int) -> bool:
    """Whether the words up to `end` are the person who is quoted: « Alice a dit Canberra »."""
    marker = marker_at(words, end) if end < len(words) and not words[end].after_pause else None
    return marker is not None and marker[0] is Role.REPORT


def _is_denied(words: Words, start: int) -> bool:
    """« Il n'est pas à Rome »: only a preposition or an article stands between a negation and the answer."""
    for place in reversed(range(start)):
        if words[place + 1].after_pause:
            return False
        if words[place].text in _DENIALS:
            return not (place and words[place - 1].text in _DOUBTING)
        if not (is_article(words[place]) or words[place].text in _PREPOSITIONS):
            return False
    return False


def _whole(words: Words, tokens: Sequence[Token], start: int, end: int) -> Span:
    """The span with the neighbours that would change its meaning: « plus de huit », « madame Hugo », « 4 grammes »."""

    def is_free(place: int) -> bool:
        """Neither a small word nor one of the question's."""
        word = words[place]
        return not (tokens[place].asked or marker_at(words, place) or word.text in vocabulary("sentence"))

    def joined(place: int) -> bool:
        return 0 < place < len(words) and not words[place].after_pause

    first = start + (is_article(words[start]) and end - start > 1 and words[start].text in _OF)
    before = first - 2 if joined(first) and words[first - 1].text in _OF else first - 1
    if joined(before + 1) and (words[before].text in vocabulary("shifting") or is_free(before)):
        is_noun = before < first - 1 and joined(before) and marker_at(words, before - 1) == (Role.LINK, before)
        is_name = before == first - 1 and (
            words[before].text in vocabulary("titles") or (before and tokens[before].capital)
        )
        if is_noun or is_name or words[before].text in vocabulary("shifting"):
            start = before
    after = end + 1 if joined(end) and words[end].text in _OF else end
    if (
        joined(after)
        and is_free(after)
        and words[after].text != "après"  # « d'après » is one preposition, and opens an aside
        and (after > end or tokens[after].capital or words[end - 1].is_number or words[after].after_hyphen)
    ):
        end = after + 1
    return start, end
