"""Where models live, and how they get there. `find_*` only looks at the disk; `fetch_*` may use the network.

A model is built in a draft folder, under a lock, and renamed into place: it is either whole or absent.
"""

import errno
import json
import os
import shutil
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from filelock import FileLock

from audio.downloads import DownloadError, pins
from audio.downloads import download as _download
from audio.voices import kokoro

WHISPER = "whisper-small"
WHISPER_LIGHT = "whisper-base"
VOSK = "vosk-model-small-fr-0.22"
VOICE = "fr_FR-siwis-medium"
PARAKEET = "parakeet-tdt-0.6b-v3"
KOKORO = "Kokoro-82M-v1.0-ONNX"

_WHISPER_SOURCES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_WHISPER_CONVERTED = ("config.json", "tokenizer.json", "model.bin")
_PARAKEET_SOURCES = ("tokenizer.json", "model.safetensors")
_PARAKEET_CONVERTED = ("tokenizer.json", "model.bin")


class ModelUnavailable(Exception):
    """The model could not be downloaded, found or unpacked."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"{name}: {cause}")
        self.name = name
        self.cause = cause

    @property
    def reason(self) -> str:
        """A `DownloadError`'s, or "full", "disk", "memory", "library", "unknown" or, for bad files, "unusable"."""
        error = self.__cause__
        if isinstance(error, DownloadError):
            return error.reason
        if getattr(error, "errno", None) == errno.ENOSPC:
            return "full"
        if getattr(error, "errno", None) in (errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.EEXIST):
            return "disk"
        kinds = {MemoryError: "memory", ImportError: "library", type(None): "unknown"}
        return next((reason for kind, reason in kinds.items() if isinstance(error, kind)), "unusable")


class BadSource(Exception):
    """A file that the user's folder should hold is missing or damaged."""

    def __init__(self, file: Path) -> None:
        super().__init__(str(file))
        self.file = file


def models_dir() -> Path:
    folder = os.environ.get("ANIMATEUR_MODELS") or platformdirs.user_cache_path("animateur", appauthor=False) / "models"
    return Path(folder).expanduser()


def whisper_name(name: str) -> str:
    """« small », « whisper-small » and « openai/whisper-small » are one model."""
    return "whisper-" + Path(name).name.removeprefix("whisper-")


def find_whisper(name: str = WHISPER) -> Path | None:
    """The CTranslate2 folder for a model's name, or the folder itself if it is one."""
    folders = (Path(name).expanduser(), models_dir() / whisper_name(name))
    return next((folder for folder in folders if _holds(folder, _WHISPER_CONVERTED)), None)


def find_vosk(name: str = VOSK) -> Path | None:
    folders = (Path(name).expanduser(), models_dir() / Path(name).name.removesuffix(".zip"))
    return next((folder for folder in folders if _is_vosk(folder)), None)


def find_voice(name: str = VOICE) -> Path | None:
    """A Piper voice's .onnx file, which has its .onnx.json beside it."""
    files = (Path(name).expanduser(), models_dir() / name / f"{name}.onnx")
    return next((file for file in files if _holds(file.parent, (file.name, f"{file.name}.json"))), None)


def find_kokoro() -> Path | None:
    folder = models_dir() / KOKORO
    return folder if _holds(folder, (*kokoro.MODEL_FILES, *kokoro.VOICE_FILES)) else None


def find_parakeet() -> Path | None:
    folder = models_dir() / PARAKEET
    return folder if _holds(folder, _PARAKEET_CONVERTED) else None


def fetch_whisper(name: str = WHISPER, source: Path | None = None) -> Path:
    """`source` holds the publisher's files or a converted model, itself or in a sub-folder named after the model."""
    model = whisper_name(name)
    if source is None and Path(name).expanduser().is_dir():
        source = Path(name).expanduser()

    def build(draft: Path, downloads: Path) -> None:
        from audio.recognisers.conversion import convert_whisper

        if source is None:
            *descriptions, weights = _WHISPER_SOURCES
            for file in descriptions:
                _download(f"openai/{model}", file, downloads)
            found = _download_half_weights(model, downloads) or _download(f"openai/{model}", weights, downloads)
            convert_whisper(downloads, draft, found)
            return
        for folder in (source / model, source):
            if _holds(folder, _WHISPER_CONVERTED):
                _copy([*(folder / file for file in _WHISPER_CONVERTED), *folder.glob("vocabulary.*")], draft)
                return
            if _holds(folder, _WHISPER_SOURCES):
                convert_whisper(folder, draft)
                return
        raise FileNotFoundError(source)

    _refuse_missing_path(name)
    return _install(model, lambda: find_whisper(name), build)


def fetch_parakeet(source: Path | None = None) -> Path:
    """`source` holds the publisher's files or a converted model, itself or in a sub-folder named after the model."""

    def build(draft: Path, downloads: Path) -> None:
        from audio.recognisers.parakeet.conversion import convert_parakeet

        folder = source / PARAKEET if source and (source / PARAKEET).is_dir() else source or downloads
        for file in () if source else _PARAKEET_SOURCES:
            _download(f"nvidia/{PARAKEET}", file, downloads)
        if _holds(folder, _PARAKEET_CONVERTED):
            _copy([folder / file for file in _PARAKEET_CONVERTED], draft)
        elif missing := [file for file in _PARAKEET_SOURCES if not _holds(folder, [file])]:
            raise BadSource(folder / missing[0])
        else:
            convert_parakeet(folder, draft)

    return _install(PARAKEET, find_parakeet, build)


