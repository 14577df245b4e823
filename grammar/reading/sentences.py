"""Reads a free sentence, of which the phrasings were not certain, and decides how far to trust the result."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from grammar.expectation import AnswerKey, Expectation, Option, Outcome, Reading
from grammar.learnt.features import tokens_of
from grammar.learnt.meanings import ANSWER, CHATTER, NAMES, NO, OTHER_NAMES, PASS, Odds, odds
from grammar.learnt.mentions import PLAYER, find_mentions
from grammar.reading.answer_in_sentence import ANSWERED, answer_in, echoes_the_question
from grammar.reading.certainty import Sentence
from grammar.reading.forms import Words, core
from grammar.reading.markers import is_article
from grammar.reading.names import name_changes
from grammar.sounds.words import split
from grammar.text import holds

# Probabilities, set on the development sets of benchmarks/talk.
_SURE = 0.93  # from here up, a meaning is acted on
_WORTH_CHECKING = 0.7  # from here to `_SURE`, the host asks first
_SURE_WITHOUT_A_CLUE = 0.98  # for a clause taken alone, or an answer with no question or card to back it
_DROWNED = 0.2  # enough for a check, where the usual phrase of that meaning is there word for word
_SURELY_CHATTER = 0.6
# A few words that the card lacks are a wrong answer, unless they are plainly something else. By the number of words.
_STILL_AN_ANSWER = (0.01, 0.01, 0.03, 0.05, 0.1)
_MAYBE_A_REQUEST = 0.4  # from here up they are asked for again, since a request must never cost the turn
# Added to the score of what the phrasings found: inside other words, or with every word explained.
_FOUND, _FOUND_WHOLE = 1.5, 3.0


def read_sentence(
    sentence: Sentence, exact: Reading, expectation: Expectation, spoken: bool, read_part: Callable[[str], Reading]
) -> Reading:
    """`exact` is what the phrasings made of it, and `read_part` asks them about a few of its words."""
    key = expectation.key
    if key and not exact.phrase and echoes_the_question(sentence.words, key, asking=exact.text.endswith("?")):
        return Reading(Outcome.NONE, exact.text, learnt=True, for_host=True)
    likely = _odds(sentence.words, exact, expectation, spoken, _favoured(sentence, exact, expectation))
    missed = Reading(Outcome.NONE, exact.text, learnt=True, for_host=likely.intents[CHATTER] < _SURELY_CHATTER)
    if key and _is_an_answer(likely, sentence, exact, key):
        answer = answer_in(sentence, exact, key, read_part)
        # Misheard talk is full of odd words, and so is an answer that the card lacks. Only the answer costs a turn.
        may_be_talk = spoken and exact.outcome not in ANSWERED and likely.intents[ANSWER] < _SURE_WITHOUT_A_CLUE
        return missed if answer is None or (may_be_talk and not answer.phrase) else answer
    probability, option = _likeliest(likely, sentence, exact)
    if (
        expectation.roster is not None
        and probability < _SURE
        and (names := _names(sentence.words, exact, likely, expectation.roster))
    ):
        return names
    if option and probability >= (_WORTH_CHECKING if _is_phrase_of(option, exact) else _SURE):
        return exact if _agree(option, exact) else _reading(Outcome.CHOSEN, option, probability, exact)
    if _still_stands(exact, sentence, likely):
        return exact
    if probability < _WORTH_CHECKING and not key:
        option, probability = _inside_a_remark(sentence, exact, expectation, spoken, likely), _WORTH_CHECKING
    if option is None or probability < _WORTH_CHECKING:
        return missed
    if key:  # a check would pass for a doubt about the answer, and an interruption costs nobody his turn
        is_harmless = option.standing and not spoken  # a microphone also hears what was said to others
        return _reading(Outcome.CHOSEN, option, probability, exact) if is_harmless else missed
    offered = (other for other in expectation.options if other.listed and other.meaning == option.meaning)
    return _reading(Outcome.UNSURE, next(offered, option), probability, exact)


def _is_an_answer(likely: Odds, sentence: Sentence, exact: Reading, key: AnswerKey) -> bool:
    answer = likely.intents[ANSWER]
    if exact.outcome in ANSWERED and sentence.unexplained < len(_STILL_AN_ANSWER):
        if _is_a_lone_noun(sentence, exact):
            return all(share < _SURE for share, _ in likely.options)
        # A pass ends the turn as a wrong answer does, so it is no reason to ask again.
        requested = 1 - answer - likely.intents[CHATTER] - likely.intents[PASS]
        # A card with no question comes from a trial of `judge`, where no turn is at stake.
        may_be_a_request = bool(key.question) and not sentence.found and requested >= _MAYBE_A_REQUEST
        return answer >= _STILL_AN_ANSWER[sentence.unexplained] and not may_be_a_request
    return answer >= (_WORTH_CHECKING if key.question else _SURE_WITHOUT_A_CLUE)


def _is_a_lone_noun(sentence: Sentence, exact: Reading) -> bool:
    """« La voiture » is the plainest way to answer, however often chatter has that word."""
    is_stated = not exact.text.endswith("?")
    return len(sentence.words) == 2 and sentence.unexplained == 1 and is_article(sentence.words[0]) and is_stated


def _still_stands(exact: Reading, sentence: Sentence, likely: Odds) -> bool:
    """Whether the reading by the phrasings holds, now that the examples are sure of nothing."""
    is_talk = likely.intents[CHATTER] >= _SURE
    if exact.outcome is not Outcome.CHOSEN:
        return exact.outcome in (Outcome.SEVERAL, Outcome.UNSURE) and not is_talk
    probability, option = _likeliest(likely, sentence, exact)
    contradicted = option and probability >= _WORTH_CHECKING and not _agree(option, exact)
    if option and _agree(option, exact) and not _is_phrase_of(option, exact) and likely.intents[CHATTER] > 1 - _SURE:
        return False  # a bare name, in what may be a word to that player
    # « C'est pas moi » only sounds like « sais pas, moi ».
    return not sentence.unexplained and not contradicted and (not is_talk or holds(exact.text, [exact.phrase]))


def _inside_a_remark(
    sentence: Sentence, exact: Reading, expectation: Expectation, spoken: bool, likely: Odds
) -> Option | None:
    """A meaning that the rest of the sentence drowns: « plutôt papier, les voisins dorment »."""
    probability, option = _likeliest(likely, sentence, exact)
    if option and probability >= _DROWNED and not option.slots and holds(exact.text, option.phrases[:1]):
        return option
    parts = (_odds(words, exact, expectation, spoken, {}) for words in _clauses(sentence.words, expectation))
    clear = [
        meant for share, meant in (_likeliest(part, sentence, exact) for part in parts) if share >= _SURE_WITHOUT_A_CLUE
    ]
    return clear[0] if len(clear) == 1 else None


def _odds(words: Words, exact: Reading, expectation: Expectation, spoken: bool, favoured: Mapping[str, float]) -> Odds:
    mentions = find_mentions(words, expectation.options, spoken)
    tokens = tokens_of(words, mentions, expectation.key.question if expectation.key else "")
    return odds(tokens, mentions, exact.text.endswith("?"), expectation, favoured)


def _likeliest(likely: Odds, sentence: Sentence, exact: Reading) -> tuple[float, Option | None]:
    for probability, option in likely.options[:1]:
        is_a_stray_word = option.standing and len(sentence.words) == 1  # more often a word misheard than an order
        if _agree(option, exact) or (sentence.ruled_out.isdisjoint(option.phrases) and not is_a_stray_word):
            return probability, option
    return 0.0, None


def _favoured(sentence: Sentence, exact: Reading, expectation: Expectation) -> dict[str, float]:
    """The right answer and a decoy are favoured alike."""
    bonus = _FOUND if sentence.unexplained else _FOUND_WHOLE
    if key := expectation.key:
        on_card = {word.bare for text in (key.answer, *key.decoys, *key.choices) for word in core(split(text))[-1:]}
        names_the_card = any(word.bare in on_card for word in sentence.words)
        if (exact.phrase and exact.meaning is None) or (exact.outcome in ANSWERED and names_the_card):
            return {ANSWER: _FOUND_WHOLE}
        if names_the_card and key.question and not (sentence.ruled_out or exact.text.endswith("?")):
            # Talk about something else seldom holds a word of the card, and hardly ever one of the question as well.
            echoes = any(token.is_echo for token in tokens_of(sentence.words, (), key.question))
            return {ANSWER: 2 * _FOUND_WHOLE if echoes else _FOUND}
    found = (option for option in expectation.options if _is_phrase_of(option, exact) or not sentence.unexplained)
    return {option.intent: bonus for option in found if exact.phrase in option.phrases and sentence.found == 1}


def _clauses(words: Words, expectation: Expectation) -> Iterator[Words]:
    """The parts between pauses. None where a player is named: the whole may be said to him."""
    starts = [0, *(place for place, word in enumerate(words) if place and word.after_pause), len(words)]
    if len(starts) > 2 and not any(mention.kind == PLAYER for mention in find_mentions(words, expectation.options)):
        yield from (words[start:end] for start, end in pairwise(starts) if end - start > 1)


def _names(words: Words, exact: Reading, likely: Odds, roster: tuple[str, ...]) -> Reading | None:
    added, others = likely.intents[NAMES], likely.intents[OTHER_NAMES]
    by_parser = exact.outcome is Outcome.CHOSEN and not exact.phrase
    if by_parser and all(word.after_hyphen for word in words[1:]):
        return exact
    # A change of names is also a « non » to the list, so that meaning is no rival.
    is_likely = added + others >= max(_DROWNED, (1 - likely.intents.get(NO, 0)) / 2)
    if is_likely and (changes := name_changes(words, roster, afresh=others > added)):
        return Reading(Outcome.CHOSEN, exact.text, changes, score=added + others, learnt=True)
    return exact if by_parser and likely.intents[CHATTER] < _SURELY_CHATTER else None


def _agree(option: Option, exact: Reading) -> bool:
    return exact.outcome is Outcome.CHOSEN and bool(exact.phrase) and option.meaning == exact.meaning


def _is_phrase_of(option: Option, exact: Reading) -> bool:
    """Whether the phrasings found this option by more than a bare name, which any remark to a player has."""
    return _agree(option, exact) and not any(exact.phrase in values for _, values in option.slots)


def _reading(outcome: Outcome, option: Option, probability: float, exact: Reading) -> Reading:
    return Reading(outcome, exact.text, option.meaning, option.phrases[0], probability, learnt=True)
