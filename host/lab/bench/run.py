"""Plays the cases to one recogniser and counts."""

import contextlib
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from statistics import median

import numpy as np

from audio.voices import VoiceError
from grammar.expectation import Outcome
from host.fronts.voice import best_voice
from host.hearing.ears import Ears
from host.lab.bench.cases import BenchCase, BenchCases
from host.lab.bench.corpus import sound_of
from host.lab.bench.live import LivePath
from host.lab.bench.yardstick import SILENCE_SECONDS, Yardstick
from host.lab.judge import verdict_of


@dataclass
class Figures:
    model: str
    verdicts: dict[str, dict[str, Counter[str]]] = field(default_factory=dict)  # by room, then by kind of case
    seconds: dict[str, float] = field(default_factory=dict)  # medians
    slow_seconds: dict[str, float] = field(default_factory=dict)  # 90th percentiles
    megabytes: int | None = None


def measure(model: tuple[str, Path], cases: BenchCases, noises: int, timed: int, second: Path | None = None) -> Figures:
    """`timed` clips are judged side by side with the stock baseline, and then played on the live path."""
    figures = Figures(model[1].name)
    with contextlib.closing(Ears([model], second)) as ears, contextlib.closing(Yardstick()) as stock:
        ears.wait_until_loaded()
        figures.verdicts = count(ears, chain(cases.answers(), cases.no_answers(), cases.votes(noises)))
        times: dict[str, list[float]] = defaultdict(list)
        with contextlib.closing(LivePath(ears, best_voice(), cases.acoustics())) as live:
            for clip in cases.clips[:: max(1, len(cases.clips) // timed)][:timed] if timed else ():
                speech, question = sound_of(clip.path), cases.question(clip)
                samples = cases.acoustics().heard(speech, "lively")
                start = time.perf_counter()
                ears.hear(samples, question)
                times["judging"].append(time.perf_counter() - start)
                if wait := live.wait(speech, question):
                    times["first_sound"].append(wait.first_sound)
                    times["first_word"].append(wait.first_word)
                if (transcribing := stock.seconds(samples)) is not None:
                    times["stock_judging"].append(transcribing)
                    with contextlib.suppress(VoiceError):
                        times["stock_wait"].append(SILENCE_SECONDS + transcribing + live.synthesis_seconds())
            figures.megabytes = _peak_megabytes()
    figures.seconds = {name: round(median(values), 3) for name, values in times.items() if values}
    figures.slow_seconds = {name: round(float(np.quantile(values, 0.9)), 3) for name, values in times.items() if values}
    return figures


def count(ears: Ears, cases: Iterable[BenchCase]) -> dict[str, dict[str, Counter[str]]]:
    """A reply that is taken for an option that nobody said, such as « pause », counts as "option"."""
    verdicts: dict[str, dict[str, Counter[str]]] = {}
    for case in cases:
        reading = ears.hear(case.samples, case.expectation)
        verdict = verdict_of(reading)
        if reading.outcome is Outcome.CHOSEN:
            verdict = "right" if reading.meaning == case.said else "option"
        verdicts.setdefault(case.room, {}).setdefault(case.kind, Counter())[verdict] += 1
    return verdicts


def _peak_megabytes() -> int | None:
    """The sum of the peaks of this process, the recogniser's and the voice's. Only Linux tells."""
    try:
        children = [pid for path in Path("/proc/self/task").glob("*/children") for pid in path.read_text().split()]
        ours = [pid for pid in children if b"audio." in Path("/proc", pid, "cmdline").read_bytes()]
        statuses = "".join(Path("/proc", pid, "status").read_text() for pid in ("self", *ours))
    except OSError:
        return None
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) * 1024 // 10**6 if ours else None
