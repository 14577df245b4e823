"""A reply cut into pieces: candidates, markers, and runs of other words.

The longest reading wins at each word, so « Pas-de-Calais » and « Roméo et Juliette » are found before « pas » and
« et ». A candidate never ends in the middle of a name: « pomme de terre » does not mention « pomme ».
"""

from dataclasses import dataclass, replace
from itertools import takewhile

from grammar.reading.candidates import CandidateKind
from grammar.reading.forms import Words, opposes
from grammar.reading.kinds import truth
from grammar.reading.kinds.expected import Fit
from grammar.reading.leniency import Leniency
from grammar.reading.markers import Role, is_article, is_indefinite, marker_at, vocabulary
from grammar.reading.shortlist import Match, Shortlist
from grammar.sounds.words import Word
from grammar.text import fold

_SPARE_WORDS = 3  # a recogniser may cut a long name into several words
_LONGEST_GUESS = 4  # words; more is a sentence, unless the candidates are as long
_MEANINGFUL = (Role.NEGATION, Role.CORRECTION, Role.RETRACTION, Role.EITHER, Role.REPORT)


@dataclass(frozen=True, slots=True)
class Piece:
    words: Words
    role: Role | None = None
    match: Match | None = None  # with a role too when, like « non » or « attends », the words can be either
    contradicts: bool = False  # another answer, worded much like a candidate: « quatre grammes », « madame Hugo »

    @property
    def is_unknown(self) -> bool:
        return self.role is None and self.match is None


def cut(words: Words, shortlist: Shortlist) -> list[Piece]:
    words = _without_hesitations(words, shortlist)
    pieces: list[Piece] = []
    start = 0
    while start < len(words):
        found = _pieces_at(words, start, shortlist)
        pieces += found
        start += sum(len(piece.words) for piece in found)
    return [_unless_opposed(piece, pieces[:index]) for index, piece in enumerate(pieces)]


def with_near_matches(pieces: list[Piece], shortlist: Shortlist, leniency: Leniency) -> list[Piece]:
    """Unknown words, with the pieces around them if that fits better, taken for the candidate they are close to."""
    found: list[tuple[Match, int, int]] = []
    for start in range(len(pieces)):
        words: Words = ()
        for end in range(start + 1, len(pieces) + 1):
            words += pieces[end - 1].words
            if len(words) > shortlist.longest + _SPARE_WORDS:
                break
            window = pieces[start:end]
            if any(piece.match for piece in window) and any(piece.words[0].after_pause for piece in window[1:]):
                break  # « Ur, Constantinople » is two answers, not one misheard
            if not any(piece.is_unknown for piece in window) or not (match := shortlist.nearest(words, leniency)):
                continue
            # Only a candidate that has them itself may swallow « pas », « ou » or « non ».
            swallowed = [fold(w.bare) for piece in window if piece.role in _MEANINGFUL for w in piece.words]
            if set(swallowed) <= set(fold(match.candidate.phrase).split()):
                found.append((match, start, end))
    if not found:
        return pieces
    match, start, end = max(found, key=lambda f: (f[0].score, f[1] - f[2]))
    merged = Piece(tuple(word for piece in pieces[start:end] for word in piece.words), match=match)
    before, after = (with_near_matches(rest, shortlist, leniency) for rest in (pieces[:start], pieces[end:]))
    return [*before, merged, *after]


def with_unsure_contrasts(pieces: list[Piece]) -> list[Piece]:
    """A recogniser's « Bruno et non David » may well be « Bruno, euh non, David », so it leaves both standing."""
    pieces = list(pieces)
    for place in range(1, len(pieces) - 1):
        before, piece, after = pieces[place - 1 : place + 2]
        is_between_two = before.role is None and after.role in (None, Role.LINK)
        if is_between_two and [word.text for word in piece.words] == ["et", "non"]:
            pieces[place] = replace(piece, role=Role.EITHER)
    return pieces


def with_partial_matches(pieces: list[Piece], shortlist: Shortlist) -> list[Piece]:
    """A recogniser adds stray words, and people add details. Neither must make a flat wrong answer."""
    return [
        Piece(piece.words, match=shortlist.inside(piece.words))
        if piece.is_unknown and not piece.contradicts and not is_sentence(piece, shortlist)
        else piece
        for piece in pieces
    ]


