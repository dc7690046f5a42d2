"""A Pico's files, kept on the computer before any of them is overwritten. Each copy is a plain zip file."""

import time
import zipfile
from itertools import count
from pathlib import Path

from gamebox import places
from gamebox.whole_files import replacing

Contents = dict[str, bytes]  # by path. A folder's ends in a slash


class Copies:
    def __init__(self, pico_id: str) -> None:
        self._folder = places.data_folder() / "pico-files"
        self._name = "".join(filter(str.isalnum, pico_id))
        self.moving = self._folder / f"{self._name}-moving.zip"

    def keep(self, contents: Contents) -> Path:
        path = self._new_path()
        self._folder.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in contents.items():
                archive.writestr(name, content)
        return path

    def begin_move(self, copy: Path) -> None:
        """From now until `end_move`, this copy is the box, whatever is on the Pico."""
        with replacing(self.moving) as file:
            file.write(copy.read_bytes())

    def being_moved(self) -> Contents:
        """Empty unless a move has begun and not ended."""
        if not self.moving.exists():
            return {}
        with zipfile.ZipFile(self.moving) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def end_move(self) -> None:
        self.moving.unlink()

    def _new_path(self) -> Path:
        paths = (self._folder / f"{self._name}-{time.strftime('%Y-%m-%d')}-{number}.zip" for number in count(1))
        return next(path for path in paths if not path.exists())
