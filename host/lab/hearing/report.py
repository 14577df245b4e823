"""The fit's figures, as a Markdown table. Each cell has the quiet, the lively and the loud room, in percent."""

from collections.abc import Iterator, Sequence

from host.lab.bench.rooms import ROOMS
from host.lab.hearing.cases import SYNTHETIC, Case
from host.lab.hearing.trying import Result

# For each column: the kind of case, the verdict that is counted, and whether a repeat was allowed.
_COLUMNS = {
    "Right, paid at once": ("right", "right", False),
    "Right, paid after a repeat": ("right", "right", True),
    "Right, judged wrong at once": ("right", "wrong", False),
    "Wrong, paid at once": ("wrong", "right", False),
    "Wrong, paid after a repeat": ("wrong", "right", True),
    "Wrong, undecided at once": ("wrong", "undecided", False),
    "Options understood": ("option", "right", False),
    "Options mistaken": ("option", "wrong", False),
}


def report(cases: Sequence[Case], results: Sequence[Result]) -> Iterator[str]:
    speakers = dict.fromkeys(case.recording.speaker for case in cases)
    rows = {"All real speakers": speakers.keys() - {SYNTHETIC}} | {speaker: {speaker} for speaker in speakers}
    yield _line(["Speaker", "Words", *_COLUMNS])
    yield _line(["---"] * (2 + len(_COLUMNS)))
    for title, who in rows.items():
        own = [(case, result) for case, result in zip(cases, results, strict=True) if case.recording.speaker in who]
        words = sum(case.kind == "right" for case, _ in own) // len(ROOMS)
        yield _line([title, str(words), *(_cell(own, *column) for column in _COLUMNS.values())])


def _cell(tried: Sequence[tuple[Case, Result]], kind: str, verdict: str, repeat: bool) -> str:
    rooms = [
        [
            result.after_repeat if repeat else result.first
            for case, result in tried
            if (case.kind, case.room) == (kind, room)
        ]
        for room in ROOMS
    ]
    return " / ".join(f"{100 * verdicts.count(verdict) / len(verdicts):.1f}" for verdicts in rooms if verdicts)


def _line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"