def is_sentence(piece: Piece, shortlist: Shortlist) -> bool:
    """Whether unknown words are talk rather than an answer that nobody listed."""
    words = piece.words
    if piece.contradicts:
        return False
    if len(words) > max(_LONGEST_GUESS, shortlist.longest_answer + 1):
        return True
    if words[0].text in vocabulary("sentence") and shortlist.begins_an_answer(words[0]):
        return False  # « elle chante », where a candidate is « elle craquette »
    for index, word in enumerate(words):
        # « Le Château de ma mère » and « Le Médecin malgré lui » have no verb.
        in_a_title = shortlist.wants_a_title and index and word.text in vocabulary("verbless")
        if word.text in vocabulary("sentence") and not in_a_title and not (index and word.written[:1].isupper()):
            return True
        # « ferme la porte », unlike « Alexandre le Grand » and « fête de la musique ».
        takes_object = (
            0 < index < len(words) - 1 and word.text in ("le", "la", "les", "l'", "1") and not word.after_hyphen
        )
        if takes_object and words[index - 1].bare not in ("de", "a") and words[index + 1].written.islower():
            return True
    return False


def _unless_opposed(piece: Piece, before: list[Piece]) -> Piece:
    if not (piece.match and piece.match.candidate.is_answer):
        return piece
    links = [word for link in takewhile(lambda p: p.role is Role.LINK, reversed(before)) for word in link.words]
    return Piece(piece.words) if opposes(piece.match.candidate.phrase, links) else piece


def _without_hesitations(words: Words, shortlist: Shortlist) -> Words:
    """Each « euh » leaves only a pause, so that « j'accuse, euh, Bruno » is still one phrase."""
    kept: list[Word] = []
    hesitated = False
    for index, word in enumerate(words):
        endings = (shortlist.exact(words[start : index + 1]) for start in range(index + 1))
        if marker_at(words, index) == (Role.HESITATION, index + 1) and not any(m and m.literal for m in endings):
            hesitated = True
        else:
            kept.append(replace(word, before=", ") if hesitated else word)
            hesitated = False
    return tuple(kept)


def _pieces_at(words: Words, start: int, shortlist: Shortlist) -> list[Piece]:
    role, marker_end = marker_at(words, start) or (None, start)
    match, end = _candidate_at(words, start, shortlist)
    is_an_interruption = match and match.candidate.kind is CandidateKind.STANDING
    if role is Role.BOTH and is_an_interruption and not all(marker_at(words, index) for index in range(start)):
        match, end = None, start  # « et Bruno ? » asks something, but not in « Alice et Bruno »
    if match and match.fit is Fit.OTHER:
        if end > marker_end:
            return [Piece(words[start:end], contradicts=True)]
        match, end = None, start
    if role and end < marker_end and (answer := _answer_like_a_marker(words, start, marker_end, shortlist)):
        return answer
    if role is Role.LINK and end <= marker_end:
        if _leads_to_a_title(words, marker_end, shortlist):
            return [Piece(words[start:marker_end], role)]
        # With nothing to introduce, « un » is a number and « la » may be a note.
        if not _ends_here(words, marker_end) or (_introduces(words, marker_end) and not is_indefinite(words[start])):
            return [Piece(words[start:marker_end], role)]
        if is_indefinite(words[start]) or (match and match.literal):
            return [Piece(words[start:marker_end], match=match)]
    if match and end >= marker_end:
        return [Piece(words[start:end], _role_of_whole(words[start:end]), match)]
    if role is Role.RETRACTION and words[marker_end - 1].text == "non":  # « ah non » is also a plain no
        return [Piece(words[start:marker_end], role, shortlist.exact(words[marker_end - 1 : marker_end]))]
    if role:
        return [Piece(words[start:marker_end], role)]
    end = next(end for end in range(start + 1, len(words) + 1) if _ends_here(words, end))
    if shortlist.begins_an_option(words[start:end]):
        return [Piece(words[start:end], Role.FILLER)]
    return _listed_one_after_another(words[start:end], shortlist) or [Piece(words[start:end])]


