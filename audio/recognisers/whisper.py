"""Whisper: the sound is encoded once, then searched and scored as often as need be."""

import json
import math
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from tokenizers import Tokenizer

from audio.heap import return_freed_blocks
from audio.recognisers.base import Guess, Transcripts, reading_model_files
from audio.recognisers.cleaning import cleaned, hurried
from audio.recognisers.decoder import Decoder
from audio.recognisers.encoder import Encoder
from audio.recognisers.graph import usual_threads
from audio.recognisers.tree import TokenIds, TokenTree
from audio.recognisers.weights import Weights
from audio.samples import RATE, Samples

LONGEST_SECONDS = 20
BEAM = 4
BEAM_MARGIN = 4.0  # texts this far behind the best, in log-probability, are dropped
SEQUEL_MARGIN = 1.0  # the margin for a second sentence, which usually just repeats the first
TOKENS_PER_SECOND = 7
LONG_TEXT = 12  # a text with more tokens is mostly chatter, so the search follows only the best one
LONGEST_TEXT = 64
LEAD_IN = RATE // 4  # a word at the very start of the window is often lost
PROMPT_TOKENS = 160
WORDINGS = 2  # how many wordings of one candidate are decoded to their end
WORDING_MARGIN = 4.0
UNLIKELY = -7.0  # a wording whose first token has a lower log-probability is not explored

_ENDINGS = (".", " !", " ?", "!", "?", "...")
_FINAL_PUNCTUATION = re.compile(r"[\s.!?…,]+$")


@dataclass
class _Beam:
    context: TokenIds
    live: list[tuple[float, TokenIds]] = field(default_factory=lambda: [(0.0, ())])
    ended: list[tuple[float, TokenIds]] = field(default_factory=list)


