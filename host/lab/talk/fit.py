"""`python -m host.lab.talk.fit`: fits the networks on the examples, and writes the file that the reader loads."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from grammar.expectation import Expectation
from grammar.learnt import network
from grammar.learnt.examples import Example, written_examples
from grammar.learnt.features import sentence_clues, word_clues
from grammar.learnt.meanings import ANSWER, NAMES, OTHER_NAMES, OUT_OF_PLACE, intents_at
from grammar.learnt.network import Floats
from grammar.learnt.spans import name_clues
from host.lab.talk.examples import (
    TAUGHT_ONLY,
    Rendition,
    phrasing_examples,
    render,
    with_asides,
    with_other_names,
    with_remarks,
)
from host.lab.talk.prompts import sample_prompts
from host.lab.talk.training import Lessons, train

_RENDITIONS = 8  # of each example


def main() -> None:
    rng = Random(0)
    examples, prompts = list(written_examples()), sample_prompts()
    intents = {example.intent for example in examples}.union(*map(intents_at, prompts))
    examples += phrasing_examples(intents - TAUGHT_ONLY, rng)
    examples += with_remarks(examples, rng)
    questions = [example.question for example in examples if example.question]
    renamed = with_other_names(examples, rng)
    shown = [
        (example, render(renamed(example), rng, rng.choice(("", rng.choice(questions)))))
        for example in examples
        for _ in range(_RENDITIONS)
    ]
    shown = [(example, rendition) for example, rendition in shown if rendition.words]
    answers = [rendition for example, rendition in shown if example.intent == ANSWER]
    # Asides also go with a pass or a request, so only the network that picks the answer's words is shown them.
    answers += [render(example, rng) for example in with_asides(examples, rng) for _ in range(_RENDITIONS)]
    names = [rendition for example, rendition in shown if example.intent in (NAMES, OTHER_NAMES)]
    taggers = {
        "mention": [
            (word_clues(r.tokens, index), label)
            for _, r in shown
            for mention, label in r.mentions
            for index, token in enumerate(r.tokens)
            if token.start == mention.start
        ],
        "answer": [
            (word_clues(r.tokens, n), r.marks[token.start]) for r in answers for n, token in enumerate(r.tokens)
        ],
        "name": [
            (name_clues(r.tokens, r.words, n), r.marks[token.start]) for r in names for n, token in enumerate(r.tokens)
        ],
    }
    networks = {name: train(_plain_lessons(pairs), 32, 4, 3 * _RENDITIONS) for name, pairs in taggers.items()}
    networks["meaning"] = train(_meaning_lessons(shown, prompts), 64, 6, 4 * _RENDITIONS)
    network.save(networks)
    print(f"{len(examples)} examples of {len(intents)} intents: wrote {network.FILE}")


def _plain_lessons(pairs: Sequence[tuple[list[int], str]]) -> Lessons:
    labels = sorted({label for _, label in pairs})
    right = np.array([label for _, label in pairs])[:, None] == np.array(labels)
    return Lessons(labels, [clues for clues, _ in pairs], lambda batch: (np.zeros(1, np.float32), right[batch]))


def _meaning_lessons(shown: Sequence[tuple[Example, Rendition]], prompts: Sequence[Expectation]) -> Lessons:
    """Each time that an example is shown, it is at one of the prompts that offer its intent.

    So it only has to be told from what else makes sense there, and any intent that means the same there is right too.
    """
    labels = sorted({example.intent for example, _ in shown})
    settings: dict[str, set[tuple[tuple[bool, ...], tuple[bool, ...]]]] = defaultdict(set)
    for prompt in {frozenset(intents_at(prompt)): prompt for prompt in prompts}.values():
        offered = intents_at(prompt)
        for intent in offered:
            same = _same_as(intent, prompt)
            settings[intent].add(
                (tuple(label in offered for label in labels), tuple(label in same for label in labels))
            )
    for intent in set(labels) - settings.keys():  # no sample evening offered it, so it stands against every other
        settings[intent].add(((True,) * len(labels), tuple(label == intent for label in labels)))
    table = np.array([setting for label in labels for setting in sorted(settings[label])])
    counts = np.array([len(settings[label]) for label in labels])
    own = np.searchsorted(labels, [example.intent for example, _ in shown])
    rng = np.random.default_rng(0)

    def targets(batch: NDArray[np.int64]) -> tuple[Floats, NDArray[np.bool_]]:
        drawn = table[(counts.cumsum() - counts)[own[batch]] + rng.integers(counts[own[batch]])]
        return np.where(drawn[:, 0], 0, -OUT_OF_PLACE).astype(np.float32), drawn[:, 1]

    return Lessons(labels, [sentence_clues(rendition.tokens, rendition.asking) for _, rendition in shown], targets)


def _same_as(intent: str, prompt: Expectation) -> set[str]:
    meanings = [option.meaning for option in prompt.options if option.intent == intent and not option.slots][:1]
    return {intent, *(option.intent for option in prompt.options if option.meaning in meanings and not option.slots)}


if __name__ == "__main__":
    main()
