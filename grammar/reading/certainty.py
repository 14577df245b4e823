"""What the pieces of a reply say for certain, and what they leave to the reader of free sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grammar.expectation import Outcome
from grammar.reading.choice import Choice
from grammar.reading.forms import Words
from grammar.reading.markers import Role
from grammar.reading.pieces import Piece

_SETTING_ASIDE = (Role.NEGATION, Role.REPORT)
_SPEAKER = ("on", "nous")  # « on répond en chœur » quotes nobody
_WEIGHING = (Role.EITHER, Role.CORRECTION)


@dataclass(frozen=True)
class Sentence:
    words: Words
    unexplained: int  # how many of them are neither a phrase, a candidate nor a small word
    found: int  # how many different phrases or candidates it holds
    ruled_out: frozenset[str]  # those that it denies or only quotes: « pas Bruno », « Alice a dit Canberra »


def sentence_of(words: Words, pieces: Sequence[Piece], asking: bool) -> Sentence:
    unexplained = sum(len(piece.words) for piece in pieces if piece.is_unknown)
    found = {piece.match.candidate.identity for piece in pieces if piece.match}
    # « C'est pas Canberra ? » suggests it.
    return Sentence(words, unexplained, len(found), frozenset(() if asking else _ruled_out(pieces)))


def is_certain(choice: Choice, pieces: Sequence[Piece]) -> bool:
    """True where examples could add nothing to what the phrasings found."""
    found = [piece.match for piece in pieces if piece.match]
    unknown = [word for piece in pieces if piece.is_unknown for word in piece.words]
    if any(piece.contradicts for piece in pieces) and all(piece.contradicts for piece in pieces if piece.is_unknown):
        return True
    # « Alice ou Gontran », « Bruno, non, moi »: the small words between short choices settle it.
    first = next(
        (index for index, piece in enumerate(pieces) if piece.match and not piece.role and len(piece.words) <= 2),
        len(pieces),
    )
    if (
        any(piece.role in _WEIGHING for piece in pieces[first:])
        and all(word.written[:1].isupper() for word in unknown)
        and len(unknown) <= 1
        and choice.outcome is not Outcome.WRONG
    ):
        return True
    if unknown or any(map(_may_hold_an_aside, pieces)):
        return False
    if not found:
        return all(piece.role is Role.HESITATION for piece in pieces)
    if (
        any(match.candidate.is_answer for match in found)
        or (choice.outcome is Outcome.SEVERAL and not any(piece.role and piece.match for piece in pieces))
        or any(piece.role is Role.EITHER for piece in pieces)
    ):
        return True
    # « Ben Bruno » is a vote, but « merci Bruno » is not.
    may_be_to_a_player = pieces[0].role is Role.FILLER and found[0].candidate.phrase.istitle()
    return choice.whole and (len(pieces) == 1 or (len(found) == 1 and found[0].literal and not may_be_to_a_player))


def _may_hold_an_aside(piece: Piece) -> bool:
    """« 32 en principe » is in doubt only while « principe » is taken for a unit."""
    return bool(piece.match and piece.match.candidate.is_answer and not piece.match.sure and len(piece.words) > 1)


def _ruled_out(pieces: Sequence[Piece]) -> Iterator[str]:
    pieces = [piece for piece in pieces if piece.role is not Role.LINK]
    for index, piece in enumerate(pieces):
        if piece.match is None:
            continue
        before = pieces[index - 1] if index and not piece.words[0].after_pause else None
        after = pieces[index + 1] if index + 1 < len(pieces) else None
        denied = after and (
            after.role is Role.RETRACTION or (after.role in _SETTING_ASIDE and not after.words[0].after_pause)
        )
        own = index > 1 and before and before.role is Role.REPORT and pieces[index - 2].words[-1].text in _SPEAKER
        if (before and before.role in _SETTING_ASIDE and not own) or (denied and not piece.role):
            yield piece.match.candidate.phrase
