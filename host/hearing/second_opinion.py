"""What a second model makes of a claim that Whisper left in doubt."""

from audio.recognisers.base import SecondRecogniser
from audio.samples import Samples
from grammar.expectation import Expectation
from grammar.reading import wordings
from grammar.sounds.confusion import similarity
from grammar.sounds.neighbours import is_french
from grammar.sounds.phonemes import phonemes
from host.hearing.clues import Clues, best, within
from host.hearing.evidence import Contest, unlisted_neighbours


def second_clues(second: SecondRecogniser, samples: Samples, contest: Contest, expectation: Expectation) -> Clues:
    """It weighs the same texts as Whisper did."""
    written, claim = second.listen(samples), contest.claim
    sounds = set(map(phonemes, claim.texts))
    strays = [[text] for text in contest.strays if phonemes(text) not in sounds and is_french(text)]
    close = [wordings.answer_wordings(text) for text in unlisted_neighbours(claim, expectation)]
    own, *others = second.weigh([claim.texts, *(rival.texts for rival in contest.rivals), *strays, *close])
    rivals, other_words = others[: len(contest.rivals)], others[len(contest.rivals) :]
    likeness = max(similarity(phonemes(written.text), sound) for sound in sounds)
    return {
        "second fit": within(-25, own, 0),
        "second lead over rivals": within(-8, own - best(*rivals), 12),
        "second lead over other words": within(-10, own - best(*other_words), 8),
        "second lead over its own text": within(-15, own - written.score, 0) if written.text else 0,
        "second likeness": likeness,
        "second wrote nothing": float(not written.text),
    }
