"""How likely a sentence is to mean each of the things that make sense at a prompt."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from grammar.expectation import Expectation, Option
from grammar.learnt.features import Token, sentence_clues, word_clues
from grammar.learnt.mentions import Mention, values_of
from grammar.learnt.network import network, probabilities

# The meanings that are no option's. CHATTER is "this was not said to me".
CHATTER, ANSWER, NAMES, OTHER_NAMES = "talk.chatter", "answering.answer", "lobby.names", "lobby.other_names"
NO, PASS = "common.no", "common.pass"
_NEWCOMER = "common.newcomer"  # declined during a game, but only one more name while names are being taken
# Taken off the score of an intent that the prompt does not offer. It is never chosen, but where it still wins, the
# sentence is out of place and no other meaning is believed.
OUT_OF_PLACE = 6.0
# « Je ne fais pas confiance à Bruno » is a vote, and « je ne veux pas le Coffre » no move: enough to check, no more.
_DENIED = 0.85
MEANT, PASSING = "meant", "passing"  # the labels of the network that tells which mention a sentence is about


@dataclass(frozen=True)
class Odds:
    options: list[tuple[float, Option]]  # one for each meaning, the likeliest first
    intents: Mapping[str, float]


def intents_at(expectation: Expectation) -> set[str]:
    intents = {CHATTER, *(option.intent for option in expectation.options if option.intent)}
    if expectation.key:
        intents.add(ANSWER)
    return intents if expectation.roster is None else intents - {_NEWCOMER} | {NAMES, OTHER_NAMES}


def odds(
    tokens: Sequence[Token],
    mentions: Sequence[Mention],
    asking: bool,
    expectation: Expectation,
    favoured: Mapping[str, float],
) -> Odds:
    """`favoured` adds to the scores of some intents what is known of them from elsewhere."""
    shares = _shares_of_values(tokens, mentions)
    fits: dict[str, list[tuple[float, Option]]] = defaultdict(list)
    offered = intents_at(expectation)
    for option in expectation.options:
        fit = float(option.intent in offered)
        for kind, values in values_of(option):
            fit *= sum(share for value, share in shares[kind].items() if value in values)
        if fit:
            fits[option.intent].append((fit, option))
    possible = offered - {option.intent for option in expectation.options} | fits.keys()
    scores = network("meaning").scores(sentence_clues(tokens, asking))
    intents = probabilities(
        {
            intent: score + favoured.get(intent, 0) - OUT_OF_PLACE * (intent not in possible)
            for intent, score in scores.items()
        }
    )
    return Odds(_by_meaning(intents, fits), intents)


def _by_meaning(
    intents: Mapping[str, float], fits: Mapping[str, Collection[tuple[float, Option]]]
) -> list[tuple[float, Option]]:
    """Adds up the intents that mean the same here, such as « non » and « je reste à quai »."""
    likely = []
    for intent, options in fits.items():
        # Where two options of one intent fit the same words, the first wins, as it does for a phrase.
        left, counted = 1.0, []
        for fit, option in sorted(options, key=lambda pair: pair[1].standing):
            if option.meaning not in counted:
                counted.append(option.meaning)
                likely.append((intents.get(intent, 0) * min(fit, left), option))
                left -= min(fit, left)
    totals: list[tuple[float, Option]] = []
    for probability, option in sorted(likely, key=lambda pair: -pair[0])[:8]:
        same = next((place for place, (_, other) in enumerate(totals) if other.meaning == option.meaning), None)
        if same is None:
            totals.append((probability, option))
        else:
            totals[same] = (totals[same][0] + probability, totals[same][1])
    return sorted(totals, key=lambda pair: -pair[0])


def _shares_of_values(tokens: Sequence[Token], mentions: Sequence[Mention]) -> dict[str, dict[str, float]]:
    """By kind, how likely each value is to be the one meant: « c'est pas Bruno, c'est David » is about David."""
    places = {token.start: index for index, token in enumerate(tokens)}
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    denied = set()
    for mention in mentions:
        if mention.start in places:
            meant = probabilities(network("mention").scores(word_clues(tokens, places[mention.start])))[MEANT]
            if _follows_a_negation(tokens, places[mention.start]):
                denied.add(mention.value)
            known = weights[mention.kind]
            known[mention.value] = max(known.get(mention.value, 0), meant / (1.001 - meant))
    shares = {
        kind: {value: w / sum(known.values()) * (_DENIED if value in denied else 1) for value, w in known.items()}
        for kind, known in weights.items()
    }
    return defaultdict(dict, shares)


def _follows_a_negation(tokens: Sequence[Token], index: int) -> bool:
    for place in range(index, max(index - 4, 0), -1):
        if tokens[place].after_pause or tokens[place - 1].text in ("mais", "c'"):
            return False
        if tokens[place - 1].text == "pas" and tokens[place - 2].text != "1":  # « un pas en avant » denies nothing
            return True
    return False
