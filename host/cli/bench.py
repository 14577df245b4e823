"""`animateur bench`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from host.cli.setup import EngineOption, ModelOption
from host.script.errors import UserError
from host.script.phrasebook import french


def register(app: typer.Typer) -> None:
    app.command("bench", help=french("bench.help"))(bench)


def bench(
    folder: Annotated[Path, typer.Argument(metavar="DOSSIER", help=french("bench.folder_help"))],
    every: Annotated[int, typer.Option(min=1, metavar="N", help=french("bench.every_help"))] = 4,
    offset: Annotated[int, typer.Option(min=0, metavar="N", help=french("bench.offset_help"))] = 0,
    noises: Annotated[int, typer.Option(min=0, metavar="N", help=french("bench.noises_help"))] = 25,
    timed: Annotated[int, typer.Option(min=0, metavar="N", help=french("bench.timed_help"))] = 15,
    engine: EngineOption = "auto",
    model: ModelOption = None,
    as_json: Annotated[bool, typer.Option("--json", help=french("bench.json_help"))] = False,
) -> None:
    from audio.recognisers.base import RecogniserError
    from host.hearing.engines import ENGINES, explained, present
    from host.hearing.second_model import second_model
    from host.lab.bench.cases import BenchCases
    from host.lab.bench.corpus import Corpus
    from host.lab.bench.report import report
    from host.lab.bench.run import measure

    cases = BenchCases(Corpus(folder), every, offset)
    if not cases.clips:
        raise UserError("bench.empty_slice")
    best = dict(reversed(present(engine, model)))  # the best model of each engine
    for kind, path in reversed(best.items()):
        if not as_json:
            print(french("bench.start", model=path.name, count=len(cases.clips)), flush=True)
        try:
            figures = measure((kind, path), cases, noises, timed, second_model(model))
        except RecogniserError as error:
            raise explained(error, path) from error
        print(json.dumps(vars(figures)) if as_json else "\n".join(report(figures)), flush=True)
    if not as_json and engine == "auto" and not model:
        for absent in sorted(ENGINES.keys() - best.keys()):
            print(french("bench.absent", engine=absent))
