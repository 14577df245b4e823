"""Emulated processors: Haswell has AVX2 but no VNNI, and Nehalem has no AVX at all."""

import json
import platform
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

pytestmark = [
    pytest.mark.long,
    pytest.mark.equipment,
    pytest.mark.skipif(platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"), reason="needs qemu-user"),
]


@cache
def run(processor):
    emulator = ("qemu-x86_64", "-cpu", processor, "-U", "OPENBLAS_CORETYPE") if processor else ()
    command = [*emulator, sys.executable, "-m", "tests.audio.on_a_processor"]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("processor", ["Haswell", "Nehalem"])
def test_products_are_exact_and_the_detector_agrees(processor):
    emulated, native = run(processor), run(None)
    assert emulated.returncode == 0, emulated.stderr
    assert json.loads(emulated.stdout)["error"] == 0
    assert json.loads(emulated.stdout)["voiced"] == pytest.approx(json.loads(native.stdout)["voiced"], rel=1e-3)