def _candidate_at(words: Words, start: int, shortlist: Shortlist) -> tuple[Match | None, int]:
    longest = shortlist.longest + _SPARE_WORDS
    for end in range(min(len(words), start + max(longest, shortlist.longest_by_kind)), start, -1):
        span = words[start:end]
        if not (_ends_here(words, end) or (shortlist.is_true_or_false and _is_plain_stance(words, start, end))):
            continue
        match = shortlist.exact(span) if len(span) <= longest else None
        # « Paris, ah » is not « paria »: only a candidate's own spelling runs across a pause.
        if match and not match.literal and any(word.after_pause for word in span[1:]):
            match = None
        # « C'est pas vrai » is an answer to a true or false question, whatever else it may mean.
        if match is None or (shortlist.is_true_or_false and not (match.literal and match.candidate.is_answer)):
            match = (None if _cuts_a_marker(words, start, end) else shortlist.by_kind(span)) or match
        if match:
            return match, end
    return None, start


def _cuts_a_marker(words: Words, start: int, end: int) -> bool:
    """In « Hugo bien sûr », « bien » is no part of a name."""
    markers = (marker_at(words, index) for index in range(start + 1, end))
    return any(marker and marker[1] > end for marker in markers)


def _is_plain_stance(words: Words, start: int, end: int) -> bool:
    return truth.needs_no_pause(words[start:end]) and not words[end].after_hyphen


def _leads_to_a_title(words: Words, index: int, shortlist: Shortlist) -> bool:
    """Whether an answer that only begins like a marker stands here: « un pas de deux »."""
    marker = marker_at(words, index) if index < len(words) and not words[index].after_pause else None
    if marker is None or marker[0] is Role.LINK:
        return False
    match, end = _candidate_at(words, index, shortlist)
    return bool(match and match.literal and match.candidate.is_answer and not match.fit and end > marker[1])


def _answer_like_a_marker(words: Words, start: int, marker_end: int, shortlist: Shortlist) -> list[Piece] | None:
    """« un car » and « c'est clair » may be answers."""
    index = marker_end if is_article(words[start]) else marker_end - 1
    introduced = is_article(words[start]) or (words[start].text == "c'" and index == start + 2)
    if not introduced or index == len(words) or not _ends_here(words, index + 1) or words[index].after_pause:
        return None
    match = shortlist.exact(words[index : index + 1])
    if match and match.literal and match.candidate.is_answer and (index == len(words) - 1 or is_article(words[start])):
        return [Piece(words[start:index], Role.LINK), Piece(words[index : index + 1], match=match)]
    return None


def _ends_here(words: Words, end: int) -> bool:
    """Whether a name may stop before `end`."""
    if end == len(words) or words[end].after_pause:
        return True
    marker = marker_at(words, end)
    if marker is None:
        return False
    return marker[0] is not Role.LINK or not _introduces(words, end + 1)


def _introduces(words: Words, index: int) -> bool:
    if index == len(words) or words[index].after_pause:
        return False
    marker = marker_at(words, index)
    return marker is None or marker[0] in (Role.LINK, Role.FILLER, Role.HESITATION)


def _role_of_whole(words: Words) -> Role | None:
    marker = marker_at(words, 0)
    return marker[0] if marker and marker[1] == len(words) else None


def _listed_one_after_another(words: Words, shortlist: Shortlist) -> list[Piece] | None:
    """Without punctuation: « Sydney Canberra », « pas le Rhin le Danube », « la capitale est Canberra »."""
    for end in range(min(len(words) - 1, shortlist.longest + _SPARE_WORDS), 0, -1):
        rest = words[end:]
        if rest[0].after_hyphen:
            continue
        first = shortlist.exact(words[:end])
        if rest[0].text == "est" and len(rest) > 1 and not rest[1].after_hyphen and first is None:
            return [Piece(words[:end]), Piece(rest[:1], Role.FILLER)]
        if first is None:
            continue
        if shortlist.exact(rest) or (len(rest) > 1 and is_article(rest[0]) and shortlist.exact(rest[1:])):
            return [Piece(words[:end], match=first)]
    return None
