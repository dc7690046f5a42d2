import os
import subprocess
import sys

import pytest

from shared_rules import registry
from tests.conftest import ROOT

pytestmark = pytest.mark.unix


def cpython(script):
    command = [sys.executable, ROOT / "tests" / "unix" / script]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    return subprocess.run(
        command, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT, check=True, env=environment
    ).stdout


def test_the_same_seed_and_presses_give_the_same_events_and_pixels(micropython):
    lines = micropython("playthrough.py", heap="8M").splitlines()
    assert lines == cpython("playthrough.py").splitlines()
    assert sum(line.startswith("finished") for line in lines) == len(registry.GAMES)


def test_the_canvas_matches_framebuf_pixel_for_pixel(micropython):
    lines = micropython("drawing.py").splitlines()
    assert lines == cpython("drawing.py").splitlines()
    assert len(set(lines)) > 300