class Whisper:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._threads = threads = threads or usual_threads()
        with reading_model_files():
            weights = Weights(folder / "model.bin")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            banned = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        self._decoder = Decoder(weights, threads)  # the larger of the two, so first
        self._encoder = Encoder(weights, threads)
        self._start = self._special("startoftranscript", "fr", "transcribe", "notimestamps")
        self._end, self._previous = self._special("endoftext", "startofprev")
        self._no_speech = self._start[-1] - 1  # its name changes from one release to the next, not its place
        self._endings = [self._end, *(self._tokens(ending)[0] for ending in _ENDINGS)]
        self._banned = [token for token in banned if token < self._end]
        self._wordless = [
            token for ending in (" ...", " ..", " .", " …", " ", *_ENDINGS) for token in self._tokens(ending)
        ]
        self._tree: TokenTree | None = None
        self._sound: Samples = np.zeros(0, np.float32)

    def transcribe(self, samples: Samples, shortlist: Sequence[str]) -> Transcripts:
        self._sound = samples[-LONGEST_SECONDS * RATE :]
        return self._search(np.pad(cleaned(self._sound), (LEAD_IN, 0)), shortlist)

    def rehear(self, shortlist: Sequence[str]) -> Transcripts:
        return self._search(hurried(self._sound), shortlist)

    def weigh(self, groups: Sequence[Sequence[str]], shortlist: Sequence[str]) -> list[float]:
        return [] if self._tree is None else self._weigh(self._tree, groups, shortlist)

    def prior(self, texts: Sequence[str]) -> float:
        return self._weigh(self._soundless(), [texts], ())[0]

    def support(self, lead: str, words: str) -> list[float]:
        if self._tree is None:
            return []
        context, text = self._start + self._tokens(f" {lead}" if lead else ""), self._tokens(f" {words}")
        heard, expected = (self._by_token(tree, context, text) for tree in (self._tree, self._soundless()))
        return [with_sound - without for with_sound, without in zip(heard, expected, strict=True)]

    def warm_up(self) -> float:
        start = time.process_time()  # not the wall clock: a machine that is busy for a moment is not a slow one
        self.transcribe(np.zeros(0, np.float32), ())
        return (time.process_time() - start) / self._threads

    def rest(self) -> None:
        self._tree, self._sound = None, np.zeros(0, np.float32)
        return_freed_blocks()

    def _search(self, sound: Samples, shortlist: Sequence[str]) -> Transcripts:
        """Two beam searches, primed and plain, that share each pass over the weights."""
        self._tree = None  # frees the last sound before this one takes its own memory
        self._tree = tree = TokenTree(self._decoder, self._encoder.encode(sound))
        primed, plain = beams = _Beam(self._context(shortlist)), _Beam(self._start)
        tree.grow([(self._start[:1], ()), (primed.context, ()), (plain.context, ())])
        for _ in range(min(4 + round(len(self._sound) / RATE * TOKENS_PER_SECOND), LONGEST_TEXT)):
            tree.grow((beam.context, text) for beam in beams for _, text in beam.live)
            for beam in beams:
                self._advance(tree, beam)
        silence = math.exp(tree.following(self._start[:1])[self._no_speech])
        return Transcripts(self._guesses(primed), self._guesses(plain), silence)

    def _weigh(self, tree: TokenTree, groups: Sequence[Sequence[str]], shortlist: Sequence[str]) -> list[float]:
        """Only the most promising texts of each group are decoded to their end."""
        context = self._context(shortlist)
        spelled = [list(dict.fromkeys(self._tokens(f" {text}") for text in group)) for group in groups]
        tree.grow([(context, ())])
        openings = {text[:1] for group in spelled if len(group) > WORDINGS for text in group}
        tree.grow((context, opening) for opening in sorted(openings) if tree.promise(context, opening) > UNLIKELY)
        chosen = [self._promising(tree, context, group) for group in spelled]
        tree.grow((context, text) for texts in chosen for text in texts)
        return [_total([self._ended(tree, context, text) for text in texts]) for texts in chosen]

    def _soundless(self) -> TokenTree:
        return TokenTree(self._decoder, self._encoder.nothing())

    def _by_token(self, tree: TokenTree, context: TokenIds, text: TokenIds) -> list[float]:
        tree.grow([(self._start, context[len(self._start) :] + text)])
        scores = [float(tree.following(context + text[:place])[token]) for place, token in enumerate(text)]
        return [*scores, _total(tree.following(context + text)[self._endings])]

    def _context(self, shortlist: Sequence[str]) -> TokenIds:
        """Gives Whisper the shortlist as if it had just been said, with one sentence for each entry."""
        prompt = self._tokens("".join(f" {text[:1].upper()}{text[1:]}." for text in shortlist))[:PROMPT_TOKENS]
        return (self._previous, *prompt, *self._start) if prompt else self._start

    def _advance(self, tree: TokenTree, beam: _Beam) -> None:
        longer = []
        for score, text in beam.live:
            following = tree.following(beam.context + text)
            if text:
                beam.ended.append((score + float(following[self._end]), text))
            words = following[: self._end].copy()
            words[self._banned if text else self._banned + self._wordless] = -np.inf
            likely = np.flatnonzero(words > words.max() - BEAM_MARGIN)
            best = likely[np.argsort(-words[likely])[:BEAM]]
            longer += [(score + float(words[token]), (*text, int(token))) for token in best]
        floor = max((score for score, _ in (*longer, *beam.ended)), default=0.0) - BEAM_MARGIN
        beam.live = sorted((entry for entry in longer if entry[0] > floor), reverse=True)[:BEAM]
        sequel_floor = max((score for score, _ in beam.ended), default=-np.inf) - SEQUEL_MARGIN
        beam.live = [
            (score, text)
            for score, text in beam.live
            if score > sequel_floor or set(text[:-1]).isdisjoint(self._endings)
        ]
        if beam.live and len(beam.live[0][1]) > LONG_TEXT:
            del beam.live[1:]

    def _promising(self, tree: TokenTree, context: TokenIds, texts: list[TokenIds]) -> list[TokenIds]:
        """The few likeliest texts, and all those that the search has already decoded, since they cost nothing."""
        searched = [text for text in texts if tree.has(context + text)]
        promises = {text: tree.promise(context, text) for text in texts}
        best = sorted(texts, key=promises.__getitem__, reverse=True)[:WORDINGS]
        best = [text for text in best if promises[text] >= promises[best[0]] - WORDING_MARGIN]
        return list(dict.fromkeys(best + searched))

    def _ended(self, tree: TokenTree, context: TokenIds, text: TokenIds) -> float:
        return tree.promise(context, text) + _total(tree.following(context + text)[self._endings])

    def _guesses(self, beam: _Beam) -> tuple[Guess, ...]:
        scores: dict[str, float] = {}
        for score, tokens in sorted(beam.ended + beam.live, reverse=True)[: 3 * BEAM]:
            text = _FINAL_PUNCTUATION.sub("", self._tokenizer.decode(list(tokens))).strip()
            if text:
                scores[text] = float(np.logaddexp(scores.get(text, -np.inf), score))
        return tuple(Guess(text, scores[text]) for text in sorted(scores, key=scores.__getitem__, reverse=True))

    def _tokens(self, text: str) -> TokenIds:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _special(self, *names: str) -> TokenIds:
        return self._tokens("".join(f"<|{name}|>" for name in names))


def _total(scores: ArrayLike) -> float:
    return float(np.logaddexp.reduce(scores))
