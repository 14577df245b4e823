"""Which of an expectation's candidates some words are, exactly or nearly."""

from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from grammar.expectation import Expectation
from grammar.reading import forms
from grammar.reading.candidates import (
    Candidate,
    CandidateIndex,
    CandidateKind,
    IndexedForm,
    Likeness,
    answers_index,
    ranks_index,
)
from grammar.reading.forms import Form, Words
from grammar.reading.kinds import truth
from grammar.reading.kinds.asked import asked_by
from grammar.reading.kinds.expected import Fit
from grammar.reading.leniency import Leniency
from grammar.reading.markers import Role, is_article, is_indefinite, marker_at
from grammar.reading.options import options_index
from grammar.sounds.words import Word, sounds

_RESCORED = 8  # the nearest option phrases by plain edit distance, which the leniency's own measure then scores
_NAME_LENGTH = 6  # phonemes; a margin is meant for words this long, whatever sentence carries them
_LONGEST_DETAIL = 8  # words that a reply may add to a candidate: « mardi 6 juin … après Jésus-Christ »


@dataclass(frozen=True, slots=True)
class Match:
    candidate: Candidate
    score: float = 1.0
    sure: bool = True
    literal: bool = False  # spelt the same, not only sounding the same
    fit: Fit | None = None  # what a rule of kinds/ said, if it took one to find the candidate


