"""The figures as plain lines of French."""

from collections import Counter
from collections.abc import Iterator

from host.lab.bench.rooms import ROOMS
from host.lab.bench.run import Figures
from host.script.phrasebook import french


def report(figures: Figures) -> Iterator[str]:
    for room in ROOMS:
        right, wrong = (figures.verdicts.get(room, {}).get(kind, Counter()) for kind in ("right", "wrong"))
        yield french(
            "bench.room",
            room=french(f"bench.{room}"),
            paid=_share(right, "right"),
            overpaid=_share(wrong, "right"),
            refused=_share(right, "wrong"),
            undecided=_share(right + wrong, "unsure", "none", "option"),
        )
    talk = figures.verdicts["any"]["no answer"]
    yield french("bench.no_answer", ignored=_share(talk, "none"), paid=talk["right"], obeyed=talk["option"])
    if votes := figures.verdicts.get("lively", {}).get("vote"):
        yield french("bench.votes", right=_share(votes, "right"), mistaken=votes["option"])
    seconds = figures.seconds
    for name, stock in (("judging", "stock_judging"), ("first_sound", "stock_wait"), ("first_word", "stock_wait")):
        if name in seconds and stock in seconds:
            ratio = _decimal(seconds[name] / seconds[stock])
            against = french("bench.against", stock=_decimal(seconds[stock]), ratio=ratio)
        else:
            against = french("bench.no_stock")
        if name in seconds:
            yield french(f"bench.{name}", seconds=_decimal(seconds[name]), against=against)
    if (slow := figures.slow_seconds.get("first_sound")) and "stock_wait" in seconds:
        yield french("bench.slow_wait", seconds=_decimal(slow), ratio=_decimal(slow / seconds["stock_wait"]))
    yield french("bench.memory", size=figures.megabytes) if figures.megabytes else french("bench.no_memory")


def _share(verdicts: Counter[str], *kinds: str) -> str:
    count, total = sum(verdicts[kind] for kind in kinds), verdicts.total()
    return french("bench.share", percent=_decimal(100 * count / max(total, 1), 1), count=count, total=total)


def _decimal(value: float, places: int = 2) -> str:
    return f"{value:.{places}f}".replace(".", ",")
