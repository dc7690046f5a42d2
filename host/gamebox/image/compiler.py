"""Compiling a module for the Pico."""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from gamebox.errors import UserError


@cache
def compiled(source: str, name: str) -> bytes:
    """An .mpy file, with its line numbers and asserts. Tracebacks call it by `name`."""
    with tempfile.TemporaryDirectory() as folder:
        plain, result = Path(folder, "plain.py"), Path(folder, "compiled.mpy")
        plain.write_text(source, "utf-8", newline="\n")
        process = mpy_cross.run("-s", name, "-o", str(result), str(plain), stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1]
        if process.returncode:
            line, cause = re.search(r'", line (\d+)', complaint), complaint.strip().rpartition("\n")[2]
            raise UserError(f"{name}{f', line {line[1]}' if line else ''}: MicroPython cannot compile this: {cause}")
        return result.read_bytes()