class Shortlist:
    def __init__(self, expectation: Expectation) -> None:
        options = expectation.options
        self._key = expectation.key and truth.with_opposite(expectation.key)
        self._asked = asked_by(self._key.question if self._key else "")
        self.wants_a_title = self._asked.for_work
        self.is_true_or_false = bool(self._key and truth.is_true_or_false(self._key))
        self._own = options_index(
            tuple((n, o.phrases) for n, o in enumerate(options) if not o.standing), CandidateKind.OPTION
        )
        # These come last and are counted from the end, so that one index serves prompts of any length.
        self._standing = options_index(
            tuple((n, o.phrases) for n, o in enumerate(options, -len(options)) if o.standing), CandidateKind.STANDING
        )
        self._answers = answers_index(self._key) if self._key else CandidateIndex(())
        self._ranks = ranks_index(self._key) if self._key else CandidateIndex(())
        self._spelling = bool(self._key and self._key.spelling)
        self._options = options
        self.longest_answer = self._answers.longest
        self.longest = max(self._own.longest, self._standing.longest, self._answers.longest, self._ranks.longest)
        self.longest_by_kind = 2 * self.longest_answer + _LONGEST_DETAIL if self._key else 0

    def same_meaning(self, one: Candidate, other: Candidate) -> bool:
        if one.is_answer or other.is_answer:
            return one.identity == other.identity
        return one.index == other.index or self._options[one.index].meaning == self._options[other.index].meaning

    def is_offered(self, candidate: Candidate) -> bool:
        return candidate.is_answer or self._options[candidate.index].listed

    def begins_an_answer(self, word: Word) -> bool:
        return any(e.form.words[0].text == word.text for entries in self._answers.by_letters.values() for e in entries)

    def begins_an_option(self, words: Words) -> bool:
        """Whether the words only lead up to a choice, as « je vote pour » does."""
        return self._own.begins_with(words)

    def exact(self, words: Words) -> Match | None:
        """The candidate that these words spell or sound like.

        An answer beats an option that sounds the same, unless only the option is spelt that way: « hein ? » is not 1.
        """
        answer = self._exact_answer(words) if self._key else None
        if answer and answer.literal:
            return answer
        option = self._exact_option(words)
        if option and (option.literal or not (answer or (self._key and words[0].is_number))):
            return option
        return answer

    def by_kind(self, words: Words) -> Match | None:
        """The candidate that these words give in other terms, may give, or contradict: see `Match.fit`."""
        if not self._key or self._spelling:
            return None
        # What stands before an answer is cut off first. Only « un » may count, as in « un demi-kilo ».
        role, end = marker_at(words, 0) or (None, 0)
        if 1 < end < len(words) and not self.is_true_or_false:
            return None
        is_introduced = len(words) > 1 and role is Role.LINK
        if is_introduced and (not is_indefinite(words[0]) or self._exact_answer(words[1:])):
            return None
        from grammar.reading.kinds.rules import fits  # not before the first answer, to keep the start quick

        if not (found := fits(words, self._key)):
            return None
        fit = max(fit for fit, _ in found)
        # By the alphabet, so that a doubt between two candidates does not lean to the right one.
        first, *others = sorted((candidate for each, candidate in found if each is fit), key=lambda c: c.phrase)
        if fit is not Fit.SAME and self._is_two_answers(words):
            return None
        fit = min(fit, Fit.DOUBT) if others else fit
        return Match(first, sure=fit is Fit.SAME, literal=True, fit=fit)

    def repeats_the_question(self, words: Words) -> bool:
        """Unless the question offers a choice, in which case its words may be an answer."""
        return self._asked.says(words) and not self._asked.offers_a_choice

    def _is_two_answers(self, words: Words) -> bool:
        """« Sydney Canberra » is not one more Canberra with a first name."""
        halves = ((words[:cut], forms.core(words[cut:])) for cut in range(1, len(words)) if not words[cut].after_hyphen)
        return any(self._exact_answer(first) and self._exact_answer(second) for first, second in halves)

    def _exact_option(self, words: Words) -> Match | None:
        found = self._own.exact(words) + self._standing.exact(words)
        if not found:
            return None
        how, entry = min(found, key=lambda f: (f[1].candidate.kind, f[1].derived, f[0], f[1].candidate.index))
        return Match(entry.candidate, literal=how <= Likeness.LETTERS)

    def nearest(self, words: Words, leniency: Leniency) -> Match | None:
        """The closest candidate, if it is at least in doubt. A different number is never close."""
        heard = forms.form(words)
        scored = [(self._score(heard, entry, leniency), entry.candidate) for entry in self._neighbours(heard)]
        # Interruptions are many and seldom meant: one must be heard well to take the place of a reply.
        strict = (1 + leniency.accept) / 2 if self._key else leniency.accept
        floors = (0.0, 0.0, strict if self._key else 0.0, strict)
        scored = sorted((s for s in scored if s[0] >= floors[s[1].kind]), key=lambda s: (-s[0], s[1].identity))
        if not scored or scored[0][0] < min(leniency.doubt, leniency.accept):
            return None
        score, best = scored[0]
        rival = next((other for other, candidate in scored if not self.same_meaning(best, candidate)), 0.0)
        lead = (score - rival) * max(1.0, len(heard.sounds[0]) / _NAME_LENGTH)
        tied = any(other == score and not self.same_meaning(best, c) and c.rank == best.rank for other, c in scored)
        return Match(best, score, sure=score >= leniency.accept and lead >= leniency.margin and not tied)

    def inside(self, words: Words) -> Match | None:
        """An answer that is only a part of these words, in doubt: « un gros requin », « Canberra en Australie »."""
        parts = [part for cut in range(1, len(words)) for part in (words[:cut], words[cut:])]
        for part in sorted(parts, key=len, reverse=True):
            if (match := self._exact_answer(part)) and match.literal:
                return replace(match, score=len(part) / len(words), sure=False)
        return None

    def _exact_answer(self, words: Words) -> Match | None:
        found = self._answers.exact(words, by_sound=not self._spelling) or self._ranks.exact(words)
        if not found and not self._spelling:
            found = self._with_more_words(words)
        if not found:
            return None
        how, entry = min(found, key=lambda f: (f[1].derived, f[0], f[1].candidate.identity))
        # « Victoria » alone does not choose between the lake and the falls.
        shared = (entry.derived or how in (Likeness.SPELLING, Likeness.LOOSE_SOUND)) and any(
            h == how and e.candidate.identity != entry.candidate.identity for h, e in found
        )
        return Match(entry.candidate, sure=not shared, literal=how <= Likeness.LETTERS)

    def _with_more_words(self, words: Words) -> list[tuple[Likeness, IndexedForm]]:
        """« le fleuve Niger » for « Niger », « la couleur rouge » for « rouge »; never one class noun for another."""
        found: list[tuple[Likeness, IndexedForm]] = []
        name = forms.without_class(words, "classes")
        if (
            len(words) > 1
            and words[0].bare == self._asked.noun
            and not (self._asked.for_person or words[1].after_hyphen)
        ):
            name = forms.core(words[1:])  # « le paquebot Titanic », to « Quel paquebot… ? »
        if name:
            found = [(how, e) for how, e in self._answers.exact(name) if not e.candidate.phrase.islower()]
        if not found and (thing := forms.without_class(words, "kinds")):
            found = self._answers.exact(thing)
        return [(how, entry) for how, entry in found if not entry.derived]

    def _neighbours(self, heard: Form) -> list[IndexedForm]:
        if not heard.sounds:
            return []
        near = [] if self._spelling else [e for entries in self._answers.by_letters.values() for e in entries]
        if is_article(heard.words[0]):  # a shared article would make any two short words look alike
            near = [entry for entry in near if not is_article(entry.form.words[0])]
        for table in (self._own, self._standing):
            closest = process.extract(
                heard.sounds[0], table.sounds, scorer=Levenshtein.normalized_similarity, limit=_RESCORED
            )
            near += [entry for sound, _, _ in closest for entry in table.sounding(sound)]
        return near

    def _score(self, heard: Form, entry: IndexedForm, leniency: Leniency) -> float:
        expected = entry.form
        if not expected.sounds or (heard.numbers and expected.numbers and heard.numbers != expected.numbers):
            return 0.0
        whole = max(leniency.similarity(one, other) for one in heard.sounds for other in expected.sounds)
        # The words that both have must not hide the one that differs: « Corée du Sud », « Corée du Nord ».
        left, right = _differing(forms.core(heard.words), forms.core(expected.words))
        if left and right and len(left) < len(forms.core(heard.words)):
            return min(whole, (whole + leniency.similarity(sounds(left)[0], sounds(right)[0])) / 2)
        return whole


def _differing(one: Words, other: Words) -> tuple[Words, Words]:
    while one and other and one[0].bare == other[0].bare:
        one, other = one[1:], other[1:]
    while one and other and one[-1].bare == other[-1].bare:
        one, other = one[:-1], other[:-1]
    return one, other
