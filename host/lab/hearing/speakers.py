"""Recordings of real speakers, with their publishers' labels. None of them is kept in the project."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import soundfile

from audio.levels import resample, trim
from audio.samples import RATE, Samples
from grammar.text import fold
from host.lab.bench.corpus import Corpus, sound_of

PACKAGES = ("asterisk-prompt-fr-armelle", "klettres-data", "ktuberling-data")
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"

_DAYS = "dimanche lundi mardi mercredi jeudi vendredi samedi"
_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
_CALL_WORDS = "Alpha Bravo Charlie Delta Écho Golf Hôtel Juliette Kilo Lima Oscar Papa Roméo Tango Victor Zoulou"
# KTuberling's labels are its file names, which have no accents.
_ACCENTED = (
    "âne garçon étoile fusée hôtel planète Noël comète nœud œil cœur bâton allumées clé flèche flèches tête barrière "
    "dépannage clôture échelle école éléphant fumée mécanicien pêcheur"
)
_MISSPELT = {"charette": "charrette", "boucle d oreille": "boucle d'oreille", "avis recherche": "avis de recherche"}
_NO_ANSWERS = ("Tux", "j", "je", "heu", "quoi", "wouah")


@dataclass(frozen=True)
class Recording:
    speaker: str
    said: str  # without its article
    samples: Samples = field(repr=False, compare=False)
    group: str = ""  # wrong answers are drawn from the same group


def unpacked(work: Path) -> Path:
    """Debian's packages, fetched and unpacked without being installed."""
    if not (folder := work / "debian").exists():
        (draft := work / "debian.draft").mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", *PACKAGES], cwd=draft, check=True)
        for package in draft.glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, draft], check=True)
        draft.rename(folder)
    return folder / "usr" / "share"


def of_benchmark(folder: Path) -> Iterator[Recording]:
    """A folder that `animateur bench` takes. Its things are Tux Paint's stamps, and the rest are June Wallack's."""
    for clip in Corpus(folder).clips:
        yield Recording("Tux Paint" if clip.group == "things" else "June", clip.answer, sound_of(clip.path), clip.group)


def of_ktuberling(share: Path) -> Iterator[Recording]:
    """Several people speak in it, and nothing says who, so they are left out together."""
    accented, seen = {fold(word): word for word in _ACCENTED.split()}, set()
    for path in sorted((share / "ktuberling/sounds/fr").glob("*.wav")):
        words = path.stem.rpartition("_")[2].split("-")
        if words[0] not in _NO_ANSWERS and (content := path.read_bytes()) not in seen:
            seen.add(content)
            said = " ".join(accented.get(word, word) for word in words)
            yield Recording("KTuberling", _MISSPELT.get(said, said), sound_of(path), "things")


def of_armelle(share: Path) -> Iterator[Recording]:
    """Telephone prompts, at 8 kHz."""
    files = {f"digits/{number}": (str(number), "numbers") for number in (*range(20), *range(20, 100, 10))}
    files |= {f"digits/day-{number}": (day, "dates") for number, day in enumerate(_DAYS.split())}
    files |= {f"digits/mon-{number}": (month, "dates") for number, month in enumerate(_MONTHS.split())}
    files |= {f"phonetic/{fold(word)[0]}_p": (word, "names") for word in _CALL_WORDS.split()}
    for name, (said, group) in files.items():
        yield Recording("Armelle", said, _from_gsm(share / f"asterisk/sounds/fr/{name}.gsm"), group)


def alphabets(share: Path) -> dict[str, dict[str, Samples]]:
    """For each speaker, the sound of each letter."""
    return {
        "KLettres": {
            letter: trim(sound_of(share / f"klettres/fr/alpha/a-{rank}.ogg")) for rank, letter in enumerate(_ALPHABET)
        },
        "Armelle": {letter: _from_gsm(share / f"asterisk/sounds/fr/letters/{letter}.gsm") for letter in _ALPHABET},
    }


def _from_gsm(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32")
    return resample(samples, rate, RATE)
