"""The breadboard in a process of its own, with a pseudo-terminal for its port and a folder for its drive."""

import subprocess
import sys
from contextlib import contextmanager

from tests.conftest import ROOT


@contextmanager
def served(*options):
    """Yields its port, and the process, whose input takes the names of buttons."""
    command = [sys.executable, "-m", "tests.chip", "--serve", *map(str, options)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1, cwd=ROOT
    ) as board:
        try:
            yield board.stdout.readline().strip(), board
        finally:
            board.kill()
