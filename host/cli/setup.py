"""`animateur setup`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from host.script.errors import UserError
from host.script.phrasebook import french

EngineOption = Annotated[str, typer.Option("--engine", metavar="MOTEUR", help=french("hearing.engine_help"))]
ModelOption = Annotated[str | None, typer.Option("--model", metavar="MODÈLE", help=french("hearing.model_help"))]


def register(app: typer.Typer) -> None:
    app.command("setup", help=french("hearing.setup_help"))(setup)


def setup(
    engine: EngineOption = "auto",
    model: ModelOption = None,
    source: Annotated[Path | None, typer.Option("--from", metavar="DOSSIER", help=french("hearing.from_help"))] = None,
    kokoro: Annotated[bool, typer.Option("--kokoro", help=french("hearing.kokoro_help"))] = False,
    parakeet: Annotated[bool, typer.Option("--parakeet", help=french("hearing.parakeet_help"))] = False,
) -> None:
    from audio import models
    from host.hearing.engines import present
    from host.hearing.setup import can_carry_a_second_model, fetch_models

    if (kokoro or parakeet) and (engine != "auto" or model):
        name = "Kokoro" if kokoro else "Parakeet"
        raise UserError("hearing.extra_alone", flag=f"--{name.lower()}", name=name)
    if kokoro:
        folder = _extra("Kokoro", models.find_kokoro, models.fetch_kokoro, source)
        print(french("hearing.kokoro_ready", folder=folder))
        print(_verdict_on_kokoro(folder))
    if parakeet:
        print(_verdict_on_parakeet(_extra("Parakeet", models.find_parakeet, models.fetch_parakeet, source)))
    if kokoro or parakeet:
        return
    if not fetch_models(engine, model, source, retry=True):
        raise UserError("hearing.setup_failed")
    voice = models.find_voice()
    ears = [folder.name for _, folder in present(engine, model)]
    speaks = voice.stem if voice else french("hearing.system_voice")
    print(french("hearing.ready", ears=ears[0], voice=speaks, folder=models.models_dir()))
    if not models.find_kokoro():
        print(french("voice.kokoro_offer"))
    if not models.find_parakeet() and ears[0] == models.WHISPER and can_carry_a_second_model():
        print(french("hearing.parakeet_offer"))


def _verdict_on_parakeet(folder: Path) -> str:
    from audio.recognisers.base import RecogniserError
    from host.hearing.engines import explained
    from host.hearing.setup import second_model_keeps_up

    try:
        keeps_up = second_model_keeps_up(folder)
    except RecogniserError as error:
        raise explained(error, folder) from error
    return french("hearing.parakeet_ready" if keeps_up else "hearing.parakeet_too_slow", folder=folder)


def _verdict_on_kokoro(folder: Path) -> str:
    from audio.voices import VoiceError
    from host.fronts.voice.voices import SLOWEST_PACE, time_kokoro

    try:
        pace = time_kokoro(folder)
    except VoiceError as error:
        raise UserError("recording.kokoro_failed", path=folder, cause=str(error)) from error
    return french("voice.kokoro_keeps_up" if pace <= SLOWEST_PACE else "voice.kokoro_too_slow")


def _extra(
    name: str, find: Callable[[], Path | None], fetch: Callable[[Path | None], Path], source: Path | None
) -> Path:
    from audio import models
    from host.hearing.fetching import cause_of, showing_progress

    if source and not source.is_dir():
        raise UserError("hearing.no_folder", path=source)
    if not find():
        print(french("hearing.copying" if source else "hearing.downloading", name=name), file=sys.stderr)
    try:
        with showing_progress():
            return fetch(source)
    except models.ModelUnavailable as error:
        raise UserError("hearing.refused", name=name, cause=cause_of(error, source)) from error
