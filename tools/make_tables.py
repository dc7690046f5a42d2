"""The computer players' tables. Each module of `tools.tables` makes its own from the shipped rules."""

import importlib
import pkgutil
import sys

from gamebox.opponents.playing import TABLES_FOLDER
from tools import tables

if __name__ == "__main__":
    TABLES_FOLDER.mkdir(exist_ok=True)
    for module in sys.argv[1:] or [each.name for each in pkgutil.iter_modules(tables.__path__)]:
        for name, content in importlib.import_module(f"tools.tables.{module}").tables().items():
            (TABLES_FOLDER / name).write_bytes(content)
