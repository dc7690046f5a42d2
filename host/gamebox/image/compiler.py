"""mpy-cross, which has no package for Windows on ARM. Only what compiles may need it."""

import re
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from gamebox.errors import UserError

REQUIREMENT = "mpy-cross>=1.28,<1.30"  # as pyproject.toml has it


def is_installed() -> bool:
    return find_spec("mpy_cross") is not None


def require() -> None:
    if is_installed():
        return
    install = f'"{sys.executable}" -m pip install "{REQUIREMENT}"'
    if sys.platform != "win32":
        raise UserError(f"building the firmware needs mpy-cross: {install}")
    # The x86 package is only a program and a few lines of Python, and Windows on ARM emulates x86.
    raise UserError(
        "building the firmware needs mpy-cross, which has no package for Windows on ARM. Flash from another "
        "computer, or install the x86 one, in Command Prompt: "
        f'{install} --platform win32 --no-deps --target "{sysconfig.get_path("purelib")}"'
    )


@cache
def compiled(source: str, name: str) -> bytes:
    """An .mpy file, with its line numbers and asserts. Tracebacks call it by `name`."""
    require()
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        plain, result = Path(folder, "plain.py"), Path(folder, "compiled.mpy")
        plain.write_text(source, "utf-8", newline="\n")
        process = mpy_cross.run("-s", name, "-o", str(result), str(plain), stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1]
        if process.returncode:
            line, cause = re.search(r'", line (\d+)', complaint), complaint.strip().rpartition("\n")[2]
            raise UserError(f"{name}{f', line {line[1]}' if line else ''}: MicroPython cannot compile this: {cause}")
        return result.read_bytes()