def fetch_vosk(name: str = VOSK, source: Path | None = None) -> Path:
    """`source` holds the model's zip or its unpacked folder."""
    model = Path(name).name.removesuffix(".zip")
    if source is None and Path(name).expanduser().is_file():
        source = Path(name).expanduser().parent

    def build(draft: Path, downloads: Path) -> None:
        folder = next(filter(_is_vosk, (source / model, source)), None) if source else None
        if folder is None:
            archive = (
                source / f"{model}.zip" if source else _download("rhasspy/vosk-models", f"fr/{model}.zip", downloads)
            )
            unpacked = downloads / "unpacked"
            shutil.rmtree(unpacked, ignore_errors=True)
            with zipfile.ZipFile(archive) as zipped:
                zipped.extractall(unpacked)
            folder = next(filter(_is_vosk, (unpacked, *unpacked.iterdir())), None)
        if folder is None:
            raise FileNotFoundError("the archive holds no Vosk model")
        shutil.copytree(folder, draft, dirs_exist_ok=True)

    _refuse_missing_path(name)
    return _install(model, lambda: find_vosk(name), build)


def fetch_voice(name: str = VOICE, source: Path | None = None) -> Path:
    """`source` holds the voice's .onnx and .onnx.json, itself or in a sub-folder named after the voice."""
    files = (f"{name}.onnx.json", f"{name}.onnx")

    def build(draft: Path, downloads: Path) -> None:
        if source:
            folder = source / name if (source / name).is_dir() else source
            _copy([folder / file for file in files], draft)
        else:
            locale, speaker, quality = name.split("-")
            shelf = f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}"
            _copy([_download("rhasspy/piper-voices", f"{shelf}/{file}", downloads) for file in files], draft)
        json.loads((draft / files[0]).read_bytes())

    return _install(name, lambda: find_voice(name), build)


def fetch_kokoro(source: Path | None = None) -> Path:
    """`source` is laid out like the hub's repository, itself or in a sub-folder named after the model.

    It must hold the voices. If it has no `onnx` folder beside them, the model comes from the hub.
    """

    def build(draft: Path, downloads: Path) -> None:
        folder = source / KOKORO if source and (source / KOKORO).is_dir() else source
        model_folder = folder if folder and (folder / "onnx").exists() else None
        # The voices come first, so that a wrong folder is told before the large download.
        for files, origin in ((kokoro.VOICE_FILES, folder), (kokoro.MODEL_FILES, model_folder)):
            for file in files:
                if origin and not kokoro.is_whole(origin / file):
                    raise BadSource(origin / file)
                found = origin / file if origin else _download(f"onnx-community/{KOKORO}", file, downloads)
                (draft / file).parent.mkdir(exist_ok=True)
                shutil.copyfile(found, draft / file)

    return _install(KOKORO, find_kokoro, build)


def _install(name: str, find: Callable[[], Path | None], build: Callable[[Path, Path], None]) -> Path:
    if found := find():
        return found
    if Path(name).name != name or name.startswith(".") or not name:
        raise ModelUnavailable(name, "not a model's name")
    work = models_dir() / ".work"
    draft, downloads = work / f"{name}.draft", work / f"{name}.download"
    try:
        work.mkdir(parents=True, exist_ok=True)
        with FileLock(work / f"{name}.lock"):
            if not find():  # another process may have finished while this one waited
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                build(draft, downloads)  # an interrupted build leaves `downloads` for the next one to go on from
                if (models_dir() / name).exists():  # a model that lost some of its files
                    downloads.mkdir(exist_ok=True)
                    (models_dir() / name).rename(downloads / "incomplete")
                draft.rename(models_dir() / name)
                shutil.rmtree(downloads, ignore_errors=True)
    except Exception as error:  # the download, the unpacker and the converter each have their own errors
        raise ModelUnavailable(name, f"{type(error).__name__}: {error}") from error
    if found := find():
        return found
    raise ModelUnavailable(name, "files are missing")


def _refuse_missing_path(name: str) -> None:
    """A mistyped folder is not a name to ask the hub for."""
    path = Path(name).expanduser()
    if str(path.parent) not in (".", "openai") and not path.exists():
        raise ModelUnavailable(name, "no such folder")


def _download_half_weights(model: str, folder: Path) -> Path | None:
    """Whisper was trained in 16 bits, and OpenAI's file holds each weight in 32. Systran publishes the same in 16."""
    if (repository := f"Systran/faster-{model}") not in pins():
        return None
    try:
        return _download(repository, "model.bin", folder)
    except DownloadError as error:
        if error.reason != "refused":
            raise
        return None


def _copy(files: Iterable[Path], folder: Path) -> None:
    for file in files:
        shutil.copyfile(file, folder / file.name)


def _holds(folder: Path, files: Iterable[str]) -> bool:
    try:
        return all((folder / file).is_file() and (folder / file).stat().st_size for file in files)
    except OSError:
        return False


def _is_vosk(folder: Path) -> bool:
    return _holds(folder, ["am/final.mdl"]) or _holds(folder, ["final.mdl"])
