"""`python -m host.lab.hearing.fit BENCHMARK WORK`: builds the corpus, fits the belief, and reports by speaker.

Each speaker is measured with a belief that was fitted without them and without their words.
"""

import argparse
import json
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from multiprocessing import get_context
from pathlib import Path

from audio import models
from host.hearing.belief import FILE, Belief, probability
from host.hearing.listener import SURE, TRACE
from host.lab.hearing.cases import Case, party_and_cases
from host.lab.hearing.observations import Observation
from host.lab.hearing.regression import odds_after_two_hearings, of_single_attempts, with_repeats
from host.lab.hearing.report import report
from host.lab.hearing.trying import Result, Trier

_TOGETHER = 6  # cases of one recording, which go to the same worker
_trier: Trier


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", type=Path, help="the folder of Tux Paint's and June Wallack's clips")
    parser.add_argument("work", type=Path, help="keeps the recordings and all that was heard, for the next run")
    parser.add_argument("--workers", type=int, default=min(4, os.cpu_count() or 1), help="each takes 2 GB of memory")
    options = parser.parse_args()
    models.fetch_whisper(), models.fetch_parakeet()
    _, cases = party_and_cases(options.work, options.benchmark)
    with ProcessPoolExecutor(options.workers, get_context("spawn"), _start, (options.work, options.benchmark)) as pool:
        firsts = _observations(pool, range(len(cases)), attempt=0)
        draft = of_single_attempts(list(firsts.values()))
        doubts = [n for n, seen in firsts.items() if TRACE <= probability(odds_after_two_hearings(draft, seen)) < SURE]
        repeats = _observations(pool, doubts, attempt=1)

        def fitted_without(words: set[str]) -> Belief:
            kept = {n: seen for n, seen in firsts.items() if cases[n].recording.said not in words}
            pairs = [
                (kept[n], seen) for n, seen in repeats.items() if n in kept and kept[n].candidate == seen.candidate
            ]
            return with_repeats(of_single_attempts(list(kept.values())), pairs)

        FILE.write_text(json.dumps(asdict(fitted_without(set())), indent=2) + "\n", encoding="utf-8")
        print(f"{len(firsts)} claims and {len(repeats)} repeats, from {len(cases)} cases: wrote {FILE}", flush=True)
        blind = {speaker: fitted_without(words) for speaker, words in _words_by_speaker(cases).items()}
        beliefs = [blind[case.recording.speaker] for case in cases]
        results = list(pool.map(_results, range(len(cases)), beliefs, chunksize=_TOGETHER))
    for number, title in enumerate(("Whisper alone", "With Parakeet")):
        print(f"\n{title}\n", *report(cases, [both[number] for both in results]), sep="\n")


def _words_by_speaker(cases: Sequence[Case]) -> dict[str, set[str]]:
    words: dict[str, set[str]] = {}
    for case in cases:
        words.setdefault(case.recording.speaker, set()).add(case.recording.said)
    return words


def _observations(pool: ProcessPoolExecutor, numbers: Sequence[int], attempt: int) -> dict[int, Observation]:
    found = pool.map(_observation, numbers, [attempt] * len(numbers), chunksize=_TOGETHER)
    return {number: seen for number, seen in zip(numbers, found, strict=True) if seen}


def _start(work: Path, benchmark: Path) -> None:
    global _trier
    _trier = Trier(work, benchmark)


def _observation(number: int, attempt: int) -> Observation | None:
    return _trier.observation(number, attempt)


def _results(number: int, belief: Belief) -> tuple[Result, Result]:
    return _trier.results(number, belief)


if __name__ == "__main__":
    main()
